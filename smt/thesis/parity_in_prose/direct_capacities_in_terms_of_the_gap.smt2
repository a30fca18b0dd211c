; qifproof-script version 3
; direct_capacities_in_terms_of_the_gap: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(declare-const x34 Real)
(define-fun d34 () Bool (ite (= (+ x0 x2) 0.0) (= x34 1.0) (= (* x34 (+ x0 x2)) x0)))
(declare-const x35 Real)
(define-fun d35 () Bool (ite (= (+ x1 x3) 0.0) (= x35 1.0) (= (* x35 (+ x1 x3)) x1)))
(declare-const x36 Real)
(define-fun d36 () Bool (and (<= x36 x34) (<= x36 x35) (or (= x36 x34) (= x36 x35))))
(declare-const x37 Real)
(define-fun d37 () Bool (ite (= (+ x0 x2) 0.0) (= x37 1.0) (= (* x37 (+ x0 x2)) x2)))
(declare-const x38 Real)
(define-fun d38 () Bool (ite (= (+ x1 x3) 0.0) (= x38 1.0) (= (* x38 (+ x1 x3)) x3)))
(declare-const x39 Real)
(define-fun d39 () Bool (and (<= x39 x37) (<= x39 x38) (or (= x39 x37) (= x39 x38))))
(define-fun t43 () Real (+ 1.0 (- (+ x36 x39))))
(declare-const x44 Real)
(define-fun d44 () Bool (ite (= (+ x0 x2) 0.0) (= x44 0.0) (= (* x44 (+ x0 x2)) x0)))
(declare-const x45 Real)
(define-fun d45 () Bool (ite (= (+ x1 x3) 0.0) (= x45 0.0) (= (* x45 (+ x1 x3)) x1)))
(define-fun t47 () Real (+ x44 (- x45)))
(declare-const x49 Real)
(define-fun d49 () Bool (and (>= x49 t47) (>= x49 (- t47)) (or (= x49 t47) (= x49 (- t47)))))
(declare-const x51 Real)
(define-fun d51 () Bool (ite (= (+ x0 x2) 0.0) (= x51 0.0) (= (* x51 (+ x0 x2)) x0)))
(declare-const x52 Real)
(define-fun d52 () Bool (ite (= (+ x1 x3) 0.0) (= x52 0.0) (= (* x52 (+ x1 x3)) x1)))
(declare-const x53 Real)
(define-fun d53 () Bool (and (>= x53 x51) (>= x53 x52) (or (= x53 x51) (= x53 x52))))
(declare-const x54 Real)
(define-fun d54 () Bool (ite (= (+ x0 x2) 0.0) (= x54 0.0) (= (* x54 (+ x0 x2)) x2)))
(declare-const x55 Real)
(define-fun d55 () Bool (ite (= (+ x1 x3) 0.0) (= x55 0.0) (= (* x55 (+ x1 x3)) x3)))
(declare-const x56 Real)
(define-fun d56 () Bool (and (>= x56 x54) (>= x56 x55) (or (= x56 x54) (= x56 x55))))
(define-fun t70 () Bool (or (not (and (<= 0.0 x0) (<= 0.0 x2) (<= 0.0 x1) (<= 0.0 x3) (= (+ x0 x2 x1 x3) 1.0))) (or (not (< 0.0 (+ (+ 0.0 x0) x2))) (or (not (< 0.0 (+ (+ 0.0 x1) x3))) (and (not (= (+ x0 x2) 0.0)) (and (not (= (+ x1 x3) 0.0)) (and (and (= t43 x49) (= (+ x53 x56) (+ 1.0 x49))) true)))))))
(define-fun t75 () Real (* (+ x0 x2) (+ x1 x3)))
(declare-const x78 Real)
(define-fun d78 () Bool (ite (= (+ x0 x1) 0.0) (= x78 0.0) (= (* x78 (+ x0 x1)) x0)))
(declare-const x79 Real)
(define-fun d79 () Bool (ite (= (+ x2 x3) 0.0) (= x79 0.0) (= (* x79 (+ x2 x3)) x2)))
(define-fun t81 () Real (+ x78 (- x79)))
(declare-const x83 Real)
(define-fun d83 () Bool (and (>= x83 t81) (>= x83 (- t81)) (or (= x83 t81) (= x83 (- t81)))))
(define-fun t85 () Real (* (* x83 (+ x0 x1)) (+ x2 x3)))
(declare-const x86 Real)
(define-fun d86 () Bool (ite (= t75 0.0) (= x86 0.0) (= (* x86 t75) t85)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (< 0.0 (+ x0 x1))) ; assume
(define-fun step2 () Bool (< 0.0 (+ x2 x3))) ; assume
(define-fun step3 () Bool (< 0.0 (+ x0 x2))) ; assume
(define-fun step4 () Bool (< 0.0 (+ x1 x3))) ; assume
(define-fun step5 () Bool t70) ; use
(define-fun step6 () Bool (not (= (+ x0 x1) 0.0))) ; division
(define-fun step7 () Bool (not (= (+ x2 x3) 0.0))) ; division
(define-fun step8 () Bool (not (= t75 0.0))) ; division
(define-fun step9 () Bool (not (= (+ x0 x2) 0.0))) ; division
(define-fun step10 () Bool (not (= (+ x1 x3) 0.0))) ; division
(define-fun step11 () Bool (= x49 x86)) ; require
(define-fun step12 () Bool (and (= t43 x86) (= (+ x53 x56) (+ 1.0 x86)))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d34 d35 d36 d37 d38 d39 d44 d45 d49 d51 d52 d53 d54 d55 d56 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d34 d35 d36 d37 d38 d39 d44 d45 d49 d51 d52 d53 d54 d55 d56 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route guided
; closed directly by: z3
(define-fun p8.0 () Real (- 0.0 (* x0 x1) (* x0 x3) (* x1 x2) (* x2 x3)))
(define-fun case8.1 ((o Real)) Bool (and (> (+ x0 x2) o) (> (+ x1 x3) o) (= p8.0 o)))
(push 1) (assert (and pinned (and (case8.1 zero) (times (+ x0 x2) (+ x1 x3))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d34 d35 d36 d37 d38 d39 d44 d45 d49 d51 d52 d53 d54 d55 d56 step0 step1 step2 step3 step4 step5 step6 step7 (not step8) (not (case8.1 0.0)))) (check-sat) (pop 1) (reset-assertions)

; step 9, route direct
(assert (and d34 d35 d36 d37 d38 d39 d44 d45 d49 d51 d52 d53 d54 d55 d56 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d34 d35 d36 d37 d38 d39 d44 d45 d49 d51 d52 d53 d54 d55 d56 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route guided
; closed directly by: z3
(define-fun p11.0 () Real (+ (* x0 x1) (* x0 x3) (* x1 x2) (* x2 x3)))
(define-fun case11.1 ((o Real)) Bool (and (> (+ x0 x2) o) (> (+ x1 x3) o) (= p11.0 o)))
(define-fun p11.2 () Real (- (+ x45 x49) x44))
(define-fun p11.3 () Real (- (+ (* x0 x44) (* x2 x44)) x0))
(define-fun p11.4 () Real (- (+ (* x1 x45) (* x3 x45)) x1))
(define-fun p11.5 () Real (- 1.0 x0 x1 x2 x3))
(define-fun p11.6 () Real (- (+ (* x0 x1 x86) (* x0 x3 x86) (* x1 x2 x86) (* x2 x3 x86)) (* x0 x2 x83) (* x0 x3 x83) (* x1 x2 x83) (* x1 x3 x83)))
(define-fun p11.7 () Real (- (+ (* x2 x79) (* x3 x79)) x2))
(define-fun p11.8 () Real (- (+ (* x0 x78) (* x1 x78)) x0))
(define-fun p11.9 () Real (- (+ x79 x83) x78))
(define-fun case11.10 ((o Real)) Bool (and (>= p11.2 o) (= p11.5 o) (> (+ x2 x3) o) (> (+ x0 x2) o) (> (+ x1 x3) o) (= p11.3 o) (= p11.4 o) (= p11.8 o) (= p11.7 o) (= p11.6 o) (> (- x86 x49) o) (= p11.9 o)))
(define-fun p11.11 () Real (- (+ x44 x49) x45))
(define-fun p11.12 () Real (- (+ x78 x83) x79))
(define-fun case11.13 ((o Real)) Bool (and (>= p11.11 o) (= p11.5 o) (> (+ x2 x3) o) (> (+ x0 x2) o) (> (+ x1 x3) o) (= p11.3 o) (= p11.4 o) (= p11.8 o) (= p11.7 o) (= p11.6 o) (> (- x86 x49) o) (= p11.12 o)))
(define-fun case11.14 ((o Real)) Bool (and (>= p11.9 o) (= p11.5 o) (> (+ x0 x1) o) (> (+ x2 x3) o) (> (+ x0 x2) o) (> (+ x1 x3) o) (= p11.3 o) (= p11.4 o) (= p11.8 o) (= p11.7 o) (= p11.6 o) (> (- x49 x86) o) (= p11.2 o)))
(define-fun case11.15 ((o Real)) Bool (and (>= p11.12 o) (= p11.5 o) (> (+ x0 x1) o) (> (+ x2 x3) o) (> (+ x0 x2) o) (> (+ x1 x3) o) (= p11.3 o) (= p11.4 o) (= p11.8 o) (= p11.7 o) (= p11.6 o) (> (- x49 x86) o) (= p11.11 o)))
(push 1) (assert (and pinned (or (and (case11.1 zero) (times (+ x0 x2) (+ x1 x3))) (and (case11.10 zero) (times (+ x2 x3) (+ x0 x2)) (times (* (+ x2 x3) (+ x0 x2)) (+ x1 x3)) (times (* (+ x2 x3) (+ x0 x2) (+ x1 x3)) (- x86 x49)) (times p11.2 (+ x2 x3)) (times (* p11.2 (+ x2 x3)) (+ x0 x2)) (times (* p11.2 (+ x2 x3) (+ x0 x2)) (+ x1 x3)) (vanishes p11.3 (+ (* x1 x2) (* x1 x3) (* x2 x3) (* x3 x3))) (vanishes p11.4 (- 0.0 (* x0 x2) (* x0 x3) (* x2 x2) (* x2 x3))) (vanishes p11.5 (- (+ (* x0 x0) (* x0 x1) (* x0 x2 x83) (* x0 x3 x83) (* x0 x79) (* x0 x83) (* x1 x2) (* x1 x2 x83) (* x1 x3 x83) (* x1 x79) (* x1 x83)) x0 (* x0 x0 x79) (* x0 x0 x83) (* 2.0 x0 x1 x79) (* 2.0 x0 x1 x83) (* x0 x3) (* x1 x1 x79) (* x1 x1 x83))) (vanishes p11.6 (- 0.0 x2 x3)) (vanishes p11.7 (- (+ x0 x1) (* x0 x0) (* 2.0 x0 x1) (* x1 x1))) (vanishes p11.8 (- (+ (* 2.0 x0) (* 2.0 x1)) 1.0 (* x0 x0) (* 2.0 x0 x1) (* x1 x1))) (vanishes p11.9 (- (+ (* 2.0 x0 x0) (* 4.0 x0 x1) (* 2.0 x1 x1)) x0 (* x0 x0 x0) (* 3.0 x0 x0 x1) (* 3.0 x0 x1 x1) x1 (* x1 x1 x1)))) (and (case11.13 zero) (times (+ x2 x3) (+ x0 x2)) (times (* (+ x2 x3) (+ x0 x2)) (+ x1 x3)) (times (* (+ x2 x3) (+ x0 x2) (+ x1 x3)) (- x86 x49)) (times p11.11 (+ x2 x3)) (times (* p11.11 (+ x2 x3)) (+ x0 x2)) (times (* p11.11 (+ x2 x3) (+ x0 x2)) (+ x1 x3)) (vanishes p11.3 (- 0.0 (* x1 x2) (* x1 x3) (* x2 x3) (* x3 x3))) (vanishes p11.4 (+ (* x0 x2) (* x0 x3) (* x2 x2) (* x2 x3))) (vanishes p11.5 (- (+ x0 (* x0 x0 x79) (* 2.0 x0 x1 x79) (* x0 x2 x83) (* x0 x3) (* x0 x3 x83) (* x0 x83) (* x1 x1 x79) (* x1 x2 x83) (* x1 x3 x83) (* x1 x83)) (* x0 x0) (* x0 x0 x83) (* x0 x1) (* 2.0 x0 x1 x83) (* x0 x79) (* x1 x1 x83) (* x1 x2) (* x1 x79))) (vanishes p11.6 (- 0.0 x2 x3)) (vanishes p11.7 (- (+ (* x0 x0) (* 2.0 x0 x1) (* x1 x1)) x0 x1)) (vanishes p11.8 (- (+ 1.0 (* x0 x0) (* 2.0 x0 x1) (* x1 x1)) (* 2.0 x0) (* 2.0 x1))) (vanishes p11.12 (- (+ (* 2.0 x0 x0) (* 4.0 x0 x1) (* 2.0 x1 x1)) x0 (* x0 x0 x0) (* 3.0 x0 x0 x1) (* 3.0 x0 x1 x1) x1 (* x1 x1 x1)))) (and (case11.14 zero) (times (+ x0 x2) (+ x1 x3)) (times (* (+ x0 x2) (+ x1 x3)) (+ x1 x3)) (times (* (+ x0 x2) (+ x1 x3) (+ x1 x3)) (- x49 x86)) (times p11.9 (+ x0 x1)) (times (* p11.9 (+ x0 x1)) (+ x2 x3)) (times (* p11.9 (+ x0 x1) (+ x2 x3)) (+ x1 x3)) (vanishes p11.8 (+ (* x1 x2) (* x1 x3) (* x2 x3) (* x3 x3))) (vanishes p11.7 (- 0.0 (* x0 x1) (* x0 x3) (* x1 x1) (* x1 x3))) (vanishes p11.5 (- (+ (* x0 x0) (* x0 x1 x49) (* x0 x2) (* x0 x3 x49) (* x0 x45) (* x0 x49) (* x1 x2) (* x1 x2 x49) (* x2 x3 x49) (* x2 x45) (* x2 x49)) x0 (* x0 x0 x45) (* x0 x0 x49) (* 2.0 x0 x2 x45) (* 2.0 x0 x2 x49) (* x0 x3) (* x2 x2 x45) (* x2 x2 x49))) (vanishes p11.6 (+ x1 x3)) (vanishes p11.4 (- (+ x0 x2) (* x0 x0) (* 2.0 x0 x2) (* x2 x2))) (vanishes p11.3 (- (+ (* 2.0 x0) (* 2.0 x2)) 1.0 (* x0 x0) (* 2.0 x0 x2) (* x2 x2))) (vanishes p11.2 (- (+ (* 2.0 x0 x0) (* 4.0 x0 x2) (* 2.0 x2 x2)) x0 (* x0 x0 x0) (* 3.0 x0 x0 x2) (* 3.0 x0 x2 x2) x2 (* x2 x2 x2))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (case11.15 zero) (times (+ x0 x2) (+ x1 x3)) (times (* (+ x0 x2) (+ x1 x3)) (+ x1 x3)) (times (* (+ x0 x2) (+ x1 x3) (+ x1 x3)) (- x49 x86)) (times p11.12 (+ x0 x1)) (times (* p11.12 (+ x0 x1)) (+ x2 x3)) (times (* p11.12 (+ x0 x1) (+ x2 x3)) (+ x1 x3)) (vanishes p11.8 (- 0.0 (* x1 x2) (* x1 x3) (* x2 x3) (* x3 x3))) (vanishes p11.7 (+ (* x0 x1) (* x0 x3) (* x1 x1) (* x1 x3))) (vanishes p11.5 (- (+ x0 (* x0 x0 x45) (* x0 x1 x49) (* 2.0 x0 x2 x45) (* x0 x3) (* x0 x3 x49) (* x0 x49) (* x1 x2 x49) (* x2 x2 x45) (* x2 x3 x49) (* x2 x49)) (* x0 x0) (* x0 x0 x49) (* x0 x2) (* 2.0 x0 x2 x49) (* x0 x45) (* x1 x2) (* x2 x2 x49) (* x2 x45))) (vanishes p11.6 (+ x1 x3)) (vanishes p11.4 (- (+ (* x0 x0) (* 2.0 x0 x2) (* x2 x2)) x0 x2)) (vanishes p11.3 (- (+ 1.0 (* x0 x0) (* 2.0 x0 x2) (* x2 x2)) (* 2.0 x0) (* 2.0 x2))) (vanishes p11.11 (- (+ (* 2.0 x0 x0) (* 4.0 x0 x2) (* 2.0 x2 x2)) x0 (* x0 x0 x0) (* 3.0 x0 x0 x2) (* 3.0 x0 x2 x2) x2 (* x2 x2 x2)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d34 d35 d36 d37 d38 d39 d44 d45 d49 d51 d52 d53 d54 d55 d56 d78 d79 d83 d86 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11) (not (or (case11.1 0.0) (case11.10 0.0) (case11.13 0.0) (case11.14 0.0) (case11.15 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 12, route direct
(assert (and d34 d35 d36 d37 d38 d39 d44 d45 d49 d51 d52 d53 d54 d55 d56 d78 d79 d83 d86 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 (not step12))) (check-sat) (reset-assertions)
; qifproof wrote this as 'parity_in_prose/direct_capacities_in_terms_of_the_gap.smt2', sha256 070577930666270e

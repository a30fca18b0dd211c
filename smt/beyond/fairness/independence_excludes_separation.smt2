; qifproof-script version 3
; independence_excludes_separation: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; first[0,0]
(declare-const x1 Real) ; first[0,1]
(declare-const x2 Real) ; first[1,0]
(declare-const x3 Real) ; first[1,1]
(declare-const x4 Real) ; second[0,0]
(declare-const x5 Real) ; second[0,1]
(declare-const x6 Real) ; second[1,0]
(declare-const x7 Real) ; second[1,1]
(declare-const x37 Real)
(define-fun d37 () Bool (ite (= (+ x0 x1) 0.0) (= x37 0.0) (= (* x37 (+ x0 x1)) x0)))
(declare-const x38 Real)
(define-fun d38 () Bool (ite (= (+ x2 x3) 0.0) (= x38 0.0) (= (* x38 (+ x2 x3)) x2)))
(define-fun t41 () Real (+ x37 (- x38)))
(declare-const x43 Real)
(define-fun d43 () Bool (and (>= x43 t41) (>= x43 (- t41)) (or (= x43 t41) (= x43 (- t41)))))
(declare-const x56 Real)
(define-fun d56 () Bool (ite (= (+ x4 x5) 0.0) (= x56 0.0) (= (* x56 (+ x4 x5)) x4)))
(declare-const x58 Real)
(define-fun d58 () Bool (ite (= (+ x0 x1) 0.0) (= x58 0.0) (= (* x58 (+ x0 x1)) x1)))
(declare-const x59 Real)
(define-fun d59 () Bool (ite (= (+ x4 x5) 0.0) (= x59 0.0) (= (* x59 (+ x4 x5)) x5)))
(declare-const x61 Real)
(define-fun d61 () Bool (ite (= (+ x6 x7) 0.0) (= x61 0.0) (= (* x61 (+ x6 x7)) x6)))
(declare-const x63 Real)
(define-fun d63 () Bool (ite (= (+ x2 x3) 0.0) (= x63 0.0) (= (* x63 (+ x2 x3)) x3)))
(declare-const x64 Real)
(define-fun d64 () Bool (ite (= (+ x6 x7) 0.0) (= x64 0.0) (= (* x64 (+ x6 x7)) x7)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (= (+ x4 x5 x6 x7) 1.0))) ; domain
(define-fun step2 () Bool (and (< 0.0 (+ x0 x1)) (< 0.0 (+ x2 x3)) (< 0.0 (+ x4 x5)) (< 0.0 (+ x6 x7)))) ; assume
(define-fun step3 () Bool (not (= (+ x0 x1) 0.0))) ; division
(define-fun step4 () Bool (not (= (+ x2 x3) 0.0))) ; division
(define-fun step5 () Bool (< 0.0 x43)) ; assume
(define-fun step6 () Bool (and (= (+ x0 x2) (+ x4 x6)) (= (+ x1 x3) (+ x5 x7)))) ; assume
(define-fun step7 () Bool (not (= (+ x4 x5) 0.0))) ; division
(define-fun step8 () Bool (not (= (+ x6 x7) 0.0))) ; division
(define-fun step9 () Bool (or (not (and (= x37 x56) (= x58 x59) (= x38 x61) (= x63 x64))) (and (= (+ x0 x1) (+ x4 x5)) (= (+ x2 x3) (+ x6 x7))))) ; conclusion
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

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d37 d38 d43 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d37 d38 d43 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route guided
; closed directly by: z3
(define-fun absurd9.0 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x6 Real) (x7 Real) (x37 Real) (x38 Real) (x43 Real) (x56 Real) (x61 Real)) Bool (and (or (= (+ x0 x1) 0.0) (= (- (+ (* x0 x37) (* x1 x37)) x0) 0.0)) (> (+ x0 x1) 0.0) (or (= (+ x2 x3) 0.0) (= (- (+ (* x2 x38) (* x3 x38)) x2) 0.0)) (> (+ x2 x3) 0.0) (or (= (+ x4 x5) 0.0) (= (- (+ (* x4 x56) (* x5 x56)) x4) 0.0)) (> (+ x4 x5) 0.0) (or (= (+ x6 x7) 0.0) (= (- (+ (* x6 x61) (* x7 x61)) x6) 0.0)) (> (+ x6 x7) 0.0) (or (= (- (+ x38 x43) x37) 0.0) (= (- (+ x37 x43) x38) 0.0)) (> x43 0.0) (> (- (+ x4 x5) x0 x1) 0.0) (= (- x61 x38) 0.0) (= (- (+ x4 x6) x0 x2) 0.0) (= (- 1.0 x4 x5 x6 x7) 0.0) (= (- 1.0 x0 x1 x2 x3) 0.0) (= (- x56 x37) 0.0)))
(define-fun p9.1 () Real (- (+ x4 x5) x0 x1))
(define-fun p9.2 () Real (- (+ (* x2 x38) (* x3 x38)) x2))
(define-fun p9.3 () Real (- (+ (* x6 x61) (* x7 x61)) x6))
(define-fun p9.4 () Real (- (+ x4 x6) x0 x2))
(define-fun p9.5 () Real (- 1.0 x4 x5 x6 x7))
(define-fun p9.6 () Real (- 1.0 x0 x1 x2 x3))
(define-fun p9.7 () Real (- (+ (* x0 x37) (* x1 x37)) x0))
(define-fun p9.8 () Real (- (+ x38 x43) x37))
(define-fun p9.9 () Real (- (+ (* x4 x56) (* x5 x56)) x4))
(define-fun case9.10 ((o Real)) Bool (and (> (+ x0 x1) o) (> (+ x2 x3) o) (> x43 o) (> p9.1 o) (= (- x61 x38) o) (= p9.4 o) (= p9.5 o) (= p9.6 o) (= (- x56 x37) o) (= p9.7 o) (= p9.2 o) (= p9.9 o) (= p9.3 o) (= p9.8 o)))
(define-fun p9.11 () Real (- (+ x37 x43) x38))
(define-fun case9.12 ((o Real)) Bool (and (> (+ x0 x1) o) (> (+ x2 x3) o) (> x43 o) (> p9.1 o) (= (- x61 x38) o) (= p9.4 o) (= p9.5 o) (= p9.6 o) (= (- x56 x37) o) (= p9.7 o) (= p9.2 o) (= p9.9 o) (= p9.3 o) (= p9.11 o)))
(define-fun absurd9.13 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x6 Real) (x7 Real) (x37 Real) (x38 Real) (x43 Real) (x56 Real) (x61 Real)) Bool (and (or (= (+ x0 x1) 0.0) (= (- (+ (* x0 x37) (* x1 x37)) x0) 0.0)) (> (+ x0 x1) 0.0) (or (= (+ x2 x3) 0.0) (= (- (+ (* x2 x38) (* x3 x38)) x2) 0.0)) (> (+ x2 x3) 0.0) (or (= (+ x4 x5) 0.0) (= (- (+ (* x4 x56) (* x5 x56)) x4) 0.0)) (> (+ x4 x5) 0.0) (or (= (+ x6 x7) 0.0) (= (- (+ (* x6 x61) (* x7 x61)) x6) 0.0)) (> (+ x6 x7) 0.0) (or (= (- (+ x38 x43) x37) 0.0) (= (- (+ x37 x43) x38) 0.0)) (> x43 0.0) (> (- (+ x0 x1) x4 x5) 0.0) (= (- x61 x38) 0.0) (= (- (+ x4 x6) x0 x2) 0.0) (= (- 1.0 x4 x5 x6 x7) 0.0) (= (- 1.0 x0 x1 x2 x3) 0.0) (= (- x56 x37) 0.0)))
(define-fun p9.14 () Real (- (+ x0 x1) x4 x5))
(define-fun case9.15 ((o Real)) Bool (and (> (+ x0 x1) o) (> (+ x2 x3) o) (> x43 o) (> p9.14 o) (= (- x61 x38) o) (= p9.4 o) (= p9.5 o) (= p9.6 o) (= (- x56 x37) o) (= p9.7 o) (= p9.2 o) (= p9.9 o) (= p9.3 o) (= p9.8 o)))
(define-fun case9.16 ((o Real)) Bool (and (> (+ x0 x1) o) (> (+ x2 x3) o) (> x43 o) (> p9.14 o) (= (- x61 x38) o) (= p9.4 o) (= p9.5 o) (= p9.6 o) (= (- x56 x37) o) (= p9.7 o) (= p9.2 o) (= p9.9 o) (= p9.3 o) (= p9.11 o)))
(push 1) (assert (and pinned (or (and (case9.10 zero) (times (+ x0 x1) (+ x2 x3)) (times (* (+ x0 x1) (+ x2 x3)) x43) (times (* (+ x0 x1) (+ x2 x3) x43) p9.1) (vanishes p9.2 (- (+ x0 x1) (* x0 x0) (* 2.0 x0 x1) (* x1 x1))) (vanishes p9.3 (- (+ (* x0 x0) (* 2.0 x0 x1) (* x1 x1)) x0 x1)) (vanishes (- x61 x38) (- (+ x0 (* x0 x0 x4) (* x0 x0 x5) (* 2.0 x0 x1 x4) (* 2.0 x0 x1 x5) x1 (* x1 x1 x4) (* x1 x1 x5)) (* x0 x0) (* 2.0 x0 x1) (* x0 x4) (* x0 x5) (* x1 x1) (* x1 x4) (* x1 x5))) (vanishes p9.4 (- (+ (* x0 x0) (* 2.0 x0 x1) (* x1 x1)) x0 x1)) (vanishes p9.5 (- (+ (* x0 x0 x61) (* 2.0 x0 x1 x61) (* x1 x1 x61)) (* x0 x61) (* x1 x61))) (vanishes p9.6 (- (+ (* x0 x4 x43) (* x0 x5 x43) (* x0 x38) (* x1 x4) (* x1 x4 x43) (* x1 x5 x43) (* x1 x38)) (* x0 x0 x38) (* x0 x0 x43) (* 2.0 x0 x1 x38) (* 2.0 x0 x1 x43) (* x0 x5) (* x1 x1 x38) (* x1 x1 x43))) (vanishes p9.7 (- (+ x0 (* x0 x4) (* x0 x5) x1 (* x1 x4) (* x1 x5) (* x2 x4) (* x2 x5) (* x3 x4) (* x3 x5)) (* x0 x0) (* 2.0 x0 x1) (* x1 x1) x4 x5)) (vanishes p9.8 (- (+ (* x0 x0) (* x0 x0 x4) (* x0 x0 x5) (* 2.0 x0 x1) (* 2.0 x0 x1 x4) (* 2.0 x0 x1 x5) (* x1 x1) (* x1 x1 x4) (* x1 x1 x5)) (* x0 x0 x0) (* 3.0 x0 x0 x1) (* 3.0 x0 x1 x1) (* x0 x4) (* x0 x5) (* x1 x1 x1) (* x1 x4) (* x1 x5))) (vanishes p9.9 (- 0.0 (* x0 x2) (* x0 x3) (* x1 x2) (* x1 x3))) (vanishes (- x56 x37) (+ (* x0 x2 x4) (* x0 x2 x5) (* x0 x3 x4) (* x0 x3 x5) (* x1 x2 x4) (* x1 x2 x5) (* x1 x3 x4) (* x1 x3 x5)))) (and (case9.12 zero) (times (+ x0 x1) (+ x2 x3)) (times (* (+ x0 x1) (+ x2 x3)) x43) (times (* (+ x0 x1) (+ x2 x3) x43) p9.1) (vanishes p9.2 (- (+ (* x0 x0) (* 2.0 x0 x1) (* x1 x1)) x0 x1)) (vanishes p9.3 (- (+ x0 x1) (* x0 x0) (* 2.0 x0 x1) (* x1 x1))) (vanishes (- x61 x38) (- (+ (* x0 x0) (* 2.0 x0 x1) (* x0 x4) (* x0 x5) (* x1 x1) (* x1 x4) (* x1 x5)) x0 (* x0 x0 x4) (* x0 x0 x5) (* 2.0 x0 x1 x4) (* 2.0 x0 x1 x5) x1 (* x1 x1 x4) (* x1 x1 x5))) (vanishes p9.4 (- (+ x0 x1) (* x0 x0) (* 2.0 x0 x1) (* x1 x1))) (vanishes p9.5 (- (+ (* x0 x61) (* x1 x61)) (* x0 x0 x61) (* 2.0 x0 x1 x61) (* x1 x1 x61))) (vanishes p9.6 (- (+ (* x0 x0 x38) (* 2.0 x0 x1 x38) (* x0 x4 x43) (* x0 x5) (* x0 x5 x43) (* x1 x1 x38) (* x1 x4 x43) (* x1 x5 x43)) (* x0 x0 x43) (* 2.0 x0 x1 x43) (* x0 x38) (* x1 x1 x43) (* x1 x4) (* x1 x38))) (vanishes p9.7 (- (+ (* x0 x0) (* 2.0 x0 x1) (* x1 x1) x4 x5) x0 (* x0 x4) (* x0 x5) x1 (* x1 x4) (* x1 x5) (* x2 x4) (* x2 x5) (* x3 x4) (* x3 x5))) (vanishes p9.11 (- (+ (* x0 x0) (* x0 x0 x4) (* x0 x0 x5) (* 2.0 x0 x1) (* 2.0 x0 x1 x4) (* 2.0 x0 x1 x5) (* x1 x1) (* x1 x1 x4) (* x1 x1 x5)) (* x0 x0 x0) (* 3.0 x0 x0 x1) (* 3.0 x0 x1 x1) (* x0 x4) (* x0 x5) (* x1 x1 x1) (* x1 x4) (* x1 x5))) (vanishes p9.9 (+ (* x0 x2) (* x0 x3) (* x1 x2) (* x1 x3))) (vanishes (- x56 x37) (- 0.0 (* x0 x2 x4) (* x0 x2 x5) (* x0 x3 x4) (* x0 x3 x5) (* x1 x2 x4) (* x1 x2 x5) (* x1 x3 x4) (* x1 x3 x5)))) (and (case9.15 zero) (times (+ x0 x1) (+ x2 x3)) (times (* (+ x0 x1) (+ x2 x3)) x43) (times (* (+ x0 x1) (+ x2 x3) x43) p9.14) (vanishes p9.2 (- (+ (* x0 x0) (* 2.0 x0 x1) (* x1 x1)) x0 x1)) (vanishes p9.3 (- (+ x0 x1) (* x0 x0) (* 2.0 x0 x1) (* x1 x1))) (vanishes (- x61 x38) (- (+ (* x0 x0) (* 2.0 x0 x1) (* x0 x4) (* x0 x5) (* x1 x1) (* x1 x4) (* x1 x5)) x0 (* x0 x0 x4) (* x0 x0 x5) (* 2.0 x0 x1 x4) (* 2.0 x0 x1 x5) x1 (* x1 x1 x4) (* x1 x1 x5))) (vanishes p9.4 (- (+ x0 x1) (* x0 x0) (* 2.0 x0 x1) (* x1 x1))) (vanishes p9.5 (- (+ (* x0 x61) (* x1 x61)) (* x0 x0 x61) (* 2.0 x0 x1 x61) (* x1 x1 x61))) (vanishes p9.6 (- (+ (* x0 x0 x38) (* x0 x0 x43) (* 2.0 x0 x1 x38) (* 2.0 x0 x1 x43) (* x0 x5) (* x1 x1 x38) (* x1 x1 x43)) (* x0 x4 x43) (* x0 x5 x43) (* x0 x38) (* x1 x4) (* x1 x4 x43) (* x1 x5 x43) (* x1 x38))) (vanishes p9.7 (- (+ (* x0 x0) (* 2.0 x0 x1) (* x1 x1) x4 x5) x0 (* x0 x4) (* x0 x5) x1 (* x1 x4) (* x1 x5) (* x2 x4) (* x2 x5) (* x3 x4) (* x3 x5))) (vanishes p9.8 (- (+ (* x0 x0 x0) (* 3.0 x0 x0 x1) (* 3.0 x0 x1 x1) (* x0 x4) (* x0 x5) (* x1 x1 x1) (* x1 x4) (* x1 x5)) (* x0 x0) (* x0 x0 x4) (* x0 x0 x5) (* 2.0 x0 x1) (* 2.0 x0 x1 x4) (* 2.0 x0 x1 x5) (* x1 x1) (* x1 x1 x4) (* x1 x1 x5))) (vanishes p9.9 (+ (* x0 x2) (* x0 x3) (* x1 x2) (* x1 x3))) (vanishes (- x56 x37) (- 0.0 (* x0 x2 x4) (* x0 x2 x5) (* x0 x3 x4) (* x0 x3 x5) (* x1 x2 x4) (* x1 x2 x5) (* x1 x3 x4) (* x1 x3 x5))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (case9.16 zero) (times (+ x0 x1) (+ x2 x3)) (times (* (+ x0 x1) (+ x2 x3)) x43) (times (* (+ x0 x1) (+ x2 x3) x43) p9.14) (vanishes p9.2 (- (+ x0 x1) (* x0 x0) (* 2.0 x0 x1) (* x1 x1))) (vanishes p9.3 (- (+ (* x0 x0) (* 2.0 x0 x1) (* x1 x1)) x0 x1)) (vanishes (- x61 x38) (- (+ x0 (* x0 x0 x4) (* x0 x0 x5) (* 2.0 x0 x1 x4) (* 2.0 x0 x1 x5) x1 (* x1 x1 x4) (* x1 x1 x5)) (* x0 x0) (* 2.0 x0 x1) (* x0 x4) (* x0 x5) (* x1 x1) (* x1 x4) (* x1 x5))) (vanishes p9.4 (- (+ (* x0 x0) (* 2.0 x0 x1) (* x1 x1)) x0 x1)) (vanishes p9.5 (- (+ (* x0 x0 x61) (* 2.0 x0 x1 x61) (* x1 x1 x61)) (* x0 x61) (* x1 x61))) (vanishes p9.6 (- (+ (* x0 x0 x43) (* 2.0 x0 x1 x43) (* x0 x38) (* x1 x1 x43) (* x1 x4) (* x1 x38)) (* x0 x0 x38) (* 2.0 x0 x1 x38) (* x0 x4 x43) (* x0 x5) (* x0 x5 x43) (* x1 x1 x38) (* x1 x4 x43) (* x1 x5 x43))) (vanishes p9.7 (- (+ x0 (* x0 x4) (* x0 x5) x1 (* x1 x4) (* x1 x5) (* x2 x4) (* x2 x5) (* x3 x4) (* x3 x5)) (* x0 x0) (* 2.0 x0 x1) (* x1 x1) x4 x5)) (vanishes p9.11 (- (+ (* x0 x0 x0) (* 3.0 x0 x0 x1) (* 3.0 x0 x1 x1) (* x0 x4) (* x0 x5) (* x1 x1 x1) (* x1 x4) (* x1 x5)) (* x0 x0) (* x0 x0 x4) (* x0 x0 x5) (* 2.0 x0 x1) (* 2.0 x0 x1 x4) (* 2.0 x0 x1 x5) (* x1 x1) (* x1 x1 x4) (* x1 x1 x5))) (vanishes p9.9 (- 0.0 (* x0 x2) (* x0 x3) (* x1 x2) (* x1 x3))) (vanishes (- x56 x37) (+ (* x0 x2 x4) (* x0 x2 x5) (* x0 x3 x4) (* x0 x3 x5) (* x1 x2 x4) (* x1 x2 x5) (* x1 x3 x4) (* x1 x3 x5)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd9.0 x0 x1 x2 x3 x4 x5 x6 x7 x37 x38 x43 x56 x61) (not (or (case9.10 0.0) (case9.12 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd9.13 x0 x1 x2 x3 x4 x5 x6 x7 x37 x38 x43 x56 x61) (not (or (case9.15 0.0) (case9.16 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d37 d38 d43 d56 d58 d59 d61 d63 d64 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9) (not (or (absurd9.0 x0 x1 x2 x3 x4 x5 x6 x7 x37 x38 x43 x56 x61) (absurd9.13 x0 x1 x2 x3 x4 x5 x6 x7 x37 x38 x43 x56 x61) (absurd9.0 x2 x3 x0 x1 x6 x7 x4 x5 x38 x37 x43 x61 x56) (absurd9.13 x2 x3 x0 x1 x6 x7 x4 x5 x38 x37 x43 x61 x56))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'fairness/independence_excludes_separation.smt2', sha256 19006970d7d73995

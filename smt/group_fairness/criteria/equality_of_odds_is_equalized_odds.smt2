; qifproof-script version 3
; equality_of_odds_is_equalized_odds: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0,0]
(declare-const x1 Real) ; joint[0,0,1]
(declare-const x2 Real) ; joint[0,1,0]
(declare-const x3 Real) ; joint[0,1,1]
(declare-const x4 Real) ; joint[1,0,0]
(declare-const x5 Real) ; joint[1,0,1]
(declare-const x6 Real) ; joint[1,1,0]
(declare-const x7 Real) ; joint[1,1,1]
(define-fun t22 () Real (+ (+ 0.0 x0) x1))
(define-fun t25 () Real (+ (+ 0.0 x2) x3))
(define-fun t28 () Real (+ (+ 0.0 x4) x5))
(define-fun t31 () Real (+ (+ 0.0 x6) x7))
(declare-const x53 Real)
(define-fun d53 () Bool (ite (= t22 0.0) (= x53 0.0) (= (* x53 t22) x0)))
(declare-const x54 Real)
(define-fun d54 () Bool (ite (= t25 0.0) (= x54 0.0) (= (* x54 t25) x2)))
(declare-const x56 Real)
(define-fun d56 () Bool (ite (= t28 0.0) (= x56 0.0) (= (* x56 t28) x4)))
(declare-const x57 Real)
(define-fun d57 () Bool (ite (= t31 0.0) (= x57 0.0) (= (* x57 t31) x6)))
(define-fun t59 () Bool (and (= x53 x54) (= x56 x57)))
(declare-const x60 Real)
(define-fun d60 () Bool (ite (= t22 0.0) (= x60 0.0) (= (* x60 t22) x1)))
(declare-const x61 Real)
(define-fun d61 () Bool (ite (= t25 0.0) (= x61 0.0) (= (* x61 t25) x3)))
(declare-const x63 Real)
(define-fun d63 () Bool (ite (= t28 0.0) (= x63 0.0) (= (* x63 t28) x5)))
(declare-const x64 Real)
(define-fun d64 () Bool (ite (= t31 0.0) (= x64 0.0) (= (* x64 t31) x7)))
(define-fun t67 () Bool (and t59 (and (= x60 x61) (= x63 x64))))
(define-fun x73 () Real x53)
(define-fun d73 () Bool (ite (= (+ x0 x1) 0.0) (= x73 0.0) (= (* x73 (+ x0 x1)) x0)))
(define-fun x74 () Real x54)
(define-fun d74 () Bool (ite (= (+ x2 x3) 0.0) (= x74 0.0) (= (* x74 (+ x2 x3)) x2)))
(define-fun t77 () Real (+ x73 (- x74)))
(declare-const x79 Real)
(define-fun d79 () Bool (and (>= x79 t77) (>= x79 (- t77)) (or (= x79 t77) (= x79 (- t77)))))
(define-fun x80 () Real x56)
(define-fun d80 () Bool (ite (= (+ x4 x5) 0.0) (= x80 0.0) (= (* x80 (+ x4 x5)) x4)))
(define-fun x81 () Real x57)
(define-fun d81 () Bool (ite (= (+ x6 x7) 0.0) (= x81 0.0) (= (* x81 (+ x6 x7)) x6)))
(define-fun t83 () Real (+ x80 (- x81)))
(declare-const x85 Real)
(define-fun d85 () Bool (and (>= x85 t83) (>= x85 (- t83)) (or (= x85 t83) (= x85 (- t83)))))
(declare-const x86 Real)
(define-fun d86 () Bool (and (>= x86 x79) (>= x86 x85) (or (= x86 x79) (= x86 x85))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (= (+ x0 x1 x2 x3 x4 x5 x6 x7) 1.0))) ; domain
(define-fun step1 () Bool (< 0.0 t22)) ; assume
(define-fun step2 () Bool (< 0.0 t25)) ; assume
(define-fun step3 () Bool (< 0.0 t28)) ; assume
(define-fun step4 () Bool (< 0.0 t31)) ; assume
(define-fun step5 () Bool (not (= t22 0.0))) ; division
(define-fun step6 () Bool (not (= t25 0.0))) ; division
(define-fun step7 () Bool (not (= t28 0.0))) ; division
(define-fun step8 () Bool (not (= t31 0.0))) ; division
(define-fun step9 () Bool (not (= (+ x0 x1) 0.0))) ; division
(define-fun step10 () Bool (not (= (+ x2 x3) 0.0))) ; division
(define-fun step11 () Bool (not (= (+ x4 x5) 0.0))) ; division
(define-fun step12 () Bool (not (= (+ x6 x7) 0.0))) ; division
(define-fun step13 () Bool (and (and (or (not t67) t59) (or (not t59) t67)) (and (or (not t67) (= x86 0.0)) (or (not (= x86 0.0)) t67)))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))

; each replaced atom meets its definition
(push 1) (assert (and d53 d54 d56 d57 d60 d61 d63 d64 d79 d85 d86 (not (and d73 d74 d80 d81)))) (check-sat) (pop 1) (reset-assertions)

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)

; step 12, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 (not step12))) (check-sat) (reset-assertions)

; step 13, route guided
; closed directly by: z3
(define-fun absurd13.0 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x53 Real) (x54 Real) (x60 Real) (x61 Real)) Bool (and (or (= (+ x0 x1) 0.0) (= (- (+ (* x0 x53) (* x1 x53)) x0) 0.0)) (> (+ x0 x1) 0.0) (or (= (+ x2 x3) 0.0) (= (- (+ (* x2 x54) (* x3 x54)) x2) 0.0)) (> (+ x2 x3) 0.0) (or (= (+ x0 x1) 0.0) (= (- (+ (* x0 x60) (* x1 x60)) x1) 0.0)) (or (= (+ x2 x3) 0.0) (= (- (+ (* x2 x61) (* x3 x61)) x3) 0.0)) (> (- x61 x60) 0.0) (= (- x54 x53) 0.0)))
(define-fun p13.1 () Real (- (+ (* x0 x60) (* x1 x60)) x1))
(define-fun p13.2 () Real (- (+ (* x2 x61) (* x3 x61)) x3))
(define-fun p13.3 () Real (- (+ (* x0 x53) (* x1 x53)) x0))
(define-fun p13.4 () Real (- (+ (* x2 x54) (* x3 x54)) x2))
(define-fun case13.5 ((o Real)) Bool (and (> (+ x0 x1) o) (> (+ x2 x3) o) (> (- x61 x60) o) (= (- x54 x53) o) (= p13.3 o) (= p13.4 o) (= p13.1 o) (= p13.2 o)))
(define-fun absurd13.6 ((x53 Real) (x54 Real) (x79 Real) (x86 Real)) Bool (and (or (> (- 0.0 x86) 0.0) (> x86 0.0)) (>= (- (+ x54 x79) x53) 0.0) (= (- x86 x79) 0.0) (= (- x54 x53) 0.0) (or (= (- (+ x54 x79) x53) 0.0) (= (- (+ x53 x79) x54) 0.0))))
(define-fun p13.7 () Real (- (+ x54 x79) x53))
(define-fun absurd13.8 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x6 Real) (x7 Real) (x53 Real) (x54 Real) (x56 Real) (x57 Real) (x60 Real) (x61 Real) (x79 Real) (x85 Real) (x86 Real)) Bool (and (or (= (+ x0 x1) 0.0) (= (- (+ (* x0 x53) (* x1 x53)) x0) 0.0)) (> (+ x0 x1) 0.0) (or (= (+ x2 x3) 0.0) (= (- (+ (* x2 x54) (* x3 x54)) x2) 0.0)) (> (+ x2 x3) 0.0) (or (= (+ x4 x5) 0.0) (= (- (+ (* x4 x56) (* x5 x56)) x4) 0.0)) (> (+ x4 x5) 0.0) (or (= (+ x6 x7) 0.0) (= (- (+ (* x6 x57) (* x7 x57)) x6) 0.0)) (> (+ x6 x7) 0.0) (or (= (+ x0 x1) 0.0) (= (- (+ (* x0 x60) (* x1 x60)) x1) 0.0)) (or (= (+ x2 x3) 0.0) (= (- (+ (* x2 x61) (* x3 x61)) x3) 0.0)) (or (= (- x86 x79) 0.0) (= (- x86 x85) 0.0)) (or (= (- (+ x54 x79) x53) 0.0) (= (- (+ x53 x79) x54) 0.0)) (> (- x61 x60) 0.0) (= (- 0.0 x86) 0.0) (>= (- (+ x54 x79) x53) 0.0) (or (= (- (+ x57 x85) x56) 0.0) (= (- (+ x56 x85) x57) 0.0)) (>= (- x86 x79) 0.0)))
(define-fun case13.9 ((o Real)) Bool (and (> (+ x0 x1) o) (> (+ x2 x3) o) (> (+ x4 x5) o) (> (+ x6 x7) o) (> (- x61 x60) o) (= (- 0.0 x86) o) (>= (- x86 x79) o) (= p13.3 o) (= p13.4 o) (= p13.1 o) (= p13.2 o) (= p13.7 o)))
(define-fun p13.10 () Real (- (+ x53 x79) x54))
(define-fun case13.11 ((o Real)) Bool (and (> (+ x0 x1) o) (> (+ x2 x3) o) (> (- x61 x60) o) (>= p13.7 o) (= p13.3 o) (= p13.4 o) (= p13.1 o) (= p13.2 o) (= p13.10 o)))
(define-fun p13.12 () Real (- (+ x56 x85) x57))
(define-fun p13.13 () Real (- (+ x57 x85) x56))
(push 1) (assert (and pinned (or (and (case13.5 zero) (times (+ x0 x1) (+ x2 x3)) (times (* (+ x0 x1) (+ x2 x3)) (- x61 x60)) (vanishes p13.1 (+ x2 x3)) (vanishes p13.2 (- 0.0 x0 x1)) (vanishes p13.3 (+ x2 x3)) (vanishes p13.4 (- 0.0 x0 x1)) (vanishes (- x54 x53) (+ (* x0 x2) (* x0 x3) (* x1 x2) (* x1 x3)))) (and (case13.9 zero) (times (+ x0 x1) (+ x2 x3)) (times (* (+ x0 x1) (+ x2 x3)) (+ x4 x5)) (times (* (+ x0 x1) (+ x2 x3) (+ x4 x5)) (+ x6 x7)) (times (* (+ x0 x1) (+ x2 x3) (+ x4 x5) (+ x6 x7)) (- x86 x79)) (times (* (+ x0 x1) (+ x2 x3) (+ x4 x5) (+ x6 x7)) (- x61 x60)) (vanishes p13.1 (+ (* x2 x4 x6) (* x2 x4 x7) (* x2 x5 x6) (* x2 x5 x7) (* x3 x4 x6) (* x3 x4 x7) (* x3 x5 x6) (* x3 x5 x7))) (vanishes p13.2 (- 0.0 (* x0 x4 x6) (* x0 x4 x7) (* x0 x5 x6) (* x0 x5 x7) (* x1 x4 x6) (* x1 x4 x7) (* x1 x5 x6) (* x1 x5 x7))) (vanishes p13.4 (- 0.0 (* x0 x4 x6) (* x0 x4 x7) (* x0 x5 x6) (* x0 x5 x7) (* x1 x4 x6) (* x1 x4 x7) (* x1 x5 x6) (* x1 x5 x7))) (vanishes p13.3 (+ (* x2 x4 x6) (* x2 x4 x7) (* x2 x5 x6) (* x2 x5 x7) (* x3 x4 x6) (* x3 x4 x7) (* x3 x5 x6) (* x3 x5 x7))) (vanishes p13.7 (+ (* x0 x2 x4 x6) (* x0 x2 x4 x7) (* x0 x2 x5 x6) (* x0 x2 x5 x7) (* x0 x3 x4 x6) (* x0 x3 x4 x7) (* x0 x3 x5 x6) (* x0 x3 x5 x7) (* x1 x2 x4 x6) (* x1 x2 x4 x7) (* x1 x2 x5 x6) (* x1 x2 x5 x7) (* x1 x3 x4 x6) (* x1 x3 x4 x7) (* x1 x3 x5 x6) (* x1 x3 x5 x7))) (vanishes (- 0.0 x86) (+ (* x0 x2 x4 x6) (* x0 x2 x4 x7) (* x0 x2 x5 x6) (* x0 x2 x5 x7) (* x0 x3 x4 x6) (* x0 x3 x4 x7) (* x0 x3 x5 x6) (* x0 x3 x5 x7) (* x1 x2 x4 x6) (* x1 x2 x4 x7) (* x1 x2 x5 x6) (* x1 x2 x5 x7) (* x1 x3 x4 x6) (* x1 x3 x4 x7) (* x1 x3 x5 x6) (* x1 x3 x5 x7)))) (and (case13.11 zero) (times (+ x0 x1) (+ x2 x3)) (times (* (+ x0 x1) (+ x2 x3)) p13.7) (times (* (+ x0 x1) (+ x2 x3)) (- x61 x60)) (vanishes p13.1 (+ x2 x3)) (vanishes p13.2 (- 0.0 x0 x1)) (vanishes p13.3 (+ x2 x3)) (vanishes p13.4 (- 0.0 x0 x1)) (vanishes p13.10 (- 0.0 (* (/ 1.0 2.0) x0 x2) (* (/ 1.0 2.0) x0 x3) (* (/ 1.0 2.0) x1 x2) (* (/ 1.0 2.0) x1 x3))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd13.0 x0 x1 x2 x3 x53 x54 x60 x61) (not (case13.5 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd13.6 x53 x54 x79 x86) (not false))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd13.8 x0 x1 x2 x3 x4 x5 x6 x7 x53 x54 x56 x57 x60 x61 x79 x85 x86) (not (or (case13.9 0.0) (case13.11 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d53 d54 d56 d57 d60 d61 d63 d64 d73 d74 d79 d80 d81 d85 d86 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 (not step13) (not (or (absurd13.0 x0 x1 x2 x3 x53 x54 x60 x61) (absurd13.0 x2 x3 x0 x1 x54 x53 x61 x60) (absurd13.0 x4 x5 x6 x7 x56 x57 x63 x64) (absurd13.0 x6 x7 x4 x5 x57 x56 x64 x63) (absurd13.6 x53 x54 x79 x86) (absurd13.6 x56 x57 x85 x86) (absurd13.8 x0 x1 x2 x3 x4 x5 x6 x7 x53 x54 x56 x57 x60 x61 x79 x85 x86) (absurd13.8 x2 x3 x0 x1 x6 x7 x4 x5 x54 x53 x57 x56 x61 x60 x79 x85 x86) (absurd13.8 x4 x5 x6 x7 x0 x1 x2 x3 x56 x57 x53 x54 x63 x64 x85 x79 x86) (absurd13.8 x6 x7 x4 x5 x2 x3 x0 x1 x57 x56 x54 x53 x64 x63 x85 x79 x86))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'criteria/equality_of_odds_is_equalized_odds.smt2', sha256 e0cacc72e9f6a23a

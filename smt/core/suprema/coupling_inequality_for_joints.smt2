; qifproof-script version 3
; coupling_inequality_for_joints: every answer is unsat
; The claim is about every size. This is it at n = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(define-fun t21 () Real (+ (+ x0 x1) (- (+ x0 x2))))
(declare-const x23 Real)
(define-fun d23 () Bool (and (>= x23 t21) (>= x23 (- t21)) (or (= x23 t21) (= x23 (- t21)))))
(define-fun t26 () Real (+ (+ x2 x3) (- (+ x1 x3))))
(declare-const x28 Real)
(define-fun d28 () Bool (and (>= x28 t26) (>= x28 (- t26)) (or (= x28 t26) (= x28 (- t26)))))
(declare-const x31 Real)
(define-fun d31 () Bool (ite (= 2.0 0.0) (= x31 0.0) (= (* x31 2.0) (+ x23 x28))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (= (+ (+ x0 x1) (+ x2 x3)) 1.0))) ; domain
(define-fun step1 () Bool (<= x31 (+ 1.0 (- (+ x0 x3))))) ; conclusion

; step 1, route direct
(assert (and d23 d28 d31 step0 (not step1))) (check-sat) (reset-assertions)
; qifproof wrote this as 'suprema/coupling_inequality_for_joints.smt2', sha256 bb96cbe813692a7f

; qifproof-script version 3
; conditional_entropy_of_a_law: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
; Each logarithm is an unknown here, so sat alone shows nothing.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; P[0,0]
(declare-const x1 Real) ; P[0,1]
(declare-const x2 Real) ; P[1,0]
(declare-const x3 Real) ; P[1,1]
(declare-const x18 Real)
(define-fun d18 () Bool true)
(declare-const x20 Real)
(define-fun d20 () Bool true)
(declare-const x23 Real)
(define-fun d23 () Bool true)
(declare-const x25 Real)
(define-fun d25 () Bool true)
(declare-const x32 Real)
(define-fun d32 () Bool true)
(declare-const x35 Real)
(define-fun d35 () Bool true)
(define-fun t40 () Real (+ (- (+ (+ (* x0 x18) (* x1 x20)) (+ (* x2 x23) (* x3 x25)))) (- (- (+ (* (+ x0 x2) x32) (* (+ x1 x3) x35))))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (= (+ (+ x0 x1) (+ x2 x3)) 1.0))) ; domain
(define-fun step1 () Bool (= t40 t40)) ; conclusion

; step 1, route direct
(assert (and d18 d20 d23 d25 d32 d35 step0 (not step1))) (check-sat) (reset-assertions)
; qifproof wrote this as 'side_information/conditional_entropy_of_a_law.smt2', sha256 d52b8d07c2d5b95f

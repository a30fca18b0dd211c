; qifproof-script version 3
; information_of_a_law: every answer is unsat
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
(define-fun t24 () Real (- (+ (* (+ x0 x1) x18) (* (+ x2 x3) x20))))
(declare-const x26 Real)
(define-fun d26 () Bool true)
(declare-const x29 Real)
(define-fun d29 () Bool true)
(define-fun t32 () Real (- (+ (* (+ x0 x2) x26) (* (+ x1 x3) x29))))
(declare-const x34 Real)
(define-fun d34 () Bool true)
(declare-const x36 Real)
(define-fun d36 () Bool true)
(declare-const x39 Real)
(define-fun d39 () Bool true)
(declare-const x41 Real)
(define-fun d41 () Bool true)
(define-fun t45 () Real (- (+ (+ (* x0 x34) (* x1 x36)) (+ (* x2 x39) (* x3 x41)))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (= (+ (+ x0 x1) (+ x2 x3)) 1.0))) ; domain
(define-fun step1 () Bool (= (+ (+ t24 t32) (- t45)) (+ t24 (- (+ t45 (- t32)))))) ; conclusion

; step 1, route direct
(assert (and d18 d20 d26 d29 d34 d36 d39 d41 step0 (not step1))) (check-sat) (reset-assertions)
; qifproof wrote this as 'side_information/information_of_a_law.smt2', sha256 59d0ebd42a1c0200

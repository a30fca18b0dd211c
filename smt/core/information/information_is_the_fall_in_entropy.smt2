; qifproof-script version 3
; information_is_the_fall_in_entropy: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
; Each logarithm is an unknown here, so sat alone shows nothing.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(declare-const x18 Real)
(define-fun d18 () Bool true)
(declare-const x20 Real)
(define-fun d20 () Bool true)
(declare-const x25 Real)
(define-fun d25 () Bool true)
(declare-const x27 Real)
(define-fun d27 () Bool true)
(declare-const x30 Real)
(define-fun d30 () Bool true)
(declare-const x32 Real)
(define-fun d32 () Bool true)
(declare-const x38 Real)
(define-fun d38 () Bool true)
(declare-const x41 Real)
(define-fun d41 () Bool true)
(define-fun t48 () Real (+ (- (+ (* (+ x0 x1) x18) (* (+ x2 x3) x20))) (- (+ (- (+ (+ (* x0 x25) (* x1 x27)) (+ (* x2 x30) (* x3 x32)))) (- (- (+ (* (+ x0 x2) x38) (* (+ x1 x3) x41))))))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (= (+ (+ x0 x1) (+ x2 x3)) 1.0))) ; domain
(define-fun step1 () Bool (= t48 t48)) ; conclusion

; step 1, route direct
(assert (and d18 d20 d25 d27 d30 d32 d38 d41 step0 (not step1))) (check-sat) (reset-assertions)
; qifproof wrote this as 'information/information_is_the_fall_in_entropy.smt2', sha256 14bf9a8298e0d418

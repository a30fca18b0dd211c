; qifproof-script version 3
; jensen_shannon_is_a_mean_divergence: every answer is unsat
; The claim is about every size. This is it at n = 2.
; Each logarithm is an unknown here, so sat alone shows nothing.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p[0]
(declare-const x1 Real) ; p[1]
(declare-const x2 Real) ; q[0]
(declare-const x3 Real) ; q[1]
(define-fun t22 () Real (+ (* (/ 1.0 2.0) x0) (* (/ 1.0 2.0) x2)))
(define-fun t28 () Real (+ (* (/ 1.0 2.0) x1) (* (/ 1.0 2.0) x3)))
(declare-const x37 Real)
(define-fun d37 () Bool true)
(declare-const x39 Real)
(define-fun d39 () Bool true)
(declare-const x44 Real)
(define-fun d44 () Bool true)
(declare-const x46 Real)
(define-fun d46 () Bool true)
(define-fun t48 () Real (+ (* x0 x44) (* x1 x46)))
(declare-const x50 Real)
(define-fun d50 () Bool true)
(declare-const x52 Real)
(define-fun d52 () Bool true)
(define-fun t54 () Real (+ (* x2 x50) (* x3 x52)))
(define-fun t56 () Real (+ (- t48) (- t54)))
(declare-const x58 Real)
(define-fun d58 () Bool (ite (= 2.0 0.0) (= x58 0.0) (= (* x58 2.0) t56)))
(define-fun t71 () Real (+ (+ t48 (- (+ (* x0 x37) (* x1 x39)))) (+ t54 (- (+ (* x2 x37) (* x3 x39))))))
(declare-const x72 Real)
(define-fun d72 () Bool (ite (= 2.0 0.0) (= x72 0.0) (= (* x72 2.0) t71)))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (or (= x0 0.0) (< 0.0 t22)) (or (= x1 0.0) (< 0.0 t28)))) ; division
(define-fun step3 () Bool (and (or (= x2 0.0) (< 0.0 t22)) (or (= x3 0.0) (< 0.0 t28)))) ; division
(define-fun step4 () Bool (= (+ (- (+ (* t22 x37) (* t28 x39))) (- x58)) x72)) ; conclusion

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d37 d39 d44 d46 d50 d52 d58 d72 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)
; qifproof wrote this as 'jensen_shannon/jensen_shannon_is_a_mean_divergence.smt2', sha256 b25e432febf4c3f0

; qifproof-script version 3
; total_variation_is_the_greatest_difference_on_an_event: every answer is unsat

(reset)
; ---- part 1
; qifproof-script version 3
; total_variation_is_the_greatest_difference_on_an_event[part-1]: every answer is unsat
; The claim is about every size. This is it at n = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p[0]
(declare-const x1 Real) ; p[1]
(declare-const x2 Real) ; q[0]
(declare-const x3 Real) ; q[1]
(define-fun t19 () Bool (< (* 1.0 x2) x0))
(declare-const x20 Real)
(define-fun d20 () Bool (ite t19 (= x20 1.0) (= x20 0.0)))
(define-fun t27 () Bool (< (* 1.0 x3) x1))
(declare-const x28 Real)
(define-fun d28 () Bool (ite t27 (= x28 1.0) (= x28 0.0)))
(define-fun t37 () Real (+ x0 (- x2)))
(declare-const x39 Real)
(define-fun d39 () Bool (and (>= x39 t37) (>= x39 (- t37)) (or (= x39 t37) (= x39 (- t37)))))
(define-fun t41 () Real (+ x1 (- x3)))
(declare-const x43 Real)
(define-fun d43 () Bool (and (>= x43 t41) (>= x43 (- t41)) (or (= x43 t41) (= x43 (- t41)))))
(declare-const x46 Real)
(define-fun d46 () Bool (ite (= 2.0 0.0) (= x46 0.0) (= (* x46 2.0) (+ x39 x43))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (and (<= 0.0 x20) (<= x20 1.0) (= (* x20 x20) x20)) (and (<= 0.0 x28) (<= x28 1.0) (= (* x28 x28) x28)))) ; require
(define-fun step3 () Bool (<= x46 (+ (+ (* x20 x0) (* x28 x1)) (- (+ (* x20 x2) (* x28 x3)))))) ; conclusion

; step 2, route direct
(assert (and d20 d28 step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d20 d28 d39 d43 d46 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

(reset)
; ---- part 2
; qifproof-script version 3
; total_variation_is_the_greatest_difference_on_an_event[part-2]: every answer is unsat
; The claim is about every size. This is it at n = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p[0]
(declare-const x1 Real) ; p[1]
(declare-const x2 Real) ; q[0]
(declare-const x3 Real) ; q[1]
(declare-const x4 Real) ; S[0]
(declare-const x5 Real) ; S[1]
(define-fun t41 () Real (+ x0 (- x2)))
(declare-const x43 Real)
(define-fun d43 () Bool (and (>= x43 t41) (>= x43 (- t41)) (or (= x43 t41) (= x43 (- t41)))))
(define-fun t45 () Real (+ x1 (- x3)))
(declare-const x47 Real)
(define-fun d47 () Bool (and (>= x47 t45) (>= x47 (- t45)) (or (= x47 t45) (= x47 (- t45)))))
(declare-const x50 Real)
(define-fun d50 () Bool (ite (= 2.0 0.0) (= x50 0.0) (= (* x50 2.0) (+ x43 x47))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (and (<= 0.0 x4) (<= x4 1.0) (= (* x4 x4) x4)) (and (<= 0.0 x5) (<= x5 1.0) (= (* x5 x5) x5)))) ; domain
(define-fun step3 () Bool (<= (+ (+ (* x4 x0) (* x5 x1)) (- (+ (* x4 x2) (* x5 x3)))) x50)) ; conclusion

; step 3, route direct
(assert (and d43 d47 d50 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)
; qifproof wrote this as 'suprema/total_variation_is_the_greatest_difference_on_an_event.smt2', sha256 99322f5ad3ab93e6

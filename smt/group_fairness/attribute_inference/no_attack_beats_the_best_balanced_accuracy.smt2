; qifproof-script version 3
; no_attack_beats_the_best_balanced_accuracy: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; classifier[0,0]
(declare-const x1 Real) ; classifier[0,1]
(declare-const x2 Real) ; classifier[1,0]
(declare-const x3 Real) ; classifier[1,1]
(declare-const x4 Real) ; attack[0,0]
(declare-const x5 Real) ; attack[0,1]
(declare-const x6 Real) ; attack[1,0]
(declare-const x7 Real) ; attack[1,1]
(declare-const x39 Real)
(define-fun d39 () Bool (ite (= 2.0 0.0) (= x39 0.0) (= (* x39 2.0) 1.0)))
(define-fun t50 () Real (+ (+ (* x0 x4) (* x1 x6)) (+ (* x2 x5) (* x3 x7))))
(declare-const x51 Real)
(define-fun d51 () Bool (ite (= 2.0 0.0) (= x51 0.0) (= (* x51 2.0) t50)))
(declare-const x54 Real)
(define-fun d54 () Bool (and (>= x54 (* x39 x0)) (>= x54 (* x39 x2)) (or (= x54 (* x39 x0)) (= x54 (* x39 x2)))))
(declare-const x57 Real)
(define-fun d57 () Bool (and (>= x57 (* x39 x1)) (>= x57 (* x39 x3)) (or (= x57 (* x39 x1)) (= x57 (* x39 x3)))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7))) (and (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0)))) ; domain
(define-fun step2 () Bool (not (= 2.0 0.0))) ; division
(define-fun step3 () Bool (and (<= 0.0 x39) (<= 0.0 x39))) ; require
(define-fun step4 () Bool (= (+ x39 x39) 1.0)) ; require
(define-fun step5 () Bool (<= x51 (+ x54 x57))) ; conclusion

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d39 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d39 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and d39 d51 d54 d57 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)
; qifproof wrote this as 'attribute_inference/no_attack_beats_the_best_balanced_accuracy.smt2', sha256 eb5367bb1aa49d4d

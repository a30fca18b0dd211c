; qifproof-script version 3
; chords_from_one_get_steeper: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(declare-const x2 Real) ; u
(declare-const x3 Real) ; v
(declare-const x4 Real) ; z
(define-fun t31 () Real (+ x1 (- 1.0)))
(define-fun t35 () Real (* (+ x1 (- x0)) x4))
(define-fun t36 () Real (+ x0 (- 1.0)))
(define-fun t46 () Real (* (+ 1.0 (- x0)) x3))
(declare-const x63 Real)
(define-fun d63 () Bool (ite (= t36 0.0) (= x63 0.0) (= (* x63 t36) x2)))
(declare-const x64 Real)
(define-fun d64 () Bool (ite (= t31 0.0) (= x64 0.0) (= (* x64 t31) x3)))
(define-fun step0 () Bool (< 0.0 x0)) ; domain
(define-fun step1 () Bool (< 0.0 x1)) ; domain
(define-fun step2 () Bool true) ; domain
(define-fun step3 () Bool (<= x4 0.0)) ; domain
(define-fun step4 () Bool (not (= x0 1.0))) ; assume
(define-fun step5 () Bool (not (= x1 1.0))) ; assume
(define-fun step6 () Bool (<= x0 x1)) ; assume
(define-fun step7 () Bool (or (not (= x0 x1)) (= x2 x3))) ; assume
(define-fun step8 () Bool (or (< x1 1.0) (= x4 0.0))) ; assume
(define-fun step9 () Bool (or (not (and (< 1.0 x0) (< x0 x1))) (<= (* t31 x2) (+ t35 (* t36 x3))))) ; assume
(define-fun step10 () Bool (or (not (and (< x0 1.0) (< 1.0 x1))) (<= t35 (+ (* t31 x2) t46)))) ; assume
(define-fun step11 () Bool (or (not (and (< x0 x1) (< x1 1.0))) (<= t46 (+ (* (+ 1.0 (- x1)) x2) t35)))) ; assume
(define-fun step12 () Bool (not (= t36 0.0))) ; division
(define-fun step13 () Bool (not (= t31 0.0))) ; division
(define-fun step14 () Bool (<= x63 x64)) ; conclusion

; step 12, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 (not step12))) (check-sat) (reset-assertions)

; step 13, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 (not step13))) (check-sat) (reset-assertions)

; step 14, route direct
(assert (and d63 d64 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 (not step14))) (check-sat) (reset-assertions)
; qifproof wrote this as 'renyi/chords_from_one_get_steeper.smt2', sha256 95868562f0d47ddf

; qifproof-script version 3
; joint_entries: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; prior[0]
(declare-const x1 Real) ; prior[1]
(declare-const x2 Real) ; channel[0,0]
(declare-const x3 Real) ; channel[0,1]
(declare-const x4 Real) ; channel[1,0]
(declare-const x5 Real) ; channel[1,1]
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (= (+ x2 x3) 1.0) (= (+ x4 x5) 1.0))) ; domain
(define-fun step2 () Bool (<= 0.0 (* x0 x2))) ; require
(define-fun step3 () Bool (<= 0.0 (* x0 x3))) ; require
(define-fun step4 () Bool (<= 0.0 (* x1 x4))) ; require
(define-fun step5 () Bool (<= 0.0 (* x1 x5))) ; require
(define-fun step6 () Bool (= (+ (* x0 x2) (* x0 x3) (* x1 x4) (* x1 x5)) 1.0)) ; require
(define-fun step7 () Bool (and (= (* x0 x2) (* x0 x2)) (= (* x0 x3) (* x0 x3)) (= (* x1 x4) (* x1 x4)) (= (* x1 x5) (* x1 x5)))) ; conclusion

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)
; qifproof wrote this as 'closed_forms/joint_entries.smt2', sha256 c724dbb7934a1c05

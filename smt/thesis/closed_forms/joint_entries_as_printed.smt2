; qifproof-script version 3
; joint_entries_as_printed: the last answer is sat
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
(define-fun step2 () Bool (and (= (* x0 x2) (* x0 x2)) (= (* x0 x3) (* x0 x3)) (= (* x1 x4) (* x0 x4)) (= (* x1 x5) (* x0 x5)))) ; conclusion

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'closed_forms/joint_entries_as_printed.smt2', sha256 5d622f59582951e7

; qifproof-script version 3
; mixing_keeps_domination: every answer is unsat
; The claim is about every size. This is it at n = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p1[0]
(declare-const x1 Real) ; p1[1]
(declare-const x2 Real) ; q1[0]
(declare-const x3 Real) ; q1[1]
(declare-const x4 Real) ; p2[0]
(declare-const x5 Real) ; p2[1]
(declare-const x6 Real) ; q2[0]
(declare-const x7 Real) ; q2[1]
(declare-const x8 Real) ; t
(define-fun t58 () Real (+ 1.0 (- x8)))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (and (<= 0.0 x4) (<= 0.0 x5)) (= (+ x4 x5) 1.0))) ; domain
(define-fun step3 () Bool (and (and (<= 0.0 x6) (<= 0.0 x7)) (= (+ x6 x7) 1.0))) ; domain
(define-fun step4 () Bool (and (<= 0.0 x8) (<= x8 1.0))) ; domain
(define-fun step5 () Bool (and (or (not (= x2 0.0)) (= x0 0.0)) (or (not (= x3 0.0)) (= x1 0.0)))) ; assume
(define-fun step6 () Bool (and (or (not (= x6 0.0)) (= x4 0.0)) (or (not (= x7 0.0)) (= x5 0.0)))) ; assume
(define-fun step7 () Bool (and (or (not (= (+ (* x8 x2) (* t58 x6)) 0.0)) (= (+ (* x8 x0) (* t58 x4)) 0.0)) (or (not (= (+ (* x8 x3) (* t58 x7)) 0.0)) (= (+ (* x8 x1) (* t58 x5)) 0.0)))) ; conclusion

; step 7, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)
; qifproof wrote this as 'channels/mixing_keeps_domination.smt2', sha256 dc301f41eee921a7

; qifproof-script version 3
; column_picked_by_the_heaviest_row: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; s
(declare-const x2 Real) ; x
(declare-const x3 Real) ; u
(declare-const x4 Real) ; c
(define-fun step0 () Bool (<= 1.0 x0)) ; domain
(define-fun step1 () Bool (<= 0.0 x1)) ; domain
(define-fun step2 () Bool (<= 0.0 x2)) ; domain
(define-fun step3 () Bool (<= 0.0 x3)) ; domain
(define-fun step4 () Bool (<= 0.0 x4)) ; domain
(define-fun step5 () Bool (<= x1 x4)) ; assume
(define-fun step6 () Bool (<= x2 x3)) ; assume
(define-fun step7 () Bool (<= x3 x4)) ; assume
(define-fun step8 () Bool (<= (+ (+ (* (+ x0 1.0) x1) (* x0 x2)) (- x3)) (* (* 2.0 x0) x4))) ; conclusion

; step 8, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)
; qifproof wrote this as 'every_size/column_picked_by_the_heaviest_row.smt2', sha256 9857afe2ec567325

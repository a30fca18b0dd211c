; qifproof-script version 3
; output_dominates_the_rows_that_occur: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; prior[0]
(declare-const x1 Real) ; prior[1]
(declare-const x2 Real) ; channel[0,0]
(declare-const x3 Real) ; channel[0,1]
(declare-const x4 Real) ; channel[1,0]
(declare-const x5 Real) ; channel[1,1]
(define-fun t33 () Bool (not (= (+ (* x0 x2) (* x1 x4)) 0.0)))
(define-fun t40 () Bool (not (= (+ (* x0 x3) (* x1 x5)) 0.0)))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x2) (<= 0.0 x3)) (and (<= 0.0 x4) (<= 0.0 x5))) (and (= (+ x2 x3) 1.0) (= (+ x4 x5) 1.0)))) ; domain
(define-fun step2 () Bool (and (or (not (< 0.0 x0)) (and (or t33 (= x2 0.0)) (or t40 (= x3 0.0)))) (or (not (< 0.0 x1)) (and (or t33 (= x4 0.0)) (or t40 (= x5 0.0)))))) ; conclusion

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'channels/output_dominates_the_rows_that_occur.smt2', sha256 b40f0bfcb5283955

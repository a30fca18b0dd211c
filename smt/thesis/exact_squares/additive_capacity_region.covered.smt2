; qifproof-script version 3
; additive_capacity_region[covered]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t15 () Bool (and (< 0.0 x0) (< x0 1.0) (< 0.0 x1) (< x1 1.0)))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (or (and (= x0 0.0) (= x1 0.0)) (and (= x0 1.0) (= x1 1.0)) t15)) ; assume
(define-fun step2 () Bool (or t15 (= x0 x1))) ; conclusion

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'exact_squares/additive_capacity_region.covered.smt2', sha256 cb5bde8adbb0f793

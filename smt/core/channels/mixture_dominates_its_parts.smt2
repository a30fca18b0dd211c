; qifproof-script version 3
; mixture_dominates_its_parts: every answer is unsat
; The claim is about every size. This is it at n = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p[0]
(declare-const x1 Real) ; p[1]
(declare-const x2 Real) ; q[0]
(declare-const x3 Real) ; q[1]
(declare-const x4 Real) ; t
(define-fun t25 () Real (+ 1.0 (- x4)))
(define-fun t30 () Bool (not (= (+ (* x4 x0) (* t25 x2)) 0.0)))
(define-fun t37 () Bool (not (= (+ (* x4 x1) (* t25 x3)) 0.0)))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (<= 0.0 x4) (<= x4 1.0))) ; domain
(define-fun step3 () Bool (and (or (not (< 0.0 x4)) (and (or t30 (= x0 0.0)) (or t37 (= x1 0.0)))) (or (not (< x4 1.0)) (and (or t30 (= x2 0.0)) (or t37 (= x3 0.0)))))) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)
; qifproof wrote this as 'channels/mixture_dominates_its_parts.smt2', sha256 cf33196841cf7813

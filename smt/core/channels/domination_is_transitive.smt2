; qifproof-script version 3
; domination_is_transitive: every answer is unsat
; The claim is about every size. This is it at n = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p[0]
(declare-const x1 Real) ; p[1]
(declare-const x2 Real) ; q[0]
(declare-const x3 Real) ; q[1]
(declare-const x4 Real) ; r[0]
(declare-const x5 Real) ; r[1]
(define-fun t36 () Bool (not (= x4 0.0)))
(define-fun t39 () Bool (not (= x5 0.0)))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (and (<= 0.0 x4) (<= 0.0 x5)) (= (+ x4 x5) 1.0))) ; domain
(define-fun step3 () Bool (and (or (not (= x2 0.0)) (= x0 0.0)) (or (not (= x3 0.0)) (= x1 0.0)))) ; assume
(define-fun step4 () Bool (and (or t36 (= x2 0.0)) (or t39 (= x3 0.0)))) ; assume
(define-fun step5 () Bool (and (or t36 (= x0 0.0)) (or t39 (= x1 0.0)))) ; conclusion

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)
; qifproof wrote this as 'channels/domination_is_transitive.smt2', sha256 00fa5c1c5ff6dcbf

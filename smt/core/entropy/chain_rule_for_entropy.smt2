; qifproof-script version 3
; chain_rule_for_entropy: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
; Each logarithm is an unknown here, so sat alone shows nothing.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(declare-const x18 Real)
(define-fun d18 () Bool true)
(declare-const x20 Real)
(define-fun d20 () Bool true)
(declare-const x23 Real)
(define-fun d23 () Bool true)
(declare-const x25 Real)
(define-fun d25 () Bool true)
(define-fun t30 () Real (- (+ (+ (* x0 x18) (* x1 x20)) (+ (* x2 x23) (* x3 x25)))))
(declare-const x32 Real)
(define-fun d32 () Bool true)
(declare-const x35 Real)
(define-fun d35 () Bool true)
(define-fun t38 () Real (- (+ (* (+ x0 x2) x32) (* (+ x1 x3) x35))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (= (+ (+ x0 x1) (+ x2 x3)) 1.0))) ; domain
(define-fun step1 () Bool (= t30 (+ t38 (+ t30 (- t38))))) ; conclusion

; step 1, route direct
(assert (and d18 d20 d23 d25 d32 d35 step0 (not step1))) (check-sat) (reset-assertions)
; qifproof wrote this as 'entropy/chain_rule_for_entropy.smt2', sha256 f21142ee77637ab8

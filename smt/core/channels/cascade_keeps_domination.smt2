; qifproof-script version 3
; cascade_keeps_domination: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2, l = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[1,0]
(declare-const x3 Real) ; channel[1,1]
(declare-const x4 Real) ; processing[0,0]
(declare-const x5 Real) ; processing[0,1]
(declare-const x6 Real) ; processing[1,0]
(declare-const x7 Real) ; processing[1,1]
(define-fun t37 () Bool (not (= x0 0.0)))
(define-fun t40 () Bool (not (= x1 0.0)))
(define-fun t47 () Bool (= (+ (* x0 x4) (* x1 x6)) 0.0))
(define-fun t53 () Bool (= (+ (* x0 x5) (* x1 x7)) 0.0))
(define-fun t59 () Bool (not (= x2 0.0)))
(define-fun t62 () Bool (not (= x3 0.0)))
(define-fun t69 () Bool (= (+ (* x2 x4) (* x3 x6)) 0.0))
(define-fun t75 () Bool (= (+ (* x2 x5) (* x3 x7)) 0.0))
(define-fun t80 () Bool (and (or (not (and (or t37 (= x0 0.0)) (or t40 (= x1 0.0)))) (and (or (not t47) t47) (or (not t53) t53))) (or (not (and (or t59 (= x0 0.0)) (or t62 (= x1 0.0)))) (and (or (not t69) t47) (or (not t75) t53)))))
(define-fun t97 () Bool (and (or (not (and (or t37 (= x2 0.0)) (or t40 (= x3 0.0)))) (and (or (not t47) t69) (or (not t53) t75))) (or (not (and (or t59 (= x2 0.0)) (or t62 (= x3 0.0)))) (and (or (not t69) t69) (or (not t75) t75)))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7))) (and (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0)))) ; domain
(define-fun step2 () Bool (and t80 t97)) ; conclusion

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'channels/cascade_keeps_domination.smt2', sha256 822764e6c49071a2

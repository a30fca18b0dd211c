; qifproof-script version 3
; transitive: every answer is unsat

(reset)
; ---- part 1
; qifproof-script version 3
; transitive[part-1]: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2, l = 2, k = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; a[0,0]
(declare-const x1 Real) ; a[0,1]
(declare-const x2 Real) ; a[1,0]
(declare-const x3 Real) ; a[1,1]
(declare-const x4 Real) ; b[0,0]
(declare-const x5 Real) ; b[0,1]
(declare-const x6 Real) ; b[1,0]
(declare-const x7 Real) ; b[1,1]
(declare-const x8 Real) ; c[0,0]
(declare-const x9 Real) ; c[0,1]
(declare-const x10 Real) ; c[1,0]
(declare-const x11 Real) ; c[1,1]
(declare-const x12 Real) ; R[0,0]
(declare-const x13 Real) ; R[0,1]
(declare-const x14 Real) ; R[1,0]
(declare-const x15 Real) ; R[1,1]
(declare-const x16 Real) ; R'[0,0]
(declare-const x17 Real) ; R'[0,1]
(declare-const x18 Real) ; R'[1,0]
(declare-const x19 Real) ; R'[1,1]
(define-fun t127 () Real (+ (* x12 x16) (* x13 x18)))
(define-fun t131 () Real (+ (* x12 x17) (* x13 x19)))
(define-fun t136 () Real (+ (* x14 x16) (* x15 x18)))
(define-fun t140 () Real (+ (* x14 x17) (* x15 x19)))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7))) (and (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0)))) ; domain
(define-fun step2 () Bool (and (and (and (<= 0.0 x8) (<= 0.0 x9)) (and (<= 0.0 x10) (<= 0.0 x11))) (and (= (+ x8 x9) 1.0) (= (+ x10 x11) 1.0)))) ; domain
(define-fun step3 () Bool (and (and (and (<= 0.0 x12) (<= 0.0 x13)) (and (<= 0.0 x14) (<= 0.0 x15))) (and (= (+ x12 x13) 1.0) (= (+ x14 x15) 1.0)))) ; domain
(define-fun step4 () Bool (and (and (and (<= 0.0 x16) (<= 0.0 x17)) (and (<= 0.0 x18) (<= 0.0 x19))) (and (= (+ x16 x17) 1.0) (= (+ x18 x19) 1.0)))) ; domain
(define-fun step5 () Bool (and (and (= (+ (* x0 x12) (* x1 x14)) x4) (= (+ (* x0 x13) (* x1 x15)) x5)) (and (= (+ (* x2 x12) (* x3 x14)) x6) (= (+ (* x2 x13) (* x3 x15)) x7)))) ; assume
(define-fun step6 () Bool (and (and (= (+ (* x4 x16) (* x5 x18)) x8) (= (+ (* x4 x17) (* x5 x19)) x9)) (and (= (+ (* x6 x16) (* x7 x18)) x10) (= (+ (* x6 x17) (* x7 x19)) x11)))) ; assume
(define-fun step7 () Bool (and (and (and (<= 0.0 t127) (<= 0.0 t131)) (and (<= 0.0 t136) (<= 0.0 t140))) (and (= (+ t127 t131) 1.0) (= (+ t136 t140) 1.0)))) ; require
(define-fun step8 () Bool (and (and (= (+ (* x0 t127) (* x1 t136)) x8) (= (+ (* x0 t131) (* x1 t140)) x9)) (and (= (+ (* x2 t127) (* x3 t136)) x10) (= (+ (* x2 t131) (* x3 t140)) x11)))) ; conclusion

; step 7, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)
; qifproof wrote this as 'quantifiers/transitive.smt2', sha256 dc134f98b34b3032

; qifproof-script version 3
; flows_of_an_arrow: every answer is unsat
; The claim is about every size. This is it at n = 2.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; prior[0]
(declare-const x1 Real) ; prior[1]
(declare-const x2 Real) ; corner
(declare-const x3 Real) ; row
(declare-const x4 Real) ; diagonal
(define-fun t19 () Real (+ 2.0 (- 1.0)))
(declare-const x36 Real)
(define-fun d36 () Bool (and (>= x36 (+ x2 x3)) (>= x36 (+ 0.0 x4)) (or (= x36 (+ x2 x3)) (= x36 (+ 0.0 x4)))))
(declare-const x40 Real)
(define-fun d40 () Bool (and (>= x40 (+ x2 0.0)) (>= x40 (+ x3 x4)) (or (= x40 (+ x2 0.0)) (= x40 (+ x3 x4)))))
(declare-const x43 Real)
(define-fun d43 () Bool (and (>= x43 x2) (>= x43 0.0) (or (= x43 x2) (= x43 0.0))))
(declare-const x44 Real)
(define-fun d44 () Bool (and (>= x44 x3) (>= x44 x4) (or (= x44 x3) (= x44 x4))))
(declare-const x46 Real)
(define-fun d46 () Bool (ite (= x36 0.0) (= x46 0.0) (= (* x46 x36) (+ x43 x44))))
(define-fun t51 () Real (+ x2 (* t19 x4)))
(declare-const x53 Real)
(define-fun d53 () Bool (and (>= x53 x2) (>= x53 x3) (or (= x53 x2) (= x53 x3))))
(declare-const x54 Real)
(define-fun d54 () Bool (and (>= x54 0.0) (>= x54 x4) (or (= x54 0.0) (= x54 x4))))
(declare-const x56 Real)
(define-fun d56 () Bool (ite (= x40 0.0) (= x56 0.0) (= (* x56 x40) (+ x53 x54))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (<= 0.0 x2)) ; domain
(define-fun step2 () Bool (<= 0.0 x3)) ; domain
(define-fun step3 () Bool (<= 0.0 x4)) ; domain
(define-fun step4 () Bool (= (+ x2 (* t19 (+ x3 x4))) 1.0)) ; assume
(define-fun step5 () Bool (<= x3 x4)) ; assume
(define-fun step6 () Bool (<= (+ x3 x4) x2)) ; assume
(define-fun step7 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (and (<= 0.0 0.0) (<= 0.0 x4)))) ; require
(define-fun step8 () Bool (= (+ (+ x2 x3) (+ 0.0 x4)) 1.0)) ; require
(define-fun step9 () Bool (not (= x36 0.0))) ; division
(define-fun step10 () Bool (not (= x40 0.0))) ; division
(define-fun step11 () Bool (and (= (* x46 (+ x2 (* t19 x3))) t51) (= (* x56 x2) t51))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3 x4) 1.0))
(define-fun p2 () Real (- (+ x3 x4) x2))
(declare-const x60 Real)
(declare-const x61 Real)
(declare-const x62 Real)
(declare-const x63 Real)
(declare-const x64 Real)
(define-fun p3 () Real (- (+ (* x2 x62 x63) (* x2 x62 x64) (* x3 x62 x63) (* x3 x62 x64)) x2 x4))
(declare-const x65 Real)
(declare-const x66 Real)
(declare-const x67 Real)
(define-fun p4 () Real (- (+ (* x2 x65 x66) (* x2 x65 x67)) x2 x4))
(define-fun p5 () Real (- 1.0 x2 x3 x4))
(declare-const x68 Real)
(declare-const x69 Real)
(define-fun p6 () Real (- (+ x2 x4) (* x2 x62 x63) (* x2 x62 x64) (* x3 x62 x63) (* x3 x62 x64)))
(define-fun p7 () Real (- (* x60 x62) 1.0))
(define-fun p8 () Real (- 0.0 (* x3 x63)))
(define-fun p9 () Real (- 0.0 (* x3 x64)))
(define-fun p10 () Real (- 0.0 (* x2 x63)))
(define-fun p11 () Real (- 0.0 (* x2 x64)))
(define-fun p12 () Real (- (+ (* x2 x60) (* x4 x60)) (* x2 x63) (* x2 x64) (* x3 x63) (* x3 x64)))
(define-fun p13 () Real (- (+ x2 x4) (* x2 x65 x66) (* x2 x65 x67)))
(define-fun p14 () Real (- (* x61 x65) 1.0))
(define-fun p15 () Real (- 0.0 (* x2 x66)))
(define-fun p16 () Real (- 0.0 (* x2 x67)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d36 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d36 d40 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (>= x60 (+ x2 x3)) (>= x60 x4) (or (= x60 (+ x2 x3)) (= x60 x4))) (and (>= x61 x2) (>= x61 (+ x3 x4)) (or (= x61 x2) (= x61 (+ x3 x4)))) (ite (= x60 0.0) (= x62 0.0) (= (* x62 x60) 1.0)) (=> (= x60 zero) (= (* x62 x60) zero)) (and (>= x63 x2) (>= x63 0.0) (or (= x63 x2) (= x63 0.0))) (and (>= x64 x3) (>= x64 x4) (or (= x64 x3) (= x64 x4))) (ite (= x61 0.0) (= x65 0.0) (= (* x65 x61) 1.0)) (=> (= x61 zero) (= (* x65 x61) zero)) (and (>= x66 x2) (>= x66 x3) (or (= x66 x2) (= x66 x3))) (and (>= x67 0.0) (>= x67 x4) (or (= x67 0.0) (= x67 x4))) (and (>= x68 x4) (>= x68 (+ x2 x3)) (or (= x68 x4) (= x68 (+ x2 x3)))) (and (>= x69 (+ x3 x4)) (>= x69 x2) (or (= x69 (+ x3 x4)) (= x69 x2))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero) (<= (- 0.0 x4) zero) (= p1 zero) (<= (- x3 x4) zero) (<= p2 zero) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (<= 0.0 zero) (<= (- 0.0 x4) zero))) (= p1 zero) (not (= x60 zero)) (not (= x61 zero)) (or (not (and (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (<= 0.0 zero) (<= (- 0.0 x4) zero))) (= p1 zero))) (or (not (and (and (<= 0.0 zero) (<= (- x3 x4) zero)) (and (<= (- 0.0 x2) zero) (<= 0.0 zero)))) (or (not (and (<= 0.0 zero) (<= (- x4 x2 x3) zero))) (and (not (= x60 zero)) (and (= p3 zero) true))))) (or (not (and (and (and (<= (- 0.0 x2) zero) (<= 0.0 zero)) (and (<= (- 0.0 x3) zero) (<= (- 0.0 x4) zero))) (= p1 zero))) (or (not (and (and (<= 0.0 zero) (<= (- 0.0 x4) zero)) (and (<= (- x3 x2) zero) (<= 0.0 zero)))) (or (not (and (<= 0.0 zero) (<= p2 zero))) (and (not (= x61 zero)) (and (= p4 zero) true))))) (not (and (= p3 zero) (= p4 zero))) (vanishes p6 (- 0.0 x60)) (vanishes p7 p8) (vanishes p7 p9) (vanishes (* x60 x62) p8) (vanishes (* x60 x62) p9) (vanishes p7 (* x3 x63)) (vanishes p7 (* x3 x64)) (vanishes (* x60 x62) (* x3 x63)) (vanishes (* x60 x62) (* x3 x64)) (vanishes p7 p10) (vanishes p7 p11) (vanishes (* x60 x62) p10) (vanishes (* x60 x62) p11) (vanishes p6 x60) (vanishes p7 (* x2 x63)) (vanishes p7 (* x2 x64)) (vanishes (* x60 x62) (* x2 x63)) (vanishes (* x60 x62) (* x2 x64)) (times x60 p6) (times x60 p3) (times x61 p13) (vanishes p14 (* x2 x66)) (vanishes p14 (* x2 x67)) (vanishes (* x61 x65) (* x2 x66)) (vanishes (* x61 x65) (* x2 x67)) (vanishes p13 (- 0.0 x61)) (vanishes p14 p15) (vanishes p14 p16) (vanishes (* x61 x65) p15) (vanishes (* x61 x65) p16) (times x61 p4) (vanishes p13 x61))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'flows/flows_of_an_arrow.smt2', sha256 10827e236f0129e6

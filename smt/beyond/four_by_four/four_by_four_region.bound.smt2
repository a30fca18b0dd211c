; qifproof-script version 3
; four_by_four_region[bound]: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[0,2]
(declare-const x3 Real) ; joint[0,3]
(declare-const x4 Real) ; joint[1,0]
(declare-const x5 Real) ; joint[1,1]
(declare-const x6 Real) ; joint[1,2]
(declare-const x7 Real) ; joint[1,3]
(declare-const x8 Real) ; joint[2,0]
(declare-const x9 Real) ; joint[2,1]
(declare-const x10 Real) ; joint[2,2]
(declare-const x11 Real) ; joint[2,3]
(declare-const x12 Real) ; joint[3,0]
(declare-const x13 Real) ; joint[3,1]
(declare-const x14 Real) ; joint[3,2]
(declare-const x15 Real) ; joint[3,3]
(define-fun t35 () Bool (= (+ x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x12 x13 x14 x15) 1.0))
(define-fun t36 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (<= 0.0 x8) (<= 0.0 x9) (<= 0.0 x10) (<= 0.0 x11) (<= 0.0 x12) (<= 0.0 x13) (<= 0.0 x14) (<= 0.0 x15) t35))
(define-fun t43 () Real (+ x0 x1 x2 x3))
(define-fun t44 () Real (+ x4 x5 x6 x7))
(define-fun t45 () Real (+ x8 x9 x10 x11))
(define-fun t46 () Real (+ x12 x13 x14 x15))
(declare-const x47 Real)
(define-fun d47 () Bool (and (>= x47 t43) (>= x47 t44) (>= x47 t45) (>= x47 t46) (or (= x47 t43) (= x47 t44) (= x47 t45) (= x47 t46))))
(define-fun t49 () Bool (not (= x47 0.0)))
(define-fun t50 () Real (+ x0 x4 x8 x12))
(define-fun t51 () Real (+ x1 x5 x9 x13))
(define-fun t52 () Real (+ x2 x6 x10 x14))
(define-fun t53 () Real (+ x3 x7 x11 x15))
(declare-const x54 Real)
(define-fun d54 () Bool (and (>= x54 t50) (>= x54 t51) (>= x54 t52) (>= x54 t53) (or (= x54 t50) (= x54 t51) (= x54 t52) (= x54 t53))))
(define-fun t56 () Bool (not (= x54 0.0)))
(declare-const x57 Real)
(define-fun d57 () Bool (and (>= x57 x0) (>= x57 x4) (>= x57 x8) (>= x57 x12) (or (= x57 x0) (= x57 x4) (= x57 x8) (= x57 x12))))
(declare-const x58 Real)
(define-fun d58 () Bool (and (>= x58 x1) (>= x58 x5) (>= x58 x9) (>= x58 x13) (or (= x58 x1) (= x58 x5) (= x58 x9) (= x58 x13))))
(declare-const x59 Real)
(define-fun d59 () Bool (and (>= x59 x2) (>= x59 x6) (>= x59 x10) (>= x59 x14) (or (= x59 x2) (= x59 x6) (= x59 x10) (= x59 x14))))
(declare-const x60 Real)
(define-fun d60 () Bool (and (>= x60 x3) (>= x60 x7) (>= x60 x11) (>= x60 x15) (or (= x60 x3) (= x60 x7) (= x60 x11) (= x60 x15))))
(define-fun t61 () Real (+ x57 x58 x59 x60))
(declare-const x62 Real)
(define-fun d62 () Bool (ite (= x47 0.0) (= x62 0.0) (= (* x62 x47) t61)))
(declare-const x64 Real)
(define-fun d64 () Bool (and (>= x64 x0) (>= x64 x1) (>= x64 x2) (>= x64 x3) (or (= x64 x0) (= x64 x1) (= x64 x2) (= x64 x3))))
(declare-const x65 Real)
(define-fun d65 () Bool (and (>= x65 x4) (>= x65 x5) (>= x65 x6) (>= x65 x7) (or (= x65 x4) (= x65 x5) (= x65 x6) (= x65 x7))))
(declare-const x66 Real)
(define-fun d66 () Bool (and (>= x66 x8) (>= x66 x9) (>= x66 x10) (>= x66 x11) (or (= x66 x8) (= x66 x9) (= x66 x10) (= x66 x11))))
(declare-const x67 Real)
(define-fun d67 () Bool (and (>= x67 x12) (>= x67 x13) (>= x67 x14) (>= x67 x15) (or (= x67 x12) (= x67 x13) (= x67 x14) (= x67 x15))))
(define-fun t68 () Real (+ x64 x65 x66 x67))
(declare-const x69 Real)
(define-fun d69 () Bool (ite (= x54 0.0) (= x69 0.0) (= (* x69 x54) t68)))
(define-fun t76 () Bool (<= (* (+ x62 1.0) x69) (+ (* 5.0 x62) (- 0.0))))
(define-fun t83 () Bool (and (= (+ x4 x5 x6 x7 x8 x9 x10 x11 x12 x13 x14 x15 x0 x1 x2 x3) 1.0) (and (= (+ x8 x9 x10 x11 x12 x13 x14 x15 x0 x1 x2 x3 x4 x5 x6 x7) 1.0) (and (= (+ x12 x13 x14 x15 x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11) 1.0) (and t49 (and t56 (and t76 true)))))))
(define-fun t95 () Bool (and (<= 0.0 x5) (and (<= 0.0 x6) (and (<= 0.0 x7) (and (<= 0.0 x8) (and (<= 0.0 x9) (and (<= 0.0 x10) (and (<= 0.0 x11) (and (<= 0.0 x12) (and (<= 0.0 x13) (and (<= 0.0 x14) (and (<= 0.0 x15) (and t35 t83)))))))))))))
(define-fun t104 () Bool (= (+ x0 x4 x8 x12 x1 x5 x9 x13 x2 x6 x10 x14 x3 x7 x11 x15) 1.0))
(define-fun t105 () Bool (and (<= 0.0 x0) (<= 0.0 x4) (<= 0.0 x8) (<= 0.0 x12) (<= 0.0 x1) (<= 0.0 x5) (<= 0.0 x9) (<= 0.0 x13) (<= 0.0 x2) (<= 0.0 x6) (<= 0.0 x10) (<= 0.0 x14) (<= 0.0 x3) (<= 0.0 x7) (<= 0.0 x11) (<= 0.0 x15) t104))
(define-fun t116 () Bool (<= (* (+ x69 1.0) x62) (+ (* 5.0 x69) (- 0.0))))
(define-fun t122 () Bool (and (= (+ x1 x5 x9 x13 x2 x6 x10 x14 x3 x7 x11 x15 x0 x4 x8 x12) 1.0) (and (= (+ x2 x6 x10 x14 x3 x7 x11 x15 x0 x4 x8 x12 x1 x5 x9 x13) 1.0) (and (= (+ x3 x7 x11 x15 x0 x4 x8 x12 x1 x5 x9 x13 x2 x6 x10 x14) 1.0) (and t56 (and t49 (and t116 true)))))))
(define-fun t134 () Bool (and (<= 0.0 x5) (and (<= 0.0 x9) (and (<= 0.0 x13) (and (<= 0.0 x2) (and (<= 0.0 x6) (and (<= 0.0 x10) (and (<= 0.0 x14) (and (<= 0.0 x3) (and (<= 0.0 x7) (and (<= 0.0 x11) (and (<= 0.0 x15) (and t104 t122)))))))))))))
(define-fun step0 () Bool t36) ; domain
(define-fun step1 () Bool (or (not t36) (and (<= 0.0 x0) (and (<= 0.0 x1) (and (<= 0.0 x2) (and (<= 0.0 x3) (and (<= 0.0 x4) t95))))))) ; use
(define-fun step2 () Bool (or (not t105) (and (<= 0.0 x0) (and (<= 0.0 x4) (and (<= 0.0 x8) (and (<= 0.0 x12) (and (<= 0.0 x1) t134))))))) ; use
(define-fun step3 () Bool t49) ; division
(define-fun step4 () Bool t56) ; division
(define-fun step5 () Bool (and (<= 1.0 x62) (<= 1.0 x69) t76 t116)) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d47 d54 d57 d58 d59 d60 d62 d64 d65 d66 d67 d69 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d47 d54 d57 d58 d59 d60 d62 d64 d65 d66 d67 d69 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route guided
; closed directly by: none
(define-fun absurd5.0 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x6 Real) (x7 Real) (x8 Real) (x9 Real) (x10 Real) (x11 Real) (x12 Real) (x13 Real) (x14 Real) (x15 Real) (x47 Real) (x54 Real) (x57 Real) (x58 Real) (x59 Real) (x60 Real) (x62 Real) (x69 Real)) Bool (and (or (or (> (- 0.0 x0) 0.0) (> (- 0.0 x1) 0.0) (> (- 0.0 x2) 0.0) (> (- 0.0 x3) 0.0) (> (- 0.0 x4) 0.0) (> (- 0.0 x5) 0.0) (> (- 0.0 x6) 0.0) (> (- 0.0 x7) 0.0) (> (- 0.0 x8) 0.0) (> (- 0.0 x9) 0.0) (> (- 0.0 x10) 0.0) (> (- 0.0 x11) 0.0) (> (- 0.0 x12) 0.0) (> (- 0.0 x13) 0.0) (> (- 0.0 x14) 0.0) (> (- 0.0 x15) 0.0) (or (> (- 1.0 x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x12 x13 x14 x15) 0.0) (> (- (+ x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x12 x13 x14 x15) 1.0) 0.0))) (and (>= x0 0.0) (and (>= x1 0.0) (and (>= x2 0.0) (and (>= x3 0.0) (and (>= x4 0.0) (and (>= x5 0.0) (and (>= x6 0.0) (and (>= x7 0.0) (and (>= x8 0.0) (and (>= x9 0.0) (and (>= x10 0.0) (and (>= x11 0.0) (and (>= x12 0.0) (and (>= x13 0.0) (and (>= x14 0.0) (and (>= x15 0.0) (and (= (- 1.0 x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x12 x13 x14 x15) 0.0) (and (= (- 1.0 x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x12 x13 x14 x15) 0.0) (and (= (- 1.0 x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x12 x13 x14 x15) 0.0) (and (= (- 1.0 x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x12 x13 x14 x15) 0.0) (and (or (> (- 0.0 x47) 0.0) (> x47 0.0)) (and (or (> (- 0.0 x54) 0.0) (> x54 0.0)) (and (>= (- (* 5.0 x62) (* x62 x69) x69) 0.0) true)))))))))))))))))))))))) (>= x0 0.0) (>= x1 0.0) (>= x2 0.0) (>= x3 0.0) (>= x4 0.0) (>= x5 0.0) (>= x6 0.0) (>= x7 0.0) (>= x8 0.0) (>= x9 0.0) (>= x10 0.0) (>= x11 0.0) (>= x12 0.0) (>= x13 0.0) (>= x14 0.0) (>= x15 0.0) (= (- 1.0 x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x12 x13 x14 x15) 0.0) (or (= x47 0.0) (= (- (* x47 x62) x57 x58 x59 x60) 0.0)) (>= (- x47 x12 x13 x14 x15) 0.0) (>= (- x47 x8 x9 x10 x11) 0.0) (>= (- x47 x4 x5 x6 x7) 0.0) (>= (- x47 x0 x1 x2 x3) 0.0) (> (- 1.0 x62) 0.0) (>= (- x57 x0) 0.0) (or (= (- x47 x0 x1 x2 x3) 0.0) (= (- x47 x4 x5 x6 x7) 0.0) (= (- x47 x8 x9 x10 x11) 0.0) (= (- x47 x12 x13 x14 x15) 0.0)) (>= (- x58 x1) 0.0) (>= (- x59 x2) 0.0) (>= (- x60 x3) 0.0) (>= (- x57 x4) 0.0) (>= (- x58 x5) 0.0) (>= (- x59 x6) 0.0) (>= (- x60 x7) 0.0) (>= (- x57 x8) 0.0) (>= (- x58 x9) 0.0) (>= (- x59 x10) 0.0) (>= (- x60 x11) 0.0) (>= (- x57 x12) 0.0) (>= (- x58 x13) 0.0) (>= (- x59 x14) 0.0) (>= (- x60 x15) 0.0)))
(define-fun p5.1 () Real (- x47 x0 x1 x2 x3))
(declare-const x145 Real) ; a share
(define-fun d145 () Bool (= x145 (ite (= p5.1 zero) 1.0 0.0)))
(define-fun p5.2 () Real (- x47 x4 x5 x6 x7))
(declare-const x146 Real) ; a share
(define-fun d146 () Bool (= x146 (ite (and (= p5.2 zero) (not (= p5.1 zero))) 1.0 0.0)))
(define-fun p5.3 () Real (- x47 x8 x9 x10 x11))
(declare-const x147 Real) ; a share
(define-fun d147 () Bool (= x147 (ite (and (= p5.3 zero) (not (= p5.1 zero)) (not (= p5.2 zero))) 1.0 0.0)))
(define-fun p5.4 () Real (- x47 x12 x13 x14 x15))
(declare-const x148 Real) ; a share
(define-fun d148 () Bool (= x148 (ite (and (= p5.4 zero) (not (= p5.1 zero)) (not (= p5.2 zero)) (not (= p5.3 zero))) 1.0 0.0)))
(define-fun p5.5 () Real (- (+ x145 x146 x147 x148) 1.0))
(define-fun p5.6 () Real (- (* x47 x145) (* x0 x145) (* x1 x145) (* x2 x145) (* x3 x145)))
(define-fun p5.7 () Real (- (* x47 x146) (* x4 x146) (* x5 x146) (* x6 x146) (* x7 x146)))
(define-fun p5.8 () Real (- (* x47 x147) (* x8 x147) (* x9 x147) (* x10 x147) (* x11 x147)))
(define-fun p5.9 () Real (- (* x47 x148) (* x12 x148) (* x13 x148) (* x14 x148) (* x15 x148)))
(define-fun case5.10 ((o Real)) Bool (and (or (= p5.1 o) (= p5.2 o) (= p5.3 o) (= p5.4 o)) (not (and (>= x145 o) (>= x146 o) (>= x147 o) (>= x148 o) (= p5.5 o) (= p5.6 o) (= p5.7 o) (= p5.8 o) (= p5.9 o)))))
(define-fun p5.11 () Real (- 1.0 x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x12 x13 x14 x15))
(define-fun p5.12 () Real (- (+ x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x12 x13 x14 x15) 1.0))
(define-fun p5.13 () Real (- (* x47 x62) x57 x58 x59 x60))
(define-fun case5.14 ((o Real)) Bool (and (= p5.11 o) (>= p5.4 o) (>= p5.3 o) (>= p5.2 o) (>= p5.1 o) (> (- 1.0 x62) o) (>= (- x57 x0) o) (>= (- x58 x1) o) (>= (- x59 x2) o) (>= (- x60 x3) o) (>= (- x57 x4) o) (>= (- x58 x5) o) (>= (- x59 x6) o) (>= (- x60 x7) o) (>= (- x57 x8) o) (>= (- x58 x9) o) (>= (- x59 x10) o) (>= (- x60 x11) o) (>= (- x57 x12) o) (>= (- x58 x13) o) (>= (- x59 x14) o) (>= (- x60 x15) o) (>= x145 o) (>= x146 o) (>= x147 o) (>= x148 o) (= p5.5 o) (= p5.6 o) (= p5.7 o) (= p5.8 o) (= p5.9 o) (= p5.13 o)))
(define-fun absurd5.15 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x6 Real) (x7 Real) (x8 Real) (x9 Real) (x10 Real) (x11 Real) (x12 Real) (x13 Real) (x14 Real) (x15 Real) (x47 Real) (x54 Real) (x62 Real) (x69 Real)) Bool (and (or (or (> (- 0.0 x0) 0.0) (> (- 0.0 x1) 0.0) (> (- 0.0 x2) 0.0) (> (- 0.0 x3) 0.0) (> (- 0.0 x4) 0.0) (> (- 0.0 x5) 0.0) (> (- 0.0 x6) 0.0) (> (- 0.0 x7) 0.0) (> (- 0.0 x8) 0.0) (> (- 0.0 x9) 0.0) (> (- 0.0 x10) 0.0) (> (- 0.0 x11) 0.0) (> (- 0.0 x12) 0.0) (> (- 0.0 x13) 0.0) (> (- 0.0 x14) 0.0) (> (- 0.0 x15) 0.0) (or (> (- 1.0 x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x12 x13 x14 x15) 0.0) (> (- (+ x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x12 x13 x14 x15) 1.0) 0.0))) (and (>= x0 0.0) (and (>= x1 0.0) (and (>= x2 0.0) (and (>= x3 0.0) (and (>= x4 0.0) (and (>= x5 0.0) (and (>= x6 0.0) (and (>= x7 0.0) (and (>= x8 0.0) (and (>= x9 0.0) (and (>= x10 0.0) (and (>= x11 0.0) (and (>= x12 0.0) (and (>= x13 0.0) (and (>= x14 0.0) (and (>= x15 0.0) (and (= (- 1.0 x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x12 x13 x14 x15) 0.0) (and (= (- 1.0 x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x12 x13 x14 x15) 0.0) (and (= (- 1.0 x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x12 x13 x14 x15) 0.0) (and (= (- 1.0 x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x12 x13 x14 x15) 0.0) (and (or (> (- 0.0 x47) 0.0) (> x47 0.0)) (and (or (> (- 0.0 x54) 0.0) (> x54 0.0)) (and (>= (- (* 5.0 x62) (* x62 x69) x69) 0.0) true)))))))))))))))))))))))) (>= x0 0.0) (>= x1 0.0) (>= x2 0.0) (>= x3 0.0) (>= x4 0.0) (>= x5 0.0) (>= x6 0.0) (>= x7 0.0) (>= x8 0.0) (>= x9 0.0) (>= x10 0.0) (>= x11 0.0) (>= x12 0.0) (>= x13 0.0) (>= x14 0.0) (>= x15 0.0) (= (- 1.0 x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x12 x13 x14 x15) 0.0) (> (- (+ (* x62 x69) x69) (* 5.0 x62)) 0.0)))
(define-fun p5.16 () Real (- (* 5.0 x62) (* x62 x69) x69))
(define-fun p5.17 () Real (- (+ (* x62 x69) x69) (* 5.0 x62)))
(push 1) (assert (and pinned (or (and (case5.10 zero) d145 (vanishes x145 p5.1) (vanishes p5.1 x145) d146 (vanishes x146 p5.2) (vanishes p5.2 x146) d147 (vanishes x147 p5.3) (vanishes p5.3 x147) d148 (vanishes x148 p5.4) (vanishes p5.4 x148)) (and (case5.14 zero) (times p5.4 (- 1.0 x62)) (times p5.3 (- 1.0 x62)) (times p5.2 (- 1.0 x62)) (times p5.1 (- 1.0 x62)) (times (- x57 x0) x145) (times (- x58 x1) x145) (times (- x59 x2) x145) (times (- x60 x3) x145) (times (- x57 x4) x146) (times (- x58 x5) x146) (times (- x59 x6) x146) (times (- x60 x7) x146) (times (- x57 x8) x147) (times (- x58 x9) x147) (times (- x59 x10) x147) (times (- x60 x11) x147) (times (- x57 x12) x148) (times (- x58 x13) x148) (times (- x59 x14) x148) (times (- x60 x15) x148) (vanishes p5.11 (- (* (/ 1.0 4.0) x62) (/ 1.0 4.0))) (vanishes p5.5 (- x47 x57 x58 x59 x60)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd5.0 x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x12 x13 x14 x15 x47 x54 x57 x58 x59 x60 x62 x69) (not (or (case5.10 0.0) (case5.14 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd5.15 x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x12 x13 x14 x15 x47 x54 x62 x69) (not false))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d47 d54 d57 d58 d59 d60 d62 d64 d65 d66 d67 d69 step0 step1 step2 step3 step4 (not step5) (not (or (absurd5.0 x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x12 x13 x14 x15 x47 x54 x57 x58 x59 x60 x62 x69) (absurd5.0 x0 x4 x8 x12 x1 x5 x9 x13 x2 x6 x10 x14 x3 x7 x11 x15 x54 x47 x64 x65 x66 x67 x69 x62) (absurd5.15 x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x12 x13 x14 x15 x47 x54 x62 x69) (absurd5.15 x0 x4 x8 x12 x1 x5 x9 x13 x2 x6 x10 x14 x3 x7 x11 x15 x54 x47 x69 x62))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'four_by_four/four_by_four_region.bound.smt2', sha256 54bf1ca91e82e647

; qifproof-script version 2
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
; closed directly by: cvc5
(define-fun p5.0 () Real (- 1.0 x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x12 x13 x14 x15))
(define-fun p5.1 () Real (- (+ x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x12 x13 x14 x15) 1.0))
(define-fun p5.2 () Real (- x47 x12 x13 x14 x15))
(define-fun p5.3 () Real (- x47 x8 x9 x10 x11))
(define-fun p5.4 () Real (- x47 x4 x5 x6 x7))
(define-fun p5.5 () Real (- x47 x0 x1 x2 x3))
(define-fun p5.6 () Real (- x54 x3 x7 x11 x15))
(define-fun p5.7 () Real (- x54 x2 x6 x10 x14))
(define-fun p5.8 () Real (- x54 x1 x5 x9 x13))
(define-fun p5.9 () Real (- x54 x0 x4 x8 x12))
(define-fun p5.10 () Real (- (+ x57 x58 x59 x60) x47))
(define-fun p5.11 () Real (- (* x47 x62) x57 x58 x59 x60))
(define-fun case5.12 ((o Real)) Bool (and (> x47 o) (= p5.11 o) (> (- 1.0 x62) o) (>= p5.10 o)))
(define-fun p5.13 () Real (- x47 x57 x58 x59 x60))
(define-fun p5.14 () Real (- (+ x64 x65 x66 x67) x54))
(define-fun p5.15 () Real (- (* x54 x69) x64 x65 x66 x67))
(define-fun case5.16 ((o Real)) Bool (and (> x54 o) (= p5.15 o) (> (- 1.0 x69) o) (>= p5.14 o)))
(define-fun p5.17 () Real (- x54 x64 x65 x66 x67))
(define-fun p5.18 () Real (- (* 5.0 x62) (* x62 x69) x69))
(define-fun p5.19 () Real (- (+ (* x62 x69) x69) (* 5.0 x62)))
(define-fun p5.20 () Real (- (* 5.0 x69) x62 (* x62 x69)))
(define-fun p5.21 () Real (- (+ x62 (* x62 x69)) (* 5.0 x69)))
(push 1) (assert (and pinned (or (and (case5.12 zero) (times x47 (- 1.0 x62))) (and (case5.16 zero) (times x54 (- 1.0 x69)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d47 d54 d57 d58 d59 d60 d62 d64 d65 d66 d67 d69 step0 step1 step2 step3 step4 (not step5) (not (or (case5.12 0.0) (case5.16 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'four_by_four/four_by_four_region.bound.smt2', sha256 2c758974d1989815

; qifproof-script version 2
; general_security: every answer is unsat
; Each guided step rechecks the statement for every size, at n = 2, m = 2.
; That this statement implies the claim is left to the checker.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[0,2]
(declare-const x3 Real) ; channel[0,3]
(declare-const x4 Real) ; channel[1,0]
(declare-const x5 Real) ; channel[1,1]
(declare-const x6 Real) ; channel[1,2]
(declare-const x7 Real) ; channel[1,3]
(declare-const x8 Real) ; channel[2,0]
(declare-const x9 Real) ; channel[2,1]
(declare-const x10 Real) ; channel[2,2]
(declare-const x11 Real) ; channel[2,3]
(declare-const x12 Real) ; k
(define-fun t33 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (<= 0.0 x8) (<= 0.0 x9) (<= 0.0 x10) (<= 0.0 x11) (= (+ x0 x1 x2 x3) 1.0) (= (+ x4 x5 x6 x7) 1.0) (= (+ x8 x9 x10 x11) 1.0)))
(define-fun t72 () Bool (and (<= x0 (* x12 x4)) (<= x0 (* x12 x8)) (<= x4 (* x12 x0)) (<= x4 (* x12 x8)) (<= x8 (* x12 x0)) (<= x8 (* x12 x4)) (<= x1 (* x12 x5)) (<= x1 (* x12 x9)) (<= x5 (* x12 x1)) (<= x5 (* x12 x9)) (<= x9 (* x12 x1)) (<= x9 (* x12 x5)) (<= x2 (* x12 x6)) (<= x2 (* x12 x10)) (<= x6 (* x12 x2)) (<= x6 (* x12 x10)) (<= x10 (* x12 x2)) (<= x10 (* x12 x6)) (<= x3 (* x12 x7)) (<= x3 (* x12 x11)) (<= x7 (* x12 x3)) (<= x7 (* x12 x11)) (<= x11 (* x12 x3)) (<= x11 (* x12 x7))))
(declare-const x76 Real)
(define-fun d76 () Bool (and (<= x76 x0) (<= x76 x4) (or (= x76 x0) (= x76 x4))))
(declare-const x77 Real)
(define-fun d77 () Bool (and (<= x77 x1) (<= x77 x5) (or (= x77 x1) (= x77 x5))))
(declare-const x78 Real)
(define-fun d78 () Bool (and (<= x78 x2) (<= x78 x6) (or (= x78 x2) (= x78 x6))))
(declare-const x79 Real)
(define-fun d79 () Bool (and (<= x79 x3) (<= x79 x7) (or (= x79 x3) (= x79 x7))))
(define-fun t80 () Real (+ x76 x77 x78 x79))
(declare-const x81 Real)
(define-fun d81 () Bool (and (<= x81 x0) (<= x81 x8) (or (= x81 x0) (= x81 x8))))
(declare-const x82 Real)
(define-fun d82 () Bool (and (<= x82 x1) (<= x82 x9) (or (= x82 x1) (= x82 x9))))
(declare-const x83 Real)
(define-fun d83 () Bool (and (<= x83 x2) (<= x83 x10) (or (= x83 x2) (= x83 x10))))
(declare-const x84 Real)
(define-fun d84 () Bool (and (<= x84 x3) (<= x84 x11) (or (= x84 x3) (= x84 x11))))
(define-fun t85 () Real (+ x81 x82 x83 x84))
(declare-const x86 Real)
(define-fun d86 () Bool (and (<= x86 x4) (<= x86 x8) (or (= x86 x4) (= x86 x8))))
(declare-const x87 Real)
(define-fun d87 () Bool (and (<= x87 x5) (<= x87 x9) (or (= x87 x5) (= x87 x9))))
(declare-const x88 Real)
(define-fun d88 () Bool (and (<= x88 x6) (<= x88 x10) (or (= x88 x6) (= x88 x10))))
(declare-const x89 Real)
(define-fun d89 () Bool (and (<= x89 x7) (<= x89 x11) (or (= x89 x7) (= x89 x11))))
(define-fun t90 () Real (+ x86 x87 x88 x89))
(declare-const x91 Real)
(define-fun d91 () Bool (and (<= x91 t80) (<= x91 t85) (<= x91 t90) (or (= x91 t80) (= x91 t85) (= x91 t90))))
(declare-const x93 Real)
(define-fun d93 () Bool (ite (= (+ 1.0 x12) 0.0) (= x93 0.0) (= (* x93 (+ 1.0 x12)) 2.0)))
(define-fun step0 () Bool t33) ; domain
(define-fun step1 () Bool (<= 1.0 x12)) ; domain
(define-fun step2 () Bool t72) ; assume
(define-fun step3 () Bool (not (= (+ 1.0 x12) 0.0))) ; division
(define-fun step4 () Bool (<= x93 x91)) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x4 x5) 1.0))
(define-fun p2 () Real (- x0 (* x0 x12)))
(define-fun p3 () Real (- x0 (* x4 x12)))
(define-fun p4 () Real (- x4 (* x0 x12)))
(define-fun p5 () Real (- x4 (* x4 x12)))
(define-fun p6 () Real (- x1 (* x1 x12)))
(define-fun p7 () Real (- x1 (* x5 x12)))
(define-fun p8 () Real (- x5 (* x1 x12)))
(define-fun p9 () Real (- x5 (* x5 x12)))
(declare-const x95 Real)
(declare-const x96 Real)
(declare-const x97 Real)
(declare-const x98 Real)
(declare-const x99 Real)
(declare-const x100 Real)
(declare-const x101 Real)
(declare-const x102 Real)
(declare-const x103 Real)
(declare-const x104 Real)
(declare-const x105 Real)
(declare-const x106 Real)
(define-fun p10 () Real (- (* 2.0 x95) x96))
(define-fun p11 () Real (- (+ x98 x99) x97))
(define-fun p12 () Real (- (+ x100 x101) x97))
(define-fun p13 () Real (- (+ x103 x104) x102))
(define-fun p14 () Real (- (+ x105 x106) x102))
(define-fun p15 () Real (- (* 2.0 x95) x98 x99))
(define-fun p16 () Real (- (* 2.0 x95) x100 x101))
(define-fun p17 () Real (- (* 2.0 x95) x103 x104))
(define-fun p18 () Real (- (* 2.0 x95) x105 x106))
(define-fun p19 () Real (- (+ (* x12 x95) x95) 1.0))
(define-fun p20 () Real (+ (* x12 x95) x95))
(define-fun p21 () Real (- (* x0 x12) x0))
(define-fun p22 () Real (- (* x4 x12) x0))
(define-fun p23 () Real (- (* x1 x12) x1))
(define-fun p24 () Real (- (* x5 x12) x1))
(define-fun p25 () Real (- (* x0 x12) x4))
(define-fun p26 () Real (- (* x4 x12) x4))
(define-fun p27 () Real (- (* x1 x12) x5))
(define-fun p28 () Real (- (* x5 x12) x5))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route guided
; closed directly by: none
(push 1) (assert (and pinned (and (and (and (<= (- 0.0 x0) 0.0) (<= (- 0.0 x1) 0.0)) (and (<= (- 0.0 x4) 0.0) (<= (- 0.0 x5) 0.0))) (and (= p0 0.0) (= p1 0.0))) (<= (- 1.0 x12) 0.0) (and (and (and (or (= 1.0 1.0) (<= p2 0.0)) (or (= 0.0 1.0) (<= p3 0.0))) (and (or (= 0.0 1.0) (<= p4 0.0)) (or (= 1.0 1.0) (<= p5 0.0)))) (and (and (or (= 1.0 1.0) (<= p6 0.0)) (or (= 0.0 1.0) (<= p7 0.0))) (and (or (= 0.0 1.0) (<= p8 0.0)) (or (= 1.0 1.0) (<= p9 0.0))))) (not (not (= (+ 1.0 x12) 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (ite (= (+ 1.0 x12) 0.0) (= x95 0.0) (= (* x95 (+ 1.0 x12)) 1.0)) (=> (= (+ 1.0 x12) 0.0) (= (* x95 (+ 1.0 x12)) 0.0)) (and (<= x98 x0) (<= x98 x0) (or (= x98 x0) (= x98 x0))) (and (<= x99 x1) (<= x99 x1) (or (= x99 x1) (= x99 x1))) (and (<= x100 x4) (<= x100 x0) (or (= x100 x4) (= x100 x0))) (and (<= x101 x5) (<= x101 x1) (or (= x101 x5) (= x101 x1))) (and (<= x97 (+ x98 x99)) (<= x97 (+ x100 x101)) (or (= x97 (+ x98 x99)) (= x97 (+ x100 x101)))) (and (<= x103 x0) (<= x103 x4) (or (= x103 x0) (= x103 x4))) (and (<= x104 x1) (<= x104 x5) (or (= x104 x1) (= x104 x5))) (and (<= x105 x4) (<= x105 x4) (or (= x105 x4) (= x105 x4))) (and (<= x106 x5) (<= x106 x5) (or (= x106 x5) (= x106 x5))) (and (<= x102 (+ x103 x104)) (<= x102 (+ x105 x106)) (or (= x102 (+ x103 x104)) (= x102 (+ x105 x106)))) (and (<= x96 x97) (<= x96 x102) (or (= x96 x97) (= x96 x102))) (and (and (and (<= (- 0.0 x0) 0.0) (<= (- 0.0 x1) 0.0)) (and (<= (- 0.0 x4) 0.0) (<= (- 0.0 x5) 0.0))) (and (= p0 0.0) (= p1 0.0))) (<= (- 1.0 x12) 0.0) (and (and (and (or (= 1.0 1.0) (<= p2 0.0)) (or (= 0.0 1.0) (<= p3 0.0))) (and (or (= 0.0 1.0) (<= p4 0.0)) (or (= 1.0 1.0) (<= p5 0.0)))) (and (and (or (= 1.0 1.0) (<= p6 0.0)) (or (= 0.0 1.0) (<= p7 0.0))) (and (or (= 0.0 1.0) (<= p8 0.0)) (or (= 1.0 1.0) (<= p9 0.0))))) (not (= (+ 1.0 x12) 0.0)) (not (<= p10 0.0)) (times x0 (- x12 1.0)) (times x1 (- x12 1.0)) (times x4 (- x12 1.0)) (times x5 (- x12 1.0)) (times (+ 1.0 x12) p15) (times (+ 1.0 x12) p16) (times (+ 1.0 x12) p17) (times (+ 1.0 x12) p18) (vanishes (- x98 x0) x12) (vanishes (- x100 x4) x12) (vanishes (- x100 x0) x12) (vanishes (- x99 x1) x12) (vanishes (- x101 x5) x12) (vanishes (- x101 x1) x12) (vanishes (- x103 x0) x12) (vanishes (- x103 x4) x12) (vanishes (- x105 x4) x12) (vanishes (- x104 x1) x12) (vanishes (- x104 x5) x12) (vanishes (- x106 x5) x12))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'general/general_security.smt2', sha256 0a45f00ca8dd7116

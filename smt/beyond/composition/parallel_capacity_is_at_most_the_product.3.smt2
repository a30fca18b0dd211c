; qifproof-script version 2
; parallel_capacity_is_at_most_the_product[3]: every answer is unsat
; Each guided step rechecks the statement for every size, at n = 2.
; That this statement implies the claim is left to the checker.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; left[0,0]
(declare-const x1 Real) ; left[0,1]
(declare-const x2 Real) ; left[0,2]
(declare-const x3 Real) ; left[1,0]
(declare-const x4 Real) ; left[1,1]
(declare-const x5 Real) ; left[1,2]
(declare-const x6 Real) ; left[2,0]
(declare-const x7 Real) ; left[2,1]
(declare-const x8 Real) ; left[2,2]
(declare-const x9 Real) ; right[0,0]
(declare-const x10 Real) ; right[0,1]
(declare-const x11 Real) ; right[0,2]
(declare-const x12 Real) ; right[1,0]
(declare-const x13 Real) ; right[1,1]
(declare-const x14 Real) ; right[1,2]
(declare-const x15 Real) ; right[2,0]
(declare-const x16 Real) ; right[2,1]
(declare-const x17 Real) ; right[2,2]
(declare-const x55 Real)
(define-fun d55 () Bool (and (>= x55 (* x0 x9)) (>= x55 (* x3 x12)) (>= x55 (* x6 x15)) (or (= x55 (* x0 x9)) (= x55 (* x3 x12)) (= x55 (* x6 x15)))))
(declare-const x59 Real)
(define-fun d59 () Bool (and (>= x59 (* x0 x10)) (>= x59 (* x3 x13)) (>= x59 (* x6 x16)) (or (= x59 (* x0 x10)) (= x59 (* x3 x13)) (= x59 (* x6 x16)))))
(declare-const x63 Real)
(define-fun d63 () Bool (and (>= x63 (* x0 x11)) (>= x63 (* x3 x14)) (>= x63 (* x6 x17)) (or (= x63 (* x0 x11)) (= x63 (* x3 x14)) (= x63 (* x6 x17)))))
(declare-const x67 Real)
(define-fun d67 () Bool (and (>= x67 (* x1 x9)) (>= x67 (* x4 x12)) (>= x67 (* x7 x15)) (or (= x67 (* x1 x9)) (= x67 (* x4 x12)) (= x67 (* x7 x15)))))
(declare-const x71 Real)
(define-fun d71 () Bool (and (>= x71 (* x1 x10)) (>= x71 (* x4 x13)) (>= x71 (* x7 x16)) (or (= x71 (* x1 x10)) (= x71 (* x4 x13)) (= x71 (* x7 x16)))))
(declare-const x75 Real)
(define-fun d75 () Bool (and (>= x75 (* x1 x11)) (>= x75 (* x4 x14)) (>= x75 (* x7 x17)) (or (= x75 (* x1 x11)) (= x75 (* x4 x14)) (= x75 (* x7 x17)))))
(declare-const x79 Real)
(define-fun d79 () Bool (and (>= x79 (* x2 x9)) (>= x79 (* x5 x12)) (>= x79 (* x8 x15)) (or (= x79 (* x2 x9)) (= x79 (* x5 x12)) (= x79 (* x8 x15)))))
(declare-const x83 Real)
(define-fun d83 () Bool (and (>= x83 (* x2 x10)) (>= x83 (* x5 x13)) (>= x83 (* x8 x16)) (or (= x83 (* x2 x10)) (= x83 (* x5 x13)) (= x83 (* x8 x16)))))
(declare-const x87 Real)
(define-fun d87 () Bool (and (>= x87 (* x2 x11)) (>= x87 (* x5 x14)) (>= x87 (* x8 x17)) (or (= x87 (* x2 x11)) (= x87 (* x5 x14)) (= x87 (* x8 x17)))))
(declare-const x89 Real)
(define-fun d89 () Bool (and (>= x89 x0) (>= x89 x3) (>= x89 x6) (or (= x89 x0) (= x89 x3) (= x89 x6))))
(declare-const x90 Real)
(define-fun d90 () Bool (and (>= x90 x1) (>= x90 x4) (>= x90 x7) (or (= x90 x1) (= x90 x4) (= x90 x7))))
(declare-const x91 Real)
(define-fun d91 () Bool (and (>= x91 x2) (>= x91 x5) (>= x91 x8) (or (= x91 x2) (= x91 x5) (= x91 x8))))
(declare-const x93 Real)
(define-fun d93 () Bool (and (>= x93 x9) (>= x93 x12) (>= x93 x15) (or (= x93 x9) (= x93 x12) (= x93 x15))))
(declare-const x94 Real)
(define-fun d94 () Bool (and (>= x94 x10) (>= x94 x13) (>= x94 x16) (or (= x94 x10) (= x94 x13) (= x94 x16))))
(declare-const x95 Real)
(define-fun d95 () Bool (and (>= x95 x11) (>= x95 x14) (>= x95 x17) (or (= x95 x11) (= x95 x14) (= x95 x17))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (<= 0.0 x8) (= (+ x0 x1 x2) 1.0) (= (+ x3 x4 x5) 1.0) (= (+ x6 x7 x8) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x9) (<= 0.0 x10) (<= 0.0 x11) (<= 0.0 x12) (<= 0.0 x13) (<= 0.0 x14) (<= 0.0 x15) (<= 0.0 x16) (<= 0.0 x17) (= (+ x9 x10 x11) 1.0) (= (+ x12 x13 x14) 1.0) (= (+ x15 x16 x17) 1.0))) ; domain
(define-fun step2 () Bool (<= (+ x55 x59 x63 x67 x71 x75 x79 x83 x87) (* (+ x89 x90 x91) (+ x93 x94 x95)))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x3 x4) 1.0))
(define-fun p2 () Real (- (+ x9 x10) 1.0))
(define-fun p3 () Real (- (+ x12 x13) 1.0))
(declare-const x99 Real)
(declare-const x100 Real)
(declare-const x101 Real)
(declare-const x102 Real)
(declare-const x103 Real)
(declare-const x104 Real)
(declare-const x105 Real)
(declare-const x106 Real)
(define-fun p4 () Real (- (+ x99 x100 x101 x102) (* x103 x105) (* x103 x106) (* x104 x105) (* x104 x106)))
(define-fun p5 () Real (- x99 (* x0 x9)))
(define-fun p6 () Real (- x99 (* x3 x12)))
(define-fun p7 () Real (- x101 (* x1 x9)))
(define-fun p8 () Real (- x101 (* x4 x12)))
(define-fun p9 () Real (- x100 (* x0 x10)))
(define-fun p10 () Real (- x100 (* x3 x13)))
(define-fun p11 () Real (- x102 (* x1 x10)))
(define-fun p12 () Real (- x102 (* x4 x13)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 2, route guided
; closed directly by: none
(push 1) (assert (and pinned (and (>= x99 (* x0 x9)) (>= x99 (* x3 x12)) (or (= x99 (* x0 x9)) (= x99 (* x3 x12)))) (and (>= x100 (* x0 x10)) (>= x100 (* x3 x13)) (or (= x100 (* x0 x10)) (= x100 (* x3 x13)))) (and (>= x101 (* x1 x9)) (>= x101 (* x4 x12)) (or (= x101 (* x1 x9)) (= x101 (* x4 x12)))) (and (>= x102 (* x1 x10)) (>= x102 (* x4 x13)) (or (= x102 (* x1 x10)) (= x102 (* x4 x13)))) (and (>= x103 x0) (>= x103 x3) (or (= x103 x0) (= x103 x3))) (and (>= x104 x1) (>= x104 x4) (or (= x104 x1) (= x104 x4))) (and (>= x105 x9) (>= x105 x12) (or (= x105 x9) (= x105 x12))) (and (>= x106 x10) (>= x106 x13) (or (= x106 x10) (= x106 x13))) (and (and (and (<= (- 0.0 x0) 0.0) (<= (- 0.0 x1) 0.0)) (and (<= (- 0.0 x3) 0.0) (<= (- 0.0 x4) 0.0))) (and (= p0 0.0) (= p1 0.0))) (and (and (and (<= (- 0.0 x9) 0.0) (<= (- 0.0 x10) 0.0)) (and (<= (- 0.0 x12) 0.0) (<= (- 0.0 x13) 0.0))) (and (= p2 0.0) (= p3 0.0))) (not (<= p4 0.0)) (times x9 (- x103 x0)) (times x12 (- x103 x3)) (times x9 (- x104 x1)) (times x12 (- x104 x4)) (times x10 (- x103 x0)) (times x13 (- x103 x3)) (times x10 (- x104 x1)) (times x13 (- x104 x4)) (times x103 (- x105 x9)) (times x103 (- x105 x12)) (times x103 (- x106 x10)) (times x103 (- x106 x13)) (times x104 (- x105 x9)) (times x104 (- x105 x12)) (times x104 (- x106 x10)) (times x104 (- x106 x13)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'composition/parallel_capacity_is_at_most_the_product.3.smt2', sha256 1f5c7982671b91e1

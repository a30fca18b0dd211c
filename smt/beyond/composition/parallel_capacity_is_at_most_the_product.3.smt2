; qifproof-script version 2
; parallel_capacity_is_at_most_the_product[3]: every answer is unsat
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

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 2, route guided
; closed directly by: none
(define-fun p2.0 () Real (- x75 (* x90 x95)))
(define-fun p2.1 () Real (- x75 (* x1 x11)))
(define-fun case2.2 ((o Real)) Bool (and (>= (- x90 x1) o) (>= (- x95 x11) o) (>= x1 o) (>= x11 o) (> p2.0 o) (= p2.1 o)))
(define-fun p2.3 () Real (- x75 (* x4 x14)))
(define-fun case2.4 ((o Real)) Bool (and (>= (- x90 x4) o) (>= (- x90 x7) o) (>= (- x95 x14) o) (>= x7 o) (>= x14 o) (> p2.0 o) (= p2.3 o)))
(define-fun p2.5 () Real (- x75 (* x7 x17)))
(define-fun case2.6 ((o Real)) Bool (and (>= (- x90 x7) o) (>= (- x95 x11) o) (>= (- x95 x17) o) (>= x7 o) (>= x11 o) (> p2.0 o) (= p2.5 o)))
(define-fun p2.7 () Real (- x83 (* x91 x94)))
(define-fun p2.8 () Real (- x83 (* x2 x10)))
(define-fun case2.9 ((o Real)) Bool (and (>= (- x91 x2) o) (>= (- x94 x10) o) (>= (- x94 x13) o) (>= x2 o) (>= x13 o) (> p2.7 o) (= p2.8 o)))
(define-fun p2.10 () Real (- x83 (* x5 x13)))
(define-fun case2.11 ((o Real)) Bool (and (>= (- x91 x5) o) (>= (- x94 x10) o) (>= (- x94 x13) o) (>= x5 o) (>= x10 o) (> p2.7 o) (= p2.10 o)))
(define-fun p2.12 () Real (- x83 (* x8 x16)))
(define-fun case2.13 ((o Real)) Bool (and (>= (- x91 x8) o) (>= (- x94 x16) o) (>= x8 o) (>= x16 o) (> p2.7 o) (= p2.12 o)))
(define-fun p2.14 () Real (- x55 (* x89 x93)))
(define-fun p2.15 () Real (- x55 (* x0 x9)))
(define-fun case2.16 ((o Real)) Bool (and (>= (- x89 x0) o) (>= (- x89 x3) o) (>= (- x93 x9) o) (>= x3 o) (>= x9 o) (> p2.14 o) (= p2.15 o)))
(define-fun p2.17 () Real (- x55 (* x3 x12)))
(define-fun case2.18 ((o Real)) Bool (and (>= (- x89 x3) o) (>= (- x93 x9) o) (>= (- x93 x12) o) (>= x3 o) (>= x9 o) (> p2.14 o) (= p2.17 o)))
(define-fun p2.19 () Real (- x55 (* x6 x15)))
(define-fun case2.20 ((o Real)) Bool (and (>= (- x89 x6) o) (>= (- x93 x12) o) (>= (- x93 x15) o) (>= x6 o) (>= x12 o) (> p2.14 o) (= p2.19 o)))
(define-fun p2.21 () Real (- x71 (* x90 x94)))
(define-fun p2.22 () Real (- x71 (* x1 x10)))
(define-fun case2.23 ((o Real)) Bool (and (>= (- x90 x1) o) (>= (- x90 x4) o) (>= (- x94 x10) o) (>= x4 o) (>= x10 o) (> p2.21 o) (= p2.22 o)))
(define-fun p2.24 () Real (- x71 (* x4 x13)))
(define-fun case2.25 ((o Real)) Bool (and (>= (- x90 x4) o) (>= (- x94 x10) o) (>= (- x94 x13) o) (>= x4 o) (>= x10 o) (> p2.21 o) (= p2.24 o)))
(define-fun p2.26 () Real (- x71 (* x7 x16)))
(define-fun case2.27 ((o Real)) Bool (and (>= (- x90 x7) o) (>= (- x94 x13) o) (>= (- x94 x16) o) (>= x7 o) (>= x13 o) (> p2.21 o) (= p2.26 o)))
(define-fun p2.28 () Real (- x59 (* x89 x94)))
(define-fun p2.29 () Real (- x59 (* x0 x10)))
(define-fun case2.30 ((o Real)) Bool (and (>= (- x89 x0) o) (>= (- x89 x3) o) (>= (- x94 x10) o) (>= x3 o) (>= x10 o) (> p2.28 o) (= p2.29 o)))
(define-fun p2.31 () Real (- x59 (* x3 x13)))
(define-fun case2.32 ((o Real)) Bool (and (>= (- x89 x3) o) (>= (- x94 x10) o) (>= (- x94 x13) o) (>= x3 o) (>= x10 o) (> p2.28 o) (= p2.31 o)))
(define-fun p2.33 () Real (- x59 (* x6 x16)))
(define-fun case2.34 ((o Real)) Bool (and (>= (- x89 x6) o) (>= (- x94 x13) o) (>= (- x94 x16) o) (>= x6 o) (>= x13 o) (> p2.28 o) (= p2.33 o)))
(define-fun p2.35 () Real (- x67 (* x90 x93)))
(define-fun p2.36 () Real (- x67 (* x1 x9)))
(define-fun case2.37 ((o Real)) Bool (and (>= (- x90 x1) o) (>= (- x90 x4) o) (>= (- x93 x9) o) (>= x4 o) (>= x9 o) (> p2.35 o) (= p2.36 o)))
(define-fun p2.38 () Real (- x67 (* x4 x12)))
(define-fun case2.39 ((o Real)) Bool (and (>= (- x90 x4) o) (>= (- x93 x9) o) (>= (- x93 x12) o) (>= x4 o) (>= x9 o) (> p2.35 o) (= p2.38 o)))
(define-fun p2.40 () Real (- x67 (* x7 x15)))
(define-fun case2.41 ((o Real)) Bool (and (>= (- x90 x7) o) (>= (- x93 x12) o) (>= (- x93 x15) o) (>= x7 o) (>= x12 o) (> p2.35 o) (= p2.40 o)))
(define-fun p2.42 () Real (- x79 (* x91 x93)))
(define-fun p2.43 () Real (- x79 (* x2 x9)))
(define-fun case2.44 ((o Real)) Bool (and (>= (- x91 x2) o) (>= (- x93 x9) o) (>= (- x93 x15) o) (>= x2 o) (>= x15 o) (> p2.42 o) (= p2.43 o)))
(define-fun p2.45 () Real (- x79 (* x5 x12)))
(define-fun case2.46 ((o Real)) Bool (and (>= (- x91 x2) o) (>= (- x91 x5) o) (>= (- x93 x12) o) (>= x2 o) (>= x12 o) (> p2.42 o) (= p2.45 o)))
(define-fun p2.47 () Real (- x79 (* x8 x15)))
(define-fun case2.48 ((o Real)) Bool (and (>= (- x91 x8) o) (>= (- x93 x15) o) (>= x8 o) (>= x15 o) (> p2.42 o) (= p2.47 o)))
(define-fun p2.49 () Real (- x87 (* x91 x95)))
(define-fun p2.50 () Real (- x87 (* x2 x11)))
(define-fun case2.51 ((o Real)) Bool (and (>= (- x91 x2) o) (>= (- x95 x11) o) (>= x2 o) (>= x11 o) (> p2.49 o) (= p2.50 o)))
(define-fun p2.52 () Real (- x87 (* x5 x14)))
(define-fun case2.53 ((o Real)) Bool (and (>= (- x91 x5) o) (>= (- x95 x14) o) (>= (- x95 x17) o) (>= x5 o) (>= x17 o) (> p2.49 o) (= p2.52 o)))
(define-fun p2.54 () Real (- x87 (* x8 x17)))
(define-fun case2.55 ((o Real)) Bool (and (>= (- x91 x2) o) (>= (- x91 x8) o) (>= (- x95 x17) o) (>= x2 o) (>= x17 o) (> p2.49 o) (= p2.54 o)))
(define-fun p2.56 () Real (- x63 (* x89 x95)))
(define-fun p2.57 () Real (- x63 (* x0 x11)))
(define-fun case2.58 ((o Real)) Bool (and (>= (- x89 x0) o) (>= (- x95 x11) o) (>= x0 o) (>= x11 o) (> p2.56 o) (= p2.57 o)))
(define-fun p2.59 () Real (- x63 (* x3 x14)))
(define-fun case2.60 ((o Real)) Bool (and (>= (- x89 x3) o) (>= (- x89 x6) o) (>= (- x95 x14) o) (>= x6 o) (>= x14 o) (> p2.56 o) (= p2.59 o)))
(define-fun p2.61 () Real (- x63 (* x6 x17)))
(define-fun case2.62 ((o Real)) Bool (and (>= (- x89 x0) o) (>= (- x89 x6) o) (>= (- x95 x17) o) (>= x0 o) (>= x17 o) (> p2.56 o) (= p2.61 o)))
(define-fun p2.63 () Real (- (* x91 x95) x87))
(define-fun p2.64 () Real (- (* x91 x94) x83))
(define-fun p2.65 () Real (- (* x91 x93) x79))
(define-fun p2.66 () Real (- (* x90 x95) x75))
(define-fun p2.67 () Real (- (* x90 x94) x71))
(define-fun p2.68 () Real (- (* x90 x93) x67))
(define-fun p2.69 () Real (- (* x89 x95) x63))
(define-fun p2.70 () Real (- (* x89 x94) x59))
(define-fun p2.71 () Real (- (* x89 x93) x55))
(define-fun p2.72 () Real (- (+ x55 x59 x63 x67 x71 x75 x79 x83 x87) (* x89 x93) (* x89 x94) (* x89 x95) (* x90 x93) (* x90 x94) (* x90 x95) (* x91 x93) (* x91 x94) (* x91 x95)))
(define-fun case2.73 ((o Real)) Bool (and (> p2.72 o) (>= p2.66 o) (>= p2.64 o) (>= p2.71 o) (>= p2.67 o) (>= p2.70 o) (>= p2.68 o) (>= p2.65 o) (>= p2.63 o) (>= p2.69 o)))
(push 1) (assert (and pinned (or (and (case2.2 zero) (times (- x90 x1) (- x95 x11)) (times (- x90 x1) x11) (times (- x95 x11) x1)) (and (case2.4 zero) (times (- x90 x7) (- x95 x14)) (times (- x90 x4) x14) (times (- x95 x14) x7)) (and (case2.6 zero) (times (- x90 x7) (- x95 x11)) (times (- x90 x7) x11) (times (- x95 x17) x7)) (and (case2.9 zero) (times (- x91 x2) (- x94 x13)) (times (- x91 x2) x13) (times (- x94 x10) x2)) (and (case2.11 zero) (times (- x91 x5) (- x94 x10)) (times (- x91 x5) x10) (times (- x94 x13) x5)) (and (case2.13 zero) (times (- x91 x8) (- x94 x16)) (times (- x91 x8) x16) (times (- x94 x16) x8)) (and (case2.16 zero) (times (- x89 x3) (- x93 x9)) (times (- x89 x0) x9) (times (- x93 x9) x3)) (and (case2.18 zero) (times (- x89 x3) (- x93 x9)) (times (- x89 x3) x9) (times (- x93 x12) x3)) (and (case2.20 zero) (times (- x89 x6) (- x93 x12)) (times (- x89 x6) x12) (times (- x93 x15) x6)) (and (case2.23 zero) (times (- x90 x4) (- x94 x10)) (times (- x90 x1) x10) (times (- x94 x10) x4)) (and (case2.25 zero) (times (- x90 x4) (- x94 x10)) (times (- x90 x4) x10) (times (- x94 x13) x4)) (and (case2.27 zero) (times (- x90 x7) (- x94 x13)) (times (- x90 x7) x13) (times (- x94 x16) x7))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case2.30 zero) (times (- x89 x3) (- x94 x10)) (times (- x89 x0) x10) (times (- x94 x10) x3)) (and (case2.32 zero) (times (- x89 x3) (- x94 x10)) (times (- x89 x3) x10) (times (- x94 x13) x3)) (and (case2.34 zero) (times (- x89 x6) (- x94 x13)) (times (- x89 x6) x13) (times (- x94 x16) x6)) (and (case2.37 zero) (times (- x90 x4) (- x93 x9)) (times (- x90 x1) x9) (times (- x93 x9) x4)) (and (case2.39 zero) (times (- x90 x4) (- x93 x9)) (times (- x90 x4) x9) (times (- x93 x12) x4)) (and (case2.41 zero) (times (- x90 x7) (- x93 x12)) (times (- x90 x7) x12) (times (- x93 x15) x7)) (and (case2.44 zero) (times (- x91 x2) (- x93 x15)) (times (- x91 x2) x15) (times (- x93 x9) x2)) (and (case2.46 zero) (times (- x91 x2) (- x93 x12)) (times (- x91 x5) x12) (times (- x93 x12) x2)) (and (case2.48 zero) (times (- x91 x8) (- x93 x15)) (times (- x91 x8) x15) (times (- x93 x15) x8)) (and (case2.51 zero) (times (- x91 x2) (- x95 x11)) (times (- x91 x2) x11) (times (- x95 x11) x2)) (and (case2.53 zero) (times (- x91 x5) (- x95 x17)) (times (- x91 x5) x17) (times (- x95 x14) x5)) (and (case2.55 zero) (times (- x91 x2) (- x95 x17)) (times (- x91 x8) x17) (times (- x95 x17) x2))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case2.58 zero) (times (- x89 x0) (- x95 x11)) (times (- x89 x0) x11) (times (- x95 x11) x0)) (and (case2.60 zero) (times (- x89 x6) (- x95 x14)) (times (- x89 x3) x14) (times (- x95 x14) x6)) (and (case2.62 zero) (times (- x89 x0) (- x95 x17)) (times (- x89 x6) x17) (times (- x95 x17) x0)) (case2.73 zero)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d55 d59 d63 d67 d71 d75 d79 d83 d87 d89 d90 d91 d93 d94 d95 step0 step1 (not step2) (not (or (case2.2 0.0) (case2.4 0.0) (case2.6 0.0) (case2.9 0.0) (case2.11 0.0) (case2.13 0.0) (case2.16 0.0) (case2.18 0.0) (case2.20 0.0) (case2.23 0.0) (case2.25 0.0) (case2.27 0.0) (case2.30 0.0) (case2.32 0.0) (case2.34 0.0) (case2.37 0.0) (case2.39 0.0) (case2.41 0.0) (case2.44 0.0) (case2.46 0.0) (case2.48 0.0) (case2.51 0.0) (case2.53 0.0) (case2.55 0.0) (case2.58 0.0) (case2.60 0.0) (case2.62 0.0) (case2.73 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'composition/parallel_capacity_is_at_most_the_product.3.smt2', sha256 45e61f980cf32736

; qifproof-script version 2
; mixing_in_brings_closer: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p[0]
(declare-const x1 Real) ; p[1]
(declare-const x2 Real) ; p[2]
(declare-const x3 Real) ; p[3]
(declare-const x4 Real) ; q[0]
(declare-const x5 Real) ; q[1]
(declare-const x6 Real) ; q[2]
(declare-const x7 Real) ; q[3]
(declare-const x8 Real) ; t
(define-fun t31 () Real (+ 1.0 (- x8)))
(define-fun t35 () Real (+ (+ (* x8 x0) (* t31 x4)) (- x4)))
(declare-const x37 Real)
(define-fun d37 () Bool (and (>= x37 t35) (>= x37 (- t35)) (or (= x37 t35) (= x37 (- t35)))))
(define-fun t43 () Real (+ (+ (* x8 x1) (* t31 x5)) (- x5)))
(declare-const x45 Real)
(define-fun d45 () Bool (and (>= x45 t43) (>= x45 (- t43)) (or (= x45 t43) (= x45 (- t43)))))
(define-fun t51 () Real (+ (+ (* x8 x2) (* t31 x6)) (- x6)))
(declare-const x53 Real)
(define-fun d53 () Bool (and (>= x53 t51) (>= x53 (- t51)) (or (= x53 t51) (= x53 (- t51)))))
(define-fun t59 () Real (+ (+ (* x8 x3) (* t31 x7)) (- x7)))
(declare-const x61 Real)
(define-fun d61 () Bool (and (>= x61 t59) (>= x61 (- t59)) (or (= x61 t59) (= x61 (- t59)))))
(define-fun t63 () Real (+ x0 (- x4)))
(declare-const x65 Real)
(define-fun d65 () Bool (and (>= x65 t63) (>= x65 (- t63)) (or (= x65 t63) (= x65 (- t63)))))
(define-fun t67 () Real (+ x1 (- x5)))
(declare-const x69 Real)
(define-fun d69 () Bool (and (>= x69 t67) (>= x69 (- t67)) (or (= x69 t67) (= x69 (- t67)))))
(define-fun t71 () Real (+ x2 (- x6)))
(declare-const x73 Real)
(define-fun d73 () Bool (and (>= x73 t71) (>= x73 (- t71)) (or (= x73 t71) (= x73 (- t71)))))
(define-fun t75 () Real (+ x3 (- x7)))
(declare-const x77 Real)
(define-fun d77 () Bool (and (>= x77 t75) (>= x77 (- t75)) (or (= x77 t75) (= x77 (- t75)))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (= (+ x4 x5 x6 x7) 1.0))) ; domain
(define-fun step2 () Bool (and (<= 0.0 x8) (<= x8 1.0))) ; domain
(define-fun step3 () Bool (<= (+ (+ (+ (+ 0.0 x37) x45) x53) x61) (* x8 (+ (+ (+ (+ 0.0 x65) x69) x73) x77)))) ; conclusion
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

; step 3, route guided
; closed directly by: none
(define-fun p3.0 () Real (- (+ (* x4 x8) x37) (* x0 x8)))
(declare-const x81 Real) ; a share
(define-fun d81 () Bool (= x81 (ite (= p3.0 zero) 1.0 0.0)))
(define-fun p3.1 () Real (- (+ (* x0 x8) x37) (* x4 x8)))
(declare-const x82 Real) ; a share
(define-fun d82 () Bool (= x82 (ite (and (= p3.1 zero) (not (= p3.0 zero))) 1.0 0.0)))
(define-fun p3.2 () Real (- (+ x81 x82) 1.0))
(define-fun p3.3 () Real (- (+ (* x4 x8 x81) (* x37 x81)) (* x0 x8 x81)))
(define-fun p3.4 () Real (- (+ (* x0 x8 x82) (* x37 x82)) (* x4 x8 x82)))
(define-fun case3.5 ((o Real)) Bool (and (or (= p3.0 o) (= p3.1 o)) (not (and (>= x81 o) (>= x82 o) (= p3.2 o) (= p3.3 o) (= p3.4 o)))))
(define-fun p3.6 () Real (- (+ (* x5 x8) x45) (* x1 x8)))
(declare-const x83 Real) ; a share
(define-fun d83 () Bool (= x83 (ite (= p3.6 zero) 1.0 0.0)))
(define-fun p3.7 () Real (- (+ (* x1 x8) x45) (* x5 x8)))
(declare-const x84 Real) ; a share
(define-fun d84 () Bool (= x84 (ite (and (= p3.7 zero) (not (= p3.6 zero))) 1.0 0.0)))
(define-fun p3.8 () Real (- (+ x83 x84) 1.0))
(define-fun p3.9 () Real (- (+ (* x5 x8 x83) (* x45 x83)) (* x1 x8 x83)))
(define-fun p3.10 () Real (- (+ (* x1 x8 x84) (* x45 x84)) (* x5 x8 x84)))
(define-fun case3.11 ((o Real)) Bool (and (or (= p3.6 o) (= p3.7 o)) (not (and (>= x83 o) (>= x84 o) (= p3.8 o) (= p3.9 o) (= p3.10 o)))))
(define-fun p3.12 () Real (- (+ (* x6 x8) x53) (* x2 x8)))
(declare-const x85 Real) ; a share
(define-fun d85 () Bool (= x85 (ite (= p3.12 zero) 1.0 0.0)))
(define-fun p3.13 () Real (- (+ (* x2 x8) x53) (* x6 x8)))
(declare-const x86 Real) ; a share
(define-fun d86 () Bool (= x86 (ite (and (= p3.13 zero) (not (= p3.12 zero))) 1.0 0.0)))
(define-fun p3.14 () Real (- (+ x85 x86) 1.0))
(define-fun p3.15 () Real (- (+ (* x6 x8 x85) (* x53 x85)) (* x2 x8 x85)))
(define-fun p3.16 () Real (- (+ (* x2 x8 x86) (* x53 x86)) (* x6 x8 x86)))
(define-fun case3.17 ((o Real)) Bool (and (or (= p3.12 o) (= p3.13 o)) (not (and (>= x85 o) (>= x86 o) (= p3.14 o) (= p3.15 o) (= p3.16 o)))))
(define-fun p3.18 () Real (- (+ (* x7 x8) x61) (* x3 x8)))
(declare-const x87 Real) ; a share
(define-fun d87 () Bool (= x87 (ite (= p3.18 zero) 1.0 0.0)))
(define-fun p3.19 () Real (- (+ (* x3 x8) x61) (* x7 x8)))
(declare-const x88 Real) ; a share
(define-fun d88 () Bool (= x88 (ite (and (= p3.19 zero) (not (= p3.18 zero))) 1.0 0.0)))
(define-fun p3.20 () Real (- (+ x87 x88) 1.0))
(define-fun p3.21 () Real (- (+ (* x7 x8 x87) (* x61 x87)) (* x3 x8 x87)))
(define-fun p3.22 () Real (- (+ (* x3 x8 x88) (* x61 x88)) (* x7 x8 x88)))
(define-fun case3.23 ((o Real)) Bool (and (or (= p3.18 o) (= p3.19 o)) (not (and (>= x87 o) (>= x88 o) (= p3.20 o) (= p3.21 o) (= p3.22 o)))))
(define-fun p3.24 () Real (- (+ x37 x45 x53 x61) (* x8 x65) (* x8 x69) (* x8 x73) (* x8 x77)))
(define-fun p3.25 () Real (- (+ x4 x65) x0))
(define-fun p3.26 () Real (- (+ x0 x65) x4))
(define-fun p3.27 () Real (- (+ x5 x69) x1))
(define-fun p3.28 () Real (- (+ x1 x69) x5))
(define-fun p3.29 () Real (- (+ x6 x73) x2))
(define-fun p3.30 () Real (- (+ x2 x73) x6))
(define-fun p3.31 () Real (- (+ x7 x77) x3))
(define-fun p3.32 () Real (- (+ x3 x77) x7))
(define-fun case3.33 ((o Real)) Bool (and (>= p3.25 o) (>= p3.26 o) (>= p3.27 o) (>= p3.28 o) (>= p3.29 o) (>= p3.30 o) (>= p3.31 o) (>= p3.32 o) (>= x8 o) (> p3.24 o) (>= x81 o) (>= x82 o) (= p3.2 o) (= p3.3 o) (= p3.4 o) (>= x83 o) (>= x84 o) (= p3.8 o) (= p3.9 o) (= p3.10 o) (>= x85 o) (>= x86 o) (= p3.14 o) (= p3.15 o) (= p3.16 o) (>= x87 o) (>= x88 o) (= p3.20 o) (= p3.21 o) (= p3.22 o)))
(push 1) (assert (and pinned (or (and (case3.5 zero) d81 (vanishes x81 p3.0) (vanishes p3.0 x81) d82 (vanishes x82 p3.1) (vanishes p3.1 x82)) (and (case3.11 zero) d83 (vanishes x83 p3.6) (vanishes p3.6 x83) d84 (vanishes x84 p3.7) (vanishes p3.7 x84)) (and (case3.17 zero) d85 (vanishes x85 p3.12) (vanishes p3.12 x85) d86 (vanishes x86 p3.13) (vanishes p3.13 x86)) (and (case3.23 zero) d87 (vanishes x87 p3.18) (vanishes p3.18 x87) d88 (vanishes x88 p3.19) (vanishes p3.19 x88))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (case3.33 zero) (times p3.25 x8) (times (* p3.25 x8) x81) (times p3.26 x8) (times (* p3.26 x8) x82) (times p3.27 x8) (times (* p3.27 x8) x83) (times p3.28 x8) (times (* p3.28 x8) x84) (times p3.29 x8) (times (* p3.29 x8) x85) (times p3.30 x8) (times (* p3.30 x8) x86) (times p3.31 x8) (times (* p3.31 x8) x87) (times p3.32 x8) (times (* p3.32 x8) x88) (vanishes p3.2 (- x37 (* x8 x65))) (vanishes p3.8 (- x45 (* x8 x69))) (vanishes p3.14 (- x53 (* x8 x73))) (vanishes p3.20 (- x61 (* x8 x77)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d37 d45 d53 d61 d65 d69 d73 d77 step0 step1 step2 (not step3) (not (or (case3.5 0.0) (case3.11 0.0) (case3.17 0.0) (case3.23 0.0) (case3.33 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'witnessed/mixing_in_brings_closer.smt2', sha256 7c05cb85baf66f22

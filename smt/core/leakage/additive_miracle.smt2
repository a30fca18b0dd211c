; qifproof-script version 3
; additive_miracle: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2, w = 2.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; prior[0]
(declare-const x1 Real) ; prior[1]
(declare-const x2 Real) ; channel[0,0]
(declare-const x3 Real) ; channel[0,1]
(declare-const x4 Real) ; channel[1,0]
(declare-const x5 Real) ; channel[1,1]
(declare-const x6 Real) ; gain[0,0]
(declare-const x7 Real) ; gain[0,1]
(declare-const x8 Real) ; gain[1,0]
(declare-const x9 Real) ; gain[1,1]
(define-fun t40 () Real (+ (* x0 x6) (* x1 x7)))
(define-fun t43 () Real (+ (* x0 x8) (* x1 x9)))
(declare-const x44 Real)
(define-fun d44 () Bool (and (>= x44 t40) (>= x44 t43) (or (= x44 t40) (= x44 t43))))
(define-fun t50 () Real (+ (* (* x0 x2) x6) (* (* x1 x4) x7)))
(define-fun t53 () Real (+ (* (* x0 x2) x8) (* (* x1 x4) x9)))
(declare-const x54 Real)
(define-fun d54 () Bool (and (>= x54 t50) (>= x54 t53) (or (= x54 t50) (= x54 t53))))
(define-fun t59 () Real (+ (* (* x0 x3) x6) (* (* x1 x5) x7)))
(define-fun t62 () Real (+ (* (* x0 x3) x8) (* (* x1 x5) x9)))
(declare-const x63 Real)
(define-fun d63 () Bool (and (>= x63 t59) (>= x63 t62) (or (= x63 t59) (= x63 t62))))
(define-fun t65 () Real (+ (* x0 x2) (* x0 x3)))
(define-fun t67 () Real (+ (* x1 x4) (* x1 x5)))
(define-fun t69 () Real (+ (* t65 x6) (* t67 x7)))
(define-fun t72 () Real (+ (* t65 x8) (* t67 x9)))
(declare-const x73 Real)
(define-fun d73 () Bool (and (>= x73 t69) (>= x73 t72) (or (= x73 t69) (= x73 t72))))
(declare-const x77 Real)
(define-fun d77 () Bool (and (<= x77 x2) (<= x77 x4) (or (= x77 x2) (= x77 x4))))
(declare-const x78 Real)
(define-fun d78 () Bool (and (<= x78 x3) (<= x78 x5) (or (= x78 x3) (= x78 x5))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x2) (<= 0.0 x3)) (and (<= 0.0 x4) (<= 0.0 x5))) (and (= (+ x2 x3) 1.0) (= (+ x4 x5) 1.0)))) ; domain
(define-fun step2 () Bool (and (and (<= x6 1.0) (<= x7 1.0)) (and (<= x8 1.0) (<= x9 1.0)))) ; domain
(define-fun step3 () Bool (<= 0.0 x44)) ; assume
(define-fun step4 () Bool (<= (+ (+ x54 x63) (- x73)) (+ 1.0 (- (+ x77 x78))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (+ x4 x5) 1.0))
(declare-const x83 Real)
(define-fun p3 () Real (+ (* x0 x6) (* x1 x7)))
(define-fun p4 () Real (+ (* x0 x8) (* x1 x9)))
(declare-const x84 Real)
(define-fun p5 () Real (+ (* x0 x2 x6) (* x1 x4 x7)))
(define-fun p6 () Real (+ (* x0 x2 x8) (* x1 x4 x9)))
(declare-const x85 Real)
(define-fun p7 () Real (+ (* x0 x3 x6) (* x1 x5 x7)))
(define-fun p8 () Real (+ (* x0 x3 x8) (* x1 x5 x9)))
(declare-const x86 Real)
(define-fun p9 () Real (+ (* x0 x2 x6) (* x0 x3 x6) (* x1 x4 x7) (* x1 x5 x7)))
(define-fun p10 () Real (+ (* x0 x2 x8) (* x0 x3 x8) (* x1 x4 x9) (* x1 x5 x9)))
(declare-const x87 Real)
(declare-const x88 Real)
(define-fun p11 () Real (- (+ x84 x85 x87 x88) 1.0 x86))
(define-fun p12 () Real (- x86 (* x0 x2 x6) (* x0 x3 x6) (* x1 x4 x7) (* x1 x5 x7)))
(define-fun p13 () Real (- x86 (* x0 x2 x8) (* x0 x3 x8) (* x1 x4 x9) (* x1 x5 x9)))
(define-fun p14 () Real (- x83 (* x0 x6) (* x1 x7)))
(define-fun p15 () Real (- x83 (* x0 x8) (* x1 x9)))
(define-fun p16 () Real (- 0.0 (* x0 x6)))
(define-fun p17 () Real (- 0.0 (* x0 x8)))
(define-fun p18 () Real (- 0.0 (* x1 x7)))
(define-fun p19 () Real (- 0.0 (* x1 x9)))
(define-fun p20 () Real (- x84 (* x0 x2 x6) (* x1 x4 x7)))
(define-fun p21 () Real (- x84 (* x0 x2 x8) (* x1 x4 x9)))
(define-fun p22 () Real (- x85 (* x0 x3 x6) (* x1 x5 x7)))
(define-fun p23 () Real (- x85 (* x0 x3 x8) (* x1 x5 x9)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 4, route guided
; closed directly by: none
(push 1) (assert (and pinned (and (>= x83 p3) (>= x83 p4) (or (= x83 p3) (= x83 p4))) (and (>= x84 p5) (>= x84 p6) (or (= x84 p5) (= x84 p6))) (and (>= x85 p7) (>= x85 p8) (or (= x85 p7) (= x85 p8))) (and (>= x86 p9) (>= x86 p10) (or (= x86 p9) (= x86 p10))) (and (<= x87 x2) (<= x87 x4) (or (= x87 x2) (= x87 x4))) (and (<= x88 x3) (<= x88 x5) (or (= x88 x3) (= x88 x5))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero))) (and (= p1 zero) (= p2 zero))) (and (and (<= (- x6 1.0) zero) (<= (- x7 1.0) zero)) (and (<= (- x8 1.0) zero) (<= (- x9 1.0) zero))) (<= (- 0.0 x83) zero) (not (<= p11 zero)) (vanishes (- 1.0 x2 x3) (* x0 x6)) (vanishes (- 1.0 x2 x3) (* x0 x8)) (vanishes (- 1.0 x4 x5) (* x1 x7)) (vanishes (- 1.0 x4 x5) (* x1 x9)) (vanishes (- 1.0 x2 x3) p16) (vanishes (- 1.0 x2 x3) p17) (vanishes (- 1.0 x4 x5) p18) (vanishes (- 1.0 x4 x5) p19) (times x0 (- 1.0 x6)) (times (* x0 (- 1.0 x6)) (- x2 x87)) (times x0 (- 1.0 x8)) (times (* x0 (- 1.0 x8)) (- x2 x87)) (times (* x0 (- 1.0 x6)) (- x3 x88)) (times (* x0 (- 1.0 x8)) (- x3 x88)) (times x1 (- 1.0 x7)) (times (* x1 (- 1.0 x7)) (- x4 x87)) (times x1 (- 1.0 x9)) (times (* x1 (- 1.0 x9)) (- x4 x87)) (times (* x1 (- 1.0 x7)) (- x5 x88)) (times (* x1 (- 1.0 x9)) (- x5 x88)) (times x87 p14) (times x87 p15) (times x88 p14) (times x88 p15) (times x83 (- x2 x87)) (times x83 (- x3 x88)) (vanishes (- 1.0 x0 x1) (- 0.0 x87)) (vanishes (- 1.0 x0 x1) (- 0.0 x88)) (vanishes (- 1.0 x2 x3) x83) (vanishes (- 1.0 x2 x3) x0) (vanishes (- 1.0 x4 x5) x1))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'vulnerability/additive_miracle.smt2', sha256 8458dc11c3a08002

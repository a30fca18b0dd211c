; qifproof-script version 3
; hockey_stick_is_subadditive: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p1[0]
(declare-const x1 Real) ; p1[1]
(declare-const x2 Real) ; q1[0]
(declare-const x3 Real) ; q1[1]
(declare-const x4 Real) ; p2[0]
(declare-const x5 Real) ; p2[1]
(declare-const x6 Real) ; q2[0]
(declare-const x7 Real) ; q2[1]
(declare-const x8 Real) ; k1
(declare-const x9 Real) ; k2
(define-fun t44 () Real (+ (* x0 x4) (- (* (* x8 x9) (* x2 x6)))))
(declare-const x45 Real)
(define-fun d45 () Bool (and (>= x45 t44) (>= x45 0.0) (or (= x45 t44) (= x45 0.0))))
(define-fun t50 () Real (+ (* x0 x5) (- (* (* x8 x9) (* x2 x7)))))
(declare-const x51 Real)
(define-fun d51 () Bool (and (>= x51 t50) (>= x51 0.0) (or (= x51 t50) (= x51 0.0))))
(define-fun t57 () Real (+ (* x1 x4) (- (* (* x8 x9) (* x3 x6)))))
(declare-const x58 Real)
(define-fun d58 () Bool (and (>= x58 t57) (>= x58 0.0) (or (= x58 t57) (= x58 0.0))))
(define-fun t63 () Real (+ (* x1 x5) (- (* (* x8 x9) (* x3 x7)))))
(declare-const x64 Real)
(define-fun d64 () Bool (and (>= x64 t63) (>= x64 0.0) (or (= x64 t63) (= x64 0.0))))
(define-fun t69 () Real (+ x0 (- (* x8 x2))))
(declare-const x70 Real)
(define-fun d70 () Bool (and (>= x70 t69) (>= x70 0.0) (or (= x70 t69) (= x70 0.0))))
(define-fun t73 () Real (+ x1 (- (* x8 x3))))
(declare-const x74 Real)
(define-fun d74 () Bool (and (>= x74 t73) (>= x74 0.0) (or (= x74 t73) (= x74 0.0))))
(define-fun t78 () Real (+ x4 (- (* x9 x6))))
(declare-const x79 Real)
(define-fun d79 () Bool (and (>= x79 t78) (>= x79 0.0) (or (= x79 t78) (= x79 0.0))))
(define-fun t82 () Real (+ x5 (- (* x9 x7))))
(declare-const x83 Real)
(define-fun d83 () Bool (and (>= x83 t82) (>= x83 0.0) (or (= x83 t82) (= x83 0.0))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (and (<= 0.0 x4) (<= 0.0 x5)) (= (+ x4 x5) 1.0))) ; domain
(define-fun step3 () Bool (and (and (<= 0.0 x6) (<= 0.0 x7)) (= (+ x6 x7) 1.0))) ; domain
(define-fun step4 () Bool (<= 1.0 x8)) ; domain
(define-fun step5 () Bool (<= 1.0 x9)) ; domain
(define-fun step6 () Bool (<= (+ (+ x45 x51) (+ x58 x64)) (+ (+ x70 x74) (+ x79 x83)))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (+ x4 x5) 1.0))
(define-fun p3 () Real (- (+ x6 x7) 1.0))
(declare-const x87 Real)
(define-fun p4 () Real (- (* x0 x4) (* x2 x6 x8 x9)))
(declare-const x88 Real)
(define-fun p5 () Real (- x0 (* x2 x8)))
(declare-const x89 Real)
(define-fun p6 () Real (- x4 (* x6 x9)))
(define-fun p7 () Real (- x87 (* x0 x89) (* x4 x88)))
(declare-const x90 Real)
(define-fun p8 () Real (- (* x0 x5) (* x2 x7 x8 x9)))
(declare-const x91 Real)
(define-fun p9 () Real (- x5 (* x7 x9)))
(define-fun p10 () Real (- x90 (* x0 x91) (* x5 x88)))
(declare-const x92 Real)
(define-fun p11 () Real (- (* x1 x4) (* x3 x6 x8 x9)))
(declare-const x93 Real)
(define-fun p12 () Real (- x1 (* x3 x8)))
(define-fun p13 () Real (- x92 (* x1 x89) (* x4 x93)))
(declare-const x94 Real)
(define-fun p14 () Real (- (* x1 x5) (* x3 x7 x8 x9)))
(define-fun p15 () Real (- x94 (* x1 x91) (* x5 x93)))
(define-fun p16 () Real (- (+ x87 x90 x92 x94) x88 x89 x91 x93))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 6, route guided
; closed directly by: none
(push 1) (assert (and pinned (and (>= x87 0.0) (>= x87 p4) (or (= x87 0.0) (= x87 p4))) (and (>= x88 0.0) (>= x88 p5) (or (= x88 0.0) (= x88 p5))) (and (>= x89 0.0) (>= x89 p6) (or (= x89 0.0) (= x89 p6))) (and (>= x90 0.0) (>= x90 p8) (or (= x90 0.0) (= x90 p8))) (and (>= x91 0.0) (>= x91 p9) (or (= x91 0.0) (= x91 p9))) (and (>= x92 0.0) (>= x92 p11) (or (= x92 0.0) (= x92 p11))) (and (>= x93 0.0) (>= x93 p12) (or (= x93 0.0) (= x93 p12))) (and (>= x94 0.0) (>= x94 p14) (or (= x94 0.0) (= x94 p14))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (= p2 zero)) (and (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)) (= p3 zero)) (<= (- 1.0 x8) zero) (<= (- 1.0 x9) zero) (and (and (or (not (<= (- 0.0 x0) zero)) (or (not (<= (- 0.0 x2) zero)) (or (not (<= (- 0.0 x4) zero)) (or (not (<= (- 0.0 x6) zero)) (or (not (<= (- 1.0 x8) zero)) (or (not (<= (- 1.0 x9) zero)) (and (<= p7 zero) true))))))) (or (not (<= (- 0.0 x0) zero)) (or (not (<= (- 0.0 x2) zero)) (or (not (<= (- 0.0 x5) zero)) (or (not (<= (- 0.0 x7) zero)) (or (not (<= (- 1.0 x8) zero)) (or (not (<= (- 1.0 x9) zero)) (and (<= p10 zero) true)))))))) (and (or (not (<= (- 0.0 x1) zero)) (or (not (<= (- 0.0 x3) zero)) (or (not (<= (- 0.0 x4) zero)) (or (not (<= (- 0.0 x6) zero)) (or (not (<= (- 1.0 x8) zero)) (or (not (<= (- 1.0 x9) zero)) (and (<= p13 zero) true))))))) (or (not (<= (- 0.0 x1) zero)) (or (not (<= (- 0.0 x3) zero)) (or (not (<= (- 0.0 x5) zero)) (or (not (<= (- 0.0 x7) zero)) (or (not (<= (- 1.0 x8) zero)) (or (not (<= (- 1.0 x9) zero)) (and (<= p15 zero) true))))))))) (not (<= p16 zero)) (vanishes (- 1.0 x0 x1) x89) (vanishes (- 1.0 x0 x1) x91) (vanishes (- 1.0 x4 x5) x88) (vanishes (- 1.0 x4 x5) x93))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'distances/hockey_stick_is_subadditive.smt2', sha256 156f5109b6ae0fcb

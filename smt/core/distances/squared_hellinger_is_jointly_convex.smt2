; qifproof-script version 3
; squared_hellinger_is_jointly_convex: every answer is unsat
; The claim is about every size. This is it at n = 2.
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
(declare-const x8 Real) ; t
(define-fun t50 () Real (+ 1.0 (- x8)))
(define-fun t57 () Real (* (+ (* x8 x0) (* t50 x4)) (+ (* x8 x2) (* t50 x6))))
(define-fun t65 () Real (* (+ (* x8 x1) (* t50 x5)) (+ (* x8 x3) (* t50 x7))))
(declare-const x68 Real)
(define-fun d68 () Bool (ite (< t57 0.0) (= x68 0.0) (and (>= x68 0.0) (= (* x68 x68) t57))))
(declare-const x69 Real)
(define-fun d69 () Bool (ite (< t65 0.0) (= x69 0.0) (and (>= x69 0.0) (= (* x69 x69) t65))))
(declare-const x73 Real)
(define-fun d73 () Bool (ite (< (* x0 x2) 0.0) (= x73 0.0) (and (>= x73 0.0) (= (* x73 x73) (* x0 x2)))))
(declare-const x74 Real)
(define-fun d74 () Bool (ite (< (* x1 x3) 0.0) (= x74 0.0) (and (>= x74 0.0) (= (* x74 x74) (* x1 x3)))))
(declare-const x79 Real)
(define-fun d79 () Bool (ite (< (* x4 x6) 0.0) (= x79 0.0) (and (>= x79 0.0) (= (* x79 x79) (* x4 x6)))))
(declare-const x80 Real)
(define-fun d80 () Bool (ite (< (* x5 x7) 0.0) (= x80 0.0) (and (>= x80 0.0) (= (* x80 x80) (* x5 x7)))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (and (<= 0.0 x4) (<= 0.0 x5)) (= (+ x4 x5) 1.0))) ; domain
(define-fun step3 () Bool (and (and (<= 0.0 x6) (<= 0.0 x7)) (= (+ x6 x7) 1.0))) ; domain
(define-fun step4 () Bool (and (<= 0.0 x8) (<= x8 1.0))) ; domain
(define-fun step5 () Bool (and (<= 0.0 (* x0 x2)) (<= 0.0 (* x1 x3)))) ; division
(define-fun step6 () Bool (and (<= 0.0 (* x4 x6)) (<= 0.0 (* x5 x7)))) ; division
(define-fun step7 () Bool (and (<= 0.0 t57) (<= 0.0 t65))) ; division
(define-fun step8 () Bool (<= (+ 1.0 (- (+ x68 x69))) (+ (* x8 (+ 1.0 (- (+ x73 x74)))) (* t50 (+ 1.0 (- (+ x79 x80))))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (+ x4 x5) 1.0))
(define-fun p3 () Real (- (+ x6 x7) 1.0))
(define-fun p4 () Real (- 0.0 (* x0 x2)))
(define-fun p5 () Real (- 0.0 (* x1 x3)))
(define-fun p6 () Real (- 0.0 (* x4 x6)))
(define-fun p7 () Real (- 0.0 (* x5 x7)))
(define-fun p8 () Real (- (+ (* x0 x6 x8 x8) (* x2 x4 x8 x8) (* 2.0 x4 x6 x8)) (* x0 x2 x8 x8) (* x0 x6 x8) (* x2 x4 x8) (* x4 x6) (* x4 x6 x8 x8)))
(define-fun p9 () Real (- (+ (* x1 x7 x8 x8) (* x3 x5 x8 x8) (* 2.0 x5 x7 x8)) (* x1 x3 x8 x8) (* x1 x7 x8) (* x3 x5 x8) (* x5 x7) (* x5 x7 x8 x8)))
(declare-const x87 Real)
(declare-const x88 Real)
(declare-const x89 Real)
(define-fun p10 () Real (- (+ (* x0 x2 x8 x8) (* x0 x6 x8) (* x2 x4 x8) (* x4 x6) (* x4 x6 x8 x8)) (* x0 x6 x8 x8) (* x2 x4 x8 x8) (* 2.0 x4 x6 x8)))
(define-fun p11 () Real (- (+ (* x8 x87) x88) (* x8 x88) x89))
(declare-const x90 Real)
(declare-const x91 Real)
(declare-const x92 Real)
(define-fun p12 () Real (- (+ (* x1 x3 x8 x8) (* x1 x7 x8) (* x3 x5 x8) (* x5 x7) (* x5 x7 x8 x8)) (* x1 x7 x8 x8) (* x3 x5 x8 x8) (* 2.0 x5 x7 x8)))
(define-fun p13 () Real (- (+ (* x8 x90) x91) (* x8 x91) x92))
(define-fun p14 () Real (- (+ (* x8 x87) (* x8 x90) x88 x91) (* x8 x88) (* x8 x91) x89 x92))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (= p2 zero)) (and (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)) (= p3 zero)) (and (<= (- 0.0 x8) zero) (<= (- x8 1.0) zero)) (and (<= p4 zero) (<= p5 zero)) (and (<= p6 zero) (<= p7 zero)) (not (and (<= p8 zero) (<= p9 zero))) (times x8 x8) (times (* x8 x8) x0) (times (* x8 x8 x0) x2) (times (* x8 x8) x1) (times (* x8 x8 x1) x3) (times x8 x0) (times (* x8 x0) x6) (times (* x8 x0 x6) (- 1.0 x8)) (times x8 x1) (times (* x8 x1) x7) (times (* x8 x1 x7) (- 1.0 x8)) (times x8 x2) (times (* x8 x2) x4) (times (* x8 x2 x4) (- 1.0 x8)) (times x8 x3) (times (* x8 x3) x5) (times (* x8 x3 x5) (- 1.0 x8)) (times x4 x6) (times (* x4 x6) (- 1.0 x8)) (times (* x4 x6 (- 1.0 x8)) (- 1.0 x8)) (times x5 x7) (times (* x5 x7) (- 1.0 x8)) (times (* x5 x7 (- 1.0 x8)) (- 1.0 x8)))) (check-sat) (pop 1) (reset-assertions)

; step 8, route guided
; closed directly by: none
(push 1) (assert (and pinned (ite (< (* x0 x2) 0.0) (= x87 0.0) (and (>= x87 0.0) (= (* x87 x87) (* x0 x2)))) (ite (< (* x4 x6) 0.0) (= x88 0.0) (and (>= x88 0.0) (= (* x88 x88) (* x4 x6)))) (ite (< p10 0.0) (= x89 0.0) (and (>= x89 0.0) (= (* x89 x89) p10))) (ite (< (* x1 x3) 0.0) (= x90 0.0) (and (>= x90 0.0) (= (* x90 x90) (* x1 x3)))) (ite (< (* x5 x7) 0.0) (= x91 0.0) (and (>= x91 0.0) (= (* x91 x91) (* x5 x7)))) (ite (< p12 0.0) (= x92 0.0) (and (>= x92 0.0) (= (* x92 x92) p12))) (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (= p2 zero)) (and (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)) (= p3 zero)) (and (<= (- 0.0 x8) zero) (<= (- x8 1.0) zero)) (and (<= p4 zero) (<= p5 zero)) (and (<= p6 zero) (<= p7 zero)) (and (<= p8 zero) (<= p9 zero)) (and (or (not (and (<= (- 0.0 x8) zero) (<= (- x8 1.0) zero))) (or (not (and (<= (- 0.0 x0) zero) (<= (- 0.0 x4) zero))) (or (not (and (<= (- 0.0 x2) zero) (<= (- 0.0 x6) zero))) (and (and (<= p4 zero) (<= p6 zero)) (and (<= p8 zero) (and (<= p11 zero) true)))))) (or (not (and (<= (- 0.0 x8) zero) (<= (- x8 1.0) zero))) (or (not (and (<= (- 0.0 x1) zero) (<= (- 0.0 x5) zero))) (or (not (and (<= (- 0.0 x3) zero) (<= (- 0.0 x7) zero))) (and (and (<= p5 zero) (<= p7 zero)) (and (<= p9 zero) (and (<= p13 zero) true))))))) (not (<= p14 zero)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'distances/squared_hellinger_is_jointly_convex.smt2', sha256 b0388ef51fd09716

; qifproof-script version 3
; conditional_entropy_is_the_mean_entropy_of_the_rows: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
; Each logarithm is an unknown here, so sat alone shows nothing.
; A guided step takes the laws and theorems that the certificate cites on trust.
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
(declare-const x28 Real)
(define-fun d28 () Bool true)
(declare-const x31 Real)
(define-fun d31 () Bool true)
(declare-const x35 Real)
(define-fun d35 () Bool true)
(declare-const x38 Real)
(define-fun d38 () Bool true)
(define-fun t44 () Real (+ (* x0 x2) (* x0 x3)))
(declare-const x45 Real)
(define-fun d45 () Bool true)
(define-fun t47 () Real (+ (* x1 x4) (* x1 x5)))
(declare-const x48 Real)
(define-fun d48 () Bool true)
(declare-const x54 Real)
(define-fun d54 () Bool true)
(declare-const x56 Real)
(define-fun d56 () Bool true)
(declare-const x61 Real)
(define-fun d61 () Bool true)
(declare-const x63 Real)
(define-fun d63 () Bool true)
(define-fun t69 () Bool (= (+ (- (+ (+ (* (* x0 x2) x28) (* (* x1 x4) x31)) (+ (* (* x0 x3) x35) (* (* x1 x5) x38)))) (- (- (+ (* t44 x45) (* t47 x48))))) (+ (* x0 (- (+ (* x2 x54) (* x3 x56)))) (* x1 (- (+ (* x4 x61) (* x5 x63)))))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x2) (<= 0.0 x3)) (and (<= 0.0 x4) (<= 0.0 x5))) (and (= (+ x2 x3) 1.0) (= (+ x4 x5) 1.0)))) ; domain
(define-fun step2 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (and (<= 0.0 x4) (<= 0.0 x5)))) ; require
(define-fun step3 () Bool (and (= (+ x2 x3) 1.0) (= (+ x4 x5) 1.0))) ; require
(define-fun step4 () Bool t69) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (+ x4 x5) 1.0))
(define-fun p3 () Real (- 0.0 (* x0 x2)))
(define-fun p4 () Real (- 0.0 (* x0 x2) (* x0 x3)))
(define-fun p5 () Real (- (+ (* x0 x0 x2 x2 x2) (* x0 x0 x2 x2 x3)) (* x0 x0 x2 x2)))
(define-fun p6 () Real (- 0.0 (* x1 x4)))
(define-fun p7 () Real (- 0.0 (* x1 x4) (* x1 x5)))
(define-fun p8 () Real (- (+ (* x1 x1 x4 x4 x4) (* x1 x1 x4 x4 x5)) (* x1 x1 x4 x4)))
(define-fun p9 () Real (- 0.0 (* x0 x3)))
(define-fun p10 () Real (- (+ (* x0 x0 x2 x3 x3) (* x0 x0 x3 x3 x3)) (* x0 x0 x3 x3)))
(define-fun p11 () Real (- 0.0 (* x1 x5)))
(define-fun p12 () Real (- (+ (* x1 x1 x4 x5 x5) (* x1 x1 x5 x5 x5)) (* x1 x1 x5 x5)))
(declare-const x70 Real)
(declare-const x71 Real)
(declare-const x72 Real)
(declare-const x73 Real)
(declare-const x74 Real)
(define-fun p13 () Real (+ (* x0 x2) (* x0 x3)))
(declare-const x75 Real)
(define-fun p14 () Real (+ (* x1 x4) (* x1 x5)))
(declare-const x76 Real)
(declare-const x77 Real)
(declare-const x78 Real)
(declare-const x79 Real)
(define-fun p15 () Real (- (+ (* x0 x2 x74) (* x0 x2 x76) (* x0 x3 x74) (* x0 x3 x77) (* x1 x4 x75) (* x1 x4 x78) (* x1 x5 x75) (* x1 x5 x79)) (* x0 x2 x70) (* x0 x3 x71) (* x1 x4 x72) (* x1 x5 x73)))
(define-fun p16 () Real (- (* x0 x0 x2 x2) (* x0 x0 x2 x2 x2) (* x0 x0 x2 x2 x3)))
(define-fun p17 () Real (- (* x1 x1 x4 x4) (* x1 x1 x4 x4 x4) (* x1 x1 x4 x4 x5)))
(define-fun p18 () Real (- (* x0 x0 x3 x3) (* x0 x0 x2 x3 x3) (* x0 x0 x3 x3 x3)))
(define-fun p19 () Real (- (* x1 x1 x5 x5) (* x1 x1 x4 x5 x5) (* x1 x1 x5 x5 x5)))
(define-fun p20 () Real (- 0.0 (* x0 x0 x2 x2)))
(define-fun p21 () Real (- 0.0 (* x0 x0 x3 x3)))
(define-fun p22 () Real (- 0.0 (* x1 x1 x4 x4)))
(define-fun p23 () Real (- 0.0 (* x1 x1 x5 x5)))
(define-fun p24 () Real (- (+ (* x0 x2 x70) (* x0 x3 x71) (* x1 x4 x72) (* x1 x5 x73)) (* x0 x2 x74) (* x0 x2 x76) (* x0 x3 x74) (* x0 x3 x77) (* x1 x4 x75) (* x1 x4 x78) (* x1 x5 x75) (* x1 x5 x79)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route guided
; closed directly by: none
(push 1) (assert (and pinned (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero))) (and (= p1 zero) (= p2 zero))) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero))) (and (= p1 zero) (= p2 zero)) (not (and (and (and (<= p3 zero) (<= p3 zero) (or (<= (* x0 x2) zero) (< p3 zero)) (or (<= (* x0 x2) zero) (< p4 zero)) (or (<= (* x0 x2) zero) (< (- 0.0 x2) zero)) (or (<= (* x0 x2) zero) (not (< p3 zero)) (not (< p4 zero)) (not (< (- 0.0 x2) zero)) (<= p5 zero))) (and (<= p6 zero) (<= p6 zero) (or (<= (* x1 x4) zero) (< p6 zero)) (or (<= (* x1 x4) zero) (< p7 zero)) (or (<= (* x1 x4) zero) (< (- 0.0 x4) zero)) (or (<= (* x1 x4) zero) (not (< p6 zero)) (not (< p7 zero)) (not (< (- 0.0 x4) zero)) (<= p8 zero)))) (and (and (<= p9 zero) (<= p9 zero) (or (<= (* x0 x3) zero) (< p9 zero)) (or (<= (* x0 x3) zero) (< p4 zero)) (or (<= (* x0 x3) zero) (< (- 0.0 x3) zero)) (or (<= (* x0 x3) zero) (not (< p9 zero)) (not (< p4 zero)) (not (< (- 0.0 x3) zero)) (<= p10 zero))) (and (<= p11 zero) (<= p11 zero) (or (<= (* x1 x5) zero) (< p11 zero)) (or (<= (* x1 x5) zero) (< p7 zero)) (or (<= (* x1 x5) zero) (< (- 0.0 x5) zero)) (or (<= (* x1 x5) zero) (not (< p11 zero)) (not (< p7 zero)) (not (< (- 0.0 x5) zero)) (<= p12 zero)))))) (times x0 x2) (times x0 x3) (times x1 x4) (times x1 x5) (times x0 (- 1.0 x2)) (times x0 (- 1.0 x3)) (times x1 (- 1.0 x4)) (times x1 (- 1.0 x5)) (vanishes (- 1.0 x2 x3) (- 0.0 x0)) (vanishes (- 1.0 x4 x5) (- 0.0 x1)) (times x2 (- 1.0 x0)) (times x3 (- 1.0 x0)) (times x4 (- 1.0 x1)) (times x5 (- 1.0 x1)) (vanishes (- 1.0 x2 x3) (* x0 x0 x2 x2)) (vanishes (- 1.0 x2 x3) (* x0 x0 x3 x3)) (vanishes (- 1.0 x4 x5) (* x1 x1 x4 x4)) (vanishes (- 1.0 x4 x5) (* x1 x1 x5 x5)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true true true true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero))) (and (= p1 zero) (= p2 zero))) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero))) (and (= p1 zero) (= p2 zero)) (<= p15 zero) (not (and (and (and (<= p3 zero) (<= p3 zero) (or (<= (* x0 x2) zero) (< p3 zero)) (or (<= (* x0 x2) zero) (< p4 zero)) (or (<= (* x0 x2) zero) (< (- 0.0 x2) zero)) (or (<= (* x0 x2) zero) (not (< p3 zero)) (not (< p4 zero)) (not (< (- 0.0 x2) zero)) (<= p16 zero))) (and (<= p6 zero) (<= p6 zero) (or (<= (* x1 x4) zero) (< p6 zero)) (or (<= (* x1 x4) zero) (< p7 zero)) (or (<= (* x1 x4) zero) (< (- 0.0 x4) zero)) (or (<= (* x1 x4) zero) (not (< p6 zero)) (not (< p7 zero)) (not (< (- 0.0 x4) zero)) (<= p17 zero)))) (and (and (<= p9 zero) (<= p9 zero) (or (<= (* x0 x3) zero) (< p9 zero)) (or (<= (* x0 x3) zero) (< p4 zero)) (or (<= (* x0 x3) zero) (< (- 0.0 x3) zero)) (or (<= (* x0 x3) zero) (not (< p9 zero)) (not (< p4 zero)) (not (< (- 0.0 x3) zero)) (<= p18 zero))) (and (<= p11 zero) (<= p11 zero) (or (<= (* x1 x5) zero) (< p11 zero)) (or (<= (* x1 x5) zero) (< p7 zero)) (or (<= (* x1 x5) zero) (< (- 0.0 x5) zero)) (or (<= (* x1 x5) zero) (not (< p11 zero)) (not (< p7 zero)) (not (< (- 0.0 x5) zero)) (<= p19 zero)))))) (times x0 x2) (times x0 x3) (times x1 x4) (times x1 x5) (times x0 (- 1.0 x2)) (times x0 (- 1.0 x3)) (times x1 (- 1.0 x4)) (times x1 (- 1.0 x5)) (vanishes (- 1.0 x2 x3) (- 0.0 x0)) (vanishes (- 1.0 x4 x5) (- 0.0 x1)) (times x2 (- 1.0 x0)) (times x3 (- 1.0 x0)) (times x4 (- 1.0 x1)) (times x5 (- 1.0 x1)) (vanishes (- 1.0 x2 x3) p20) (vanishes (- 1.0 x2 x3) p21) (vanishes (- 1.0 x4 x5) p22) (vanishes (- 1.0 x4 x5) p23))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true true true true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero))) (and (= p1 zero) (= p2 zero))) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero))) (and (= p1 zero) (= p2 zero)) (<= p15 zero) (<= p24 zero) (not (<= 0.0 zero)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true true true true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero))) (and (= p1 zero) (= p2 zero))) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero))) (and (= p1 zero) (= p2 zero)) (<= 0.0 zero) (<= p15 zero) (<= p24 zero) (not (= p15 zero)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'entropy/conditional_entropy_is_the_mean_entropy_of_the_rows.smt2', sha256 6b0cc4df8e5ff062

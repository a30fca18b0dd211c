; qifproof-script version 3
; joints_of_one_channel_keep_divergence: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
; Each logarithm is an unknown here, so sat alone shows nothing.
; A guided step takes the laws and theorems that the certificate cites on trust.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p[0]
(declare-const x1 Real) ; p[1]
(declare-const x2 Real) ; q[0]
(declare-const x3 Real) ; q[1]
(declare-const x4 Real) ; channel[0,0]
(declare-const x5 Real) ; channel[0,1]
(declare-const x6 Real) ; channel[1,0]
(declare-const x7 Real) ; channel[1,1]
(declare-const x72 Real)
(define-fun d72 () Bool true)
(declare-const x74 Real)
(define-fun d74 () Bool true)
(declare-const x77 Real)
(define-fun d77 () Bool true)
(declare-const x79 Real)
(define-fun d79 () Bool true)
(declare-const x83 Real)
(define-fun d83 () Bool true)
(declare-const x85 Real)
(define-fun d85 () Bool true)
(declare-const x88 Real)
(define-fun d88 () Bool true)
(declare-const x90 Real)
(define-fun d90 () Bool true)
(declare-const x97 Real)
(define-fun d97 () Bool true)
(declare-const x99 Real)
(define-fun d99 () Bool true)
(declare-const x102 Real)
(define-fun d102 () Bool true)
(declare-const x104 Real)
(define-fun d104 () Bool true)
(define-fun t109 () Bool (= (+ (+ (+ (* (* x0 x4) x72) (* (* x0 x5) x74)) (+ (* (* x1 x6) x77) (* (* x1 x7) x79))) (- (+ (+ (* (* x0 x4) x83) (* (* x0 x5) x85)) (+ (* (* x1 x6) x88) (* (* x1 x7) x90))))) (+ (+ (* x0 x97) (* x1 x99)) (- (+ (* x0 x102) (* x1 x104))))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7))) (and (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0)))) ; domain
(define-fun step3 () Bool (and (or (not (= x2 0.0)) (= x0 0.0)) (or (not (= x3 0.0)) (= x1 0.0)))) ; assume
(define-fun step4 () Bool (and (and (or (= (* x0 x4) 0.0) (< 0.0 (* x2 x4))) (or (= (* x0 x5) 0.0) (< 0.0 (* x2 x5)))) (and (or (= (* x1 x6) 0.0) (< 0.0 (* x3 x6))) (or (= (* x1 x7) 0.0) (< 0.0 (* x3 x7)))))) ; division
(define-fun step5 () Bool (and (or (= x0 0.0) (< 0.0 x2)) (or (= x1 0.0) (< 0.0 x3)))) ; division
(define-fun step6 () Bool t109) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (+ x4 x5) 1.0))
(define-fun p3 () Real (- (+ x6 x7) 1.0))
(define-fun p4 () Real (- 0.0 (* x2 x4)))
(define-fun p5 () Real (- 0.0 (* x2 x5)))
(define-fun p6 () Real (- 0.0 (* x3 x6)))
(define-fun p7 () Real (- 0.0 (* x3 x7)))
(declare-const x110 Real)
(declare-const x111 Real)
(declare-const x112 Real)
(declare-const x113 Real)
(declare-const x114 Real)
(declare-const x115 Real)
(declare-const x116 Real)
(declare-const x117 Real)
(declare-const x118 Real)
(declare-const x119 Real)
(declare-const x120 Real)
(declare-const x121 Real)
(define-fun p8 () Real (- (+ (* x0 x4 x110) (* x0 x5 x111) (* x0 x120) (* x1 x6 x112) (* x1 x7 x113) (* x1 x121)) (* x0 x4 x114) (* x0 x5 x115) (* x0 x118) (* x1 x6 x116) (* x1 x7 x117) (* x1 x119)))
(define-fun p9 () Real (- (+ (* x0 x4 x114) (* x0 x5 x115) (* x0 x118) (* x1 x6 x116) (* x1 x7 x117) (* x1 x119)) (* x0 x4 x110) (* x0 x5 x111) (* x0 x120) (* x1 x6 x112) (* x1 x7 x113) (* x1 x121)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route guided
; closed directly by: none
(push 1) (assert (and pinned (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero))) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (and (or (= (* x0 x4) zero) (< p4 zero)) (or (= (* x0 x5) zero) (< p5 zero))) (and (or (= (* x1 x6) zero) (< p6 zero)) (or (= (* x1 x7) zero) (< p7 zero)))) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (or (not (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero))) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))))) (and (and (or (not (= (* x2 x4) zero)) (= (* x0 x4) zero)) (or (not (= (* x2 x5) zero)) (= (* x0 x5) zero))) (and (or (not (= (* x3 x6) zero)) (= (* x1 x6) zero)) (or (not (= (* x3 x7) zero)) (= (* x1 x7) zero))))) (or (not (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero))) (and (and (or (not (= (* x2 x4) zero)) (= (* x0 x4) zero)) (or (not (= (* x2 x5) zero)) (= (* x0 x5) zero))) (and (or (not (= (* x3 x6) zero)) (= (* x1 x6) zero)) (or (not (= (* x3 x7) zero)) (= (* x1 x7) zero)))))) (and (and (or (= (* x0 x4) zero) (< p4 zero)) (or (= (* x0 x5) zero) (< p5 zero))) (and (or (= (* x1 x6) zero) (< p6 zero)) (or (= (* x1 x7) zero) (< p7 zero))))) (not (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero))) (and (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero))) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (and (or (not (= x4 zero)) (= x4 zero)) (or (not (= x5 zero)) (= x5 zero))) (and (or (not (= x6 zero)) (= x6 zero)) (or (not (= x7 zero)) (= x7 zero)))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned true true true true true true true true true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero))) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (and (or (= (* x0 x4) zero) (< p4 zero)) (or (= (* x0 x5) zero) (< p5 zero))) (and (or (= (* x1 x6) zero) (< p6 zero)) (or (= (* x1 x7) zero) (< p7 zero)))) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (or (not (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero))) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))))) (and (and (or (not (= (* x2 x4) zero)) (= (* x0 x4) zero)) (or (not (= (* x2 x5) zero)) (= (* x0 x5) zero))) (and (or (not (= (* x3 x6) zero)) (= (* x1 x6) zero)) (or (not (= (* x3 x7) zero)) (= (* x1 x7) zero))))) (or (not (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero))) (and (and (or (not (= (* x2 x4) zero)) (= (* x0 x4) zero)) (or (not (= (* x2 x5) zero)) (= (* x0 x5) zero))) (and (or (not (= (* x3 x6) zero)) (= (* x1 x6) zero)) (or (not (= (* x3 x7) zero)) (= (* x1 x7) zero)))))) (and (and (or (= (* x0 x4) zero) (< p4 zero)) (or (= (* x0 x5) zero) (< p5 zero))) (and (or (= (* x1 x6) zero) (< p6 zero)) (or (= (* x1 x7) zero) (< p7 zero))))) (and (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero)) (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero))) (and (= p2 zero) (= p3 zero)) (and (and (or (= x4 zero) (< (- 0.0 x4) zero)) (or (= x5 zero) (< (- 0.0 x5) zero))) (and (or (= x6 zero) (< (- 0.0 x6) zero)) (or (= x7 zero) (< (- 0.0 x7) zero)))) (and (and (or (= (* x0 x4) zero) (< p4 zero)) (or (= (* x0 x5) zero) (< p5 zero))) (and (or (= (* x1 x6) zero) (< p6 zero)) (or (= (* x1 x7) zero) (< p7 zero)))) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (= p8 zero)) (not (= p8 zero)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'divergences/joints_of_one_channel_keep_divergence.smt2', sha256 b81b7ab0f1def254

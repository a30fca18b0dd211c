; qifproof-script version 3
; bretagnolle_huber_inequality: every answer is unsat
; The claim is about every size. This is it at n = 2.
; Each logarithm and exponential is an unknown here, so sat alone shows nothing.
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
(define-fun t34 () Real (+ x0 (- x2)))
(declare-const x36 Real)
(define-fun d36 () Bool (and (>= x36 t34) (>= x36 (- t34)) (or (= x36 t34) (= x36 (- t34)))))
(define-fun t38 () Real (+ x1 (- x3)))
(declare-const x40 Real)
(define-fun d40 () Bool (and (>= x40 t38) (>= x40 (- t38)) (or (= x40 t38) (= x40 (- t38)))))
(declare-const x43 Real)
(define-fun d43 () Bool (ite (= 2.0 0.0) (= x43 0.0) (= (* x43 2.0) (+ x36 x40))))
(declare-const x45 Real)
(define-fun d45 () Bool true)
(declare-const x47 Real)
(define-fun d47 () Bool true)
(declare-const x50 Real)
(define-fun d50 () Bool true)
(declare-const x52 Real)
(define-fun d52 () Bool true)
(define-fun t57 () Real (- (+ (+ (* x0 x45) (* x1 x47)) (- (+ (* x0 x50) (* x1 x52))))))
(declare-const x58 Real)
(define-fun d58 () Bool true)
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (or (not (= x2 0.0)) (= x0 0.0)) (or (not (= x3 0.0)) (= x1 0.0)))) ; assume
(define-fun step3 () Bool (and (or (= x0 0.0) (< 0.0 x2)) (or (= x1 0.0) (< 0.0 x3)))) ; division
(define-fun step4 () Bool (<= (* x43 x43) (+ 1.0 (- x58)))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- 0.0 (* x0 x2)))
(define-fun p3 () Real (- 0.0 (* x1 x3)))
(declare-const x62 Real)
(declare-const x63 Real)
(declare-const x64 Real)
(declare-const x65 Real)
(define-fun p4 () Real (- (+ (* (/ 1.0 4.0) x62 x62) (* (/ 1.0 2.0) x62 x63) (* (/ 1.0 4.0) x63 x63) (* x64 x64) (* 2.0 x64 x65) (* x65 x65)) 1.0))
(declare-const x66 Real)
(declare-const x67 Real)
(declare-const x68 Real)
(declare-const x69 Real)
(declare-const x70 Real)
(define-fun p5 () Real (- (+ (* x0 x69) (* x1 x70)) (* x0 x67) (* x1 x68) (* 2.0 x66)))
(declare-const x71 Real)
(define-fun p6 () Real (- (+ (* x0 x69) (* x1 x70)) (* x0 x67) (* x1 x68)))
(define-fun p7 () Real (- x71 (* x64 x64) (* 2.0 x64 x65) (* x65 x65)))
(define-fun p8 () Real (- (+ 1.0 (* x0 x69) (* x1 x70)) (* x0 x67) (* x1 x68) x71))
(define-fun p9 () Real (- (+ (* x0 x67 x71) (* x1 x68 x71) x71) 1.0 (* x0 x69 x71) (* x1 x70 x71)))
(define-fun p10 () Real (- (+ (* (/ 1.0 4.0) x62 x62) (* (/ 1.0 2.0) x62 x63) (* (/ 1.0 4.0) x63 x63) x71) 1.0))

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
(push 1) (assert (and pinned (and (>= x62 (- x2 x0)) (>= x62 (- x0 x2)) (or (= x62 (- x2 x0)) (= x62 (- x0 x2)))) (and (>= x63 (- x3 x1)) (>= x63 (- x1 x3)) (or (= x63 (- x3 x1)) (= x63 (- x1 x3)))) (ite (< (* x0 x2) 0.0) (= x64 0.0) (and (>= x64 0.0) (= (* x64 x64) (* x0 x2)))) (ite (< (* x1 x3) 0.0) (= x65 0.0) (and (>= x65 0.0) (= (* x65 x65) (* x1 x3)))) true true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (or (not (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero))) (or (not (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero))) (and (and (<= p2 zero) (<= p3 zero)) (and (<= p4 zero) true)))) (or (not (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero))) (or (not (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero))) (or (not (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero)))) (and (and (<= p2 zero) (<= p3 zero)) (and (< (- 0.0 x64 x65) zero) true))))) (or (not (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero))) (or (not (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero))) (or (not (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero)))) (and (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (and (and (<= p2 zero) (<= p3 zero)) (and (< (- 0.0 x64 x65) zero) (and (<= p5 zero) true))))))) (not (and (<= p2 zero) (<= p3 zero))) (times x0 x2) (times x1 x3))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (>= x62 (- x2 x0)) (>= x62 (- x0 x2)) (or (= x62 (- x2 x0)) (= x62 (- x0 x2)))) (and (>= x63 (- x3 x1)) (>= x63 (- x1 x3)) (or (= x63 (- x3 x1)) (= x63 (- x1 x3)))) (ite (< (* x0 x2) 0.0) (= x64 0.0) (and (>= x64 0.0) (= (* x64 x64) (* x0 x2)))) (ite (< (* x1 x3) 0.0) (= x65 0.0) (and (>= x65 0.0) (= (* x65 x65) (* x1 x3)))) true true true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (or (not (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero))) (or (not (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero))) (and (and (<= p2 zero) (<= p3 zero)) (and (<= p4 zero) true)))) (or (not (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero))) (or (not (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero))) (or (not (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero)))) (and (and (<= p2 zero) (<= p3 zero)) (and (< (- 0.0 x64 x65) zero) true))))) (or (not (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero))) (or (not (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero))) (or (not (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero)))) (and (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (and (and (<= p2 zero) (<= p3 zero)) (and (< (- 0.0 x64 x65) zero) (and (<= p5 zero) true))))))) (and (<= p2 zero) (<= p3 zero)) (or (not true) (or (not (< (- 0.0 x64 x65) zero)) (and (< (- 0.0 x64 x65) zero) (or (not (<= p5 zero)) (and (<= p7 zero) true))))) (and (< (- 0.0 x71) zero) (<= p8 zero) (<= p9 zero)) (not (<= p10 zero)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'divergences/bretagnolle_huber_inequality.smt2', sha256 1d72e999b298c52c

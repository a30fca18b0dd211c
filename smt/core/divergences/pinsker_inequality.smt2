; qifproof-script version 3
; pinsker_inequality: every answer is unsat
; The claim is about every size. This is it at n = 2.
; Each logarithm is an unknown here, so sat alone shows nothing.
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
(declare-const x32 Real)
(define-fun d32 () Bool true)
(declare-const x34 Real)
(define-fun d34 () Bool true)
(declare-const x37 Real)
(define-fun d37 () Bool true)
(declare-const x39 Real)
(define-fun d39 () Bool true)
(define-fun t47 () Real (+ x0 (- x2)))
(declare-const x49 Real)
(define-fun d49 () Bool (and (>= x49 t47) (>= x49 (- t47)) (or (= x49 t47) (= x49 (- t47)))))
(define-fun t51 () Real (+ x1 (- x3)))
(declare-const x53 Real)
(define-fun d53 () Bool (and (>= x53 t51) (>= x53 (- t51)) (or (= x53 t51) (= x53 (- t51)))))
(declare-const x55 Real)
(define-fun d55 () Bool (ite (= 2.0 0.0) (= x55 0.0) (= (* x55 2.0) (+ x49 x53))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (or (not (= x2 0.0)) (= x0 0.0)) (or (not (= x3 0.0)) (= x1 0.0)))) ; assume
(define-fun step3 () Bool (and (or (= x0 0.0) (< 0.0 x2)) (or (= x1 0.0) (< 0.0 x3)))) ; division
(define-fun step4 () Bool (<= (* 2.0 (* x55 x55)) (+ (+ (* x0 x32) (* x1 x34)) (- (+ (* x0 x37) (* x1 x39)))))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(declare-const x59 Real)
(declare-const x60 Real)
(declare-const x61 Real)
(declare-const x62 Real)
(define-fun p2 () Real (- (+ x0 (* x0 x62) (* x59 x59) (* x59 x60)) (* (/ 1.0 6.0) x0 x59 x59) (* (/ 1.0 3.0) x0 x59 x60) (* (/ 1.0 6.0) x0 x60 x60) (* x0 x61) x2 (* (/ 1.0 3.0) x2 x59 x59) (* (/ 2.0 3.0) x2 x59 x60) (* (/ 1.0 3.0) x2 x60 x60)))
(declare-const x63 Real)
(declare-const x64 Real)
(define-fun p3 () Real (- (+ x1 (* x1 x64) (* x59 x60) (* x60 x60)) (* (/ 1.0 6.0) x1 x59 x59) (* (/ 1.0 3.0) x1 x59 x60) (* (/ 1.0 6.0) x1 x60 x60) (* x1 x63) x3 (* (/ 1.0 3.0) x3 x59 x59) (* (/ 2.0 3.0) x3 x59 x60) (* (/ 1.0 3.0) x3 x60 x60)))
(define-fun p4 () Real (- (+ (* x0 x62) (* x1 x64) (* (/ 1.0 2.0) x59 x59) (* x59 x60) (* (/ 1.0 2.0) x60 x60)) (* x0 x61) (* x1 x63)))
(define-fun p5 () Real (* (/ 1.0 3.0) x59 x59))
(define-fun p6 () Real (* (/ 1.0 3.0) x59 x60))
(define-fun p7 () Real (* (/ 1.0 3.0) x60 x60))
(define-fun p8 () Real (* (/ 1.0 6.0) x59 x59))
(define-fun p9 () Real (* (/ 1.0 6.0) x59 x60))
(define-fun p10 () Real (* (/ 1.0 6.0) x60 x60))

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
(push 1) (assert (and pinned (and (>= x59 (- x2 x0)) (>= x59 (- x0 x2)) (or (= x59 (- x2 x0)) (= x59 (- x0 x2)))) (and (>= x60 (- x3 x1)) (>= x60 (- x1 x3)) (or (= x60 (- x3 x1)) (= x60 (- x1 x3)))) true true true true (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (= p0 zero)) (and (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero)) (= p1 zero)) (and (or (not (= x2 zero)) (= x0 zero)) (or (not (= x3 zero)) (= x1 zero))) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (or (= x1 zero) (< (- 0.0 x3) zero))) (and (or (not (<= (- 0.0 1.0) zero)) (or (not (<= (- 0.0 x0) zero)) (or (not (<= (- 0.0 x2) zero)) (or (not true) (or (not (or (not (< (- 0.0 x0) zero)) (< (- 0.0 x2) zero))) (and (or (= x0 zero) (< (- 0.0 x0) zero)) (and (or (= x0 zero) (< (- 0.0 x2) zero)) (and (<= p2 zero) true)))))))) (or (not (<= (- 0.0 1.0) zero)) (or (not (<= (- 0.0 x1) zero)) (or (not (<= (- 0.0 x3) zero)) (or (not true) (or (not (or (not (< (- 0.0 x1) zero)) (< (- 0.0 x3) zero))) (and (or (= x1 zero) (< (- 0.0 x1) zero)) (and (or (= x1 zero) (< (- 0.0 x3) zero)) (and (<= p3 zero) true))))))))) (not (<= p4 zero)) (vanishes (- 1.0 x2 x3) p5) (vanishes (- 1.0 x2 x3) p6) (vanishes (- 1.0 x2 x3) p7) (vanishes (- 1.0 x0 x1) p8) (vanishes (- 1.0 x0 x1) p9) (vanishes (- 1.0 x0 x1) p10))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'information/pinsker_inequality.smt2', sha256 d02a39ca1ca62d07

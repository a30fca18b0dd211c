; qifproof-script version 3
; zero_conditional_information_iff_independent: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2, l = 2.
; Each logarithm is an unknown here, so sat alone shows nothing.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; P[0,0,0]
(declare-const x1 Real) ; P[0,0,1]
(declare-const x2 Real) ; P[0,1,0]
(declare-const x3 Real) ; P[0,1,1]
(declare-const x4 Real) ; P[1,0,0]
(declare-const x5 Real) ; P[1,0,1]
(declare-const x6 Real) ; P[1,1,0]
(declare-const x7 Real) ; P[1,1,1]
(define-fun t33 () Bool (and (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7)))) (= (+ (+ (+ x0 x1) (+ x2 x3)) (+ (+ x4 x5) (+ x6 x7))) 1.0)))
(declare-const x35 Real)
(define-fun d35 () Bool true)
(declare-const x38 Real)
(define-fun d38 () Bool true)
(declare-const x42 Real)
(define-fun d42 () Bool true)
(declare-const x45 Real)
(define-fun d45 () Bool true)
(declare-const x52 Real)
(define-fun d52 () Bool true)
(declare-const x55 Real)
(define-fun d55 () Bool true)
(declare-const x59 Real)
(define-fun d59 () Bool true)
(declare-const x62 Real)
(define-fun d62 () Bool true)
(declare-const x68 Real)
(define-fun d68 () Bool true)
(declare-const x70 Real)
(define-fun d70 () Bool true)
(declare-const x73 Real)
(define-fun d73 () Bool true)
(declare-const x75 Real)
(define-fun d75 () Bool true)
(declare-const x79 Real)
(define-fun d79 () Bool true)
(declare-const x81 Real)
(define-fun d81 () Bool true)
(declare-const x84 Real)
(define-fun d84 () Bool true)
(declare-const x86 Real)
(define-fun d86 () Bool true)
(define-fun t93 () Real (+ (+ (- (+ (+ (* (+ x0 x2) x35) (* (+ x1 x3) x38)) (+ (* (+ x4 x6) x42) (* (+ x5 x7) x45)))) (- (+ (+ (* (+ x0 x4) x52) (* (+ x1 x5) x55)) (+ (* (+ x2 x6) x59) (* (+ x3 x7) x62))))) (- (- (+ (+ (+ (* x0 x68) (* x1 x70)) (+ (* x2 x73) (* x3 x75))) (+ (+ (* x4 x79) (* x5 x81)) (+ (* x6 x84) (* x7 x86))))))))
(define-fun t94 () Real (+ (+ x0 x2) (+ x4 x6)))
(declare-const x95 Real)
(define-fun d95 () Bool true)
(define-fun t97 () Real (+ (+ x1 x3) (+ x5 x7)))
(declare-const x98 Real)
(define-fun d98 () Bool true)
(define-fun t104 () Bool (= (+ t93 (- (- (+ (* t94 x95) (* t97 x98))))) 0.0))
(define-fun t135 () Bool (and (and (and (= (* x0 t94) (* (+ x0 x2) (+ x0 x4))) (= (* x1 t97) (* (+ x1 x3) (+ x1 x5)))) (and (= (* x2 t94) (* (+ x0 x2) (+ x2 x6))) (= (* x3 t97) (* (+ x1 x3) (+ x3 x7))))) (and (and (= (* x4 t94) (* (+ x4 x6) (+ x0 x4))) (= (* x5 t97) (* (+ x5 x7) (+ x1 x5)))) (and (= (* x6 t94) (* (+ x4 x6) (+ x2 x6))) (= (* x7 t97) (* (+ x5 x7) (+ x3 x7)))))))
(define-fun step0 () Bool t33) ; domain
(define-fun step1 () Bool (and (or (not t104) t135) (or (not t135) t104))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1 x2 x3 x4 x5 x6 x7) 1.0))
(define-fun p1 () Real (- (* x0 x6) (* x2 x4)))
(define-fun p2 () Real (- (* x1 x7) (* x3 x5)))
(define-fun p3 () Real (- (* x2 x4) (* x0 x6)))
(define-fun p4 () Real (- (* x3 x5) (* x1 x7)))
(declare-const x141 Real)
(declare-const x142 Real)
(declare-const x143 Real)
(declare-const x144 Real)
(declare-const x145 Real)
(declare-const x146 Real)
(declare-const x147 Real)
(declare-const x148 Real)
(declare-const x149 Real)
(declare-const x150 Real)
(declare-const x151 Real)
(declare-const x152 Real)
(declare-const x153 Real)
(declare-const x154 Real)
(declare-const x155 Real)
(declare-const x156 Real)
(declare-const x157 Real)
(declare-const x158 Real)
(define-fun p5 () Real (- (+ (* x0 x149) (* x0 x157) (* x1 x153) (* x1 x158) (* x2 x151) (* x2 x157) (* x3 x155) (* x3 x158) (* x4 x150) (* x4 x157) (* x5 x154) (* x5 x158) (* x6 x152) (* x6 x157) (* x7 x156) (* x7 x158)) (* x0 x141) (* x0 x145) (* x1 x143) (* x1 x147) (* x2 x141) (* x2 x146) (* x3 x143) (* x3 x148) (* x4 x142) (* x4 x145) (* x5 x144) (* x5 x147) (* x6 x142) (* x6 x146) (* x7 x144) (* x7 x148)))
(define-fun p6 () Real (- 1.0 x0 x1 x2 x3 x4 x5 x6 x7))
(define-fun p7 () Real (- (+ (* x0 x141) (* x0 x145) (* x1 x143) (* x1 x147) (* x2 x141) (* x2 x146) (* x3 x143) (* x3 x148) (* x4 x142) (* x4 x145) (* x5 x144) (* x5 x147) (* x6 x142) (* x6 x146) (* x7 x144) (* x7 x148)) (* x0 x149) (* x0 x157) (* x1 x153) (* x1 x158) (* x2 x151) (* x2 x157) (* x3 x155) (* x3 x158) (* x4 x150) (* x4 x157) (* x5 x154) (* x5 x158) (* x6 x152) (* x6 x157) (* x7 x156) (* x7 x158)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 1, route guided
; closed directly by: none
(push 1) (assert (and pinned true true true true true true true true true true true true true true true true true true (and (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)))) (= p0 zero)) (or (not (and (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)))) (= p0 zero))) (or (not (and (and (and (= p1 zero) (= p2 zero)) (and (= p3 zero) (= p4 zero))) (and (and (= p3 zero) (= p4 zero)) (and (= p1 zero) (= p2 zero))))) (and (= p5 zero) true))) (or (not (and (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (and (<= (- 0.0 x4) zero) (<= (- 0.0 x5) zero)) (and (<= (- 0.0 x6) zero) (<= (- 0.0 x7) zero)))) (= p0 zero))) (or (not (<= p5 zero)) (and (and (and (and (= p1 zero) (= p2 zero)) (and (= p3 zero) (= p4 zero))) (and (and (= p3 zero) (= p4 zero)) (and (= p1 zero) (= p2 zero)))) true))) (not (and (or (not (= p5 zero)) (and (and (and (= p1 zero) (= p2 zero)) (and (= p3 zero) (= p4 zero))) (and (and (= p3 zero) (= p4 zero)) (and (= p1 zero) (= p2 zero))))) (or (not (and (and (and (= p1 zero) (= p2 zero)) (and (= p3 zero) (= p4 zero))) (and (and (= p3 zero) (= p4 zero)) (and (= p1 zero) (= p2 zero))))) (= p5 zero)))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'shannon/zero_conditional_information_iff_independent.smt2', sha256 047c8d3b89997e19

; qifproof-script version 3
; holder_for_one_term: every answer is unsat
; Each power is an unknown here, so sat alone shows nothing.
; A guided step takes the laws and theorems that the certificate cites on trust.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; a
(declare-const x1 Real) ; b
(declare-const x2 Real) ; A
(declare-const x3 Real) ; B
(declare-const x4 Real) ; t
(define-fun t26 () Real (+ 1.0 (- x4)))
(declare-const x36 Real)
(define-fun d36 () Bool true)
(declare-const x37 Real)
(define-fun d37 () Bool true)
(declare-const x39 Real)
(define-fun d39 () Bool true)
(declare-const x40 Real)
(define-fun d40 () Bool true)
(declare-const x42 Real)
(define-fun d42 () Bool (ite (= x2 0.0) (= x42 0.0) (= (* x42 x2) x0)))
(declare-const x44 Real)
(define-fun d44 () Bool (ite (= x3 0.0) (= x44 0.0) (= (* x44 x3) x1)))
(define-fun t46 () Real (+ (* x4 x42) (* t26 x44)))
(declare-const x64 Real)
(define-fun d64 () Bool true)
(declare-const x65 Real)
(define-fun d65 () Bool true)
(define-fun t75 () Bool (or (not (<= 0.0 x44)) (or (not (and (< 0.0 x4) (< x4 1.0))) (and (or (< 0.0 x42) (and (<= 0.0 x42) (< 0.0 x4))) (and (or (< 0.0 x44) (and (<= 0.0 x44) (< 0.0 t26))) (and (<= (* x64 x65) t46) true))))))
(declare-const x82 Real)
(define-fun d82 () Bool true)
(declare-const x88 Real)
(define-fun d88 () Bool true)
(declare-const x117 Real)
(define-fun d117 () Bool true)
(declare-const x129 Real)
(define-fun d129 () Bool true)
(define-fun step0 () Bool (<= 0.0 x0)) ; domain
(define-fun step1 () Bool (<= 0.0 x1)) ; domain
(define-fun step2 () Bool (<= 0.0 x2)) ; domain
(define-fun step3 () Bool (<= 0.0 x3)) ; domain
(define-fun step4 () Bool (and (< 0.0 x4) (< x4 1.0))) ; domain
(define-fun step5 () Bool (<= x0 x2)) ; assume
(define-fun step6 () Bool (<= x1 x3)) ; assume
(define-fun step7 () Bool (or (< 0.0 x0) (and (<= 0.0 x0) (< 0.0 x4)))) ; division
(define-fun step8 () Bool (or (< 0.0 x1) (and (<= 0.0 x1) (< 0.0 t26)))) ; division
(define-fun step9 () Bool (or (< 0.0 x2) (and (<= 0.0 x2) (< 0.0 x4)))) ; division
(define-fun step10 () Bool (or (< 0.0 x3) (and (<= 0.0 x3) (< 0.0 t26)))) ; division
(define-fun step11 () Bool (and (<= 0.0 x42) (<= 0.0 x44) (= x0 (* x2 x42)) (= x1 (* x3 x44)))) ; require
(define-fun step12 () Bool (<= 0.0 x65)) ; law
(define-fun step13 () Bool (<= 0.0 x64)) ; law
(define-fun step14 () Bool (or (not (<= 0.0 x42)) t75)) ; use
(define-fun step15 () Bool (or (< 0.0 (* x2 x42)) (and (<= 0.0 (* x2 x42)) (< 0.0 x4)))) ; division
(define-fun step16 () Bool (<= 0.0 x82)) ; law
(define-fun step17 () Bool (<= 0.0 x36)) ; law
(define-fun step18 () Bool (and (= (* x2 x42) x0) (= x4 x4))) ; require
(define-fun step19 () Bool (= x82 x36)) ; law
(define-fun step20 () Bool (= x36 x82)) ; require
(define-fun step21 () Bool (or (< 0.0 (* x3 x44)) (and (<= 0.0 (* x3 x44)) (< 0.0 t26)))) ; division
(define-fun step22 () Bool (<= 0.0 x88)) ; law
(define-fun step23 () Bool (<= 0.0 x37)) ; law
(define-fun step24 () Bool (and (= (* x3 x44) x1) (= t26 t26))) ; require
(define-fun step25 () Bool (= x88 x37)) ; law
(define-fun step26 () Bool (= x37 x88)) ; require
(define-fun step27 () Bool (or (< 0.0 x42) (and (<= 0.0 x42) (< 0.0 x4)))) ; division
(define-fun step28 () Bool (or (< 0.0 x44) (and (<= 0.0 x44) (< 0.0 t26)))) ; division
(define-fun step29 () Bool (<= 0.0 x40)) ; law
(define-fun step30 () Bool (<= 0.0 x39)) ; law
(define-fun step31 () Bool (<= 0.0 x64)) ; law
(define-fun step32 () Bool (<= 0.0 x65)) ; law
(define-fun step33 () Bool (and (<= 0.0 x0) (or (and (< 0.0 x2) (= (* x42 x2) x0)) (and (= x2 0.0) (= x42 0.0))))) ; require
(define-fun step34 () Bool (= x64 (* x36 x117))) ; law
(define-fun step35 () Bool (and (<= 0.0 x1) (or (and (< 0.0 x3) (= (* x44 x3) x1)) (and (= x3 0.0) (= x44 0.0))))) ; require
(define-fun step36 () Bool (= x65 (* x37 x129))) ; law
(define-fun step37 () Bool (and (= (* x3 x44) (* x3 x44)) (<= 0.0 x3) (<= 0.0 x44))) ; require
(define-fun step38 () Bool (= x88 (* x40 x65))) ; law
(define-fun step39 () Bool (and (= (* x2 x42) (* x2 x42)) (<= 0.0 x2) (<= 0.0 x42))) ; require
(define-fun step40 () Bool (= x82 (* x39 x64))) ; law
(define-fun step41 () Bool (<= 0.0 x40)) ; law
(define-fun step42 () Bool (= (* x36 x37) (* (* (* x39 x40) x64) x65))) ; require
(define-fun step43 () Bool (<= (* x36 x37) (* (* x39 x40) t46))) ; conclusion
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

; step 7, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route guided
; closed directly by: none
(define-fun p11.0 () Real (- (* x2 x42) x0))
(define-fun case11.1 ((o Real)) Bool (and (>= x0 o) (> (- 0.0 x42) o) (= p11.0 o) (> x2 o)))
(define-fun p11.2 () Real (- (* x3 x44) x1))
(define-fun case11.3 ((o Real)) Bool (and (>= x1 o) (> (- 0.0 x44) o) (= p11.2 o) (> x3 o)))
(define-fun case11.4 ((o Real)) Bool (and (>= x0 o) (> p11.0 o) (= x2 o)))
(define-fun p11.5 () Real (- x0 (* x2 x42)))
(define-fun case11.6 ((o Real)) Bool (and (>= (- x2 x0) o) (> p11.5 o) (= x2 o)))
(define-fun case11.7 ((o Real)) Bool (and (>= x1 o) (> p11.2 o) (= x3 o)))
(define-fun p11.8 () Real (- x1 (* x3 x44)))
(define-fun case11.9 ((o Real)) Bool (and (>= (- x3 x1) o) (> p11.8 o) (= x3 o)))
(define-fun p11.10 () Real (- 0.0 (* x2 x42)))
(define-fun case11.11 ((o Real)) Bool (and (>= x0 o) (= p11.0 o) (> p11.10 o)))
(define-fun p11.12 () Real (- 0.0 (* x3 x44)))
(define-fun case11.13 ((o Real)) Bool (and (>= x1 o) (= p11.2 o) (> p11.12 o)))
(define-fun absurd11.14 ((x36 Real) (x37 Real) (x39 Real) (x40 Real) (x64 Real) (x65 Real) (x82 Real) (x88 Real) (x117 Real) (x129 Real)) Bool (and (> (- 1.0 (* x39 x40 x117 x129)) 0.0) (> (- (* x39 x40 x64 x65) (* x36 x37)) 0.0) (= (- (* x37 x129) x65) 0.0) (= (- (* x36 x117) x64) 0.0) (>= x82 0.0) (>= x88 0.0) (= (- x88 x37) 0.0) (= (- x82 x36) 0.0)))
(define-fun p11.15 () Real (- (* x39 x40 x64 x65) (* x36 x37)))
(define-fun p11.16 () Real (- 1.0 (* x39 x40 x117 x129)))
(define-fun p11.17 () Real (- (* x37 x129) x65))
(define-fun p11.18 () Real (- (* x36 x117) x64))
(define-fun case11.19 ((o Real)) Bool (and (> p11.16 o) (> p11.15 o) (= p11.17 o) (= p11.18 o) (>= x82 o) (>= x88 o) (= (- x88 x37) o) (= (- x82 x36) o)))
(define-fun p11.20 () Real (- (* x40 x65) x88))
(define-fun p11.21 () Real (- (* x39 x64) x82))
(define-fun case11.22 ((o Real)) Bool (and (= (- x82 x36) o) (= (- x88 x37) o) (= p11.18 o) (= p11.17 o) (= p11.20 o) (= p11.21 o) (> p11.15 o)))
(define-fun p11.23 () Real (- (* x39 x40 x117 x129) 1.0))
(define-fun case11.24 ((o Real)) Bool (and (= p11.18 o) (= p11.17 o) (> p11.15 o) (= p11.23 o)))
(define-fun p11.25 () Real (- (* x36 x37) (* x39 x40 x64 x65)))
(define-fun case11.26 ((o Real)) Bool (and (= (- x82 x36) o) (= (- x88 x37) o) (= p11.18 o) (= p11.17 o) (= p11.20 o) (= p11.21 o) (> p11.25 o)))
(define-fun p11.27 () Real (- (+ (* x4 x42) x44) (* x4 x44) (* x64 x65)))
(define-fun p11.28 () Real (- (+ (* x4 x39 x40 x44) (* x36 x37)) (* x4 x39 x40 x42) (* x39 x40 x44)))
(define-fun case11.29 ((o Real)) Bool (and (> x4 o) (> (- 1.0 x4) o) (>= x40 o) (>= x39 o) (= p11.15 o) (> p11.28 o) (>= p11.27 o)))
(push 1) (assert (and pinned (or (and (case11.1 zero) (times (- 0.0 x42) x2)) (and (case11.3 zero) (times (- 0.0 x44) x3)) (and (case11.4 zero) (vanishes x2 (- 0.0 x42))) (and (case11.6 zero) (vanishes x2 (- x42 1.0))) (and (case11.7 zero) (vanishes x3 (- 0.0 x44))) (and (case11.9 zero) (vanishes x3 (- x44 1.0))) (case11.11 zero) (case11.13 zero) (and (case11.19 zero) (times p11.16 x82) (times (* p11.16 x82) x88) (vanishes p11.17 (* x36 x39 x40 x117)) (vanishes p11.18 (* x39 x40 x65)) (vanishes (- x88 x37) (- (* x36 x39 x40 x117 x129) x36)) (vanishes (- x82 x36) (- (* x39 x40 x88 x117 x129) x88))) (and (case11.22 zero) (vanishes p11.17 (- (* x36 x39 x40 x117) (* x36 x40))) (vanishes p11.18 (- (* x39 x40 x65) (* x37 x39 x40 x129))) (vanishes p11.20 (- 0.0 x36)) (vanishes (- x88 x37) (- 0.0 x36)) (vanishes p11.21 (- 0.0 (* x37 x40 x129))) (vanishes (- x82 x36) (- 0.0 (* x37 x40 x129)))) (and (case11.24 zero) (vanishes p11.17 (* x36 x39 x40 x117)) (vanishes p11.18 (* x39 x40 x65)) (vanishes p11.23 (- 0.0 (* x36 x37)))) (and (case11.26 zero) (vanishes p11.17 (- (* x36 x40) (* x36 x39 x40 x117))) (vanishes p11.18 (- (* x37 x39 x40 x129) (* x39 x40 x65))) (vanishes p11.20 x36) (vanishes (- x88 x37) x36) (vanishes p11.21 (* x37 x40 x129)) (vanishes (- x82 x36) (* x37 x40 x129))) (and (case11.29 zero) (times x40 x39) (times (* x40 x39) p11.27) (times x4 p11.28) (times (- 1.0 x4) p11.28))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd11.14 x36 x37 x39 x40 x64 x65 x82 x88 x117 x129) (not (case11.19 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d36 d37 d39 d40 d42 d44 d64 d65 d82 d88 d117 d129 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step14 (not step43) step12 step13 step16 step17 (or (not step18) step19) step22 step23 (or (not step24) step25) step29 step30 step31 step32 (or (not step33) step34) (or (not step35) step36) (or (not step37) step38) (or (not step39) step40) step41 (not (or (case11.1 0.0) (case11.3 0.0) (case11.4 0.0) (case11.6 0.0) (case11.7 0.0) (case11.9 0.0) (case11.11 0.0) (case11.13 0.0) (case11.22 0.0) (case11.24 0.0) (absurd11.14 x36 x37 x39 x40 x64 x65 x82 x88 x117 x129) (case11.26 0.0) (case11.29 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'powers/holder_for_one_term.smt2', sha256 0b195e31f0c573a1

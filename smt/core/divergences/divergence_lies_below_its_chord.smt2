; qifproof-script version 3
; divergence_lies_below_its_chord: every answer is unsat
; Each logarithm is an unknown here, so sat alone shows nothing.
; A guided step takes the laws and theorems that the certificate cites on trust.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; a
(declare-const x1 Real) ; b
(declare-const x2 Real) ; k
(declare-const x24 Real)
(define-fun d24 () Bool true)
(declare-const x26 Real)
(define-fun d26 () Bool true)
(define-fun t30 () Real (+ (* x0 x24) (- (* x0 x26))))
(define-fun t32 () Real (+ x2 (- 1.0)))
(declare-const x33 Real)
(define-fun d33 () Bool (ite (= (+ x2 1.0) 0.0) (= x33 0.0) (= (* x33 (+ x2 1.0)) t32)))
(define-fun t36 () Real (+ (* x2 x2) 1.0))
(define-fun t37 () Real (+ (* x2 x2) (- 1.0)))
(declare-const x38 Real)
(define-fun d38 () Bool (ite (= t37 0.0) (= x38 0.0) (= (* x38 t37) t36)))
(declare-const x43 Real)
(define-fun d43 () Bool true)
(define-fun t76 () Real (+ (* x0 x1 x2) (- (* x0 x0))))
(define-fun t83 () Real (+ (* x0 x1) (- (* x0 x0 x2))))
(define-fun t86 () Bool (<= (* x0 x1 x2) 0.0))
(define-fun t95 () Bool (not (< 0.0 x0)))
(define-fun t96 () Bool (not (< 0.0 x1)))
(define-fun t97 () Bool (not (< 0.0 x2)))
(define-fun t107 () Bool (<= (* x0 x1) 0.0))
(define-fun step0 () Bool (<= 0.0 x0)) ; domain
(define-fun step1 () Bool (<= 0.0 x1)) ; domain
(define-fun step2 () Bool (<= 1.0 x2)) ; domain
(define-fun step3 () Bool (<= x0 (* x2 x1))) ; assume
(define-fun step4 () Bool (<= x1 (* x2 x0))) ; assume
(define-fun step5 () Bool (or (= x0 0.0) (< 0.0 x0))) ; division
(define-fun step6 () Bool (or (= x0 0.0) (< 0.0 x1))) ; division
(define-fun step7 () Bool (not (= (+ x2 1.0) 0.0))) ; division
(define-fun step8 () Bool (< 0.0 x2)) ; division
(define-fun step9 () Bool (and (<= 0.0 (* x0 x1 x2)) (<= 0.0 (* x0 x0)) (or t86 (< 0.0 x0)) (or t86 (< 0.0 x1)) (or t86 (< 0.0 x2)) (or t86 t95 t96 t97 (<= (* (* x0 x1 x2) x0) (* (* x0 x0) x1 x2))))) ; require
(define-fun step10 () Bool (<= t76 (* (* x0 x1 x2) (+ 0.0 (- x24) (* 1.0 x26) (* 1.0 x43))))) ; law
(define-fun step11 () Bool (<= 0.0 (+ (+ (* x0 x0) (* (- 1.0) x0 x1 x2)) t76))) ; require
(define-fun step12 () Bool (<= (* (* x2 x1) (+ t30 (- (* x0 x43)))) (* x0 (+ x0 (- (* x2 x1)))))) ; require
(define-fun step13 () Bool (and (<= 0.0 (* x0 x1)) (<= 0.0 (* x0 x0 x2)) (or t107 (< 0.0 x0)) (or t107 (< 0.0 x1)) (or t107 (< 0.0 x2)) (or t107 t95 t96 t97 (<= (* (* x0 x1) x0 x2) (* (* x0 x0 x2) x1))))) ; require
(define-fun step14 () Bool (<= t83 (* (* x0 x1) (+ 0.0 (- x24) (* 1.0 x26) (- x43))))) ; law
(define-fun step15 () Bool (<= 0.0 (+ (+ (* x0 x0 x2) (* (- 1.0) x0 x1)) t83))) ; require
(define-fun step16 () Bool (<= (* x1 (+ t30 (* x0 x43))) (* x0 (+ (* x2 x0) (- x1))))) ; require
(define-fun step17 () Bool (<= (* (* (* x0 x1) t37) t30) (* (* (* x0 x1) (+ (* t36 x0) (- (* (* 2.0 x2) x1)))) x43))) ; require
(define-fun step18 () Bool (<= t30 (* (+ (* x33 x1) (* x38 (+ x0 (- x1)))) x43))) ; conclusion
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

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route guided
; closed directly by: none
(define-fun p9.0 () Real (- 0.0 (* x0 x1 x2)))
(define-fun case9.1 ((o Real)) Bool (and (>= x0 o) (>= x1 o) (> x2 o) (> p9.0 o)))
(define-fun p9.2 () Real (- 0.0 (* x0 x0)))
(define-fun case9.3 ((o Real)) Bool (and (>= x0 o) (> p9.2 o)))
(define-fun case9.4 ((o Real)) Bool (and (> (* x0 x1 x2) o) (= (- 0.0 x0) o)))
(define-fun case9.5 ((o Real)) Bool (and (> (* x0 x1 x2) o) (= (- 0.0 x1) o)))
(define-fun p9.6 () Real (- (+ (* x0 x1 x2) (* x0 x1 x2 x24)) (* x0 x0) (* x0 x1 x2 x26) (* x0 x1 x2 x43)))
(define-fun p9.7 () Real (- (+ (* x0 x0) (* x0 x1 x2 x26) (* x0 x1 x2 x43)) (* x0 x1 x2) (* x0 x1 x2 x24)))
(define-fun p9.8 () Real (- 0.0 (* x0 x1)))
(define-fun case9.9 ((o Real)) Bool (and (>= x0 o) (>= x1 o) (> p9.8 o)))
(define-fun p9.10 () Real (- 0.0 (* x0 x0 x2)))
(define-fun case9.11 ((o Real)) Bool (and (>= x0 o) (> x2 o) (> p9.10 o)))
(define-fun case9.12 ((o Real)) Bool (and (> (* x0 x1) o) (= (- 0.0 x0) o)))
(define-fun case9.13 ((o Real)) Bool (and (> (* x0 x1) o) (= (- 0.0 x1) o)))
(define-fun p9.14 () Real (- (+ (* x0 x1) (* x0 x1 x24) (* x0 x1 x43)) (* x0 x0 x2) (* x0 x1 x26)))
(define-fun p9.15 () Real (- (+ (* x0 x0 x2) (* x0 x1 x26)) (* x0 x1) (* x0 x1 x24) (* x0 x1 x43)))
(define-fun p9.16 () Real (- (+ (* x0 x0 x1 x2 x2 x24) (* x0 x0 x1 x26) (* 2.0 x0 x1 x1 x2 x43)) (* x0 x0 x1 x2 x2 x26) (* x0 x0 x1 x2 x2 x43) (* x0 x0 x1 x24) (* x0 x0 x1 x43)))
(define-fun p9.17 () Real (- (* x0 x2) x1))
(define-fun p9.18 () Real (- (* x1 x2) x0))
(define-fun case9.19 ((o Real)) Bool (and (>= p9.18 o) (>= p9.17 o) (>= p9.7 o) (>= p9.15 o) (> p9.16 o)))
(define-fun p9.20 () Real (- 1.0 (* x2 x2)))
(define-fun case9.21 ((o Real)) Bool (and (> x2 o) (>= p9.20 o) (> (- x2 1.0) o)))
(define-fun case9.22 ((o Real)) Bool (and (>= p9.18 o) (= (- 1.0 x2) o) (> (- x0 x1) o)))
(define-fun case9.23 ((o Real)) Bool (and (>= p9.17 o) (= (- 1.0 x2) o) (> (- x1 x0) o)))
(define-fun p9.24 () Real (- (+ (* x0 x24) (* x1 x38 x43)) (* x0 x26) (* x0 x38 x43) (* x1 x33 x43)))
(define-fun p9.25 () Real (- (+ 1.0 (* x2 x33) x33) x2))
(define-fun case9.26 ((o Real)) Bool (and (>= x0 o) (> x2 o) (> p9.24 o) (= p9.25 o) (= (- 1.0 x2) o) (= (- x0 x1) o) (>= (- x26 x24) o)))
(define-fun case9.27 ((o Real)) Bool (and (> x2 o) (> p9.24 o) (= p9.25 o) (= (- 1.0 x2) o) (= (- x0 x1) o) (> (- x24 x26) o) (>= (- 0.0 x0) o)))
(define-fun case9.28 ((o Real)) Bool (and (>= p9.7 o) (>= p9.15 o) (= (- 1.0 x2) o) (= (- x0 x1) o) (> (- x24 x26) o) (> x0 o)))
(define-fun p9.29 () Real (- (* x2 x2) 1.0))
(define-fun case9.30 ((o Real)) Bool (and (>= p9.17 o) (= (- 0.0 x0) o) (> x1 o)))
(define-fun p9.31 () Real (- (* x2 x2 x38) 1.0 (* x2 x2) x38))
(define-fun case9.32 ((o Real)) Bool (and (> p9.24 o) (= p9.25 o) (> p9.29 o) (= p9.31 o) (= (- 0.0 x0) o) (= (- 0.0 x1) o)))
(define-fun p9.33 () Real (- (+ (* x0 x0 x1 x2 x2 x26) (* x0 x0 x1 x2 x2 x43) (* x0 x0 x1 x24) (* x0 x0 x1 x43)) (* x0 x0 x1 x2 x2 x24) (* x0 x0 x1 x26) (* 2.0 x0 x1 x1 x2 x43)))
(define-fun case9.34 ((o Real)) Bool (and (>= p9.33 o) (> p9.24 o) (= p9.25 o) (> p9.29 o) (= p9.31 o) (> x0 o) (> x1 o)))
(define-fun case9.35 ((o Real)) Bool (and (>= p9.18 o) (> x0 o) (= (- 0.0 x1) o)))
(push 1) (assert (and pinned (or (and (case9.1 zero) (times x0 x1) (times (* x0 x1) x2)) (and (case9.3 zero) (times x0 x0)) (and (case9.4 zero) (vanishes (- 0.0 x0) (* x1 x2))) (and (case9.5 zero) (vanishes (- 0.0 x1) (* x0 x2))) (and (case9.9 zero) (times x0 x1)) (and (case9.11 zero) (times x0 x0) (times (* x0 x0) x2)) (and (case9.12 zero) (vanishes (- 0.0 x0) x1)) (and (case9.13 zero) (vanishes (- 0.0 x1) x0)) (and (case9.19 zero) (times p9.17 p9.7) (times p9.18 p9.15)) (and (case9.21 zero) (times x2 (- x2 1.0))) (and (case9.22 zero) (vanishes (- 1.0 x2) x1)) (and (case9.23 zero) (vanishes (- 1.0 x2) x0)) (and (case9.26 zero) (times x2 p9.24) (times x0 (- x26 x24)) (vanishes p9.25 (* (/ 1.0 2.0) x1 x43)) (vanishes (- x0 x1) (* x38 x43)) (vanishes (- 1.0 x2) (- (+ (* (/ 1.0 2.0) x0 x24) (* (/ 1.0 2.0) x1 x38 x43)) (* (/ 1.0 2.0) x0 x26) (* (/ 1.0 2.0) x0 x38 x43) (* (/ 1.0 2.0) x1 x43)))) (and (case9.27 zero) (times (- x24 x26) (- 0.0 x0)) (times x2 p9.24) (vanishes p9.25 (* (/ 1.0 2.0) x1 x43)) (vanishes (- x0 x1) (* x38 x43)) (vanishes (- 1.0 x2) (- (+ (* (/ 1.0 2.0) x0 x24) (* (/ 1.0 2.0) x1 x38 x43)) (* (/ 1.0 2.0) x0 x26) (* (/ 1.0 2.0) x0 x38 x43) (* (/ 1.0 2.0) x1 x43)))) (and (case9.28 zero) (times (- x24 x26) x0) (times (* (- x24 x26) x0) x0) (vanishes (- x0 x1) (- (* 2.0 x0 x26) (* 2.0 x0) (* 2.0 x0 x24))) (vanishes (- 1.0 x2) (- (+ (* x0 x0) (* x0 x1 x26) (* x0 x1 x43)) (* x0 x1) (* x0 x1 x24)))) (and (case9.30 zero) (vanishes (- 0.0 x0) x2))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case9.32 zero) (times p9.24 p9.29) (vanishes p9.25 (- (* (/ 1.0 2.0) x1 x2 x43) (* (/ 1.0 2.0) x1 x43))) (vanishes p9.31 (- (* (/ 1.0 2.0) x0 x43) (* (/ 1.0 2.0) x1 x43))) (vanishes (- 0.0 x0) (- (+ (* (/ 1.0 2.0) x2 x2 x24) (* (/ 1.0 2.0) x26)) (* (/ 1.0 2.0) x2 x2 x26) (* (/ 1.0 2.0) x2 x2 x43) (* (/ 1.0 2.0) x24) (* (/ 1.0 2.0) x43))) (vanishes (- 0.0 x1) (* x2 x43))) (and (case9.34 zero) (times p9.24 p9.29) (times (* p9.24 p9.29) x0) (times (* p9.24 p9.29 x0) x1) (vanishes p9.25 (- (* x0 x1 x1 x2 x43) (* x0 x1 x1 x43))) (vanishes p9.31 (- (* x0 x0 x1 x43) (* x0 x1 x1 x43)))) (and (case9.35 zero) (vanishes (- 0.0 x1) x2))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d24 d26 d33 d38 d43 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step18) (or (not step9) step10) (or (not step13) step14) (not (or (case9.1 0.0) (case9.3 0.0) (case9.4 0.0) (case9.5 0.0) (case9.9 0.0) (case9.11 0.0) (case9.12 0.0) (case9.13 0.0) (case9.19 0.0) (case9.21 0.0) (case9.22 0.0) (case9.23 0.0) (case9.26 0.0) (case9.27 0.0) (case9.28 0.0) (case9.30 0.0) (case9.32 0.0) (case9.34 0.0) (case9.35 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'divergences/divergence_lies_below_its_chord.smt2', sha256 a097061b6a6dab53

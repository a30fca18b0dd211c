; qifproof-script version 2
; main_diagonal_case_keeps_the_bound: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(declare-const x24 Real)
(define-fun d24 () Bool (and (>= x24 (+ x0 x1)) (>= x24 (+ x2 x3)) (or (= x24 (+ x0 x1)) (= x24 (+ x2 x3)))))
(declare-const x27 Real)
(define-fun d27 () Bool (and (>= x27 (+ x0 x2)) (>= x27 (+ x1 x3)) (or (= x27 (+ x0 x2)) (= x27 (+ x1 x3)))))
(declare-const x30 Real)
(define-fun d30 () Bool (and (>= x30 x0) (>= x30 x2) (or (= x30 x0) (= x30 x2))))
(declare-const x31 Real)
(define-fun d31 () Bool (and (>= x31 x1) (>= x31 x3) (or (= x31 x1) (= x31 x3))))
(declare-const x33 Real)
(define-fun d33 () Bool (ite (= x24 0.0) (= x33 0.0) (= (* x33 x24) (+ x30 x31))))
(declare-const x37 Real)
(define-fun d37 () Bool (and (>= x37 x0) (>= x37 x1) (or (= x37 x0) (= x37 x1))))
(declare-const x38 Real)
(define-fun d38 () Bool (and (>= x38 x2) (>= x38 x3) (or (= x38 x2) (= x38 x3))))
(declare-const x40 Real)
(define-fun d40 () Bool (ite (= x27 0.0) (= x40 0.0) (= (* x40 x27) (+ x37 x38))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (<= (+ x2 x3) (+ x0 x1))) ; assume
(define-fun step2 () Bool (<= (+ x1 x3) (+ x0 x2))) ; assume
(define-fun step3 () Bool (<= (+ x1 x2) (+ x0 x3))) ; assume
(define-fun step4 () Bool (<= (+ x0 x1) (+ x0 x3))) ; assume
(define-fun step5 () Bool (<= (+ x0 x2) (+ x0 x3))) ; assume
(define-fun step6 () Bool (not (= x24 0.0))) ; division
(define-fun step7 () Bool (not (= x27 0.0))) ; division
(define-fun step8 () Bool (and (and (<= 1.0 x33) (<= x33 2.0) (<= 1.0 x40) (<= x40 2.0)) (<= x40 (* x33 (+ 3.0 (- x40)))) (<= (* x33 (+ x40 1.0)) (* 3.0 x40)))) ; conclusion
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

; step 6, route direct
(assert (and d24 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d24 d27 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route guided
; closed directly by: z3
(define-fun p8.0 () Real (- 0.0 x0 x1 x2 x3))
(define-fun p8.1 () Real (- (+ x0 x1) x2 x3))
(define-fun p8.2 () Real (- (+ x0 x1) x24))
(define-fun p8.3 () Real (- (+ x0 x2) x1 x3))
(define-fun p8.4 () Real (- (+ x0 x2) x27))
(define-fun p8.5 () Real (- (+ x0 x3) x1 x2))
(define-fun p8.6 () Real (- (+ x30 x31) x24))
(define-fun p8.7 () Real (- (* x24 x33) x30 x31))
(define-fun case8.8 ((o Real)) Bool (and (> x24 o) (= p8.7 o) (> (- 1.0 x33) o) (>= p8.6 o)))
(define-fun p8.9 () Real (- (* 2.0 x24) x30 x31))
(define-fun case8.10 ((o Real)) Bool (and (> x24 o) (= p8.7 o) (> (- x33 2.0) o) (>= p8.9 o)))
(define-fun p8.11 () Real (- (+ x30 x31) (* 2.0 x24)))
(define-fun p8.12 () Real (- (+ x37 x38) x27))
(define-fun p8.13 () Real (- (* x27 x40) x37 x38))
(define-fun case8.14 ((o Real)) Bool (and (> x27 o) (= p8.13 o) (> (- 1.0 x40) o) (>= p8.12 o)))
(define-fun p8.15 () Real (- (* 2.0 x27) x37 x38))
(define-fun case8.16 ((o Real)) Bool (and (> x27 o) (= p8.13 o) (> (- x40 2.0) o) (>= p8.15 o)))
(define-fun p8.17 () Real (- (+ x37 x38) (* 2.0 x27)))
(define-fun p8.18 () Real (- (+ (* 3.0 x30) (* 3.0 x31)) (* x24 x40) (* x30 x40) (* x31 x40)))
(define-fun p8.19 () Real (- (+ (* x33 x40) x40) (* 3.0 x33)))
(define-fun case8.20 ((o Real)) Bool (and (> x24 o) (= p8.7 o) (> p8.19 o) (>= p8.18 o)))
(define-fun p8.21 () Real (- (+ (* 3.0 x27 x30) (* 3.0 x27 x31)) (* x24 x37) (* x24 x38) (* x30 x37) (* x30 x38) (* x31 x37) (* x31 x38)))
(define-fun p8.22 () Real (- (+ (* x24 x40) (* x30 x40) (* x31 x40)) (* 3.0 x30) (* 3.0 x31)))
(define-fun case8.23 ((o Real)) Bool (and (> x27 o) (= p8.13 o) (> p8.22 o) (>= p8.21 o)))
(define-fun p8.24 () Real (- (+ (* x24 x37) (* x24 x38) (* x30 x37) (* x30 x38) (* x31 x37) (* x31 x38)) (* 3.0 x27 x30) (* 3.0 x27 x31)))
(define-fun case8.25 ((o Real)) Bool (and (>= (- x27 x0 x2) o) (>= (- x27 x1 x3) o) (>= (- x30 x0) o) (>= (- x30 x2) o) (>= (- x31 x1) o) (>= (- x31 x3) o) (>= x1 o) (>= x2 o) (>= x3 o) (= (- x38 x3) o) (> x27 o) (= (- x24 x0 x1) o) (> x24 o) (= (- x37 x0) o) (> p8.24 o)))
(define-fun p8.26 () Real (- (* 3.0 x24 x40) x30 (* x30 x40) x31 (* x31 x40)))
(define-fun p8.27 () Real (- (+ x33 (* x33 x40)) (* 3.0 x40)))
(define-fun case8.28 ((o Real)) Bool (and (> x24 o) (= p8.7 o) (> p8.27 o) (>= p8.26 o)))
(define-fun p8.29 () Real (- (+ (* 3.0 x24 x37) (* 3.0 x24 x38)) (* x27 x30) (* x27 x31) (* x30 x37) (* x30 x38) (* x31 x37) (* x31 x38)))
(define-fun p8.30 () Real (- (+ x30 (* x30 x40) x31 (* x31 x40)) (* 3.0 x24 x40)))
(define-fun case8.31 ((o Real)) Bool (and (> x27 o) (= p8.13 o) (> p8.30 o) (>= p8.29 o)))
(define-fun p8.32 () Real (- (+ (* x27 x30) (* x27 x31) (* x30 x37) (* x30 x38) (* x31 x37) (* x31 x38)) (* 3.0 x24 x37) (* 3.0 x24 x38)))
(define-fun case8.33 ((o Real)) Bool (and (>= (- x24 x0 x1) o) (>= (- x24 x2 x3) o) (>= (- x37 x0) o) (>= (- x37 x1) o) (>= (- x38 x2) o) (>= (- x38 x3) o) (>= x1 o) (>= x2 o) (>= x3 o) (> x27 o) (> x24 o) (= (- x27 x0 x2) o) (= (- x31 x3) o) (= (- x30 x0) o) (> p8.32 o)))
(push 1) (assert (and pinned (or (and (case8.8 zero) (times x24 (- 1.0 x33))) (and (case8.10 zero) (times x24 (- x33 2.0))) (and (case8.14 zero) (times x27 (- 1.0 x40))) (and (case8.16 zero) (times x27 (- x40 2.0))) (and (case8.20 zero) (times x24 p8.19) (vanishes p8.7 (- 3.0 x40))) (and (case8.23 zero) (times x27 p8.22) (vanishes p8.13 (- 0.0 x24 x30 x31))) (and (case8.25 zero) (times (- x31 x3) x27) (times (- x30 x0) x27) (times (- x27 x1 x3) (- x31 x1)) (times (- x27 x1 x3) (- x30 x2)) (times (- x27 x0 x2) x24) (times (- x27 x0 x2) (- x31 x1)) (times (- x27 x0 x2) (- x30 x2)) (times (- x27 x0 x2) x3) (times x2 x27) (times (- x31 x1) x2) (times (- x30 x2) x2) (times (- x31 x3) x1) (times (- x30 x0) x1) (times (- x27 x1 x3) x1) (vanishes (- x24 x0 x1) (- x2 x3 x27)) (vanishes (- x37 x0) (- 0.0 x24 x30 x31)) (vanishes (- x38 x3) (- 0.0 x24 x30 x31))) (and (case8.28 zero) (times x24 p8.27) (vanishes p8.7 (- 0.0 1.0 x40))) (and (case8.31 zero) (times x27 p8.30) (vanishes p8.13 (- (* 3.0 x24) x30 x31)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (case8.33 zero) (times (- x38 x3) x24) (times (- x37 x0) x24) (times (- x24 x2 x3) (- x38 x3)) (times (- x24 x2 x3) (- x37 x1)) (times (- x24 x0 x1) x27) (times (- x24 x0 x1) (- x38 x2)) (times (- x24 x0 x1) (- x37 x1)) (times (- x24 x2 x3) x3) (times (- x24 x0 x1) x3) (times (- x38 x3) x2) (times (- x37 x0) x2) (times x1 x24) (times (- x38 x2) x1) (times (- x37 x1) x1) (vanishes (- x27 x0 x2) (- x1 x3 x24)) (vanishes (- x30 x0) (- 0.0 x27 x37 x38)) (vanishes (- x31 x3) (- 0.0 x27 x37 x38))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d24 d27 d30 d31 d33 d37 d38 d40 step0 step1 step2 step3 step4 step5 step6 step7 (not step8) (not (or (case8.8 0.0) (case8.10 0.0) (case8.14 0.0) (case8.16 0.0) (case8.20 0.0) (case8.23 0.0) (case8.25 0.0) (case8.28 0.0) (case8.31 0.0) (case8.33 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'average_flow/main_diagonal_case_keeps_the_bound.smt2', sha256 f9cfc033b98cd11d

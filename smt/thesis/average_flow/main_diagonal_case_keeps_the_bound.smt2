; qifproof-script version 3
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
(define-fun absurd8.0 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x24 Real) (x30 Real) (x31 Real) (x33 Real)) Bool (and (or (= x24 0.0) (= (- (* x24 x33) x30 x31) 0.0)) (> x24 0.0) (or (= (- x24 x0 x1) 0.0) (= (- x24 x2 x3) 0.0)) (>= (- x31 x1) 0.0) (>= (- x30 x0) 0.0) (> (- 1.0 x33) 0.0) (>= (- (+ x0 x1) x2 x3) 0.0) (>= (- x24 x0 x1) 0.0)))
(define-fun p8.1 () Real (- (* x24 x33) x30 x31))
(define-fun case8.2 ((o Real)) Bool (and (> x24 o) (>= (- x31 x1) o) (>= (- x30 x0) o) (> (- 1.0 x33) o) (= p8.1 o) (= (- x24 x0 x1) o)))
(define-fun p8.3 () Real (- (+ x0 x1) x2 x3))
(define-fun case8.4 ((o Real)) Bool (and (> x24 o) (>= (- x31 x1) o) (>= (- x30 x0) o) (> (- 1.0 x33) o) (>= p8.3 o) (= p8.1 o) (= (- x24 x2 x3) o)))
(define-fun absurd8.5 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x24 Real) (x30 Real) (x31 Real) (x33 Real)) Bool (and (or (= x24 0.0) (= (- (* x24 x33) x30 x31) 0.0)) (> x24 0.0) (> (- x33 2.0) 0.0) (>= (- x24 x0 x1) 0.0) (>= (- x24 x2 x3) 0.0) (>= x0 0.0) (or (= (- x30 x0) 0.0) (= (- x30 x2) 0.0)) (>= x2 0.0) (>= x1 0.0) (or (= (- x31 x1) 0.0) (= (- x31 x3) 0.0)) (>= x3 0.0)))
(declare-const x55 Real) ; a share
(define-fun d55 () Bool (= x55 (ite (= (- x30 x0) zero) 1.0 0.0)))
(declare-const x56 Real) ; a share
(define-fun d56 () Bool (= x56 (ite (and (= (- x30 x2) zero) (not (= (- x30 x0) zero))) 1.0 0.0)))
(define-fun p8.6 () Real (- (+ x55 x56) 1.0))
(define-fun p8.7 () Real (- (* x30 x55) (* x0 x55)))
(define-fun p8.8 () Real (- (* x30 x56) (* x2 x56)))
(define-fun case8.9 ((o Real)) Bool (and (or (= (- x30 x0) o) (= (- x30 x2) o)) (not (and (>= x55 o) (>= x56 o) (= p8.6 o) (= p8.7 o) (= p8.8 o)))))
(declare-const x57 Real) ; a share
(define-fun d57 () Bool (= x57 (ite (= (- x31 x1) zero) 1.0 0.0)))
(declare-const x58 Real) ; a share
(define-fun d58 () Bool (= x58 (ite (and (= (- x31 x3) zero) (not (= (- x31 x1) zero))) 1.0 0.0)))
(define-fun p8.10 () Real (- (+ x57 x58) 1.0))
(define-fun p8.11 () Real (- (* x31 x57) (* x1 x57)))
(define-fun p8.12 () Real (- (* x31 x58) (* x3 x58)))
(define-fun case8.13 ((o Real)) Bool (and (or (= (- x31 x1) o) (= (- x31 x3) o)) (not (and (>= x57 o) (>= x58 o) (= p8.10 o) (= p8.11 o) (= p8.12 o)))))
(define-fun case8.14 ((o Real)) Bool (and (> x24 o) (> (- x33 2.0) o) (>= (- x24 x0 x1) o) (>= (- x24 x2 x3) o) (>= x0 o) (>= x2 o) (>= x1 o) (>= x3 o) (>= x55 o) (>= x56 o) (= p8.6 o) (= p8.7 o) (= p8.8 o) (>= x57 o) (>= x58 o) (= p8.10 o) (= p8.11 o) (= p8.12 o) (= p8.1 o)))
(define-fun absurd8.15 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x24 Real) (x27 Real) (x30 Real) (x31 Real) (x33 Real) (x37 Real) (x38 Real) (x40 Real)) Bool (and (>= (- x31 x3) 0.0) (> x27 0.0) (>= (- x30 x0) 0.0) (>= (- x27 x1 x3) 0.0) (>= (- x31 x1) 0.0) (>= (- x30 x2) 0.0) (>= (- x27 x0 x2) 0.0) (> (- (+ (* x33 x40) x40) (* 3.0 x33)) 0.0) (> x24 0.0) (= (- (* x24 x33) x30 x31) 0.0) (= (- (* x27 x40) x37 x38) 0.0) (>= x3 0.0) (>= x2 0.0) (>= x1 0.0) (>= x0 0.0) (= (- x24 x0 x1) 0.0) (= (- x37 x0) 0.0) (= (- x38 x3) 0.0)))
(define-fun p8.16 () Real (- (+ (* x33 x40) x40) (* 3.0 x33)))
(define-fun p8.17 () Real (- (* x27 x40) x37 x38))
(define-fun case8.18 ((o Real)) Bool (and (>= (- x31 x3) o) (> x27 o) (>= (- x30 x0) o) (>= (- x27 x1 x3) o) (>= (- x31 x1) o) (>= (- x30 x2) o) (>= (- x27 x0 x2) o) (> p8.16 o) (> x24 o) (= p8.1 o) (= p8.17 o) (>= x3 o) (>= x2 o) (>= x1 o) (>= x0 o) (= (- x24 x0 x1) o) (= (- x37 x0) o) (= (- x38 x3) o)))
(define-fun absurd8.19 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x24 Real) (x27 Real) (x30 Real) (x31 Real) (x33 Real) (x37 Real) (x38 Real) (x40 Real)) Bool (and (or (= x24 0.0) (= (- (* x24 x33) x30 x31) 0.0)) (> x24 0.0) (or (= x27 0.0) (= (- (* x27 x40) x37 x38) 0.0)) (>= (- x27 x1 x3) 0.0) (>= (- x27 x0 x2) 0.0) (> (+ x0 x1 x2 x3) 0.0) (or (= (- x24 x0 x1) 0.0) (= (- x24 x2 x3) 0.0)) (>= (- x31 x3) 0.0) (>= (- x30 x0) 0.0) (>= (- x31 x1) 0.0) (>= (- x30 x2) 0.0) (> (- (+ (* x33 x40) x40) (* 3.0 x33)) 0.0) (>= x3 0.0) (>= x2 0.0) (>= x1 0.0) (>= x0 0.0) (or (= (- x37 x0) 0.0) (= (- x37 x1) 0.0)) (>= (- (+ x0 x3) x1 x2) 0.0) (>= (- (+ x0 x2) x1 x3) 0.0) (>= (- x37 x0) 0.0) (or (= (- x38 x2) 0.0) (= (- x38 x3) 0.0)) (>= (- x3 x2) 0.0) (>= (- x38 x3) 0.0)))
(define-fun p8.20 () Real (- (+ x0 x3) x1 x2))
(define-fun p8.21 () Real (- (+ x0 x2) x1 x3))
(define-fun p8.22 () Real (- 0.0 x0 x1 x2 x3))
(push 1) (assert (and pinned (or (and (case8.2 zero) (times x24 (- 1.0 x33))) (and (case8.4 zero) (times x24 (- 1.0 x33))) (and (case8.9 zero) d55 (vanishes x55 (- x30 x0)) (vanishes (- x30 x0) x55) d56 (vanishes x56 (- x30 x2)) (vanishes (- x30 x2) x56)) (and (case8.13 zero) d57 (vanishes x57 (- x31 x1)) (vanishes (- x31 x1) x57) d58 (vanishes x58 (- x31 x3)) (vanishes (- x31 x3) x58)) (and (case8.14 zero) (times x24 (- x33 2.0)) (times x0 x56) (times x2 x55) (times x1 x58) (times x3 x57) (vanishes p8.6 (- x30 x0 x2)) (vanishes p8.10 (- x31 x1 x3))) (and (case8.18 zero) (times (- x31 x3) x27) (times x27 (- x30 x0)) (times (- x27 x1 x3) (- x31 x1)) (times (- x27 x1 x3) (- x30 x2)) (times (- x31 x3) (- x27 x0 x2)) (times (- x30 x2) (- x27 x0 x2)) (times x27 p8.16) (times (* x27 p8.16) x24) (times (- x27 x0 x2) x3) (times x27 x2) (times (- x31 x1) x2) (times (- x30 x2) x2) (times (- x31 x3) x1) (times (- x30 x0) x1) (times (- x27 x1 x3) x1) (times (- x27 x0 x2) x0) (vanishes p8.1 (- (* 3.0 x27) (* x27 x40))) (vanishes p8.17 (- 0.0 x24 x30 x31)) (vanishes (- x24 x0 x1) (- 0.0 x0 x3)) (vanishes (- x37 x0) (- 0.0 x24 x30 x31)) (vanishes (- x38 x3) (- 0.0 x24 x30 x31)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd8.0 x0 x1 x2 x3 x24 x30 x31 x33) (not (or (case8.2 0.0) (case8.4 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd8.5 x0 x1 x2 x3 x24 x30 x31 x33) (not (or (case8.9 0.0) (case8.13 0.0) (case8.14 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd8.15 x0 x1 x2 x3 x24 x27 x30 x31 x33 x37 x38 x40) (not (case8.18 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd8.19 x0 x1 x2 x3 x24 x27 x30 x31 x33 x37 x38 x40) (not (or (absurd8.15 x0 x1 x2 x3 x24 x27 x30 x31 x33 x37 x38 x40) (absurd8.15 x3 x2 x1 x0 x24 x27 x31 x30 x33 x38 x37 x40))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d24 d27 d30 d31 d33 d37 d38 d40 step0 step1 step2 step3 step4 step5 step6 step7 (not step8) (not (or (absurd8.0 x0 x1 x2 x3 x24 x30 x31 x33) (absurd8.5 x0 x1 x2 x3 x24 x30 x31 x33) (absurd8.0 x0 x2 x1 x3 x27 x37 x38 x40) (absurd8.5 x0 x2 x1 x3 x27 x37 x38 x40) (absurd8.19 x0 x1 x2 x3 x24 x27 x30 x31 x33 x37 x38 x40) (absurd8.19 x0 x2 x1 x3 x27 x24 x37 x38 x40 x30 x31 x33))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'average_flow/main_diagonal_case_keeps_the_bound.smt2', sha256 19a0e47499ebb946

; qifproof-script version 3
; opportunity_gap_is_parity_gap_of_positives: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0,0]
(declare-const x1 Real) ; joint[0,0,1]
(declare-const x2 Real) ; joint[0,1,0]
(declare-const x3 Real) ; joint[0,1,1]
(declare-const x4 Real) ; joint[1,0,0]
(declare-const x5 Real) ; joint[1,0,1]
(declare-const x6 Real) ; joint[1,1,0]
(declare-const x7 Real) ; joint[1,1,1]
(define-fun t29 () Real (+ (+ x0 x1) (+ x2 x3)))
(declare-const x36 Real)
(define-fun d36 () Bool (ite (= t29 0.0) (= x36 0.0) (= (* x36 t29) x0)))
(declare-const x37 Real)
(define-fun d37 () Bool (ite (= t29 0.0) (= x37 0.0) (= (* x37 t29) x1)))
(declare-const x41 Real)
(define-fun d41 () Bool (ite (= t29 0.0) (= x41 0.0) (= (* x41 t29) x2)))
(declare-const x42 Real)
(define-fun d42 () Bool (ite (= t29 0.0) (= x42 0.0) (= (* x42 t29) x3)))
(declare-const x46 Real)
(define-fun d46 () Bool (ite (= (+ x0 x1) 0.0) (= x46 0.0) (= (* x46 (+ x0 x1)) x0)))
(declare-const x47 Real)
(define-fun d47 () Bool (ite (= (+ x2 x3) 0.0) (= x47 0.0) (= (* x47 (+ x2 x3)) x2)))
(define-fun t50 () Real (+ x46 (- x47)))
(declare-const x52 Real)
(define-fun d52 () Bool (and (>= x52 t50) (>= x52 (- t50)) (or (= x52 t50) (= x52 (- t50)))))
(declare-const x53 Real)
(define-fun d53 () Bool (ite (= (+ x36 x37) 0.0) (= x53 0.0) (= (* x53 (+ x36 x37)) x36)))
(declare-const x54 Real)
(define-fun d54 () Bool (ite (= (+ x41 x42) 0.0) (= x54 0.0) (= (* x54 (+ x41 x42)) x41)))
(define-fun t56 () Real (+ x53 (- x54)))
(declare-const x58 Real)
(define-fun d58 () Bool (and (>= x58 t56) (>= x58 (- t56)) (or (= x58 t56) (= x58 (- t56)))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (= (+ x0 x1 x2 x3 x4 x5 x6 x7) 1.0))) ; domain
(define-fun step1 () Bool (< 0.0 (+ (+ 0.0 x0) x1))) ; assume
(define-fun step2 () Bool (< 0.0 (+ (+ 0.0 x2) x3))) ; assume
(define-fun step3 () Bool (not (= t29 0.0))) ; division
(define-fun step4 () Bool (not (= (+ x0 x1) 0.0))) ; division
(define-fun step5 () Bool (not (= (+ x2 x3) 0.0))) ; division
(define-fun step6 () Bool (not (= (+ x36 x37) 0.0))) ; division
(define-fun step7 () Bool (not (= (+ x41 x42) 0.0))) ; division
(define-fun step8 () Bool (= x52 x58)) ; conclusion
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

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d36 d37 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d36 d37 d41 d42 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route guided
; closed directly by: z3
(define-fun absurd8.0 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x41 Real) (x42 Real) (x47 Real) (x54 Real)) Bool (and (or (= (+ x2 x3) 0.0) (= (- (+ (* x2 x47) (* x3 x47)) x2) 0.0)) (> (+ x2 x3) 0.0) (or (= (+ x0 x1 x2 x3) 0.0) (= (- (+ (* x0 x41) (* x1 x41) (* x2 x41) (* x3 x41)) x2) 0.0)) (> (+ x0 x1) 0.0) (or (= (+ x0 x1 x2 x3) 0.0) (= (- (+ (* x0 x42) (* x1 x42) (* x2 x42) (* x3 x42)) x3) 0.0)) (or (= (+ x41 x42) 0.0) (= (- (+ (* x41 x54) (* x42 x54)) x41) 0.0)) (>= x2 0.0) (>= x3 0.0) (>= x0 0.0) (>= x1 0.0) (> (- x54 x47) 0.0)))
(define-fun p8.1 () Real (- (+ (* x0 x41) (* x1 x41) (* x2 x41) (* x3 x41)) x2))
(define-fun p8.2 () Real (- (+ (* x0 x42) (* x1 x42) (* x2 x42) (* x3 x42)) x3))
(define-fun case8.3 ((o Real)) Bool (and (> (+ x2 x3) o) (= p8.1 o) (= p8.2 o) (= (+ x41 x42) o)))
(define-fun p8.4 () Real (- (+ (* x2 x47) (* x3 x47)) x2))
(define-fun p8.5 () Real (- (+ (* x41 x54) (* x42 x54)) x41))
(define-fun case8.6 ((o Real)) Bool (and (> (+ x2 x3) o) (> (- x54 x47) o) (= p8.4 o) (= p8.1 o) (= p8.2 o) (= p8.5 o)))
(define-fun absurd8.7 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x41 Real) (x42 Real) (x47 Real) (x54 Real)) Bool (and (or (= (+ x2 x3) 0.0) (= (- (+ (* x2 x47) (* x3 x47)) x2) 0.0)) (> (+ x2 x3) 0.0) (or (= (+ x0 x1 x2 x3) 0.0) (= (- (+ (* x0 x41) (* x1 x41) (* x2 x41) (* x3 x41)) x2) 0.0)) (> (+ x0 x1) 0.0) (or (= (+ x0 x1 x2 x3) 0.0) (= (- (+ (* x0 x42) (* x1 x42) (* x2 x42) (* x3 x42)) x3) 0.0)) (or (= (+ x41 x42) 0.0) (= (- (+ (* x41 x54) (* x42 x54)) x41) 0.0)) (>= x2 0.0) (>= x3 0.0) (>= x0 0.0) (>= x1 0.0) (> (- x47 x54) 0.0)))
(define-fun case8.8 ((o Real)) Bool (and (> (+ x2 x3) o) (> (- x47 x54) o) (= p8.4 o) (= p8.1 o) (= p8.2 o) (= p8.5 o)))
(define-fun absurd8.9 ((x46 Real) (x47 Real) (x52 Real) (x53 Real) (x54 Real) (x58 Real)) Bool (and (or (> (- x58 x52) 0.0) (> (- x52 x58) 0.0)) (>= (- (+ x47 x52) x46) 0.0) (= (- (+ x54 x58) x53) 0.0) (>= (- x47 x54) 0.0) (>= (- x54 x47) 0.0) (>= (- x46 x53) 0.0) (>= (- x53 x46) 0.0) (or (= (- (+ x47 x52) x46) 0.0) (= (- (+ x46 x52) x47) 0.0)) (>= (- (+ x53 x58) x54) 0.0)))
(define-fun p8.10 () Real (- (+ x47 x52) x46))
(define-fun p8.11 () Real (- (+ x53 x58) x54))
(push 1) (assert (and pinned (or (and (case8.3 zero) (vanishes (+ x41 x42) (- 0.0 x0 x1 x2 x3))) (and (case8.6 zero) (times (+ x2 x3) (+ x2 x3)) (times (* (+ x2 x3) (+ x2 x3)) (- x54 x47)) (vanishes p8.4 (+ x2 x3)) (vanishes p8.2 (+ (* x2 x54) (* x3 x54))) (vanishes p8.1 (- (+ (* x2 x54) (* x3 x54)) x2 x3)) (vanishes p8.5 (- 0.0 (* x0 x2) (* x0 x3) (* x1 x2) (* x1 x3) (* x2 x2) (* 2.0 x2 x3) (* x3 x3)))) (and (case8.8 zero) (times (+ x2 x3) (+ x2 x3)) (times (* (+ x2 x3) (+ x2 x3)) (- x47 x54)) (vanishes p8.4 (- 0.0 x2 x3)) (vanishes p8.2 (- 0.0 (* x2 x54) (* x3 x54))) (vanishes p8.1 (- (+ x2 x3) (* x2 x54) (* x3 x54))) (vanishes p8.5 (+ (* x0 x2) (* x0 x3) (* x1 x2) (* x1 x3) (* x2 x2) (* 2.0 x2 x3) (* x3 x3))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd8.0 x0 x1 x2 x3 x41 x42 x47 x54) (not (or (case8.3 0.0) (case8.6 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd8.7 x0 x1 x2 x3 x41 x42 x47 x54) (not (or (case8.3 0.0) (case8.8 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd8.9 x46 x47 x52 x53 x54 x58) (not false))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d36 d37 d41 d42 d46 d47 d52 d53 d54 d58 step0 step1 step2 step3 step4 step5 step6 step7 (not step8) (not (or (absurd8.0 x0 x1 x2 x3 x41 x42 x47 x54) (absurd8.7 x0 x1 x2 x3 x41 x42 x47 x54) (absurd8.0 x2 x3 x0 x1 x36 x37 x46 x53) (absurd8.7 x2 x3 x0 x1 x36 x37 x46 x53) (absurd8.9 x46 x47 x52 x53 x54 x58) (absurd8.9 x47 x46 x52 x54 x53 x58))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'strata/opportunity_gap_is_parity_gap_of_positives.smt2', sha256 8b7e34bb6b56011c

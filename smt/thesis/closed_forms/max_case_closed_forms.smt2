; qifproof-script version 2
; max_case_closed_forms: every answer is unsat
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
(declare-const x29 Real)
(define-fun d29 () Bool (and (>= x29 (+ x0 x1)) (>= x29 (+ x2 x3)) (or (= x29 (+ x0 x1)) (= x29 (+ x2 x3)))))
(declare-const x32 Real)
(define-fun d32 () Bool (and (>= x32 (+ x0 x2)) (>= x32 (+ x1 x3)) (or (= x32 (+ x0 x2)) (= x32 (+ x1 x3)))))
(declare-const x35 Real)
(define-fun d35 () Bool (and (>= x35 x0) (>= x35 x2) (or (= x35 x0) (= x35 x2))))
(declare-const x36 Real)
(define-fun d36 () Bool (ite (= (+ x0 x2) 0.0) (= x36 0.0) (= (* x36 (+ x0 x2)) x35)))
(declare-const x37 Real)
(define-fun d37 () Bool (and (>= x37 x1) (>= x37 x3) (or (= x37 x1) (= x37 x3))))
(declare-const x38 Real)
(define-fun d38 () Bool (ite (= (+ x1 x3) 0.0) (= x38 0.0) (= (* x38 (+ x1 x3)) x37)))
(declare-const x39 Real)
(define-fun d39 () Bool (and (>= x39 x36) (>= x39 x38) (or (= x39 x36) (= x39 x38))))
(declare-const x40 Real)
(define-fun d40 () Bool (ite (= x29 0.0) (= x40 0.0) (= (* x40 x29) x39)))
(declare-const x41 Real)
(define-fun d41 () Bool (ite (= (+ x0 x2) 0.0) (= x41 0.0) (= (* x41 (+ x0 x2)) x35)))
(declare-const x42 Real)
(define-fun d42 () Bool (ite (= (+ x1 x3) 0.0) (= x42 0.0) (= (* x42 (+ x1 x3)) x37)))
(declare-const x43 Real)
(define-fun d43 () Bool (and (>= x43 x41) (>= x43 x42) (or (= x43 x41) (= x43 x42))))
(declare-const x44 Real)
(define-fun d44 () Bool (ite (= x29 0.0) (= x44 0.0) (= (* x44 x29) x43)))
(declare-const x46 Real)
(define-fun d46 () Bool (and (>= x46 x0) (>= x46 x1) (or (= x46 x0) (= x46 x1))))
(declare-const x47 Real)
(define-fun d47 () Bool (ite (= (+ x0 x1) 0.0) (= x47 0.0) (= (* x47 (+ x0 x1)) x46)))
(declare-const x48 Real)
(define-fun d48 () Bool (and (>= x48 x2) (>= x48 x3) (or (= x48 x2) (= x48 x3))))
(declare-const x49 Real)
(define-fun d49 () Bool (ite (= (+ x2 x3) 0.0) (= x49 0.0) (= (* x49 (+ x2 x3)) x48)))
(declare-const x50 Real)
(define-fun d50 () Bool (and (>= x50 x47) (>= x50 x49) (or (= x50 x47) (= x50 x49))))
(declare-const x51 Real)
(define-fun d51 () Bool (ite (= x32 0.0) (= x51 0.0) (= (* x51 x32) x50)))
(declare-const x52 Real)
(define-fun d52 () Bool (ite (= (+ x0 x1) 0.0) (= x52 0.0) (= (* x52 (+ x0 x1)) x46)))
(declare-const x53 Real)
(define-fun d53 () Bool (ite (= (+ x2 x3) 0.0) (= x53 0.0) (= (* x53 (+ x2 x3)) x48)))
(declare-const x54 Real)
(define-fun d54 () Bool (and (>= x54 x52) (>= x54 x53) (or (= x54 x52) (= x54 x53))))
(declare-const x55 Real)
(define-fun d55 () Bool (ite (= x32 0.0) (= x55 0.0) (= (* x55 x32) x54)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (< 0.0 (+ x0 x1))) ; assume
(define-fun step2 () Bool (< 0.0 (+ x2 x3))) ; assume
(define-fun step3 () Bool (< 0.0 (+ x0 x2))) ; assume
(define-fun step4 () Bool (< 0.0 (+ x1 x3))) ; assume
(define-fun step5 () Bool (not (= (+ x0 x2) 0.0))) ; division
(define-fun step6 () Bool (not (= (+ x1 x3) 0.0))) ; division
(define-fun step7 () Bool (not (= (+ x0 x1) 0.0))) ; division
(define-fun step8 () Bool (not (= (+ x2 x3) 0.0))) ; division
(define-fun step9 () Bool (not (= x29 0.0))) ; division
(define-fun step10 () Bool (not (= x32 0.0))) ; division
(define-fun step11 () Bool (and (and (= x40 x44) (= x51 x55)) (and (= (+ x39 (- x29)) (+ x43 (- x29))) (= (+ x50 (- x32)) (+ x54 (- x32)))))) ; conclusion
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

; step 9, route direct
(assert (and d29 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d29 d32 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route guided
; closed directly by: z3
(define-fun p11.0 () Real (- x35 (* x0 x39) (* x2 x39)))
(define-fun p11.1 () Real (- (+ (* x0 x36) (* x2 x36)) x35))
(define-fun case11.2 ((o Real)) Bool (and (>= (- x39 x36) o) (> (+ x0 x2) o) (= p11.1 o) (> p11.0 o)))
(define-fun p11.3 () Real (- x37 (* x1 x39) (* x3 x39)))
(define-fun p11.4 () Real (- (+ (* x1 x38) (* x3 x38)) x37))
(define-fun case11.5 ((o Real)) Bool (and (>= (- x39 x38) o) (> (+ x1 x3) o) (= p11.4 o) (> p11.3 o)))
(define-fun p11.6 () Real (- x35 (* x0 x43) (* x2 x43)))
(define-fun p11.7 () Real (- (+ (* x0 x41) (* x2 x41)) x35))
(define-fun case11.8 ((o Real)) Bool (and (>= (- x43 x41) o) (> (+ x0 x2) o) (= p11.7 o) (> p11.6 o)))
(define-fun p11.9 () Real (- x37 (* x1 x43) (* x3 x43)))
(define-fun p11.10 () Real (- (+ (* x1 x42) (* x3 x42)) x37))
(define-fun case11.11 ((o Real)) Bool (and (>= (- x43 x42) o) (> (+ x1 x3) o) (= p11.10 o) (> p11.9 o)))
(define-fun p11.12 () Real (- x46 (* x0 x50) (* x1 x50)))
(define-fun p11.13 () Real (- (+ (* x0 x47) (* x1 x47)) x46))
(define-fun case11.14 ((o Real)) Bool (and (>= (- x50 x47) o) (> (+ x0 x1) o) (= p11.13 o) (> p11.12 o)))
(define-fun p11.15 () Real (- x48 (* x2 x50) (* x3 x50)))
(define-fun p11.16 () Real (- (+ (* x2 x49) (* x3 x49)) x48))
(define-fun case11.17 ((o Real)) Bool (and (>= (- x50 x49) o) (> (+ x2 x3) o) (= p11.16 o) (> p11.15 o)))
(define-fun p11.18 () Real (- x46 (* x0 x54) (* x1 x54)))
(define-fun p11.19 () Real (- (+ (* x0 x52) (* x1 x52)) x46))
(define-fun case11.20 ((o Real)) Bool (and (>= (- x54 x52) o) (> (+ x0 x1) o) (= p11.19 o) (> p11.18 o)))
(define-fun p11.21 () Real (- x48 (* x2 x54) (* x3 x54)))
(define-fun p11.22 () Real (- (+ (* x2 x53) (* x3 x53)) x48))
(define-fun case11.23 ((o Real)) Bool (and (>= (- x54 x53) o) (> (+ x2 x3) o) (= p11.22 o) (> p11.21 o)))
(define-fun p11.24 () Real (- x39 (* x29 x44)))
(define-fun p11.25 () Real (- (* x29 x40) x39))
(define-fun case11.26 ((o Real)) Bool (and (> x29 o) (= p11.25 o) (> (- x44 x40) o) (>= p11.24 o)))
(define-fun p11.27 () Real (- (* x29 x39) (* x29 x43)))
(define-fun p11.28 () Real (- (* x29 x44) x39))
(define-fun p11.29 () Real (- (* x29 x44) x43))
(define-fun case11.30 ((o Real)) Bool (and (> x29 o) (= p11.29 o) (> p11.28 o) (>= p11.27 o)))
(define-fun p11.31 () Real (- (* x29 x43) (* x29 x39)))
(define-fun case11.32 ((o Real)) Bool (and (> x29 o) (> p11.31 o) (>= (- x39 x43) o)))
(define-fun p11.33 () Real (- (+ (* x0 x43) (* x2 x43)) x35))
(define-fun case11.34 ((o Real)) Bool (and (= p11.7 o) (= (- x43 x41) o) (> p11.33 o)))
(define-fun case11.35 ((o Real)) Bool (and (= p11.7 o) (= (- x43 x41) o) (> p11.6 o)))
(define-fun p11.36 () Real (- (+ (* x0 x39) (* x2 x39)) x35))
(define-fun case11.37 ((o Real)) Bool (and (> (+ x0 x2) o) (>= p11.36 o) (> (- x43 x39) o) (= p11.33 o)))
(define-fun p11.38 () Real (- (+ (* x1 x43) (* x3 x43)) x37))
(define-fun case11.39 ((o Real)) Bool (and (= p11.10 o) (= (- x43 x42) o) (> p11.38 o)))
(define-fun case11.40 ((o Real)) Bool (and (= p11.10 o) (= (- x43 x42) o) (> p11.9 o)))
(define-fun p11.41 () Real (- (+ (* x1 x39) (* x3 x39)) x37))
(define-fun case11.42 ((o Real)) Bool (and (> (+ x1 x3) o) (>= p11.41 o) (> (- x43 x39) o) (= p11.38 o)))
(define-fun case11.43 ((o Real)) Bool (and (> x29 o) (= p11.25 o) (> (- x40 x44) o) (>= p11.28 o)))
(define-fun case11.44 ((o Real)) Bool (and (> x29 o) (= p11.29 o) (> p11.24 o) (>= p11.31 o)))
(define-fun case11.45 ((o Real)) Bool (and (> x29 o) (> p11.27 o) (>= (- x43 x39) o)))
(define-fun case11.46 ((o Real)) Bool (and (= p11.1 o) (= (- x39 x36) o) (> p11.36 o)))
(define-fun case11.47 ((o Real)) Bool (and (= p11.1 o) (= (- x39 x36) o) (> p11.0 o)))
(define-fun case11.48 ((o Real)) Bool (and (> (+ x0 x2) o) (>= p11.33 o) (> (- x39 x43) o) (= p11.36 o)))
(define-fun case11.49 ((o Real)) Bool (and (= p11.4 o) (= (- x39 x38) o) (> p11.41 o)))
(define-fun case11.50 ((o Real)) Bool (and (= p11.4 o) (= (- x39 x38) o) (> p11.3 o)))
(define-fun case11.51 ((o Real)) Bool (and (> (+ x1 x3) o) (>= p11.38 o) (> (- x39 x43) o) (= p11.41 o)))
(define-fun p11.52 () Real (- x50 (* x32 x55)))
(define-fun p11.53 () Real (- (* x32 x51) x50))
(define-fun case11.54 ((o Real)) Bool (and (> x32 o) (= p11.53 o) (> (- x55 x51) o) (>= p11.52 o)))
(define-fun p11.55 () Real (- (* x32 x50) (* x32 x54)))
(define-fun p11.56 () Real (- (* x32 x55) x50))
(define-fun p11.57 () Real (- (* x32 x55) x54))
(define-fun case11.58 ((o Real)) Bool (and (> x32 o) (= p11.57 o) (> p11.56 o) (>= p11.55 o)))
(define-fun p11.59 () Real (- (* x32 x54) (* x32 x50)))
(define-fun case11.60 ((o Real)) Bool (and (> x32 o) (> p11.59 o) (>= (- x50 x54) o)))
(define-fun p11.61 () Real (- (+ (* x0 x54) (* x1 x54)) x46))
(define-fun case11.62 ((o Real)) Bool (and (= p11.19 o) (= (- x54 x52) o) (> p11.61 o)))
(define-fun case11.63 ((o Real)) Bool (and (= p11.19 o) (= (- x54 x52) o) (> p11.18 o)))
(define-fun p11.64 () Real (- (+ (* x0 x50) (* x1 x50)) x46))
(define-fun case11.65 ((o Real)) Bool (and (> (+ x0 x1) o) (>= p11.64 o) (> (- x54 x50) o) (= p11.61 o)))
(define-fun p11.66 () Real (- (+ (* x2 x54) (* x3 x54)) x48))
(define-fun case11.67 ((o Real)) Bool (and (= p11.22 o) (= (- x54 x53) o) (> p11.66 o)))
(define-fun case11.68 ((o Real)) Bool (and (= p11.22 o) (= (- x54 x53) o) (> p11.21 o)))
(define-fun p11.69 () Real (- (+ (* x2 x50) (* x3 x50)) x48))
(define-fun case11.70 ((o Real)) Bool (and (> (+ x2 x3) o) (>= p11.69 o) (> (- x54 x50) o) (= p11.66 o)))
(define-fun case11.71 ((o Real)) Bool (and (> x32 o) (= p11.53 o) (> (- x51 x55) o) (>= p11.56 o)))
(define-fun case11.72 ((o Real)) Bool (and (> x32 o) (= p11.57 o) (> p11.52 o) (>= p11.59 o)))
(define-fun case11.73 ((o Real)) Bool (and (> x32 o) (> p11.55 o) (>= (- x54 x50) o)))
(define-fun case11.74 ((o Real)) Bool (and (= p11.13 o) (= (- x50 x47) o) (> p11.64 o)))
(define-fun case11.75 ((o Real)) Bool (and (= p11.13 o) (= (- x50 x47) o) (> p11.12 o)))
(define-fun case11.76 ((o Real)) Bool (and (> (+ x0 x1) o) (>= p11.61 o) (> (- x50 x54) o) (= p11.64 o)))
(define-fun case11.77 ((o Real)) Bool (and (= p11.16 o) (= (- x50 x49) o) (> p11.69 o)))
(define-fun case11.78 ((o Real)) Bool (and (= p11.16 o) (= (- x50 x49) o) (> p11.15 o)))
(define-fun case11.79 ((o Real)) Bool (and (> (+ x2 x3) o) (>= p11.66 o) (> (- x50 x54) o) (= p11.69 o)))
(push 1) (assert (and pinned (or (and (case11.2 zero) (times (- x39 x36) (+ x0 x2))) (and (case11.5 zero) (times (- x39 x38) (+ x1 x3))) (and (case11.8 zero) (times (- x43 x41) (+ x0 x2))) (and (case11.11 zero) (times (- x43 x42) (+ x1 x3))) (and (case11.14 zero) (times (- x50 x47) (+ x0 x1))) (and (case11.17 zero) (times (- x50 x49) (+ x2 x3))) (and (case11.20 zero) (times (- x54 x52) (+ x0 x1))) (and (case11.23 zero) (times (- x54 x53) (+ x2 x3))) (and (case11.26 zero) (times x29 (- x44 x40))) (and (case11.30 zero) (times x29 p11.28) (vanishes p11.29 (- 0.0 x29))) (and (case11.32 zero) (times x29 (- x39 x43))) (and (case11.34 zero) (vanishes (- x43 x41) (- 0.0 x0 x2))) (and (case11.35 zero) (vanishes (- x43 x41) (+ x0 x2))) (and (case11.37 zero) (times (+ x0 x2) (- x43 x39))) (and (case11.39 zero) (vanishes (- x43 x42) (- 0.0 x1 x3))) (and (case11.40 zero) (vanishes (- x43 x42) (+ x1 x3))) (and (case11.42 zero) (times (+ x1 x3) (- x43 x39))) (and (case11.43 zero) (times x29 (- x40 x44))) (and (case11.44 zero) (times x29 p11.24) (vanishes p11.29 x29)) (and (case11.45 zero) (times x29 (- x43 x39))) (and (case11.46 zero) (vanishes (- x39 x36) (- 0.0 x0 x2))) (and (case11.47 zero) (vanishes (- x39 x36) (+ x0 x2))) (and (case11.48 zero) (times (+ x0 x2) (- x39 x43)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case11.49 zero) (vanishes (- x39 x38) (- 0.0 x1 x3))) (and (case11.50 zero) (vanishes (- x39 x38) (+ x1 x3))) (and (case11.51 zero) (times (+ x1 x3) (- x39 x43))) (and (case11.54 zero) (times x32 (- x55 x51))) (and (case11.58 zero) (times x32 p11.56) (vanishes p11.57 (- 0.0 x32))) (and (case11.60 zero) (times x32 (- x50 x54))) (and (case11.62 zero) (vanishes (- x54 x52) (- 0.0 x0 x1))) (and (case11.63 zero) (vanishes (- x54 x52) (+ x0 x1))) (and (case11.65 zero) (times (+ x0 x1) (- x54 x50))) (and (case11.67 zero) (vanishes (- x54 x53) (- 0.0 x2 x3))) (and (case11.68 zero) (vanishes (- x54 x53) (+ x2 x3))) (and (case11.70 zero) (times (+ x2 x3) (- x54 x50))) (and (case11.71 zero) (times x32 (- x51 x55))) (and (case11.72 zero) (times x32 p11.52) (vanishes p11.57 x32)) (and (case11.73 zero) (times x32 (- x54 x50))) (and (case11.74 zero) (vanishes (- x50 x47) (- 0.0 x0 x1))) (and (case11.75 zero) (vanishes (- x50 x47) (+ x0 x1))) (and (case11.76 zero) (times (+ x0 x1) (- x50 x54))) (and (case11.77 zero) (vanishes (- x50 x49) (- 0.0 x2 x3))) (and (case11.78 zero) (vanishes (- x50 x49) (+ x2 x3))) (and (case11.79 zero) (times (+ x2 x3) (- x50 x54)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d29 d32 d35 d36 d37 d38 d39 d40 d41 d42 d43 d44 d46 d47 d48 d49 d50 d51 d52 d53 d54 d55 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11) (not (or (case11.2 0.0) (case11.5 0.0) (case11.8 0.0) (case11.11 0.0) (case11.14 0.0) (case11.17 0.0) (case11.20 0.0) (case11.23 0.0) (case11.26 0.0) (case11.30 0.0) (case11.32 0.0) (case11.34 0.0) (case11.35 0.0) (case11.37 0.0) (case11.39 0.0) (case11.40 0.0) (case11.42 0.0) (case11.43 0.0) (case11.44 0.0) (case11.45 0.0) (case11.46 0.0) (case11.47 0.0) (case11.48 0.0) (case11.49 0.0) (case11.50 0.0) (case11.51 0.0) (case11.54 0.0) (case11.58 0.0) (case11.60 0.0) (case11.62 0.0) (case11.63 0.0) (case11.65 0.0) (case11.67 0.0) (case11.68 0.0) (case11.70 0.0) (case11.71 0.0) (case11.72 0.0) (case11.73 0.0) (case11.74 0.0) (case11.75 0.0) (case11.76 0.0) (case11.77 0.0) (case11.78 0.0) (case11.79 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'closed_forms/max_case_closed_forms.smt2', sha256 a16ab93c2b0babcf

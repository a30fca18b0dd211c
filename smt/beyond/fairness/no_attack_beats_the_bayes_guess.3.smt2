; qifproof-script version 3
; no_attack_beats_the_bayes_guess[3]: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[0,2]
(declare-const x3 Real) ; channel[1,0]
(declare-const x4 Real) ; channel[1,1]
(declare-const x5 Real) ; channel[1,2]
(declare-const x6 Real) ; channel[2,0]
(declare-const x7 Real) ; channel[2,1]
(declare-const x8 Real) ; channel[2,2]
(declare-const x9 Real) ; attack[0,0]
(declare-const x10 Real) ; attack[0,1]
(declare-const x11 Real) ; attack[0,2]
(declare-const x12 Real) ; attack[1,0]
(declare-const x13 Real) ; attack[1,1]
(declare-const x14 Real) ; attack[1,2]
(declare-const x15 Real) ; attack[2,0]
(declare-const x16 Real) ; attack[2,1]
(declare-const x17 Real) ; attack[2,2]
(define-fun t70 () Real (+ (+ (+ 0.0 (+ (* x0 x9) (* x1 x12) (* x2 x15))) (+ (* x3 x10) (* x4 x13) (* x5 x16))) (+ (* x6 x11) (* x7 x14) (* x8 x17))))
(define-fun x72 () Real (+ (* (/ 1.0 3.0) x0 x9) (* (/ 1.0 3.0) x1 x12) (* (/ 1.0 3.0) x2 x15) (* (/ 1.0 3.0) x3 x10) (* (/ 1.0 3.0) x4 x13) (* (/ 1.0 3.0) x5 x16) (* (/ 1.0 3.0) x6 x11) (* (/ 1.0 3.0) x7 x14) (* (/ 1.0 3.0) x8 x17)))
(define-fun d72 () Bool (ite (= 3.0 0.0) (= x72 0.0) (= (* x72 3.0) t70)))
(define-fun t73 () Real (* (/ 1.0 3.0) x0))
(define-fun t74 () Real (* (/ 1.0 3.0) x3))
(define-fun t75 () Real (* (/ 1.0 3.0) x6))
(declare-const x76 Real)
(define-fun d76 () Bool (and (>= x76 t73) (>= x76 t74) (>= x76 t75) (or (= x76 t73) (= x76 t74) (= x76 t75))))
(define-fun t77 () Real (* (/ 1.0 3.0) x1))
(define-fun t78 () Real (* (/ 1.0 3.0) x4))
(define-fun t79 () Real (* (/ 1.0 3.0) x7))
(declare-const x80 Real)
(define-fun d80 () Bool (and (>= x80 t77) (>= x80 t78) (>= x80 t79) (or (= x80 t77) (= x80 t78) (= x80 t79))))
(define-fun t81 () Real (* (/ 1.0 3.0) x2))
(define-fun t82 () Real (* (/ 1.0 3.0) x5))
(define-fun t83 () Real (* (/ 1.0 3.0) x8))
(declare-const x84 Real)
(define-fun d84 () Bool (and (>= x84 t81) (>= x84 t82) (>= x84 t83) (or (= x84 t81) (= x84 t82) (= x84 t83))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (<= 0.0 x8) (= (+ x0 x1 x2) 1.0) (= (+ x3 x4 x5) 1.0) (= (+ x6 x7 x8) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x9) (<= 0.0 x10) (<= 0.0 x11) (<= 0.0 x12) (<= 0.0 x13) (<= 0.0 x14) (<= 0.0 x15) (<= 0.0 x16) (<= 0.0 x17) (= (+ x9 x10 x11) 1.0) (= (+ x12 x13 x14) 1.0) (= (+ x15 x16 x17) 1.0))) ; domain
(define-fun step2 () Bool (<= 0.0 (/ 1.0 3.0))) ; require
(define-fun step3 () Bool (= (+ (/ 1.0 3.0) (/ 1.0 3.0) (/ 1.0 3.0)) 1.0)) ; require
(define-fun step4 () Bool (<= x72 (+ x76 x80 x84))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))

; each replaced atom meets its definition
(push 1) (assert (and d76 d80 d84 (not d72))) (check-sat) (pop 1) (reset-assertions)

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route guided
; closed directly by: none
(define-fun p4.0 () Real (- (+ (* (/ 1.0 3.0) x0 x9) (* (/ 1.0 3.0) x1 x12) (* (/ 1.0 3.0) x2 x15) (* (/ 1.0 3.0) x3 x10) (* (/ 1.0 3.0) x4 x13) (* (/ 1.0 3.0) x5 x16) (* (/ 1.0 3.0) x6 x11) (* (/ 1.0 3.0) x7 x14) (* (/ 1.0 3.0) x8 x17)) x76 x80 x84))
(define-fun p4.1 () Real (- x84 (* (/ 1.0 3.0) x8)))
(define-fun p4.2 () Real (- x84 (* (/ 1.0 3.0) x5)))
(define-fun p4.3 () Real (- x84 (* (/ 1.0 3.0) x2)))
(define-fun p4.4 () Real (- x80 (* (/ 1.0 3.0) x7)))
(define-fun p4.5 () Real (- x80 (* (/ 1.0 3.0) x4)))
(define-fun p4.6 () Real (- x80 (* (/ 1.0 3.0) x1)))
(define-fun p4.7 () Real (- x76 (* (/ 1.0 3.0) x6)))
(define-fun p4.8 () Real (- x76 (* (/ 1.0 3.0) x3)))
(define-fun p4.9 () Real (- x76 (* (/ 1.0 3.0) x0)))
(define-fun p4.10 () Real (- 1.0 x15 x16 x17))
(define-fun p4.11 () Real (- 1.0 x12 x13 x14))
(define-fun p4.12 () Real (- 1.0 x9 x10 x11))
(define-fun case4.13 ((o Real)) Bool (and (>= p4.9 o) (>= p4.8 o) (>= p4.7 o) (>= p4.6 o) (>= p4.5 o) (>= p4.4 o) (>= p4.3 o) (>= p4.2 o) (>= p4.1 o) (>= x9 o) (>= x10 o) (>= x11 o) (>= x12 o) (>= x13 o) (>= x14 o) (>= x15 o) (>= x16 o) (>= x17 o) (= p4.12 o) (= p4.11 o) (= p4.10 o) (> p4.0 o)))
(push 1) (assert (and pinned (and (case4.13 zero) (times p4.1 x17) (times p4.2 x16) (times p4.3 x15) (times p4.4 x14) (times p4.5 x13) (times p4.6 x12) (times p4.7 x11) (times p4.8 x10) (times p4.9 x9) (vanishes p4.10 (* 3.0 x84)) (vanishes p4.11 (* 3.0 x80)) (vanishes p4.12 (* 3.0 x76))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d72 d76 d80 d84 step0 step1 step2 step3 (not step4) (not (case4.13 0.0)))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'fairness/no_attack_beats_the_bayes_guess.3.smt2', sha256 fd629e00caa4d304

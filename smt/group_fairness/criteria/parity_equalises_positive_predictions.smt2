; qifproof-script version 3
; parity_equalises_positive_predictions: every answer is unsat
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
(define-fun t23 () Real (+ (+ x0 x4) (+ x1 x5)))
(define-fun t27 () Real (+ (+ x2 x6) (+ x3 x7)))
(declare-const x33 Real)
(define-fun d33 () Bool (ite (= t23 0.0) (= x33 0.0) (= (* x33 t23) (+ x0 x4))))
(declare-const x34 Real)
(define-fun d34 () Bool (ite (= t27 0.0) (= x34 0.0) (= (* x34 t27) (+ x2 x6))))
(define-fun t37 () Real (+ x33 (- x34)))
(declare-const x39 Real)
(define-fun d39 () Bool (and (>= x39 t37) (>= x39 (- t37)) (or (= x39 t37) (= x39 (- t37)))))
(define-fun t42 () Real (+ (+ 0.0 x0) x4))
(define-fun x43 () Real x33)
(define-fun d43 () Bool (ite (= t23 0.0) (= x43 0.0) (= (* x43 t23) t42)))
(define-fun t45 () Real (+ (+ 0.0 x2) x6))
(define-fun x46 () Real x34)
(define-fun d46 () Bool (ite (= t27 0.0) (= x46 0.0) (= (* x46 t27) t45)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (= (+ x0 x1 x2 x3 x4 x5 x6 x7) 1.0))) ; domain
(define-fun step1 () Bool (< 0.0 t23)) ; assume
(define-fun step2 () Bool (< 0.0 t27)) ; assume
(define-fun step3 () Bool (not (= t23 0.0))) ; division
(define-fun step4 () Bool (not (= t27 0.0))) ; division
(define-fun step5 () Bool (and (or (not (= x39 0.0)) (= x43 x46)) (or (not (= x43 x46)) (= x39 0.0)))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))

; each replaced atom meets its definition
(push 1) (assert (and d33 d34 d39 (not (and d43 d46)))) (check-sat) (pop 1) (reset-assertions)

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

; step 5, route guided
; closed directly by: z3
(define-fun p5.0 () Real (- (+ x34 x39) x33))
(define-fun case5.1 ((o Real)) Bool (and (> (+ x0 x1 x4 x5) o) (> (+ x2 x3 x6 x7) o) (> p5.0 o) (= p5.0 o)))
(define-fun p5.2 () Real (- (+ x33 x39) x34))
(define-fun case5.3 ((o Real)) Bool (and (> (+ x0 x1 x4 x5) o) (> (+ x2 x3 x6 x7) o) (= (- 0.0 x39) o) (> p5.0 o) (= p5.2 o)))
(define-fun case5.4 ((o Real)) Bool (and (>= p5.0 o) (> (+ x0 x1 x4 x5) o) (> (+ x2 x3 x6 x7) o) (> (- x33 x34 x39) o)))
(define-fun case5.5 ((o Real)) Bool (and (>= p5.2 o) (> (+ x0 x1 x4 x5) o) (> (+ x2 x3 x6 x7) o) (= p5.0 o) (> (- x34 x33) o)))
(define-fun case5.6 ((o Real)) Bool (and (> (+ x0 x1 x4 x5) o) (> (+ x2 x3 x6 x7) o) (= (- 0.0 x39) o) (= p5.0 o) (> (- x33 x34) o)))
(push 1) (assert (and pinned (or (and (case5.1 zero) (times (+ x0 x1 x4 x5) (+ x0 x1 x4 x5)) (times (* (+ x0 x1 x4 x5) (+ x0 x1 x4 x5)) (+ x2 x3 x6 x7)) (times (* (+ x0 x1 x4 x5) (+ x0 x1 x4 x5) (+ x2 x3 x6 x7)) (+ x2 x3 x6 x7)) (times (* (+ x0 x1 x4 x5) (+ x0 x1 x4 x5) (+ x2 x3 x6 x7) (+ x2 x3 x6 x7)) p5.0) (vanishes p5.0 (- 0.0 (* x0 x0 x2 x2) (* 2.0 x0 x0 x2 x3) (* 2.0 x0 x0 x2 x6) (* 2.0 x0 x0 x2 x7) (* x0 x0 x3 x3) (* 2.0 x0 x0 x3 x6) (* 2.0 x0 x0 x3 x7) (* x0 x0 x6 x6) (* 2.0 x0 x0 x6 x7) (* x0 x0 x7 x7) (* 2.0 x0 x1 x2 x2) (* 4.0 x0 x1 x2 x3) (* 4.0 x0 x1 x2 x6) (* 4.0 x0 x1 x2 x7) (* 2.0 x0 x1 x3 x3) (* 4.0 x0 x1 x3 x6) (* 4.0 x0 x1 x3 x7) (* 2.0 x0 x1 x6 x6) (* 4.0 x0 x1 x6 x7) (* 2.0 x0 x1 x7 x7) (* 2.0 x0 x2 x2 x4) (* 2.0 x0 x2 x2 x5) (* 4.0 x0 x2 x3 x4) (* 4.0 x0 x2 x3 x5) (* 4.0 x0 x2 x4 x6) (* 4.0 x0 x2 x4 x7) (* 4.0 x0 x2 x5 x6) (* 4.0 x0 x2 x5 x7) (* 2.0 x0 x3 x3 x4) (* 2.0 x0 x3 x3 x5) (* 4.0 x0 x3 x4 x6) (* 4.0 x0 x3 x4 x7) (* 4.0 x0 x3 x5 x6) (* 4.0 x0 x3 x5 x7) (* 2.0 x0 x4 x6 x6) (* 4.0 x0 x4 x6 x7) (* 2.0 x0 x4 x7 x7) (* 2.0 x0 x5 x6 x6) (* 4.0 x0 x5 x6 x7) (* 2.0 x0 x5 x7 x7) (* x1 x1 x2 x2) (* 2.0 x1 x1 x2 x3) (* 2.0 x1 x1 x2 x6) (* 2.0 x1 x1 x2 x7) (* x1 x1 x3 x3) (* 2.0 x1 x1 x3 x6) (* 2.0 x1 x1 x3 x7) (* x1 x1 x6 x6) (* 2.0 x1 x1 x6 x7) (* x1 x1 x7 x7) (* 2.0 x1 x2 x2 x4) (* 2.0 x1 x2 x2 x5) (* 4.0 x1 x2 x3 x4) (* 4.0 x1 x2 x3 x5) (* 4.0 x1 x2 x4 x6) (* 4.0 x1 x2 x4 x7) (* 4.0 x1 x2 x5 x6) (* 4.0 x1 x2 x5 x7) (* 2.0 x1 x3 x3 x4) (* 2.0 x1 x3 x3 x5) (* 4.0 x1 x3 x4 x6) (* 4.0 x1 x3 x4 x7) (* 4.0 x1 x3 x5 x6) (* 4.0 x1 x3 x5 x7) (* 2.0 x1 x4 x6 x6) (* 4.0 x1 x4 x6 x7) (* 2.0 x1 x4 x7 x7) (* 2.0 x1 x5 x6 x6) (* 4.0 x1 x5 x6 x7) (* 2.0 x1 x5 x7 x7) (* x2 x2 x4 x4) (* 2.0 x2 x2 x4 x5) (* x2 x2 x5 x5) (* 2.0 x2 x3 x4 x4) (* 4.0 x2 x3 x4 x5) (* 2.0 x2 x3 x5 x5) (* 2.0 x2 x4 x4 x6) (* 2.0 x2 x4 x4 x7) (* 4.0 x2 x4 x5 x6) (* 4.0 x2 x4 x5 x7) (* 2.0 x2 x5 x5 x6) (* 2.0 x2 x5 x5 x7) (* x3 x3 x4 x4) (* 2.0 x3 x3 x4 x5) (* x3 x3 x5 x5) (* 2.0 x3 x4 x4 x6) (* 2.0 x3 x4 x4 x7) (* 4.0 x3 x4 x5 x6) (* 4.0 x3 x4 x5 x7) (* 2.0 x3 x5 x5 x6) (* 2.0 x3 x5 x5 x7) (* x4 x4 x6 x6) (* 2.0 x4 x4 x6 x7) (* x4 x4 x7 x7) (* 2.0 x4 x5 x6 x6) (* 4.0 x4 x5 x6 x7) (* 2.0 x4 x5 x7 x7) (* x5 x5 x6 x6) (* 2.0 x5 x5 x6 x7) (* x5 x5 x7 x7)))) (and (case5.3 zero) (times (+ x0 x1 x4 x5) (+ x2 x3 x6 x7)) (times (* (+ x0 x1 x4 x5) (+ x2 x3 x6 x7)) p5.0) (vanishes p5.2 (+ (* (/ 1.0 2.0) x0 x2) (* (/ 1.0 2.0) x0 x3) (* (/ 1.0 2.0) x0 x6) (* (/ 1.0 2.0) x0 x7) (* (/ 1.0 2.0) x1 x2) (* (/ 1.0 2.0) x1 x3) (* (/ 1.0 2.0) x1 x6) (* (/ 1.0 2.0) x1 x7) (* (/ 1.0 2.0) x2 x4) (* (/ 1.0 2.0) x2 x5) (* (/ 1.0 2.0) x3 x4) (* (/ 1.0 2.0) x3 x5) (* (/ 1.0 2.0) x4 x6) (* (/ 1.0 2.0) x4 x7) (* (/ 1.0 2.0) x5 x6) (* (/ 1.0 2.0) x5 x7))) (vanishes (- 0.0 x39) (+ (* x0 x2) (* x0 x3) (* x0 x6) (* x0 x7) (* x1 x2) (* x1 x3) (* x1 x6) (* x1 x7) (* x2 x4) (* x2 x5) (* x3 x4) (* x3 x5) (* x4 x6) (* x4 x7) (* x5 x6) (* x5 x7)))) (and (case5.4 zero) (times (+ x0 x1 x4 x5) (+ x2 x3 x6 x7)) (times (* (+ x0 x1 x4 x5) (+ x2 x3 x6 x7)) (- x33 x34 x39)) (times p5.0 (+ x0 x1 x4 x5)) (times (* p5.0 (+ x0 x1 x4 x5)) (+ x2 x3 x6 x7))) (and (case5.5 zero) (times (+ x0 x1 x4 x5) (+ x2 x3 x6 x7)) (times (* (+ x0 x1 x4 x5) (+ x2 x3 x6 x7)) (- x34 x33)) (times p5.2 (+ x0 x1 x4 x5)) (times (* p5.2 (+ x0 x1 x4 x5)) (+ x2 x3 x6 x7)) (vanishes p5.0 (- 0.0 (* (/ 1.0 2.0) x0 x2) (* (/ 1.0 2.0) x0 x3) (* (/ 1.0 2.0) x0 x6) (* (/ 1.0 2.0) x0 x7) (* (/ 1.0 2.0) x1 x2) (* (/ 1.0 2.0) x1 x3) (* (/ 1.0 2.0) x1 x6) (* (/ 1.0 2.0) x1 x7) (* (/ 1.0 2.0) x2 x4) (* (/ 1.0 2.0) x2 x5) (* (/ 1.0 2.0) x3 x4) (* (/ 1.0 2.0) x3 x5) (* (/ 1.0 2.0) x4 x6) (* (/ 1.0 2.0) x4 x7) (* (/ 1.0 2.0) x5 x6) (* (/ 1.0 2.0) x5 x7)))) (and (case5.6 zero) (times (+ x0 x1 x4 x5) (+ x2 x3 x6 x7)) (times (* (+ x0 x1 x4 x5) (+ x2 x3 x6 x7)) (- x33 x34)) (vanishes p5.0 (+ (* x0 x2) (* x0 x3) (* x0 x6) (* x0 x7) (* x1 x2) (* x1 x3) (* x1 x6) (* x1 x7) (* x2 x4) (* x2 x5) (* x3 x4) (* x3 x5) (* x4 x6) (* x4 x7) (* x5 x6) (* x5 x7))) (vanishes (- 0.0 x39) (+ (* x0 x2) (* x0 x3) (* x0 x6) (* x0 x7) (* x1 x2) (* x1 x3) (* x1 x6) (* x1 x7) (* x2 x4) (* x2 x5) (* x3 x4) (* x3 x5) (* x4 x6) (* x4 x7) (* x5 x6) (* x5 x7))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d33 d34 d39 d43 d46 step0 step1 step2 step3 step4 (not step5) (not (or (case5.1 0.0) (case5.3 0.0) (case5.4 0.0) (case5.5 0.0) (case5.6 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'criteria/parity_equalises_positive_predictions.smt2', sha256 57ddddada5837c75

; qifproof-script version 2
; privacy_caps_lift[2]: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; prior[0]
(declare-const x1 Real) ; prior[1]
(declare-const x2 Real) ; channel[0,0]
(declare-const x3 Real) ; channel[0,1]
(declare-const x4 Real) ; channel[1,0]
(declare-const x5 Real) ; channel[1,1]
(declare-const x6 Real) ; k
(define-fun t36 () Real (+ (* x0 x2) (* x0 x3)))
(define-fun t38 () Real (+ (* x0 x2) (* x1 x4)))
(declare-const x40 Real)
(define-fun d40 () Bool (ite (= (* t36 t38) 0.0) (= x40 0.0) (= (* x40 (* t36 t38)) (* x0 x2))))
(define-fun t43 () Real (+ (* x0 x3) (* x1 x5)))
(declare-const x45 Real)
(define-fun d45 () Bool (ite (= (* t36 t43) 0.0) (= x45 0.0) (= (* x45 (* t36 t43)) (* x0 x3))))
(define-fun t47 () Real (+ (* x1 x4) (* x1 x5)))
(declare-const x49 Real)
(define-fun d49 () Bool (ite (= (* t47 t38) 0.0) (= x49 0.0) (= (* x49 (* t47 t38)) (* x1 x4))))
(declare-const x52 Real)
(define-fun d52 () Bool (ite (= (* t47 t43) 0.0) (= x52 0.0) (= (* x52 (* t47 t43)) (* x1 x5))))
(declare-const x54 Real)
(define-fun d54 () Bool (and (>= x54 x40) (>= x54 x45) (>= x54 x49) (>= x54 x52) (or (= x54 x40) (= x54 x45) (= x54 x49) (= x54 x52))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (= (+ x2 x3) 1.0) (= (+ x4 x5) 1.0))) ; domain
(define-fun step2 () Bool (<= 1.0 x6)) ; domain
(define-fun step3 () Bool (and (<= x2 (* x6 x4)) (<= x4 (* x6 x2)) (<= x3 (* x6 x5)) (<= x5 (* x6 x3)))) ; assume
(define-fun step4 () Bool (<= x40 x6)) ; require
(define-fun step5 () Bool (<= x45 x6)) ; require
(define-fun step6 () Bool (<= x49 x6)) ; require
(define-fun step7 () Bool (<= x52 x6)) ; require
(define-fun step8 () Bool (<= x54 x6)) ; conclusion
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

; step 4, route direct
(assert (and d40 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route guided
; closed directly by: z3
(define-fun p5.0 () Real (+ (* x0 x0 x2 x3) (* x0 x0 x3 x3) (* x0 x1 x2 x5) (* x0 x1 x3 x5)))
(define-fun case5.1 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (= (- 0.0 x0) o) (> p5.0 o)))
(define-fun p5.2 () Real (- 0.0 (* x0 x0 x2 x3) (* x0 x0 x3 x3) (* x0 x1 x2 x5) (* x0 x1 x3 x5)))
(define-fun case5.3 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (= (- 0.0 x0) o) (> p5.2 o)))
(define-fun p5.4 () Real (- (+ (* x0 x2) x4) 1.0 (* x0 x4)))
(define-fun case5.5 ((o Real)) Bool (and (>= x1 o) (= (- 1.0 x0 x1) o) (>= x3 o) (>= x5 o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (> x0 o) (> p5.4 o)))
(define-fun p5.6 () Real (- (+ 1.0 (* x0 x4)) (* x0 x2) x4))
(define-fun case5.7 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (> x0 o) (= p5.4 o) (> p5.0 o)))
(define-fun case5.8 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (> x0 o) (= p5.4 o) (> p5.2 o)))
(define-fun p5.9 () Real (- (* x5 x6) x3))
(define-fun p5.10 () Real (- (+ (* x0 x0 x2 x3 x45) (* x0 x0 x3 x3 x45) (* x0 x1 x2 x5 x45) (* x0 x1 x3 x5 x45)) (* x0 x3)))
(define-fun case5.11 ((o Real)) Bool (and (>= x1 o) (= (- 1.0 x0 x1) o) (>= x3 o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (>= (- x6 1.0) o) (>= p5.9 o) (> (- x45 x6) o) (= p5.10 o) (> x0 o) (> p5.6 o)))
(push 1) (assert (and pinned (or (and (case5.1 zero) (vanishes (- 0.0 x0) (- (+ 1.0 (* x0 x4)) (* x0 x2) x4)) (vanishes (- 1.0 x4 x5) (- x0 (* x0 x0))) (vanishes (- 1.0 x2 x3) (- (+ (* x0 x0) (* x0 x0 x3) (* x0 x5)) (* x0 x0 x5))) (vanishes (- 1.0 x0 x1) (+ (* x0 x2 x5) (* x0 x3 x5)))) (and (case5.3 zero) (vanishes (- 0.0 x0) (- (+ (* x0 x2) x4) 1.0 (* x0 x4))) (vanishes (- 1.0 x4 x5) (- (* x0 x0) x0)) (vanishes (- 1.0 x2 x3) (- (* x0 x0 x5) (* x0 x0) (* x0 x0 x3) (* x0 x5))) (vanishes (- 1.0 x0 x1) (- 0.0 (* x0 x2 x5) (* x0 x3 x5)))) (and (case5.5 zero) (times x1 x5) (times x3 x0) (vanishes (- 1.0 x4 x5) (- 1.0 x0)) (vanishes (- 1.0 x2 x3) x0) (vanishes (- 1.0 x0 x1) x5)) (and (case5.7 zero) (times x0 p5.0) (vanishes p5.4 (* x0 x0)) (vanishes (- 1.0 x4 x5) (- (* x0 x0) (* x0 x0 x0))) (vanishes (- 1.0 x2 x3) (- (+ (* x0 x0 x0) (* x0 x0 x0 x3) (* x0 x0 x5)) (* x0 x0 x0 x5))) (vanishes (- 1.0 x0 x1) (+ (* x0 x0 x2 x5) (* x0 x0 x3 x5)))) (and (case5.8 zero) (times x0 p5.2) (vanishes p5.4 (- 0.0 (* x0 x0))) (vanishes (- 1.0 x4 x5) (- (* x0 x0 x0) (* x0 x0))) (vanishes (- 1.0 x2 x3) (- (* x0 x0 x0 x5) (* x0 x0 x0) (* x0 x0 x0 x3) (* x0 x0 x5))) (vanishes (- 1.0 x0 x1) (- 0.0 (* x0 x0 x2 x5) (* x0 x0 x3 x5)))) (and (case5.11 zero) (times (- x45 x6) x0) (times (* (- x45 x6) x0) p5.6) (times x1 p5.9) (times (* x1 p5.9) x0) (times x3 (- x6 1.0)) (times (* x3 (- x6 1.0)) x0) (times (* x3 (- x6 1.0) x0) x0) (vanishes (- 1.0 x4 x5) (- (+ (* x0 x0 x45) (* x0 x6)) (* x0 x0 x6) (* x0 x45))) (vanishes (- 1.0 x2 x3) (- (+ (* x0 x0 x5 x45) (* x0 x0 x6)) (* x0 x0 x3 x45) (* x0 x0 x45) (* x0 x5 x45))) (vanishes (- 1.0 x0 x1) (- (* x0 x5 x6) (* x0 x2 x5 x45) (* x0 x3) (* x0 x3 x5 x45))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d40 d45 step0 step1 step2 step3 step4 (not step5) (not (or (case5.1 0.0) (case5.3 0.0) (case5.5 0.0) (case5.7 0.0) (case5.8 0.0) (case5.11 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 6, route guided
; closed directly by: z3
(define-fun p6.0 () Real (+ (* x0 x1 x2 x4) (* x0 x1 x2 x5) (* x1 x1 x4 x4) (* x1 x1 x4 x5)))
(define-fun case6.1 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (= (- 1.0 x4 x5) o) (= (- x0 1.0) o) (> p6.0 o)))
(define-fun p6.2 () Real (- 0.0 (* x0 x1 x2 x4) (* x0 x1 x2 x5) (* x1 x1 x4 x4) (* x1 x1 x4 x5)))
(define-fun case6.3 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (= (- 1.0 x4 x5) o) (= (- x0 1.0) o) (> p6.2 o)))
(define-fun p6.4 () Real (- (* x0 x4) (* x0 x2) x4))
(define-fun case6.5 ((o Real)) Bool (and (>= x0 o) (>= x2 o) (>= x4 o) (> (- 1.0 x0) o) (> p6.4 o)))
(define-fun p6.6 () Real (- (+ (* x0 x2) x4) (* x0 x4)))
(define-fun case6.7 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (= (- 1.0 x4 x5) o) (> (- 1.0 x0) o) (= p6.4 o) (> p6.0 o)))
(define-fun case6.8 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (= (- 1.0 x4 x5) o) (> (- 1.0 x0) o) (= p6.4 o) (> p6.2 o)))
(define-fun p6.9 () Real (- (* x2 x6) x4))
(define-fun p6.10 () Real (- (+ (* x0 x1 x2 x4 x49) (* x0 x1 x2 x5 x49) (* x1 x1 x4 x4 x49) (* x1 x1 x4 x5 x49)) (* x1 x4)))
(define-fun case6.11 ((o Real)) Bool (and (>= x0 o) (= (- 1.0 x0 x1) o) (>= x4 o) (= (- 1.0 x4 x5) o) (>= (- x6 1.0) o) (>= p6.9 o) (> (- x49 x6) o) (= p6.10 o) (> (- 1.0 x0) o) (> p6.6 o)))
(push 1) (assert (and pinned (or (and (case6.1 zero) (vanishes (- x0 1.0) (- (+ (* x0 x2) x4) (* x0 x4))) (vanishes (- 1.0 x4 x5) (- (+ (* x0 x0 x4) (* x0 x2) x4) (* x0 x0 x2) (* 2.0 x0 x4))) (vanishes (- 1.0 x0 x1) (- (+ (* x0 x2 x4) (* x0 x2 x5) (* x1 x4 x4) (* x1 x4 x5) (* x4 x4) (* x4 x5)) (* x0 x4 x4) (* x0 x4 x5)))) (and (case6.3 zero) (vanishes (- x0 1.0) (- (* x0 x4) (* x0 x2) x4)) (vanishes (- 1.0 x4 x5) (- (+ (* x0 x0 x2) (* 2.0 x0 x4)) (* x0 x0 x4) (* x0 x2) x4)) (vanishes (- 1.0 x0 x1) (- (+ (* x0 x4 x4) (* x0 x4 x5)) (* x0 x2 x4) (* x0 x2 x5) (* x1 x4 x4) (* x1 x4 x5) (* x4 x4) (* x4 x5)))) (and (case6.5 zero) (times x4 (- 1.0 x0)) (times x0 x2)) (and (case6.7 zero) (times (- 1.0 x0) p6.0) (vanishes p6.4 (- (+ 1.0 (* x0 x0)) (* 2.0 x0))) (vanishes (- 1.0 x4 x5) (- (+ (* x0 x0 x0 x2) (* 3.0 x0 x0 x4) (* x0 x2) x4) (* x0 x0 x0 x4) (* 2.0 x0 x0 x2) (* 3.0 x0 x4))) (vanishes (- 1.0 x0 x1) (- (+ (* x0 x0 x4 x4) (* x0 x0 x4 x5) (* x0 x2 x4) (* x0 x2 x5) (* x1 x4 x4) (* x1 x4 x5) (* x4 x4) (* x4 x5)) (* x0 x0 x2 x4) (* x0 x0 x2 x5) (* x0 x1 x4 x4) (* x0 x1 x4 x5) (* 2.0 x0 x4 x4) (* 2.0 x0 x4 x5)))) (and (case6.8 zero) (times (- 1.0 x0) p6.2) (vanishes p6.4 (- (* 2.0 x0) 1.0 (* x0 x0))) (vanishes (- 1.0 x4 x5) (- (+ (* x0 x0 x0 x4) (* 2.0 x0 x0 x2) (* 3.0 x0 x4)) (* x0 x0 x0 x2) (* 3.0 x0 x0 x4) (* x0 x2) x4)) (vanishes (- 1.0 x0 x1) (- (+ (* x0 x0 x2 x4) (* x0 x0 x2 x5) (* x0 x1 x4 x4) (* x0 x1 x4 x5) (* 2.0 x0 x4 x4) (* 2.0 x0 x4 x5)) (* x0 x0 x4 x4) (* x0 x0 x4 x5) (* x0 x2 x4) (* x0 x2 x5) (* x1 x4 x4) (* x1 x4 x5) (* x4 x4) (* x4 x5)))) (and (case6.11 zero) (times (- x49 x6) (- 1.0 x0)) (times (* (- x49 x6) (- 1.0 x0)) p6.6) (times x4 (- x6 1.0)) (times (* x4 (- x6 1.0)) (- 1.0 x0)) (times (* x4 (- x6 1.0) (- 1.0 x0)) (- 1.0 x0)) (times x0 p6.9) (times (* x0 p6.9) (- 1.0 x0)) (vanishes (- 1.0 x4 x5) (- (+ (* x0 x0 x2 x49) (* 2.0 x0 x4 x49)) (* x0 x0 x4 x49) (* x0 x2 x49) (* x4 x49))) (vanishes (- 1.0 x0 x1) (- (+ (* x0 x4 x4 x49) (* x0 x4 x5 x49) x4) (* x0 x2 x4 x49) (* x0 x2 x5 x49) (* x1 x4 x4 x49) (* x1 x4 x5 x49) (* x4 x4 x49) (* x4 x5 x49))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d40 d45 d49 step0 step1 step2 step3 step4 step5 (not step6) (not (or (case6.1 0.0) (case6.3 0.0) (case6.5 0.0) (case6.7 0.0) (case6.8 0.0) (case6.11 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 7, route guided
; closed directly by: z3
(define-fun p7.0 () Real (+ (* x0 x1 x3 x4) (* x0 x1 x3 x5) (* x1 x1 x4 x5) (* x1 x1 x5 x5)))
(define-fun case7.1 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (= (- x0 1.0) o) (> p7.0 o)))
(define-fun p7.2 () Real (- 0.0 (* x0 x1 x3 x4) (* x0 x1 x3 x5) (* x1 x1 x4 x5) (* x1 x1 x5 x5)))
(define-fun case7.3 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (= (- x0 1.0) o) (> p7.2 o)))
(define-fun p7.4 () Real (- (+ (* x0 x2) x4) 1.0 (* x0 x4)))
(define-fun case7.5 ((o Real)) Bool (and (>= x0 o) (>= x3 o) (>= x5 o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (> (- 1.0 x0) o) (> p7.4 o)))
(define-fun p7.6 () Real (- (+ 1.0 (* x0 x4)) (* x0 x2) x4))
(define-fun case7.7 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (> (- 1.0 x0) o) (= p7.4 o) (> p7.0 o)))
(define-fun case7.8 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (> (- 1.0 x0) o) (= p7.4 o) (> p7.2 o)))
(define-fun p7.9 () Real (- (* x3 x6) x5))
(define-fun p7.10 () Real (- (+ (* x0 x1 x3 x4 x52) (* x0 x1 x3 x5 x52) (* x1 x1 x4 x5 x52) (* x1 x1 x5 x5 x52)) (* x1 x5)))
(define-fun case7.11 ((o Real)) Bool (and (>= x0 o) (= (- 1.0 x0 x1) o) (>= x5 o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (>= (- x6 1.0) o) (>= p7.9 o) (> (- x52 x6) o) (= p7.10 o) (> (- 1.0 x0) o) (> p7.6 o)))
(push 1) (assert (and pinned (or (and (case7.1 zero) (vanishes (- x0 1.0) (- (+ 1.0 (* x0 x4)) (* x0 x2) x4)) (vanishes (- 1.0 x4 x5) (- (+ 1.0 (* x0 x0 x2) (* x0 x0 x5) x5) x0 (* x0 x2) (* 2.0 x0 x5))) (vanishes (- 1.0 x2 x3) (- (+ (* x0 x4) (* x0 x5)) (* x0 x0 x4) (* x0 x0 x5))) (vanishes (- 1.0 x0 x1) (- (+ (* x0 x3 x4) (* x0 x3 x5) (* x1 x4 x5) (* x1 x5 x5) (* x4 x5) (* x5 x5)) (* x0 x4 x5) (* x0 x5 x5)))) (and (case7.3 zero) (vanishes (- x0 1.0) (- (+ (* x0 x2) x4) 1.0 (* x0 x4))) (vanishes (- 1.0 x4 x5) (- (+ x0 (* x0 x2) (* 2.0 x0 x5)) 1.0 (* x0 x0 x2) (* x0 x0 x5) x5)) (vanishes (- 1.0 x2 x3) (- (+ (* x0 x0 x4) (* x0 x0 x5)) (* x0 x4) (* x0 x5))) (vanishes (- 1.0 x0 x1) (- (+ (* x0 x4 x5) (* x0 x5 x5)) (* x0 x3 x4) (* x0 x3 x5) (* x1 x4 x5) (* x1 x5 x5) (* x4 x5) (* x5 x5)))) (and (case7.5 zero) (times x5 (- 1.0 x0)) (times x0 x3) (vanishes (- 1.0 x4 x5) (- 1.0 x0)) (vanishes (- 1.0 x2 x3) x0)) (and (case7.7 zero) (times (- 1.0 x0) p7.0) (vanishes p7.4 (- (+ 1.0 (* x0 x0)) (* 2.0 x0))) (vanishes (- 1.0 x4 x5) (- (+ 1.0 (* x0 x0) (* 2.0 x0 x0 x2) (* 3.0 x0 x0 x5) x5) (* 2.0 x0) (* x0 x0 x0 x2) (* x0 x0 x0 x5) (* x0 x2) (* 3.0 x0 x5))) (vanishes (- 1.0 x2 x3) (- (+ (* x0 x0 x0 x4) (* x0 x0 x0 x5) (* x0 x4) (* x0 x5)) (* 2.0 x0 x0 x4) (* 2.0 x0 x0 x5))) (vanishes (- 1.0 x0 x1) (- (+ (* x0 x0 x4 x5) (* x0 x0 x5 x5) (* x0 x3 x4) (* x0 x3 x5) (* x1 x4 x5) (* x1 x5 x5) (* x4 x5) (* x5 x5)) (* x0 x0 x3 x4) (* x0 x0 x3 x5) (* x0 x1 x4 x5) (* x0 x1 x5 x5) (* 2.0 x0 x4 x5) (* 2.0 x0 x5 x5)))) (and (case7.8 zero) (times (- 1.0 x0) p7.2) (vanishes p7.4 (- (* 2.0 x0) 1.0 (* x0 x0))) (vanishes (- 1.0 x4 x5) (- (+ (* 2.0 x0) (* x0 x0 x0 x2) (* x0 x0 x0 x5) (* x0 x2) (* 3.0 x0 x5)) 1.0 (* x0 x0) (* 2.0 x0 x0 x2) (* 3.0 x0 x0 x5) x5)) (vanishes (- 1.0 x2 x3) (- (+ (* 2.0 x0 x0 x4) (* 2.0 x0 x0 x5)) (* x0 x0 x0 x4) (* x0 x0 x0 x5) (* x0 x4) (* x0 x5))) (vanishes (- 1.0 x0 x1) (- (+ (* x0 x0 x3 x4) (* x0 x0 x3 x5) (* x0 x1 x4 x5) (* x0 x1 x5 x5) (* 2.0 x0 x4 x5) (* 2.0 x0 x5 x5)) (* x0 x0 x4 x5) (* x0 x0 x5 x5) (* x0 x3 x4) (* x0 x3 x5) (* x1 x4 x5) (* x1 x5 x5) (* x4 x5) (* x5 x5)))) (and (case7.11 zero) (times (- x52 x6) (- 1.0 x0)) (times (* (- x52 x6) (- 1.0 x0)) p7.6) (times x5 (- x6 1.0)) (times (* x5 (- x6 1.0)) (- 1.0 x0)) (times (* x5 (- x6 1.0) (- 1.0 x0)) (- 1.0 x0)) (times x0 p7.9) (times (* x0 p7.9) (- 1.0 x0)) (vanishes (- 1.0 x4 x5) (- (+ (* x0 x0 x6) (* x0 x2 x52) (* 2.0 x0 x5 x52) (* x0 x52) x6) (* x0 x0 x2 x52) (* x0 x0 x5 x52) (* 2.0 x0 x6) (* x5 x52) x52)) (vanishes (- 1.0 x2 x3) (- (+ (* x0 x0 x4 x52) (* x0 x0 x5 x52) (* x0 x6)) (* x0 x0 x6) (* x0 x4 x52) (* x0 x5 x52))) (vanishes (- 1.0 x0 x1) (- (+ (* x0 x4 x5 x52) (* x0 x5 x5 x52) x5) (* x0 x3 x4 x52) (* x0 x3 x5 x52) (* x1 x4 x5 x52) (* x1 x5 x5 x52) (* x4 x5 x52) (* x5 x5 x52))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d40 d45 d49 d52 step0 step1 step2 step3 step4 step5 step6 (not step7) (not (or (case7.1 0.0) (case7.3 0.0) (case7.5 0.0) (case7.7 0.0) (case7.8 0.0) (case7.11 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 8, route direct
(assert (and d40 d45 d49 d52 d54 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)
; qifproof wrote this as 'local_privacy/privacy_caps_lift.2.smt2', sha256 0c53333fe4711bb5

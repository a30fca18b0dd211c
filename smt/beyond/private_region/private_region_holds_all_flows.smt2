; qifproof-script version 3
; private_region_holds_all_flows: every answer is unsat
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
(define-fun t35 () Bool (<= 0.0 (* x0 x2)))
(define-fun t37 () Bool (<= 0.0 (* x0 x3)))
(define-fun t39 () Bool (<= 0.0 (* x1 x4)))
(define-fun t41 () Bool (<= 0.0 (* x1 x5)))
(define-fun t43 () Bool (= (+ (* x0 x2) (* x0 x3) (* x1 x4) (* x1 x5)) 1.0))
(define-fun t45 () Real (+ (* x1 x4) (* x1 x5)))
(define-fun t48 () Real (+ (* x0 x2) (* x0 x3)))
(define-fun t65 () Bool (and (and (<= (* (* x0 x2) t45) (* (* x6 (* x1 x4)) t48)) (<= (* (* x1 x4) t48) (* (* x6 (* x0 x2)) t45))) (and (<= (* (* x0 x3) t45) (* (* x6 (* x1 x5)) t48)) (<= (* (* x1 x5) t48) (* (* x6 (* x0 x3)) t45)))))
(declare-const x66 Real)
(define-fun d66 () Bool (and (>= x66 t48) (>= x66 t45) (or (= x66 t48) (= x66 t45))))
(define-fun t68 () Bool (not (= x66 0.0)))
(define-fun t69 () Real (+ (* x0 x2) (* x1 x4)))
(define-fun t70 () Real (+ (* x0 x3) (* x1 x5)))
(declare-const x71 Real)
(define-fun d71 () Bool (and (>= x71 t69) (>= x71 t70) (or (= x71 t69) (= x71 t70))))
(define-fun t73 () Bool (not (= x71 0.0)))
(declare-const x75 Real)
(define-fun d75 () Bool (and (>= x75 (* x0 x2)) (>= x75 (* x1 x4)) (or (= x75 (* x0 x2)) (= x75 (* x1 x4)))))
(declare-const x76 Real)
(define-fun d76 () Bool (and (>= x76 (* x0 x3)) (>= x76 (* x1 x5)) (or (= x76 (* x0 x3)) (= x76 (* x1 x5)))))
(declare-const x78 Real)
(define-fun d78 () Bool (ite (= x66 0.0) (= x78 0.0) (= (* x78 x66) (+ x75 x76))))
(declare-const x81 Real)
(define-fun d81 () Bool (and (>= x81 (* x0 x2)) (>= x81 (* x0 x3)) (or (= x81 (* x0 x2)) (= x81 (* x0 x3)))))
(declare-const x82 Real)
(define-fun d82 () Bool (and (>= x82 (* x1 x4)) (>= x82 (* x1 x5)) (or (= x82 (* x1 x4)) (= x82 (* x1 x5)))))
(declare-const x84 Real)
(define-fun d84 () Bool (ite (= x71 0.0) (= x84 0.0) (= (* x84 x71) (+ x81 x82))))
(define-fun t89 () Real (+ x6 (- 1.0)))
(define-fun t98 () Bool (<= (* (* 2.0 (* x78 x78)) (+ x84 (- 1.0))) (* (* t89 x84) (+ (* 3.0 x78) (- (* (+ x78 1.0) x84))))))
(define-fun t111 () Bool (and (= (+ (* x0 x3) (* x0 x2) (* x1 x5) (* x1 x4)) 1.0) (and (= (+ (* x1 x4) (* x1 x5) (* x0 x2) (* x0 x3)) 1.0) (and (= (+ (* x1 x5) (* x1 x4) (* x0 x3) (* x0 x2)) 1.0) (and t68 (and t73 (and t98 true)))))))
(define-fun t119 () Bool (not (<= 1.0 x6)))
(define-fun t121 () Bool (not (and t35 t37 t39 t41 t43)))
(define-fun t132 () Bool (<= (* (* 2.0 x84) (+ x78 (- 1.0))) (* t89 (+ (* 3.0 x84) (- (* (+ x84 1.0) x78))))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (= (+ x2 x3) 1.0) (= (+ x4 x5) 1.0))) ; domain
(define-fun step2 () Bool (<= 1.0 x6)) ; domain
(define-fun step3 () Bool (and (<= x2 (* x6 x4)) (<= x4 (* x6 x2)) (<= x3 (* x6 x5)) (<= x5 (* x6 x3)))) ; assume
(define-fun step4 () Bool (and t35 t37 t39 t41 t43)) ; require
(define-fun step5 () Bool t65) ; require
(define-fun step6 () Bool (or t121 (or t119 (or (not t65) (and t35 (and t37 (and t39 (and t41 (and t43 t111))))))))) ; use
(define-fun step7 () Bool (or t121 (or t119 (or (not t65) (and t68 (and t73 (and t132 true))))))) ; use
(define-fun step8 () Bool t68) ; division
(define-fun step9 () Bool t73) ; division
(define-fun step10 () Bool (and (<= 1.0 x78) (<= 1.0 x84) t98 t132)) ; conclusion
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
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d66 d71 d75 d76 d78 d81 d82 d84 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d66 d71 d75 d76 d78 d81 d82 d84 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route guided
; closed directly by: none
(define-fun p10.0 () Real (- x66 (* x0 x2) (* x0 x3)))
(declare-const x142 Real) ; a share
(define-fun d142 () Bool (= x142 (ite (= p10.0 zero) 1.0 0.0)))
(define-fun p10.1 () Real (- x66 (* x1 x4) (* x1 x5)))
(declare-const x143 Real) ; a share
(define-fun d143 () Bool (= x143 (ite (and (= p10.1 zero) (not (= p10.0 zero))) 1.0 0.0)))
(define-fun p10.2 () Real (- (+ x142 x143) 1.0))
(define-fun p10.3 () Real (- (* x66 x142) (* x0 x2 x142) (* x0 x3 x142)))
(define-fun p10.4 () Real (- (* x66 x143) (* x1 x4 x143) (* x1 x5 x143)))
(define-fun case10.5 ((o Real)) Bool (and (or (= p10.0 o) (= p10.1 o)) (not (and (>= x142 o) (>= x143 o) (= p10.2 o) (= p10.3 o) (= p10.4 o)))))
(define-fun p10.6 () Real (- x71 (* x0 x2) (* x1 x4)))
(declare-const x144 Real) ; a share
(define-fun d144 () Bool (= x144 (ite (= p10.6 zero) 1.0 0.0)))
(define-fun p10.7 () Real (- x71 (* x0 x3) (* x1 x5)))
(declare-const x145 Real) ; a share
(define-fun d145 () Bool (= x145 (ite (and (= p10.7 zero) (not (= p10.6 zero))) 1.0 0.0)))
(define-fun p10.8 () Real (- (+ x144 x145) 1.0))
(define-fun p10.9 () Real (- (* x71 x144) (* x0 x2 x144) (* x1 x4 x144)))
(define-fun p10.10 () Real (- (* x71 x145) (* x0 x3 x145) (* x1 x5 x145)))
(define-fun case10.11 ((o Real)) Bool (and (or (= p10.6 o) (= p10.7 o)) (not (and (>= x144 o) (>= x145 o) (= p10.8 o) (= p10.9 o) (= p10.10 o)))))
(define-fun case10.12 ((o Real)) Bool (and (>= p10.0 o) (>= p10.1 o) (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (= x66 o)))
(define-fun case10.13 ((o Real)) Bool (and (>= p10.6 o) (>= p10.7 o) (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (= x71 o)))
(define-fun p10.14 () Real (- 0.0 (* x0 x2)))
(define-fun p10.15 () Real (- 0.0 (* x0 x3)))
(define-fun p10.16 () Real (- 0.0 (* x1 x4)))
(define-fun p10.17 () Real (- 0.0 (* x1 x5)))
(define-fun p10.18 () Real (- 1.0 (* x0 x2) (* x0 x3) (* x1 x4) (* x1 x5)))
(define-fun case10.19 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (> p10.18 o)))
(define-fun p10.20 () Real (- (+ (* x0 x2) (* x0 x3) (* x1 x4) (* x1 x5)) 1.0))
(define-fun case10.21 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (> p10.20 o)))
(define-fun p10.22 () Real (- (+ (* x0 x1 x2 x4) (* x0 x1 x2 x5)) (* x0 x1 x2 x4 x6) (* x0 x1 x3 x4 x6)))
(define-fun p10.23 () Real (- (+ (* x0 x1 x2 x4 x6) (* x0 x1 x3 x4 x6)) (* x0 x1 x2 x4) (* x0 x1 x2 x5)))
(define-fun p10.24 () Real (- (+ (* x0 x1 x2 x4) (* x0 x1 x3 x4)) (* x0 x1 x2 x4 x6) (* x0 x1 x2 x5 x6)))
(define-fun p10.25 () Real (- (+ (* x0 x1 x2 x4 x6) (* x0 x1 x2 x5 x6)) (* x0 x1 x2 x4) (* x0 x1 x3 x4)))
(define-fun p10.26 () Real (- (+ (* x0 x1 x3 x4) (* x0 x1 x3 x5)) (* x0 x1 x2 x5 x6) (* x0 x1 x3 x5 x6)))
(define-fun p10.27 () Real (- (+ (* x0 x1 x2 x5 x6) (* x0 x1 x3 x5 x6)) (* x0 x1 x3 x4) (* x0 x1 x3 x5)))
(define-fun p10.28 () Real (- (+ (* x0 x1 x2 x5) (* x0 x1 x3 x5)) (* x0 x1 x3 x4 x6) (* x0 x1 x3 x5 x6)))
(define-fun p10.29 () Real (- (+ (* x0 x1 x3 x4 x6) (* x0 x1 x3 x5 x6)) (* x0 x1 x2 x5) (* x0 x1 x3 x5)))
(define-fun p10.30 () Real (- x75 (* x0 x2)))
(define-fun p10.31 () Real (- x76 (* x0 x3)))
(define-fun p10.32 () Real (- x75 (* x1 x4)))
(define-fun p10.33 () Real (- x76 (* x1 x5)))
(define-fun p10.34 () Real (- (* x66 x78) x75 x76))
(define-fun case10.35 ((o Real)) Bool (and (>= p10.0 o) (>= p10.1 o) (>= p10.30 o) (>= p10.32 o) (>= p10.31 o) (>= p10.33 o) (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (>= x142 o) (>= x143 o) (= p10.2 o) (= p10.3 o) (= p10.4 o) (= p10.34 o) (> (- 1.0 x78) o)))
(define-fun p10.36 () Real (- x81 (* x0 x2)))
(define-fun p10.37 () Real (- x82 (* x1 x4)))
(define-fun p10.38 () Real (- x81 (* x0 x3)))
(define-fun p10.39 () Real (- x82 (* x1 x5)))
(define-fun p10.40 () Real (- (* x71 x84) x81 x82))
(define-fun case10.41 ((o Real)) Bool (and (>= p10.6 o) (>= p10.7 o) (>= p10.36 o) (>= p10.38 o) (>= p10.37 o) (>= p10.39 o) (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (>= x144 o) (>= x145 o) (= p10.8 o) (= p10.9 o) (= p10.10 o) (= p10.40 o) (> (- 1.0 x84) o)))
(define-fun p10.42 () Real (- (+ (* 3.0 x6 x78 x84) (* 2.0 x78 x78) (* x78 x84 x84) (* x84 x84)) (* x6 x78 x84 x84) (* x6 x84 x84) (* 2.0 x78 x78 x84) (* 3.0 x78 x84)))
(define-fun p10.43 () Real (- (+ (* x6 x78 x84 x84) (* x6 x84 x84) (* 2.0 x78 x78 x84) (* 3.0 x78 x84)) (* 3.0 x6 x78 x84) (* 2.0 x78 x78) (* x78 x84 x84) (* x84 x84)))
(define-fun p10.44 () Real (- (+ (* 3.0 x6 x84) x78) (* x6 x78) (* x6 x78 x84) (* x78 x84) x84))
(define-fun p10.45 () Real (- (+ (* x6 x78) (* x6 x78 x84) (* x78 x84) x84) (* 3.0 x6 x84) x78))
(push 1) (assert (and pinned (or (and (case10.5 zero) d142 (vanishes x142 p10.0) (vanishes p10.0 x142) d143 (vanishes x143 p10.1) (vanishes p10.1 x143)) (and (case10.11 zero) d144 (vanishes x144 p10.6) (vanishes p10.6 x144) d145 (vanishes x145 p10.7) (vanishes p10.7 x145)) (and (case10.12 zero) (vanishes (- 1.0 x4 x5) (- (* (/ 1.0 2.0) x0) (/ 1.0 2.0))) (vanishes (- 1.0 x2 x3) (- 0.0 (* (/ 1.0 2.0) x0))) (vanishes (- 1.0 x0 x1) (- 0.0 (* (/ 1.0 2.0) x4) (* (/ 1.0 2.0) x5)))) (and (case10.13 zero) (vanishes (- 1.0 x4 x5) (- (* (/ 1.0 2.0) x0) (/ 1.0 2.0))) (vanishes (- 1.0 x2 x3) (- 0.0 (* (/ 1.0 2.0) x0))) (vanishes (- 1.0 x0 x1) (- 0.0 (* (/ 1.0 2.0) x4) (* (/ 1.0 2.0) x5)))) (and (case10.19 zero) (vanishes (- 1.0 x4 x5) (- x0 1.0)) (vanishes (- 1.0 x2 x3) (- 0.0 x0)) (vanishes (- 1.0 x0 x1) (- 0.0 x4 x5))) (and (case10.21 zero) (vanishes (- 1.0 x4 x5) (- 1.0 x0)) (vanishes (- 1.0 x2 x3) x0) (vanishes (- 1.0 x0 x1) (+ x4 x5))) (and (case10.35 zero) (times p10.1 (- 1.0 x78)) (times p10.0 (- 1.0 x78)) (times p10.30 x142) (times p10.31 x142) (times p10.32 x143) (times p10.33 x143) (vanishes (- 1.0 x4 x5) (- (+ (* (/ 1.0 2.0) x0) (* (/ 1.0 2.0) x78)) (/ 1.0 2.0) (* (/ 1.0 2.0) x0 x78))) (vanishes (- 1.0 x2 x3) (- (* (/ 1.0 2.0) x0 x78) (* (/ 1.0 2.0) x0))) (vanishes (- 1.0 x0 x1) (- (+ (* (/ 1.0 2.0) x4 x78) (* (/ 1.0 2.0) x5 x78)) (* (/ 1.0 2.0) x4) (* (/ 1.0 2.0) x5))) (vanishes p10.2 (- x66 x75 x76)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (case10.41 zero) (times p10.7 (- 1.0 x84)) (times p10.6 (- 1.0 x84)) (times p10.36 x144) (times p10.37 x144) (times p10.38 x145) (times p10.39 x145) (vanishes (- 1.0 x4 x5) (- (+ (* (/ 1.0 2.0) x0) (* (/ 1.0 2.0) x84)) (/ 1.0 2.0) (* (/ 1.0 2.0) x0 x84))) (vanishes (- 1.0 x2 x3) (- (* (/ 1.0 2.0) x0 x84) (* (/ 1.0 2.0) x0))) (vanishes (- 1.0 x0 x1) (- (+ (* (/ 1.0 2.0) x4 x84) (* (/ 1.0 2.0) x5 x84)) (* (/ 1.0 2.0) x4) (* (/ 1.0 2.0) x5))) (vanishes p10.8 (- x71 x81 x82))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d66 d71 d75 d76 d78 d81 d82 d84 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10) (not (or (case10.5 0.0) (case10.11 0.0) (case10.12 0.0) (case10.13 0.0) (case10.19 0.0) (case10.21 0.0) (case10.35 0.0) (case10.41 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'private_region/private_region_holds_all_flows.smt2', sha256 3d358fb21918e38e

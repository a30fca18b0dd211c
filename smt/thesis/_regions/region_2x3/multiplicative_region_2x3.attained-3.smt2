; qifproof-script version 3
; multiplicative_region_2x3[attained-3]: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; alpha
(declare-const x1 Real) ; beta
(define-fun t31 () Real (+ (+ (+ (* 6.0 x1) (- x0)) (- (* (* 2.0 x0) x1))) (- 1.0)))
(define-fun t35 () Real (+ (+ x0 1.0) (- (* 2.0 x1))))
(define-fun t40 () Real (+ (+ (+ x1 (* x0 x1)) (- x0)) (- 1.0)))
(define-fun t50 () Real (+ (+ t31 (* 3.0 t35)) (* 2.0 t40)))
(define-fun t54 () Real (+ (+ t50 0.0 0.0) (+ t35 (+ t35 t40) (+ t35 t40))))
(declare-const x58 Real)
(define-fun d58 () Bool (ite (= t54 0.0) (= x58 0.0) (= (* x58 t54) t50)))
(declare-const x60 Real)
(define-fun d60 () Bool (ite (= t54 0.0) (= x60 0.0) (= (* x60 t54) 0.0)))
(declare-const x62 Real)
(define-fun d62 () Bool (ite (= t54 0.0) (= x62 0.0) (= (* x62 t54) t35)))
(declare-const x64 Real)
(define-fun d64 () Bool (ite (= t54 0.0) (= x64 0.0) (= (* x64 t54) (+ t35 t40))))
(define-fun t68 () Real (+ x58 x60 x60))
(define-fun t69 () Real (+ x62 x64 x64))
(declare-const x70 Real)
(define-fun d70 () Bool (and (>= x70 t68) (>= x70 t69) (or (= x70 t68) (= x70 t69))))
(declare-const x75 Real)
(define-fun d75 () Bool (and (>= x75 (+ x58 x62)) (>= x75 (+ x60 x64)) (>= x75 (+ x60 x64)) (or (= x75 (+ x58 x62)) (= x75 (+ x60 x64)) (= x75 (+ x60 x64)))))
(declare-const x78 Real)
(define-fun d78 () Bool (and (>= x78 x58) (>= x78 x62) (or (= x78 x58) (= x78 x62))))
(declare-const x79 Real)
(define-fun d79 () Bool (and (>= x79 x60) (>= x79 x64) (or (= x79 x60) (= x79 x64))))
(define-fun t80 () Real (+ x78 x79 x79))
(declare-const x81 Real)
(define-fun d81 () Bool (ite (= x70 0.0) (= x81 0.0) (= (* x81 x70) t80)))
(declare-const x83 Real)
(define-fun d83 () Bool (and (>= x83 x58) (>= x83 x60) (>= x83 x60) (or (= x83 x58) (= x83 x60) (= x83 x60))))
(declare-const x84 Real)
(define-fun d84 () Bool (and (>= x84 x62) (>= x84 x64) (>= x84 x64) (or (= x84 x62) (= x84 x64) (= x84 x64))))
(declare-const x86 Real)
(define-fun d86 () Bool (ite (= x75 0.0) (= x86 0.0) (= (* x86 x75) (+ x83 x84))))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (and (<= 1.0 x0) (<= 1.0 x1) (<= (* (+ x0 1.0) x1) (+ (* 4.0 x0) (- 1.0))) (<= x1 2.0) (<= (* (+ (* 2.0 x1) 1.0) x0) (+ (* 6.0 x1) (- 1.0))) (<= x0 2.0))) ; assume
(define-fun step2 () Bool (and (<= 0.0 t31) (<= 0.0 t35) (<= 0.0 t40) (< 0.0 (+ (+ t31 t35) t40)))) ; assume
(define-fun step3 () Bool (< 0.0 t54)) ; require
(define-fun step4 () Bool (not (= t54 0.0))) ; division
(define-fun step5 () Bool (<= 0.0 x58)) ; require
(define-fun step6 () Bool (<= 0.0 x60)) ; require
(define-fun step7 () Bool (<= 0.0 x62)) ; require
(define-fun step8 () Bool (<= 0.0 x64)) ; require
(define-fun step9 () Bool (= (+ x58 x60 x60 x62 x64 x64) 1.0)) ; require
(define-fun step10 () Bool (not (= x70 0.0))) ; division
(define-fun step11 () Bool (not (= x75 0.0))) ; division
(define-fun step12 () Bool (and (= x81 x0) (= x86 x1))) ; conclusion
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
(assert (and d58 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d58 d60 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d58 d60 d62 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route guided
; closed directly by: z3
(define-fun p8.0 () Real (- (+ 1.0 x0 (* 2.0 x0 x1)) (* 2.0 x1)))
(define-fun p8.1 () Real (- (+ (* x0 x1) x1) 1.0 x0))
(define-fun p8.2 () Real (- (+ 1.0 x0) (* 2.0 x1)))
(define-fun p8.3 () Real (- (+ (* 2.0 x0 x1 x64) (* x0 x64) x1 x64) (* x0 x1) (* 2.0 x1 x64)))
(define-fun case8.4 ((o Real)) Bool (and (>= p8.2 o) (>= p8.1 o) (> p8.0 o) (> (- 0.0 x64) o) (= p8.3 o)))
(push 1) (assert (and pinned (and (case8.4 zero) (times p8.0 (- 0.0 x64))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d58 d60 d62 d64 step0 step1 step2 step3 step4 step5 step6 step7 (not step8) (not (case8.4 0.0)))) (check-sat) (pop 1) (reset-assertions)

; step 9, route guided
; closed directly by: z3
(define-fun p9.0 () Real (- (+ 1.0 x0 (* 2.0 x0 x1)) (* 2.0 x1)))
(define-fun p9.1 () Real (- 1.0 x58 (* 2.0 x60) x62 (* 2.0 x64)))
(define-fun p9.2 () Real (- (+ (* 2.0 x0 x1 x58) (* x0 x58) x58) (* 2.0 x1) (* 2.0 x1 x58)))
(define-fun p9.3 () Real (- (+ (* 2.0 x0 x1 x62) (* x0 x62) (* 2.0 x1) x62) 1.0 x0 (* 2.0 x1 x62)))
(define-fun p9.4 () Real (- (+ (* 2.0 x0 x1 x60) (* x0 x60) x60) (* 2.0 x1 x60)))
(define-fun p9.5 () Real (- (+ (* 2.0 x0 x1 x64) (* x0 x64) x1 x64) (* x0 x1) (* 2.0 x1 x64)))
(define-fun case9.6 ((o Real)) Bool (and (> p9.0 o) (= p9.2 o) (= p9.4 o) (= p9.3 o) (= p9.5 o) (> p9.1 o)))
(define-fun p9.7 () Real (- (+ x58 (* 2.0 x60) x62 (* 2.0 x64)) 1.0))
(define-fun case9.8 ((o Real)) Bool (and (> p9.0 o) (= p9.2 o) (= p9.4 o) (= p9.3 o) (= p9.5 o) (> p9.7 o)))
(push 1) (assert (and pinned (or (and (case9.6 zero) (times p9.0 p9.0) (times (* p9.0 p9.0) p9.1) (vanishes p9.2 (- (+ (/ 1.0 2.0) (* (/ 1.0 2.0) x0) (* x0 x1)) x1)) (vanishes p9.3 (- (+ (/ 1.0 2.0) (* (/ 1.0 2.0) x0) (* x0 x1)) x1)) (vanishes p9.4 (- (+ 1.0 x0 (* 2.0 x0 x1)) (* 2.0 x1))) (vanishes p9.5 (- (+ 1.0 x0 (* 2.0 x0 x1)) (* 2.0 x1)))) (and (case9.8 zero) (times p9.0 p9.0) (times (* p9.0 p9.0) p9.7) (vanishes p9.2 (- x1 (/ 1.0 2.0) (* (/ 1.0 2.0) x0) (* x0 x1))) (vanishes p9.3 (- x1 (/ 1.0 2.0) (* (/ 1.0 2.0) x0) (* x0 x1))) (vanishes p9.4 (- (* 2.0 x1) 1.0 x0 (* 2.0 x0 x1))) (vanishes p9.5 (- (* 2.0 x1) 1.0 x0 (* 2.0 x0 x1))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d58 d60 d62 d64 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9) (not (or (case9.6 0.0) (case9.8 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 10, route direct
(assert (and d58 d60 d62 d64 d70 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route direct
(assert (and d58 d60 d62 d64 d70 d75 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)

; step 12, route guided
; closed directly by: z3
(define-fun p12.0 () Real (- x70 x62 (* 2.0 x64)))
(define-fun p12.1 () Real (- x70 x58 (* 2.0 x60)))
(define-fun p12.2 () Real (- (+ 1.0 x0 (* 2.0 x0 x1)) (* 2.0 x1)))
(define-fun p12.3 () Real (- (+ (* 2.0 x0 x1 x60) (* x0 x60) x60) (* 2.0 x1 x60)))
(define-fun case12.4 ((o Real)) Bool (and (> p12.2 o) (>= x64 o) (= p12.3 o) (> (- x79 x64) o) (= (- x79 x60) o)))
(define-fun case12.5 ((o Real)) Bool (and (> p12.2 o) (> (- x79 x64) o) (= (- x79 x64) o)))
(define-fun case12.6 ((o Real)) Bool (and (>= (- x79 x64) o) (> p12.2 o) (> (- x64 x79) o)))
(define-fun p12.7 () Real (- (* x70 x81) x78 (* 2.0 x79)))
(define-fun p12.8 () Real (- (+ (* 2.0 x0 x1 x58) (* x0 x58) x58) (* 2.0 x1) (* 2.0 x1 x58)))
(define-fun p12.9 () Real (- 1.0 x58 (* 2.0 x60) x62 (* 2.0 x64)))
(define-fun p12.10 () Real (- (+ (* 2.0 x0 x1 x62) (* x0 x62) (* 2.0 x1) x62) 1.0 x0 (* 2.0 x1 x62)))
(define-fun case12.11 ((o Real)) Bool (and (>= (- x78 x58) o) (>= (- x79 x64) o) (> p12.2 o) (= p12.9 o) (> x70 o) (= p12.8 o) (= p12.3 o) (= p12.10 o) (= p12.7 o) (> (- x0 x81) o) (= p12.1 o)))
(define-fun p12.12 () Real (- (+ 1.0 x0 (* 2.0 x0 x1)) (* 6.0 x1)))
(define-fun p12.13 () Real (- (* 6.0 x1) 1.0 x0 (* 2.0 x0 x1)))
(define-fun case12.14 ((o Real)) Bool (and (>= p12.1 o) (> p12.2 o) (= p12.9 o) (= p12.8 o) (= p12.3 o) (= p12.0 o) (> p12.13 o)))
(define-fun case12.15 ((o Real)) Bool (and (>= (- x78 x58) o) (>= (- x79 x64) o) (> p12.2 o) (= p12.9 o) (> x70 o) (= p12.8 o) (= p12.3 o) (= p12.10 o) (= p12.7 o) (> (- x0 x81) o) (= p12.0 o) (= p12.12 o)))
(define-fun case12.16 ((o Real)) Bool (and (>= p12.1 o) (>= (- x0 1.0) o) (> p12.2 o) (= p12.9 o) (> x70 o) (= p12.8 o) (= p12.3 o) (= p12.10 o) (= p12.7 o) (= (- x79 x64) o) (= (- x78 x58) o) (> (- x81 x0) o)))
(define-fun p12.17 () Real (- (* x75 x86) x83 x84))
(define-fun case12.18 ((o Real)) Bool (and (>= (- x83 x58) o) (>= (- x84 x64) o) (> p12.2 o) (= p12.9 o) (> x75 o) (= p12.8 o) (= p12.3 o) (= p12.10 o) (= p12.17 o) (> (- x1 x86) o) (= (- x75 x58 x62) o)))
(define-fun p12.19 () Real (- (* 5.0 x1) 1.0 x0 (* x0 x1)))
(define-fun p12.20 () Real (- (+ 1.0 x0) (* 2.0 x1)))
(define-fun case12.21 ((o Real)) Bool (and (>= (- x75 x58 x62) o) (>= p12.20 o) (> p12.19 o) (> p12.2 o) (= p12.9 o) (= p12.8 o) (= p12.10 o) (= (- x75 x60 x64) o)))
(define-fun p12.22 () Real (- (+ (* x0 x1) x1) 1.0 x0))
(define-fun case12.23 ((o Real)) Bool (and (>= p12.22 o) (> p12.2 o) (= p12.9 o) (= p12.8 o) (= p12.3 o) (= p12.10 o) (> (- x84 x64) o) (= (- x84 x62) o)))
(define-fun case12.24 ((o Real)) Bool (and (> p12.2 o) (> (- x84 x64) o) (= (- x84 x64) o)))
(define-fun case12.25 ((o Real)) Bool (and (>= (- x84 x64) o) (> p12.2 o) (> (- x64 x84) o)))
(define-fun case12.26 ((o Real)) Bool (and (>= (- x75 x58 x62) o) (> p12.2 o) (>= x58 o) (= p12.9 o) (> x75 o) (= p12.8 o) (= p12.3 o) (= p12.10 o) (= p12.17 o) (> (- x86 x1) o) (= (- x84 x64) o) (= (- x83 x58) o)))
(define-fun case12.27 ((o Real)) Bool (and (>= (- x83 x58) o) (>= (- x1 1.0) o) (> p12.2 o) (= p12.8 o) (= p12.3 o) (= (- x83 x60) o)))
(define-fun case12.28 ((o Real)) Bool (and (>= (- x78 x58) o) (> p12.19 o) (> p12.2 o) (>= x64 o) (= p12.9 o) (= p12.8 o) (= p12.3 o) (= p12.10 o) (= (- x78 x62) o)))
(push 1) (assert (and pinned (or (and (case12.4 zero) (times p12.2 (- x79 x64)) (times p12.2 x64) (vanishes (- x79 x60) (- (* 2.0 x1) 1.0 x0 (* 2.0 x0 x1)))) (and (case12.5 zero) (times p12.2 p12.2) (times (* p12.2 p12.2) (- x79 x64)) (vanishes (- x79 x64) (- (+ (* 8.0 x0 x1 x1) (* 4.0 x1)) 1.0 (* 2.0 x0) (* x0 x0) (* 4.0 x0 x0 x1) (* 4.0 x0 x0 x1 x1) (* 4.0 x1 x1)))) (and (case12.6 zero) (times p12.2 (- x64 x79)) (times (- x79 x64) p12.2)) (and (case12.11 zero) (times (- x79 x64) p12.2) (times (- x78 x58) p12.2) (times p12.2 x70) (times (* p12.2 x70) (- x0 x81)) (vanishes p12.7 (- (+ 1.0 x0 (* 2.0 x0 x1)) (* 2.0 x1))) (vanishes p12.8 (- 0.0 x0)) (vanishes p12.1 (- (* 2.0 x0 x1) x0 (* x0 x0) (* 2.0 x0 x0 x1))) (vanishes p12.3 (- 0.0 2.0 (* 2.0 x0))) (vanishes p12.9 (- (* 2.0 x1) 1.0 x0 (* 2.0 x0 x1)))) (and (case12.14 zero) (times p12.1 p12.2) (vanishes p12.0 (- (* 2.0 x1) 1.0 x0 (* 2.0 x0 x1))) (vanishes p12.9 (- (+ 1.0 x0 (* 2.0 x0 x1)) (* 2.0 x1)))) (and (case12.15 zero) (times (- x79 x64) p12.2) (times (- x78 x58) p12.2) (times p12.2 x70) (times (* p12.2 x70) (- x0 x81)) (vanishes p12.7 (- (+ 1.0 x0 (* 2.0 x0 x1)) (* 2.0 x1))) (vanishes p12.8 x0) (vanishes p12.0 (- (* 2.0 x0 x1) x0 (* x0 x0) (* 2.0 x0 x0 x1))) (vanishes p12.9 (- (+ (* x0 x0) (* 2.0 x0 x0 x1) (* 2.0 x1)) 1.0 (* 4.0 x0 x1))) (vanishes p12.3 (- (* 2.0 x0) 2.0)) (vanishes p12.12 (- 0.0 x0))) (and (case12.16 zero) (times p12.1 p12.2) (times p12.1 (- x0 1.0)) (times (* p12.1 (- x0 1.0)) p12.2) (times p12.2 x70) (times (* p12.2 x70) (- x81 x0)) (vanishes p12.7 (- (* 2.0 x1) 1.0 x0 (* 2.0 x0 x1))) (vanishes p12.8 x0) (vanishes (- x79 x64) (- (* 4.0 x1) 2.0 (* 2.0 x0) (* 4.0 x0 x1))) (vanishes p12.9 (- (+ 1.0 x0 (* 2.0 x0 x1)) (* 2.0 x1))) (vanishes p12.3 (+ 2.0 (* 2.0 x0))) (vanishes (- x78 x58) (- (* 2.0 x1) 1.0 x0 (* 2.0 x0 x1))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case12.18 zero) (times (- x84 x64) p12.2) (times (- x83 x58) p12.2) (times p12.2 x75) (times (* p12.2 x75) (- x1 x86)) (vanishes p12.17 (- (+ 1.0 x0 (* 2.0 x0 x1)) (* 2.0 x1))) (vanishes p12.10 (- 0.0 (/ 1.0 2.0) x1)) (vanishes p12.8 (- (/ 1.0 2.0) x1)) (vanishes (- x75 x58 x62) (- (* 2.0 x1 x1) (* x0 x1) (* 2.0 x0 x1 x1) x1)) (vanishes p12.9 (- x1 (/ 1.0 2.0) (* (/ 1.0 2.0) x0) (* x0 x1)))) (and (case12.21 zero) (times (- x75 x58 x62) p12.2) (vanishes (- x75 x60 x64) (- (* 2.0 x1) 1.0 x0 (* 2.0 x0 x1))) (vanishes p12.9 (- (+ (/ 1.0 2.0) (* (/ 1.0 2.0) x0) (* x0 x1)) x1))) (and (case12.23 zero) (times p12.2 (- x84 x64)) (vanishes p12.9 (- x1 (/ 1.0 2.0) (* (/ 1.0 2.0) x0) (* x0 x1))) (vanishes (- x84 x62) (- (* 2.0 x1) 1.0 x0 (* 2.0 x0 x1)))) (and (case12.24 zero) (times p12.2 p12.2) (times (* p12.2 p12.2) (- x84 x64)) (vanishes (- x84 x64) (- (+ (* 8.0 x0 x1 x1) (* 4.0 x1)) 1.0 (* 2.0 x0) (* x0 x0) (* 4.0 x0 x0 x1) (* 4.0 x0 x0 x1 x1) (* 4.0 x1 x1)))) (and (case12.25 zero) (times p12.2 (- x64 x84)) (times (- x84 x64) p12.2)) (and (case12.26 zero) (times p12.2 x75) (times (* p12.2 x75) (- x86 x1)) (times (- x75 x58 x62) p12.2) (times (* (- x75 x58 x62) p12.2) p12.2) (times (* (- x75 x58 x62) p12.2 p12.2) x58) (vanishes p12.8 (- (+ (* (/ 1.0 2.0) x0) (* x0 x1 x58) (* (/ 1.0 2.0) x0 x58) (* x1 x75) (* (/ 1.0 2.0) x58)) (* x0 x1 x75) (* (/ 1.0 2.0) x0 x75) (* x1 x58) (* (/ 1.0 2.0) x75))) (vanishes p12.10 (- (+ (/ 1.0 2.0) (* x0 x1 x58) (* (/ 1.0 2.0) x0 x58) (* (/ 1.0 2.0) x58)) (* x1 x58))) (vanishes p12.17 (- (* 2.0 x1) 1.0 x0 (* 2.0 x0 x1))) (vanishes (- x84 x64) (- (* 2.0 x1) 1.0 x0 (* 2.0 x0 x1))) (vanishes p12.9 (- (+ (/ 1.0 2.0) (* (/ 1.0 2.0) x0) (* x0 x1)) x1)) (vanishes (- x83 x58) (- (* 2.0 x1) 1.0 x0 (* 2.0 x0 x1)))) (and (case12.27 zero) (times (- x83 x58) p12.2) (vanishes (- x83 x60) (- x1 (/ 1.0 2.0) (* (/ 1.0 2.0) x0) (* x0 x1)))) (and (case12.28 zero) (times (- x78 x58) p12.2) (times p12.2 x64) (vanishes p12.9 (- (+ (/ 1.0 2.0) (* (/ 1.0 2.0) x0) (* x0 x1)) x1)) (vanishes (- x78 x62) (- (* 2.0 x1) 1.0 x0 (* 2.0 x0 x1))))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d58 d60 d62 d64 d70 d75 d78 d79 d81 d83 d84 d86 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 (not step12) (not (or (case12.4 0.0) (case12.5 0.0) (case12.6 0.0) (case12.11 0.0) (case12.14 0.0) (case12.15 0.0) (case12.16 0.0) (case12.18 0.0) (case12.21 0.0) (case12.23 0.0) (case12.24 0.0) (case12.25 0.0) (case12.26 0.0) (case12.27 0.0) (case12.28 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'region_2x3/multiplicative_region_2x3.attained-3.smt2', sha256 d9f8c432e8e641c1

; qifproof-script version 3
; summed_gap_is_the_sum_of_capacities: every answer is unsat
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
(define-fun t22 () Real (+ (+ 0.0 x0) x1))
(define-fun t25 () Real (+ (+ 0.0 x2) x3))
(declare-const x31 Real)
(define-fun d31 () Bool (ite (= t22 0.0) (= x31 0.0) (= (* x31 t22) x0)))
(declare-const x33 Real)
(define-fun d33 () Bool (ite (= t22 0.0) (= x33 0.0) (= (* x33 t22) x1)))
(declare-const x37 Real)
(define-fun d37 () Bool (ite (= t25 0.0) (= x37 0.0) (= (* x37 t25) x2)))
(declare-const x39 Real)
(define-fun d39 () Bool (ite (= t25 0.0) (= x39 0.0) (= (* x39 t25) x3)))
(define-fun t44 () Real (+ (+ 0.0 x4) x5))
(define-fun t47 () Real (+ (+ 0.0 x6) x7))
(declare-const x53 Real)
(define-fun d53 () Bool (ite (= t44 0.0) (= x53 0.0) (= (* x53 t44) x4)))
(declare-const x55 Real)
(define-fun d55 () Bool (ite (= t44 0.0) (= x55 0.0) (= (* x55 t44) x5)))
(declare-const x59 Real)
(define-fun d59 () Bool (ite (= t47 0.0) (= x59 0.0) (= (* x59 t47) x6)))
(declare-const x61 Real)
(define-fun d61 () Bool (ite (= t47 0.0) (= x61 0.0) (= (* x61 t47) x7)))
(declare-const x77 Real)
(define-fun d77 () Bool (and (<= x77 x31) (<= x77 x37) (or (= x77 x31) (= x77 x37))))
(declare-const x78 Real)
(define-fun d78 () Bool (and (<= x78 x33) (<= x78 x39) (or (= x78 x33) (= x78 x39))))
(define-fun t82 () Real (+ 1.0 (- (+ x77 x78))))
(define-fun t84 () Real (+ x31 (- x37)))
(declare-const x86 Real)
(define-fun d86 () Bool (and (>= x86 t84) (>= x86 (- t84)) (or (= x86 t84) (= x86 (- t84)))))
(declare-const x88 Real)
(define-fun d88 () Bool (and (>= x88 x31) (>= x88 x37) (or (= x88 x31) (= x88 x37))))
(declare-const x89 Real)
(define-fun d89 () Bool (and (>= x89 x33) (>= x89 x39) (or (= x89 x33) (= x89 x39))))
(declare-const x93 Real)
(define-fun d93 () Bool (and (<= x93 x53) (<= x93 x59) (or (= x93 x53) (= x93 x59))))
(declare-const x94 Real)
(define-fun d94 () Bool (and (<= x94 x55) (<= x94 x61) (or (= x94 x55) (= x94 x61))))
(define-fun t97 () Real (+ 1.0 (- (+ x93 x94))))
(define-fun t99 () Real (+ x53 (- x59)))
(declare-const x101 Real)
(define-fun d101 () Bool (and (>= x101 t99) (>= x101 (- t99)) (or (= x101 t99) (= x101 (- t99)))))
(declare-const x103 Real)
(define-fun d103 () Bool (and (>= x103 x53) (>= x103 x59) (or (= x103 x53) (= x103 x59))))
(declare-const x104 Real)
(define-fun d104 () Bool (and (>= x104 x55) (>= x104 x61) (or (= x104 x55) (= x104 x61))))
(define-fun t105 () Real (+ x103 x104))
(define-fun x110 () Real x31)
(define-fun d110 () Bool (ite (= (+ x0 x1) 0.0) (= x110 0.0) (= (* x110 (+ x0 x1)) x0)))
(define-fun x111 () Real x37)
(define-fun d111 () Bool (ite (= (+ x2 x3) 0.0) (= x111 0.0) (= (* x111 (+ x2 x3)) x2)))
(define-fun t113 () Real (+ x110 (- x111)))
(define-fun x115 () Real x86)
(define-fun d115 () Bool (and (>= x115 t113) (>= x115 (- t113)) (or (= x115 t113) (= x115 (- t113)))))
(define-fun x116 () Real x53)
(define-fun d116 () Bool (ite (= (+ x4 x5) 0.0) (= x116 0.0) (= (* x116 (+ x4 x5)) x4)))
(define-fun x117 () Real x59)
(define-fun d117 () Bool (ite (= (+ x6 x7) 0.0) (= x117 0.0) (= (* x117 (+ x6 x7)) x6)))
(define-fun t119 () Real (+ x116 (- x117)))
(define-fun x121 () Real x101)
(define-fun d121 () Bool (and (>= x121 t119) (>= x121 (- t119)) (or (= x121 t119) (= x121 (- t119)))))
(define-fun t122 () Real (+ x115 x121))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (= (+ x0 x1 x2 x3 x4 x5 x6 x7) 1.0))) ; domain
(define-fun step1 () Bool (< 0.0 t22)) ; assume
(define-fun step2 () Bool (< 0.0 t25)) ; assume
(define-fun step3 () Bool (not (= t22 0.0))) ; division
(define-fun step4 () Bool (not (= t25 0.0))) ; division
(define-fun step5 () Bool (<= 0.0 x31)) ; require
(define-fun step6 () Bool (<= 0.0 x33)) ; require
(define-fun step7 () Bool (= (+ x31 x33) 1.0)) ; require
(define-fun step8 () Bool (<= 0.0 x37)) ; require
(define-fun step9 () Bool (<= 0.0 x39)) ; require
(define-fun step10 () Bool (= (+ x37 x39) 1.0)) ; require
(define-fun step11 () Bool (< 0.0 t44)) ; assume
(define-fun step12 () Bool (< 0.0 t47)) ; assume
(define-fun step13 () Bool (not (= t44 0.0))) ; division
(define-fun step14 () Bool (not (= t47 0.0))) ; division
(define-fun step15 () Bool (<= 0.0 x53)) ; require
(define-fun step16 () Bool (<= 0.0 x55)) ; require
(define-fun step17 () Bool (= (+ x53 x55) 1.0)) ; require
(define-fun step18 () Bool (<= 0.0 x59)) ; require
(define-fun step19 () Bool (<= 0.0 x61)) ; require
(define-fun step20 () Bool (= (+ x59 x61) 1.0)) ; require
(define-fun step21 () Bool (not (= (+ x0 x1) 0.0))) ; division
(define-fun step22 () Bool (not (= (+ x2 x3) 0.0))) ; division
(define-fun step23 () Bool (not (= (+ x4 x5) 0.0))) ; division
(define-fun step24 () Bool (not (= (+ x6 x7) 0.0))) ; division
(define-fun step25 () Bool (= t82 x86)) ; require
(define-fun step26 () Bool (= (+ x88 x89) (+ 1.0 x86))) ; require
(define-fun step27 () Bool (= t97 x101)) ; require
(define-fun step28 () Bool (= t105 (+ 1.0 x101))) ; require
(define-fun step29 () Bool (and (= (+ (+ 0.0 t82) t97) t122) (= (+ (+ 0.0 (+ x88 x89)) t105) (+ 2.0 t122)))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))

; each replaced atom meets its definition
(push 1) (assert (and d31 d33 d37 d39 d53 d55 d59 d61 d77 d78 d86 d88 d89 d93 d94 d101 d103 d104 (not (and d110 d111 d115 d116 d117 d121)))) (check-sat) (pop 1) (reset-assertions)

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
(assert (and d31 step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d31 d33 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route guided
; closed directly by: z3
(define-fun p7.0 () Real (- (+ (* x0 x31) (* x1 x31)) x0))
(define-fun p7.1 () Real (- (+ (* x0 x33) (* x1 x33)) x1))
(define-fun case7.2 ((o Real)) Bool (and (> (+ x0 x1) o) (= p7.0 o) (= p7.1 o) (> (- 1.0 x31 x33) o)))
(define-fun p7.3 () Real (- (+ x31 x33) 1.0))
(define-fun case7.4 ((o Real)) Bool (and (> (+ x0 x1) o) (= p7.0 o) (= p7.1 o) (> p7.3 o)))
(push 1) (assert (and pinned (or (and (case7.2 zero) (times (+ x0 x1) (+ x0 x1)) (times (* (+ x0 x1) (+ x0 x1)) (- 1.0 x31 x33)) (vanishes p7.0 (+ x0 x1)) (vanishes p7.1 (+ x0 x1))) (and (case7.4 zero) (times (+ x0 x1) (+ x0 x1)) (times (* (+ x0 x1) (+ x0 x1)) p7.3) (vanishes p7.0 (- 0.0 x0 x1)) (vanishes p7.1 (- 0.0 x0 x1)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d31 d33 step0 step1 step2 step3 step4 step5 step6 (not step7) (not (or (case7.2 0.0) (case7.4 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 8, route direct
(assert (and d31 d33 d37 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d31 d33 d37 d39 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route guided
; closed directly by: z3
(define-fun p10.0 () Real (- (+ (* x2 x37) (* x3 x37)) x2))
(define-fun p10.1 () Real (- (+ (* x2 x39) (* x3 x39)) x3))
(define-fun case10.2 ((o Real)) Bool (and (> (+ x2 x3) o) (= p10.0 o) (= p10.1 o) (> (- 1.0 x37 x39) o)))
(define-fun p10.3 () Real (- (+ x37 x39) 1.0))
(define-fun case10.4 ((o Real)) Bool (and (> (+ x2 x3) o) (= p10.0 o) (= p10.1 o) (> p10.3 o)))
(push 1) (assert (and pinned (or (and (case10.2 zero) (times (+ x2 x3) (+ x2 x3)) (times (* (+ x2 x3) (+ x2 x3)) (- 1.0 x37 x39)) (vanishes p10.0 (+ x2 x3)) (vanishes p10.1 (+ x2 x3))) (and (case10.4 zero) (times (+ x2 x3) (+ x2 x3)) (times (* (+ x2 x3) (+ x2 x3)) p10.3) (vanishes p10.0 (- 0.0 x2 x3)) (vanishes p10.1 (- 0.0 x2 x3)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d31 d33 d37 d39 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10) (not (or (case10.2 0.0) (case10.4 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 13, route direct
(assert (and d31 d33 d37 d39 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 (not step13))) (check-sat) (reset-assertions)

; step 14, route direct
(assert (and d31 d33 d37 d39 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 (not step14))) (check-sat) (reset-assertions)

; step 15, route direct
(assert (and d31 d33 d37 d39 d53 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 (not step15))) (check-sat) (reset-assertions)

; step 16, route direct
(assert (and d31 d33 d37 d39 d53 d55 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 (not step16))) (check-sat) (reset-assertions)

; step 17, route guided
; closed directly by: z3
(define-fun p17.0 () Real (- (+ (* x4 x53) (* x5 x53)) x4))
(define-fun p17.1 () Real (- (+ (* x4 x55) (* x5 x55)) x5))
(define-fun case17.2 ((o Real)) Bool (and (> (+ x4 x5) o) (= p17.0 o) (= p17.1 o) (> (- 1.0 x53 x55) o)))
(define-fun p17.3 () Real (- (+ x53 x55) 1.0))
(define-fun case17.4 ((o Real)) Bool (and (> (+ x4 x5) o) (= p17.0 o) (= p17.1 o) (> p17.3 o)))
(push 1) (assert (and pinned (or (and (case17.2 zero) (times (+ x4 x5) (+ x4 x5)) (times (* (+ x4 x5) (+ x4 x5)) (- 1.0 x53 x55)) (vanishes p17.0 (+ x4 x5)) (vanishes p17.1 (+ x4 x5))) (and (case17.4 zero) (times (+ x4 x5) (+ x4 x5)) (times (* (+ x4 x5) (+ x4 x5)) p17.3) (vanishes p17.0 (- 0.0 x4 x5)) (vanishes p17.1 (- 0.0 x4 x5)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d31 d33 d37 d39 d53 d55 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 step16 (not step17) (not (or (case17.2 0.0) (case17.4 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 18, route direct
(assert (and d31 d33 d37 d39 d53 d55 d59 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 step16 step17 (not step18))) (check-sat) (reset-assertions)

; step 19, route direct
(assert (and d31 d33 d37 d39 d53 d55 d59 d61 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 step16 step17 step18 (not step19))) (check-sat) (reset-assertions)

; step 20, route guided
; closed directly by: z3
(define-fun p20.0 () Real (- (+ (* x6 x59) (* x7 x59)) x6))
(define-fun p20.1 () Real (- (+ (* x6 x61) (* x7 x61)) x7))
(define-fun case20.2 ((o Real)) Bool (and (> (+ x6 x7) o) (= p20.0 o) (= p20.1 o) (> (- 1.0 x59 x61) o)))
(define-fun p20.3 () Real (- (+ x59 x61) 1.0))
(define-fun case20.4 ((o Real)) Bool (and (> (+ x6 x7) o) (= p20.0 o) (= p20.1 o) (> p20.3 o)))
(push 1) (assert (and pinned (or (and (case20.2 zero) (times (+ x6 x7) (+ x6 x7)) (times (* (+ x6 x7) (+ x6 x7)) (- 1.0 x59 x61)) (vanishes p20.0 (+ x6 x7)) (vanishes p20.1 (+ x6 x7))) (and (case20.4 zero) (times (+ x6 x7) (+ x6 x7)) (times (* (+ x6 x7) (+ x6 x7)) p20.3) (vanishes p20.0 (- 0.0 x6 x7)) (vanishes p20.1 (- 0.0 x6 x7)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d31 d33 d37 d39 d53 d55 d59 d61 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 step16 step17 step18 step19 (not step20) (not (or (case20.2 0.0) (case20.4 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 21, route direct
(assert (and d31 d33 d37 d39 d53 d55 d59 d61 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 step16 step17 step18 step19 step20 (not step21))) (check-sat) (reset-assertions)

; step 22, route direct
(assert (and d31 d33 d37 d39 d53 d55 d59 d61 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 step16 step17 step18 step19 step20 step21 (not step22))) (check-sat) (reset-assertions)

; step 23, route direct
(assert (and d31 d33 d37 d39 d53 d55 d59 d61 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 step16 step17 step18 step19 step20 step21 step22 (not step23))) (check-sat) (reset-assertions)

; step 24, route direct
(assert (and d31 d33 d37 d39 d53 d55 d59 d61 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 step16 step17 step18 step19 step20 step21 step22 step23 (not step24))) (check-sat) (reset-assertions)

; step 25, route direct
(assert (and d31 d33 d37 d39 d53 d55 d59 d61 d77 d78 d86 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 step16 step17 step18 step19 step20 step21 step22 step23 step24 (not step25))) (check-sat) (reset-assertions)

; step 26, route direct
(assert (and d31 d33 d37 d39 d53 d55 d59 d61 d77 d78 d86 d88 d89 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 step16 step17 step18 step19 step20 step21 step22 step23 step24 step25 (not step26))) (check-sat) (reset-assertions)

; step 27, route direct
(assert (and d31 d33 d37 d39 d53 d55 d59 d61 d77 d78 d86 d88 d89 d93 d94 d101 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 step16 step17 step18 step19 step20 step21 step22 step23 step24 step25 step26 (not step27))) (check-sat) (reset-assertions)

; step 28, route direct
(assert (and d31 d33 d37 d39 d53 d55 d59 d61 d77 d78 d86 d88 d89 d93 d94 d101 d103 d104 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 step16 step17 step18 step19 step20 step21 step22 step23 step24 step25 step26 step27 (not step28))) (check-sat) (reset-assertions)

; step 29, route guided
; closed directly by: z3
(define-fun p29.0 () Real (- (+ x77 x78 x86 x93 x94 x101) 2.0))
(define-fun p29.1 () Real (- 2.0 x77 x78 x86 x93 x94 x101))
(define-fun p29.2 () Real (- (+ 2.0 x86 x101) x88 x89 x103 x104))
(define-fun p29.3 () Real (- (+ x88 x89 x103 x104) 2.0 x86 x101))
(push 1) (assert (and d31 d33 d37 d39 d53 d55 d59 d61 d77 d78 d86 d88 d89 d93 d94 d101 d103 d104 d110 d111 d115 d116 d117 d121 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 step16 step17 step18 step19 step20 step21 step22 step23 step24 step25 step26 step27 step28 (not step29) (not false))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'strata/summed_gap_is_the_sum_of_capacities.smt2', sha256 cb918038f43d8edf

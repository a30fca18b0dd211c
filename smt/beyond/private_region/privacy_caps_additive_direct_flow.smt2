; qifproof-script version 2
; privacy_caps_additive_direct_flow: every answer is unsat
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
(declare-const x4 Real) ; k
(define-fun t21 () Bool (<= (* x0 (+ x2 x3)) (* (* x4 x2) (+ x0 x1))))
(define-fun t25 () Bool (<= (* x2 (+ x0 x1)) (* (* x4 x0) (+ x2 x3))))
(declare-const x41 Real)
(define-fun d41 () Bool (and (>= x41 x0) (>= x41 x1) (or (= x41 x0) (= x41 x1))))
(declare-const x42 Real)
(define-fun d42 () Bool (and (>= x42 x2) (>= x42 x3) (or (= x42 x2) (= x42 x3))))
(declare-const x46 Real)
(define-fun d46 () Bool (and (>= x46 (+ x0 x2)) (>= x46 (+ x1 x3)) (or (= x46 (+ x0 x2)) (= x46 (+ x1 x3)))))
(define-fun t49 () Real (+ (+ x41 x42) (- x46)))
(define-fun t52 () Real (+ x4 (- 1.0)))
(declare-const x56 Real)
(define-fun d56 () Bool (and (>= x56 x0) (>= x56 x2) (or (= x56 x0) (= x56 x2))))
(declare-const x57 Real)
(define-fun d57 () Bool (and (>= x57 x1) (>= x57 x3) (or (= x57 x1) (= x57 x3))))
(declare-const x59 Real)
(define-fun d59 () Bool (and (>= x59 (+ x0 x1)) (>= x59 (+ x2 x3)) (or (= x59 (+ x0 x1)) (= x59 (+ x2 x3)))))
(define-fun t61 () Real (+ (+ x56 x57) (- x59)))
(define-fun t70 () Bool (<= (* 4.0 t49) (* (* t52 (+ (+ 1.0 (* 2.0 t49)) (- (* 2.0 t61)))) (+ (+ 1.0 (* 2.0 t61)) (- (* 4.0 t49))))))
(define-fun t75 () Bool (not (<= x2 x3)))
(define-fun t77 () Bool (not (<= x1 x0)))
(define-fun t81 () Bool (not (<= 1.0 x4)))
(define-fun x96 () Real x41)
(define-fun d96 () Bool (and (>= x96 x1) (>= x96 x0) (or (= x96 x1) (= x96 x0))))
(define-fun x97 () Real x42)
(define-fun d97 () Bool (and (>= x97 x3) (>= x97 x2) (or (= x97 x3) (= x97 x2))))
(define-fun x99 () Real x46)
(define-fun d99 () Bool (and (>= x99 (+ x1 x3)) (>= x99 (+ x0 x2)) (or (= x99 (+ x1 x3)) (= x99 (+ x0 x2)))))
(define-fun t101 () Real (+ (+ x96 x97) (- x99)))
(define-fun x106 () Real x59)
(define-fun d106 () Bool (and (>= x106 (+ x1 x0)) (>= x106 (+ x3 x2)) (or (= x106 (+ x1 x0)) (= x106 (+ x3 x2)))))
(define-fun t109 () Real (* 2.0 (+ (+ x57 x56) (- x106))))
(define-fun t121 () Bool (not (<= x3 x2)))
(define-fun t123 () Bool (not (<= x0 x1)))
(define-fun t126 () Bool (or (not (<= (+ x3 x2) (+ x1 x0))) (or t123 (or t121 (or (not (<= (* x1 (+ x3 x2)) (* (* x4 x3) (+ x1 x0)))) (and (<= (* 4.0 t101) (* (* t52 (+ (+ 1.0 (* 2.0 t101)) (- t109))) (+ (+ 1.0 t109) (- (* 4.0 t101))))) true))))))
(define-fun x137 () Real x46)
(define-fun d137 () Bool (and (>= x137 (+ x2 x0)) (>= x137 (+ x3 x1)) (or (= x137 (+ x2 x0)) (= x137 (+ x3 x1)))))
(define-fun t139 () Real (+ (+ x42 x41) (- x137)))
(define-fun x143 () Real x56)
(define-fun d143 () Bool (and (>= x143 x2) (>= x143 x0) (or (= x143 x2) (= x143 x0))))
(define-fun x144 () Real x57)
(define-fun d144 () Bool (and (>= x144 x3) (>= x144 x1) (or (= x144 x3) (= x144 x1))))
(define-fun x146 () Real x59)
(define-fun d146 () Bool (and (>= x146 (+ x2 x3)) (>= x146 (+ x0 x1)) (or (= x146 (+ x2 x3)) (= x146 (+ x0 x1)))))
(define-fun t149 () Real (* 2.0 (+ (+ x143 x144) (- x146))))
(define-fun t167 () Bool (or (not (and (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x0) (<= 0.0 x1) (= (+ x2 x3 x0 x1) 1.0))) (or t81 (or (not (<= (+ x0 x1) (+ x2 x3))) (or t121 (or t123 (or (not t25) (and (<= (* 4.0 t139) (* (* t52 (+ (+ 1.0 (* 2.0 t139)) (- t149))) (+ (+ 1.0 t149) (- (* 4.0 t139))))) true))))))))
(define-fun x176 () Real x46)
(define-fun d176 () Bool (and (>= x176 (+ x3 x1)) (>= x176 (+ x2 x0)) (or (= x176 (+ x3 x1)) (= x176 (+ x2 x0)))))
(define-fun t178 () Real (+ (+ x97 x96) (- x176)))
(define-fun x183 () Real x59)
(define-fun d183 () Bool (and (>= x183 (+ x3 x2)) (>= x183 (+ x1 x0)) (or (= x183 (+ x3 x2)) (= x183 (+ x1 x0)))))
(define-fun t186 () Real (* 2.0 (+ (+ x144 x143) (- x183))))
(define-fun t201 () Bool (or (not (<= (+ x1 x0) (+ x3 x2))) (or t75 (or t77 (or (not (<= (* x3 (+ x1 x0)) (* (* x4 x1) (+ x3 x2)))) (and (<= (* 4.0 t178) (* (* t52 (+ (+ 1.0 (* 2.0 t178)) (- t186))) (+ (+ 1.0 t186) (- (* 4.0 t178))))) true))))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (<= 1.0 x4)) ; domain
(define-fun step2 () Bool (and (and t21 t25) (and (<= (* x1 (+ x2 x3)) (* (* x4 x3) (+ x0 x1))) (<= (* x3 (+ x0 x1)) (* (* x4 x1) (+ x2 x3)))))) ; assume
(define-fun step3 () Bool (<= 0.0 x0)) ; require
(define-fun step4 () Bool (<= 0.0 x1)) ; require
(define-fun step5 () Bool (<= 0.0 x2)) ; require
(define-fun step6 () Bool (<= 0.0 x3)) ; require
(define-fun step7 () Bool (= (+ x0 x1 x2 x3) 1.0)) ; require
(define-fun step8 () Bool (or (not (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) (or t81 (or (not (<= (+ x2 x3) (+ x0 x1))) (or t77 (or t75 (or (not t21) (and t70 true)))))))) ; use
(define-fun step9 () Bool (= (+ x1 x0 x3 x2) 1.0)) ; require
(define-fun step10 () Bool (or (not (and (<= 0.0 x1) (<= 0.0 x0) (<= 0.0 x3) (<= 0.0 x2) (= (+ x1 x0 x3 x2) 1.0))) (or t81 t126))) ; use
(define-fun step11 () Bool (= (+ x2 x3 x0 x1) 1.0)) ; require
(define-fun step12 () Bool t167) ; use
(define-fun step13 () Bool (= (+ x3 x2 x1 x0) 1.0)) ; require
(define-fun step14 () Bool (or (not (and (<= 0.0 x3) (<= 0.0 x2) (<= 0.0 x1) (<= 0.0 x0) (= (+ x3 x2 x1 x0) 1.0))) (or t81 t201))) ; use
(define-fun step15 () Bool (and (<= 0.0 t61) (<= (* 2.0 t61) 1.0))) ; require
(define-fun step16 () Bool (or (not (= t49 0.0)) t70)) ; require
(define-fun step17 () Bool t70) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))

; each replaced atom meets its definition
(push 1) (assert (and d41 d42 d46 d56 d57 d59 (not (and d96 d97 d99 d106 d137 d143 d144 d146 d176 d183)))) (check-sat) (pop 1) (reset-assertions)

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
(assert (and step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d41 d42 d46 d56 d57 d59 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 11, route direct
(assert (and d41 d42 d46 d56 d57 d59 d96 d97 d99 d106 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)

; step 13, route direct
(assert (and d41 d42 d46 d56 d57 d59 d96 d97 d99 d106 d137 d143 d144 d146 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 (not step13))) (check-sat) (reset-assertions)

; step 15, route direct
(assert (and d41 d42 d46 d56 d57 d59 d96 d97 d99 d106 d137 d143 d144 d146 d176 d183 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 (not step15))) (check-sat) (reset-assertions)

; step 16, route guided
; closed directly by: z3
(define-fun p16.0 () Real (- (+ 1.0 (* 2.0 x4 x41) (* 8.0 x4 x41 x41) (* 16.0 x4 x41 x42) (* 12.0 x4 x41 x59) (* 2.0 x4 x42) (* 8.0 x4 x42 x42) (* 12.0 x4 x42 x59) (* 8.0 x4 x46 x46) (* 12.0 x4 x46 x56) (* 12.0 x4 x46 x57) (* 4.0 x4 x56 x56) (* 8.0 x4 x56 x57) (* 4.0 x4 x57 x57) (* 4.0 x4 x59 x59) (* 2.0 x41) (* 16.0 x41 x46) (* 12.0 x41 x56) (* 12.0 x41 x57) (* 2.0 x42) (* 16.0 x42 x46) (* 12.0 x42 x56) (* 12.0 x42 x57) (* 12.0 x46 x59) (* 8.0 x56 x59) (* 8.0 x57 x59)) x4 (* 16.0 x4 x41 x46) (* 12.0 x4 x41 x56) (* 12.0 x4 x41 x57) (* 16.0 x4 x42 x46) (* 12.0 x4 x42 x56) (* 12.0 x4 x42 x57) (* 2.0 x4 x46) (* 12.0 x4 x46 x59) (* 8.0 x4 x56 x59) (* 8.0 x4 x57 x59) (* 8.0 x41 x41) (* 16.0 x41 x42) (* 12.0 x41 x59) (* 8.0 x42 x42) (* 12.0 x42 x59) (* 2.0 x46) (* 8.0 x46 x46) (* 12.0 x46 x56) (* 12.0 x46 x57) (* 4.0 x56 x56) (* 8.0 x56 x57) (* 4.0 x57 x57) (* 4.0 x59 x59)))
(define-fun p16.1 () Real (- (+ 1.0 (* 2.0 x59)) (* 2.0 x56) (* 2.0 x57)))
(define-fun p16.2 () Real (- (+ x56 x57) x59))
(define-fun case16.3 ((o Real)) Bool (and (>= (- x4 1.0) o) (>= p16.2 o) (>= p16.1 o) (= (- x46 x41 x42) o) (> p16.0 o)))
(push 1) (assert (and pinned (and (case16.3 zero) (times (- x4 1.0) p16.1) (times (- x4 1.0) p16.2) (times (* (- x4 1.0) p16.2) p16.1) (vanishes (- x46 x41 x42) (- (+ 2.0 (* 2.0 x4) (* 8.0 x4 x41) (* 8.0 x4 x42) (* 12.0 x4 x59) (* 8.0 x46) (* 12.0 x56) (* 12.0 x57)) (* 8.0 x4 x46) (* 12.0 x4 x56) (* 12.0 x4 x57) (* 8.0 x41) (* 8.0 x42) (* 12.0 x59)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d41 d42 d46 d56 d57 d59 d96 d97 d99 d106 d137 d143 d144 d146 d176 d183 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 (not step16) (not (case16.3 0.0)))) (check-sat) (pop 1) (reset-assertions)

; step 17, route guided
; closed directly by: none
(define-fun p17.0 () Real (- 1.0 x0 x1 x2 x3))
(define-fun p17.1 () Real (- (+ x0 x1 x2 x3) 1.0))
(define-fun p17.2 () Real (- (+ x0 x1) x2 x3))
(define-fun p17.3 () Real (- (+ x2 x3) x0 x1))
(define-fun p17.4 () Real (- (+ x41 x42) x46))
(define-fun p17.5 () Real (- (+ x4 (* 16.0 x4 x41 x46) (* 12.0 x4 x41 x56) (* 12.0 x4 x41 x57) (* 16.0 x4 x42 x46) (* 12.0 x4 x42 x56) (* 12.0 x4 x42 x57) (* 2.0 x4 x46) (* 12.0 x4 x46 x59) (* 8.0 x4 x56 x59) (* 8.0 x4 x57 x59) (* 8.0 x41 x41) (* 16.0 x41 x42) (* 12.0 x41 x59) (* 8.0 x42 x42) (* 12.0 x42 x59) (* 2.0 x46) (* 8.0 x46 x46) (* 12.0 x46 x56) (* 12.0 x46 x57) (* 4.0 x56 x56) (* 8.0 x56 x57) (* 4.0 x57 x57) (* 4.0 x59 x59)) 1.0 (* 2.0 x4 x41) (* 8.0 x4 x41 x41) (* 16.0 x4 x41 x42) (* 12.0 x4 x41 x59) (* 2.0 x4 x42) (* 8.0 x4 x42 x42) (* 12.0 x4 x42 x59) (* 8.0 x4 x46 x46) (* 12.0 x4 x46 x56) (* 12.0 x4 x46 x57) (* 4.0 x4 x56 x56) (* 8.0 x4 x56 x57) (* 4.0 x4 x57 x57) (* 4.0 x4 x59 x59) (* 2.0 x41) (* 16.0 x41 x46) (* 12.0 x41 x56) (* 12.0 x41 x57) (* 2.0 x42) (* 16.0 x42 x46) (* 12.0 x42 x56) (* 12.0 x42 x57) (* 12.0 x46 x59) (* 8.0 x56 x59) (* 8.0 x57 x59)))
(define-fun p17.6 () Real (- (+ 1.0 (* 2.0 x4 x41) (* 8.0 x4 x41 x41) (* 16.0 x4 x41 x42) (* 12.0 x4 x41 x59) (* 2.0 x4 x42) (* 8.0 x4 x42 x42) (* 12.0 x4 x42 x59) (* 8.0 x4 x46 x46) (* 12.0 x4 x46 x56) (* 12.0 x4 x46 x57) (* 4.0 x4 x56 x56) (* 8.0 x4 x56 x57) (* 4.0 x4 x57 x57) (* 4.0 x4 x59 x59) (* 2.0 x41) (* 16.0 x41 x46) (* 12.0 x41 x56) (* 12.0 x41 x57) (* 2.0 x42) (* 16.0 x42 x46) (* 12.0 x42 x56) (* 12.0 x42 x57) (* 12.0 x46 x59) (* 8.0 x56 x59) (* 8.0 x57 x59)) x4 (* 16.0 x4 x41 x46) (* 12.0 x4 x41 x56) (* 12.0 x4 x41 x57) (* 16.0 x4 x42 x46) (* 12.0 x4 x42 x56) (* 12.0 x4 x42 x57) (* 2.0 x4 x46) (* 12.0 x4 x46 x59) (* 8.0 x4 x56 x59) (* 8.0 x4 x57 x59) (* 8.0 x41 x41) (* 16.0 x41 x42) (* 12.0 x41 x59) (* 8.0 x42 x42) (* 12.0 x42 x59) (* 2.0 x46) (* 8.0 x46 x46) (* 12.0 x46 x56) (* 12.0 x46 x57) (* 4.0 x56 x56) (* 8.0 x56 x57) (* 4.0 x57 x57) (* 4.0 x59 x59)))
(define-fun p17.7 () Real (- (+ (* x0 x3) (* x1 x3)) (* x1 x2 x4) (* x1 x3 x4)))
(define-fun p17.8 () Real (- (+ (* x1 x2 x4) (* x1 x3 x4)) (* x0 x3) (* x1 x3)))
(define-fun p17.9 () Real (- (+ (* x0 x2) (* x1 x2)) (* x0 x2 x4) (* x0 x3 x4)))
(define-fun p17.10 () Real (- (+ (* x0 x2 x4) (* x0 x3 x4)) (* x0 x2) (* x1 x2)))
(define-fun p17.11 () Real (- (+ (* x1 x2) (* x1 x3)) (* x0 x3 x4) (* x1 x3 x4)))
(define-fun p17.12 () Real (- (+ (* x0 x3 x4) (* x1 x3 x4)) (* x1 x2) (* x1 x3)))
(define-fun p17.13 () Real (- (+ (* x0 x2) (* x0 x3)) (* x0 x2 x4) (* x1 x2 x4)))
(define-fun p17.14 () Real (- (+ (* x0 x2 x4) (* x1 x2 x4)) (* x0 x2) (* x0 x3)))
(push 1) (assert (and d41 d42 d46 d56 d57 d59 d96 d97 d99 d106 d137 d143 d144 d146 d176 d183 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 step16 (not step17) (not false))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'private_region/privacy_caps_additive_direct_flow.smt2', sha256 142a12df2c8a76ce

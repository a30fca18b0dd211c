; qifproof-script version 3
; independence_excludes_sufficiency[3]: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; first[0,0]
(declare-const x1 Real) ; first[0,1]
(declare-const x2 Real) ; first[0,2]
(declare-const x3 Real) ; first[1,0]
(declare-const x4 Real) ; first[1,1]
(declare-const x5 Real) ; first[1,2]
(declare-const x6 Real) ; first[2,0]
(declare-const x7 Real) ; first[2,1]
(declare-const x8 Real) ; first[2,2]
(declare-const x9 Real) ; second[0,0]
(declare-const x10 Real) ; second[0,1]
(declare-const x11 Real) ; second[0,2]
(declare-const x12 Real) ; second[1,0]
(declare-const x13 Real) ; second[1,1]
(declare-const x14 Real) ; second[1,2]
(declare-const x15 Real) ; second[2,0]
(declare-const x16 Real) ; second[2,1]
(declare-const x17 Real) ; second[2,2]
(define-fun t50 () Real (+ x9 x12 x15))
(define-fun t52 () Real (+ x10 x13 x16))
(define-fun t54 () Real (+ x11 x14 x17))
(declare-const x73 Real)
(define-fun d73 () Bool (ite (= (+ x0 x3 x6) 0.0) (= x73 0.0) (= (* x73 (+ x0 x3 x6)) x0)))
(declare-const x74 Real)
(define-fun d74 () Bool (ite (= t50 0.0) (= x74 0.0) (= (* x74 t50) x9)))
(declare-const x76 Real)
(define-fun d76 () Bool (ite (= (+ x0 x3 x6) 0.0) (= x76 0.0) (= (* x76 (+ x0 x3 x6)) x3)))
(declare-const x77 Real)
(define-fun d77 () Bool (ite (= t50 0.0) (= x77 0.0) (= (* x77 t50) x12)))
(declare-const x79 Real)
(define-fun d79 () Bool (ite (= (+ x0 x3 x6) 0.0) (= x79 0.0) (= (* x79 (+ x0 x3 x6)) x6)))
(declare-const x80 Real)
(define-fun d80 () Bool (ite (= t50 0.0) (= x80 0.0) (= (* x80 t50) x15)))
(declare-const x82 Real)
(define-fun d82 () Bool (ite (= (+ x1 x4 x7) 0.0) (= x82 0.0) (= (* x82 (+ x1 x4 x7)) x1)))
(declare-const x83 Real)
(define-fun d83 () Bool (ite (= t52 0.0) (= x83 0.0) (= (* x83 t52) x10)))
(declare-const x85 Real)
(define-fun d85 () Bool (ite (= (+ x1 x4 x7) 0.0) (= x85 0.0) (= (* x85 (+ x1 x4 x7)) x4)))
(declare-const x86 Real)
(define-fun d86 () Bool (ite (= t52 0.0) (= x86 0.0) (= (* x86 t52) x13)))
(declare-const x88 Real)
(define-fun d88 () Bool (ite (= (+ x1 x4 x7) 0.0) (= x88 0.0) (= (* x88 (+ x1 x4 x7)) x7)))
(declare-const x89 Real)
(define-fun d89 () Bool (ite (= t52 0.0) (= x89 0.0) (= (* x89 t52) x16)))
(declare-const x91 Real)
(define-fun d91 () Bool (ite (= (+ x2 x5 x8) 0.0) (= x91 0.0) (= (* x91 (+ x2 x5 x8)) x2)))
(declare-const x92 Real)
(define-fun d92 () Bool (ite (= t54 0.0) (= x92 0.0) (= (* x92 t54) x11)))
(declare-const x94 Real)
(define-fun d94 () Bool (ite (= (+ x2 x5 x8) 0.0) (= x94 0.0) (= (* x94 (+ x2 x5 x8)) x5)))
(declare-const x95 Real)
(define-fun d95 () Bool (ite (= t54 0.0) (= x95 0.0) (= (* x95 t54) x14)))
(declare-const x97 Real)
(define-fun d97 () Bool (ite (= (+ x2 x5 x8) 0.0) (= x97 0.0) (= (* x97 (+ x2 x5 x8)) x8)))
(declare-const x98 Real)
(define-fun d98 () Bool (ite (= t54 0.0) (= x98 0.0) (= (* x98 t54) x17)))
(define-fun t112 () Bool (or (not (and (= x73 x74) (= x76 x77) (= x79 x80) (= x82 x83) (= x85 x86) (= x88 x89) (= x91 x92) (= x94 x95) (= x97 x98))) (and (= (+ x0 x1 x2) (+ x9 x10 x11)) (= (+ x3 x4 x5) (+ x12 x13 x14)) (= (+ x6 x7 x8) (+ x15 x16 x17)))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (<= 0.0 x8) (= (+ x0 x1 x2 x3 x4 x5 x6 x7 x8) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x9) (<= 0.0 x10) (<= 0.0 x11) (<= 0.0 x12) (<= 0.0 x13) (<= 0.0 x14) (<= 0.0 x15) (<= 0.0 x16) (<= 0.0 x17) (= (+ x9 x10 x11 x12 x13 x14 x15 x16 x17) 1.0))) ; domain
(define-fun step2 () Bool (and (< 0.0 (+ x0 x3 x6)) (< 0.0 (+ x1 x4 x7)) (< 0.0 (+ x2 x5 x8)) (< 0.0 t50) (< 0.0 t52) (< 0.0 t54))) ; assume
(define-fun step3 () Bool (and (= (+ x0 x3 x6) t50) (= (+ x1 x4 x7) t52) (= (+ x2 x5 x8) t54))) ; assume
(define-fun step4 () Bool (not (= (+ x0 x3 x6) 0.0))) ; division
(define-fun step5 () Bool (not (= (+ x1 x4 x7) 0.0))) ; division
(define-fun step6 () Bool (not (= (+ x2 x5 x8) 0.0))) ; division
(define-fun step7 () Bool (not (= t50 0.0))) ; division
(define-fun step8 () Bool (not (= t52 0.0))) ; division
(define-fun step9 () Bool (not (= t54 0.0))) ; division
(define-fun step10 () Bool t112) ; conclusion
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

; step 6, route direct
(assert (and step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route guided
; closed directly by: z3
(define-fun absurd10.0 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x6 Real) (x7 Real) (x8 Real) (x9 Real) (x10 Real) (x11 Real) (x12 Real) (x13 Real) (x14 Real) (x15 Real) (x16 Real) (x17 Real) (x73 Real) (x74 Real) (x82 Real) (x83 Real) (x91 Real) (x92 Real)) Bool (and (or (= (+ x0 x3 x6) 0.0) (= (- (+ (* x0 x73) (* x3 x73) (* x6 x73)) x0) 0.0)) (> (+ x0 x3 x6) 0.0) (or (= (+ x9 x12 x15) 0.0) (= (- (+ (* x9 x74) (* x12 x74) (* x15 x74)) x9) 0.0)) (= (- (+ x9 x12 x15) x0 x3 x6) 0.0) (or (= (+ x1 x4 x7) 0.0) (= (- (+ (* x1 x82) (* x4 x82) (* x7 x82)) x1) 0.0)) (> (+ x1 x4 x7) 0.0) (or (= (+ x10 x13 x16) 0.0) (= (- (+ (* x10 x83) (* x13 x83) (* x16 x83)) x10) 0.0)) (= (- (+ x10 x13 x16) x1 x4 x7) 0.0) (or (= (+ x2 x5 x8) 0.0) (= (- (+ (* x2 x91) (* x5 x91) (* x8 x91)) x2) 0.0)) (> (+ x2 x5 x8) 0.0) (or (= (+ x11 x14 x17) 0.0) (= (- (+ (* x11 x92) (* x14 x92) (* x17 x92)) x11) 0.0)) (= (- 1.0 x9 x10 x11 x12 x13 x14 x15 x16 x17) 0.0) (= (- 1.0 x0 x1 x2 x3 x4 x5 x6 x7 x8) 0.0) (> (- (+ x9 x10 x11) x0 x1 x2) 0.0) (= (- x92 x91) 0.0) (= (- x83 x82) 0.0) (= (- x74 x73) 0.0)))
(define-fun p10.1 () Real (- (+ x9 x10 x11) x0 x1 x2))
(define-fun p10.2 () Real (- (+ (* x2 x91) (* x5 x91) (* x8 x91)) x2))
(define-fun p10.3 () Real (- (+ (* x11 x92) (* x14 x92) (* x17 x92)) x11))
(define-fun p10.4 () Real (- (+ x10 x13 x16) x1 x4 x7))
(define-fun p10.5 () Real (- (+ x9 x12 x15) x0 x3 x6))
(define-fun p10.6 () Real (- 1.0 x9 x10 x11 x12 x13 x14 x15 x16 x17))
(define-fun p10.7 () Real (- 1.0 x0 x1 x2 x3 x4 x5 x6 x7 x8))
(define-fun p10.8 () Real (- (+ (* x1 x82) (* x4 x82) (* x7 x82)) x1))
(define-fun p10.9 () Real (- (+ (* x10 x83) (* x13 x83) (* x16 x83)) x10))
(define-fun p10.10 () Real (- (+ (* x0 x73) (* x3 x73) (* x6 x73)) x0))
(define-fun p10.11 () Real (- (+ (* x9 x74) (* x12 x74) (* x15 x74)) x9))
(define-fun case10.12 ((o Real)) Bool (and (= p10.5 o) (= p10.4 o) (> (+ x2 x5 x8) o) (= p10.6 o) (= p10.7 o) (> p10.1 o) (= (- x92 x91) o) (= (- x83 x82) o) (= (- x74 x73) o) (= p10.10 o) (= p10.11 o) (= p10.8 o) (= p10.9 o) (= p10.2 o) (= p10.3 o)))
(push 1) (assert (and pinned (and (case10.12 zero) (times (+ x2 x5 x8) p10.1) (vanishes p10.2 (- (+ x0 x1 x3 x4 x6 x7) 1.0)) (vanishes p10.3 (- 1.0 x0 x1 x3 x4 x6 x7)) (vanishes (- x92 x91) (- (+ (* 2.0 x0) (* 2.0 x1) (* 2.0 x3) (* 2.0 x4) (* 2.0 x6) (* 2.0 x7)) 1.0 (* x0 x0) (* 2.0 x0 x1) (* 2.0 x0 x3) (* 2.0 x0 x4) (* 2.0 x0 x6) (* 2.0 x0 x7) (* x1 x1) (* 2.0 x1 x3) (* 2.0 x1 x4) (* 2.0 x1 x6) (* 2.0 x1 x7) (* x3 x3) (* 2.0 x3 x4) (* 2.0 x3 x6) (* 2.0 x3 x7) (* x4 x4) (* 2.0 x4 x6) (* 2.0 x4 x7) (* x6 x6) (* 2.0 x6 x7) (* x7 x7))) (vanishes p10.4 (- x92 (* x0 x92) (* x1 x92) (* x2 x83) (* x3 x92) (* x4 x92) (* x5 x83) (* x6 x92) (* x7 x92) (* x8 x83))) (vanishes p10.5 (- x92 (* x0 x92) (* x1 x92) (* x2 x74) (* x3 x92) (* x4 x92) (* x5 x74) (* x6 x92) (* x7 x92) (* x8 x74))) (vanishes p10.6 (- x92 (* x0 x92) (* x1 x92) (* x3 x92) (* x4 x92) (* x6 x92) (* x7 x92))) (vanishes p10.7 (- (+ (* x0 x91) (* x1 x91) (* x3 x91) (* x4 x91) (* x6 x91) (* x7 x91) x11) x2 x91)) (vanishes p10.8 (- 0.0 x2 x5 x8)) (vanishes p10.9 (+ x2 x5 x8)) (vanishes (- x83 x82) (- 0.0 (* x1 x2) (* x1 x5) (* x1 x8) (* x2 x4) (* x2 x7) (* x4 x5) (* x4 x8) (* x5 x7) (* x7 x8))) (vanishes p10.10 (- 0.0 x2 x5 x8)) (vanishes p10.11 (+ x2 x5 x8)) (vanishes (- x74 x73) (- 0.0 (* x0 x2) (* x0 x5) (* x0 x8) (* x2 x3) (* x2 x6) (* x3 x5) (* x3 x8) (* x5 x6) (* x6 x8)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd10.0 x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x12 x13 x14 x15 x16 x17 x73 x74 x82 x83 x91 x92) (not (case10.12 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d73 d74 d76 d77 d79 d80 d82 d83 d85 d86 d88 d89 d91 d92 d94 d95 d97 d98 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10) (not (or (absurd10.0 x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x12 x13 x14 x15 x16 x17 x73 x74 x82 x83 x91 x92) (absurd10.0 x9 x10 x11 x12 x13 x14 x15 x16 x17 x0 x1 x2 x3 x4 x5 x6 x7 x8 x74 x73 x83 x82 x92 x91) (absurd10.0 x3 x4 x5 x0 x1 x2 x6 x7 x8 x12 x13 x14 x9 x10 x11 x15 x16 x17 x76 x77 x85 x86 x94 x95) (absurd10.0 x14 x13 x12 x11 x10 x9 x17 x16 x15 x5 x4 x3 x2 x1 x0 x8 x7 x6 x95 x94 x86 x85 x77 x76) (absurd10.0 x6 x7 x8 x3 x4 x5 x0 x1 x2 x15 x16 x17 x12 x13 x14 x9 x10 x11 x79 x80 x88 x89 x97 x98) (absurd10.0 x15 x17 x16 x9 x11 x10 x12 x14 x13 x6 x8 x7 x0 x2 x1 x3 x5 x4 x80 x79 x98 x97 x89 x88))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'fairness/independence_excludes_sufficiency.3.smt2', sha256 7cb250b828f55b45

; qifproof-script version 3
; flows_ignore_the_order_of_rows_and_columns: every answer is unsat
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
(declare-const x19 Real)
(define-fun d19 () Bool (and (>= x19 (+ x2 x3)) (>= x19 (+ x0 x1)) (or (= x19 (+ x2 x3)) (= x19 (+ x0 x1)))))
(declare-const x24 Real)
(define-fun d24 () Bool (and (>= x24 (+ x2 x0)) (>= x24 (+ x3 x1)) (or (= x24 (+ x2 x0)) (= x24 (+ x3 x1)))))
(define-fun x27 () Real x19)
(define-fun d27 () Bool (and (>= x27 (+ x0 x1)) (>= x27 (+ x2 x3)) (or (= x27 (+ x0 x1)) (= x27 (+ x2 x3)))))
(define-fun x32 () Real x24)
(define-fun d32 () Bool (and (>= x32 (+ x0 x2)) (>= x32 (+ x1 x3)) (or (= x32 (+ x0 x2)) (= x32 (+ x1 x3)))))
(define-fun x37 () Real x19)
(define-fun d37 () Bool (and (>= x37 (+ x1 x0)) (>= x37 (+ x3 x2)) (or (= x37 (+ x1 x0)) (= x37 (+ x3 x2)))))
(define-fun x40 () Real x24)
(define-fun d40 () Bool (and (>= x40 (+ x1 x3)) (>= x40 (+ x0 x2)) (or (= x40 (+ x1 x3)) (= x40 (+ x0 x2)))))
(declare-const x43 Real)
(define-fun d43 () Bool (and (>= x43 x2) (>= x43 x0) (or (= x43 x2) (= x43 x0))))
(declare-const x44 Real)
(define-fun d44 () Bool (and (>= x44 x3) (>= x44 x1) (or (= x44 x3) (= x44 x1))))
(declare-const x46 Real)
(define-fun d46 () Bool (ite (= x19 0.0) (= x46 0.0) (= (* x46 x19) (+ x43 x44))))
(define-fun x47 () Real x43)
(define-fun d47 () Bool (and (>= x47 x0) (>= x47 x2) (or (= x47 x0) (= x47 x2))))
(define-fun x48 () Real x44)
(define-fun d48 () Bool (and (>= x48 x1) (>= x48 x3) (or (= x48 x1) (= x48 x3))))
(define-fun x50 () Real x46)
(define-fun d50 () Bool (ite (= x27 0.0) (= x50 0.0) (= (* x50 x27) (+ x47 x48))))
(declare-const x52 Real)
(define-fun d52 () Bool (and (>= x52 x2) (>= x52 x3) (or (= x52 x2) (= x52 x3))))
(declare-const x53 Real)
(define-fun d53 () Bool (and (>= x53 x0) (>= x53 x1) (or (= x53 x0) (= x53 x1))))
(declare-const x55 Real)
(define-fun d55 () Bool (ite (= x24 0.0) (= x55 0.0) (= (* x55 x24) (+ x52 x53))))
(define-fun x57 () Real x55)
(define-fun d57 () Bool (ite (= x32 0.0) (= x57 0.0) (= (* x57 x32) (+ x53 x52))))
(define-fun x61 () Real x46)
(define-fun d61 () Bool (ite (= x37 0.0) (= x61 0.0) (= (* x61 x37) (+ x48 x47))))
(define-fun x63 () Real x53)
(define-fun d63 () Bool (and (>= x63 x1) (>= x63 x0) (or (= x63 x1) (= x63 x0))))
(define-fun x64 () Real x52)
(define-fun d64 () Bool (and (>= x64 x3) (>= x64 x2) (or (= x64 x3) (= x64 x2))))
(define-fun x66 () Real x55)
(define-fun d66 () Bool (ite (= x40 0.0) (= x66 0.0) (= (* x66 x40) (+ x63 x64))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (<= 0.0 x2)) ; require
(define-fun step2 () Bool (<= 0.0 x3)) ; require
(define-fun step3 () Bool (<= 0.0 x0)) ; require
(define-fun step4 () Bool (<= 0.0 x1)) ; require
(define-fun step5 () Bool (= (+ x2 x3 x0 x1) 1.0)) ; require
(define-fun step6 () Bool (= (+ x1 x0 x3 x2) 1.0)) ; require
(define-fun step7 () Bool (not (= x19 0.0))) ; division
(define-fun step8 () Bool (not (= x24 0.0))) ; division
(define-fun step9 () Bool (not (= x27 0.0))) ; division
(define-fun step10 () Bool (not (= x32 0.0))) ; division
(define-fun step11 () Bool (not (= x37 0.0))) ; division
(define-fun step12 () Bool (not (= x40 0.0))) ; division
(define-fun step13 () Bool (and (and (= x46 x50) (= x55 x57)) (and (= x61 x50) (= x66 x57)))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))

; each replaced atom meets its definition
(push 1) (assert (and d19 d24 d43 d44 d46 d52 d53 d55 (not (and d27 d32 d37 d40 d47 d48 d50 d57 d61 d63 d64 d66)))) (check-sat) (pop 1) (reset-assertions)

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 1, route direct
(assert (and step0 (not step1))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d19 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d19 d24 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d19 d24 d27 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route direct
(assert (and d19 d24 d27 d32 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route direct
(assert (and d19 d24 d27 d32 d37 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)

; step 12, route direct
(assert (and d19 d24 d27 d32 d37 d40 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 (not step12))) (check-sat) (reset-assertions)

; step 13, route guided
; closed directly by: none
(push 1) (assert (and d19 d24 d27 d32 d37 d40 d43 d44 d46 d47 d48 d50 d52 d53 d55 d57 d61 d63 d64 d66 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 (not step13) (not false))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'average_flow/flows_ignore_the_order_of_rows_and_columns.smt2', sha256 c40e4f4e425265f9

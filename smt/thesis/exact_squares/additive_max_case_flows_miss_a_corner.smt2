; qifproof-script version 3
; additive_max_case_flows_miss_a_corner: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(declare-const x15 Real)
(define-fun d15 () Bool (and (>= x15 (+ x0 x1)) (>= x15 (+ x2 x3)) (or (= x15 (+ x0 x1)) (= x15 (+ x2 x3)))))
(declare-const x18 Real)
(define-fun d18 () Bool (and (>= x18 x0) (>= x18 x2) (or (= x18 x0) (= x18 x2))))
(declare-const x20 Real)
(define-fun d20 () Bool (ite (= (+ x0 x2) 0.0) (= x20 0.0) (= (* x20 (+ x0 x2)) x18)))
(declare-const x21 Real)
(define-fun d21 () Bool (and (>= x21 x1) (>= x21 x3) (or (= x21 x1) (= x21 x3))))
(declare-const x23 Real)
(define-fun d23 () Bool (ite (= (+ x1 x3) 0.0) (= x23 0.0) (= (* x23 (+ x1 x3)) x21)))
(declare-const x24 Real)
(define-fun d24 () Bool (and (>= x24 x20) (>= x24 x23) (or (= x24 x20) (= x24 x23))))
(define-fun t28 () Bool (= (+ x24 (- x15)) 0.0))
(define-fun t31 () Bool (= (* x0 x3) (* x1 x2)))
(declare-const x37 Real)
(define-fun d37 () Bool (ite (= x15 0.0) (= x37 0.0) (= (* x37 x15) x24)))
(declare-const x43 Real)
(define-fun d43 () Bool (and (>= x43 (+ x0 x2)) (>= x43 (+ x1 x3)) (or (= x43 (+ x0 x2)) (= x43 (+ x1 x3)))))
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
(define-fun t52 () Real (+ x50 (- x43)))
(declare-const x55 Real)
(define-fun d55 () Bool (ite (= x43 0.0) (= x55 0.0) (= (* x55 x43) x50)))
(define-fun t66 () Bool (and (and (and (or (not t28) t31) (or (not t31) t28)) (and (or (not (= t52 0.0)) t31) (or (not t31) (= t52 0.0)))) (and (and (or (not (= x37 1.0)) t31) (or (not t31) (= x37 1.0))) (and (or (not (= x55 1.0)) t31) (or (not t31) (= x55 1.0))))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (or (not (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) (and (not (= x15 0.0)) (and (not (= x43 0.0)) (and t66 true))))) ; use
(define-fun step2 () Bool (not (and t28 (= t52 (/ 1.0 2.0))))) ; conclusion

; step 2, route direct
(assert (and d15 d18 d20 d21 d23 d24 d37 d43 d46 d47 d48 d49 d50 d55 step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'exact_squares/additive_max_case_flows_miss_a_corner.smt2', sha256 47ed9f167e39cc4d

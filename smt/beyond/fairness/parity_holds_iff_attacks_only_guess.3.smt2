; qifproof-script version 3
; parity_holds_iff_attacks_only_guess[3]: every answer is unsat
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
(declare-const x31 Real)
(define-fun d31 () Bool (and (>= x31 x0) (>= x31 x3) (>= x31 x6) (or (= x31 x0) (= x31 x3) (= x31 x6))))
(declare-const x32 Real)
(define-fun d32 () Bool (and (<= x32 x0) (<= x32 x3) (<= x32 x6) (or (= x32 x0) (= x32 x3) (= x32 x6))))
(define-fun t35 () Real (+ x31 (- x32)))
(declare-const x36 Real)
(define-fun d36 () Bool (and (>= x36 x1) (>= x36 x4) (>= x36 x7) (or (= x36 x1) (= x36 x4) (= x36 x7))))
(declare-const x37 Real)
(define-fun d37 () Bool (and (<= x37 x1) (<= x37 x4) (<= x37 x7) (or (= x37 x1) (= x37 x4) (= x37 x7))))
(define-fun t39 () Real (+ x36 (- x37)))
(declare-const x40 Real)
(define-fun d40 () Bool (and (>= x40 x2) (>= x40 x5) (>= x40 x8) (or (= x40 x2) (= x40 x5) (= x40 x8))))
(declare-const x41 Real)
(define-fun d41 () Bool (and (<= x41 x2) (<= x41 x5) (<= x41 x8) (or (= x41 x2) (= x41 x5) (= x41 x8))))
(define-fun t43 () Real (+ x40 (- x41)))
(declare-const x44 Real)
(define-fun d44 () Bool (and (>= x44 t35) (>= x44 t39) (>= x44 t43) (or (= x44 t35) (= x44 t39) (= x44 t43))))
(define-fun t46 () Real (* (/ 1.0 3.0) x0))
(define-fun t47 () Real (* (/ 1.0 3.0) x3))
(define-fun t48 () Real (* (/ 1.0 3.0) x6))
(declare-const x49 Real)
(define-fun d49 () Bool (and (>= x49 t46) (>= x49 t47) (>= x49 t48) (or (= x49 t46) (= x49 t47) (= x49 t48))))
(define-fun t50 () Real (* (/ 1.0 3.0) x1))
(define-fun t51 () Real (* (/ 1.0 3.0) x4))
(define-fun t52 () Real (* (/ 1.0 3.0) x7))
(declare-const x53 Real)
(define-fun d53 () Bool (and (>= x53 t50) (>= x53 t51) (>= x53 t52) (or (= x53 t50) (= x53 t51) (= x53 t52))))
(define-fun t54 () Real (* (/ 1.0 3.0) x2))
(define-fun t55 () Real (* (/ 1.0 3.0) x5))
(define-fun t56 () Real (* (/ 1.0 3.0) x8))
(declare-const x57 Real)
(define-fun d57 () Bool (and (>= x57 t54) (>= x57 t55) (>= x57 t56) (or (= x57 t54) (= x57 t55) (= x57 t56))))
(define-fun t59 () Bool (= (+ x49 x53 x57) (/ 1.0 3.0)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (<= 0.0 x8) (= (+ x0 x1 x2) 1.0) (= (+ x3 x4 x5) 1.0) (= (+ x6 x7 x8) 1.0))) ; domain
(define-fun step1 () Bool (<= 0.0 (/ 1.0 3.0))) ; require
(define-fun step2 () Bool (= (+ (/ 1.0 3.0) (/ 1.0 3.0) (/ 1.0 3.0)) 1.0)) ; require
(define-fun step3 () Bool (and (or (not (= x44 0.0)) t59) (or (not t59) (= x44 0.0)))) ; conclusion

; step 1, route direct
(assert (and step0 (not step1))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and d31 d32 d36 d37 d40 d41 d44 d49 d53 d57 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)
; qifproof wrote this as 'fairness/parity_holds_iff_attacks_only_guess.3.smt2', sha256 760af8af129fd0ac

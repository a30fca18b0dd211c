; qifproof-script version 3
; capacity_ignores_the_prior_as_printed: the last answer is sat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; prior[0]
(declare-const x1 Real) ; prior[1]
(declare-const x2 Real) ; other[0]
(declare-const x3 Real) ; other[1]
(declare-const x4 Real) ; channel[0,0]
(declare-const x5 Real) ; channel[0,1]
(declare-const x6 Real) ; channel[1,0]
(declare-const x7 Real) ; channel[1,1]
(define-fun t31 () Real (+ (* x0 x4) (* x0 x5)))
(declare-const x32 Real)
(define-fun d32 () Bool (ite (= t31 0.0) (= x32 0.0) (= (* x32 t31) (* x0 x4))))
(define-fun t35 () Real (+ (* x1 x6) (* x1 x7)))
(declare-const x36 Real)
(define-fun d36 () Bool (ite (= t35 0.0) (= x36 0.0) (= (* x36 t35) (* x1 x6))))
(declare-const x37 Real)
(define-fun d37 () Bool (and (>= x37 x32) (>= x37 x36) (or (= x37 x32) (= x37 x36))))
(declare-const x38 Real)
(define-fun d38 () Bool (ite (= t31 0.0) (= x38 0.0) (= (* x38 t31) (* x0 x5))))
(declare-const x39 Real)
(define-fun d39 () Bool (ite (= t35 0.0) (= x39 0.0) (= (* x39 t35) (* x1 x7))))
(declare-const x40 Real)
(define-fun d40 () Bool (and (>= x40 x38) (>= x40 x39) (or (= x40 x38) (= x40 x39))))
(define-fun t44 () Real (+ (* x2 x4) (* x2 x5)))
(declare-const x45 Real)
(define-fun d45 () Bool (ite (= t44 0.0) (= x45 0.0) (= (* x45 t44) (* x2 x4))))
(define-fun t48 () Real (+ (* x3 x6) (* x3 x7)))
(declare-const x49 Real)
(define-fun d49 () Bool (ite (= t48 0.0) (= x49 0.0) (= (* x49 t48) (* x3 x6))))
(declare-const x50 Real)
(define-fun d50 () Bool (and (>= x50 x45) (>= x50 x49) (or (= x50 x45) (= x50 x49))))
(declare-const x51 Real)
(define-fun d51 () Bool (ite (= t44 0.0) (= x51 0.0) (= (* x51 t44) (* x2 x5))))
(declare-const x52 Real)
(define-fun d52 () Bool (ite (= t48 0.0) (= x52 0.0) (= (* x52 t48) (* x3 x7))))
(declare-const x53 Real)
(define-fun d53 () Bool (and (>= x53 x51) (>= x53 x52) (or (= x53 x51) (= x53 x52))))
(define-fun t56 () Real (+ (* x0 x4) (* x1 x6)))
(declare-const x57 Real)
(define-fun d57 () Bool (ite (= t56 0.0) (= x57 0.0) (= (* x57 t56) (* x0 x4))))
(define-fun t58 () Real (+ (* x0 x5) (* x1 x7)))
(declare-const x59 Real)
(define-fun d59 () Bool (ite (= t58 0.0) (= x59 0.0) (= (* x59 t58) (* x0 x5))))
(declare-const x60 Real)
(define-fun d60 () Bool (and (>= x60 x57) (>= x60 x59) (or (= x60 x57) (= x60 x59))))
(declare-const x61 Real)
(define-fun d61 () Bool (ite (= t56 0.0) (= x61 0.0) (= (* x61 t56) (* x1 x6))))
(declare-const x62 Real)
(define-fun d62 () Bool (ite (= t58 0.0) (= x62 0.0) (= (* x62 t58) (* x1 x7))))
(declare-const x63 Real)
(define-fun d63 () Bool (and (>= x63 x61) (>= x63 x62) (or (= x63 x61) (= x63 x62))))
(define-fun t65 () Real (+ (* x2 x4) (* x3 x6)))
(declare-const x66 Real)
(define-fun d66 () Bool (ite (= t65 0.0) (= x66 0.0) (= (* x66 t65) (* x2 x4))))
(define-fun t67 () Real (+ (* x2 x5) (* x3 x7)))
(declare-const x68 Real)
(define-fun d68 () Bool (ite (= t67 0.0) (= x68 0.0) (= (* x68 t67) (* x2 x5))))
(declare-const x69 Real)
(define-fun d69 () Bool (and (>= x69 x66) (>= x69 x68) (or (= x69 x66) (= x69 x68))))
(declare-const x70 Real)
(define-fun d70 () Bool (ite (= t65 0.0) (= x70 0.0) (= (* x70 t65) (* x3 x6))))
(declare-const x71 Real)
(define-fun d71 () Bool (ite (= t67 0.0) (= x71 0.0) (= (* x71 t67) (* x3 x7))))
(declare-const x72 Real)
(define-fun d72 () Bool (and (>= x72 x70) (>= x72 x71) (or (= x72 x70) (= x72 x71))))
(define-fun step0 () Bool (and (< 0.0 x0) (< 0.0 x1) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (< 0.0 x2) (< 0.0 x3) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0))) ; domain
(define-fun step3 () Bool (and (= (+ x37 x40) (+ x50 x53)) (= (+ x60 x63) (+ x69 x72)))) ; conclusion

; step 3, route direct
(assert (and d32 d36 d37 d38 d39 d40 d45 d49 d50 d51 d52 d53 d57 d59 d60 d61 d62 d63 d66 d68 d69 d70 d71 d72 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)
; qifproof wrote this as 'imbalance/capacity_ignores_the_prior_as_printed.smt2', sha256 8104a5b10ac32ea8

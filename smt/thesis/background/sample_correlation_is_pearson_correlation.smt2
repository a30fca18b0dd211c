; qifproof-script version 3
; sample_correlation_is_pearson_correlation: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; x1
(declare-const x1 Real) ; x2
(declare-const x2 Real) ; x3
(declare-const x3 Real) ; y1
(declare-const x4 Real) ; y2
(declare-const x5 Real) ; y3
(declare-const x6 Real) ; centre
(define-fun t11 () Real (+ (+ (+ 0.0 x0) x1) x2))
(declare-const x13 Real)
(define-fun d13 () Bool (ite (= 3.0 0.0) (= x13 0.0) (= (* x13 3.0) t11)))
(define-fun t16 () Real (+ x0 (- x13)))
(define-fun t21 () Real (+ x1 (- x13)))
(define-fun t25 () Real (+ x2 (- x13)))
(define-fun t31 () Real (+ (+ (+ 0.0 x3) x4) x5))
(declare-const x32 Real)
(define-fun d32 () Bool (ite (= 3.0 0.0) (= x32 0.0) (= (* x32 3.0) t31)))
(define-fun t34 () Real (+ x3 (- x32)))
(define-fun t37 () Real (+ x4 (- x32)))
(define-fun t40 () Real (+ x5 (- x32)))
(define-fun t42 () Real (+ (+ (+ 0.0 (* t16 t34)) (* t21 t37)) (* t25 t40)))
(declare-const x43 Real)
(define-fun d43 () Bool (ite (= 3.0 0.0) (= x43 0.0) (= (* x43 3.0) t42)))
(define-fun t51 () Real (+ (+ (+ 0.0 (* t16 t16)) (* t21 t21)) (* t25 t25)))
(declare-const x52 Real)
(define-fun d52 () Bool (ite (= 3.0 0.0) (= x52 0.0) (= (* x52 3.0) t51)))
(define-fun t60 () Real (+ (+ (+ 0.0 (* t34 t34)) (* t37 t37)) (* t40 t40)))
(declare-const x61 Real)
(define-fun d61 () Bool (ite (= 3.0 0.0) (= x61 0.0) (= (* x61 3.0) t60)))
(define-fun step0 () Bool true) ; domain
(define-fun step1 () Bool (and (= (+ (+ (+ 0.0 (* t16 (+ x3 (- x6)))) (* t21 (+ x4 (- x6)))) (* t25 (+ x5 (- x6)))) (* 3.0 x43)) (= t51 (* 3.0 x52)) (= t60 (* 3.0 x61)))) ; conclusion

; step 1, route direct
(assert (and d13 d32 d43 d52 d61 step0 (not step1))) (check-sat) (reset-assertions)
; qifproof wrote this as 'background/sample_correlation_is_pearson_correlation.smt2', sha256 3752641ee91888a0

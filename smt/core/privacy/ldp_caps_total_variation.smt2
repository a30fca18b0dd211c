; qifproof-script version 3
; ldp_caps_total_variation: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[1,0]
(declare-const x3 Real) ; channel[1,1]
(declare-const x4 Real) ; k
(define-fun t44 () Real (+ x0 (- x0)))
(declare-const x46 Real)
(define-fun d46 () Bool (and (>= x46 t44) (>= x46 (- t44)) (or (= x46 t44) (= x46 (- t44)))))
(define-fun t48 () Real (+ x1 (- x1)))
(declare-const x50 Real)
(define-fun d50 () Bool (and (>= x50 t48) (>= x50 (- t48)) (or (= x50 t48) (= x50 (- t48)))))
(declare-const x52 Real)
(define-fun d52 () Bool (ite (= 2.0 0.0) (= x52 0.0) (= (* x52 2.0) (+ x46 x50))))
(define-fun t54 () Real (+ x0 (- x2)))
(declare-const x56 Real)
(define-fun d56 () Bool (and (>= x56 t54) (>= x56 (- t54)) (or (= x56 t54) (= x56 (- t54)))))
(define-fun t58 () Real (+ x1 (- x3)))
(declare-const x60 Real)
(define-fun d60 () Bool (and (>= x60 t58) (>= x60 (- t58)) (or (= x60 t58) (= x60 (- t58)))))
(declare-const x62 Real)
(define-fun d62 () Bool (ite (= 2.0 0.0) (= x62 0.0) (= (* x62 2.0) (+ x56 x60))))
(declare-const x63 Real)
(define-fun d63 () Bool (and (>= x63 x52) (>= x63 x62) (or (= x63 x52) (= x63 x62))))
(define-fun t64 () Real (+ x2 (- x0)))
(declare-const x66 Real)
(define-fun d66 () Bool (and (>= x66 t64) (>= x66 (- t64)) (or (= x66 t64) (= x66 (- t64)))))
(define-fun t67 () Real (+ x3 (- x1)))
(declare-const x69 Real)
(define-fun d69 () Bool (and (>= x69 t67) (>= x69 (- t67)) (or (= x69 t67) (= x69 (- t67)))))
(declare-const x71 Real)
(define-fun d71 () Bool (ite (= 2.0 0.0) (= x71 0.0) (= (* x71 2.0) (+ x66 x69))))
(define-fun t72 () Real (+ x2 (- x2)))
(declare-const x74 Real)
(define-fun d74 () Bool (and (>= x74 t72) (>= x74 (- t72)) (or (= x74 t72) (= x74 (- t72)))))
(define-fun t75 () Real (+ x3 (- x3)))
(declare-const x77 Real)
(define-fun d77 () Bool (and (>= x77 t75) (>= x77 (- t75)) (or (= x77 t75) (= x77 (- t75)))))
(declare-const x79 Real)
(define-fun d79 () Bool (ite (= 2.0 0.0) (= x79 0.0) (= (* x79 2.0) (+ x74 x77))))
(declare-const x80 Real)
(define-fun d80 () Bool (and (>= x80 x71) (>= x80 x79) (or (= x80 x71) (= x80 x79))))
(declare-const x81 Real)
(define-fun d81 () Bool (and (>= x81 x63) (>= x81 x80) (or (= x81 x63) (= x81 x80))))
(define-fun t83 () Real (+ x4 (- 1.0)))
(declare-const x84 Real)
(define-fun d84 () Bool (ite (= (+ x4 1.0) 0.0) (= x84 0.0) (= (* x84 (+ x4 1.0)) t83)))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (<= 1.0 x4)) ; domain
(define-fun step2 () Bool (and (and (<= x0 (* x4 x2)) (<= x2 (* x4 x0))) (and (<= x1 (* x4 x3)) (<= x3 (* x4 x1))))) ; assume
(define-fun step3 () Bool (not (= (+ x4 1.0) 0.0))) ; division
(define-fun step4 () Bool (<= x81 x84)) ; conclusion

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d46 d50 d52 d56 d60 d62 d63 d66 d69 d71 d74 d77 d79 d80 d81 d84 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)
; qifproof wrote this as 'privacy/ldp_caps_total_variation.smt2', sha256 0114a6cb2ff090c5

; qifproof-script version 3
; joints_of_one_channel_keep_total_variation: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; p[0]
(declare-const x1 Real) ; p[1]
(declare-const x2 Real) ; q[0]
(declare-const x3 Real) ; q[1]
(declare-const x4 Real) ; channel[0,0]
(declare-const x5 Real) ; channel[0,1]
(declare-const x6 Real) ; channel[1,0]
(declare-const x7 Real) ; channel[1,1]
(define-fun t39 () Real (+ (* x0 x4) (- (* x2 x4))))
(declare-const x41 Real)
(define-fun d41 () Bool (and (>= x41 t39) (>= x41 (- t39)) (or (= x41 t39) (= x41 (- t39)))))
(define-fun t45 () Real (+ (* x0 x5) (- (* x2 x5))))
(declare-const x47 Real)
(define-fun d47 () Bool (and (>= x47 t45) (>= x47 (- t45)) (or (= x47 t45) (= x47 (- t45)))))
(define-fun t52 () Real (+ (* x1 x6) (- (* x3 x6))))
(declare-const x54 Real)
(define-fun d54 () Bool (and (>= x54 t52) (>= x54 (- t52)) (or (= x54 t52) (= x54 (- t52)))))
(define-fun t58 () Real (+ (* x1 x7) (- (* x3 x7))))
(declare-const x60 Real)
(define-fun d60 () Bool (and (>= x60 t58) (>= x60 (- t58)) (or (= x60 t58) (= x60 (- t58)))))
(define-fun t62 () Real (+ (+ x41 x47) (+ x54 x60)))
(declare-const x64 Real)
(define-fun d64 () Bool (ite (= 2.0 0.0) (= x64 0.0) (= (* x64 2.0) t62)))
(define-fun t66 () Real (+ x0 (- x2)))
(declare-const x68 Real)
(define-fun d68 () Bool (and (>= x68 t66) (>= x68 (- t66)) (or (= x68 t66) (= x68 (- t66)))))
(define-fun t70 () Real (+ x1 (- x3)))
(declare-const x72 Real)
(define-fun d72 () Bool (and (>= x72 t70) (>= x72 (- t70)) (or (= x72 t70) (= x72 (- t70)))))
(declare-const x74 Real)
(define-fun d74 () Bool (ite (= 2.0 0.0) (= x74 0.0) (= (* x74 2.0) (+ x68 x72))))
(define-fun step0 () Bool (and (and (<= 0.0 x0) (<= 0.0 x1)) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (and (<= 0.0 x2) (<= 0.0 x3)) (= (+ x2 x3) 1.0))) ; domain
(define-fun step2 () Bool (and (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7))) (and (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0)))) ; domain
(define-fun step3 () Bool (= x64 x74)) ; conclusion

; step 3, route direct
(assert (and d41 d47 d54 d60 d64 d68 d72 d74 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)
; qifproof wrote this as 'distances/joints_of_one_channel_keep_total_variation.smt2', sha256 31d25ec228130ae6

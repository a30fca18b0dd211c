; qifproof-script version 3
; no_capacity_or_max_case_flow_means_parity: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0]
(declare-const x1 Real) ; joint[0,1]
(declare-const x2 Real) ; joint[1,0]
(declare-const x3 Real) ; joint[1,1]
(declare-const x20 Real)
(define-fun d20 () Bool (ite (= (+ x0 x1) 0.0) (= x20 1.0) (= (* x20 (+ x0 x1)) x0)))
(declare-const x22 Real)
(define-fun d22 () Bool (ite (= (+ x2 x3) 0.0) (= x22 1.0) (= (* x22 (+ x2 x3)) x2)))
(declare-const x23 Real)
(define-fun d23 () Bool (and (<= x23 x20) (<= x23 x22) (or (= x23 x20) (= x23 x22))))
(declare-const x24 Real)
(define-fun d24 () Bool (ite (= (+ x0 x1) 0.0) (= x24 1.0) (= (* x24 (+ x0 x1)) x1)))
(declare-const x25 Real)
(define-fun d25 () Bool (ite (= (+ x2 x3) 0.0) (= x25 1.0) (= (* x25 (+ x2 x3)) x3)))
(declare-const x26 Real)
(define-fun d26 () Bool (and (<= x26 x24) (<= x26 x25) (or (= x26 x24) (= x26 x25))))
(define-fun t30 () Real (+ 1.0 (- (+ x23 x26))))
(define-fun t34 () Bool (= (* x0 x3) (* x1 x2)))
(declare-const x41 Real)
(define-fun d41 () Bool (ite (= (+ x0 x2) 0.0) (= x41 1.0) (= (* x41 (+ x0 x2)) x0)))
(declare-const x43 Real)
(define-fun d43 () Bool (ite (= (+ x1 x3) 0.0) (= x43 1.0) (= (* x43 (+ x1 x3)) x1)))
(declare-const x44 Real)
(define-fun d44 () Bool (and (<= x44 x41) (<= x44 x43) (or (= x44 x41) (= x44 x43))))
(declare-const x45 Real)
(define-fun d45 () Bool (ite (= (+ x0 x2) 0.0) (= x45 1.0) (= (* x45 (+ x0 x2)) x2)))
(declare-const x46 Real)
(define-fun d46 () Bool (ite (= (+ x1 x3) 0.0) (= x46 1.0) (= (* x46 (+ x1 x3)) x3)))
(declare-const x47 Real)
(define-fun d47 () Bool (and (<= x47 x45) (<= x47 x46) (or (= x47 x45) (= x47 x46))))
(define-fun t51 () Bool (= (+ 1.0 (- (+ x44 x47))) 0.0))
(declare-const x57 Real)
(define-fun d57 () Bool (ite (= (+ x0 x1) 0.0) (= x57 0.0) (= (* x57 (+ x0 x1)) x0)))
(declare-const x58 Real)
(define-fun d58 () Bool (ite (= (+ x2 x3) 0.0) (= x58 0.0) (= (* x58 (+ x2 x3)) x2)))
(declare-const x59 Real)
(define-fun d59 () Bool (and (>= x59 x57) (>= x59 x58) (or (= x59 x57) (= x59 x58))))
(declare-const x60 Real)
(define-fun d60 () Bool (ite (= (+ x0 x1) 0.0) (= x60 0.0) (= (* x60 (+ x0 x1)) x1)))
(declare-const x61 Real)
(define-fun d61 () Bool (ite (= (+ x2 x3) 0.0) (= x61 0.0) (= (* x61 (+ x2 x3)) x3)))
(declare-const x62 Real)
(define-fun d62 () Bool (and (>= x62 x60) (>= x62 x61) (or (= x62 x60) (= x62 x61))))
(define-fun t64 () Bool (= (+ x59 x62) 1.0))
(declare-const x69 Real)
(define-fun d69 () Bool (ite (= (+ x0 x2) 0.0) (= x69 0.0) (= (* x69 (+ x0 x2)) x0)))
(declare-const x70 Real)
(define-fun d70 () Bool (ite (= (+ x1 x3) 0.0) (= x70 0.0) (= (* x70 (+ x1 x3)) x1)))
(declare-const x71 Real)
(define-fun d71 () Bool (and (>= x71 x69) (>= x71 x70) (or (= x71 x69) (= x71 x70))))
(declare-const x72 Real)
(define-fun d72 () Bool (ite (= (+ x0 x2) 0.0) (= x72 0.0) (= (* x72 (+ x0 x2)) x2)))
(declare-const x73 Real)
(define-fun d73 () Bool (ite (= (+ x1 x3) 0.0) (= x73 0.0) (= (* x73 (+ x1 x3)) x3)))
(declare-const x74 Real)
(define-fun d74 () Bool (and (>= x74 x72) (>= x74 x73) (or (= x74 x72) (= x74 x73))))
(define-fun t76 () Bool (= (+ x71 x74) 1.0))
(define-fun t82 () Bool (and (and (and (or (not (= t30 0.0)) t34) (or (not t34) (= t30 0.0))) (and (or (not t51) t34) (or (not t34) t51))) (and (and (or (not t64) t34) (or (not t34) t64)) (and (or (not t76) t34) (or (not t34) t76)))))
(define-fun t85 () Bool (not (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))))
(declare-const x87 Real)
(define-fun d87 () Bool (and (>= x87 (+ x0 x1)) (>= x87 (+ x2 x3)) (or (= x87 (+ x0 x1)) (= x87 (+ x2 x3)))))
(declare-const x90 Real)
(define-fun d90 () Bool (and (>= x90 x0) (>= x90 x2) (or (= x90 x0) (= x90 x2))))
(declare-const x91 Real)
(define-fun d91 () Bool (ite (= (+ x0 x2) 0.0) (= x91 0.0) (= (* x91 (+ x0 x2)) x90)))
(declare-const x92 Real)
(define-fun d92 () Bool (and (>= x92 x1) (>= x92 x3) (or (= x92 x1) (= x92 x3))))
(declare-const x93 Real)
(define-fun d93 () Bool (ite (= (+ x1 x3) 0.0) (= x93 0.0) (= (* x93 (+ x1 x3)) x92)))
(declare-const x94 Real)
(define-fun d94 () Bool (and (>= x94 x91) (>= x94 x93) (or (= x94 x91) (= x94 x93))))
(define-fun t97 () Bool (= (+ x94 (- x87)) 0.0))
(declare-const x102 Real)
(define-fun d102 () Bool (ite (= x87 0.0) (= x102 0.0) (= (* x102 x87) x94)))
(declare-const x108 Real)
(define-fun d108 () Bool (and (>= x108 (+ x0 x2)) (>= x108 (+ x1 x3)) (or (= x108 (+ x0 x2)) (= x108 (+ x1 x3)))))
(declare-const x111 Real)
(define-fun d111 () Bool (and (>= x111 x0) (>= x111 x1) (or (= x111 x0) (= x111 x1))))
(declare-const x112 Real)
(define-fun d112 () Bool (ite (= (+ x0 x1) 0.0) (= x112 0.0) (= (* x112 (+ x0 x1)) x111)))
(declare-const x113 Real)
(define-fun d113 () Bool (and (>= x113 x2) (>= x113 x3) (or (= x113 x2) (= x113 x3))))
(declare-const x114 Real)
(define-fun d114 () Bool (ite (= (+ x2 x3) 0.0) (= x114 0.0) (= (* x114 (+ x2 x3)) x113)))
(declare-const x115 Real)
(define-fun d115 () Bool (and (>= x115 x112) (>= x115 x114) (or (= x115 x112) (= x115 x114))))
(define-fun t118 () Bool (= (+ x115 (- x108)) 0.0))
(declare-const x120 Real)
(define-fun d120 () Bool (ite (= x108 0.0) (= x120 0.0) (= (* x120 x108) x115)))
(define-fun t122 () Bool (not (= x120 1.0)))
(define-fun t131 () Bool (and (and (and (or (not t97) t34) (or (not t34) t97)) (and (or (not t118) t34) (or (not t34) t118))) (and (and (or (not (= x102 1.0)) t34) (or (not t34) (= x102 1.0))) (and (or t122 t34) (or (not t34) (= x120 1.0))))))
(declare-const x140 Real)
(define-fun d140 () Bool (ite (= (+ x0 x1) 0.0) (= x140 0.0) (= (* x140 (+ x0 x1)) x0)))
(declare-const x141 Real)
(define-fun d141 () Bool (ite (= (+ x2 x3) 0.0) (= x141 0.0) (= (* x141 (+ x2 x3)) x2)))
(define-fun t143 () Real (+ x140 (- x141)))
(declare-const x145 Real)
(define-fun d145 () Bool (and (>= x145 t143) (>= x145 (- t143)) (or (= x145 t143) (= x145 (- t143)))))
(define-fun t157 () Bool (or t85 (or (not (< 0.0 (+ (+ 0.0 x0) x1))) (or (not (< 0.0 (+ (+ 0.0 x2) x3))) (and (not (= (+ x0 x1) 0.0)) (and (not (= (+ x2 x3) 0.0)) (and (and (= t30 x145) (= (+ x59 x62) (+ 1.0 x145))) true)))))))
(define-fun t159 () Bool (not (= x145 0.0)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (< 0.0 (+ (+ 0.0 x0) x1))) ; assume
(define-fun step2 () Bool (< 0.0 (+ (+ 0.0 x2) x3))) ; assume
(define-fun step3 () Bool (or t85 (and t82 true))) ; use
(define-fun step4 () Bool (or t85 (and (not (= x87 0.0)) (and (not (= x108 0.0)) (and t131 true))))) ; use
(define-fun step5 () Bool t157) ; use
(define-fun step6 () Bool (not (= (+ x0 x1) 0.0))) ; division
(define-fun step7 () Bool (not (= (+ x2 x3) 0.0))) ; division
(define-fun step8 () Bool (not (= x108 0.0))) ; division
(define-fun step9 () Bool (and (and (or t159 t76) (or (not t76) (= x145 0.0))) (and (or t159 (= x120 1.0)) (or t122 (= x145 0.0))))) ; conclusion

; step 6, route direct
(assert (and d20 d22 d23 d24 d25 d26 d41 d43 d44 d45 d46 d47 d57 d58 d59 d60 d61 d62 d69 d70 d71 d72 d73 d74 d87 d90 d91 d92 d93 d94 d102 d108 d111 d112 d113 d114 d115 d120 d140 d141 d145 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and d20 d22 d23 d24 d25 d26 d41 d43 d44 d45 d46 d47 d57 d58 d59 d60 d61 d62 d69 d70 d71 d72 d73 d74 d87 d90 d91 d92 d93 d94 d102 d108 d111 d112 d113 d114 d115 d120 d140 d141 d145 step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and d20 d22 d23 d24 d25 d26 d41 d43 d44 d45 d46 d47 d57 d58 d59 d60 d61 d62 d69 d70 d71 d72 d73 d74 d87 d90 d91 d92 d93 d94 d102 d108 d111 d112 d113 d114 d115 d120 d140 d141 d145 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d20 d22 d23 d24 d25 d26 d41 d43 d44 d45 d46 d47 d57 d58 d59 d60 d61 d62 d69 d70 d71 d72 d73 d74 d87 d90 d91 d92 d93 d94 d102 d108 d111 d112 d113 d114 d115 d120 d140 d141 d145 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)
; qifproof wrote this as 'parity_in_prose/no_capacity_or_max_case_flow_means_parity.smt2', sha256 e511dd05510ec4b7

; qifproof-script version 3
; summed_gap_is_capacity_as_printed: the last answer is sat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; joint[0,0,0]
(declare-const x1 Real) ; joint[0,0,1]
(declare-const x2 Real) ; joint[0,1,0]
(declare-const x3 Real) ; joint[0,1,1]
(declare-const x4 Real) ; joint[1,0,0]
(declare-const x5 Real) ; joint[1,0,1]
(declare-const x6 Real) ; joint[1,1,0]
(declare-const x7 Real) ; joint[1,1,1]
(define-fun t35 () Real (+ (+ x0 x1) (+ x2 x3)))
(define-fun t40 () Real (+ (+ x4 x5) (+ x6 x7)))
(declare-const x51 Real)
(define-fun d51 () Bool (ite (= t35 0.0) (= x51 0.0) (= (* x51 t35) x0)))
(declare-const x52 Real)
(define-fun d52 () Bool (ite (= t35 0.0) (= x52 0.0) (= (* x52 t35) x1)))
(declare-const x54 Real)
(define-fun d54 () Bool (ite (= (+ x51 x52) 0.0) (= x54 1.0) (= (* x54 (+ x51 x52)) x51)))
(declare-const x55 Real)
(define-fun d55 () Bool (ite (= t35 0.0) (= x55 0.0) (= (* x55 t35) x2)))
(declare-const x56 Real)
(define-fun d56 () Bool (ite (= t35 0.0) (= x56 0.0) (= (* x56 t35) x3)))
(declare-const x58 Real)
(define-fun d58 () Bool (ite (= (+ x55 x56) 0.0) (= x58 1.0) (= (* x58 (+ x55 x56)) x55)))
(declare-const x59 Real)
(define-fun d59 () Bool (and (<= x59 x54) (<= x59 x58) (or (= x59 x54) (= x59 x58))))
(declare-const x60 Real)
(define-fun d60 () Bool (ite (= (+ x51 x52) 0.0) (= x60 1.0) (= (* x60 (+ x51 x52)) x52)))
(declare-const x61 Real)
(define-fun d61 () Bool (ite (= (+ x55 x56) 0.0) (= x61 1.0) (= (* x61 (+ x55 x56)) x56)))
(declare-const x62 Real)
(define-fun d62 () Bool (and (<= x62 x60) (<= x62 x61) (or (= x62 x60) (= x62 x61))))
(declare-const x67 Real)
(define-fun d67 () Bool (ite (= (+ x0 x1) 0.0) (= x67 0.0) (= (* x67 (+ x0 x1)) x0)))
(declare-const x68 Real)
(define-fun d68 () Bool (ite (= (+ x2 x3) 0.0) (= x68 0.0) (= (* x68 (+ x2 x3)) x2)))
(define-fun t70 () Real (+ x67 (- x68)))
(declare-const x72 Real)
(define-fun d72 () Bool (and (>= x72 t70) (>= x72 (- t70)) (or (= x72 t70) (= x72 (- t70)))))
(declare-const x73 Real)
(define-fun d73 () Bool (ite (= (+ x4 x5) 0.0) (= x73 0.0) (= (* x73 (+ x4 x5)) x4)))
(declare-const x74 Real)
(define-fun d74 () Bool (ite (= (+ x6 x7) 0.0) (= x74 0.0) (= (* x74 (+ x6 x7)) x6)))
(define-fun t76 () Real (+ x73 (- x74)))
(declare-const x78 Real)
(define-fun d78 () Bool (and (>= x78 t76) (>= x78 (- t76)) (or (= x78 t76) (= x78 (- t76)))))
(declare-const x81 Real)
(define-fun d81 () Bool (ite (= t40 0.0) (= x81 0.0) (= (* x81 t40) x4)))
(declare-const x82 Real)
(define-fun d82 () Bool (ite (= t40 0.0) (= x82 0.0) (= (* x82 t40) x5)))
(declare-const x84 Real)
(define-fun d84 () Bool (ite (= (+ x81 x82) 0.0) (= x84 1.0) (= (* x84 (+ x81 x82)) x81)))
(declare-const x85 Real)
(define-fun d85 () Bool (ite (= t40 0.0) (= x85 0.0) (= (* x85 t40) x6)))
(declare-const x86 Real)
(define-fun d86 () Bool (ite (= t40 0.0) (= x86 0.0) (= (* x86 t40) x7)))
(declare-const x88 Real)
(define-fun d88 () Bool (ite (= (+ x85 x86) 0.0) (= x88 1.0) (= (* x88 (+ x85 x86)) x85)))
(declare-const x89 Real)
(define-fun d89 () Bool (and (<= x89 x84) (<= x89 x88) (or (= x89 x84) (= x89 x88))))
(declare-const x90 Real)
(define-fun d90 () Bool (ite (= (+ x81 x82) 0.0) (= x90 1.0) (= (* x90 (+ x81 x82)) x82)))
(declare-const x91 Real)
(define-fun d91 () Bool (ite (= (+ x85 x86) 0.0) (= x91 1.0) (= (* x91 (+ x85 x86)) x86)))
(declare-const x92 Real)
(define-fun d92 () Bool (and (<= x92 x90) (<= x92 x91) (or (= x92 x90) (= x92 x91))))
(define-fun t99 () Real (+ (+ x0 x4) (+ x1 x5)))
(declare-const x100 Real)
(define-fun d100 () Bool (ite (= t99 0.0) (= x100 1.0) (= (* x100 t99) (+ x0 x4))))
(define-fun t103 () Real (+ (+ x2 x6) (+ x3 x7)))
(declare-const x104 Real)
(define-fun d104 () Bool (ite (= t103 0.0) (= x104 1.0) (= (* x104 t103) (+ x2 x6))))
(declare-const x105 Real)
(define-fun d105 () Bool (and (<= x105 x100) (<= x105 x104) (or (= x105 x100) (= x105 x104))))
(declare-const x106 Real)
(define-fun d106 () Bool (ite (= t99 0.0) (= x106 1.0) (= (* x106 t99) (+ x1 x5))))
(declare-const x107 Real)
(define-fun d107 () Bool (ite (= t103 0.0) (= x107 1.0) (= (* x107 t103) (+ x3 x7))))
(declare-const x108 Real)
(define-fun d108 () Bool (and (<= x108 x106) (<= x108 x107) (or (= x108 x106) (= x108 x107))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (= (+ x0 x1 x2 x3 x4 x5 x6 x7) 1.0))) ; domain
(define-fun step1 () Bool (< 0.0 (+ (+ 0.0 x0) x1))) ; assume
(define-fun step2 () Bool (< 0.0 (+ (+ 0.0 x2) x3))) ; assume
(define-fun step3 () Bool (< 0.0 (+ (+ 0.0 x4) x5))) ; assume
(define-fun step4 () Bool (< 0.0 (+ (+ 0.0 x6) x7))) ; assume
(define-fun step5 () Bool (not (= t35 0.0))) ; division
(define-fun step6 () Bool (not (= t40 0.0))) ; division
(define-fun step7 () Bool (not (= (+ x0 x1) 0.0))) ; division
(define-fun step8 () Bool (not (= (+ x2 x3) 0.0))) ; division
(define-fun step9 () Bool (not (= (+ x4 x5) 0.0))) ; division
(define-fun step10 () Bool (not (= (+ x6 x7) 0.0))) ; division
(define-fun step11 () Bool (or (= (+ 1.0 (- (+ x59 x62))) (+ x72 x78)) (= (+ 1.0 (- (+ x89 x92))) (+ x72 x78)) (= (+ 1.0 (- (+ x105 x108))) (+ x72 x78)))) ; conclusion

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

; step 10, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10))) (check-sat) (reset-assertions)

; step 11, route direct
(assert (and d51 d52 d54 d55 d56 d58 d59 d60 d61 d62 d67 d68 d72 d73 d74 d78 d81 d82 d84 d85 d86 d88 d89 d90 d91 d92 d100 d104 d105 d106 d107 d108 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)
; qifproof wrote this as 'strata/summed_gap_is_capacity_as_printed.smt2', sha256 8472aa88e72399fa

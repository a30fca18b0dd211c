; qifproof-script version 3
; parity_costs_the_gap_in_base_rates[3]: every answer is unsat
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
(define-fun t70 () Real (+ (+ x0 x1 x2) (- (+ x9 x10 x11))))
(declare-const x72 Real)
(define-fun d72 () Bool (and (>= x72 t70) (>= x72 (- t70)) (or (= x72 t70) (= x72 (- t70)))))
(define-fun t77 () Real (+ (+ x3 x4 x5) (- (+ x12 x13 x14))))
(declare-const x79 Real)
(define-fun d79 () Bool (and (>= x79 t77) (>= x79 (- t77)) (or (= x79 t77) (= x79 (- t77)))))
(define-fun t84 () Real (+ (+ x6 x7 x8) (- (+ x15 x16 x17))))
(declare-const x86 Real)
(define-fun d86 () Bool (and (>= x86 t84) (>= x86 (- t84)) (or (= x86 t84) (= x86 (- t84)))))
(define-fun t87 () Real (+ (+ (+ 0.0 x72) x79) x86))
(declare-const x89 Real)
(define-fun d89 () Bool (ite (= 2.0 0.0) (= x89 0.0) (= (* x89 2.0) t87)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (<= 0.0 x8) (= (+ x0 x1 x2 x3 x4 x5 x6 x7 x8) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x9) (<= 0.0 x10) (<= 0.0 x11) (<= 0.0 x12) (<= 0.0 x13) (<= 0.0 x14) (<= 0.0 x15) (<= 0.0 x16) (<= 0.0 x17) (= (+ x9 x10 x11 x12 x13 x14 x15 x16 x17) 1.0))) ; domain
(define-fun step2 () Bool (and (= (+ x0 x3 x6) (+ x9 x12 x15)) (= (+ x1 x4 x7) (+ x10 x13 x16)) (= (+ x2 x5 x8) (+ x11 x14 x17)))) ; assume
(define-fun step3 () Bool (<= x89 (+ (+ 0.0 (+ 1.0 (- (+ (+ (+ 0.0 x0) x4) x8)))) (+ 1.0 (- (+ (+ (+ 0.0 x9) x13) x17)))))) ; conclusion

; step 3, route direct
(assert (and d72 d79 d86 d89 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)
; qifproof wrote this as 'fairness/parity_costs_the_gap_in_base_rates.3.smt2', sha256 41183137d650d861

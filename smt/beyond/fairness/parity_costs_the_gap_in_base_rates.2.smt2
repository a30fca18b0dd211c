; qifproof-script version 3
; parity_costs_the_gap_in_base_rates[2]: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; first[0,0]
(declare-const x1 Real) ; first[0,1]
(declare-const x2 Real) ; first[1,0]
(declare-const x3 Real) ; first[1,1]
(declare-const x4 Real) ; second[0,0]
(declare-const x5 Real) ; second[0,1]
(declare-const x6 Real) ; second[1,0]
(declare-const x7 Real) ; second[1,1]
(define-fun t45 () Real (+ (+ x0 x1) (- (+ x4 x5))))
(declare-const x47 Real)
(define-fun d47 () Bool (and (>= x47 t45) (>= x47 (- t45)) (or (= x47 t45) (= x47 (- t45)))))
(define-fun t52 () Real (+ (+ x2 x3) (- (+ x6 x7))))
(declare-const x54 Real)
(define-fun d54 () Bool (and (>= x54 t52) (>= x54 (- t52)) (or (= x54 t52) (= x54 (- t52)))))
(define-fun t55 () Real (+ (+ 0.0 x47) x54))
(declare-const x57 Real)
(define-fun d57 () Bool (ite (= 2.0 0.0) (= x57 0.0) (= (* x57 2.0) t55)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (= (+ x0 x1 x2 x3) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (= (+ x4 x5 x6 x7) 1.0))) ; domain
(define-fun step2 () Bool (and (= (+ x0 x2) (+ x4 x6)) (= (+ x1 x3) (+ x5 x7)))) ; assume
(define-fun step3 () Bool (<= x57 (+ (+ 0.0 (+ 1.0 (- (+ (+ 0.0 x0) x3)))) (+ 1.0 (- (+ (+ 0.0 x4) x7)))))) ; conclusion

; step 3, route direct
(assert (and d47 d54 d57 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)
; qifproof wrote this as 'fairness/parity_costs_the_gap_in_base_rates.2.smt2', sha256 084b4c55fc76d563

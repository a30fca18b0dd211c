; qifproof-script version 3
; equal_channels_have_equal_parity_gaps: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; c[0,0]
(declare-const x1 Real) ; c[0,1]
(declare-const x2 Real) ; c[1,0]
(declare-const x3 Real) ; c[1,1]
(declare-const x4 Real) ; d[0,0]
(declare-const x5 Real) ; d[0,1]
(declare-const x6 Real) ; d[1,0]
(declare-const x7 Real) ; d[1,1]
(declare-const x44 Real)
(define-fun d44 () Bool (and (>= x44 x0) (>= x44 x2) (or (= x44 x0) (= x44 x2))))
(declare-const x45 Real)
(define-fun d45 () Bool (and (<= x45 x0) (<= x45 x2) (or (= x45 x0) (= x45 x2))))
(define-fun t47 () Real (+ x44 (- x45)))
(declare-const x48 Real)
(define-fun d48 () Bool (and (>= x48 x1) (>= x48 x3) (or (= x48 x1) (= x48 x3))))
(declare-const x49 Real)
(define-fun d49 () Bool (and (<= x49 x1) (<= x49 x3) (or (= x49 x1) (= x49 x3))))
(define-fun t51 () Real (+ x48 (- x49)))
(declare-const x52 Real)
(define-fun d52 () Bool (and (>= x52 t47) (>= x52 t51) (or (= x52 t47) (= x52 t51))))
(declare-const x53 Real)
(define-fun d53 () Bool (and (>= x53 x4) (>= x53 x6) (or (= x53 x4) (= x53 x6))))
(declare-const x54 Real)
(define-fun d54 () Bool (and (<= x54 x4) (<= x54 x6) (or (= x54 x4) (= x54 x6))))
(define-fun t56 () Real (+ x53 (- x54)))
(declare-const x57 Real)
(define-fun d57 () Bool (and (>= x57 x5) (>= x57 x7) (or (= x57 x5) (= x57 x7))))
(declare-const x58 Real)
(define-fun d58 () Bool (and (<= x58 x5) (<= x58 x7) (or (= x58 x5) (= x58 x7))))
(define-fun t60 () Real (+ x57 (- x58)))
(declare-const x61 Real)
(define-fun d61 () Bool (and (>= x61 t56) (>= x61 t60) (or (= x61 t56) (= x61 t60))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7))) (and (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0)))) ; domain
(define-fun step2 () Bool (and (and (= x0 x4) (= x1 x5)) (and (= x2 x6) (= x3 x7)))) ; assume
(define-fun step3 () Bool (= x52 x61)) ; conclusion

; step 3, route direct
(assert (and d44 d45 d48 d49 d52 d53 d54 d57 d58 d61 step0 step1 step2 (not step3))) (check-sat) (reset-assertions)
; qifproof wrote this as 'side_information_channels/equal_channels_have_equal_parity_gaps.smt2', sha256 22fd284d627d9bcd

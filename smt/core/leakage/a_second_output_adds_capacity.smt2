; qifproof-script version 3
; a_second_output_adds_capacity: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2, l = 2.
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
(declare-const x36 Real)
(define-fun d36 () Bool (and (>= x36 x0) (>= x36 x2) (or (= x36 x0) (= x36 x2))))
(declare-const x37 Real)
(define-fun d37 () Bool (and (>= x37 x1) (>= x37 x3) (or (= x37 x1) (= x37 x3))))
(declare-const x41 Real)
(define-fun d41 () Bool (and (>= x41 (* x0 x4)) (>= x41 (* x2 x6)) (or (= x41 (* x0 x4)) (= x41 (* x2 x6)))))
(declare-const x44 Real)
(define-fun d44 () Bool (and (>= x44 (* x0 x5)) (>= x44 (* x2 x7)) (or (= x44 (* x0 x5)) (= x44 (* x2 x7)))))
(declare-const x48 Real)
(define-fun d48 () Bool (and (>= x48 (* x1 x4)) (>= x48 (* x3 x6)) (or (= x48 (* x1 x4)) (= x48 (* x3 x6)))))
(declare-const x51 Real)
(define-fun d51 () Bool (and (>= x51 (* x1 x5)) (>= x51 (* x3 x7)) (or (= x51 (* x1 x5)) (= x51 (* x3 x7)))))
(define-fun t53 () Real (+ (+ x41 x44) (+ x48 x51)))
(declare-const x55 Real)
(define-fun d55 () Bool (and (>= x55 x4) (>= x55 x6) (or (= x55 x4) (= x55 x6))))
(declare-const x56 Real)
(define-fun d56 () Bool (and (>= x56 x5) (>= x56 x7) (or (= x56 x5) (= x56 x7))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (and (and (and (<= 0.0 x4) (<= 0.0 x5)) (and (<= 0.0 x6) (<= 0.0 x7))) (and (= (+ x4 x5) 1.0) (= (+ x6 x7) 1.0)))) ; domain
(define-fun step2 () Bool (and (<= (+ x36 x37) t53) (<= (+ x55 x56) t53))) ; conclusion

; step 2, route direct
(assert (and d36 d37 d41 d44 d48 d51 d55 d56 step0 step1 (not step2))) (check-sat) (reset-assertions)
; qifproof wrote this as 'leakage/a_second_output_adds_capacity.smt2', sha256 d3d485e0beec95b3

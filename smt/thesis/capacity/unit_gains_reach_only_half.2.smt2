; qifproof-script version 3
; unit_gains_reach_only_half[2]: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; gain[0,0]
(declare-const x1 Real) ; gain[0,1]
(declare-const x2 Real) ; gain[1,0]
(declare-const x3 Real) ; gain[1,1]
(declare-const x4 Real) ; prior[0]
(declare-const x5 Real) ; prior[1]
(define-fun t33 () Real (+ (* (* x4 1.0) x0) (* (* x5 0.0) x1)))
(define-fun t36 () Real (+ (* (* x4 1.0) x2) (* (* x5 0.0) x3)))
(declare-const x37 Real)
(define-fun d37 () Bool (and (>= x37 t33) (>= x37 t36) (or (= x37 t33) (= x37 t36))))
(define-fun t42 () Real (+ (* (* x4 0.0) x0) (* (* x5 1.0) x1)))
(define-fun t45 () Real (+ (* (* x4 0.0) x2) (* (* x5 1.0) x3)))
(declare-const x46 Real)
(define-fun d46 () Bool (and (>= x46 t42) (>= x46 t45) (or (= x46 t42) (= x46 t45))))
(define-fun t48 () Real (+ (* x4 1.0) (* x4 0.0)))
(define-fun t50 () Real (+ (* x5 0.0) (* x5 1.0)))
(define-fun t52 () Real (+ (* t48 x0) (* t50 x1)))
(define-fun t55 () Real (+ (* t48 x2) (* t50 x3)))
(declare-const x56 Real)
(define-fun d56 () Bool (and (>= x56 t52) (>= x56 t55) (or (= x56 t52) (= x56 t55))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= x0 1.0) (<= 0.0 x1) (<= x1 1.0) (<= 0.0 x2) (<= x2 1.0) (<= 0.0 x3) (<= x3 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x4) (<= 0.0 x5) (= (+ x4 x5) 1.0))) ; domain
(define-fun step2 () Bool (<= 0.0 1.0)) ; require
(define-fun step3 () Bool (<= 0.0 0.0)) ; require
(define-fun step4 () Bool (= (+ 1.0 0.0) 1.0)) ; require
(define-fun step5 () Bool (= (+ 0.0 1.0) 1.0)) ; require
(define-fun step6 () Bool (<= (* 2.0 (+ (+ x37 x46) (- x56))) 1.0)) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route guided
; closed directly by: z3
(define-fun p6.0 () Real (- x37 (* x0 x4)))
(declare-const x62 Real) ; a share
(define-fun d62 () Bool (= x62 (ite (= p6.0 zero) 1.0 0.0)))
(define-fun p6.1 () Real (- x37 (* x2 x4)))
(declare-const x63 Real) ; a share
(define-fun d63 () Bool (= x63 (ite (and (= p6.1 zero) (not (= p6.0 zero))) 1.0 0.0)))
(define-fun p6.2 () Real (- (+ x62 x63) 1.0))
(define-fun p6.3 () Real (- (* x37 x62) (* x0 x4 x62)))
(define-fun p6.4 () Real (- (* x37 x63) (* x2 x4 x63)))
(define-fun case6.5 ((o Real)) Bool (and (or (= p6.0 o) (= p6.1 o)) (not (and (>= x62 o) (>= x63 o) (= p6.2 o) (= p6.3 o) (= p6.4 o)))))
(define-fun p6.6 () Real (- x46 (* x1 x5)))
(declare-const x64 Real) ; a share
(define-fun d64 () Bool (= x64 (ite (= p6.6 zero) 1.0 0.0)))
(define-fun p6.7 () Real (- x46 (* x3 x5)))
(declare-const x65 Real) ; a share
(define-fun d65 () Bool (= x65 (ite (and (= p6.7 zero) (not (= p6.6 zero))) 1.0 0.0)))
(define-fun p6.8 () Real (- (+ x64 x65) 1.0))
(define-fun p6.9 () Real (- (* x46 x64) (* x1 x5 x64)))
(define-fun p6.10 () Real (- (* x46 x65) (* x3 x5 x65)))
(define-fun case6.11 ((o Real)) Bool (and (or (= p6.6 o) (= p6.7 o)) (not (and (>= x64 o) (>= x65 o) (= p6.8 o) (= p6.9 o) (= p6.10 o)))))
(define-fun p6.12 () Real (- (+ (* 2.0 x37) (* 2.0 x46)) 1.0 (* 2.0 x56)))
(define-fun p6.13 () Real (- x56 (* x0 x4) (* x1 x5)))
(define-fun p6.14 () Real (- x56 (* x2 x4) (* x3 x5)))
(define-fun case6.15 ((o Real)) Bool (and (>= p6.13 o) (>= p6.14 o) (>= x0 o) (>= (- 1.0 x0) o) (>= x1 o) (>= (- 1.0 x1) o) (>= x2 o) (>= (- 1.0 x2) o) (>= x3 o) (>= (- 1.0 x3) o) (>= x4 o) (>= x5 o) (= (- 1.0 x4 x5) o) (> p6.12 o) (>= x62 o) (>= x63 o) (= p6.2 o) (= p6.3 o) (= p6.4 o) (>= x64 o) (>= x65 o) (= p6.8 o) (= p6.9 o) (= p6.10 o)))
(push 1) (assert (and pinned (or (and (case6.5 zero) d62 (vanishes x62 p6.0) (vanishes p6.0 x62) d63 (vanishes x63 p6.1) (vanishes p6.1 x63)) (and (case6.11 zero) d64 (vanishes x64 p6.6) (vanishes p6.6 x64) d65 (vanishes x65 p6.7) (vanishes p6.7 x65)) (and (case6.15 zero) (times x0 x4) (times (* x0 x4) x63) (times (- 1.0 x0) x4) (times (* (- 1.0 x0) x4) x62) (times x2 x4) (times (* x2 x4) x62) (times (- 1.0 x2) x4) (times (* (- 1.0 x2) x4) x63) (times x1 x5) (times (* x1 x5) x65) (times (- 1.0 x1) x5) (times (* (- 1.0 x1) x5) x64) (times x3 x5) (times (* x3 x5) x64) (times (- 1.0 x3) x5) (times (* (- 1.0 x3) x5) x65) (vanishes p6.2 (- (* 2.0 x37) (* x0 x4) (* x2 x4) x4)) (vanishes p6.8 (- (* 2.0 x46) (* x1 x5) (* x3 x5) x5)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d37 d46 d56 step0 step1 step2 step3 step4 step5 (not step6) (not (or (case6.5 0.0) (case6.11 0.0) (case6.15 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'capacity/unit_gains_reach_only_half.2.smt2', sha256 8fc23c2e10c08530

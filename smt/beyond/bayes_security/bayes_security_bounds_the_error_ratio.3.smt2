; qifproof-script version 3
; bayes_security_bounds_the_error_ratio[3]: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; prior[0]
(declare-const x1 Real) ; prior[1]
(declare-const x2 Real) ; prior[2]
(declare-const x3 Real) ; channel[0,0]
(declare-const x4 Real) ; channel[0,1]
(declare-const x5 Real) ; channel[0,2]
(declare-const x6 Real) ; channel[1,0]
(declare-const x7 Real) ; channel[1,1]
(declare-const x8 Real) ; channel[1,2]
(declare-const x9 Real) ; channel[2,0]
(declare-const x10 Real) ; channel[2,1]
(declare-const x11 Real) ; channel[2,2]
(declare-const x39 Real)
(define-fun d39 () Bool (and (>= x39 (* x0 x3)) (>= x39 (* x1 x6)) (>= x39 (* x2 x9)) (or (= x39 (* x0 x3)) (= x39 (* x1 x6)) (= x39 (* x2 x9)))))
(declare-const x43 Real)
(define-fun d43 () Bool (and (>= x43 (* x0 x4)) (>= x43 (* x1 x7)) (>= x43 (* x2 x10)) (or (= x43 (* x0 x4)) (= x43 (* x1 x7)) (= x43 (* x2 x10)))))
(declare-const x47 Real)
(define-fun d47 () Bool (and (>= x47 (* x0 x5)) (>= x47 (* x1 x8)) (>= x47 (* x2 x11)) (or (= x47 (* x0 x5)) (= x47 (* x1 x8)) (= x47 (* x2 x11)))))
(declare-const x52 Real)
(define-fun d52 () Bool (and (<= x52 x3) (<= x52 x6) (or (= x52 x3) (= x52 x6))))
(declare-const x53 Real)
(define-fun d53 () Bool (and (<= x53 x4) (<= x53 x7) (or (= x53 x4) (= x53 x7))))
(declare-const x54 Real)
(define-fun d54 () Bool (and (<= x54 x5) (<= x54 x8) (or (= x54 x5) (= x54 x8))))
(define-fun t55 () Real (+ x52 x53 x54))
(declare-const x56 Real)
(define-fun d56 () Bool (and (<= x56 x3) (<= x56 x9) (or (= x56 x3) (= x56 x9))))
(declare-const x57 Real)
(define-fun d57 () Bool (and (<= x57 x4) (<= x57 x10) (or (= x57 x4) (= x57 x10))))
(declare-const x58 Real)
(define-fun d58 () Bool (and (<= x58 x5) (<= x58 x11) (or (= x58 x5) (= x58 x11))))
(define-fun t59 () Real (+ x56 x57 x58))
(declare-const x60 Real)
(define-fun d60 () Bool (and (<= x60 x6) (<= x60 x9) (or (= x60 x6) (= x60 x9))))
(declare-const x61 Real)
(define-fun d61 () Bool (and (<= x61 x7) (<= x61 x10) (or (= x61 x7) (= x61 x10))))
(declare-const x62 Real)
(define-fun d62 () Bool (and (<= x62 x8) (<= x62 x11) (or (= x62 x8) (= x62 x11))))
(define-fun t63 () Real (+ x60 x61 x62))
(declare-const x64 Real)
(define-fun d64 () Bool (and (<= x64 t55) (<= x64 t59) (<= x64 t63) (or (= x64 t55) (= x64 t59) (= x64 t63))))
(declare-const x65 Real)
(define-fun d65 () Bool (and (>= x65 x0) (>= x65 x1) (>= x65 x2) (or (= x65 x0) (= x65 x1) (= x65 x2))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (= (+ x0 x1 x2) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (<= 0.0 x8) (<= 0.0 x9) (<= 0.0 x10) (<= 0.0 x11) (= (+ x3 x4 x5) 1.0) (= (+ x6 x7 x8) 1.0) (= (+ x9 x10 x11) 1.0))) ; domain
(define-fun step2 () Bool (<= (* x64 (+ 1.0 (- x65))) (+ 1.0 (- (+ x39 x43 x47))))) ; conclusion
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

; step 2, route guided
; closed directly by: none
(define-fun absurd2.0 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x6 Real) (x7 Real) (x8 Real) (x9 Real) (x10 Real) (x11 Real) (x39 Real) (x43 Real) (x47 Real) (x52 Real) (x53 Real) (x54 Real) (x56 Real) (x57 Real) (x58 Real) (x60 Real) (x61 Real) (x62 Real) (x64 Real) (x65 Real)) Bool (and (or (= (- x65 x0) 0.0) (= (- x65 x1) 0.0) (= (- x65 x2) 0.0)) (> (- (+ x39 x43 x47 x64) 1.0 (* x64 x65)) 0.0) (>= x3 0.0) (>= (- x65 x1) 0.0) (>= x2 0.0) (>= (- (+ x52 x53 x54) x64) 0.0) (>= (- x8 x54) 0.0) (>= (- x7 x53) 0.0) (>= (- x6 x52) 0.0) (>= x1 0.0) (>= (- x3 x52) 0.0) (= (- x39 (* x1 x6)) 0.0) (= (- x43 (* x0 x4)) 0.0) (= (- x47 (* x0 x5)) 0.0) (= (- 1.0 x6 x7 x8) 0.0) (= (- 1.0 x3 x4 x5) 0.0) (= (- 1.0 x0 x1 x2) 0.0) (>= x8 0.0) (>= (- x65 x0) 0.0) (>= x7 0.0) (>= (- (+ x56 x57 x58) x64) 0.0) (>= (- x5 x58) 0.0) (>= (- x4 x57) 0.0) (>= (- x3 x56) 0.0) (>= x0 0.0) (>= x5 0.0) (>= x4 0.0) (>= (- (+ x60 x61 x62) x64) 0.0) (>= (- x11 x62) 0.0) (>= (- x10 x61) 0.0) (>= (- x9 x60) 0.0) (= (- 1.0 x9 x10 x11) 0.0)))
(define-fun p2.1 () Real (- (+ x39 x43 x47 x64) 1.0 (* x64 x65)))
(define-fun p2.2 () Real (- (+ x52 x53 x54) x64))
(define-fun p2.3 () Real (- 1.0 x6 x7 x8))
(define-fun p2.4 () Real (- 1.0 x3 x4 x5))
(define-fun p2.5 () Real (- 1.0 x0 x1 x2))
(define-fun p2.6 () Real (- x39 (* x1 x6)))
(define-fun p2.7 () Real (- x43 (* x0 x4)))
(define-fun p2.8 () Real (- x47 (* x0 x5)))
(define-fun case2.9 ((o Real)) Bool (and (> p2.1 o) (>= x3 o) (>= (- x65 x1) o) (>= x2 o) (>= p2.2 o) (>= (- x8 x54) o) (>= (- x7 x53) o) (>= (- x6 x52) o) (>= x1 o) (>= (- x3 x52) o) (= p2.6 o) (= p2.7 o) (= p2.8 o) (= p2.3 o) (= p2.4 o) (= p2.5 o) (= (- x65 x0) o)))
(define-fun p2.10 () Real (- (+ x56 x57 x58) x64))
(define-fun case2.11 ((o Real)) Bool (and (> p2.1 o) (>= x2 o) (>= p2.2 o) (>= (- x8 x54) o) (>= (- x7 x53) o) (>= (- x3 x52) o) (= p2.6 o) (= p2.7 o) (= p2.8 o) (= p2.3 o) (= p2.4 o) (= p2.5 o) (>= x8 o) (>= (- x65 x0) o) (>= x7 o) (>= p2.10 o) (>= (- x5 x58) o) (>= (- x4 x57) o) (>= (- x3 x56) o) (>= x0 o) (= (- x65 x1) o)))
(define-fun p2.12 () Real (- (+ x60 x61 x62) x64))
(define-fun p2.13 () Real (- 1.0 x9 x10 x11))
(define-fun case2.14 ((o Real)) Bool (and (> p2.1 o) (>= x3 o) (>= (- x65 x1) o) (>= p2.2 o) (>= (- x8 x54) o) (>= (- x7 x53) o) (>= x1 o) (>= (- x3 x52) o) (= p2.6 o) (= p2.7 o) (= p2.8 o) (= p2.3 o) (= p2.4 o) (= p2.5 o) (>= (- x65 x0) o) (>= x0 o) (>= x5 o) (>= x4 o) (>= p2.12 o) (>= (- x11 x62) o) (>= (- x10 x61) o) (>= (- x9 x60) o) (= p2.13 o) (= (- x65 x2) o)))
(define-fun absurd2.15 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x6 Real) (x7 Real) (x8 Real) (x9 Real) (x10 Real) (x11 Real) (x39 Real) (x43 Real) (x47 Real) (x52 Real) (x53 Real) (x54 Real) (x56 Real) (x57 Real) (x58 Real) (x64 Real) (x65 Real)) Bool (and (> (- (+ x39 x43 x47 x64) 1.0 (* x64 x65)) 0.0) (>= x4 0.0) (>= (- x65 x1) 0.0) (>= x3 0.0) (>= (- x65 x2) 0.0) (>= x2 0.0) (>= (- (+ x56 x57 x58) x64) 0.0) (>= (- x11 x58) 0.0) (>= (- x10 x57) 0.0) (>= (- x3 x56) 0.0) (>= x1 0.0) (>= (- (+ x52 x53 x54) x64) 0.0) (>= (- x8 x54) 0.0) (>= (- x4 x53) 0.0) (>= (- x6 x52) 0.0) (= (- x65 x0) 0.0) (= (- x39 (* x2 x9)) 0.0) (= (- x43 (* x1 x7)) 0.0) (= (- x47 (* x0 x5)) 0.0) (= (- 1.0 x9 x10 x11) 0.0) (= (- 1.0 x6 x7 x8) 0.0) (= (- 1.0 x3 x4 x5) 0.0) (= (- 1.0 x0 x1 x2) 0.0)))
(define-fun p2.16 () Real (- x39 (* x2 x9)))
(define-fun p2.17 () Real (- x43 (* x1 x7)))
(define-fun case2.18 ((o Real)) Bool (and (> p2.1 o) (>= x4 o) (>= (- x65 x1) o) (>= x3 o) (>= (- x65 x2) o) (>= x2 o) (>= p2.10 o) (>= (- x11 x58) o) (>= (- x10 x57) o) (>= (- x3 x56) o) (>= x1 o) (>= p2.2 o) (>= (- x8 x54) o) (>= (- x4 x53) o) (>= (- x6 x52) o) (= (- x65 x0) o) (= p2.16 o) (= p2.17 o) (= p2.8 o) (= p2.13 o) (= p2.3 o) (= p2.4 o) (= p2.5 o)))
(define-fun absurd2.19 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x6 Real) (x7 Real) (x8 Real) (x9 Real) (x10 Real) (x11 Real) (x39 Real) (x43 Real) (x47 Real) (x52 Real) (x53 Real) (x54 Real) (x56 Real) (x57 Real) (x58 Real) (x60 Real) (x61 Real) (x62 Real) (x64 Real) (x65 Real)) Bool (and (or (= (- x39 (* x0 x3)) 0.0) (= (- x39 (* x1 x6)) 0.0) (= (- x39 (* x2 x9)) 0.0)) (or (= (- x65 x0) 0.0) (= (- x65 x1) 0.0) (= (- x65 x2) 0.0)) (> (- (+ x39 x43 x47 x64) 1.0 (* x64 x65)) 0.0) (>= x4 0.0) (>= (- x65 x1) 0.0) (>= x2 0.0) (>= (- (+ x52 x53 x54) x64) 0.0) (>= (- x8 x54) 0.0) (>= (- x6 x52) 0.0) (>= (- x7 x53) 0.0) (>= x1 0.0) (>= (- x4 x53) 0.0) (= (- x43 (* x1 x7)) 0.0) (= (- x47 (* x0 x5)) 0.0) (= (- 1.0 x6 x7 x8) 0.0) (= (- 1.0 x3 x4 x5) 0.0) (= (- 1.0 x0 x1 x2) 0.0) (>= x8 0.0) (>= (- x65 x0) 0.0) (>= x6 0.0) (>= (- (+ x56 x57 x58) x64) 0.0) (>= (- x5 x58) 0.0) (>= (- x3 x56) 0.0) (>= (- x4 x57) 0.0) (>= x0 0.0) (>= x5 0.0) (>= x3 0.0) (>= (- (+ x60 x61 x62) x64) 0.0) (>= (- x11 x62) 0.0) (>= (- x9 x60) 0.0) (>= (- x10 x61) 0.0) (= (- 1.0 x9 x10 x11) 0.0) (>= (- x3 x52) 0.0) (>= (- x5 x54) 0.0) (>= (- x6 x60) 0.0) (>= (- x7 x61) 0.0) (>= (- x8 x62) 0.0) (>= x7 0.0) (>= (- x9 x56) 0.0) (>= (- x10 x57) 0.0) (>= (- x11 x58) 0.0) (>= (- x65 x2) 0.0) (>= x10 0.0) (>= x11 0.0)))
(define-fun absurd2.20 ((x0 Real) (x1 Real) (x2 Real) (x3 Real) (x4 Real) (x5 Real) (x6 Real) (x7 Real) (x8 Real) (x9 Real) (x10 Real) (x11 Real) (x39 Real) (x43 Real) (x47 Real) (x52 Real) (x53 Real) (x54 Real) (x56 Real) (x57 Real) (x58 Real) (x60 Real) (x61 Real) (x62 Real) (x64 Real) (x65 Real)) Bool (and (or (= (- x43 (* x0 x4)) 0.0) (= (- x43 (* x1 x7)) 0.0) (= (- x43 (* x2 x10)) 0.0)) (or (= (- x39 (* x0 x3)) 0.0) (= (- x39 (* x1 x6)) 0.0) (= (- x39 (* x2 x9)) 0.0)) (> (- (+ x39 x43 x47 x64) 1.0 (* x64 x65)) 0.0) (>= x2 0.0) (>= (- (+ x56 x57 x58) x64) 0.0) (>= (- x11 x58) 0.0) (>= (- x10 x57) 0.0) (>= (- x9 x56) 0.0) (>= x1 0.0) (>= (- x5 x58) 0.0) (>= (- x4 x57) 0.0) (>= (- x3 x56) 0.0) (or (= (- x65 x0) 0.0) (= (- x65 x1) 0.0) (= (- x65 x2) 0.0)) (>= (- x47 (* x1 x8)) 0.0) (>= (- x43 (* x1 x7)) 0.0) (>= (- x39 (* x1 x6)) 0.0) (= (- x47 (* x0 x5)) 0.0) (= (- 1.0 x6 x7 x8) 0.0) (= (- 1.0 x3 x4 x5) 0.0) (>= (- x47 (* x2 x11)) 0.0) (>= (- x43 (* x2 x10)) 0.0) (>= (- x39 (* x2 x9)) 0.0) (= (- 1.0 x9 x10 x11) 0.0) (= (- 1.0 x0 x1 x2) 0.0) (>= (- x65 x0) 0.0) (>= x3 0.0) (>= (- x65 x1) 0.0) (>= (- (+ x52 x53 x54) x64) 0.0) (>= (- x8 x54) 0.0) (>= (- x7 x53) 0.0) (>= (- x6 x52) 0.0) (>= (- x3 x52) 0.0) (>= x8 0.0) (>= x7 0.0) (>= x0 0.0) (>= x5 0.0) (>= x4 0.0) (>= (- (+ x60 x61 x62) x64) 0.0) (>= (- x11 x62) 0.0) (>= (- x10 x61) 0.0) (>= (- x9 x60) 0.0) (>= (- x65 x2) 0.0) (>= x11 0.0) (>= x10 0.0) (>= (- x5 x54) 0.0) (>= (- x4 x53) 0.0) (>= (- x8 x62) 0.0) (>= (- x7 x61) 0.0) (>= (- x6 x60) 0.0) (>= x6 0.0) (>= x9 0.0)))
(define-fun p2.21 () Real (- x47 (* x1 x8)))
(define-fun p2.22 () Real (- x39 (* x0 x3)))
(define-fun case2.23 ((o Real)) Bool (and (>= p2.21 o) (>= p2.17 o) (>= p2.6 o) (= p2.8 o) (= p2.3 o) (= p2.4 o) (= p2.7 o) (= p2.22 o) (> (- x65 x0) o) (= (- x65 x1) o)))
(define-fun p2.24 () Real (- x47 (* x2 x11)))
(define-fun p2.25 () Real (- x43 (* x2 x10)))
(define-fun case2.26 ((o Real)) Bool (and (= p2.8 o) (= p2.4 o) (>= p2.24 o) (>= p2.25 o) (>= p2.16 o) (= p2.13 o) (= p2.5 o) (= p2.7 o) (= p2.22 o) (> (- x65 x0) o) (= (- x65 x2) o)))
(define-fun case2.27 ((o Real)) Bool (and (> p2.1 o) (>= x2 o) (>= p2.10 o) (>= (- x11 x58) o) (>= (- x10 x57) o) (>= (- x9 x56) o) (>= x1 o) (>= (- x5 x58) o) (>= (- x4 x57) o) (>= (- x3 x56) o) (= p2.8 o) (= p2.4 o) (= p2.13 o) (= p2.5 o) (= p2.7 o) (= p2.22 o) (= (- x65 x0) o)))
(push 1) (assert (and pinned (or (and (case2.9 zero) (times x3 (- x65 x1)) (times x2 p2.2) (times x2 (- x8 x54)) (times x2 (- x7 x53)) (times x2 (- x6 x52)) (times p2.2 x1) (times (- x8 x54) x1) (times (- x7 x53) x1) (times x1 (- x3 x52)) (vanishes (- x65 x0) (- x64 x3)) (vanishes p2.3 (- 1.0 x0)) (vanishes p2.4 x0) (vanishes p2.5 (- (+ x6 x7 x8) x64))) (and (case2.11 zero) (times x8 (- x65 x0)) (times (- x65 x0) x7) (times x2 p2.10) (times x2 (- x5 x58)) (times x2 (- x4 x57)) (times x2 (- x3 x56)) (times p2.2 x0) (times (- x8 x54) x0) (times (- x7 x53) x0) (times (- x3 x52) x0) (vanishes (- x65 x1) (- (+ x6 x64) 1.0)) (vanishes p2.3 x65) (vanishes p2.4 (- 1.0 x1)) (vanishes p2.5 (- (+ x3 x4 x5) x64))) (and (case2.14 zero) (times (- x65 x0) x5) (times (- x65 x0) x4) (times x3 (- x65 x1)) (times p2.2 x1) (times (- x8 x54) x1) (times (- x7 x53) x1) (times x1 (- x3 x52)) (times x0 p2.12) (times x0 (- x11 x62)) (times x0 (- x10 x61)) (times x0 (- x9 x60)) (vanishes (- x65 x2) (- x64 1.0)) (vanishes p2.13 x0) (vanishes p2.3 x1) (vanishes p2.4 x65) (vanishes p2.5 (- 1.0 x64)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (or (and (case2.18 zero) (times x4 (- x65 x1)) (times x3 (- x65 x2)) (times x2 p2.10) (times x2 (- x11 x58)) (times x2 (- x10 x57)) (times x2 (- x3 x56)) (times x1 p2.2) (times x1 (- x8 x54)) (times x1 (- x4 x53)) (times x1 (- x6 x52)) (vanishes (- x65 x0) (- x64 x3 x4)) (vanishes p2.13 (- 1.0 x0 x1)) (vanishes p2.3 x1) (vanishes p2.4 x0) (vanishes p2.5 (- (+ x9 x10 x11) x64))) (and (case2.23 zero) (vanishes p2.3 (- 0.0 x1)) (vanishes p2.4 x0)) (and (case2.26 zero) (vanishes p2.13 (- (+ x0 x1) 1.0)) (vanishes p2.4 x0) (vanishes p2.5 (- 1.0 x9 x10 x11))) (and (case2.27 zero) (times x2 p2.10) (times x2 (- x11 x58)) (times x2 (- x10 x57)) (times x2 (- x9 x56)) (times p2.10 x1) (times x1 (- x5 x58)) (times x1 (- x4 x57)) (times x1 (- x3 x56)) (vanishes (- x65 x0) x64) (vanishes p2.13 (- 1.0 x0 x1)) (vanishes p2.4 (+ x0 x1)) (vanishes p2.5 (- (+ x9 x10 x11) x64)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd2.0 x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x39 x43 x47 x52 x53 x54 x56 x57 x58 x60 x61 x62 x64 x65) (not (or (case2.9 0.0) (case2.11 0.0) (case2.14 0.0))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd2.15 x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x39 x43 x47 x52 x53 x54 x56 x57 x58 x64 x65) (not (case2.18 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd2.19 x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x39 x43 x47 x52 x53 x54 x56 x57 x58 x60 x61 x62 x64 x65) (not (or (absurd2.0 x0 x1 x2 x4 x3 x5 x7 x6 x8 x10 x9 x11 x43 x39 x47 x53 x52 x54 x57 x56 x58 x61 x60 x62 x64 x65) (absurd2.0 x1 x0 x2 x8 x7 x6 x5 x4 x3 x11 x10 x9 x47 x43 x39 x54 x53 x52 x62 x61 x60 x58 x57 x56 x64 x65) (absurd2.15 x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x39 x43 x47 x52 x53 x54 x56 x57 x58 x64 x65) (absurd2.15 x1 x0 x2 x6 x8 x7 x3 x5 x4 x9 x11 x10 x39 x47 x43 x52 x54 x53 x60 x62 x61 x64 x65) (absurd2.15 x2 x1 x0 x11 x10 x9 x8 x7 x6 x5 x4 x3 x47 x43 x39 x62 x61 x60 x58 x57 x56 x64 x65))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd2.20 x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x39 x43 x47 x52 x53 x54 x56 x57 x58 x60 x61 x62 x64 x65) (not (or (case2.23 0.0) (case2.26 0.0) (case2.27 0.0) (absurd2.0 x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x39 x43 x47 x52 x53 x54 x56 x57 x58 x60 x61 x62 x64 x65) (absurd2.0 x0 x2 x1 x3 x4 x5 x9 x10 x11 x6 x7 x8 x39 x43 x47 x56 x57 x58 x52 x53 x54 x60 x61 x62 x64 x65) (absurd2.19 x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x39 x43 x47 x52 x53 x54 x56 x57 x58 x60 x61 x62 x64 x65) (absurd2.19 x0 x2 x1 x3 x4 x5 x9 x10 x11 x6 x7 x8 x39 x43 x47 x56 x57 x58 x52 x53 x54 x60 x61 x62 x64 x65))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d39 d43 d47 d52 d53 d54 d56 d57 d58 d60 d61 d62 d64 d65 step0 step1 (not step2) (not (or (absurd2.20 x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x39 x43 x47 x52 x53 x54 x56 x57 x58 x60 x61 x62 x64 x65) (absurd2.20 x1 x0 x2 x6 x7 x8 x3 x4 x5 x9 x10 x11 x39 x43 x47 x52 x53 x54 x60 x61 x62 x56 x57 x58 x64 x65) (absurd2.20 x2 x1 x0 x9 x10 x11 x6 x7 x8 x3 x4 x5 x39 x43 x47 x60 x61 x62 x56 x57 x58 x52 x53 x54 x64 x65))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'bayes_security/bayes_security_bounds_the_error_ratio.3.smt2', sha256 79f76eab4b3373fe

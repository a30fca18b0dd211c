; qifproof-script version 3
; approximate_privacy_by_events: every answer is unsat

(reset)
; ---- part 1
; qifproof-script version 3
; approximate_privacy_by_events[part-1]: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[1,0]
(declare-const x3 Real) ; channel[1,1]
(declare-const x4 Real) ; k
(declare-const x5 Real) ; delta
(declare-const x6 Real) ; v[0]
(declare-const x7 Real) ; v[1]
(declare-const x8 Real) ; v'[0]
(declare-const x9 Real) ; v'[1]
(declare-const x10 Real) ; S[0]
(declare-const x11 Real) ; S[1]
(define-fun t43 () Real (- (* x4 x0)))
(declare-const x45 Real)
(define-fun d45 () Bool (and (>= x45 (+ x0 t43)) (>= x45 0.0) (or (= x45 (+ x0 t43)) (= x45 0.0))))
(define-fun t47 () Real (- (* x4 x1)))
(declare-const x49 Real)
(define-fun d49 () Bool (and (>= x49 (+ x1 t47)) (>= x49 0.0) (or (= x49 (+ x1 t47)) (= x49 0.0))))
(define-fun t54 () Real (- (* x4 x2)))
(declare-const x56 Real)
(define-fun d56 () Bool (and (>= x56 (+ x0 t54)) (>= x56 0.0) (or (= x56 (+ x0 t54)) (= x56 0.0))))
(define-fun t58 () Real (- (* x4 x3)))
(declare-const x60 Real)
(define-fun d60 () Bool (and (>= x60 (+ x1 t58)) (>= x60 0.0) (or (= x60 (+ x1 t58)) (= x60 0.0))))
(declare-const x64 Real)
(define-fun d64 () Bool (and (>= x64 (+ x2 t43)) (>= x64 0.0) (or (= x64 (+ x2 t43)) (= x64 0.0))))
(declare-const x66 Real)
(define-fun d66 () Bool (and (>= x66 (+ x3 t47)) (>= x66 0.0) (or (= x66 (+ x3 t47)) (= x66 0.0))))
(declare-const x70 Real)
(define-fun d70 () Bool (and (>= x70 (+ x2 t54)) (>= x70 0.0) (or (= x70 (+ x2 t54)) (= x70 0.0))))
(declare-const x72 Real)
(define-fun d72 () Bool (and (>= x72 (+ x3 t58)) (>= x72 0.0) (or (= x72 (+ x3 t58)) (= x72 0.0))))
(declare-const x76 Real)
(define-fun d76 () Bool (and (>= x76 x6) (>= x76 x7) (or (= x76 x6) (= x76 x7))))
(declare-const x78 Real)
(define-fun d78 () Bool (ite (<= x76 x6) (= x78 x0) (= x78 x2)))
(declare-const x80 Real)
(define-fun d80 () Bool (ite (<= x76 x6) (= x80 x1) (= x80 x3)))
(declare-const x83 Real)
(define-fun d83 () Bool (and (>= x83 x8) (>= x83 x9) (or (= x83 x8) (= x83 x9))))
(declare-const x85 Real)
(define-fun d85 () Bool (ite (<= x83 x8) (= x85 x0) (= x85 x2)))
(declare-const x87 Real)
(define-fun d87 () Bool (ite (<= x83 x8) (= x87 x1) (= x87 x3)))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (<= 1.0 x4)) ; domain
(define-fun step2 () Bool (<= 0.0 x5)) ; domain
(define-fun step3 () Bool true) ; domain
(define-fun step4 () Bool (and (and (<= 0.0 x10) (<= x10 1.0) (= (* x10 x10) x10)) (and (<= 0.0 x11) (<= x11 1.0) (= (* x11 x11) x11)))) ; domain
(define-fun step5 () Bool (and (<= (+ x56 x60) x5) (<= (+ x64 x66) x5))) ; assume
(define-fun step6 () Bool (<= (+ (* x10 x78) (* x11 x80)) (+ (* x4 (+ (* x10 x85) (* x11 x87))) x5))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x2 x3) 1.0))
(define-fun p2 () Real (- (* x10 x10) x10))
(define-fun p3 () Real (- (* x11 x11) x11))
(declare-const x93 Real)
(define-fun p4 () Real (- x0 (* x0 x4)))
(declare-const x94 Real)
(define-fun p5 () Real (- x1 (* x1 x4)))
(define-fun p6 () Real (- (+ x93 x94) x5))
(declare-const x95 Real)
(define-fun p7 () Real (- x0 (* x2 x4)))
(declare-const x96 Real)
(define-fun p8 () Real (- x1 (* x3 x4)))
(define-fun p9 () Real (- (+ x95 x96) x5))
(declare-const x97 Real)
(define-fun p10 () Real (- x2 (* x0 x4)))
(declare-const x98 Real)
(define-fun p11 () Real (- x3 (* x1 x4)))
(define-fun p12 () Real (- (+ x97 x98) x5))
(declare-const x99 Real)
(define-fun p13 () Real (- x2 (* x2 x4)))
(declare-const x100 Real)
(define-fun p14 () Real (- x3 (* x3 x4)))
(define-fun p15 () Real (- (+ x99 x100) x5))
(define-fun p16 () Real (- (+ (* x2 x10) (* x3 x11)) (* x2 x4 x10) (* x3 x4 x11) x5))
(declare-const x101 Real)
(declare-const x102 Real)
(define-fun p17 () Real (- (+ (* x2 x10) (* x3 x11)) (* x0 x4 x10) (* x1 x4 x11) x5))
(define-fun p18 () Real (ite (and (and (not (= x101 x6)) (= x101 x7)) (= x102 x8)) p17 p16))
(define-fun p19 () Real (- (+ (* x0 x10) (* x1 x11)) (* x2 x4 x10) (* x3 x4 x11) x5))
(define-fun p20 () Real (ite (and (= x101 x6) (and (not (= x102 x8)) (= x102 x9))) p19 p18))
(define-fun p21 () Real (- (+ (* x0 x10) (* x1 x11)) (* x0 x4 x10) (* x1 x4 x11) x5))
(define-fun p22 () Real (ite (and (= x101 x6) (= x102 x8)) p21 p20))
(define-fun p23 () Real (- (+ (* x0 x4) x93) x0))
(define-fun p24 () Real (- (+ (* x1 x4) x94) x1))
(define-fun p25 () Real (- (+ (* x2 x4) x99) x2))
(define-fun p26 () Real (- (+ (* x3 x4) x100) x3))
(define-fun p27 () Real (- (+ (* x2 x4) x95) x0))
(define-fun p28 () Real (- (+ (* x0 x4) x97) x2))
(define-fun p29 () Real (- (+ (* x3 x4) x96) x1))
(define-fun p30 () Real (- (+ (* x1 x4) x98) x3))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 6, route guided
; closed directly by: none
(push 1) (assert (and pinned (and (>= x93 0.0) (>= x93 p4) (or (= x93 0.0) (= x93 p4))) (and (>= x94 0.0) (>= x94 p5) (or (= x94 0.0) (= x94 p5))) (and (>= x95 0.0) (>= x95 p7) (or (= x95 0.0) (= x95 p7))) (and (>= x96 0.0) (>= x96 p8) (or (= x96 0.0) (= x96 p8))) (and (>= x97 0.0) (>= x97 p10) (or (= x97 0.0) (= x97 p10))) (and (>= x98 0.0) (>= x98 p11) (or (= x98 0.0) (= x98 p11))) (and (>= x99 0.0) (>= x99 p13) (or (= x99 0.0) (= x99 p13))) (and (>= x100 0.0) (>= x100 p14) (or (= x100 0.0) (= x100 p14))) (and (>= x101 x6) (>= x101 x7) (or (= x101 x6) (= x101 x7))) (and (>= x102 x8) (>= x102 x9) (or (= x102 x8) (= x102 x9))) (and (and (and (<= (- 0.0 x0) zero) (<= (- 0.0 x1) zero)) (and (<= (- 0.0 x2) zero) (<= (- 0.0 x3) zero))) (and (= p0 zero) (= p1 zero))) (<= (- 1.0 x4) zero) (<= (- 0.0 x5) zero) (and true true) (and (and (<= (- 0.0 x10) zero) (<= (- x10 1.0) zero) (= p2 zero)) (and (<= (- 0.0 x11) zero) (<= (- x11 1.0) zero) (= p3 zero))) (and (and (or (= 1.0 1.0) (<= p6 zero)) (or (= 0.0 1.0) (<= p9 zero))) (and (or (= 0.0 1.0) (<= p12 zero)) (or (= 1.0 1.0) (<= p15 zero)))) (not (<= p22 zero)) (times x0 (- x4 1.0)) (times x1 (- x4 1.0)) (times x2 (- x4 1.0)) (times x3 (- x4 1.0)) (times x10 p23) (times x10 p27) (times x10 p28) (times x10 p25) (times x11 p24) (times x11 p29) (times x11 p30) (times x11 p26) (times x93 (- 1.0 x10)) (times x95 (- 1.0 x10)) (times x94 (- 1.0 x11)) (times x96 (- 1.0 x11)) (times x97 (- 1.0 x10)) (times x99 (- 1.0 x10)) (times x98 (- 1.0 x11)) (times x100 (- 1.0 x11)))) (check-sat) (pop 1) (reset-assertions)

(reset)
; ---- part 2
; qifproof-script version 3
; approximate_privacy_by_events[part-2]: every answer is unsat
; The claim is about every size. This is it at n = 2, m = 2.
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[1,0]
(declare-const x3 Real) ; channel[1,1]
(declare-const x4 Real) ; k
(declare-const x5 Real) ; delta
(declare-const x6 Real) ; v[0]
(declare-const x7 Real) ; v[1]
(declare-const x8 Real) ; v'[0]
(declare-const x9 Real) ; v'[1]
(declare-const x28 Real)
(define-fun d28 () Bool (and (>= x28 x8) (>= x28 x9) (or (= x28 x8) (= x28 x9))))
(declare-const x30 Real)
(define-fun d30 () Bool (ite (<= x28 x8) (= x30 x0) (= x30 x2)))
(declare-const x32 Real)
(define-fun d32 () Bool (and (>= x32 x6) (>= x32 x7) (or (= x32 x6) (= x32 x7))))
(declare-const x34 Real)
(define-fun d34 () Bool (ite (<= x32 x6) (= x34 x0) (= x34 x2)))
(define-fun t35 () Bool (< (* x4 x30) x34))
(declare-const x36 Real)
(define-fun d36 () Bool (ite t35 (= x36 1.0) (= x36 0.0)))
(declare-const x42 Real)
(define-fun d42 () Bool (ite (<= x28 x8) (= x42 x1) (= x42 x3)))
(declare-const x44 Real)
(define-fun d44 () Bool (ite (<= x32 x6) (= x44 x1) (= x44 x3)))
(define-fun t45 () Bool (< (* x4 x42) x44))
(declare-const x46 Real)
(define-fun d46 () Bool (ite t45 (= x46 1.0) (= x46 0.0)))
(define-fun t70 () Real (+ x34 (- (* x4 x30))))
(declare-const x71 Real)
(define-fun d71 () Bool (and (>= x71 t70) (>= x71 0.0) (or (= x71 t70) (= x71 0.0))))
(define-fun t73 () Real (+ x44 (- (* x4 x42))))
(declare-const x74 Real)
(define-fun d74 () Bool (and (>= x74 t73) (>= x74 0.0) (or (= x74 t73) (= x74 0.0))))
(define-fun step0 () Bool (and (and (and (<= 0.0 x0) (<= 0.0 x1)) (and (<= 0.0 x2) (<= 0.0 x3))) (and (= (+ x0 x1) 1.0) (= (+ x2 x3) 1.0)))) ; domain
(define-fun step1 () Bool (<= 1.0 x4)) ; domain
(define-fun step2 () Bool (<= 0.0 x5)) ; domain
(define-fun step3 () Bool true) ; domain
(define-fun step4 () Bool (and (and (<= 0.0 x36) (<= x36 1.0) (= (* x36 x36) x36)) (and (<= 0.0 x46) (<= x46 1.0) (= (* x46 x46) x46)))) ; require
(define-fun step5 () Bool (<= (+ (* x36 x34) (* x46 x44)) (+ (* x4 (+ (* x36 x30) (* x46 x42))) x5))) ; assume
(define-fun step6 () Bool (or (or (and (<= x32 x6) (<= x28 x8)) (and (not (<= x32 x6)) (not (<= x28 x8)))) (<= (+ x71 x74) x5))) ; conclusion

; step 4, route direct
(assert (and d28 d30 d32 d34 d36 d42 d44 d46 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d28 d30 d32 d34 d36 d42 d44 d46 d71 d74 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)
; qifproof wrote this as 'suprema/approximate_privacy_by_events.smt2', sha256 d2ee4433905b64b2

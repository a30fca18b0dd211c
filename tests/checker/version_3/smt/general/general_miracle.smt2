; qifproof-script version 2
; general_miracle: every answer is unsat
; Each guided step rechecks the statement for every size, at n = 2, m = 2, l = 2.
; That this statement implies the claim is left to the checker.
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; prior[0]
(declare-const x1 Real) ; prior[1]
(declare-const x2 Real) ; prior[2]
(declare-const x3 Real) ; prior[3]
(declare-const x4 Real) ; prior[4]
(declare-const x5 Real) ; channel[0,0]
(declare-const x6 Real) ; channel[0,1]
(declare-const x7 Real) ; channel[0,2]
(declare-const x8 Real) ; channel[0,3]
(declare-const x9 Real) ; channel[1,0]
(declare-const x10 Real) ; channel[1,1]
(declare-const x11 Real) ; channel[1,2]
(declare-const x12 Real) ; channel[1,3]
(declare-const x13 Real) ; channel[2,0]
(declare-const x14 Real) ; channel[2,1]
(declare-const x15 Real) ; channel[2,2]
(declare-const x16 Real) ; channel[2,3]
(declare-const x17 Real) ; channel[3,0]
(declare-const x18 Real) ; channel[3,1]
(declare-const x19 Real) ; channel[3,2]
(declare-const x20 Real) ; channel[3,3]
(declare-const x21 Real) ; channel[4,0]
(declare-const x22 Real) ; channel[4,1]
(declare-const x23 Real) ; channel[4,2]
(declare-const x24 Real) ; channel[4,3]
(declare-const x25 Real) ; gain[0,0]
(declare-const x26 Real) ; gain[0,1]
(declare-const x27 Real) ; gain[0,2]
(declare-const x28 Real) ; gain[0,3]
(declare-const x29 Real) ; gain[0,4]
(declare-const x30 Real) ; gain[1,0]
(declare-const x31 Real) ; gain[1,1]
(declare-const x32 Real) ; gain[1,2]
(declare-const x33 Real) ; gain[1,3]
(declare-const x34 Real) ; gain[1,4]
(define-fun t75 () Bool (and (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (<= 0.0 x8) (<= 0.0 x9) (<= 0.0 x10) (<= 0.0 x11) (<= 0.0 x12) (<= 0.0 x13) (<= 0.0 x14) (<= 0.0 x15) (<= 0.0 x16) (<= 0.0 x17) (<= 0.0 x18) (<= 0.0 x19) (<= 0.0 x20) (<= 0.0 x21) (<= 0.0 x22) (<= 0.0 x23) (<= 0.0 x24) (= (+ x5 x6 x7 x8) 1.0) (= (+ x9 x10 x11 x12) 1.0) (= (+ x13 x14 x15 x16) 1.0) (= (+ x17 x18 x19 x20) 1.0) (= (+ x21 x22 x23 x24) 1.0)))
(define-fun t92 () Real (+ (* x0 x25) (* x1 x26) (* x2 x27) (* x3 x28) (* x4 x29)))
(define-fun t98 () Real (+ (* x0 x30) (* x1 x31) (* x2 x32) (* x3 x33) (* x4 x34)))
(declare-const x99 Real)
(define-fun d99 () Bool (and (>= x99 t92) (>= x99 t98) (or (= x99 t92) (= x99 t98))))
(define-fun t105 () Real (+ (* x0 x5) (* x0 x6) (* x0 x7) (* x0 x8)))
(define-fun t111 () Real (+ (* x1 x9) (* x1 x10) (* x1 x11) (* x1 x12)))
(define-fun t117 () Real (+ (* x2 x13) (* x2 x14) (* x2 x15) (* x2 x16)))
(define-fun t123 () Real (+ (* x3 x17) (* x3 x18) (* x3 x19) (* x3 x20)))
(define-fun t129 () Real (+ (* x4 x21) (* x4 x22) (* x4 x23) (* x4 x24)))
(define-fun t131 () Real (+ (* t105 x25) (* t111 x26) (* t117 x27) (* t123 x28) (* t129 x29)))
(define-fun t137 () Real (+ (* t105 x30) (* t111 x31) (* t117 x32) (* t123 x33) (* t129 x34)))
(declare-const x138 Real)
(define-fun d138 () Bool (and (>= x138 t131) (>= x138 t137) (or (= x138 t131) (= x138 t137))))
(define-fun t146 () Real (+ (* (* x0 x5) x25) (* (* x1 x9) x26) (* (* x2 x13) x27) (* (* x3 x17) x28) (* (* x4 x21) x29)))
(define-fun t152 () Real (+ (* (* x0 x5) x30) (* (* x1 x9) x31) (* (* x2 x13) x32) (* (* x3 x17) x33) (* (* x4 x21) x34)))
(declare-const x153 Real)
(define-fun d153 () Bool (and (>= x153 t146) (>= x153 t152) (or (= x153 t146) (= x153 t152))))
(define-fun t159 () Real (+ (* (* x0 x6) x25) (* (* x1 x10) x26) (* (* x2 x14) x27) (* (* x3 x18) x28) (* (* x4 x22) x29)))
(define-fun t165 () Real (+ (* (* x0 x6) x30) (* (* x1 x10) x31) (* (* x2 x14) x32) (* (* x3 x18) x33) (* (* x4 x22) x34)))
(declare-const x166 Real)
(define-fun d166 () Bool (and (>= x166 t159) (>= x166 t165) (or (= x166 t159) (= x166 t165))))
(define-fun t172 () Real (+ (* (* x0 x7) x25) (* (* x1 x11) x26) (* (* x2 x15) x27) (* (* x3 x19) x28) (* (* x4 x23) x29)))
(define-fun t178 () Real (+ (* (* x0 x7) x30) (* (* x1 x11) x31) (* (* x2 x15) x32) (* (* x3 x19) x33) (* (* x4 x23) x34)))
(declare-const x179 Real)
(define-fun d179 () Bool (and (>= x179 t172) (>= x179 t178) (or (= x179 t172) (= x179 t178))))
(define-fun t185 () Real (+ (* (* x0 x8) x25) (* (* x1 x12) x26) (* (* x2 x16) x27) (* (* x3 x20) x28) (* (* x4 x24) x29)))
(define-fun t191 () Real (+ (* (* x0 x8) x30) (* (* x1 x12) x31) (* (* x2 x16) x32) (* (* x3 x20) x33) (* (* x4 x24) x34)))
(declare-const x192 Real)
(define-fun d192 () Bool (and (>= x192 t185) (>= x192 t191) (or (= x192 t185) (= x192 t191))))
(define-fun t193 () Real (+ x153 x166 x179 x192))
(declare-const x194 Real)
(define-fun d194 () Bool (ite (= x138 0.0) (= x194 0.0) (= (* x194 x138) t193)))
(declare-const x195 Real)
(define-fun d195 () Bool (and (>= x195 x5) (>= x195 x9) (>= x195 x13) (>= x195 x17) (>= x195 x21) (or (= x195 x5) (= x195 x9) (= x195 x13) (= x195 x17) (= x195 x21))))
(declare-const x196 Real)
(define-fun d196 () Bool (and (>= x196 x6) (>= x196 x10) (>= x196 x14) (>= x196 x18) (>= x196 x22) (or (= x196 x6) (= x196 x10) (= x196 x14) (= x196 x18) (= x196 x22))))
(declare-const x197 Real)
(define-fun d197 () Bool (and (>= x197 x7) (>= x197 x11) (>= x197 x15) (>= x197 x19) (>= x197 x23) (or (= x197 x7) (= x197 x11) (= x197 x15) (= x197 x19) (= x197 x23))))
(declare-const x198 Real)
(define-fun d198 () Bool (and (>= x198 x8) (>= x198 x12) (>= x198 x16) (>= x198 x20) (>= x198 x24) (or (= x198 x8) (= x198 x12) (= x198 x16) (= x198 x20) (= x198 x24))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (= (+ x0 x1 x2 x3 x4) 1.0))) ; domain
(define-fun step1 () Bool t75) ; domain
(define-fun step2 () Bool (and (<= 0.0 x25) (<= 0.0 x26) (<= 0.0 x27) (<= 0.0 x28) (<= 0.0 x29) (<= 0.0 x30) (<= 0.0 x31) (<= 0.0 x32) (<= 0.0 x33) (<= 0.0 x34))) ; domain
(define-fun step3 () Bool (< 0.0 x99)) ; assume
(define-fun step4 () Bool (not (= x138 0.0))) ; division
(define-fun step5 () Bool (<= x194 (+ x195 x196 x197 x198))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))
(define-fun p0 () Real (- (+ x0 x1) 1.0))
(define-fun p1 () Real (- (+ x5 x6) 1.0))
(define-fun p2 () Real (- (+ x9 x10) 1.0))
(declare-const x201 Real)
(define-fun p3 () Real (+ (* x0 x25) (* x1 x26)))
(define-fun p4 () Real (+ (* x0 x30) (* x1 x31)))
(declare-const x202 Real)
(define-fun p5 () Real (+ (* x0 x5 x25) (* x0 x6 x25) (* x1 x9 x26) (* x1 x10 x26)))
(define-fun p6 () Real (+ (* x0 x5 x30) (* x0 x6 x30) (* x1 x9 x31) (* x1 x10 x31)))
(define-fun p7 () Real (- x202 (* x0 x5 x25) (* x0 x6 x25) (* x1 x9 x26) (* x1 x10 x26)))
(define-fun p8 () Real (- x202 (* x0 x5 x30) (* x0 x6 x30) (* x1 x9 x31) (* x1 x10 x31)))
(define-fun p9 () Real (- x201 (* x0 x25) (* x1 x26)))
(define-fun p10 () Real (- x201 (* x0 x30) (* x1 x31)))
(define-fun p11 () Real (- 0.0 (* x0 x25)))
(define-fun p12 () Real (- 0.0 (* x0 x30)))
(define-fun p13 () Real (- 0.0 (* x1 x26)))
(define-fun p14 () Real (- 0.0 (* x1 x31)))
(declare-const x203 Real)
(declare-const x204 Real)
(define-fun p15 () Real (+ (* x0 x5 x25) (* x1 x9 x26)))
(define-fun p16 () Real (+ (* x0 x5 x30) (* x1 x9 x31)))
(declare-const x205 Real)
(define-fun p17 () Real (+ (* x0 x6 x25) (* x1 x10 x26)))
(define-fun p18 () Real (+ (* x0 x6 x30) (* x1 x10 x31)))
(declare-const x206 Real)
(declare-const x207 Real)
(define-fun p19 () Real (- (+ (* x203 x204) (* x203 x205)) x206 x207))
(define-fun p20 () Real (- (* x202 x203) 1.0))
(define-fun p21 () Real (- x204 (* x0 x5 x25) (* x1 x9 x26)))
(define-fun p22 () Real (- x204 (* x0 x5 x30) (* x1 x9 x31)))
(define-fun p23 () Real (- x205 (* x0 x6 x25) (* x1 x10 x26)))
(define-fun p24 () Real (- x205 (* x0 x6 x30) (* x1 x10 x31)))
(define-fun p25 () Real (- (+ (* x0 x5 x25 x203) (* x0 x6 x25 x203) (* x1 x9 x26 x203) (* x1 x10 x26 x203)) x206 x207))
(define-fun p26 () Real (- (+ (* x0 x5 x25 x203) (* x0 x6 x30 x203) (* x1 x9 x26 x203) (* x1 x10 x31 x203)) x206 x207))
(define-fun p27 () Real (- (+ (* x0 x5 x30 x203) (* x0 x6 x25 x203) (* x1 x9 x31 x203) (* x1 x10 x26 x203)) x206 x207))
(define-fun p28 () Real (- (+ (* x0 x5 x30 x203) (* x0 x6 x30 x203) (* x1 x9 x31 x203) (* x1 x10 x31 x203)) x206 x207))
(define-fun p29 () Real (- 0.0 (* x0 x5 x25 x203)))
(define-fun p30 () Real (- 0.0 (* x0 x5 x30 x203)))
(define-fun p31 () Real (- 0.0 (* x0 x6 x25 x203)))
(define-fun p32 () Real (- 0.0 (* x0 x6 x30 x203)))
(define-fun p33 () Real (- 0.0 (* x1 x9 x26 x203)))
(define-fun p34 () Real (- 0.0 (* x1 x9 x31 x203)))
(define-fun p35 () Real (- 0.0 (* x1 x10 x26 x203)))
(define-fun p36 () Real (- 0.0 (* x1 x10 x31 x203)))
(define-fun p37 () Real (- (* x201 x203) 1.0))
(define-fun p38 () Real (- 0.0 (* x0 x5 x25)))
(define-fun p39 () Real (- 0.0 (* x0 x5 x30)))
(define-fun p40 () Real (- 0.0 (* x0 x6 x25)))
(define-fun p41 () Real (- 0.0 (* x0 x6 x30)))
(define-fun p42 () Real (- 0.0 (* x1 x9 x26)))
(define-fun p43 () Real (- 0.0 (* x1 x9 x31)))
(define-fun p44 () Real (- 0.0 (* x1 x10 x26)))
(define-fun p45 () Real (- 0.0 (* x1 x10 x31)))

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 4, route guided
; closed directly by: z3
(push 1) (assert (and pinned (and (>= x201 p3) (>= x201 p4) (or (= x201 p3) (= x201 p4))) (and (>= x202 p5) (>= x202 p6) (or (= x202 p5) (= x202 p6))) (and (and (<= (- 0.0 x0) 0.0) (<= (- 0.0 x1) 0.0)) (= p0 0.0)) (and (and (and (<= (- 0.0 x5) 0.0) (<= (- 0.0 x6) 0.0)) (and (<= (- 0.0 x9) 0.0) (<= (- 0.0 x10) 0.0))) (and (= p1 0.0) (= p2 0.0))) (and (and (<= (- 0.0 x25) 0.0) (<= (- 0.0 x26) 0.0)) (and (<= (- 0.0 x30) 0.0) (<= (- 0.0 x31) 0.0))) (< (- 0.0 x201) 0.0) (not (not (= x202 0.0))) (vanishes (- 1.0 x5 x6) (* x0 x25)) (vanishes (- 1.0 x5 x6) (* x0 x30)) (vanishes (- 1.0 x9 x10) (* x1 x26)) (vanishes (- 1.0 x9 x10) (* x1 x31)) (vanishes (- 1.0 x5 x6) p11) (vanishes (- 1.0 x5 x6) p12) (vanishes (- 1.0 x9 x10) p13) (vanishes (- 1.0 x9 x10) p14))) (check-sat) (pop 1) (reset-assertions)

; step 5, route guided
; closed directly by: none
(push 1) (assert (and pinned (and (>= x201 p3) (>= x201 p4) (or (= x201 p3) (= x201 p4))) (and (>= x202 p5) (>= x202 p6) (or (= x202 p5) (= x202 p6))) (and (and (<= (- 0.0 x0) 0.0) (<= (- 0.0 x1) 0.0)) (= p0 0.0)) (and (and (and (<= (- 0.0 x5) 0.0) (<= (- 0.0 x6) 0.0)) (and (<= (- 0.0 x9) 0.0) (<= (- 0.0 x10) 0.0))) (and (= p1 0.0) (= p2 0.0))) (and (and (<= (- 0.0 x25) 0.0) (<= (- 0.0 x26) 0.0)) (and (<= (- 0.0 x30) 0.0) (<= (- 0.0 x31) 0.0))) (< (- 0.0 x201) 0.0) (not (not (= x202 0.0))) (vanishes (- 1.0 x5 x6) (* x0 x25)) (vanishes (- 1.0 x5 x6) (* x0 x30)) (vanishes (- 1.0 x9 x10) (* x1 x26)) (vanishes (- 1.0 x9 x10) (* x1 x31)) (vanishes (- 1.0 x5 x6) p11) (vanishes (- 1.0 x5 x6) p12) (vanishes (- 1.0 x9 x10) p13) (vanishes (- 1.0 x9 x10) p14))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and pinned (and (>= x201 p3) (>= x201 p4) (or (= x201 p3) (= x201 p4))) (and (>= x202 p5) (>= x202 p6) (or (= x202 p5) (= x202 p6))) (ite (= x202 0.0) (= x203 0.0) (= (* x203 x202) 1.0)) (=> (= x202 0.0) (= (* x203 x202) 0.0)) (and (>= x204 p15) (>= x204 p16) (or (= x204 p15) (= x204 p16))) (and (>= x205 p17) (>= x205 p18) (or (= x205 p17) (= x205 p18))) (and (>= x206 x5) (>= x206 x9) (or (= x206 x5) (= x206 x9))) (and (>= x207 x6) (>= x207 x10) (or (= x207 x6) (= x207 x10))) (and (and (<= (- 0.0 x0) 0.0) (<= (- 0.0 x1) 0.0)) (= p0 0.0)) (and (and (and (<= (- 0.0 x5) 0.0) (<= (- 0.0 x6) 0.0)) (and (<= (- 0.0 x9) 0.0) (<= (- 0.0 x10) 0.0))) (and (= p1 0.0) (= p2 0.0))) (and (and (<= (- 0.0 x25) 0.0) (<= (- 0.0 x26) 0.0)) (and (<= (- 0.0 x30) 0.0) (<= (- 0.0 x31) 0.0))) (< (- 0.0 x201) 0.0) (not (= x202 0.0)) (not (<= p19 0.0)) (vanishes (- 1.0 x5 x6) (* x0 x25)) (vanishes (- 1.0 x5 x6) (* x0 x30)) (vanishes (- 1.0 x9 x10) (* x1 x26)) (vanishes (- 1.0 x9 x10) (* x1 x31)) (vanishes (- 1.0 x5 x6) p11) (vanishes (- 1.0 x5 x6) p12) (vanishes (- 1.0 x9 x10) p13) (vanishes (- 1.0 x9 x10) p14) (vanishes (- x202 x201) x203) (vanishes (- x202 x201) (- 0.0 x203)) (vanishes p21 (- 0.0 x203)) (vanishes p22 (- 0.0 x203)) (vanishes p23 (- 0.0 x203)) (vanishes p24 (- 0.0 x203)) (times x202 p25) (times x202 p26) (times x202 p27) (times x202 p28) (vanishes (- x202 x201) p29) (vanishes (- x202 x201) p30) (vanishes (- x202 x201) p31) (vanishes (- x202 x201) p32) (vanishes (- x202 x201) p33) (vanishes (- x202 x201) p34) (vanishes (- x202 x201) p35) (vanishes (- x202 x201) p36) (vanishes p37 p38) (vanishes p37 p39) (vanishes p37 p40) (vanishes p37 p41) (vanishes p37 p42) (vanishes p37 p43) (vanishes p37 p44) (vanishes p37 p45) (vanishes (* x201 x203) p38) (vanishes (* x201 x203) p39) (vanishes (* x201 x203) p40) (vanishes (* x201 x203) p41) (vanishes (* x201 x203) p42) (vanishes (* x201 x203) p43) (vanishes (* x201 x203) p44) (vanishes (* x201 x203) p45) (vanishes (- x202 x201) x206) (vanishes (- x202 x201) x207) (times x0 x25) (times (* x0 x25) (- x206 x5)) (times x0 x30) (times (* x0 x30) (- x206 x5)) (times (* x0 x25) (- x207 x6)) (times (* x0 x30) (- x207 x6)) (times x1 x26) (times (* x1 x26) (- x206 x9)) (times x1 x31) (times (* x1 x31) (- x206 x9)) (times (* x1 x26) (- x207 x10)) (times (* x1 x31) (- x207 x10)) (times x206 p9) (times x206 p10) (times x207 p9) (times x207 p10))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'general/general_miracle.smt2', sha256 62247fa57dca49ab

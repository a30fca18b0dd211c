; qifproof-script version 3
; direct_additive_capacity_is_transposed: every answer is unsat
; These ask z3 to multiply out. Another solver may answer "unsupported", and loses nothing.
(set-option :rewriter.som true)
(set-option :rewriter.som_blowup 1000000)
(set-option :rewriter.arith_lhs true)
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; prior[0]
(declare-const x1 Real) ; prior[1]
(declare-const x2 Real) ; channel[0,0]
(declare-const x3 Real) ; channel[0,1]
(declare-const x4 Real) ; channel[1,0]
(declare-const x5 Real) ; channel[1,1]
(declare-const x6 Real) ; gain[0,0]
(declare-const x7 Real) ; gain[0,1]
(declare-const x8 Real) ; gain[1,0]
(declare-const x9 Real) ; gain[1,1]
(declare-const x10 Real) ; gain[2,0]
(declare-const x11 Real) ; gain[2,1]
(define-fun t39 () Real (+ (* x0 x2) (* x1 x4)))
(define-fun t40 () Real (+ (* x0 x3) (* x1 x5)))
(define-fun t55 () Real (+ t39 (- 1.0)))
(declare-const x56 Real)
(define-fun d56 () Bool (ite (= t39 0.0) (= x56 0.0) (= (* x56 t39) t55)))
(define-fun t58 () Real (+ t40 (- 1.0)))
(declare-const x59 Real)
(define-fun d59 () Bool (ite (= t40 0.0) (= x59 0.0) (= (* x59 t40) t58)))
(define-fun t63 () Real (+ (* t39 x56) (* t40 1.0)))
(define-fun t66 () Real (+ (* t39 1.0) (* t40 x59)))
(define-fun t69 () Real (+ (* t39 0.0) (* t40 0.0)))
(declare-const x70 Real)
(define-fun d70 () Bool (and (>= x70 t63) (>= x70 t66) (>= x70 t69) (or (= x70 t63) (= x70 t66) (= x70 t69))))
(define-fun t73 () Real (* (* x0 x2) x56))
(define-fun t74 () Real (* (* x0 x3) 1.0))
(define-fun t76 () Real (* (* x0 x2) 1.0))
(define-fun t77 () Real (* (* x0 x3) x59))
(define-fun t79 () Real (* (* x0 x2) 0.0))
(define-fun t80 () Real (* (* x0 x3) 0.0))
(declare-const x82 Real)
(define-fun d82 () Bool (and (>= x82 (+ t73 t74)) (>= x82 (+ t76 t77)) (>= x82 (+ t79 t80)) (or (= x82 (+ t73 t74)) (= x82 (+ t76 t77)) (= x82 (+ t79 t80)))))
(define-fun t83 () Real (* (* x1 x4) x56))
(define-fun t84 () Real (* (* x1 x5) 1.0))
(define-fun t86 () Real (* (* x1 x4) 1.0))
(define-fun t87 () Real (* (* x1 x5) x59))
(define-fun t89 () Real (* (* x1 x4) 0.0))
(define-fun t90 () Real (* (* x1 x5) 0.0))
(declare-const x92 Real)
(define-fun d92 () Bool (and (>= x92 (+ t83 t84)) (>= x92 (+ t86 t87)) (>= x92 (+ t89 t90)) (or (= x92 (+ t83 t84)) (= x92 (+ t86 t87)) (= x92 (+ t89 t90)))))
(declare-const x96 Real)
(define-fun d96 () Bool (ite (= t39 0.0) (= x96 1.0) (= (* x96 t39) (* x0 x2))))
(declare-const x97 Real)
(define-fun d97 () Bool (ite (= t40 0.0) (= x97 1.0) (= (* x97 t40) (* x0 x3))))
(declare-const x98 Real)
(define-fun d98 () Bool (and (<= x98 x96) (<= x98 x97) (or (= x98 x96) (= x98 x97))))
(declare-const x99 Real)
(define-fun d99 () Bool (ite (= t39 0.0) (= x99 1.0) (= (* x99 t39) (* x1 x4))))
(declare-const x100 Real)
(define-fun d100 () Bool (ite (= t40 0.0) (= x100 1.0) (= (* x100 t40) (* x1 x5))))
(declare-const x101 Real)
(define-fun d101 () Bool (and (<= x101 x99) (<= x101 x100) (or (= x101 x99) (= x101 x100))))
(define-fun t104 () Real (+ 1.0 (- (+ x98 x101))))
(define-fun t111 () Bool (not (and (<= 0.0 (* x0 x2)) (<= 0.0 (* x1 x4)) (<= 0.0 (* x0 x3)) (<= 0.0 (* x1 x5)) (= (+ (* x0 x2) (* x1 x4) (* x0 x3) (* x1 x5)) 1.0))))
(define-fun t114 () Real (+ (+ 0.0 t73) t74))
(define-fun t116 () Real (+ (+ 0.0 t76) t77))
(define-fun t118 () Real (+ (+ 0.0 t79) t80))
(define-fun x119 () Real x82)
(define-fun d119 () Bool (and (>= x119 t114) (>= x119 t116) (>= x119 t118) (or (= x119 t114) (= x119 t116) (= x119 t118))))
(define-fun t122 () Real (+ (+ 0.0 t83) t84))
(define-fun t124 () Real (+ (+ 0.0 t86) t87))
(define-fun t126 () Real (+ (+ 0.0 t89) t90))
(define-fun x127 () Real x92)
(define-fun d127 () Bool (and (>= x127 t122) (>= x127 t124) (>= x127 t126) (or (= x127 t122) (= x127 t124) (= x127 t126))))
(define-fun t130 () Real (+ (+ 0.0 (* x0 x2)) (* x1 x4)))
(define-fun t134 () Real (+ (+ 0.0 (* x0 x3)) (* x1 x5)))
(define-fun t136 () Real (+ (+ 0.0 (* t130 x56)) (* t134 1.0)))
(define-fun t140 () Real (+ (+ 0.0 (* t130 1.0)) (* t134 x59)))
(define-fun t144 () Real (+ (+ 0.0 (* t130 0.0)) (* t134 0.0)))
(define-fun x145 () Real x70)
(define-fun d145 () Bool (and (>= x145 t136) (>= x145 t140) (>= x145 t144) (or (= x145 t136) (= x145 t140) (= x145 t144))))
(define-fun t152 () Real (+ (+ 0.0 (* t130 x6)) (* t134 x7)))
(define-fun t156 () Real (+ (+ 0.0 (* t130 x8)) (* t134 x9)))
(define-fun t160 () Real (+ (+ 0.0 (* t130 x10)) (* t134 x11)))
(declare-const x161 Real)
(define-fun d161 () Bool (and (>= x161 t152) (>= x161 t156) (>= x161 t160) (or (= x161 t152) (= x161 t156) (= x161 t160))))
(define-fun t165 () Real (+ (* t39 x6) (* t40 x7)))
(define-fun t168 () Real (+ (* t39 x8) (* t40 x9)))
(define-fun t171 () Real (+ (* t39 x10) (* t40 x11)))
(define-fun x172 () Real x161)
(define-fun d172 () Bool (and (>= x172 t165) (>= x172 t168) (>= x172 t171) (or (= x172 t165) (= x172 t168) (= x172 t171))))
(define-fun t174 () Real (* (* x0 x2) x6))
(define-fun t175 () Real (* (* x0 x3) x7))
(define-fun t176 () Real (+ t174 t175))
(define-fun t177 () Real (* (* x0 x2) x8))
(define-fun t178 () Real (* (* x0 x3) x9))
(define-fun t179 () Real (+ t177 t178))
(define-fun t180 () Real (* (* x0 x2) x10))
(define-fun t181 () Real (* (* x0 x3) x11))
(define-fun t182 () Real (+ t180 t181))
(declare-const x183 Real)
(define-fun d183 () Bool (and (>= x183 t176) (>= x183 t179) (>= x183 t182) (or (= x183 t176) (= x183 t179) (= x183 t182))))
(define-fun t184 () Real (* (* x1 x4) x6))
(define-fun t185 () Real (* (* x1 x5) x7))
(define-fun t186 () Real (+ t184 t185))
(define-fun t187 () Real (* (* x1 x4) x8))
(define-fun t188 () Real (* (* x1 x5) x9))
(define-fun t189 () Real (+ t187 t188))
(define-fun t190 () Real (* (* x1 x4) x10))
(define-fun t191 () Real (* (* x1 x5) x11))
(define-fun t192 () Real (+ t190 t191))
(declare-const x193 Real)
(define-fun d193 () Bool (and (>= x193 t186) (>= x193 t189) (>= x193 t192) (or (= x193 t186) (= x193 t189) (= x193 t192))))
(define-fun t196 () Real (+ (+ x183 x193) (- x172)))
(define-fun t205 () Real (+ (+ 0.0 t174) t175))
(define-fun t207 () Real (+ (+ 0.0 t177) t178))
(define-fun t209 () Real (+ (+ 0.0 t180) t181))
(define-fun x210 () Real x183)
(define-fun d210 () Bool (and (>= x210 t205) (>= x210 t207) (>= x210 t209) (or (= x210 t205) (= x210 t207) (= x210 t209))))
(define-fun t213 () Real (+ (+ 0.0 t184) t185))
(define-fun t215 () Real (+ (+ 0.0 t187) t188))
(define-fun t217 () Real (+ (+ 0.0 t190) t191))
(define-fun x218 () Real x193)
(define-fun d218 () Bool (and (>= x218 t213) (>= x218 t215) (>= x218 t217) (or (= x218 t213) (= x218 t215) (= x218 t217))))
(define-fun t221 () Real (+ (+ (+ 0.0 x210) x218) (- x161)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (= (+ x2 x3) 1.0) (= (+ x4 x5) 1.0))) ; domain
(define-fun step2 () Bool (and (<= x6 1.0) (<= x7 1.0) (<= x8 1.0) (<= x9 1.0) (<= x10 1.0) (<= x11 1.0))) ; domain
(define-fun step3 () Bool (or t111 (or (not (and (<= 0.0 t39) (<= 0.0 t40) (= (+ t39 t40) 1.0))) (and (and (and (<= x56 1.0) (<= x59 1.0) (<= 0.0 x70)) (= (+ (+ x82 x92) (- x70)) t104)) true)))) ; use
(define-fun step4 () Bool (= (+ (+ (+ 0.0 x119) x127) (- x145)) t104)) ; require
(define-fun step5 () Bool (<= 0.0 x161)) ; assume
(define-fun step6 () Bool (or t111 (or (not (and (<= x6 1.0) (<= x7 1.0) (<= x8 1.0) (<= x9 1.0) (<= x10 1.0) (<= x11 1.0))) (or (not (<= 0.0 x172)) (and (<= t196 t104) true))))) ; use
(define-fun step7 () Bool (= t221 t196)) ; require
(define-fun step8 () Bool (<= t221 t104)) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))

; each replaced atom meets its definition
(push 1) (assert (and d56 d59 d70 d82 d92 d96 d97 d98 d99 d100 d101 d161 d183 d193 (not (and d119 d127 d145 d172 d210 d218)))) (check-sat) (pop 1) (reset-assertions)

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 4, route guided
; closed directly by: z3
(define-fun absurd4.0 ((x0 Real) (x2 Real)) Bool (and (> (- 0.0 (* x0 x2)) 0.0) (>= x0 0.0) (>= x2 0.0)))
(define-fun p4.1 () Real (- 0.0 (* x0 x2)))
(define-fun case4.2 ((o Real)) Bool (and (> p4.1 o) (>= x0 o) (>= x2 o)))
(define-fun absurd4.3 ((x0 Real) (x1 Real) (x2 Real) (x4 Real)) Bool (and (> (- 0.0 (* x0 x2) (* x1 x4)) 0.0) (>= x1 0.0) (>= x4 0.0) (>= x0 0.0) (>= x2 0.0)))
(define-fun p4.4 () Real (- 0.0 (* x0 x2) (* x1 x4)))
(define-fun case4.5 ((o Real)) Bool (and (> p4.4 o) (>= x1 o) (>= x4 o) (>= x0 o) (>= x2 o)))
(define-fun p4.6 () Real (- 1.0 (* x0 x2) (* x0 x3) (* x1 x4) (* x1 x5)))
(define-fun case4.7 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (> p4.6 o)))
(define-fun p4.8 () Real (- (+ (* x0 x2) (* x0 x3) (* x1 x4) (* x1 x5)) 1.0))
(define-fun case4.9 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (> p4.8 o)))
(define-fun p4.10 () Real (- (+ 1.0 x70) x82 x92 x98 x101))
(define-fun p4.11 () Real (- (+ x82 x92 x98 x101) 1.0 x70))
(push 1) (assert (and pinned (or (and (case4.2 zero) (times x0 x2)) (and (case4.5 zero) (times x1 x4) (times x0 x2)) (and (case4.7 zero) (vanishes (- 1.0 x4 x5) (- x0 1.0)) (vanishes (- 1.0 x2 x3) (- 0.0 x0)) (vanishes (- 1.0 x0 x1) (- 0.0 x4 x5))) (and (case4.9 zero) (vanishes (- 1.0 x4 x5) (- 1.0 x0)) (vanishes (- 1.0 x2 x3) x0) (vanishes (- 1.0 x0 x1) (+ x4 x5)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd4.0 x0 x2) (not (case4.2 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd4.3 x0 x1 x2 x4) (not (case4.5 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d56 d59 d70 d82 d92 d96 d97 d98 d99 d100 d101 d119 d127 d145 step0 step1 step2 step3 (not step4) (not (or (absurd4.0 x0 x2) (absurd4.0 x1 x4) (absurd4.0 x0 x3) (absurd4.0 x1 x5) (case4.7 0.0) (case4.9 0.0) (absurd4.3 x0 x1 x2 x4) (absurd4.3 x0 x1 x3 x5))))) (check-sat) (pop 1) (reset-assertions)

; step 7, route guided
; closed directly by: z3
(push 1) (assert (and d56 d59 d70 d82 d92 d96 d97 d98 d99 d100 d101 d119 d127 d145 d161 d172 d183 d193 d210 d218 step0 step1 step2 step3 step4 step5 step6 (not step7) (not false))) (check-sat) (pop 1) (reset-assertions)

; step 8, route guided
; closed directly by: z3
(define-fun absurd8.0 ((x0 Real) (x2 Real)) Bool (and (> (- 0.0 (* x0 x2)) 0.0) (>= x0 0.0) (>= x2 0.0)))
(define-fun p8.1 () Real (- 0.0 (* x0 x2)))
(define-fun case8.2 ((o Real)) Bool (and (> p8.1 o) (>= x0 o) (>= x2 o)))
(define-fun p8.3 () Real (- 1.0 (* x0 x2) (* x0 x3) (* x1 x4) (* x1 x5)))
(define-fun case8.4 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (> p8.3 o)))
(define-fun p8.5 () Real (- (+ (* x0 x2) (* x0 x3) (* x1 x4) (* x1 x5)) 1.0))
(define-fun case8.6 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (> p8.5 o)))
(define-fun p8.7 () Real (- (+ 1.0 x161) x98 x101 x183 x193))
(define-fun p8.8 () Real (- (+ x98 x101 x183 x193) 1.0 x161))
(push 1) (assert (and pinned (or (and (case8.2 zero) (times x0 x2)) (and (case8.4 zero) (vanishes (- 1.0 x4 x5) (- x0 1.0)) (vanishes (- 1.0 x2 x3) (- 0.0 x0)) (vanishes (- 1.0 x0 x1) (- 0.0 x4 x5))) (and (case8.6 zero) (vanishes (- 1.0 x4 x5) (- 1.0 x0)) (vanishes (- 1.0 x2 x3) x0) (vanishes (- 1.0 x0 x1) (+ x4 x5)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd8.0 x0 x2) (not (case8.2 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d56 d59 d70 d82 d92 d96 d97 d98 d99 d100 d101 d119 d127 d145 d161 d172 d183 d193 d210 d218 step0 step1 step2 step3 step4 step5 step6 step7 (not step8) (not (or (absurd8.0 x0 x2) (absurd8.0 x1 x4) (absurd8.0 x0 x3) (absurd8.0 x1 x5) (case8.4 0.0) (case8.6 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'duality/direct_additive_capacity_is_transposed.smt2', sha256 64c0fccfa95d3c76

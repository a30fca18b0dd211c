; qifproof-script version 2
; direct_capacity_is_transposed: every answer is unsat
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
(define-fun t46 () Real (+ (* x0 x2) (* x1 x4)))
(declare-const x47 Real)
(define-fun d47 () Bool (ite (= t46 0.0) (= x47 0.0) (= (* x47 t46) 1.0)))
(define-fun t49 () Real (+ (* x0 x3) (* x1 x5)))
(define-fun t51 () Real (+ (* t46 x47) (* t49 0.0)))
(declare-const x53 Real)
(define-fun d53 () Bool (ite (= t49 0.0) (= x53 0.0) (= (* x53 t49) 1.0)))
(define-fun t55 () Real (+ (* t46 0.0) (* t49 x53)))
(declare-const x56 Real)
(define-fun d56 () Bool (and (>= x56 t51) (>= x56 t55) (or (= x56 t51) (= x56 t55))))
(define-fun t61 () Real (* (* x0 x2) x47))
(define-fun t62 () Real (* (* x0 x3) 0.0))
(define-fun t64 () Real (* (* x0 x2) 0.0))
(define-fun t65 () Real (* (* x0 x3) x53))
(declare-const x67 Real)
(define-fun d67 () Bool (and (>= x67 (+ t61 t62)) (>= x67 (+ t64 t65)) (or (= x67 (+ t61 t62)) (= x67 (+ t64 t65)))))
(define-fun t68 () Real (* (* x1 x4) x47))
(define-fun t69 () Real (* (* x1 x5) 0.0))
(define-fun t71 () Real (* (* x1 x4) 0.0))
(define-fun t72 () Real (* (* x1 x5) x53))
(declare-const x74 Real)
(define-fun d74 () Bool (and (>= x74 (+ t68 t69)) (>= x74 (+ t71 t72)) (or (= x74 (+ t68 t69)) (= x74 (+ t71 t72)))))
(declare-const x76 Real)
(define-fun d76 () Bool (ite (= x56 0.0) (= x76 0.0) (= (* x76 x56) (+ x67 x74))))
(declare-const x77 Real)
(define-fun d77 () Bool (ite (= t46 0.0) (= x77 0.0) (= (* x77 t46) (* x0 x2))))
(declare-const x78 Real)
(define-fun d78 () Bool (ite (= t49 0.0) (= x78 0.0) (= (* x78 t49) (* x0 x3))))
(declare-const x79 Real)
(define-fun d79 () Bool (and (>= x79 x77) (>= x79 x78) (or (= x79 x77) (= x79 x78))))
(declare-const x80 Real)
(define-fun d80 () Bool (ite (= t46 0.0) (= x80 0.0) (= (* x80 t46) (* x1 x4))))
(declare-const x81 Real)
(define-fun d81 () Bool (ite (= t49 0.0) (= x81 0.0) (= (* x81 t49) (* x1 x5))))
(declare-const x82 Real)
(define-fun d82 () Bool (and (>= x82 x80) (>= x82 x81) (or (= x82 x80) (= x82 x81))))
(define-fun t89 () Bool (not (and (<= 0.0 (* x0 x2)) (<= 0.0 (* x1 x4)) (<= 0.0 (* x0 x3)) (<= 0.0 (* x1 x5)) (= (+ (* x0 x2) (* x1 x4) (* x0 x3) (* x1 x5)) 1.0))))
(define-fun t92 () Real (+ (+ 0.0 (* x0 x2)) (* x1 x4)))
(define-fun t96 () Real (+ (+ 0.0 (* x0 x3)) (* x1 x5)))
(define-fun t98 () Real (+ (+ 0.0 (* t92 x47)) (* t96 0.0)))
(define-fun t102 () Real (+ (+ 0.0 (* t92 0.0)) (* t96 x53)))
(define-fun x103 () Real x56)
(define-fun d103 () Bool (and (>= x103 t98) (>= x103 t102) (or (= x103 t98) (= x103 t102))))
(define-fun t107 () Real (+ (+ 0.0 t61) t62))
(define-fun t109 () Real (+ (+ 0.0 t64) t65))
(define-fun x110 () Real x67)
(define-fun d110 () Bool (and (>= x110 t107) (>= x110 t109) (or (= x110 t107) (= x110 t109))))
(define-fun t113 () Real (+ (+ 0.0 t68) t69))
(define-fun t115 () Real (+ (+ 0.0 t71) t72))
(define-fun x116 () Real x74)
(define-fun d116 () Bool (and (>= x116 t113) (>= x116 t115) (or (= x116 t113) (= x116 t115))))
(define-fun t117 () Real (+ (+ 0.0 x110) x116))
(define-fun x118 () Real x76)
(define-fun d118 () Bool (ite (= x103 0.0) (= x118 0.0) (= (* x118 x103) t117)))
(define-fun t123 () Real (+ (+ 0.0 (* t92 x6)) (* t96 x7)))
(define-fun t127 () Real (+ (+ 0.0 (* t92 x8)) (* t96 x9)))
(define-fun t131 () Real (+ (+ 0.0 (* t92 x10)) (* t96 x11)))
(declare-const x132 Real)
(define-fun d132 () Bool (and (>= x132 t123) (>= x132 t127) (>= x132 t131) (or (= x132 t123) (= x132 t127) (= x132 t131))))
(define-fun t136 () Real (+ (* t46 x6) (* t49 x7)))
(define-fun t139 () Real (+ (* t46 x8) (* t49 x9)))
(define-fun t142 () Real (+ (* t46 x10) (* t49 x11)))
(define-fun x143 () Real x132)
(define-fun d143 () Bool (and (>= x143 t136) (>= x143 t139) (>= x143 t142) (or (= x143 t136) (= x143 t139) (= x143 t142))))
(define-fun t147 () Real (* (* x0 x2) x6))
(define-fun t148 () Real (* (* x0 x3) x7))
(define-fun t149 () Real (+ t147 t148))
(define-fun t150 () Real (* (* x0 x2) x8))
(define-fun t151 () Real (* (* x0 x3) x9))
(define-fun t152 () Real (+ t150 t151))
(define-fun t153 () Real (* (* x0 x2) x10))
(define-fun t154 () Real (* (* x0 x3) x11))
(define-fun t155 () Real (+ t153 t154))
(declare-const x156 Real)
(define-fun d156 () Bool (and (>= x156 t149) (>= x156 t152) (>= x156 t155) (or (= x156 t149) (= x156 t152) (= x156 t155))))
(define-fun t157 () Real (* (* x1 x4) x6))
(define-fun t158 () Real (* (* x1 x5) x7))
(define-fun t159 () Real (+ t157 t158))
(define-fun t160 () Real (* (* x1 x4) x8))
(define-fun t161 () Real (* (* x1 x5) x9))
(define-fun t162 () Real (+ t160 t161))
(define-fun t163 () Real (* (* x1 x4) x10))
(define-fun t164 () Real (* (* x1 x5) x11))
(define-fun t165 () Real (+ t163 t164))
(declare-const x166 Real)
(define-fun d166 () Bool (and (>= x166 t159) (>= x166 t162) (>= x166 t165) (or (= x166 t159) (= x166 t162) (= x166 t165))))
(define-fun t167 () Real (+ x156 x166))
(declare-const x168 Real)
(define-fun d168 () Bool (ite (= x143 0.0) (= x168 0.0) (= (* x168 x143) t167)))
(define-fun t180 () Real (+ (+ 0.0 t147) t148))
(define-fun t182 () Real (+ (+ 0.0 t150) t151))
(define-fun t184 () Real (+ (+ 0.0 t153) t154))
(define-fun x185 () Real x156)
(define-fun d185 () Bool (and (>= x185 t180) (>= x185 t182) (>= x185 t184) (or (= x185 t180) (= x185 t182) (= x185 t184))))
(define-fun t188 () Real (+ (+ 0.0 t157) t158))
(define-fun t190 () Real (+ (+ 0.0 t160) t161))
(define-fun t192 () Real (+ (+ 0.0 t163) t164))
(define-fun x193 () Real x166)
(define-fun d193 () Bool (and (>= x193 t188) (>= x193 t190) (>= x193 t192) (or (= x193 t188) (= x193 t190) (= x193 t192))))
(define-fun t194 () Real (+ (+ 0.0 x185) x193))
(define-fun x195 () Real x168)
(define-fun d195 () Bool (ite (= x132 0.0) (= x195 0.0) (= (* x195 x132) t194)))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (= (+ x0 x1) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (= (+ x2 x3) 1.0) (= (+ x4 x5) 1.0))) ; domain
(define-fun step2 () Bool (and (<= 0.0 x6) (<= 0.0 x7) (<= 0.0 x8) (<= 0.0 x9) (<= 0.0 x10) (<= 0.0 x11))) ; domain
(define-fun step3 () Bool (or t89 (and (not (= x56 0.0)) (and (and (<= 0.0 x47) (<= 0.0 x53) (= x76 (+ x79 x82))) true)))) ; use
(define-fun step4 () Bool (not (= x103 0.0))) ; division
(define-fun step5 () Bool (= x118 (+ x79 x82))) ; require
(define-fun step6 () Bool (< 0.0 x132)) ; assume
(define-fun step7 () Bool (or t89 (or (not (and (<= 0.0 x6) (<= 0.0 x7) (<= 0.0 x8) (<= 0.0 x9) (<= 0.0 x10) (<= 0.0 x11))) (or (not (< 0.0 x143)) (and (not (= x143 0.0)) (and (<= x168 (+ x79 x82)) true)))))) ; use
(define-fun step8 () Bool (not (= x132 0.0))) ; division
(define-fun step9 () Bool (not (= x143 0.0))) ; division
(define-fun step10 () Bool (= x195 x168)) ; require
(define-fun step11 () Bool (<= x195 (+ x79 x82))) ; conclusion
(declare-const zero Real)
(define-fun pinned () Bool (and (<= zero 0.0) (>= zero 0.0)))
(define-fun times ((a Real) (b Real)) Bool (and (=> (and (>= a zero) (>= b zero)) (>= (* a b) zero)) (=> (and (> a zero) (> b zero)) (> (* a b) zero))))
(define-fun squared ((a Real) (b Real)) Bool (=> (>= a zero) (>= (* a b b) zero)))
(define-fun vanishes ((a Real) (b Real)) Bool (=> (= a zero) (= (* a b) zero)))

; each replaced atom meets its definition
(push 1) (assert (and d47 d53 d56 d67 d74 d76 d77 d78 d79 d80 d81 d82 d132 d156 d166 d168 (not (and d103 d110 d116 d118 d143 d185 d193 d195)))) (check-sat) (pop 1) (reset-assertions)

; the laws hold for all reals
(declare-const u Real)
(declare-const v Real)
(assert (and pinned (not (times u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (squared u v)))) (check-sat) (reset-assertions)
(assert (and pinned (not (vanishes u v)))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and d47 d53 d56 d67 d74 d76 d77 d78 d79 d80 d81 d82 d103 step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route guided
; closed directly by: none
(define-fun absurd5.0 ((x0 Real) (x2 Real)) Bool (and (> (- 0.0 (* x0 x2)) 0.0) (>= x0 0.0) (>= x2 0.0)))
(define-fun p5.1 () Real (- 0.0 (* x0 x2)))
(define-fun case5.2 ((o Real)) Bool (and (> p5.1 o) (>= x0 o) (>= x2 o)))
(define-fun p5.3 () Real (- 1.0 (* x0 x2) (* x0 x3) (* x1 x4) (* x1 x5)))
(define-fun case5.4 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (> p5.3 o)))
(define-fun p5.5 () Real (- (+ (* x0 x2) (* x0 x3) (* x1 x4) (* x1 x5)) 1.0))
(define-fun case5.6 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (> p5.5 o)))
(define-fun p5.7 () Real (- (+ x79 x82) x76))
(push 1) (assert (and pinned (or (and (case5.2 zero) (times x0 x2)) (and (case5.4 zero) (vanishes (- 1.0 x4 x5) (- x0 1.0)) (vanishes (- 1.0 x2 x3) (- 0.0 x0)) (vanishes (- 1.0 x0 x1) (- 0.0 x4 x5))) (and (case5.6 zero) (vanishes (- 1.0 x4 x5) (- 1.0 x0)) (vanishes (- 1.0 x2 x3) x0) (vanishes (- 1.0 x0 x1) (+ x4 x5)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd5.0 x0 x2) (not (case5.2 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d47 d53 d56 d67 d74 d76 d77 d78 d79 d80 d81 d82 d103 d110 d116 d118 step0 step1 step2 step3 step4 (not step5) (not (or (absurd5.0 x0 x2) (absurd5.0 x1 x4) (absurd5.0 x0 x3) (absurd5.0 x1 x5) (case5.4 0.0) (case5.6 0.0))))) (check-sat) (pop 1) (reset-assertions)

; step 8, route direct
(assert (and d47 d53 d56 d67 d74 d76 d77 d78 d79 d80 d81 d82 d103 d110 d116 d118 d132 d143 d156 d166 d168 step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and d47 d53 d56 d67 d74 d76 d77 d78 d79 d80 d81 d82 d103 d110 d116 d118 d132 d143 d156 d166 d168 step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 10, route guided
; closed directly by: none
(push 1) (assert (and d47 d53 d56 d67 d74 d76 d77 d78 d79 d80 d81 d82 d103 d110 d116 d118 d132 d143 d156 d166 d168 d185 d193 d195 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 (not step10) (not false))) (check-sat) (pop 1) (reset-assertions)

; step 11, route guided
; closed directly by: none
(define-fun absurd11.0 ((x0 Real) (x2 Real)) Bool (and (> (- 0.0 (* x0 x2)) 0.0) (>= x0 0.0) (>= x2 0.0)))
(define-fun p11.1 () Real (- 0.0 (* x0 x2)))
(define-fun case11.2 ((o Real)) Bool (and (> p11.1 o) (>= x0 o) (>= x2 o)))
(define-fun p11.3 () Real (- 1.0 (* x0 x2) (* x0 x3) (* x1 x4) (* x1 x5)))
(define-fun case11.4 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (> p11.3 o)))
(define-fun p11.5 () Real (- (+ (* x0 x2) (* x0 x3) (* x1 x4) (* x1 x5)) 1.0))
(define-fun case11.6 ((o Real)) Bool (and (= (- 1.0 x0 x1) o) (= (- 1.0 x2 x3) o) (= (- 1.0 x4 x5) o) (> p11.5 o)))
(define-fun p11.7 () Real (- (+ x79 x82) x168))
(define-fun p11.8 () Real (- x168 x79 x82))
(push 1) (assert (and pinned (or (and (case11.2 zero) (times x0 x2)) (and (case11.4 zero) (vanishes (- 1.0 x4 x5) (- x0 1.0)) (vanishes (- 1.0 x2 x3) (- 0.0 x0)) (vanishes (- 1.0 x0 x1) (- 0.0 x4 x5))) (and (case11.6 zero) (vanishes (- 1.0 x4 x5) (- 1.0 x0)) (vanishes (- 1.0 x2 x3) x0) (vanishes (- 1.0 x0 x1) (+ x4 x5)))))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and (absurd11.0 x0 x2) (not (case11.2 0.0)))) (check-sat) (pop 1) (reset-assertions)
(push 1) (assert (and d47 d53 d56 d67 d74 d76 d77 d78 d79 d80 d81 d82 d103 d110 d116 d118 d132 d143 d156 d166 d168 d185 d193 d195 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11) (not (or (absurd11.0 x0 x2) (absurd11.0 x1 x4) (absurd11.0 x0 x3) (absurd11.0 x1 x5) (case11.4 0.0) (case11.6 0.0))))) (check-sat) (pop 1) (reset-assertions)
; qifproof wrote this as 'duality/direct_capacity_is_transposed.smt2', sha256 2486356e2d081b44

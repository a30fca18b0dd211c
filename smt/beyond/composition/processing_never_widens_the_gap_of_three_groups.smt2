; qifproof-script version 3
; processing_never_widens_the_gap_of_three_groups: every answer is unsat
(set-option :global-declarations true)
(set-logic QF_NRA)
(declare-const x0 Real) ; channel[0,0]
(declare-const x1 Real) ; channel[0,1]
(declare-const x2 Real) ; channel[0,2]
(declare-const x3 Real) ; channel[1,0]
(declare-const x4 Real) ; channel[1,1]
(declare-const x5 Real) ; channel[1,2]
(declare-const x6 Real) ; channel[2,0]
(declare-const x7 Real) ; channel[2,1]
(declare-const x8 Real) ; channel[2,2]
(declare-const x9 Real) ; processing[0,0]
(declare-const x10 Real) ; processing[0,1]
(declare-const x11 Real) ; processing[0,2]
(declare-const x12 Real) ; processing[1,0]
(declare-const x13 Real) ; processing[1,1]
(declare-const x14 Real) ; processing[1,2]
(declare-const x15 Real) ; processing[2,0]
(declare-const x16 Real) ; processing[2,1]
(declare-const x17 Real) ; processing[2,2]
(define-fun t30 () Bool (= (+ x0 x1 x2) 1.0))
(define-fun t32 () Bool (= (+ x3 x4 x5) 1.0))
(define-fun t34 () Bool (= (+ x6 x7 x8) 1.0))
(define-fun t56 () Real (+ (* x0 x9) (* x1 x12) (* x2 x15)))
(define-fun t60 () Real (+ (* x3 x9) (* x4 x12) (* x5 x15)))
(define-fun t63 () Real (+ t56 (- t60)))
(declare-const x65 Real)
(define-fun d65 () Bool (and (>= x65 t63) (>= x65 (- t63)) (or (= x65 t63) (= x65 (- t63)))))
(define-fun t69 () Real (+ (* x0 x10) (* x1 x13) (* x2 x16)))
(define-fun t73 () Real (+ (* x3 x10) (* x4 x13) (* x5 x16)))
(define-fun t75 () Real (+ t69 (- t73)))
(declare-const x77 Real)
(define-fun d77 () Bool (and (>= x77 t75) (>= x77 (- t75)) (or (= x77 t75) (= x77 (- t75)))))
(define-fun t81 () Real (+ (* x0 x11) (* x1 x14) (* x2 x17)))
(define-fun t85 () Real (+ (* x3 x11) (* x4 x14) (* x5 x17)))
(define-fun t87 () Real (+ t81 (- t85)))
(declare-const x89 Real)
(define-fun d89 () Bool (and (>= x89 t87) (>= x89 (- t87)) (or (= x89 t87) (= x89 (- t87)))))
(declare-const x90 Real)
(define-fun d90 () Bool (and (>= x90 x65) (>= x90 x77) (>= x90 x89) (or (= x90 x65) (= x90 x77) (= x90 x89))))
(define-fun t92 () Real (+ x0 (- x3)))
(declare-const x94 Real)
(define-fun d94 () Bool (and (>= x94 t92) (>= x94 (- t92)) (or (= x94 t92) (= x94 (- t92)))))
(define-fun t96 () Real (+ x1 (- x4)))
(declare-const x98 Real)
(define-fun d98 () Bool (and (>= x98 t96) (>= x98 (- t96)) (or (= x98 t96) (= x98 (- t96)))))
(define-fun t100 () Real (+ x2 (- x5)))
(declare-const x102 Real)
(define-fun d102 () Bool (and (>= x102 t100) (>= x102 (- t100)) (or (= x102 t100) (= x102 (- t100)))))
(declare-const x103 Real)
(define-fun d103 () Bool (and (>= x103 x94) (>= x103 x98) (>= x103 x102) (or (= x103 x94) (= x103 x98) (= x103 x102))))
(define-fun t107 () Bool (not (and (<= 0.0 x9) (<= 0.0 x10) (<= 0.0 x11) (<= 0.0 x12) (<= 0.0 x13) (<= 0.0 x14) (<= 0.0 x15) (<= 0.0 x16) (<= 0.0 x17) (= (+ x9 x10 x11) 1.0) (= (+ x12 x13 x14) 1.0) (= (+ x15 x16 x17) 1.0))))
(declare-const x111 Real)
(define-fun d111 () Bool (and (>= x111 x0) (>= x111 x3) (>= x111 x6) (or (= x111 x0) (= x111 x3) (= x111 x6))))
(declare-const x112 Real)
(define-fun d112 () Bool (and (<= x112 x0) (<= x112 x3) (<= x112 x6) (or (= x112 x0) (= x112 x3) (= x112 x6))))
(define-fun t114 () Real (+ x111 (- x112)))
(declare-const x115 Real)
(define-fun d115 () Bool (and (>= x115 x1) (>= x115 x4) (>= x115 x7) (or (= x115 x1) (= x115 x4) (= x115 x7))))
(declare-const x116 Real)
(define-fun d116 () Bool (and (<= x116 x1) (<= x116 x4) (<= x116 x7) (or (= x116 x1) (= x116 x4) (= x116 x7))))
(define-fun t118 () Real (+ x115 (- x116)))
(declare-const x119 Real)
(define-fun d119 () Bool (and (>= x119 x2) (>= x119 x5) (>= x119 x8) (or (= x119 x2) (= x119 x5) (= x119 x8))))
(declare-const x120 Real)
(define-fun d120 () Bool (and (<= x120 x2) (<= x120 x5) (<= x120 x8) (or (= x120 x2) (= x120 x5) (= x120 x8))))
(define-fun t122 () Real (+ x119 (- x120)))
(declare-const x123 Real)
(define-fun d123 () Bool (and (>= x123 t114) (>= x123 t118) (>= x123 t122) (or (= x123 t114) (= x123 t118) (= x123 t122))))
(define-fun t130 () Real (+ (* x6 x9) (* x7 x12) (* x8 x15)))
(define-fun t132 () Real (+ t56 (- t130)))
(declare-const x134 Real)
(define-fun d134 () Bool (and (>= x134 t132) (>= x134 (- t132)) (or (= x134 t132) (= x134 (- t132)))))
(define-fun t138 () Real (+ (* x6 x10) (* x7 x13) (* x8 x16)))
(define-fun t140 () Real (+ t69 (- t138)))
(declare-const x142 Real)
(define-fun d142 () Bool (and (>= x142 t140) (>= x142 (- t140)) (or (= x142 t140) (= x142 (- t140)))))
(define-fun t146 () Real (+ (* x6 x11) (* x7 x14) (* x8 x17)))
(define-fun t148 () Real (+ t81 (- t146)))
(declare-const x150 Real)
(define-fun d150 () Bool (and (>= x150 t148) (>= x150 (- t148)) (or (= x150 t148) (= x150 (- t148)))))
(declare-const x151 Real)
(define-fun d151 () Bool (and (>= x151 x134) (>= x151 x142) (>= x151 x150) (or (= x151 x134) (= x151 x142) (= x151 x150))))
(define-fun t153 () Real (+ x0 (- x6)))
(declare-const x155 Real)
(define-fun d155 () Bool (and (>= x155 t153) (>= x155 (- t153)) (or (= x155 t153) (= x155 (- t153)))))
(define-fun t157 () Real (+ x1 (- x7)))
(declare-const x159 Real)
(define-fun d159 () Bool (and (>= x159 t157) (>= x159 (- t157)) (or (= x159 t157) (= x159 (- t157)))))
(define-fun t161 () Real (+ x2 (- x8)))
(declare-const x163 Real)
(define-fun d163 () Bool (and (>= x163 t161) (>= x163 (- t161)) (or (= x163 t161) (= x163 (- t161)))))
(declare-const x164 Real)
(define-fun d164 () Bool (and (>= x164 x155) (>= x164 x159) (>= x164 x163) (or (= x164 x155) (= x164 x159) (= x164 x163))))
(define-fun t173 () Real (+ t60 (- t130)))
(declare-const x175 Real)
(define-fun d175 () Bool (and (>= x175 t173) (>= x175 (- t173)) (or (= x175 t173) (= x175 (- t173)))))
(define-fun t176 () Real (+ t73 (- t138)))
(declare-const x178 Real)
(define-fun d178 () Bool (and (>= x178 t176) (>= x178 (- t176)) (or (= x178 t176) (= x178 (- t176)))))
(define-fun t179 () Real (+ t85 (- t146)))
(declare-const x181 Real)
(define-fun d181 () Bool (and (>= x181 t179) (>= x181 (- t179)) (or (= x181 t179) (= x181 (- t179)))))
(declare-const x182 Real)
(define-fun d182 () Bool (and (>= x182 x175) (>= x182 x178) (>= x182 x181) (or (= x182 x175) (= x182 x178) (= x182 x181))))
(define-fun t183 () Real (+ x3 (- x6)))
(declare-const x185 Real)
(define-fun d185 () Bool (and (>= x185 t183) (>= x185 (- t183)) (or (= x185 t183) (= x185 (- t183)))))
(define-fun t186 () Real (+ x4 (- x7)))
(declare-const x188 Real)
(define-fun d188 () Bool (and (>= x188 t186) (>= x188 (- t186)) (or (= x188 t186) (= x188 (- t186)))))
(define-fun t189 () Real (+ x5 (- x8)))
(declare-const x191 Real)
(define-fun d191 () Bool (and (>= x191 t189) (>= x191 (- t189)) (or (= x191 t189) (= x191 (- t189)))))
(declare-const x192 Real)
(define-fun d192 () Bool (and (>= x192 x185) (>= x192 x188) (>= x192 x191) (or (= x192 x185) (= x192 x188) (= x192 x191))))
(declare-const x200 Real)
(define-fun d200 () Bool (and (>= x200 t56) (>= x200 t60) (>= x200 t130) (or (= x200 t56) (= x200 t60) (= x200 t130))))
(declare-const x201 Real)
(define-fun d201 () Bool (and (<= x201 t56) (<= x201 t60) (<= x201 t130) (or (= x201 t56) (= x201 t60) (= x201 t130))))
(define-fun t203 () Real (+ x200 (- x201)))
(declare-const x204 Real)
(define-fun d204 () Bool (and (>= x204 t69) (>= x204 t73) (>= x204 t138) (or (= x204 t69) (= x204 t73) (= x204 t138))))
(declare-const x205 Real)
(define-fun d205 () Bool (and (<= x205 t69) (<= x205 t73) (<= x205 t138) (or (= x205 t69) (= x205 t73) (= x205 t138))))
(define-fun t207 () Real (+ x204 (- x205)))
(declare-const x208 Real)
(define-fun d208 () Bool (and (>= x208 t81) (>= x208 t85) (>= x208 t146) (or (= x208 t81) (= x208 t85) (= x208 t146))))
(declare-const x209 Real)
(define-fun d209 () Bool (and (<= x209 t81) (<= x209 t85) (<= x209 t146) (or (= x209 t81) (= x209 t85) (= x209 t146))))
(define-fun t211 () Real (+ x208 (- x209)))
(declare-const x212 Real)
(define-fun d212 () Bool (and (>= x212 t203) (>= x212 t207) (>= x212 t211) (or (= x212 t203) (= x212 t207) (= x212 t211))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (<= 0.0 x8) t30 t32 t34)) ; domain
(define-fun step1 () Bool (and (<= 0.0 x9) (<= 0.0 x10) (<= 0.0 x11) (<= 0.0 x12) (<= 0.0 x13) (<= 0.0 x14) (<= 0.0 x15) (<= 0.0 x16) (<= 0.0 x17) (= (+ x9 x10 x11) 1.0) (= (+ x12 x13 x14) 1.0) (= (+ x15 x16 x17) 1.0))) ; domain
(define-fun step2 () Bool (<= 0.0 x0)) ; require
(define-fun step3 () Bool (<= 0.0 x1)) ; require
(define-fun step4 () Bool (<= 0.0 x2)) ; require
(define-fun step5 () Bool t30) ; require
(define-fun step6 () Bool (<= 0.0 x3)) ; require
(define-fun step7 () Bool (<= 0.0 x4)) ; require
(define-fun step8 () Bool (<= 0.0 x5)) ; require
(define-fun step9 () Bool t32) ; require
(define-fun step10 () Bool (or (not (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) t30 t32)) (or t107 (and (<= x90 x103) true)))) ; use
(define-fun step11 () Bool (<= x103 x123)) ; require
(define-fun step12 () Bool (<= x90 x123)) ; require
(define-fun step13 () Bool (<= 0.0 x6)) ; require
(define-fun step14 () Bool (<= 0.0 x7)) ; require
(define-fun step15 () Bool (<= 0.0 x8)) ; require
(define-fun step16 () Bool t34) ; require
(define-fun step17 () Bool (or (not (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (<= 0.0 x6) (<= 0.0 x7) (<= 0.0 x8) t30 t34)) (or t107 (and (<= x151 x164) true)))) ; use
(define-fun step18 () Bool (<= x164 x123)) ; require
(define-fun step19 () Bool (<= x151 x123)) ; require
(define-fun step20 () Bool (or (not (and (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (<= 0.0 x8) t32 t34)) (or t107 (and (<= x182 x192) true)))) ; use
(define-fun step21 () Bool (<= x192 x123)) ; require
(define-fun step22 () Bool (<= x182 x123)) ; require
(define-fun step23 () Bool (<= x212 x123)) ; conclusion

; step 2, route direct
(assert (and step0 step1 (not step2))) (check-sat) (reset-assertions)

; step 3, route direct
(assert (and step0 step1 step2 (not step3))) (check-sat) (reset-assertions)

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 5, route direct
(assert (and step0 step1 step2 step3 step4 (not step5))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)

; step 7, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 (not step7))) (check-sat) (reset-assertions)

; step 8, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 (not step8))) (check-sat) (reset-assertions)

; step 9, route direct
(assert (and step0 step1 step2 step3 step4 step5 step6 step7 step8 (not step9))) (check-sat) (reset-assertions)

; step 11, route direct
(assert (and d65 d77 d89 d90 d94 d98 d102 d103 d111 d112 d115 d116 d119 d120 d123 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 (not step11))) (check-sat) (reset-assertions)

; step 12, route direct
(assert (and d65 d77 d89 d90 d94 d98 d102 d103 d111 d112 d115 d116 d119 d120 d123 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 (not step12))) (check-sat) (reset-assertions)

; step 13, route direct
(assert (and d65 d77 d89 d90 d94 d98 d102 d103 d111 d112 d115 d116 d119 d120 d123 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 (not step13))) (check-sat) (reset-assertions)

; step 14, route direct
(assert (and d65 d77 d89 d90 d94 d98 d102 d103 d111 d112 d115 d116 d119 d120 d123 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 (not step14))) (check-sat) (reset-assertions)

; step 15, route direct
(assert (and d65 d77 d89 d90 d94 d98 d102 d103 d111 d112 d115 d116 d119 d120 d123 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 (not step15))) (check-sat) (reset-assertions)

; step 16, route direct
(assert (and d65 d77 d89 d90 d94 d98 d102 d103 d111 d112 d115 d116 d119 d120 d123 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 (not step16))) (check-sat) (reset-assertions)

; step 18, route direct
(assert (and d65 d77 d89 d90 d94 d98 d102 d103 d111 d112 d115 d116 d119 d120 d123 d134 d142 d150 d151 d155 d159 d163 d164 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 step16 step17 (not step18))) (check-sat) (reset-assertions)

; step 19, route direct
(assert (and d65 d77 d89 d90 d94 d98 d102 d103 d111 d112 d115 d116 d119 d120 d123 d134 d142 d150 d151 d155 d159 d163 d164 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 step16 step17 step18 (not step19))) (check-sat) (reset-assertions)

; step 21, route direct
(assert (and d65 d77 d89 d90 d94 d98 d102 d103 d111 d112 d115 d116 d119 d120 d123 d134 d142 d150 d151 d155 d159 d163 d164 d175 d178 d181 d182 d185 d188 d191 d192 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 step16 step17 step18 step19 step20 (not step21))) (check-sat) (reset-assertions)

; step 22, route direct
(assert (and d65 d77 d89 d90 d94 d98 d102 d103 d111 d112 d115 d116 d119 d120 d123 d134 d142 d150 d151 d155 d159 d163 d164 d175 d178 d181 d182 d185 d188 d191 d192 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 step16 step17 step18 step19 step20 step21 (not step22))) (check-sat) (reset-assertions)

; step 23, route direct
(assert (and d65 d77 d89 d90 d94 d98 d102 d103 d111 d112 d115 d116 d119 d120 d123 d134 d142 d150 d151 d155 d159 d163 d164 d175 d178 d181 d182 d185 d188 d191 d192 d200 d201 d204 d205 d208 d209 d212 step0 step1 step2 step3 step4 step5 step6 step7 step8 step9 step10 step11 step12 step13 step14 step15 step16 step17 step18 step19 step20 step21 step22 (not step23))) (check-sat) (reset-assertions)
; qifproof wrote this as 'composition/processing_never_widens_the_gap_of_three_groups.smt2', sha256 e656c145cfe09923

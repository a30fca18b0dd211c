; qifproof-script version 2
; processing_never_raises_reverse_flow[3]: every answer is unsat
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
(declare-const x12 Real) ; processing[0,0]
(declare-const x13 Real) ; processing[0,1]
(declare-const x14 Real) ; processing[0,2]
(declare-const x15 Real) ; processing[1,0]
(declare-const x16 Real) ; processing[1,1]
(declare-const x17 Real) ; processing[1,2]
(declare-const x18 Real) ; processing[2,0]
(declare-const x19 Real) ; processing[2,1]
(declare-const x20 Real) ; processing[2,2]
(declare-const x21 Real) ; gain[0,0]
(declare-const x22 Real) ; gain[0,1]
(declare-const x23 Real) ; gain[0,2]
(declare-const x24 Real) ; gain[1,0]
(declare-const x25 Real) ; gain[1,1]
(declare-const x26 Real) ; gain[1,2]
(declare-const x27 Real) ; gain[2,0]
(declare-const x28 Real) ; gain[2,1]
(declare-const x29 Real) ; gain[2,2]
(define-fun t91 () Bool (and (<= 0.0 (* x0 x3)) (<= 0.0 (* x0 x4)) (<= 0.0 (* x0 x5)) (<= 0.0 (* x1 x6)) (<= 0.0 (* x1 x7)) (<= 0.0 (* x1 x8)) (<= 0.0 (* x2 x9)) (<= 0.0 (* x2 x10)) (<= 0.0 (* x2 x11)) (= (+ (* x0 x3) (* x0 x4) (* x0 x5) (* x1 x6) (* x1 x7) (* x1 x8) (* x2 x9) (* x2 x10) (* x2 x11)) 1.0)))
(define-fun t97 () Real (+ (+ (+ 0.0 (* (* x0 x3) x12)) (* (* x0 x4) x15)) (* (* x0 x5) x18)))
(define-fun t104 () Real (+ (+ (+ 0.0 (* (* x0 x3) x13)) (* (* x0 x4) x16)) (* (* x0 x5) x19)))
(define-fun t111 () Real (+ (+ (+ 0.0 (* (* x0 x3) x14)) (* (* x0 x4) x17)) (* (* x0 x5) x20)))
(define-fun t118 () Real (+ (+ (+ 0.0 (* (* x1 x6) x12)) (* (* x1 x7) x15)) (* (* x1 x8) x18)))
(define-fun t125 () Real (+ (+ (+ 0.0 (* (* x1 x6) x13)) (* (* x1 x7) x16)) (* (* x1 x8) x19)))
(define-fun t132 () Real (+ (+ (+ 0.0 (* (* x1 x6) x14)) (* (* x1 x7) x17)) (* (* x1 x8) x20)))
(define-fun t139 () Real (+ (+ (+ 0.0 (* (* x2 x9) x12)) (* (* x2 x10) x15)) (* (* x2 x11) x18)))
(define-fun t146 () Real (+ (+ (+ 0.0 (* (* x2 x9) x13)) (* (* x2 x10) x16)) (* (* x2 x11) x19)))
(define-fun t153 () Real (+ (+ (+ 0.0 (* (* x2 x9) x14)) (* (* x2 x10) x17)) (* (* x2 x11) x20)))
(define-fun t162 () Real (+ (+ (+ 0.0 (* t97 x21)) (* t118 x22)) (* t139 x23)))
(define-fun t168 () Real (+ (+ (+ 0.0 (* t97 x24)) (* t118 x25)) (* t139 x26)))
(define-fun t174 () Real (+ (+ (+ 0.0 (* t97 x27)) (* t118 x28)) (* t139 x29)))
(declare-const x175 Real)
(define-fun d175 () Bool (and (>= x175 t162) (>= x175 t168) (>= x175 t174) (or (= x175 t162) (= x175 t168) (= x175 t174))))
(define-fun t176 () Real (* (* x0 x3) x21))
(define-fun t178 () Real (* (* x1 x6) x22))
(define-fun t180 () Real (* (* x2 x9) x23))
(define-fun t181 () Real (+ (+ (+ 0.0 t176) t178) t180))
(define-fun t182 () Real (* (* x0 x3) x24))
(define-fun t184 () Real (* (* x1 x6) x25))
(define-fun t186 () Real (* (* x2 x9) x26))
(define-fun t187 () Real (+ (+ (+ 0.0 t182) t184) t186))
(define-fun t188 () Real (* (* x0 x3) x27))
(define-fun t190 () Real (* (* x1 x6) x28))
(define-fun t192 () Real (* (* x2 x9) x29))
(define-fun t193 () Real (+ (+ (+ 0.0 t188) t190) t192))
(declare-const x194 Real)
(define-fun d194 () Bool (and (>= x194 t181) (>= x194 t187) (>= x194 t193) (or (= x194 t181) (= x194 t187) (= x194 t193))))
(define-fun t197 () Real (* (* x0 x4) x21))
(define-fun t199 () Real (* (* x1 x7) x22))
(define-fun t201 () Real (* (* x2 x10) x23))
(define-fun t202 () Real (+ (+ (+ 0.0 t197) t199) t201))
(define-fun t203 () Real (* (* x0 x4) x24))
(define-fun t205 () Real (* (* x1 x7) x25))
(define-fun t207 () Real (* (* x2 x10) x26))
(define-fun t208 () Real (+ (+ (+ 0.0 t203) t205) t207))
(define-fun t209 () Real (* (* x0 x4) x27))
(define-fun t211 () Real (* (* x1 x7) x28))
(define-fun t213 () Real (* (* x2 x10) x29))
(define-fun t214 () Real (+ (+ (+ 0.0 t209) t211) t213))
(declare-const x215 Real)
(define-fun d215 () Bool (and (>= x215 t202) (>= x215 t208) (>= x215 t214) (or (= x215 t202) (= x215 t208) (= x215 t214))))
(define-fun t218 () Real (* (* x0 x5) x21))
(define-fun t220 () Real (* (* x1 x8) x22))
(define-fun t222 () Real (* (* x2 x11) x23))
(define-fun t223 () Real (+ (+ (+ 0.0 t218) t220) t222))
(define-fun t224 () Real (* (* x0 x5) x24))
(define-fun t226 () Real (* (* x1 x8) x25))
(define-fun t228 () Real (* (* x2 x11) x26))
(define-fun t229 () Real (+ (+ (+ 0.0 t224) t226) t228))
(define-fun t230 () Real (* (* x0 x5) x27))
(define-fun t232 () Real (* (* x1 x8) x28))
(define-fun t234 () Real (* (* x2 x11) x29))
(define-fun t235 () Real (+ (+ (+ 0.0 t230) t232) t234))
(declare-const x236 Real)
(define-fun d236 () Bool (and (>= x236 t223) (>= x236 t229) (>= x236 t235) (or (= x236 t223) (= x236 t229) (= x236 t235))))
(define-fun t245 () Real (+ (+ (+ 0.0 (* t104 x21)) (* t125 x22)) (* t146 x23)))
(define-fun t251 () Real (+ (+ (+ 0.0 (* t104 x24)) (* t125 x25)) (* t146 x26)))
(define-fun t257 () Real (+ (+ (+ 0.0 (* t104 x27)) (* t125 x28)) (* t146 x29)))
(declare-const x258 Real)
(define-fun d258 () Bool (and (>= x258 t245) (>= x258 t251) (>= x258 t257) (or (= x258 t245) (= x258 t251) (= x258 t257))))
(define-fun t271 () Real (+ (+ (+ 0.0 (* t111 x21)) (* t132 x22)) (* t153 x23)))
(define-fun t277 () Real (+ (+ (+ 0.0 (* t111 x24)) (* t132 x25)) (* t153 x26)))
(define-fun t283 () Real (+ (+ (+ 0.0 (* t111 x27)) (* t132 x28)) (* t153 x29)))
(declare-const x284 Real)
(define-fun d284 () Bool (and (>= x284 t271) (>= x284 t277) (>= x284 t283) (or (= x284 t271) (= x284 t277) (= x284 t283))))
(define-fun t292 () Real (+ (* t97 x21) (* t118 x22) (* t139 x23)))
(define-fun t293 () Real (+ (* t97 x24) (* t118 x25) (* t139 x26)))
(define-fun t294 () Real (+ (* t97 x27) (* t118 x28) (* t139 x29)))
(declare-const x295 Real)
(define-fun d295 () Bool (and (>= x295 t292) (>= x295 t293) (>= x295 t294) (or (= x295 t292) (= x295 t293) (= x295 t294))))
(define-fun t296 () Real (+ (* t104 x21) (* t125 x22) (* t146 x23)))
(define-fun t297 () Real (+ (* t104 x24) (* t125 x25) (* t146 x26)))
(define-fun t298 () Real (+ (* t104 x27) (* t125 x28) (* t146 x29)))
(declare-const x299 Real)
(define-fun d299 () Bool (and (>= x299 t296) (>= x299 t297) (>= x299 t298) (or (= x299 t296) (= x299 t297) (= x299 t298))))
(define-fun t300 () Real (+ (* t111 x21) (* t132 x22) (* t153 x23)))
(define-fun t301 () Real (+ (* t111 x24) (* t132 x25) (* t153 x26)))
(define-fun t302 () Real (+ (* t111 x27) (* t132 x28) (* t153 x29)))
(declare-const x303 Real)
(define-fun d303 () Bool (and (>= x303 t300) (>= x303 t301) (>= x303 t302) (or (= x303 t300) (= x303 t301) (= x303 t302))))
(define-fun t305 () Real (+ t176 t178 t180))
(define-fun t306 () Real (+ t182 t184 t186))
(define-fun t307 () Real (+ t188 t190 t192))
(declare-const x308 Real)
(define-fun d308 () Bool (and (>= x308 t305) (>= x308 t306) (>= x308 t307) (or (= x308 t305) (= x308 t306) (= x308 t307))))
(define-fun t309 () Real (+ t197 t199 t201))
(define-fun t310 () Real (+ t203 t205 t207))
(define-fun t311 () Real (+ t209 t211 t213))
(declare-const x312 Real)
(define-fun d312 () Bool (and (>= x312 t309) (>= x312 t310) (>= x312 t311) (or (= x312 t309) (= x312 t310) (= x312 t311))))
(define-fun t313 () Real (+ t218 t220 t222))
(define-fun t314 () Real (+ t224 t226 t228))
(define-fun t315 () Real (+ t230 t232 t234))
(declare-const x316 Real)
(define-fun d316 () Bool (and (>= x316 t313) (>= x316 t314) (>= x316 t315) (or (= x316 t313) (= x316 t314) (= x316 t315))))
(define-fun t317 () Real (+ x308 x312 x316))
(define-fun t322 () Bool (and (<= x175 (+ (+ (+ 0.0 (* x12 x194)) (* x15 x215)) (* x18 x236))) (and (<= x258 (+ (+ (+ 0.0 (* x13 x194)) (* x16 x215)) (* x19 x236))) (and (<= x284 (+ (+ (+ 0.0 (* x14 x194)) (* x17 x215)) (* x20 x236))) (and (<= (+ x295 x299 x303) t317) true)))))
(define-fun t330 () Bool (and (<= 0.0 t111) (and (<= 0.0 t118) (and (<= 0.0 t125) (and (<= 0.0 t132) (and (<= 0.0 t139) (and (<= 0.0 t146) (and (<= 0.0 t153) (and (= (+ t97 t104 t111 t118 t125 t132 t139 t146 t153) 1.0) t322)))))))))
(define-fun t336 () Bool (or (not (and (<= 0.0 x12) (<= 0.0 x13) (<= 0.0 x14) (<= 0.0 x15) (<= 0.0 x16) (<= 0.0 x17) (<= 0.0 x18) (<= 0.0 x19) (<= 0.0 x20) (= (+ x12 x13 x14) 1.0) (= (+ x15 x16 x17) 1.0) (= (+ x18 x19 x20) 1.0))) (or (not true) (and (<= 0.0 t97) (and (<= 0.0 t104) t330)))))
(define-fun t343 () Real (* x0 (+ (* x3 x12) (* x4 x15) (* x5 x18))))
(define-fun t349 () Real (* x1 (+ (* x6 x12) (* x7 x15) (* x8 x18))))
(define-fun t355 () Real (* x2 (+ (* x9 x12) (* x10 x15) (* x11 x18))))
(define-fun t357 () Real (+ (* t343 x21) (* t349 x22) (* t355 x23)))
(define-fun t361 () Real (+ (* t343 x24) (* t349 x25) (* t355 x26)))
(define-fun t365 () Real (+ (* t343 x27) (* t349 x28) (* t355 x29)))
(declare-const x366 Real)
(define-fun d366 () Bool (and (>= x366 t357) (>= x366 t361) (>= x366 t365) (or (= x366 t357) (= x366 t361) (= x366 t365))))
(define-fun t371 () Real (* x0 (+ (* x3 x13) (* x4 x16) (* x5 x19))))
(define-fun t377 () Real (* x1 (+ (* x6 x13) (* x7 x16) (* x8 x19))))
(define-fun t383 () Real (* x2 (+ (* x9 x13) (* x10 x16) (* x11 x19))))
(define-fun t385 () Real (+ (* t371 x21) (* t377 x22) (* t383 x23)))
(define-fun t389 () Real (+ (* t371 x24) (* t377 x25) (* t383 x26)))
(define-fun t393 () Real (+ (* t371 x27) (* t377 x28) (* t383 x29)))
(declare-const x394 Real)
(define-fun d394 () Bool (and (>= x394 t385) (>= x394 t389) (>= x394 t393) (or (= x394 t385) (= x394 t389) (= x394 t393))))
(define-fun t399 () Real (* x0 (+ (* x3 x14) (* x4 x17) (* x5 x20))))
(define-fun t405 () Real (* x1 (+ (* x6 x14) (* x7 x17) (* x8 x20))))
(define-fun t411 () Real (* x2 (+ (* x9 x14) (* x10 x17) (* x11 x20))))
(define-fun t413 () Real (+ (* t399 x21) (* t405 x22) (* t411 x23)))
(define-fun t417 () Real (+ (* t399 x24) (* t405 x25) (* t411 x26)))
(define-fun t421 () Real (+ (* t399 x27) (* t405 x28) (* t411 x29)))
(declare-const x422 Real)
(define-fun d422 () Bool (and (>= x422 t413) (>= x422 t417) (>= x422 t421) (or (= x422 t413) (= x422 t417) (= x422 t421))))
(define-fun step0 () Bool (and (<= 0.0 x0) (<= 0.0 x1) (<= 0.0 x2) (= (+ x0 x1 x2) 1.0))) ; domain
(define-fun step1 () Bool (and (<= 0.0 x3) (<= 0.0 x4) (<= 0.0 x5) (<= 0.0 x6) (<= 0.0 x7) (<= 0.0 x8) (<= 0.0 x9) (<= 0.0 x10) (<= 0.0 x11) (= (+ x3 x4 x5) 1.0) (= (+ x6 x7 x8) 1.0) (= (+ x9 x10 x11) 1.0))) ; domain
(define-fun step2 () Bool (and (<= 0.0 x12) (<= 0.0 x13) (<= 0.0 x14) (<= 0.0 x15) (<= 0.0 x16) (<= 0.0 x17) (<= 0.0 x18) (<= 0.0 x19) (<= 0.0 x20) (= (+ x12 x13 x14) 1.0) (= (+ x15 x16 x17) 1.0) (= (+ x18 x19 x20) 1.0))) ; domain
(define-fun step3 () Bool true) ; domain
(define-fun step4 () Bool t91) ; require
(define-fun step5 () Bool (or (not t91) t336)) ; use
(define-fun step6 () Bool (<= (+ x366 x394 x422) t317)) ; conclusion

; step 4, route direct
(assert (and step0 step1 step2 step3 (not step4))) (check-sat) (reset-assertions)

; step 6, route direct
(assert (and d175 d194 d215 d236 d258 d284 d295 d299 d303 d308 d312 d316 d366 d394 d422 step0 step1 step2 step3 step4 step5 (not step6))) (check-sat) (reset-assertions)
; qifproof wrote this as 'composition/processing_never_raises_reverse_flow.3.smt2', sha256 3d337affca2b9d5a

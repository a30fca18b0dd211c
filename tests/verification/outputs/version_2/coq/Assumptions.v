(* Compiling this prints every axiom that any of the theorems rests on. *)
From Qifproof Require bound.
From Qifproof Require thirds_1_3.
Definition theorems :=
  let _ := Qifproof.bound.bound in
  let _ := Qifproof.thirds_1_3.thirds_1_3 in
  I.
Print Assumptions theorems.
(* qifproof wrote this as 'Assumptions.v', sha256 3763fb15df4cace1 *)

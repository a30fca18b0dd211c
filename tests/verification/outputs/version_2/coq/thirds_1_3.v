(* The theorem is at the end. Only its statement needs reading. *)
From Qifproof Require Import Prelude.
From Qifproof Require Rules.

Module Steps.
Import Rules.
Section Given.
Variable x : R.
Lemma e_2 : x - 3 = -3 + x - 0.
Proof. refine (cancels (cons x nil) (sub_ (x_ 1) (q_ 3 1)) (sub_ (add_ (q_ (-3) 1) (x_ 1)) (q_ 0 1)) _) ; computed. Qed.
Lemma e_3 : ~ (x <= 3) <-> 3 < x.
Proof. exact (not_le x 3). Qed.
Lemma e_1 : ~ (x <= 3) -> 0 < -3 + x.
Proof. intro g_1. exact (lt_alike e_2 (forwards e_3 g_1)). Qed.
Lemma e_5 : 1 - x = 1 + (-1) * x - 0.
Proof. refine (cancels (cons x nil) (sub_ (q_ 1 1) (x_ 1)) (sub_ (add_ (q_ 1 1) (mul_ (q_ (-1) 1) (x_ 1))) (q_ 0 1)) _) ; computed. Qed.
Lemma e_6 : (x >= 0 /\ x <= 1) <-> (0 <= x /\ x <= 1).
Proof. exact (iff_and (ge_as_le x 0) (iff_refl (x <= 1))). Qed.
Lemma e_4 : x >= 0 /\ x <= 1 -> 0 <= 1 + (-1) * x.
Proof. intro g_2. exact (le_alike e_5 (proj2 (forwards e_6 g_2))). Qed.
Lemma whole : x >= 0 /\ x <= 1 -> x <= 3.
Proof using All.
  intros h_0.
  assert (x <= 3) as h_2.
  { refine (by_contradiction _ _); intro h_1. refine (identity (plus_gt (weight 2 1) (weak (plus_gt (e_1 h_1) (e_4 h_0)))) (cancels (cons x nil) (add_ (q_ 2 1) (add_ (add_ (q_ (-3) 1) (x_ 1)) (add_ (q_ 1 1) (mul_ (q_ (-1) 1) (x_ 1))))) (q_ 0 1) _)) ; computed. }
  exact h_2.
Qed.
End Given.
End Steps.

(* thirds_1/3 *)
Theorem thirds_1_3 :
  forall (x : R),
  x >= 0 /\ x <= 1 ->
  x <= 3.
Proof. exact Steps.whole. Qed.
(* qifproof wrote this as 'thirds_1_3.v', sha256 55e9272b277851c4 *)

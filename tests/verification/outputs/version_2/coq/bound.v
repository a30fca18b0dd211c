(* The theorem is at the end. Only its statement needs reading. *)
From Qifproof Require Import Prelude.
From Qifproof Require Rules.

Module Steps.
Import Rules.
Section Given.
Variable x : R.
Lemma e_2 : x * x - x = (-1) * x + x * x - 0.
Proof. refine (cancels (cons x nil) (sub_ (mul_ (x_ 1) (x_ 1)) (x_ 1)) (sub_ (add_ (mul_ (q_ (-1) 1) (x_ 1)) (mul_ (x_ 1) (x_ 1))) (q_ 0 1)) _) ; computed. Qed.
Lemma e_3 : ~ (x * x <= x) <-> x < x * x.
Proof. exact (not_le (x * x) x). Qed.
Lemma e_1 : ~ (x * x <= x) -> 0 < (-1) * x + x * x.
Proof. intro g_1. exact (lt_alike e_2 (forwards e_3 g_1)). Qed.
Lemma e_5 : (x >= 0 /\ x <= 1) <-> (0 <= x /\ x <= 1).
Proof. exact (iff_and (ge_as_le x 0) (iff_refl (x <= 1))). Qed.
Lemma e_4 : x >= 0 /\ x <= 1 -> 0 <= x.
Proof. intro g_2. exact (proj1 (forwards e_5 g_2)). Qed.
Lemma e_7 : 1 - x = 1 + (-1) * x - 0.
Proof. refine (cancels (cons x nil) (sub_ (q_ 1 1) (x_ 1)) (sub_ (add_ (q_ 1 1) (mul_ (q_ (-1) 1) (x_ 1))) (q_ 0 1)) _) ; computed. Qed.
Lemma e_6 : x >= 0 /\ x <= 1 -> 0 <= 1 + (-1) * x.
Proof. intro g_3. exact (le_alike e_7 (proj2 (forwards e_5 g_3))). Qed.
Lemma whole : x >= 0 /\ x <= 1 -> x * x <= x.
Proof using All.
  intros h_0.
  assert (x * x <= x) as h_2.
  { refine (by_contradiction _ _); intro h_1. refine (identity (plus_gt (e_1 h_1) (times_ge (e_4 h_0) (e_6 h_0))) (cancels (cons x nil) (add_ (add_ (mul_ (q_ (-1) 1) (x_ 1)) (mul_ (x_ 1) (x_ 1))) (mul_ (x_ 1) (add_ (q_ 1 1) (mul_ (q_ (-1) 1) (x_ 1))))) (q_ 0 1) _)) ; computed. }
  exact h_2.
Qed.
End Given.
End Steps.

(* bound *)
Theorem bound :
  forall (x : R),
  x >= 0 /\ x <= 1 ->
  x * x <= x.
Proof. exact Steps.whole. Qed.
(* qifproof wrote this as 'bound.v', sha256 6768c8d02c809f11 *)

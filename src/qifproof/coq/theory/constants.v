(** * Constants with logarithms and roots: what cancels, and the sign of what does not *)

Lemma ln_is {c} l :
  each (fun p => 0 < snd p) l -> c * product (-1) l = product 1 l -> ln c = logs l.
Proof.
  intros positive E. pose proof (product_positive 1 l positive).
  pose proof (product_positive (-1) l positive). rewrite ln_of_product, <- E, ln_mult; auto; nra.
Qed.
Lemma ln_by_square {a} : 0 < a -> ln a = ln (a * a) / 2.
Proof. intro; rewrite ln_mult; lra. Qed.
Lemma root_of_0 : sqrt 0 = 0. Proof. exact sqrt_0. Qed.
Lemma sqrt_is {a r} : 0 <= r -> r * r = a -> sqrt a = r.
Proof. intros ? <-; now apply sqrt_square. Qed.
Lemma without_square p q {a} : 0 < a -> p + a * q = 0 -> p + sqrt a * sqrt a * q = 0.
Proof. intros; rewrite sqrt_sqrt; lra. Qed.
Lemma without_inverse p q {b} : b <> 0 -> b * p + q = 0 -> p + / b * q = 0.
Proof. intros. replace q with (- b * p) by lra. now field. Qed.

Inductive constant :=
  | Fraction (n : Z) (d : positive) | Plus (a b : constant) | Times (a b : constant)
  | Inverse (a : constant) | Log (a : constant) | Root (a : constant).
Fixpoint value (e : constant) : R :=
  match e with
  | Fraction n d => rational (Qmake n d)
  | Plus a b => value a + value b
  | Times a b => value a * value b
  | Inverse a => / value a
  | Log a => ln (value a)
  | Root a => sqrt (value a)
  end.

Definition less (a b : Q) := negb (Qle_bool b a).
Lemma less_is a b : if less a b then Q2R a < Q2R b else Q2R b <= Q2R a.
Proof.
  unfold less; destruct Qle_bool eqn:E; [now apply Qle_Rle, Qle_bool_iff|].
  apply Qlt_Rlt, Qnot_le_lt. rewrite <- Qle_bool_iff; congruence.
Qed.
Lemma positive_is a : if less 0 a then 0 < Q2R a else Q2R a <= 0.
Proof. rewrite <- RMicromega.Q2R_0; apply less_is. Qed.
Definition least a b := if less a b then a else b.
Definition most a b := if less a b then b else a.
Lemma least_is a b : Q2R (least a b) <= Q2R a /\ Q2R (least a b) <= Q2R b.
Proof. unfold least; generalize (less_is a b); destruct less; lra. Qed.
Lemma most_is a b : Q2R a <= Q2R (most a b) /\ Q2R b <= Q2R (most a b).
Proof. unfold most; generalize (less_is a b); destruct less; lra. Qed.
Lemma Q2R_reduced a : Q2R (Qred a) = Q2R a. Proof. apply Qeq_eqR, Qred_correct. Qed.
Lemma Q2R_inverse a : Q2R (/ a) = / Q2R a.
Proof.
  destruct (Qeq_dec a 0) as [E|]; [|now apply Q2R_inv].
  rewrite (Qeq_eqR _ _ (Qinv_comp _ _ E)), (Qeq_eqR _ _ E). change (/ 0)%Q with 0%Q.
  now rewrite RMicromega.Q2R_0, Rinv_0.
Qed.

Notation "'take' x ':=' a 'in' b" := (match a with Some x => b | None => None end)
  (at level 200, x pattern).
Definition meets {A} (P : A -> Prop) (o : option A) :=
  match o with Some a => P a | None => True end.

Section Enclosures.
Variable bits : nat.

(* A guess, which is then checked. *)
Definition root_below (x : Q) : option Q :=
  let unit := Pos.shiftl_nat 1 (2 * bits) in
  let r := Qmake (Z.sqrt (Qnum x * Zpos (unit * unit) / Zpos (Qden x))) unit in
  if less x (r * r) then None else if less 0 r then Some r else None.
Lemma root_below_is x : meets (fun r => 0 < Q2R r /\ Q2R r * Q2R r <= Q2R x) (root_below x).
Proof.
  unfold root_below; set (r := Qmake _ _). generalize (less_is x (r * r)) (positive_is r).
  rewrite Q2R_mult; do 2 destruct less; simpl; tauto.
Qed.

(* ln x is twice the logarithm of its root, and at least 1 - 1/x. *)
Fixpoint ln_below (halvings : nat) (x : Q) : option Q :=
  match halvings with
  | O => if less 0 x then Some (1 - / x)%Q else None
  | S k => take r := root_below x in take l := ln_below k r in Some (2 * l)%Q
  end.
Lemma ln_rises {a b} : 0 < a -> a <= b -> ln a <= ln b.
Proof. intros ? [? | ->]; [left; now apply ln_increasing | lra]. Qed.
Lemma ln_below_is k x : meets (fun l => 0 < Q2R x /\ Q2R l <= ln (Q2R x)) (ln_below k x).
Proof.
  revert x; induction k; intro x; cbn [ln_below].
  - generalize (positive_is x); destruct less; [intro; split|]; try easy.
    rewrite Q2R_minus, Q2R_inverse, RMicromega.Q2R_1. generalize (exp_ineq1_le (ln (/ Q2R x))).
    rewrite exp_ln, ln_Rinv by auto using Rinv_0_lt_compat; lra.
  - generalize (root_below_is x); destruct root_below as [r|]; [intros [? squared] | easy].
    specialize (IHk r); destruct ln_below; [destruct IHk; split; [nra|] | easy].
    apply ln_rises in squared; [|nra]. rewrite ln_mult in squared by easy.
    rewrite Q2R_mult; unfold Q2R at 1; simpl; lra.
Qed.

Fixpoint enclosure (e : constant) : option (Q * Q) :=
  match e with
  | Fraction n d => Some (Qmake n d, Qmake n d)
  | Plus a b => take (p, q) := enclosure a in take (r, s) := enclosure b in
      Some (Qred (p + r), Qred (q + s))
  | Times a b => take (p, q) := enclosure a in take (r, s) := enclosure b in
      Some (least (least (p * r) (p * s)) (least (q * r) (q * s)),
            most (most (p * r) (p * s)) (most (q * r) (q * s)))
  | Inverse a => take (p, q) := enclosure a in if less 0 (p * q) then Some (/ q, / p)%Q else None
  | Log a => take (p, q) := enclosure a in
      take l := ln_below bits p in take h := ln_below bits (/ q) in Some (l, - h)%Q
  | Root a => take (p, q) := enclosure a in
      take l := root_below p in take h := root_below q in Some (l, q * / h)%Q
  end.

Lemma corner p q r s x y m : p <= x <= q -> r <= y <= s ->
  m <= p * r -> m <= p * s -> m <= q * r -> m <= q * s -> m <= x * y.
Proof.
  intros. assert (m <= p * y) by (destruct (Rle_dec 0 p); nra).
  assert (m <= q * y) by (destruct (Rle_dec 0 q); nra). destruct (Rle_dec 0 y); nra.
Qed.

Lemma enclosure_is e : meets (fun '(p, q) => Q2R p <= value e <= Q2R q) (enclosure e).
Proof.
  induction e; cbn [enclosure value].
  1: simpl; rewrite rational_Q2R; lra.
  1-2: destruct (enclosure e1) as [[p q]|], (enclosure e2) as [[r s]|]; cbn [meets] in *; try easy.
  3-5: destruct (enclosure e) as [[p q]|]; cbn [meets] in *; try easy.
  - rewrite !Q2R_reduced, !Q2R_plus; lra.
  - generalize (least_is (least (p * r) (p * s)) (least (q * r) (q * s))),
      (least_is (p * r) (p * s)), (least_is (q * r) (q * s)),
      (most_is (most (p * r) (p * s)) (most (q * r) (q * s))),
      (most_is (p * r) (p * s)), (most_is (q * r) (q * s)).
    rewrite !Q2R_mult; intros; split; [apply (corner _ _ _ _ _ _ _ IHe1 IHe2); lra|].
    apply Ropp_le_cancel; rewrite Ropp_mult_distr_l.
    apply (corner (- Q2R q) (- Q2R p) (Q2R r) (Q2R s)); lra.
  - generalize (positive_is (p * q)); destruct less; [|easy]. cbn [meets].
    rewrite Q2R_mult, !Q2R_inverse; intro. destruct (Rlt_dec 0 (Q2R p)).
    + split; apply Rinv_le_contravar; lra.
    + assert (Q2R q < 0) by nra.
      split; apply Ropp_le_cancel; rewrite <- !Rinv_opp; apply Rinv_le_contravar; lra.
  - generalize (ln_below_is bits p), (ln_below_is bits (/ q)).
    do 2 (destruct ln_below; [|easy]). cbn [meets]; intros [] [].
    rewrite Q2R_opp, Q2R_inverse, ln_Rinv in * by lra.
    generalize (@ln_rises (Q2R p) (value e)), (@ln_rises (value e) (Q2R q)); lra.
  - generalize (root_below_is p), (root_below_is q).
    destruct root_below as [l|]; [|easy]. destruct root_below as [h|]; [|easy]. intros [] [].
    destruct (root (value e)); [nra|]. split; [nra|]. rewrite Q2R_mult, Q2R_inverse.
    apply (Rmult_le_reg_r (Q2R h)); [easy|]. field_simplify; [|lra].
    generalize (square (sqrt (value e) - Q2R h)); lra.
Qed.

Lemma enclosed e : (match enclosure e with Some (p, _) => less 0 p | None => false end) = true ->
  0 < value e.
Proof.
  generalize (enclosure_is e); destruct enclosure as [[p q]|]; [|easy].
  generalize (positive_is p); destruct less; simpl; [lra | easy].
Qed.
End Enclosures.

(* Conversion unfolds these last, as comparing their definitions could take very long. *)
Global Opaque Rmax Rmin Rabs ln sqrt choose.

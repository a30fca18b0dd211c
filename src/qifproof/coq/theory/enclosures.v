(** * The sign of a constant, by interval arithmetic *)

Lemma without_inverse p q {b} : b <> 0 -> b * p + q = 0 -> p + / b * q = 0.
Proof. intros. replace q with (- b * p) by lra. now field. Qed.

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

(* A function, with bounds on it between two rationals, at a precision of so many bits. *)
Definition encloses (f : R -> R) (bounds : nat -> Q -> Q -> option (Q * Q)) :=
  forall bits p q x, Q2R p <= x <= Q2R q ->
  meets (fun '(l, h) => Q2R l <= f x <= Q2R h) (bounds bits p q).
Record enclosable := Enclosable
  { meaning : R -> R; bounds_on : nat -> Q -> Q -> option (Q * Q);
    bounds_hold : encloses meaning bounds_on }.

Inductive constant :=
  | Fraction (n : Z) (d : positive) | Plus (a b : constant) | Times (a b : constant)
  | Inverse (a : constant) | Applied (f : enclosable) (a : constant).
Fixpoint value (e : constant) : R :=
  match e with
  | Fraction n d => rational (Qmake n d)
  | Plus a b => value a + value b
  | Times a b => value a * value b
  | Inverse a => / value a
  | Applied f a => meaning f (value a)
  end.

Section Enclosures.
Variable bits : nat.

Fixpoint enclosure (e : constant) : option (Q * Q) :=
  match e with
  | Fraction n d => Some (Qmake n d, Qmake n d)
  | Plus a b => take (p, q) := enclosure a in take (r, s) := enclosure b in
      Some (Qred (p + r), Qred (q + s))
  | Times a b => take (p, q) := enclosure a in take (r, s) := enclosure b in
      Some (least (least (p * r) (p * s)) (least (q * r) (q * s)),
            most (most (p * r) (p * s)) (most (q * r) (q * s)))
  | Inverse a => take (p, q) := enclosure a in if less 0 (p * q) then Some (/ q, / p)%Q else None
  | Applied f a => take (p, q) := enclosure a in bounds_on f bits p q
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
  3-4: destruct (enclosure e) as [[p q]|]; cbn [meets] in *; try easy.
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
  - now apply bounds_hold.
Qed.

Lemma enclosed e : (match enclosure e with Some (p, _) => less 0 p | None => false end) = true ->
  0 < value e.
Proof.
  generalize (enclosure_is e); destruct enclosure as [[p q]|]; [|easy].
  generalize (positive_is p); destruct less; simpl; [lra | easy].
Qed.
End Enclosures.

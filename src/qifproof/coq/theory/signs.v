(** * Signs, and the rule of identities *)

Definition rational (q : Q) : R :=
  match Qden q with xH => IZR (Qnum q) | d => IZR (Qnum q) / IZR (Zpos d) end.
Lemma rational_Q2R q : rational q = Q2R q.
Proof. destruct q as [n [d|d|]]; unfold rational, Q2R; simpl; lra. Qed.
Lemma rationals :
  ring_morph 0 1 Rplus Rmult Rminus Ropp eq 0%Q 1%Q Qplus' Qmult' Qminus' Qopp Qeq_bool rational.
Proof.
  split; intros; try reflexivity; rewrite !rational_Q2R.
  - now rewrite (Qeq_eqR _ _ (Qplus'_correct _ _)), Q2R_plus.
  - now rewrite (Qeq_eqR _ _ (Qminus'_correct _ _)), Q2R_minus.
  - now rewrite (Qeq_eqR _ _ (Qmult'_correct _ _)), Q2R_mult.
  - apply Q2R_opp.
  - now apply Qeq_eqR, Qeq_bool_eq.
Qed.

(* As the tactic ring, but it is given the two sides as formulas, which takes most of its time. *)
Definition formula := PExpr Q.
Definition x_ : positive -> formula := PEX Q.
Definition q_ n d : formula := PEc (Qmake n d).
Definition add_ : formula -> formula -> formula := @PEadd Q.
Definition sub_ : formula -> formula -> formula := @PEsub Q.
Definition mul_ : formula -> formula -> formula := @PEmul Q.
Definition neg_ : formula -> formula := @PEopp Q.
Definition pow_ : formula -> N -> formula := @PEpow Q.
Definition multiplied_out := norm_aux 0%Q 1%Q Qplus' Qmult' Qminus' Qopp Qeq_bool.
Definition evaluated := PEeval 0 1 Rplus Rmult Rminus Ropp rational N.to_nat pow.
Lemma cancels unknowns a b : Peq Qeq_bool (multiplied_out a) (multiplied_out b) = true ->
  evaluated unknowns a = evaluated unknowns b.
Proof.
  pose proof (Eqsth R) as setoid; pose proof (Eq_ext Rplus Rmult Ropp) as ext.
  intro H; unfold evaluated.
  rewrite 2 (norm_aux_spec setoid ext (Rth_ARth setoid ext RTheory) rationals R_power_theory).
  exact (Peq_ok setoid ext rationals _ _ H unknowns).
Qed.
Ltac computed := vm_cast_no_check (eq_refl true).

Lemma via {a b c d : R} : a = b -> c = d -> b = d -> a = c. Proof. congruence. Qed.
Lemma weight n d : 0 < rational (Qmake (Zpos n) d).
Proof. rewrite rational_Q2R, <- RMicromega.Q2R_0. now apply Qlt_Rlt. Qed.
Lemma weak {a b} : a < b -> a <= b. Proof. lra. Qed.
Lemma square a : 0 <= a * a. Proof. nra. Qed.
Lemma multiple h {p} : p = 0 -> 0 <= h * p. Proof. nra. Qed.
Lemma times_gt {a b} : 0 < a -> 0 < b -> 0 < a * b. Proof. nra. Qed.
Lemma times_ge {a b} : 0 <= a -> 0 <= b -> 0 <= a * b. Proof. nra. Qed.
Lemma plus_gt {a b} : 0 < a -> 0 <= b -> 0 < a + b. Proof. lra. Qed.
Lemma plus_ge {a b} : 0 <= a -> 0 <= b -> 0 <= a + b. Proof. lra. Qed.
Lemma times_0 h {p} : p = 0 -> h * p = 0. Proof. nra. Qed.
Lemma plus_0 {a b} : a = 0 -> b = 0 -> a + b = 0. Proof. lra. Qed.
Lemma as_gt {a b} : 0 < a -> a = b -> 0 < b. Proof. lra. Qed.
Lemma as_ge {a b} : 0 <= a -> a = b -> 0 <= b. Proof. lra. Qed.
Lemma as_0 {a b} : a = 0 -> a = b -> b = 0. Proof. lra. Qed.

Lemma identity {a} : 0 < a -> a = 0 -> False. Proof. lra. Qed.

(* A sign holds if its negation is refuted. *)
Lemma have_gt {p} q : q = - p -> (0 <= q -> False) -> 0 < p. Proof. lra. Qed.
Lemma have_ge {p} q : q = - p -> (0 < q -> False) -> 0 <= p. Proof. lra. Qed.
Lemma have_eq {p} q : q = - p -> (0 < p \/ 0 < q -> False) -> p = 0. Proof. lra. Qed.

(* A comparison depends only on the difference of its sides. *)
Lemma gap_of {a b} : a <= b -> 0 <= b - a. Proof. lra. Qed.
Lemma le_by_gap {a b} : 0 <= b - a -> a <= b. Proof. lra. Qed.
Lemma lt_by_gap {a b} : 0 < b - a -> a < b. Proof. lra. Qed.
Lemma eq_by_gap {a b} : b - a = 0 -> a = b. Proof. lra. Qed.
Lemma le_by_eq {a b} : a = b -> a <= b. Proof. lra. Qed.
Lemma le_alike {a b c d} : b - a = d - c -> a <= b -> c <= d. Proof. lra. Qed.
Lemma lt_alike {a b c d} : b - a = d - c -> a < b -> c < d. Proof. lra. Qed.
Lemma eq_alike {a b c d} : b - a = d - c -> a = b -> c = d. Proof. lra. Qed.

(** * Maxima *)

Lemma max_below {a b c} : a <= c -> b <= c -> Rmax a b <= c. Proof. apply Rmax_lub. Qed.
Lemma in_left {a b c} : c <= a -> c <= Rmax a b. Proof. rewrite Rmax_Rle; tauto. Qed.
Lemma in_right {a b c} : c <= b -> c <= Rmax a b. Proof. rewrite Rmax_Rle; tauto. Qed.
Lemma itself {a} : a <= a. Proof. lra. Qed.
Lemma through {a b c} : a <= b -> b <= c -> a <= c. Proof. lra. Qed.
Lemma both_ways {a b} : a <= b -> b <= a -> a = b. Proof. lra. Qed.
Arguments max_below {a b c} & _ _.
Arguments in_left {a b c} & _.
Arguments in_right {a b c} & _.
Arguments through {a b c} _ & _.
Arguments both_ways {a b} & _ _.

Lemma abs_as_max a : Rabs a = Rmax a (- a).
Proof. unfold Rabs, Rmax; destruct Rcase_abs, Rle_dec; lra. Qed.
Lemma negated_twice a : a = - - a. Proof. lra. Qed.
Lemma min_as_max {a b c d} : a = - b -> c = - d -> Rmin a c = - Rmax b d.
Proof. intros -> ->. now rewrite Ropp_Rmax. Qed.

Fixpoint extreme (op : R -> R -> R) (a : R) (l : list R) : R :=
  match l with nil => a | b :: rest => op a (extreme op b rest) end.
Lemma max_facts a l : let u := extreme Rmax a l in
  each (fun b => b <= u) (a :: l) /\ any (fun b => u = b) (a :: l).
Proof.
  revert a; induction l as [|b l IH]; intro a; [simpl; lra|].
  destruct (IH b) as [bounds attained]; cbn [extreme]; split.
  - split; [apply Rmax_l|]. revert bounds; apply (each_weaker _ _ (b :: l)); auto using in_right.
  - apply Rmax_case; [now left | now right].
Qed.
Lemma min_facts a l : let u := extreme Rmin a l in
  each (fun b => u <= b) (a :: l) /\ any (fun b => u = b) (a :: l).
Proof.
  revert a; induction l as [|b l IH]; intro a; [simpl; lra|].
  destruct (IH b) as [bounds attained]; cbn [extreme]; split.
  - split; [apply Rmin_l|]. revert bounds; apply (each_weaker _ _ (b :: l)); intro.
    apply through, Rmin_r.
  - apply Rmin_case; [now left | now right].
Qed.

(** * Quotients and choices *)

Lemma inverse_is {b c} : b * c = 1 -> / b = c.
Proof. intro H. assert (b <> 0) by nra. apply (Rmult_eq_reg_l b); [rewrite H; field|]; auto. Qed.
Lemma divided_by a {b c} : b * c = 1 -> a / b = a * c.
Proof. intro H; now rewrite <- (inverse_is H). Qed.
Lemma div_facts a b : b = 0 \/ a / b * b = a.
Proof. destruct (Req_dec b 0); [now left | right; now field]. Qed.
Lemma where_facts P (a b : R) : P /\ choose P a b = a \/ ~ P /\ choose P a b = b.
Proof. unfold choose; destruct decide; tauto. Qed.
Lemma ratio_facts a b c : b = 0 /\ ratio a b c = c \/ b <> 0 /\ ratio a b c * b = a.
Proof. unfold ratio, choose; destruct decide; [tauto|]. right; split; [|field]; auto. Qed.

(** * New unknowns: a quotient, and the shares of a mixture *)

Lemma quotient p {q} : 0 < q -> p / q * q = p. Proof. intro; field; lra. Qed.

(* 1 for the first alternative that holds, and 0 for the others. *)
Fixpoint share (cases : list Prop) (j : nat) : R :=
  match cases, j with
  | nil, _ => 0
  | P :: _, O => If P then 1 else 0
  | P :: rest, S j => If P then 0 else share rest j
  end.
Fixpoint total (cases : list Prop) (t : nat -> R) : R :=
  match cases with nil => 0 | _ :: rest => t O + total rest (fun j => t (S j)) end.
Fixpoint weighs (cases : list Prop) (t : nat -> R) : Prop :=
  match cases with
  | nil => True
  | P :: rest => (0 <= t O /\ (t O = 0 \/ P)) /\ weighs rest (fun j => t (S j))
  end.
Lemma no_shares cases : total cases (fun _ => 0) = 0 /\ weighs cases (fun _ => 0).
Proof. induction cases; simpl; intuition lra. Qed.
Lemma mixture cases :
  any (fun P => P) cases -> total cases (share cases) = 1 /\ weighs cases (share cases).
Proof.
  induction cases as [|P rest IH]; simpl; [tauto|]. pose proof (no_shares rest).
  unfold choose; destruct (decide P); [intuition lra|].
  intros [?|one_holds%IH]; [tauto|].
  change (fun j => share rest j) with (share rest). intuition lra.
Qed.
Lemma share_keeps_eq {t p} : t = 0 \/ p = 0 -> t * p = 0. Proof. nra. Qed.
Lemma share_keeps_ge {t p} : 0 <= t -> t = 0 \/ 0 <= p -> 0 <= t * p. Proof. nra. Qed.

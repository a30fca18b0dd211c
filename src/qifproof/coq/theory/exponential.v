(** * The exponential function *)

Lemma exp_of_0 : exp 0 = 1. Proof. exact exp_0. Qed.
Lemma exp_of_equals a b : a = b -> exp a = exp b. Proof. congruence. Qed.

Lemma exp_of_sum a b c : c = a + b -> exp c = exp a * exp b.
Proof. intros ->; apply exp_plus. Qed.
Lemma exp_of_opposite a b : a + b = 0 -> exp a * exp b = 1.
Proof. intro E; now rewrite <- exp_plus, E, exp_0. Qed.

Lemma exp_above_tangent a : 0 < exp a /\ 1 + a <= exp a /\ exp a * (1 - a) <= 1.
Proof.
  generalize (exp_pos a), (exp_ineq1_le a), (exp_ineq1_le (- a)), (exp_of_opposite a (- a)); nra.
Qed.
Lemma exp_off_tangent a : a = 0 \/ 1 + a < exp a /\ exp a * (1 - a) < 1.
Proof.
  generalize (exp_pos a), (exp_ineq1 a), (exp_ineq1 (- a)), (exp_of_opposite a (- a)).
  destruct (Req_dec a 0); [now left | right; nra].
Qed.
Lemma exp_is_convex a b : exp b * (1 + a - b) <= exp a.
Proof. generalize (exp_pos b), (exp_ineq1_le (a - b)), (exp_of_sum b (a - b) a); nra. Qed.

Lemma exp_is_increasing a b : (a <= b -> exp a <= exp b) /\ (a < b -> exp a < exp b).
Proof. split; [intros [? | ->]; [left | lra] | intro]; now apply exp_increasing. Qed.
Lemma exp_inverts_log a b : 0 < a ->
  ln a < b /\ a < exp b \/ ln a = b /\ a = exp b \/ b < ln a /\ exp b < a.
Proof.
  intro. generalize (exp_is_increasing (ln a) b), (exp_is_increasing b (ln a)).
  rewrite exp_ln by easy; lra.
Qed.

Lemma exp_of_half a : exp a = exp (1 / 2 * a) * exp (1 / 2 * a).
Proof. apply exp_of_sum; lra. Qed.
Lemma exp_of_difference a b : exp a = exp b * exp (a + -1 * b).
Proof. apply exp_of_sum; lra. Qed.
Lemma exp_of_log a : 0 < a -> exp (ln a) = a. Proof. apply exp_ln. Qed.
Lemma log_of_exp a : ln (exp a) = a. Proof. apply ln_exp. Qed.

(* exp (- x) times such a polynomial is greatest at 0, since its slope has the sign of - x. *)
Lemma above_taylor l (m : nat) : (forall x, poly l x - slope l x = x * (x ^ m * x ^ m)) ->
  forall a b, exp b * poly l (a - b) <= poly l 0 * exp a.
Proof.
  intros gap a b. set (f x := exp (- x) * poly l x).
  assert (mean : forall p q, p < q ->
    exists c, f q - f p = - c * (c ^ m * c ^ m * exp (- c)) * (q - p) /\ p < c < q).
  { intros. apply (MVT_cor2 f (fun x => - x * (x ^ m * x ^ m * exp (- x)))); [easy|]. intros x _.
    pose proof (derivable_pt_lim_comp _ exp x _ _
      (derivable_pt_lim_opp _ x _ (derivable_pt_lim_id x)) (derivable_pt_lim_exp _)) as falling.
    unfold comp, opp_fct, id in falling. pose proof (poly_slope l x).
    eapply derivative_is; [derive | cbv beta; generalize (gap x); nra]. }
  assert (greatest : forall x, f x <= f 0).
  { intro x. destruct (Rtotal_order x 0) as [? | [-> | ?]];
      [destruct (mean x 0) as (c & ? & ?) | lra | destruct (mean 0 x) as (c & ? & ?)]; try easy.
    all: assert (0 <= c ^ m * c ^ m * exp (- c)) by (generalize (exp_pos (- c)); nra).
    all: assert (0 <= c * x) by nra; nra. }
  apply (scaled_gap (exp a) (exp_pos a) (greatest (a - b))). unfold f.
  rewrite Ropp_0, exp_0, (exp_of_sum a (- (a - b)) b); lra.
Qed.
Ltac by_taylor a b l m :=
  generalize (above_taylor l m ltac:(coefficients) a b); cbn [poly]; lra.

Lemma exp_above_taylor_3 a b :
  exp b * (6 + (a - b) * (6 + (a - b) * (3 + (a - b)))) <= 6 * exp a.
Proof. by_taylor a b (6 :: 6 :: 3 :: 1 :: nil) 1%nat. Qed.
Lemma exp_above_taylor_5 a b : exp b * (120 + (a - b) * (120 + (a - b) * (60 + (a - b) * (20
  + (a - b) * (5 + (a - b)))))) <= 120 * exp a.
Proof. by_taylor a b (120 :: 120 :: 60 :: 20 :: 5 :: 1 :: nil) 2%nat. Qed.
Lemma exp_above_taylor_7 a b : exp b * (5040 + (a - b) * (5040 + (a - b) * (2520 + (a - b) * (840
  + (a - b) * (210 + (a - b) * (42 + (a - b) * (7 + (a - b)))))))) <= 5040 * exp a.
Proof. by_taylor a b (5040 :: 5040 :: 2520 :: 840 :: 210 :: 42 :: 7 :: 1 :: nil) 3%nat. Qed.
Lemma exp_above_cubic a :
  6 + 6 * a + 3 * a * a + a * a * a <= 6 * exp a /\ exp a * (6 - 6 * a + 3 * a * a - a * a * a) <= 6.
Proof. generalize (exp_above_taylor_3 a 0), (exp_above_taylor_3 0 a); rewrite exp_0; lra. Qed.

(* exp x is the square of exp (x / 2), and at least 1 + x. Each square is rounded down. *)
Definition rounded (bits : nat) (x : Q) : Q :=
  let unit := Pos.shiftl_nat 1 (2 * bits) in
  least x (Qmake (Qnum x * Zpos unit / Zpos (Qden x)) unit).
Fixpoint exp_below (bits halvings : nat) (x : Q) : Q :=
  match halvings with
  | O => 1 + x
  | S k => let r := most 0 (exp_below bits k (x * Qmake 1 2)) in rounded bits (r * r)
  end.
Lemma exp_below_is bits k x : Q2R (exp_below bits k x) <= exp (Q2R x).
Proof.
  revert x; induction k; intro x; cbn [exp_below].
  - rewrite Q2R_plus, RMicromega.Q2R_1; apply exp_ineq1_le.
  - specialize (IHk (x * Qmake 1 2)%Q). set (half := (x * Qmake 1 2)%Q) in *.
    rewrite (exp_of_sum (Q2R half) (Q2R half))
      by (unfold half; rewrite Q2R_mult; unfold Q2R at 3 5; simpl; lra).
    eapply Rle_trans; [apply (proj1 (least_is _ _))|].
    rewrite Q2R_mult. pose proof (exp_pos (Q2R half)).
    unfold most; generalize (positive_is (exp_below bits k half)); destruct less;
      rewrite ?RMicromega.Q2R_0; nra.
Qed.

Definition exp_bounds (bits : nat) (p q : Q) :=
  let reciprocal := exp_below bits bits (- q) in
  if less 0 reciprocal then Some (exp_below bits bits p, / reciprocal)%Q else None.
Lemma exp_bounds_hold : encloses exp exp_bounds.
Proof.
  intros bits p q x ?; unfold exp_bounds.
  generalize (exp_below_is bits bits p), (exp_below_is bits bits (- q)),
    (positive_is (exp_below bits bits (- q))), (exp_is_increasing (Q2R p) x),
    (exp_is_increasing x (Q2R q)).
  destruct less; [|easy]. cbn [meets]; rewrite Q2R_inverse, Q2R_opp, exp_Ropp; intros ? below ?.
  apply Rinv_le_contravar in below; [|easy]. rewrite Rinv_inv in below; lra.
Qed.
Definition enclosed_exp := Enclosable _ _ exp_bounds_hold.

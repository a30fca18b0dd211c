(** * Logarithms and roots *)

Lemma root a : 0 <= a -> 0 <= sqrt a /\ sqrt a * sqrt a = a.
Proof. auto using sqrt_pos, sqrt_sqrt. Qed.

(* The first fact: ln (a * b) = ln a + ln b, here for a product of powers with whole exponents. *)
Definition powers := list (Z * R).
Fixpoint logs (l : powers) : R :=
  match l with nil => 0 | (e, a) :: rest => IZR e * ln a + logs rest end.
Fixpoint product (side : Z) (l : powers) : R :=
  match l with nil => 1 | (e, a) :: rest => a ^ Z.to_nat (side * e) * product side rest end.
Lemma product_positive side l : each (fun p => 0 < snd p) l -> 0 < product side l.
Proof. induction l as [|[]]; simpl; [lra|]. intros []; auto using times_gt, pow_lt. Qed.
Lemma ln_of_product l :
  each (fun p => 0 < snd p) l -> logs l = ln (product 1 l) - ln (product (-1) l).
Proof.
  induction l as [|[e a] l IH]; cbn [logs product each snd]; [lra|]. intros [].
  rewrite IH, !ln_mult, !ln_pow, !INR_IZR_INZ by auto using product_positive, pow_lt.
  replace e with (Z.of_nat (Z.to_nat (1 * e)) - Z.of_nat (Z.to_nat (-1 * e)))%Z at 1 by lia.
  rewrite minus_IZR; lra.
Qed.

(* The second: ln lies above r, if they meet at 1, and ln - r falls up to 1 and rises from there. *)
Lemma ln_above (r r' : R -> R) :
  r 1 = 0 -> (forall x, 0 < x -> derivable_pt_lim r x (r' x)) ->
  (forall x, 0 < x -> x <> 1 -> 0 < (x - 1) * (/ x - r' x)) ->
  forall x, 0 < x -> x <> 1 -> r x < ln x.
Proof.
  intros meets derivative slope x positive apart.
  assert (mean : forall a b, 0 < a -> a < b ->
    exists c, ln b - r b - (ln a - r a) = (/ c - r' c) * (b - a) /\ a < c < b).
  { intros. apply (MVT_cor2 (fun x => ln x - r x) (fun x => / x - r' x)); [easy|]. intros.
    apply (derivable_pt_lim_minus ln r); [apply derivable_pt_lim_ln | apply derivative]; lra. }
  destruct (Rlt_dec x 1); [destruct (mean x 1) as (c & H & ?) | destruct (mean 1 x) as (c & H & ?)].
  all: try lra; rewrite ln_1, meets in H; assert (0 < (c - 1) * (/ c - r' c)) by (apply slope; lra).
  - assert (/ c - r' c < 0); nra.
  - assert (0 < / c - r' c); nra.
Qed.

(* Polynomials by their coefficients of 1, x, x^2, ..., and as forms in w and v, for x = w / v. *)
Fixpoint poly (l : list R) x := match l with nil => 0 | c :: l => c + x * poly l x end.
Fixpoint slope (l : list R) x := match l with nil => 0 | _ :: l => poly l x + x * slope l x end.
Fixpoint form (l : list R) w v :=
  match l with nil => 0 | c :: l => c * v ^ length l + w * form l w v end.
Lemma form_poly l w v : v <> 0 -> form l w v = v ^ length l * poly l (w / v) / v.
Proof. intro; induction l; simpl; [|rewrite IHl]; now field. Qed.
Lemma poly_positive c l x : 0 < c -> each (Rle 0) l -> 0 <= x -> 0 < poly (c :: l) x.
Proof.
  intros ? H ?; simpl. enough (0 <= poly l x) by nra.
  induction l as [|a l IH]; simpl in *; [lra|]. destruct H as [? H%IH]; nra.
Qed.

Ltac derive := repeat first
  [ apply derivable_pt_lim_const | apply derivable_pt_lim_id | eassumption
  | apply derivable_pt_lim_minus | apply derivable_pt_lim_plus
  | apply derivable_pt_lim_div | apply derivable_pt_lim_mult ].
Lemma derivative_is f x a b : derivable_pt_lim f x a -> a = b -> derivable_pt_lim f x b.
Proof. now intros ? <-. Qed.
Lemma poly_slope l x : derivable_pt_lim (poly l) x (slope l x).
Proof. induction l; simpl; (eapply derivative_is; [derive | unfold id; lra]). Qed.

(* L w v stands for w * r (w / v). *)
Definition below_ln (L : R -> R -> R) := forall w v, 0 <= w -> 0 <= v ->
  (w = v -> L w v = 0) /\ (w = 0 -> 0 < v -> L w v < 0)
  /\ (0 < w -> 0 < v -> w <> v -> L w v < w * ln (w / v)).

(* For x * r x = x - 1 + (x - 1)^2 * top x / bottom x. *)
Lemma bound top b bottom (m : nat) c rest (T B : R -> R -> R) :
  length top = length bottom -> 0 < b -> hd 0 top < b -> each (Rle 0) bottom ->
  0 < c -> each (Rle 0) rest ->
  (forall x, let t := poly top x in let s := poly (b :: bottom) x in
     (x - 1) * s * s - (x - 1) * (x + 1) * t * s
     - x * (x - 1) * (x - 1) * (slope top x * s - t * slope (b :: bottom) x)
     = (x - 1) * ((x - 1) ^ m * (x - 1) ^ m) * poly (c :: rest) x) ->
  (forall w v, T w v = form top w v) -> (forall w v, B w v = form (b :: bottom) w v) ->
  below_ln (fun w v => w - v + ratio ((w - v) * (w - v) * T w v) (B w v) 0).
Proof.
  intros lengths ? at_0 ? ? ? rising HT HB w v ? ?. set (bs := b :: bottom) in *.
  assert (no_pole : forall x, 0 <= x -> 0 < poly bs x) by (intros; now apply poly_positive).
  assert (value : 0 < v -> ratio ((w - v) * (w - v) * T w v) (B w v) 0
                           = (w - v) * (w - v) * poly top (w / v) / (v * poly bs (w / v))).
  { intro. assert (0 < poly bs (w / v)) by (apply no_pole, Rle_mult_inv_pos; lra).
    assert (0 < v ^ length bottom) by now apply pow_lt.
    replace (B w v) with (v ^ length bottom * poly bs (w / v))
      by (rewrite HB, form_poly by lra; cbn [length bs pow]; field; lra).
    rewrite HT, form_poly, lengths by lra.
    unfold ratio, choose; destruct decide; [nra|field; lra]. }
  repeat split.
  - intros ->. unfold ratio, choose, Rdiv; destruct decide; lra.
  - intros -> ?. rewrite value by easy. replace (0 / v) with 0 by lra.
    replace (poly top 0) with (hd 0 top) by (destruct top; simpl; lra).
    replace (poly bs 0) with b by (simpl; lra).
    apply (Rmult_lt_reg_r b); [easy|].
    replace (_ * b) with (v * (hd 0 top - b)) by (field; lra). nra.
  - intros. rewrite value by easy. assert (0 < w / v) by now apply Rdiv_lt_0_compat.
    set (r x := (x - 1) / x + (x - 1) * (x - 1) * poly top x / (x * poly bs x)).
    set (r' x := / x - (x - 1) * ((x - 1) ^ m * (x - 1) ^ m) * poly (c :: rest) x
                       / (x * x * (poly bs x * poly bs x))).
    apply Rle_lt_trans with (w * r (w / v)).
    { right; unfold r; field. specialize (no_pole (w / v)); lra. }
    apply Rmult_lt_compat_l; [easy|]. apply (ln_above r r'); [unfold r; lra | | | easy |].
    + intros x ?. assert (0 < poly bs x) by (apply no_pole; lra).
      pose proof (poly_slope top x); pose proof (poly_slope bs x). unfold r', r; rewrite <- rising.
      eapply derivative_is; [derive; cbv beta; nra | unfold Rsqr; field; lra].
    + intros x ? ?. assert (0 < poly bs x) by (apply no_pole; lra).
      assert (0 < poly (c :: rest) x) by (apply poly_positive; auto; lra).
      assert (0 < Rsqr ((x - 1) ^ S m)) by (apply Rsqr_pos_lt, pow_nonzero; lra).
      replace (_ * _) with
        (Rsqr ((x - 1) ^ S m) * poly (c :: rest) x / (x * x * (poly bs x * poly bs x)))
        by (unfold r', Rsqr; cbn [pow]; field; lra).
      auto using Rdiv_lt_0_compat, times_gt.
    + intro E. assert (w / v * v = w) by (field; lra). nra.
Qed.

Ltac coefficients := cbv beta iota zeta delta [poly slope form length]; intros; field.

Lemma gibbs {L} : below_ln L -> forall (k : positive) (l : powers) w v,
  0 <= w /\ 0 <= v /\ each (fun p => w <= 0 \/ 0 < snd p) l
  /\ (w <= 0 \/ any (fun p => ~ 0 < snd p) l
      \/ w ^ Pos.to_nat k * product (-1) l <= v ^ Pos.to_nat k * product 1 l) ->
  IZR (Zpos k) * L w v <= w * logs l /\ (IZR (Zpos k) * L w v < w * logs l \/ w = v).
Proof.
  intros below k l w v (Hw & Hv & signs & covers).
  destruct (below w v Hw Hv) as (equal & empty & apart).
  assert (K : 0 < IZR (Zpos k)) by now apply IZR_lt.
  destruct Hw as [Hw | <-];
    [|destruct Hv as [Hv | <-]; [specialize (empty eq_refl Hv)|rewrite equal]; nra].
  assert (positive : each (fun p => 0 < snd p) l) by (revert signs; apply each_weaker; intros; lra).
  destruct covers as [? | [none | covers]];
    [lra | exfalso; clear - positive none; induction l; firstorder|].
  pose proof (product_positive 1 l positive); pose proof (product_positive (-1) l positive).
  assert (0 < w ^ Pos.to_nat k) by now apply pow_lt.
  destruct Hv as [Hv | <-]; [|rewrite (pow_i (Pos.to_nat k)) in covers by lia; nra].
  assert (IZR (Zpos k) * ln (w / v) <= logs l).
  { assert (H2 : ln (w ^ Pos.to_nat k * product (-1) l) <= ln (v ^ Pos.to_nat k * product 1 l))
      by (destruct covers as [? | ->]; [left; apply ln_increasing; nra | lra]).
    rewrite !ln_mult, !ln_pow, INR_IZR_INZ, positive_nat_Z in H2 by auto using pow_lt.
    unfold Rdiv; rewrite ln_of_product, ln_mult, ln_Rinv by auto using Rinv_0_lt_compat; lra. }
  destruct (Req_dec w v) as [<- | different].
  - replace (w / w) with 1 in * by (field; lra). rewrite ln_1, equal in * by easy. nra.
  - specialize (apart Hw Hv different).
    assert (IZR (Zpos k) * L w v < IZR (Zpos k) * (w * ln (w / v))) by now apply Rmult_lt_compat_l.
    nra.
Qed.

Lemma gibbs_summed {n : size} {f g : n -> R} {E : n -> Prop} :
  (forall i, f i <= g i /\ (f i < g i \/ E i)) ->
  sum_over f <= sum_over g /\ (sum_over f < sum_over g \/ forall i, E i).
Proof.
  rewrite (all_unrolled E). unfold sum_over; induction n; cbn [fold]; intro H; [apply H | |].
  - destruct (H None) as [? [|]], (IHn _ _ _ (fun i => H (Some i))) as [? [|]].
    all: split; [lra | tauto || (left; lra)].
  - apply IHn1; intro; apply IHn2; intro; apply H.
Qed.

(** * One logarithm by another *)

Lemma log_of_product a b c : 0 < a -> 0 < b -> c = a * b -> ln c = ln a + ln b.
Proof. intros ? ? ->; now apply ln_mult. Qed.
Lemma log_of_quotient a b : 0 < a -> 0 < b -> ln (a / b) = ln a - ln b.
Proof. intros; unfold Rdiv; rewrite ln_mult, ln_Rinv by auto using Rinv_0_lt_compat; lra. Qed.
Lemma log_of_root a : 0 < a -> ln a = 2 * ln (sqrt a).
Proof.
  intro. generalize (sqrt_lt_R0 a), (root a), (log_of_product (sqrt a) (sqrt a) a); lra.
Qed.

(* ln x lies above (x - 1) * top x / (x * bottom x), if the slopes differ by an odd power of x - 1. *)
Lemma above_pade top b bottom (m : nat) c : 0 < b -> each (Rle 0) bottom -> 0 < c ->
  (forall x, let t := poly top x in let s := poly (b :: bottom) x in
     x * s * s - (t + (x - 1) * slope top x) * x * s + (x - 1) * t * (s + x * slope (b :: bottom) x)
     = c * (x - 1) * ((x - 1) ^ m * (x - 1) ^ m)) ->
  forall x, 0 < x -> (x - 1) * poly top x <= x * poly (b :: bottom) x * ln x.
Proof.
  intros ? ? ? rising x ?. set (bs := b :: bottom) in *.
  assert (no_pole : forall x, 0 < x -> 0 < poly bs x) by (intros; apply poly_positive; auto; lra).
  destruct (Req_dec x 1) as [-> | ?]; [rewrite ln_1; lra|].
  set (r x := (x - 1) * poly top x / (x * poly bs x)).
  set (r' x := / x - c * (x - 1) * ((x - 1) ^ m * (x - 1) ^ m) / (x * x * (poly bs x * poly bs x))).
  assert (0 < poly bs x) by auto.
  replace (_ * poly top x) with (x * poly bs x * r x) by (unfold r; field; lra).
  left; apply Rmult_lt_compat_l; [nra|]. apply (ln_above r r'); try easy; [unfold r; lra | |].
  - intros y ?. assert (0 < poly bs y) by auto.
    pose proof (poly_slope top y); pose proof (poly_slope bs y). unfold r', r; rewrite <- rising.
    eapply derivative_is; [derive; cbv beta; nra | unfold Rsqr; field; lra].
  - intros y ? ?. assert (0 < poly bs y) by auto.
    assert (0 < Rsqr ((y - 1) ^ S m)) by (apply Rsqr_pos_lt, pow_nonzero; lra).
    replace (_ * _) with (c * Rsqr ((y - 1) ^ S m) / (y * y * (poly bs y * poly bs y)))
      by (unfold r', Rsqr; cbn [pow]; field; lra).
    auto using Rdiv_lt_0_compat, times_gt.
Qed.
Lemma scaled_gap k {p q r s} : 0 < k -> p <= q -> s - r = k * (q - p) -> r <= s.
Proof. nra. Qed.
(* That bound at x = b / a, times a power of a. *)
Ltac by_pade a b top first bottom m c :=
  intros; eapply (scaled_gap (a ^ S m));
  [ now apply pow_lt
  | apply (above_pade top first bottom m c) with (x := b / a);
    [lra | cbn [each]; lra | lra | coefficients | now apply Rdiv_lt_0_compat]
  | rewrite log_of_quotient by easy; cbn [poly pow]; field; lra ].

Lemma log_below_tangent a b : 0 < a -> 0 < b -> b * (ln a - ln b) <= a - b.
Proof. by_pade a b (1 :: nil) 1 (@nil R) 0%nat 1. Qed.
Lemma log_below_pade_2 a b : 0 < a -> 0 < b ->
  b * (4 * a + 2 * b) * (ln a - ln b) <= (a - b) * (a + 5 * b).
Proof. by_pade a b (1 :: 5 :: nil) 4 (2 :: nil) 1%nat 4. Qed.
Lemma log_below_pade_3 a b : 0 < a -> 0 < b ->
  b * (9 * a * a + 18 * a * b + 3 * b * b) * (ln a - ln b)
  <= (a - b) * (a * a + 19 * a * b + 10 * b * b).
Proof. by_pade a b (1 :: 19 :: 10 :: nil) 9 (18 :: 3 :: nil) 2%nat 9. Qed.
Lemma log_below_pade_4 a b : 0 < a -> 0 < b ->
  b * (48 * a * a * a + 216 * a * a * b + 144 * a * b * b + 12 * b * b * b) * (ln a - ln b)
  <= (a - b) * (3 * a * a * a + 131 * a * a * b + 239 * a * b * b + 47 * b * b * b).
Proof. by_pade a b (3 :: 131 :: 239 :: 47 :: nil) 48 (216 :: 144 :: 12 :: nil) 3%nat 144. Qed.

(** * Constants with logarithms and roots: what cancels, and bounds on what does not *)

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
Lemma root_times {a} : 0 < a -> sqrt a * sqrt a = a.
Proof. intro; apply sqrt_sqrt; lra. Qed.

Section Bounds.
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

Definition ln_bounds (p q : Q) :=
  take l := ln_below bits p in take h := ln_below bits (/ q) in Some (l, - h)%Q.
Definition root_bounds (p q : Q) :=
  take l := root_below p in take h := root_below q in Some (l, q * / h)%Q.
End Bounds.

Lemma ln_bounds_hold : encloses ln ln_bounds.
Proof.
  intros bits p q x ?; unfold ln_bounds.
  generalize (ln_below_is bits bits p), (ln_below_is bits bits (/ q)).
  do 2 (destruct ln_below; [|easy]). cbn [meets]; intros [] [].
  rewrite Q2R_opp, Q2R_inverse, ln_Rinv in * by lra.
  generalize (@ln_rises (Q2R p) x), (@ln_rises x (Q2R q)); lra.
Qed.
Definition enclosed_ln := Enclosable _ _ ln_bounds_hold.

Lemma root_bounds_hold : encloses sqrt root_bounds.
Proof.
  intros bits p q x ?; unfold root_bounds.
  generalize (root_below_is bits p), (root_below_is bits q).
  destruct root_below as [l|]; [|easy]. destruct root_below as [h|]; [|easy]. intros [] [].
  destruct (root x); [nra|]. split; [nra|]. rewrite Q2R_mult, Q2R_inverse.
  apply (Rmult_le_reg_r (Q2R h)); [easy|]. field_simplify; [|lra].
  generalize (square (sqrt x - Q2R h)); lra.
Qed.
Definition enclosed_sqrt := Enclosable _ _ root_bounds_hold.

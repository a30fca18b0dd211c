(** * The rules by which a formula is convex. Each has the name of its way in logic/curvature.py *)

Inductive curvature := Convex | Concave.
Inductive direction := Rising | Falling | Neither.
Inductive sign := AnySign | NotNegative | Positive.

Definition opposite c := match c with Convex => Concave | Concave => Convex end.
Definition ordered c a b := match c with Convex => a <= b | Concave => b <= a end.
Definition has_sign s x :=
  match s with AnySign => True | NotNegative => 0 <= x | Positive => 0 < x end.
Definition curved_where c (D : R -> Prop) (f : R -> R) := forall x y t, D x -> D y -> 0 <= t <= 1 ->
  ordered c (f (t * x + (1 - t) * y)) (t * f x + (1 - t) * f y).

(* What the analysis needs of a part. `curved Convex` computes to `convex_on`. *)
Definition curved c J := curved_where c (in_interval J).
Definition signed s J (f : R -> R) := forall x, in_interval J x -> has_sign s (f x).
Definition slope_of (f : R -> R) := f 1 + -1 * f 0.
Definition affine (f : R -> R) := forall x, f x = f 0 + slope_of f * x.

Lemma affine_mixes {f} : affine f ->
  forall x y t, f (t * x + (1 - t) * y) = t * f x + (1 - t) * f y.
Proof. intros line x y t. rewrite (line x), (line y), (line (_ + _)); ring. Qed.

(** Curvature *)

Ltac at_a_mixture := intros x y t inside_x inside_y share;
  repeat match goal with H : curved _ _ _ |- _ => specialize (H x y t inside_x inside_y share) end.

Lemma curved_alike {c J f} g : (forall x, f x = g x) -> curved c J f -> curved c J g.
Proof. intros same ?; at_a_mixture. now rewrite <- !same. Qed.
Lemma curved_affine c J {f} : affine f -> curved c J f.
Proof. intro line; at_a_mixture. rewrite (affine_mixes line); destruct c; simpl; lra. Qed.
Lemma curved_add {c J f g} : curved c J f -> curved c J g -> curved c J (fun x => f x + g x).
Proof. intros ? ?; at_a_mixture. destruct c; simpl in *; lra. Qed.
Lemma curved_max {J f g} :
  curved Convex J f -> curved Convex J g -> curved Convex J (fun x => Rmax (f x) (g x)).
Proof.
  intros ? ?; at_a_mixture; simpl in *. apply Rmax_lub.
  - generalize (Rmax_l (f x) (g x)), (Rmax_l (f y) (g y)); nra.
  - generalize (Rmax_r (f x) (g x)), (Rmax_r (f y) (g y)); nra.
Qed.
Lemma curved_min {J f g} :
  curved Concave J f -> curved Concave J g -> curved Concave J (fun x => Rmin (f x) (g x)).
Proof.
  intros ? ?; at_a_mixture; simpl in *. apply Rmin_glb.
  - generalize (Rmin_l (f x) (g x)), (Rmin_l (f y) (g y)); nra.
  - generalize (Rmin_r (f x) (g x)), (Rmin_r (f y) (g y)); nra.
Qed.
Lemma curved_scaled {c J f} k : 0 <= k -> curved c J f -> curved c J (fun x => k * f x).
Proof. intros ? ?; at_a_mixture. destruct c; simpl in *; nra. Qed.
Lemma curved_scaled_negative {c J f} k :
  k <= 0 -> curved c J f -> curved (opposite c) J (fun x => k * f x).
Proof. intros ? ?; at_a_mixture. destruct c; simpl in *; nra. Qed.
Lemma curved_divided {c J f} k : 0 < k -> curved c J f -> curved c J (fun x => f x / k).
Proof.
  intros ?%Rinv_0_lt_compat H%(curved_scaled (/ k)); [|lra].
  revert H; apply curved_alike; intro; lra.
Qed.
Lemma curved_divided_negative {c J f} k :
  k < 0 -> curved c J f -> curved (opposite c) J (fun x => f x / k).
Proof.
  intros ?%Rinv_lt_0_compat H%(curved_scaled_negative (/ k)); [|lra].
  revert H; apply curved_alike; intro; lra.
Qed.
Lemma curved_quadratic c J {f g} : affine f -> affine g ->
  ordered c 0 (slope_of f * slope_of g) -> curved c J (fun x => f x * g x).
Proof.
  intros F G leading; at_a_mixture.
  rewrite (affine_mixes F), (affine_mixes G), (F x), (F y), (G x), (G y).
  assert (spread : 0 <= t * (1 - t) * ((x - y) * (x - y)))
    by (apply times_ge; [nra | apply square]).
  destruct c; apply (Rmult_le_compat_l _ _ _ spread) in leading; simpl; lra.
Qed.
Lemma curved_square_over_concave {J f g} : affine f -> curved Concave J g -> signed Positive J g ->
  curved Convex J (fun x => f x * f x / g x).
Proof.
  intros line concave positive; at_a_mixture; simpl in *. rewrite (affine_mixes line).
  pose proof (positive x inside_x); pose proof (positive y inside_y); simpl in *.
  set (m := g (_ + _)) in *. assert (0 < m) by (apply positive; now apply mixture_inside).
  (* u * u / v is at least 2 * r * u - r * r * v, and equal to that where r is u / v. *)
  set (r := (t * f x + (1 - t) * f y) / m).
  assert (tangent : forall u v, 0 < v -> 2 * r * u - r * r * v <= u * u / v).
  { intros u v ?. replace (u * u / v) with (2 * r * u - r * r * v + (u / v - r) * (u / v - r) * v)
      by (field; lra). generalize (square (u / v - r)); nra. }
  replace (_ / m) with (2 * r * (t * f x + (1 - t) * f y) - r * r * m) by (unfold r; field; lra).
  apply (Rmult_le_compat_l _ _ _ (square r)) in concave.
  assert (t * (2 * r * f x - r * r * g x) <= t * (f x * f x / g x))
    by (apply Rmult_le_compat_l; [lra | auto]).
  assert ((1 - t) * (2 * r * f y - r * r * g y) <= (1 - t) * (f y * f y / g y))
    by (apply Rmult_le_compat_l; [lra | auto]).
  lra.
Qed.

(* That the values of g on J are within each end of the interval K implies the rest. *)
Definition if_within K J (g : R -> R) (rest : Prop) : Prop :=
  let above a := signed NotNegative J (fun x => g x + -1 * a) in
  let below b := signed NotNegative J (fun x => b + -1 * g x) in
  match K with
  | all_reals => rest
  | at_least a => above a -> rest
  | at_most b => below b -> rest
  | between a b => above a -> below b -> rest
  end.
Lemma curved_variable J {K f g} : convex_on K f -> affine g ->
  if_within K J g (curved Convex J (fun x => f (g x))).
Proof.
  intros convex line. set (result := curved _ _ _).
  assert (given : (forall x, in_interval J x -> in_interval K (g x)) -> result).
  { intro; at_a_mixture. rewrite (affine_mixes line). apply convex; auto. }
  clearbody result; destruct K; simpl; intros; apply given; intros x inside; simpl; [easy | ..].
  all: repeat match goal with H : signed _ _ _ |- _ => specialize (H x inside); simpl in H end; lra.
Qed.

(** A function of a part. Its shape holds of the arguments that have the sign s *)

Definition moves d (D : R -> Prop) (h : R -> R) := forall x y, D x -> D y -> x <= y ->
  match d with Rising => h x <= h y | Falling => h y <= h x | Neither => True end.
Definition has_shape c d s h := curved_where c (has_sign s) h /\ moves d (has_sign s) h.

Lemma mixture_has_sign s x y t :
  has_sign s x -> has_sign s y -> 0 <= t <= 1 -> has_sign s (t * x + (1 - t) * y).
Proof. destruct s; simpl; [easy | nra | destruct (Rle_dec x y); nra]. Qed.

Lemma composed_affine {c d s h J g} :
  has_shape c d s h -> affine g -> signed s J g -> curved c J (fun x => h (g x)).
Proof. intros [outer _] line ?; at_a_mixture. rewrite (affine_mixes line). apply outer; auto. Qed.
Definition is_monotone d := match d with Neither => False | _ => True end.
Lemma composed_monotone {c d s h J g} : has_shape c d s h -> is_monotone d ->
  curved (match d with Falling => opposite c | _ => c end) J g -> signed s J g ->
  curved c J (fun x => h (g x)).
Proof.
  intros [outer monotone] ? inner signs; at_a_mixture.
  specialize (outer _ _ t (signs x inside_x) (signs y inside_y) share).
  pose proof (mixture_has_sign s _ _ t (signs x inside_x) (signs y inside_y) share) as of_mixture.
  pose proof (signs _ (mixture_inside J x y t inside_x inside_y share)) as at_mixture.
  generalize (monotone _ _ of_mixture at_mixture), (monotone _ _ at_mixture of_mixture).
  destruct d, c; simpl in *; easy || lra.
Qed.

(* It is enough to have a supporting line at each point, but for the end at 0. *)
Lemma by_tangents c s h (k : R -> R) :
  (forall m x, has_sign s m -> has_sign s x -> (s = NotNegative -> 0 < m) ->
     ordered c (h m + k m * (x - m)) (h x)) ->
  curved_where c (has_sign s) h.
Proof.
  intros tangent x y t X Y share. pose proof (mixture_has_sign s x y t X Y share) as M.
  destruct (classic (s = NotNegative -> 0 < t * x + (1 - t) * y))
    as [inner | [-> at_0]%imply_to_and].
  - pose proof (tangent _ x M X inner) as at_x; pose proof (tangent _ y M Y inner) as at_y.
    destruct c; simpl in *; apply (Rmult_le_compat_l t) in at_x;
      try apply (Rmult_le_compat_l (1 - t)) in at_y; lra.
  - simpl in *. assert (first : t * x = 0) by nra. assert (second : (1 - t) * y = 0) by nra.
    rewrite first, second, Rplus_0_r. apply Rmult_integral in first, second.
    destruct first as [-> | ->], second as [? | ->], c; simpl; try replace t with 1 by lra; lra.
Qed.

Ltac with_slope k := split; [apply (by_tangents _ _ _ k); simpl; intros m x | intros x y; simpl].

Lemma ln_below_tangent m x : 0 < m -> 0 < x -> ln x <= ln m + / m * (x - m).
Proof.
  intros. generalize (exp_ineq1_le (ln x + - ln m)). rewrite exp_plus, exp_Ropp, !exp_ln by easy.
  replace (/ m * (x - m)) with (x * / m - 1) by (field; lra). lra.
Qed.
Lemma concave_log : has_shape Concave Rising Positive ln.
Proof. with_slope Rinv; auto using ln_below_tangent, ln_rises. Qed.
Lemma convex_x_log_x : has_shape Convex Neither NotNegative (fun x => x * ln x).
Proof.
  with_slope (fun m => 1 + ln m); [|easy].
  intros _ [? | <-] inner; specialize (inner eq_refl); [|lra].
  assert (x * ln m <= x * (ln x + / x * (m - x)))
    by (apply Rmult_le_compat_l; [lra | now apply ln_below_tangent]).
  replace (x * (_ + _)) with (x * ln x + m - x) in * by (field; lra). lra.
Qed.
Lemma convex_exp : has_shape Convex Rising AnySign exp.
Proof.
  with_slope exp; intros; [generalize (exp_is_convex x m); lra | now apply exp_is_increasing].
Qed.
Lemma concave_root : has_shape Concave Rising NotNegative sqrt.
Proof.
  with_slope (fun m => / (2 * sqrt m)); [|auto using sqrt_le_1_alt]. intros M X inner.
  pose proof (sqrt_lt_R0 m (inner eq_refl)).
  replace (x - m) with (sqrt x * sqrt x - sqrt m * sqrt m) by now rewrite !sqrt_sqrt.
  apply (Rmult_le_reg_r (2 * sqrt m)); [lra|]. field_simplify; [|lra].
  generalize (square (sqrt x - sqrt m)); lra.
Qed.
Lemma convex_reciprocal : has_shape Convex Falling Positive (fun x => 1 / x).
Proof.
  with_slope (fun m => - / (m * m)); intros.
  - replace (1 / x) with (1 / m + - / (m * m) * (x - m) + (x / m - 1) * (x / m - 1) * / x)
      by (field; lra). generalize (square (x / m - 1)), (Rinv_0_lt_compat x); nra.
  - generalize (Rinv_le_contravar x y); lra.
Qed.

(* A power's tangent, divided by its point. *)
Lemma tangent_of_power c a m x : 0 < m ->
  ordered c (power m a * (m + a * (x - m))) (m * power x a) ->
  ordered c (power m a + power m a * a / m * (x - m)) (power x a).
Proof.
  intro. replace (power m a * (_ + _)) with (m * (power m a + power m a * a / m * (x - m)))
    by (field; lra). destruct c; now apply Rmult_le_reg_l.
Qed.
Lemma power_moves_up a : 0 <= a -> moves Rising (has_sign NotNegative) (fun x => power x a).
Proof.
  intros [? | <-] x y; simpl; intros; [now apply power_rises_with_base|].
  destruct (power_is_positive x 0) as [[] | [_ ->]]; [|apply power_is_not_negative].
  rewrite !power_zero; lra.
Qed.
Lemma convex_power a : 1 <= a -> has_shape Convex Rising NotNegative (fun x => power x a).
Proof.
  intro; with_slope (fun m => power m a * a / m); [|apply power_moves_up; lra].
  intros; apply (tangent_of_power Convex), power_above_tangent; auto.
Qed.
Lemma concave_power a : 0 <= a <= 1 -> has_shape Concave Rising NotNegative (fun x => power x a).
Proof.
  intro; with_slope (fun m => power m a * a / m); [|apply power_moves_up; lra].
  intros; apply (tangent_of_power Concave), power_below_tangent; auto.
Qed.
Lemma convex_negative_power a : a <= 0 -> has_shape Convex Falling Positive (fun x => power x a).
Proof.
  intro negative; with_slope (fun m => power m a * a / m); intros.
  - apply (tangent_of_power Convex), negative_power_above_tangent; lra.
  - destruct negative as [? | ->]; [now apply power_falls_with_base | rewrite !power_zero; lra].
Qed.
Lemma convex_in_exponent b : 0 < b -> has_shape Convex Neither AnySign (fun x => power b x).
Proof.
  intro; with_slope (fun m => power b m * ln b); [intros | easy].
  rewrite !power_is_exponential by easy. generalize (exp_is_convex (x * ln b) (m * ln b)); lra.
Qed.

Lemma convex_whole_power k : has_shape Convex Rising NotNegative (fun x => x ^ S k).
Proof.
  with_slope (fun m => INR (S k) * m ^ k); [intros M X _ | intros; apply (pow_incr x y (S k)); lra].
  change (m ^ S k + INR (S k) * m ^ k * (x - m) <= x ^ S k).
  induction k; [simpl; lra|]. apply (Rmult_le_compat_l x) in IHk; [|easy]. rewrite (S_INR (S k)).
  assert (0 <= INR (S k) * m ^ k * ((x - m) * (x - m)))
    by auto using times_ge, pos_INR, pow_le, square.
  cbn [pow] in *; lra.
Qed.
Lemma convex_even_power k : has_shape Convex Neither AnySign (fun x => (x * x) ^ S k).
Proof.
  split; [intros x y t _ _ | easy].
  apply (@composed_monotone _ _ _ _ all_reals (fun x => x * x) (convex_whole_power k)); try easy.
  - apply (@curved_quadratic Convex all_reals (fun x => x) (fun x => x));
      unfold affine, slope_of; simpl; intros; lra.
  - intros ? _; apply square.
Qed.

(** Signs *)

Ltac at_a_point := intros x inside;
  repeat match goal with H : signed _ _ _ |- _ => specialize (H x inside) end.

Lemma signed_anyhow J f : signed AnySign J f. Proof. easy. Qed.
Lemma signed_weakly {J f} : signed Positive J f -> signed NotNegative J f.
Proof. intro; at_a_point; simpl in *; lra. Qed.

(* It has the sign at each end, and does not fall towards an end that is missing. *)
Definition at_the_ends s J (f : R -> R) : Prop :=
  match J with
  | all_reals => has_sign s (f 0) /\ slope_of f <= 0 /\ 0 <= slope_of f
  | at_least a => has_sign s (f a) /\ 0 <= slope_of f
  | at_most b => has_sign s (f b) /\ slope_of f <= 0
  | between a b => has_sign s (f a) /\ has_sign s (f b)
  end.
Lemma signed_ends s J {f} : affine f -> at_the_ends s J f -> signed s J f.
Proof.
  intros line ends x inside. pose proof (line x). destruct (Rle_dec 0 (slope_of f)).
  all: destruct J; simpl in *; try pose proof (line a); try pose proof (line b).
  all: destruct s; simpl in *; try easy; try nra.
  all: replace (slope_of f) with 0 in * by lra; lra.
Qed.

Lemma signed_sqrt J f : signed NotNegative J (fun x => sqrt (f x)).
Proof. intros ? _; apply sqrt_pos. Qed.
Lemma signed_exp J f : signed Positive J (fun x => exp (f x)).
Proof. intros ? _; apply exp_pos. Qed.
Lemma signed_power J f g : signed NotNegative J (fun x => power (f x) (g x)).
Proof. intros ? _; apply power_is_not_negative. Qed.
Lemma signed_absolute J f : signed NotNegative J (fun x => Rmax (f x) (-1 * f x)).
Proof. intros ? _; apply Rmax_Rle; lra. Qed.
Lemma signed_square J f : signed NotNegative J (fun x => f x * f x).
Proof. intros ? _; apply square. Qed.

Lemma signed_mul {s J f g} : signed s J f -> signed s J g -> signed s J (fun x => f x * g x).
Proof. intros ? ?; at_a_point. destruct s; simpl in *; easy || nra. Qed.
Lemma signed_min {s J f g} : signed s J f -> signed s J g -> signed s J (fun x => Rmin (f x) (g x)).
Proof. intros ? ?; at_a_point. now apply Rmin_case. Qed.
Lemma signed_max_left {s J f} g : signed s J f -> signed s J (fun x => Rmax (f x) (g x)).
Proof. intro; at_a_point. generalize (Rmax_l (f x) (g x)); destruct s; simpl in *; easy || lra. Qed.
Lemma signed_max_right {s J g} f : signed s J g -> signed s J (fun x => Rmax (f x) (g x)).
Proof. intro; at_a_point. generalize (Rmax_r (f x) (g x)); destruct s; simpl in *; easy || lra. Qed.
(* A sum is positive if one of its parts is, and the other is not negative. *)
Definition sign_of_sum r s :=
  match r, s with
  | AnySign, _ | _, AnySign => AnySign
  | NotNegative, NotNegative => NotNegative
  | _, _ => Positive
  end.
Lemma signed_add {r s J f g} :
  signed r J f -> signed s J g -> signed (sign_of_sum r s) J (fun x => f x + g x).
Proof. intros ? ?; at_a_point. destruct r, s; simpl in *; easy || lra. Qed.

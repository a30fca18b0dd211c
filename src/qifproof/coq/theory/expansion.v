(** * The rules by which a claim with quantifiers follows from its parts *)

Lemma as_two_bounds (a b : R) : a = b <-> a <= b /\ b <= a. Proof. lra. Qed.
Lemma guarded_cases {A B : Prop} : (A -> B) -> ~ A \/ A /\ B. Proof. tauto. Qed.
Lemma within_epsilon a b : (forall e, e > 0 -> a <= b + e) -> a <= b.
Proof. intro H; apply Rnot_lt_le; intro. specialize (H ((a - b) / 2)); lra. Qed.

(* Any index is where some vector is largest. *)
Lemma as_an_argmax {n : size} (i : n) : argmax_over (fun j => truth (j = i)) = i.
Proof.
  destruct (max_over_facts (fun j => truth (j = i))) as [above attained].
  specialize (above i); rewrite attained, same_index in above. revert above.
  generalize (argmax_over (fun j => truth (j = i))); intro j.
  unfold choose; destruct decide; [easy | lra].
Qed.
Lemma every_argmax {n : size} (P : n -> Prop) : (forall v, P (argmax_over v)) -> forall i, P i.
Proof. intros H i; now rewrite <- (as_an_argmax i). Qed.
Lemma some_argmax {n : size} (P : n -> Prop) : (exists i, P i) -> exists v, P (argmax_over v).
Proof. intros [i H]; rewrite <- (as_an_argmax i) in H; eauto. Qed.

(** * Whole numbers *)

Lemma real_of_sum k n : INR (k + n) = IZR (Z.of_nat k) + INR n.
Proof. now rewrite plus_INR, <- INR_IZR_INZ. Qed.

(* The step is stated at c + k, so that a power of that and of the next number compute. *)
Lemma induction_from (P : nat -> Prop) (low start c : nat) : Nat.leb c start = true ->
  Nat.leb low start = true -> each P (seq low (S start - low)) ->
  (forall k, INR (c + k) >= INR start -> P (c + k)%nat -> P (S (c + k))) ->
  forall n, INR n >= INR low -> P n.
Proof.
  intros small%Nat.leb_le ordered%Nat.leb_le firsts step n H%Rge_le%INR_le.
  assert (early : forall j, (low <= j <= start)%nat -> P j).
  { intros j between. assert (listed : In j (seq low (S start - low))) by (apply in_seq; lia).
    revert firsts listed; generalize (seq low (S start - low)).
    induction l; simpl; intuition congruence. }
  induction n; [apply early; lia|]. destruct (le_lt_dec (S n) start); [apply early; lia|].
  specialize (step (n - c)%nat); replace (c + (n - c))%nat with n in step by lia.
  apply step; [apply Rle_ge, le_INR | apply IHn]; lia.
Qed.

(** * Suprema *)

Lemma supremum_is_lub E : (exists v, E v) -> Raxioms.bound E -> is_lub E (supremum E).
Proof. unfold supremum; intros; do 2 (destruct decide; [|tauto]). apply proj2_sig. Qed.
Lemma eq_supremum {A B : R -> Prop} : (forall v, A v <-> B v) -> supremum A = supremum B.
Proof.
  intro H.
  assert (bounds : forall b, is_upper_bound A b <-> is_upper_bound B b) by firstorder.
  assert (bounded : Raxioms.bound A <-> Raxioms.bound B)
    by (split; intros [b ?]; exists b; now apply bounds).
  pose proof (iff_for_some H). unfold supremum; repeat destruct decide; try tauto.
  destruct (completeness A) as [x [? least_x]], (completeness B) as [y [? least_y]]; simpl.
  apply both_ways; [apply least_x | apply least_y]; now apply bounds.
Qed.
Lemma eq_infimum {A B : R -> Prop} : (forall v, A v <-> B v) -> infimum A = infimum B.
Proof. intro H; unfold infimum; f_equal; now apply eq_supremum. Qed.

(* A comparison has the extremum s of a set E in an affine function g, for which s is the worst
   case: g s is the greatest lower bound of g on E. *)
Definition is_worst_case (E : R -> Prop) (g : R -> R) (s : R) : Prop :=
  (forall v, E v -> g s <= g v) /\ forall b, (forall v, E v -> b <= g v) -> b <= g s.

Lemma worst_at_supremum (E : R -> Prop) (g : R -> R) :
  (exists v, E v /\ True) -> (exists b, forall v, E v -> v <= b) ->
  (forall t, g t = (g 1 - g 0) * t + g 0) -> g 1 < g 0 -> is_worst_case E g (supremum E).
Proof.
  intros [w [inside _]] bounded affine falls.
  destruct (supremum_is_lub E) as [above least]; [eauto | exact bounded|].
  split; rewrite (affine (supremum E)).
  - intros v H%above. rewrite (affine v). nra.
  - intros b H. set (t := (b - g 0) / (g 1 - g 0)).
    assert (b = (g 1 - g 0) * t + g 0) by (unfold t; field; lra).
    enough (supremum E <= t) by nra. apply least; intros v Hv%H. rewrite (affine v) in Hv. nra.
Qed.
Lemma worst_at_infimum (E : R -> Prop) (g : R -> R) :
  (exists v, E v /\ True) -> (exists b, forall v, E v -> v >= b) ->
  (forall t, g t = (g 1 - g 0) * t + g 0) -> g 0 < g 1 -> is_worst_case E g (infimum E).
Proof.
  intros [w [inside _]] [b bounded] affine rises.
  destruct (worst_at_supremum (fun v => E (- v)) (fun t => g (- t))) as [below greatest].
  - exists (- w); now rewrite Ropp_involutive.
  - exists (- b); intros v H%bounded; lra.
  - intro t; rewrite (affine (- t)), (affine (Ropp 1)), Ropp_0; ring.
  - rewrite (affine (Ropp 1)), Ropp_0; lra.
  - split; [|intros; apply greatest; auto].
    intros v H; rewrite <- (Ropp_involutive v) in H |- *; now apply below.
Qed.

Section Worst_case.
Context {E : R -> Prop} (a b : R -> R) {s : R}.
Let for_every := is_worst_case E (fun t => b t - a t) s.
Let for_some := is_worst_case E (fun t => a t - b t) s.
Lemma le_from_every : for_every -> (forall v, E v -> a v <= b v) -> a s <= b s.
Proof. intros [_ H] all; apply le_by_gap, H; intros; now apply gap_of, all. Qed.
Lemma le_to_every : for_every -> a s <= b s -> forall v, E v -> a v <= b v.
Proof. intros [H _] ? v ?%H; lra. Qed.
Lemma lt_to_every : for_every -> a s < b s -> forall v, E v -> a v < b v.
Proof. intros [H _] ? v ?%H; lra. Qed.
Lemma le_from_some : for_some -> (exists v, E v /\ a v <= b v) -> a s <= b s.
Proof. intros [H _] (v & ?%H & ?); lra. Qed.
Lemma lt_from_some : for_some -> (exists v, E v /\ a v < b v) -> a s < b s.
Proof. intros [H _] (v & ?%H & ?); lra. Qed.
Lemma lt_to_some : for_some -> a s < b s -> exists v, E v /\ a v < b v.
Proof.
  intros [_ H] less; apply NNPP; intro none. enough (0 <= a s - b s) by lra.
  apply H; intros v ?; apply gap_of, Rnot_lt_le; eauto.
Qed.
End Worst_case.

(** * An element of each domain *)

Lemma uniform_facts (n : size) : 0 < / count n /\ sum_over (fun _ : n => / count n) = 1.
Proof.
  destruct (size_facts n) as (_ & _ & positive); split; [now apply Rinv_0_lt_compat|].
  transitivity (/ count n * count n); [|field; lra].
  unfold count at 3; rewrite <- sum_times; apply eq_under; intro; ring.
Qed.
Lemma sum_at {n : size} (k : n) (f : n -> R) : sum_over (fun i => truth (i = k) * f i) = f k.
Proof. now apply (collapse k f eq_refl). Qed.
Lemma point_facts {n : size} (k : n) :
  (forall i, truth (i = k) >= 0 /\ truth (i = k) * truth (i = k) = truth (i = k)) /\
  sum_over (fun i => truth (i = k)) = 1.
Proof.
  split; [by_truth|]. rewrite (sum_of_one k); [apply same_index | by_truth].
Qed.

(** * Events and mappings are finitely many *)

Fixpoint all_tables {A : Type} (values : list A) (n : size) : list (n -> A) :=
  match n with
  | one => map last_entry values
  | next n => flat_map (fun a => map (entry_before a) (all_tables values n)) values
  | pairs n m => map (fun t p => t (fst p) (snd p)) (all_tables (all_tables values m) n)
  end.
Lemma as_entries {A n} (t : next n -> A) : entry_before (t None) (fun i => t (Some i)) = t.
Proof. apply functional_extensionality; now intros []. Qed.
Lemma among_tables {n : size} : forall {A} (values : list A) (t : n -> A),
  (forall i, In (t i) values) -> In t (all_tables values n).
Proof.
  induction n; intros A values t H; cbn [all_tables].
  - apply in_map_iff; exists (t tt); split; [apply functional_extensionality; now intros []|auto].
  - apply in_flat_map; exists (t None); split; [auto|].
    apply in_map_iff; eexists; split; [apply as_entries | auto].
  - apply in_map_iff; exists (fun i j => t (i, j)).
    split; [apply functional_extensionality; now intros [] | auto].
Qed.

Definition all_events := all_tables (0 :: 1 :: nil).
Lemma among_events {n : size} (t : n -> R) : (forall i, t i * t i = t i) -> In t (all_events n).
Proof. intro H; apply among_tables; intro i; specialize (H i); simpl; nra. Qed.

Fixpoint no_entry (n : size) : n -> R :=
  match n with one => last_entry 0 | next n => entry_before 0 (no_entry n) | _ => fun _ => 0 end.
Fixpoint all_points (n : size) : list (n -> R) :=
  match n with
  | one => last_entry 1 :: nil
  | next n => entry_before 1 (no_entry n) :: map (entry_before 0) (all_points n)
  | pairs n m => all_events (pairs n m)
  end.
Lemma among_points {n : size} (t : n -> R) :
  (forall i, t i * t i = t i) -> sum_over t = 1 -> In t (all_points n).
Proof.
  induction n; intros H total; [left | | now apply among_events].
  - apply functional_extensionality; now intros [].
  - change (t None + sum_over (fun i : n => t (Some i)) = 1) in total.
    rewrite <- (as_entries t). assert (t None = 1 \/ t None = 0) as [first|first]
      by (specialize (H None); nra); rewrite first; [left | right; apply in_map, IHn; auto; lra].
    f_equal; apply functional_extensionality; intro i.
    replace (no_entry n i) with 0 by (clear; induction n; try destruct i; simpl; auto).
    assert (0 <= sum_over (fun j : n => t (Some j) + -1 * (truth (j = i) * t (Some j)))) as rest.
    { apply sum_ge; intro j; specialize (H (Some j)); by_truth; nra. }
    rewrite sum_plus, sum_times, sum_at in rest. specialize (H (Some i)); nra.
Qed.
Definition all_mappings (n m : size) := all_tables (all_points m) n.
Lemma among_mappings {n m : size} (t : n -> m -> R) :
  (forall i j, t i j * t i j = t i j) /\ (forall i, sum_over (t i) = 1) -> In t (all_mappings n m).
Proof. intros []; apply among_tables; auto using among_points. Qed.

Section Finite.
Context {A : Type} (D : A -> Prop) (l : list A) (complete : forall x, D x -> In x l).
Lemma each_listed (P : A -> Prop) k : each P k <-> forall x, In x k -> P x.
Proof. induction k; simpl; [tauto|]. rewrite IHk; intuition (subst; auto). Qed.
Lemma any_listed (P : A -> Prop) k : any P k <-> exists x, In x k /\ P x.
Proof. clear; induction k; simpl; [|rewrite IHk]; firstorder congruence. Qed.
Lemma for_all_listed (P : A -> Prop) : each D l -> (forall x, D x -> P x) <-> each P l.
Proof. rewrite !each_listed; intuition auto. Qed.
Lemma for_some_listed (P : A -> Prop) : each D l -> (exists x, D x /\ P x) <-> any P l.
Proof. rewrite each_listed, any_listed; intro; split; intros (x & ? & ?); eauto. Qed.

Lemma finite_has_supremum (f : A -> R) : exists b, forall x, D x -> f x <= b.
Proof.
  enough (exists b, forall x, In x l -> f x <= b) as [b ?] by eauto.
  clear; induction l as [|a k [b H]]; [now exists 0|].
  exists (Rmax (f a) b); intros x [-> | ?]; auto using in_left, in_right, itself.
Qed.
Lemma finite_has_infimum (f : A -> R) : exists b, forall x, D x -> f x >= b.
Proof.
  destruct (finite_has_supremum (fun x => - f x)) as [b H]; exists (- b); intros x ?%H; lra.
Qed.
End Finite.

Lemma supremum_attained (E : R -> Prop) s : E s -> is_upper_bound E s -> supremum E = s.
Proof.
  intros; destruct (supremum_is_lub E); [eauto | now exists s | now apply both_ways; auto].
Qed.
Lemma infimum_attained (E : R -> Prop) s : E s -> (forall v, E v -> s <= v) -> infimum E = s.
Proof.
  intros ? below; unfold infimum; rewrite (supremum_attained _ (- s)); [ring | |].
  - now rewrite Ropp_involutive.
  - intros v ?%below; lra.
Qed.

Section Listed.
Context {A : Type} (D : A -> Prop) (a : A) (l : list A).
Context (complete : forall x, D x -> In x (a :: l)) (inside : each D (a :: l)).
Let over op (f : A -> R) := extreme op (f a) (map f l).

Lemma in_the_list (P Q : R -> Prop) (f : A -> R) :
  each P (map f (a :: l)) /\ any Q (map f (a :: l)) ->
  (forall x, D x -> P (f x)) /\ exists x, D x /\ Q (f x).
Proof.
  rewrite each_listed in inside; rewrite each_listed, any_listed.
  intros [? (v & (x & <- & ?)%in_map_iff & ?)]; split; eauto using in_map.
Qed.
Let greatest f := in_the_list _ _ f (max_facts (f a) (map f l)).
Let least f := in_the_list _ _ f (min_facts (f a) (map f l)).

Lemma supremum_listed f : supremum (fun v => exists x, D x /\ v = f x) = over Rmax f.
Proof.
  destruct (greatest f) as [above ?]; apply supremum_attained; [easy|].
  intros v (x & ? & ->); now apply above.
Qed.
Lemma infimum_listed f : infimum (fun v => exists x, D x /\ v = f x) = over Rmin f.
Proof.
  destruct (least f) as [below ?]; apply infimum_attained; [easy|].
  intros v (x & ? & ->); now apply below.
Qed.

(* An element that fails the guard G has a value that cannot decide the extremum. *)
Lemma supremum_where (G : A -> Prop) f : (exists x, D x /\ G x) ->
  supremum (fun v => exists x, D x /\ G x /\ v = f x) =
  over Rmax (fun x => If G x then f x else over Rmin f).
Proof.
  intros (w & Dw & Gw); destruct (least f) as [below _].
  destruct (greatest (fun x => If G x then f x else over Rmin f)) as [above (x & Dx & attained)].
  unfold over at 1; rewrite attained in *; unfold choose in *; apply supremum_attained.
  - specialize (above w Dw); destruct (decide (G w)), (decide (G x)); try tauto;
      [exists x | exists w]; auto using both_ways.
  - intros v (y & Dy & ? & ->); specialize (above y Dy); now destruct (decide (G y)).
Qed.
Lemma infimum_where (G : A -> Prop) f : (exists x, D x /\ G x) ->
  infimum (fun v => exists x, D x /\ G x /\ v = f x) =
  over Rmin (fun x => If G x then f x else over Rmax f).
Proof.
  intros (w & Dw & Gw); destruct (greatest f) as [above _].
  destruct (least (fun x => If G x then f x else over Rmax f)) as [below (x & Dx & attained)].
  unfold over at 1; rewrite attained in *; unfold choose in *; apply infimum_attained.
  - specialize (below w Dw); destruct (decide (G w)), (decide (G x)); try tauto;
      [exists x | exists w]; auto using both_ways.
  - intros v (y & Dy & ? & ->); specialize (below y Dy); now destruct (decide (G y)).
Qed.
End Listed.

(** * A power is a table of the same kind as its base *)

Lemma sum_of_products {n m : size} (f : n -> R) (g : m -> R) :
  sum_over (fun x : pairs n m => f (fst x) * g (snd x)) = sum_over f * sum_over g.
Proof.
  change (sum_over (fun i => sum_over (fun j => f i * g j)) = sum_over f * sum_over g).
  rewrite (out_left eq_refl); apply eq_under; intro; apply sum_times.
Qed.
Lemma times_not_negative a b : a >= 0 -> b >= 0 -> a * b >= 0. Proof. nra. Qed.
Lemma times_one a b : a = 1 -> b = 1 -> a * b = 1. Proof. nra. Qed.

Lemma power_is_prior {m : size} (p : m -> R) n : is_prior p -> is_prior (tensor_power p n).
Proof.
  intros [sign total]; unfold tensor_power, tuples.
  induction (pred n) as [|k [signs totals]]; split; cbn [along_tuple];
    auto using times_not_negative.
  etransitivity; [apply sum_of_products | now apply times_one].
Qed.
Lemma runs_are_channel {m l : size} (c : m -> l -> R) n :
  is_channel c -> is_channel (parallel_power c n).
Proof. intros []; split; intro x; apply (power_is_prior (c x) n); split; auto. Qed.
Lemma power_is_channel {m l : size} (c : m -> l -> R) n :
  is_channel c -> is_channel (tensor_power_of_matrix c n).
Proof.
  intros [sign total]; unfold tensor_power_of_matrix, tuples.
  induction (pred n) as [|k [signs totals]]; split; cbn [along_tuple];
    auto using times_not_negative.
  intro; etransitivity; [apply sum_of_products | now apply times_one].
Qed.
Lemma power_is_joint {m l : size} (c : m -> l -> R) n :
  is_joint c -> is_joint (tensor_power_of_matrix c n).
Proof.
  intros [sign total]; unfold tensor_power_of_matrix, tuples.
  induction (pred n) as [|k [signs totals]]; split; cbn [along_tuple];
    auto using times_not_negative.
  rewrite <- (times_one _ _ totals total), <- sum_of_products.
  apply eq_under; intro; apply sum_of_products.
Qed.
Lemma power_is_stratified_joint {s m l : size} (t : s -> m -> l -> R) n :
  is_stratified_joint t -> is_stratified_joint (tensor_power_of_strata t n).
Proof.
  intros [sign total]; unfold tensor_power_of_strata, tuples.
  induction (pred n) as [|k [signs totals]]; split; cbn [along_tuple];
    auto using times_not_negative.
  rewrite <- (times_one _ _ totals total), <- sum_of_products.
  apply eq_under; intro; rewrite <- sum_of_products. apply eq_under; intro; apply sum_of_products.
Qed.

(** * The tables that are valid by construction, and may be the base of a power *)

Lemma valid_from_channel {n m : size} (p : n -> R) (c : n -> m -> R) :
  is_prior p -> is_channel c -> is_joint (Joint.from_channel p c).
Proof.
  intros [? total] [? rows]; split; [intros; now apply times_not_negative|].
  rewrite <- total; apply eq_under; intro x; unfold Joint.from_channel.
  rewrite sum_times, (rows x : sum_over (c x) = 1); ring.
Qed.
Lemma valid_T {n m : size} (j : n -> m -> R) : is_joint j -> is_joint (Joint.T j).
Proof.
  intros [? total]; split; [unfold Joint.T; auto | rewrite <- total; symmetry; apply sum_swap].
Qed.
Lemma valid_prior {n m : size} (j : n -> m -> R) : is_joint j -> is_prior (Joint.prior j).
Proof. intros []; split; [intro; apply Rle_ge, sum_ge; auto using Rge_le | assumption]. Qed.
Lemma valid_pushforward {n m : size} (p : n -> R) (c : n -> m -> R) :
  is_prior p -> is_channel c -> is_prior (pushforward p c).
Proof.
  intros; now apply (valid_prior (Joint.T (Joint.from_channel p c))), valid_T, valid_from_channel.
Qed.
Lemma valid_cascade {n m l : size} (a : n -> m -> R) (b : m -> l -> R) :
  is_channel a -> is_channel b -> is_channel (cascade a b).
Proof. intros [] ?; split; intro x; apply (valid_pushforward (a x) b); auto; split; auto. Qed.

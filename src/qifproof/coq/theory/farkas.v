(** * Farkas's lemma *)

(* A linear function that is at most 0 wherever some others are is a combination of those, with no
   negative weight. The proof is by induction on their list. [shifted x c y] stands for x + c·y. *)
Section Cone.
Context {W : Type} (shifted : W -> R -> W -> W) {n : size}.
Let linear (f : W -> R) := forall x c y, f (shifted x c y) = f x + c * f y.

Lemma in_the_cone (l : list n) : forall (f : n -> W -> R) (g : W -> R),
  (forall i, linear (f i)) -> linear g ->
  (forall x, (forall i, In i l -> f i x <= 0) -> g x <= 0) ->
  exists u, (forall i, 0 <= u i /\ (In i l \/ u i = 0)) /\
    forall x, g x = sum_over (fun i => u i * f i x).
Proof.
  induction l as [|k l IH]; intros f g f_linear g_linear follows.
  { exists (fun _ => 0); split; [intro; lra|]. intro x; rewrite sum_times.
    assert (below : forall y, g y <= 0) by (intro; now apply follows).
    pose proof (below x); specialize (below (shifted x (-2) x)); rewrite g_linear in below; lra. }
  destruct (classic (exists z, (forall i, In i l -> f i z <= 0) /\ 0 < g z))
    as [(z & others & positive) | needless].
  2: { destruct (IH f g) as (u & signs & sums); auto; [intros; apply Rnot_lt_le; eauto|].
       exists u; split; [intro i; specialize (signs i); simpl; tauto | exact sums]. }
  (* The first function is needed, as z shows. Project along z onto its kernel. *)
  assert (pivot : 0 < f k z).
  { apply Rnot_le_lt; intro. enough (g z <= 0) by lra. apply follows; intros i [<- | ?]; auto. }
  set (projected := fun x => shifted x (- f k x / f k z) z).
  destruct (IH (fun i x => f i (projected x)) (fun x => g (projected x))) as (u & signs & sums).
  { intros i x c y; unfold projected; rewrite !f_linear; field; lra. }
  { intros x c y; unfold projected; rewrite !g_linear, f_linear; field; lra. }
  { intros x H; apply follows; intros i [<- | ?]; auto.
    unfold projected; rewrite f_linear; right; field; lra. }
  set (rest := sum_over (fun i => u i * f i z)).
  assert (0 <= -1 * rest).
  { unfold rest; rewrite <- sum_times; apply sum_ge; intro i.
    destruct (signs i) as [? [?%others | ?]]; nra. }
  set (c := (g z - rest) / f k z). assert (0 < c) by (apply Rdiv_lt_0_compat; lra).
  exists (fun i => u i + truth (i = k) * c); split.
  - intro i; destruct (signs i) as [? inside]; unfold choose; destruct decide; simpl.
    + split; [lra | auto].
    + split; [lra | destruct inside; [auto | right; lra]].
  - intro x; specialize (sums x); unfold projected in sums; rewrite g_linear in sums.
    rewrite (eq_under sum_over (g := fun i => u i * f i x + - f k x / f k z * (u i * f i z)))
      in sums by (intro; rewrite f_linear; ring).
    rewrite (eq_under sum_over (g := fun i => u i * f i x + truth (i = k) * (c * f i x)))
      by (intro; ring).
    rewrite sum_plus, sum_times in sums; rewrite sum_plus, sum_at; fold rest in sums.
    unfold c, Rdiv in *; lra.
Qed.
End Cone.

Lemma sum_shifted {n : size} (f g h : n -> R) c :
  (forall i, f i = g i + c * h i) -> sum_over f = sum_over g + c * sum_over h.
Proof. intro; rewrite <- sum_times, <- sum_plus; now apply eq_under. Qed.
Lemma sum_below {n : size} (f g : n -> R) : (forall i, f i <= g i) -> sum_over f <= sum_over g.
Proof. apply (fold_keeps Rplus Rplus Rle); intros; lra. Qed.
Lemma sum_of_none {n : size} (f : n -> R) : (forall i, f i = 0) -> sum_over f = 0.
Proof. apply (fold_holds Rplus (fun a => a = 0)); intros; lra. Qed.

Section Channels.
Context {n m l : size} (a : n -> m -> R) (b : n -> l -> R).
Let earned (g : l -> n -> R) y z := sum_over (fun x => a x y * g z x).
Let total (g : l -> n -> R) := sum_over (fun z => sum_over (fun x => b x z * g z x)).

(* The unknowns of the dual are a gain function, and a bound on what it earns at each output. *)
Lemma refines_by_duality :
  (forall g t, (forall y z, earned g y z <= t y) -> total g <= sum_over t) ->
  exists r : m -> l -> R,
    is_channel r /\ forall x z, sum_over (fun y => a x y * r y z) = b x z.
Proof.
  intro dual. set (W := ((l -> n -> R) * (m -> R))%type).
  destruct (in_the_cone (n := pairs m l)
    (fun (v : W) c (w : W) =>
      (fun z x => fst v z x + c * fst w z x, fun y => snd v y + c * snd w y))
    (fold (@app _) (fun i : pairs m l => i :: nil))
    (fun i v => earned (fst v) (fst i) (snd i) - snd v (fst i))
    (fun v => total (fst v) - sum_over (snd v))) as (u & signs & sums).
  { intros [y z] [g t] c [h s]; cbn [fst snd].
    enough (earned (fun z x => g z x + c * h z x) y z = earned g y z + c * earned h y z) by lra.
    apply sum_shifted; intro; ring. }
  { intros [g t] c [h s]; cbn [fst snd]. rewrite sum_plus, sum_times.
    enough (total (fun z x => g z x + c * h z x) = total g + c * total h) by lra.
    do 2 (apply sum_shifted; intro); ring. }
  { intros [g t] H; apply Rle_minus, dual; intros y z; apply Rminus_le, (H (y, z)).
    apply (fold_reaches (@app _) (In (y, z))) with (n := pairs m l) (i := (y, z));
      [intros; now apply in_or_app | now left]. }
  assert (at_each : forall g t, total g - sum_over t =
    sum_over (fun y => sum_over (fun z => u (y, z) * (earned g y z - t y)))).
  { intros g t; exact (sums (g, t)). }
  exists (fun y z => u (y, z)); repeat split.
  - intros y z; apply Rle_ge, signs.
  - intro y; specialize (at_each (fun _ _ => 0) (fun j => truth (j = y) * -1)).
    replace (total _) with 0 in at_each by (symmetry; do 2 (apply sum_of_none; intro); ring).
    rewrite (sum_at y (fun _ => -1)) in at_each.
    transitivity (0 - -1); [rewrite at_each | ring].
    apply (eq_trans (eq_sym (sum_at y (fun j => sum_over (fun z => u (j, z)))))).
    apply eq_under; intro j.
    rewrite <- sum_times; apply eq_under; intro z.
    replace (earned _ j z) with 0 by (symmetry; apply sum_of_none; intro; ring). ring.
  - intros x z; specialize (at_each (fun k i => truth (k = z) * truth (i = x)) (fun _ => 0)).
    assert (picks : forall (f : n -> R) k,
      sum_over (fun i => f i * (truth (k = z) * truth (i = x))) = truth (k = z) * f x).
    { intros; rewrite <- (sum_at x (fun i => truth (k = z) * f i)); apply eq_under; intro; ring. }
    replace (total _) with (b x z) in at_each.
    2: { rewrite <- (sum_at z (b x)); apply (eq_under sum_over); intro k.
         symmetry; apply (picks (fun i => b i k)). }
    rewrite (sum_of_none (fun _ => 0)), Rminus_0_r in at_each by easy.
    rewrite at_each; apply eq_under; intro y.
    apply (eq_trans (eq_sym (sum_at z (fun k => a x y * u (y, k))))), (eq_under sum_over); intro k.
    unfold earned; rewrite (picks (fun i => a i y)); ring.
Qed.

(* Scaling a gain function and adding a constant brings it into [0, 1], and keeps the inequality. *)
Lemma separates_in_the_unit g t : is_channel a -> is_channel b ->
  (forall y z, earned g y z <= t y) -> sum_over t < total g ->
  exists h : l -> n -> R, (forall z x, h z x >= 0 /\ h z x <= 1) /\
    sum_over (fun y => max_over (earned h y)) < total h.
Proof.
  intros [_ rows_a] [_ rows_b] bounds less.
  destruct (max_over_facts (fun i : pairs l n => Rabs (g (fst i) (snd i)))) as [largest _].
  revert largest; generalize (max_over (fun i : pairs l n => Rabs (g (fst i) (snd i)))).
  intros top largest. pose proof (Rabs_pos top); pose proof (Rle_abs top).
  set (c := / (2 * Rabs top + 1)). assert (0 < c) by (apply Rinv_0_lt_compat; lra).
  assert (c * (2 * Rabs top + 1) = 1) by (unfold c; field; lra).
  assert (halves : forall (k : size) (t : n -> k -> R), (forall x, sum_over (t x) = 1) ->
    sum_over (fun y => sum_over (fun x => t x y * / 2)) = sum_over (fun _ : n => / 2)).
  { intros k s rows; rewrite sum_swap; apply eq_under; intro x.
    rewrite <- (out_left (eq_sym (rows x))); ring. }
  exists (fun z x => / 2 + c * g z x); split.
  - intros z x; specialize (largest (z, x)); cbn [fst snd] in largest.
    pose proof (Rle_abs (g z x)); pose proof (Rle_abs (- g z x)); rewrite Rabs_Ropp in *; nra.
  - apply Rle_lt_trans with (sum_over (fun y => sum_over (fun x => a x y * / 2) + c * t y)).
    + apply sum_below; intro y. rewrite (proj2 (max_over_facts _)).
      generalize (argmax_over (earned (fun z x => / 2 + c * g z x) y)); intro z.
      replace (earned _ y z) with (sum_over (fun x => a x y * / 2) + c * earned g y z)
        by (symmetry; apply sum_shifted; intro; ring).
      specialize (bounds y z); nra.
    + replace (total _) with (sum_over (fun z => sum_over (fun x => b x z * / 2)) + c * total g)
        by (symmetry; do 2 (apply sum_shifted; intro); ring).
      rewrite sum_plus, sum_times, !halves by assumption; nra.
Qed.
End Channels.

(* As expansion/laws.py states it. Coq compares the two wherever it is applied. *)
Lemma farkas (n m l : size) (a : n -> m -> R) (b : n -> l -> R) : is_channel a -> is_channel b ->
  (exists r : m -> l -> R, is_channel r /\ forall x z, sum_over (fun y => a x y * r y z) = b x z) \/
  exists g : l -> n -> R, (forall z x, g z x >= 0 /\ g z x <= 1) /\
    sum_over (fun y => max_over (fun z => sum_over (fun x => a x y * g z x))) <
    sum_over (fun z => sum_over (fun x => b x z * g z x)).
Proof.
  intros; apply NNPP; intros [none no_gain]%not_or_and.
  apply none, refines_by_duality; intros g t bounds; apply Rnot_lt_le; intro.
  now apply no_gain, (separates_in_the_unit a b g t).
Qed.

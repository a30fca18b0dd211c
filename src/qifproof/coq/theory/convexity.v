(** * Jensen's inequality, from the definition of a convex function *)

Lemma mixture_inside J x y t :
  in_interval J x -> in_interval J y -> 0 <= t <= 1 -> in_interval J (t * x + (1 - t) * y).
Proof. destruct J; simpl; [easy | nra ..]. Qed.

(* Of some weights w: W is the sum of w, S that of w * t, and F that of w * f t. *)
Definition has_mean J (f : R -> R) W S F :=
  W = 0 /\ S = 0 /\ F = 0 \/ exists m, 0 < W /\ in_interval J m /\ S = W * m /\ W * f m <= F.

Lemma has_mean_plus J f W S F W' S' F' : convex_on J f ->
  has_mean J f W S F -> has_mean J f W' S' F' -> has_mean J f (W + W') (S + S') (F + F').
Proof.
  intros convex [(-> & -> & ->) | first]; [now rewrite !Rplus_0_l|].
  intros [(-> & -> & ->) | (y & ? & ? & -> & ?)]; [rewrite !Rplus_0_r; now right|].
  destruct first as (x & ? & ? & -> & ?). set (t := W / (W + W')).
  assert (part : t * (W + W') = W) by (unfold t; field; lra). assert (0 <= t <= 1) by nra.
  right; exists (t * x + (1 - t) * y); repeat split; [lra | now apply mixture_inside | |].
  - unfold t; field; lra.
  - apply Rle_trans with ((W + W') * (t * f x + (1 - t) * f y)).
    + apply Rmult_le_compat_l; [lra | now apply convex].
    + replace (_ * _) with (W * f x + W' * f y) by (unfold t; field; lra). lra.
Qed.

Lemma sums_have_mean J f (n : size) (w t : n -> R) : convex_on J f ->
  (forall i, 0 <= w i) -> (forall i, w i <= 0 \/ in_interval J (t i)) ->
  has_mean J f (sum_over w) (sum_over (fun i => w i * t i)) (sum_over (fun i => w i * f (t i))).
Proof.
  intros convex signs inside.
  assert (summed : forall (n : size) (W S F : n -> R), (forall i, has_mean J f (W i) (S i) (F i)) ->
    has_mean J f (fold Rplus W) (fold Rplus S) (fold Rplus F)).
  { induction n0; cbn [fold]; auto using has_mean_plus. }
  apply summed; intro i. destruct (signs i) as [? | <-]; [right | left; lra].
  exists (t i). destruct (inside i); [lra|]. repeat split; (easy || lra).
Qed.

(* That each point with a weight is within each end of the interval implies the rest. *)
Definition if_inside J {n : size} (w t : n -> R) (rest : Prop) : Prop :=
  let above a := forall i, w i <= 0 \/ a <= t i in
  let below b := forall i, w i <= 0 \/ t i <= b in
  match J with
  | all_reals => rest
  | at_least a => above a -> rest
  | at_most b => below b -> rest
  | between a b => above a -> below b -> rest
  end.

Lemma jensen J (n : size) (w t : n -> R) m f : convex_on J f -> (forall i, 0 <= w i) ->
  if_inside J w t (sum_over w * m = sum_over (fun i => w i * t i) ->
                   sum_over w * f m <= sum_over (fun i => w i * f (t i))).
Proof.
  intros convex signs. set (result := _ = _ -> _).
  assert (given : (forall i, w i <= 0 \/ in_interval J (t i)) -> result).
  { intros inside mean.
    destruct (sums_have_mean J f n w t) as [(-> & _ & ->) | (x & ? & _ & ? & ?)]; try easy; [lra|].
    replace m with x by nra; easy. }
  clearbody result; destruct J; simpl in *; auto.
  intros above below; apply given; intro i; destruct (above i), (below i); auto.
Qed.

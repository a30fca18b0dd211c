(** * Sums, maxima and witnesses over a size *)

(* What a relation says of each pair of values, and op keeps, it says of their folds. *)
Lemma fold_keeps {A B} (op : A -> A -> A) (oq : B -> B -> B) (P : A -> B -> Prop) :
  (forall a b c d, P a b -> P c d -> P (op a c) (oq b d)) ->
  forall (n : size) (f : n -> A) g, (forall i, P (f i) (g i)) -> P (fold op f) (fold oq g).
Proof. intro; induction n; simpl; auto. Qed.

Lemma fold_holds {A} (op : A -> A -> A) (P : A -> Prop) : (forall a b, P a -> P b -> P (op a b)) ->
  forall (n : size) (f : n -> A), (forall i, P (f i)) -> P (fold op f).
Proof. intro; induction n; simpl; auto. Qed.

(* What holds of one value, and op keeps from either side, holds of the fold. *)
Lemma fold_reaches {A} (op : A -> A -> A) (P : A -> Prop) :
  (forall a b, P a \/ P b -> P (op a b)) ->
  forall (n : size) (f : n -> A) i, P (f i) -> P (fold op f).
Proof.
  intro H; induction n; simpl; intros f i.
  - now destruct i.
  - destruct i as [i|]; [|auto]. intro; apply H; right. now apply (IHn _ i).
  - destruct i as [i j]; intro. now apply (IHn1 _ i), (IHn2 _ j).
Qed.

Lemma fold_picks {A} (op : A -> A -> A) : (forall a b, op a b = a \/ op a b = b) ->
  forall (n : size) (f : n -> A), exists i, fold op f = f i.
Proof.
  intros H n f. apply (fold_holds op (fun a => exists i, a = f i)); [|eauto].
  intros a b; now destruct (H a b) as [-> | ->].
Qed.

Lemma all_unrolled {n : size} (P : n -> Prop) : (forall i, P i) <-> fold and P.
Proof.
  split.
  - apply (fold_holds and (fun A => A)); tauto.
  - intros H i; apply NNPP; intro N. revert H; apply (fold_reaches and not) with i; tauto.
Qed.
Lemma some_unrolled {n : size} (P : n -> Prop) : (exists i, P i) <-> fold or P.
Proof.
  split.
  - intros [i H]; now apply (fold_reaches or (fun A => A)) with i.
  - apply (fold_holds or (fun A => A -> exists i, P i)); [tauto | eauto].
Qed.
Lemma all_pairs {n m} (P : pairs n m -> Prop) :
  (forall p, P p) <-> forall (i : n) (j : m), P (i, j).
Proof. split; [auto | now intros H []]. Qed.
Lemma some_pairs {n m} (P : pairs n m -> Prop) :
  (exists p, P p) <-> exists (i : n) (j : m), P (i, j).
Proof. split; [intros [[] ?] | intros (? & ? & ?)]; eauto. Qed.
Lemma same_pairs {n m} (p q : pairs n m) : p = q <-> fst p = fst q /\ snd p = snd q.
Proof. split; [now intros -> | destruct p, q; simpl; now intros [-> ->]]. Qed.

Lemma some_at_witness {n : size} (P : n -> Prop) : (exists i, P i) <-> P (witness P).
Proof.
  split; [intros [i H] | eauto]. unfold witness; apply fold_reaches with i; [|exact H].
  intros; unfold choose; destruct decide; tauto.
Qed.
Lemma all_at_witness {n : size} (P : n -> Prop) : (forall i, P i) <-> P (witness (fun i => ~ P i)).
Proof.
  split; [auto|]. intros H i; apply NNPP; intro.
  apply (some_at_witness (fun i => ~ P i)); eauto.
Qed.

Lemma max_over_facts {n : size} (f : n -> R) :
  (forall i, f i <= max_over f) /\ max_over f = f (argmax_over f).
Proof.
  assert (above : forall i, f i <= max_over f).
  { intro i; apply (fold_reaches Rmax (Rle (f i))) with i; [intros; now apply Rmax_Rle | lra]. }
  split; [exact above|]. apply both_ways; [|apply above].
  apply (some_at_witness (fun i => max_over f <= f i)).
  destruct (fold_picks Rmax) with n f as [i H]; [intros; apply Rmax_case; tauto|].
  exists i; now right.
Qed.
Lemma min_over_facts {n : size} (f : n -> R) :
  (forall i, min_over f <= f i) /\ min_over f = f (argmax_over (fun i => - f i)).
Proof.
  destruct (max_over_facts (fun i => - f i)) as [above attained].
  replace (min_over f) with (- max_over (fun i => - f i)).
  - split; [intro i; specialize (above i)|]; lra.
  - symmetry; apply (fold_keeps Rmin Rmax (fun a b => a = - b));
      auto using min_as_max, negated_twice.
Qed.

(* A sum keeps the sign of its terms. *)
Lemma sum_gt {n : size} {f : n -> R} : (forall i, 0 < f i) -> 0 < sum_over f.
Proof. apply (fold_holds Rplus (Rlt 0)); intros; lra. Qed.
Lemma sum_ge {n : size} {f : n -> R} : (forall i, 0 <= f i) -> 0 <= sum_over f.
Proof. apply (fold_holds Rplus (Rle 0)); intros; lra. Qed.

Lemma sum_plus {n : size} (f g : n -> R) : sum_over (fun i => f i + g i) = sum_over f + sum_over g.
Proof.
  unfold sum_over; induction n; simpl; [easy | rewrite IHn; ring|].
  rewrite <- IHn1; apply eq_under; intro; apply IHn2.
Qed.
Lemma sum_times {n : size} c (f : n -> R) : sum_over (fun i => c * f i) = c * sum_over f.
Proof. apply (fold_keeps Rplus Rplus (fun a b => a = c * b)); intros; subst; ring. Qed.
Lemma sum_swap {n m : size} (f : n -> m -> R) :
  sum_over (fun i => sum_over (f i)) = sum_over (fun j => sum_over (fun i => f i j)).
Proof.
  induction n; [easy | |].
  - etransitivity; [|symmetry; apply (sum_plus (f None))].
    apply (eq2 Rplus eq_refl (IHn (fun i => f (Some i)))).
  - etransitivity; [|apply (IHn1 (fun i j => sum_over (fun k : n2 => f (i, k) j)))].
    apply (@eq_under n1 _ sum_over); intro i; apply (IHn2 (fun k => f (i, k))).
Qed.

Notation truth P := (@choose R P 1 0).

Lemma sum_of_one {n : size} (k : n) (f : n -> R) :
  (forall i, i <> k -> f i = 0) -> sum_over f = f k.
Proof.
  assert (zero : forall (n : size) (f : n -> R), (forall i, f i = 0) -> sum_over f = 0).
  { apply (fold_holds Rplus (fun a => a = 0)); intros; lra. }
  unfold sum_over in *; induction n; cbn [fold]; intro H.
  - destruct k; reflexivity.
  - destruct k as [k|].
    + rewrite (IHn k), (H None); [apply Rplus_0_l | easy | intros; apply H; congruence].
    + rewrite zero; [apply Rplus_0_r | now intros; apply H].
  - destruct k as [k l]. rewrite (IHn1 k), (IHn2 l); [easy | |intros; apply zero].
    all: intros; apply H; congruence.
Qed.

(* Two sums are equal if one index can be brought to the front of each, and the rest is equal.
   The lemmas named out_ spell the way to that index. *)
Lemma peel {n : size} {f g : n -> R} {a b} :
  a = sum_over f -> b = sum_over g -> (forall i, f i = g i) -> a = b.
Proof. intros -> ->; apply eq_under. Qed.
Lemma out_here {n : size} {f : n -> R} : sum_over f = sum_over f. Proof. easy. Qed.
Lemma out_right {n : size} {f : n -> R} {a b} :
  b = sum_over f -> a * b = sum_over (fun i => a * f i).
Proof. intros ->; symmetry; apply sum_times. Qed.
Lemma out_left {n : size} {f : n -> R} {a b} :
  a = sum_over f -> a * b = sum_over (fun i => f i * b).
Proof. intros ->. rewrite Rmult_comm, <- sum_times. apply eq_under; intro; ring. Qed.
Lemma out_both {n : size} {f g : n -> R} {a b} :
  a = sum_over f -> b = sum_over g -> a + b = sum_over (fun i => f i + g i).
Proof. intros -> ->; symmetry; apply sum_plus. Qed.
Lemma out_under {n m : size} {e : m -> R} {f : m -> n -> R} :
  (forall j, e j = sum_over (f j)) -> sum_over e = sum_over (fun i => sum_over (fun j => f j i)).
Proof. intro H. rewrite <- sum_swap. now apply eq_under. Qed.
Arguments out_right {n f a b} & _.
Arguments out_left {n f a b} & _.
Arguments out_both {n f g a b} & _ _.
Arguments out_under {n m e f} & _.
Arguments peel {n f g a b} & _ _ _.

(* The sum over i of [i = k] * g i is g k. *)
Lemma collapse {n : size} (k : n) (g : n -> R) {f a b} :
  a = sum_over f -> g k = b -> (forall i, f i = truth (i = k) * g i) -> a = b.
Proof.
  intros -> <- H. rewrite (sum_of_one k); intros; rewrite H; unfold choose; destruct decide.
  all: ring || tauto.
Qed.
Arguments collapse {n} k g {f a b} & _ _ _.

Lemma by_sameness {A} (i j : A) :
  truth (j = i) = truth (i = j) /\ (truth (i = j) = 0 \/ truth (i = j) = 1).
Proof. unfold choose; destruct (decide (i = j)), (decide (j = i)); intuition congruence. Qed.
Lemma same_index {A} (i : A) : truth (i = i) = 1.
Proof. unfold choose; destruct decide; tauto. Qed.

(* As ring, where [i = i] is 1, [j = i] is [i = j], and that is its own square. *)
Ltac indices :=
  cbv beta;
  repeat lazymatch goal with
  | |- context [truth (?i = ?i)] => rewrite (same_index i)
  | |- context [truth (?i = ?j)] =>
    let swapped := fresh in let value := fresh in
    destruct (by_sameness i j) as [swapped value]; try rewrite swapped; clear swapped;
    destruct value as [value|value]; rewrite value; clear value
  end;
  ring.

Lemma size_facts (n : size) : 1 <= count n /\ (count n = 1 \/ 2 <= count n) /\ 0 < count n.
Proof.
  enough (count n = 1 \/ 2 <= count n) by lra.
  apply (fold_holds Rplus (fun a => a = 1 \/ 2 <= a)); intros; lra.
Qed.

(** * Truth values and reciprocals, which stand for conditions and quotients under a sum *)

Ltac by_truth := intros; subst; unfold ratio, choose; repeat destruct decide; try tauto; try lra.

Lemma truth_facts P : let t := truth P in
  0 <= t /\ t <= 1 /\ t * (1 - t) = 0 /\ (t = 1 /\ P \/ t = 0 /\ ~ P).
Proof. unfold choose; destruct decide; simpl; intuition lra. Qed.
Lemma truth_eq_facts p : truth (p = 0) * p = 0. Proof. by_truth. Qed.
Lemma truth_le_facts p : 0 <= truth (0 <= p) * p /\ 0 <= (truth (0 <= p) - 1) * p.
Proof. by_truth. Qed.
Lemma as_truth_1 P : P <-> truth P = 1. Proof. by_truth; intuition lra. Qed.
Lemma as_truth_0 P : P <-> truth P <> 0. Proof. by_truth; intuition lra. Qed.

Lemma truth_true : truth True = 1. Proof. by_truth. Qed.
Lemma truth_false : truth False = 0. Proof. by_truth. Qed.
Lemma truth_not {A a} : truth A = a -> truth (~ A) = 1 - a. Proof. by_truth. Qed.
Lemma truth_and {A B a b} : truth A = a -> truth B = b -> truth (A /\ B) = a * b.
Proof. by_truth. Qed.
Lemma truth_or {A B a b} : truth A = a -> truth B = b -> truth (A \/ B) = 1 - (1 - a) * (1 - b).
Proof. by_truth. Qed.
Lemma truth_le {a b p} : b - a = p -> truth (a <= b) = truth (0 <= p). Proof. by_truth. Qed.
Lemma truth_eq {a b p} : a - b = p -> truth (a = b) = truth (p = 0). Proof. by_truth. Qed.
Lemma truth_lt {a b t} : truth (b <= a) = t -> truth (a < b) = 1 - t. Proof. by_truth. Qed.
Lemma truth_where {P t a b c d} :
  truth P = t -> a = b -> c = d -> choose P a c = t * (b - d) + d.
Proof. by_truth. Qed.
Lemma truth_for_some {n : size} {P : n -> Prop} {f} :
  (forall i, truth (P i) = f i) -> truth (exists i, P i) = max_over f.
Proof.
  intro H. rewrite (eq_where (some_unrolled P) eq_refl eq_refl). revert H.
  apply (fold_keeps or Rmax (fun A a => truth A = a)); unfold Rmax; by_truth; destruct Rle_dec; lra.
Qed.
Lemma truth_for_all {n : size} {P : n -> Prop} {f} :
  (forall i, truth (P i) = f i) -> truth (forall i, P i) = min_over f.
Proof.
  intro H. rewrite (eq_where (all_unrolled P) eq_refl eq_refl). revert H.
  apply (fold_keeps and Rmin (fun A a => truth A = a));
    unfold Rmin; by_truth; destruct Rle_dec; lra.
Qed.

Lemma zero_of_0 : truth (0 = 0) = 1. Proof. by_truth. Qed.
Lemma zero_of_unit {b c} : b * c = 1 -> truth (b = 0) = 0. Proof. by_truth; nra. Qed.
Lemma zero_of_product {a b s t} :
  truth (a = 0) = s -> truth (b = 0) = t -> truth (a * b = 0) = 1 - (1 - s) * (1 - t).
Proof. by_truth; nra. Qed.
Lemma inverse_of_0 : / 0 = 0. Proof. exact Rinv_0. Qed.
Lemma inverse_of_product {a b c d} : / a = c -> / b = d -> / (a * b) = c * d.
Proof. intros <- <-; apply Rinv_mult. Qed.
Lemma inverse_facts {p z} : truth (p = 0) = z -> / p * p + z = 1 /\ / p * z = 0.
Proof. by_truth; [subst; rewrite Rinv_0; lra | split; now field]. Qed.
Lemma ratio_is a c {b r z} : / b = r -> truth (b = 0) = z -> ratio a b c = a * r + c * z.
Proof. by_truth; subst; rewrite Rinv_0; lra. Qed.

(** * Real powers *)

Lemma power_is_exponential a b : 0 < a -> power a b = exp (b * ln a).
Proof. unfold power, choose; now destruct decide. Qed.
Lemma power_without_base a b : a <= 0 -> power a b = 0.
Proof. unfold power, choose; destruct decide; lra. Qed.

(* Takes the two cases of a base, and writes each of its powers out. *)
Ltac by_base a := destruct (Rlt_le_dec 0 a);
  [rewrite ?(power_is_exponential a) by easy | rewrite ?(power_without_base a) by easy].

Lemma power_is_positive a b : 0 < a /\ 0 < power a b \/ a <= 0 /\ power a b = 0.
Proof. by_base a; auto using exp_pos. Qed.
Lemma power_is_not_negative a b : 0 <= power a b.
Proof. generalize (power_is_positive a b); lra. Qed.
Lemma power_of_equals a b c d : a = c -> b = d -> power a b = power c d.
Proof. congruence. Qed.
Lemma power_of_one a b : a = 1 -> power a b = 1.
Proof. intros ->. rewrite power_is_exponential, ln_1, Rmult_0_r by lra; apply exp_0. Qed.
Lemma power_zero a b : b = 0 -> 0 < a -> power a b = 1.
Proof. intros -> ?. rewrite power_is_exponential, Rmult_0_l by easy; apply exp_0. Qed.
Lemma power_one a b : b = 1 -> 0 <= a -> power a b = a.
Proof. intros -> ?. by_base a; [now rewrite Rmult_1_l, exp_ln | lra]. Qed.
Lemma power_of_product a b c d : c = a * b -> 0 <= a -> 0 <= b -> power c d = power a d * power b d.
Proof.
  intros -> ? ?. by_base a; [by_base b|]; [|rewrite power_without_base; nra ..].
  rewrite power_is_exponential, ln_mult by nra. apply exp_of_sum; lra.
Qed.
Lemma power_to_a_sum a b c d : d = b + c -> power a d = power a b * power a c.
Proof. intros ->. by_base a; [apply exp_of_sum|]; lra. Qed.
Lemma power_of_quotient a b c d : 0 <= a -> 0 < b /\ c * b = a \/ b = 0 /\ c = 0 ->
  power c d = power a d * power b (-1 * d).
Proof.
  intros ? [[? <-] | [-> ->]]; [|rewrite !(power_without_base 0); lra].
  rewrite (power_of_product c b (c * b)), Rmult_assoc, <- (power_to_a_sum b _ _ 0) by nra.
  rewrite (power_zero b); lra.
Qed.
Lemma power_of_exp a b : power (exp a) b = exp (a * b).
Proof. now rewrite power_is_exponential, ln_exp, Rmult_comm by apply exp_pos. Qed.
Lemma power_of_power a b c : power (power a b) c = power a (b * c).
Proof.
  by_base a; [|apply power_without_base; lra].
  rewrite power_is_exponential, ln_exp by apply exp_pos. f_equal; lra.
Qed.
Lemma log_of_power a b : 0 < a -> ln (power a b) = b * ln a.
Proof. intro; now rewrite power_is_exponential, ln_exp. Qed.
Lemma power_less_one a b : power a b = a * power a (b + -1).
Proof. by_base a; [rewrite (exp_of_sum (ln a) ((b + -1) * ln a)), exp_ln|]; lra. Qed.
Lemma power_by_root a b : 0 <= a -> power a b = power (sqrt a) (2 * b).
Proof.
  intros [? | <-]; [|now rewrite sqrt_0, !power_without_base by lra].
  rewrite !power_is_exponential, (log_of_root a) by auto using sqrt_lt_R0. f_equal; lra.
Qed.

Lemma power_rises_with_base a b c : 0 <= a -> 0 <= b -> 0 < c ->
  (a <= b -> power a c <= power b c) /\ (a < b -> power a c < power b c).
Proof.
  intros. enough (strictly : a < b -> power a c < power b c) by (split; [intros [? | ->]|]; lra).
  intro. rewrite (power_is_exponential b) by lra. by_base a; [|apply exp_pos].
  now apply exp_increasing, Rmult_lt_compat_l, ln_increasing.
Qed.
Lemma power_falls_with_base a b c : 0 < a -> 0 < b -> c < 0 ->
  (a <= b -> power b c <= power a c) /\ (a < b -> power b c < power a c).
Proof.
  intros. enough (strictly : a < b -> power b c < power a c) by (split; [intros [? | ->]|]; lra).
  intro. rewrite !power_is_exponential by easy.
  now apply exp_increasing, Rmult_lt_gt_compat_neg_l, ln_increasing.
Qed.
Lemma power_is_monotone_in_exponent a b c : b <= c ->
  (1 <= a -> power a b <= power a c) /\ (a <= 1 -> power a c <= power a b).
Proof.
  intro. by_base a; [|lra]. generalize (@ln_rises 1 a), (@ln_rises a 1); rewrite ln_1; intros.
  split; intro; apply exp_is_increasing; nra.
Qed.

(* Bernoulli's inequality, for the number exp u. It comes from the tangents of exp. *)
Lemma bernoulli u c :
  (c <= 0 \/ 1 <= c -> 1 + c * (exp u - 1) <= exp (c * u))
  /\ (0 <= c <= 1 -> exp (c * u) <= 1 + c * (exp u - 1)).
Proof.
  split; [intros [|] | intro].
  - generalize (exp_ineq1_le u), (exp_ineq1_le (c * u)); nra.
  - generalize (exp_is_convex (c * u) u), (exp_is_convex 0 u); rewrite exp_0; nra.
  - generalize (exp_is_convex u (c * u)), (exp_is_convex 0 (c * u)); rewrite exp_0; nra.
Qed.
Lemma power_and_tangent a b c : 0 < a -> 0 < b ->
  (c <= 0 \/ 1 <= c -> power b c * (b + c * (a - b)) <= b * power a c)
  /\ (0 <= c <= 1 -> b * power a c <= power b c * (b + c * (a - b))).
Proof.
  intros. rewrite !power_is_exponential by easy. set (u := ln a - ln b).
  assert (ratio : a = b * exp u).
  { rewrite <- (exp_ln a), <- (exp_ln b) at 1 by easy. apply exp_of_sum; unfold u; lra. }
  rewrite (exp_of_sum (c * ln b) (c * u) (c * ln a)) by (unfold u; lra). clearbody u; subst a.
  assert (scale : 0 <= b * exp (c * ln b)) by (generalize (exp_pos (c * ln b)); nra).
  destruct (bernoulli u c) as [above below].
  split; [intros side%above | intros side%below].
  all: apply (Rmult_le_compat_l _ _ _ scale) in side; lra.
Qed.
Lemma power_above_tangent a b c : 0 <= a -> 0 <= b -> 1 <= c ->
  power b c * (b + c * (a - b)) <= b * power a c.
Proof.
  intros [? | <-] [? | <-] ?; rewrite ?(power_without_base 0) by lra; try lra.
  - apply power_and_tangent; auto.
  - assert (0 <= power b c * b) by (generalize (power_is_not_negative b c); nra). nra.
Qed.
Lemma negative_power_above_tangent a b c : 0 < a -> 0 <= b -> c <= 0 ->
  power b c * (b + c * (a - b)) <= b * power a c.
Proof. intros ? [? | <-] ?; [apply power_and_tangent; auto | rewrite power_without_base; lra]. Qed.
Lemma power_below_tangent a b c : 0 <= a -> 0 <= b -> 0 <= c <= 1 ->
  b * power a c <= power b c * (b + c * (a - b)).
Proof.
  intros [? | <-] [? | <-] ?; rewrite ?(power_without_base 0) by lra; try lra.
  - now apply power_and_tangent.
  - assert (0 <= power b c * b) by (generalize (power_is_not_negative b c); nra). nra.
Qed.

(** * Constants with powers, which are written with exponentials *)

Lemma exp_positive a : 0 < exp a. Proof. apply exp_pos. Qed.
Lemma sqrt_positive {a} : 0 < a -> 0 < sqrt a. Proof. apply sqrt_lt_R0. Qed.
Lemma exp_times a b : exp a * exp b = exp (a + b). Proof. symmetry; apply exp_plus. Qed.
Lemma exp_without_logs a l : each (fun p => 0 < snd p) l ->
  exp (a + logs l) = exp a * product 1 l / product (-1) l.
Proof.
  intro. rewrite ln_of_product by easy. unfold Rminus.
  rewrite !exp_plus, exp_Ropp, !exp_ln by now apply product_positive. lra.
Qed.
Lemma exp_without_root a {b} : 0 < b -> exp (a + ln b * (1 / 2)) = exp a * sqrt b.
Proof. intro. rewrite exp_plus, <- Rpower_sqrt by easy. unfold Rpower; do 2 f_equal; lra. Qed.
Lemma ln_without_exp a {b} : 0 < b -> ln (b * exp a) = ln b + a.
Proof. intro; now rewrite ln_mult, ln_exp by auto using exp_pos. Qed.
Lemma equal_by_logs {a b} : 0 < a -> 0 < b -> ln b - ln a = 0 -> a = b.
Proof. intros; apply ln_inv; lra. Qed.
Lemma logs_cancel l :
  each (fun p => 0 < snd p) l -> product (-1) l = product 1 l -> logs l = 0.
Proof. intros ? E. rewrite ln_of_product, E by easy; lra. Qed.

(* The rules that the proofs apply. Coq checks them, and no statement mentions them. *)

From Coq Require Import Classical_Prop FunctionalExtensionality Lia Lra List QArith Qreals.
From Coq Require Import Ring_polynom.
From Qifproof Require Import Prelude.
Open Scope R_scope.

(** * Logic *)

Definition by_contradiction := NNPP.

Lemma forwards {A B : Prop} : A <-> B -> A -> B. Proof. tauto. Qed.
Lemma backwards {A B : Prop} : A <-> B -> B -> A. Proof. tauto. Qed.

(* A function's law, from a proof of it in other words. *)
Ltac by_law proof := generalize proof; lra.

(* Equal parts make equal wholes. *)
Lemma eq1 (f : R -> R) {a b} : a = b -> f a = f b. Proof. congruence. Qed.
Lemma eq2 (f : R -> R -> R) {a b c d} : a = b -> c = d -> f a c = f b d. Proof. congruence. Qed.
Lemma eq_pow k {a b} : a = b -> a ^ k = b ^ k. Proof. congruence. Qed.
Lemma eq_ratio {a b c d e f} : a = b -> c = d -> e = f -> ratio a c e = ratio b d f.
Proof. congruence. Qed.
Lemma eq_where {A B} {a b c d : R} : A <-> B -> a = b -> c = d -> choose A a c = choose B b d.
Proof. unfold choose; destruct (decide A), (decide B); tauto. Qed.
Lemma eq_at {A} (f : A -> R) {i j} : i = j -> f i = f j. Proof. congruence. Qed.
Lemma eq_under {n : size} {T} (F : (n -> R) -> T) {f g} : (forall i, f i = g i) -> F f = F g.
Proof. intro; f_equal; now apply functional_extensionality. Qed.
Lemma iff2 (P : R -> R -> Prop) {a b c d} : a = b -> c = d -> P a c <-> P b d.
Proof. now intros -> ->. Qed.
Lemma iff_at {A} (P : A -> Prop) {i j} : i = j -> P i <-> P j. Proof. now intros ->. Qed.
Lemma iff_not {A B} : A <-> B -> ~ A <-> ~ B. Proof. tauto. Qed.
Lemma iff_and {A B C D} : A <-> B -> C <-> D -> A /\ C <-> B /\ D. Proof. tauto. Qed.
Lemma iff_or {A B C D} : A <-> B -> C <-> D -> A \/ C <-> B \/ D. Proof. tauto. Qed.
Lemma iff_for_all {A} {P Q : A -> Prop} :
  (forall i, P i <-> Q i) -> (forall i, P i) <-> forall i, Q i.
Proof. firstorder. Qed.
Lemma iff_for_some {A} {P Q : A -> Prop} :
  (forall i, P i <-> Q i) -> (exists i, P i) <-> exists i, Q i.
Proof. firstorder. Qed.

(* Negations move inwards. *)
Lemma not_not {A B} : A <-> B -> ~ ~ A <-> B. Proof. tauto. Qed.
Lemma not_true : ~ True <-> False. Proof. tauto. Qed.
Lemma not_false : ~ False <-> True. Proof. tauto. Qed.
Lemma not_and {A B C D} : ~ A <-> B -> ~ C <-> D -> ~ (A /\ C) <-> B \/ D. Proof. tauto. Qed.
Lemma not_or {A B C D} : ~ A <-> B -> ~ C <-> D -> ~ (A \/ C) <-> B /\ D. Proof. tauto. Qed.
Lemma not_for_some {A} {P Q : A -> Prop} :
  (forall i, ~ P i <-> Q i) -> ~ (exists i, P i) <-> forall i, Q i.
Proof. firstorder. Qed.
Lemma not_for_all {A} {P Q : A -> Prop} :
  (forall i, ~ P i <-> Q i) -> ~ (forall i, P i) <-> exists i, Q i.
Proof.
  intro H; split; [|firstorder]. intro N; apply NNPP; intro M.
  apply N; intro i; apply NNPP; firstorder.
Qed.
Lemma not_le a b : ~ a <= b <-> b < a. Proof. lra. Qed.
Lemma not_lt a b : ~ a < b <-> b <= a. Proof. lra. Qed.
Lemma not_eq (a b : R) : a <> b <-> a < b \/ b < a. Proof. lra. Qed.
Lemma ge_as_le a b : a >= b <-> b <= a. Proof. lra. Qed.
Lemma implies_as_or (A B : Prop) : (A -> B) <-> ~ A \/ B. Proof. tauto. Qed.

Lemma where_true (a b : R) : choose True a b = a.
Proof. unfold choose; destruct decide; tauto. Qed.
Lemma where_false (a b : R) : choose False a b = b.
Proof. unfold choose; destruct decide; tauto. Qed.
Lemma where_outside {A} (f : A -> R) P i j : f (choose P i j) = choose P (f i) (f j).
Proof. unfold choose; now destruct decide. Qed.
Lemma where_as_cases {A} (Q : A -> Prop) P i j : Q (choose P i j) <-> P /\ Q i \/ ~ P /\ Q j.
Proof. unfold choose; destruct decide; tauto. Qed.

Fixpoint each {A} (P : A -> Prop) (l : list A) : Prop :=
  match l with nil => True | a :: rest => P a /\ each P rest end.
Fixpoint any {A} (P : A -> Prop) (l : list A) : Prop :=
  match l with nil => False | a :: rest => P a \/ any P rest end.
Lemma each_weaker {A} (P Q : A -> Prop) l : (forall a, P a -> Q a) -> each P l -> each Q l.
Proof. induction l; firstorder. Qed.

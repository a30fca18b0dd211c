(* Everything that the statement of a theorem can mention, besides Coq's real numbers. *)

From Coq Require Export Reals.
From Coq Require Classical_Prop ClassicalDedekindReals.
Global Open Scope R_scope.

(** * Sizes and indices *)

(* A size is 1, one more than a size, or a product. So none is 0. *)
Inductive size := one | next (n : size) | pairs (n m : size).

(* The size k, for k from 1 up. *)
Fixpoint fixed (k : nat) : size :=
  match k with S (S _ as j) => next (fixed j) | _ => one end.

(* A type with that many elements. A channel is a function n -> m -> R. *)
Fixpoint index (n : size) : Set :=
  match n with one => unit | next n => option (index n) | pairs n m => index n * index m end.
Coercion index : size >-> Sortclass.

(* #0 is the first index of any size, #1 the second, and so on. *)
Fixpoint position (n : size) (k : nat) : n :=
  match n with
  | one => tt
  | next n => match k with O => None | S j => Some (position n j) end
  | pairs n m => (position n k, position m k)
  end.
Notation "# k" := (position _ k) (at level 0, k at level 0, format "# k").

(* A table by its entries, as in [[1; 0]; [0; 1]]. *)
Definition last_entry {A} (a : A) : one -> A := fun _ => a.
Definition entry_before {A n} (a : A) (rest : index n -> A) : next n -> A :=
  fun i => match i with None => a | Some j => rest j end.
Notation "[ z ]" := (last_entry z).
Notation "[ x ; .. ; y ; z ]" := (entry_before x .. (entry_before y (last_entry z)) ..).

(** * Operations. Coq's /, ln and sqrt are total, so each theorem says that they are defined. *)

Lemma decide (P : Prop) : {P} + {~ P}.
Proof.
  destruct (ClassicalDedekindReals.sig_not_dec P);
    [left; now apply Classical_Prop.NNPP | now right].
Qed.
Definition choose {A} (P : Prop) (a b : A) : A := if decide P then a else b.
Notation "'If' P 'then' a 'else' b" := (choose P a b) (at level 200).

Definition ratio (a b if_zero : R) : R := If b = 0 then if_zero else a / b.
Definition xlogy (x y : R) : R := x * ln y.
(* Coq's own Rpower 0 a is 1. *)
Definition power (x a : R) : R := If 0 < x then Rpower x a else 0.

(* f #0 op (f #1 op ...), over all the indices. *)
Fixpoint fold {A} (op : A -> A -> A) {n : size} : (n -> A) -> A :=
  match n with
  | one => fun f => f tt
  | next n => fun f => op (f None) (fold op (fun i : n => f (Some i)))
  | pairs n m => fun f => fold op (fun i : n => fold op (fun j : m => f (i, j)))
  end.
Definition sum_over {n : size} (f : n -> R) : R := fold Rplus f.
Definition max_over {n : size} (f : n -> R) : R := fold Rmax f.
Definition min_over {n : size} (f : n -> R) : R := fold Rmin f.
Definition count (n : size) : R := sum_over (fun _ : n => 1).

(* The first index that meets P, or else the last. *)
Definition witness {n : size} (P : n -> Prop) : n :=
  fold (fun i j => If P i then i else j) (fun i => i).
Definition argmax_over {n : size} (f : n -> R) : n := witness (fun i => max_over f <= f i).

(* Over the indices that meet P. A theorem says that an extreme has one, and its If then puts for
   the others a value that cannot decide it. *)
Definition sum_where {n : size} (P : n -> Prop) (f : n -> R) : R :=
  sum_over (fun i => If P i then f i else 0).
Definition max_where {n : size} (P : n -> Prop) (f : n -> R) : R :=
  max_over (fun i => If P i then f i else min_over (fun j => If P j then f j else 0)).
Definition min_where {n : size} (P : n -> Prop) (f : n -> R) : R :=
  min_over (fun i => If P i then f i else max_over (fun j => If P j then f j else 0)).

(** * Convex functions on a closed interval *)

Inductive interval := all_reals | at_least (a : R) | at_most (b : R) | between (a b : R).
Definition in_interval (J : interval) (x : R) : Prop :=
  match J with
  | all_reals => True | at_least a => a <= x | at_most b => x <= b | between a b => a <= x <= b
  end.
Definition convex_on (J : interval) (f : R -> R) : Prop :=
  forall x y t, in_interval J x -> in_interval J y -> 0 <= t <= 1 ->
  f (t * x + (1 - t) * y) <= t * f x + (1 - t) * f y.

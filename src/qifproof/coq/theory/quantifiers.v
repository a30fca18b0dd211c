(** * Suprema, and n-th powers *)

(* The least upper bound of a set. A theorem says that the set is not empty and is bounded, unless
   its domain shows that. Otherwise this is 0. *)
Definition supremum (values : R -> Prop) : R :=
  match decide (bound values), decide (exists v, values v) with
  | left bounded, left not_empty => proj1_sig (completeness values bounded not_empty)
  | _, _ => 0
  end.
Definition infimum (values : R -> Prop) : R := - supremum (fun v => values (- v)).

(* The tuples of n indices, nested as in ((x1, x2), x3). Below 1, each power is its base. *)
Fixpoint with_more (m : size) (k : nat) : size :=
  match k with O => m | S j => pairs (with_more m j) m end.
Definition tuples (m : size) (n : nat) : size := with_more m (pred n).

(* f x1 op f x2 op ..., for a tuple of k + 1 indices. *)
Fixpoint along_tuple {A : nat -> Type} {m : size} (op : forall j, A j -> A O -> A (S j))
    (f : m -> A O) (k : nat) : with_more m k -> A k :=
  match k with O => f | S j => fun x => op j (along_tuple op f j (fst x)) (f (snd x)) end.

(* p ⊗ ... ⊗ p, for a table with one, two or three axes. *)
Definition tensor_power {m : size} (p : m -> R) (n : nat) : tuples m n -> R :=
  along_tuple (A := fun _ => R) (fun _ a b => a * b) p (pred n).
Definition tensor_power_of_matrix {m l : size} (c : m -> l -> R) (n : nat) :
    tuples m n -> tuples l n -> R :=
  along_tuple (A := fun j => with_more l j -> R) (fun _ a b y => a (fst y) * b (snd y)) c (pred n).
Definition tensor_power_of_strata {s m l : size} (t : s -> m -> l -> R) (n : nat) :
    tuples s n -> tuples m n -> tuples l n -> R :=
  along_tuple (A := fun j => with_more m j -> with_more l j -> R)
    (fun _ a b x y => a (fst x) (fst y) * b (snd x) (snd y)) t (pred n).

(* n runs of a channel on one secret. *)
Definition parallel_power {m l : size} (c : m -> l -> R) (n : nat) : m -> tuples l n -> R :=
  fun x => tensor_power (c x) n.

(** * Random variables *)

Declare Scope event_scope. Delimit Scope event_scope with event.
Declare Scope variable_scope. Delimit Scope variable_scope with variable.

Module Random.
  (* A law has an axis for each variable. With sizes n and m, it is a function n -> m -> R. *)
  Fixpoint table (sizes : list size) : Set :=
    match sizes with nil => R | cons n rest => n -> table rest end.

  (* An outcome has an index on each axis. *)
  Fixpoint outcome (sizes : list size) : Set :=
    match sizes with nil => unit | cons n rest => n * outcome rest end.
  Fixpoint first_outcome {sizes} : outcome sizes :=
    match sizes with nil => tt | cons n rest => (#0, @first_outcome rest) end.
  Fixpoint entry {sizes} : table sizes -> outcome sizes -> R :=
    match sizes with
    | nil => fun p _ => p
    | cons n rest => fun P w => entry (P (fst w)) (snd w)
    end.

  (* The size of axis k, an outcome's index on it, and the outcome with x in place of that. *)
  Fixpoint size_at (sizes : list size) (k : nat) : size :=
    match sizes, k with nil, _ => one | cons n _, O => n | cons _ rest, S j => size_at rest j end.
  Fixpoint index_at {sizes} k : outcome sizes -> size_at sizes k :=
    match sizes, k with
    | nil, _ => fun _ => tt
    | cons _ _, O => fun w => fst w
    | cons _ rest, S j => fun w => @index_at rest j (snd w)
    end.
  Fixpoint with_index {sizes} k : size_at sizes k -> outcome sizes -> outcome sizes :=
    match sizes, k with
    | nil, _ => fun _ w => w
    | cons _ _, O => fun x w => (x, snd w)
    | cons _ rest, S j => fun x w => (fst w, @with_index rest j x (snd w))
    end.

  (* A set of axes is a list of their numbers. *)
  Definition inside (A : list nat) (k : nat) : bool := List.existsb (Nat.eqb k) A.
  Definition outside (A : list nat) (k : nat) : bool := negb (inside A k).

  (* A binder, such as a sum, for each chosen axis in turn. The others keep their index in w. *)
  Fixpoint along {T : Type} (binder : forall n : size, (n -> T) -> T) (chosen : nat -> bool) {sizes}
      : (outcome sizes -> T) -> outcome sizes -> T :=
    match sizes with
    | nil => fun f w => f w
    | cons n rest => fun f w =>
        let given x := along binder (fun k => chosen (S k)) (fun v => f (x, v)) (snd w) in
        if chosen O then binder n given else given (fst w)
    end.
  Definition sum_of_values {sizes} A (f : outcome sizes -> R) : R :=
    along (@sum_over) (inside A) f first_outcome.
  Definition for_all_values {sizes} A (f : outcome sizes -> Prop) : Prop :=
    along (fun n (g : n -> Prop) => forall x, g x) (inside A) f first_outcome.

  Section Law.
    Context {sizes : list size} (P : table sizes).

    (* The probability that the axes A have the indices that they have in w. *)
    Definition marginal (A : list nat) (w : outcome sizes) : R :=
      along (@sum_over) (outside A) (entry P) w.
    Definition is_law : Prop :=
      for_all_values (List.seq 0 (length sizes)) (fun w => entry P w >= 0) /\
      marginal nil first_outcome = 1.

    Definition entropy_of (A : list nat) : R :=
      - sum_of_values A (fun w => xlogy (marginal A w) (marginal A w)).

    (* P(a, b, c) P(c) = P(a, c) P(b, c) for all values, without P(c) if C is empty. *)
    Definition factorizes (A B C : list nat) : Prop :=
      for_all_values (A ++ B ++ C) (fun w =>
        let whole := marginal (A ++ B ++ C) w in
        match C with nil => whole | _ => whole * marginal C w end =
        marginal (A ++ C) w * marginal (B ++ C) w).

    (* An axis that A and B share is independent of itself exactly if C determines it. *)
    Definition independent_axes (A B C : list nat) : Prop :=
      let shared := List.filter (outside C) (List.filter (inside B) A) in
      match shared, List.filter (outside shared) A, List.filter (outside shared) B with
      | nil, _, _ => factorizes A B C
      | _, nil, _ | _, _, nil => factorizes shared shared C
      | _, A', B' => factorizes shared shared C /\ factorizes A' B' C
      end.

    (* Given the one before it, each is independent of all the earlier ones. *)
    Fixpoint chain (earlier : list nat) (rest : list (list nat)) : Prop :=
      match rest with
      | cons B (cons C nil) => independent_axes earlier C B
      | cons B (cons C _ as later) => independent_axes earlier C B /\ chain (earlier ++ B) later
      | _ => True
      end.
  End Law.

  (* The outcomes that agree with `sample` on the `settled` axes, each with a weight. *)
  Record selection sizes :=
    { settled : list nat; sample : outcome sizes; weight : outcome sizes -> R }.
  (* An event narrows a selection. *)
  Record event {sizes} (P : table sizes) := { narrow : selection sizes -> selection sizes }.
  (* A variable or a tuple, with n values: its axes, its value, and the event that it has one. *)
  Record variable {sizes} (P : table sizes) (n : size) :=
    { axes : list nat; value : outcome sizes -> n; takes : n -> event P }.
  Arguments settled {sizes}. Arguments sample {sizes}. Arguments weight {sizes}.
  Arguments narrow {sizes P}.
  Arguments axes {sizes P n}. Arguments value {sizes P n}. Arguments takes {sizes P n}.

  Bind Scope event_scope with event.
  Bind Scope variable_scope with variable.

  Section Measures.
    Context {sizes : list size} {P : table sizes}.

    Definition both (e f : event P) : event P := {| narrow s := narrow f (narrow e s) |}.
    Definition passes (test : outcome sizes -> Prop) : event P :=
      {| narrow s := {| settled := settled s; sample := sample s;
                        weight w := If test w then weight s w else 0 |} |}.
    (* That axis k has the index x. This settles the axis, unless that is settled already. *)
    Definition has_index k (x : size_at sizes k) : event P :=
      {| narrow s :=
           if inside (settled s) k then narrow (passes (fun w => index_at k w = x)) s
           else {| settled := cons k (settled s); sample := with_index k x (sample s);
                   weight := weight s |} |}.
    Definition probability (e : event P) : R :=
      let s := narrow e {| settled := nil; sample := first_outcome; weight := entry P |} in
      along (@sum_over) (outside (settled s)) (weight s) (sample s).
    Definition conditional (e given : event P) : R :=
      probability (both e given) / probability given.

    Definition tuple {n m} (X : variable P n) (Y : variable P m) : variable P (pairs n m) :=
      Build_variable _ P (pairs n m) (axes X ++ axes Y) (fun w => (value X w, value Y w))
        (fun v => both (takes X (fst v)) (takes Y (snd v))).

    Context {n m l : size} (X : variable P n) (Y : variable P m) (Z : variable P l).
    Let A := axes X. Let B := axes Y. Let C := axes Z.
    Let H := entropy_of P.

    Definition avoids (x : n) := passes (fun w => ~ value X w = x).
    Definition equals (X' : variable P n) := passes (fun w => value X w = value X' w).
    Definition differs (X' : variable P n) := passes (fun w => ~ value X w = value X' w).

    Definition entropy := H A.
    Definition entropy_given := H (A ++ B) - H B.
    Definition information := H A + H B - H (A ++ B).
    Definition information_given := H (A ++ C) + H (B ++ C) - H (A ++ B ++ C) - H C.
    Definition independent := independent_axes P A B nil.
    Definition independent_given := independent_axes P A B C.
    Definition markov_chain (rest : list (list nat)) := chain P A rest.
    (* Each P(x, y) is 0 or P(y). *)
    Definition is_function_of := factorizes P A A B.
    Definition is_constant := factorizes P A A nil.
    Definition has_full_support := for_all_values A (fun w => marginal P A w > 0).

    Definition mean (f : n -> R) := sum_over (fun x => probability (takes X x) * f x).
    Definition prior (x : n) := probability (takes X x).
    Definition joint (x : n) (y : m) := probability (both (takes X x) (takes Y y)).
    Definition stratified (x : n) (y : m) (z : l) :=
      probability (both (takes X x) (both (takes Y y) (takes Z z))).
    Definition channel (x : n) (y : m) := joint x y / sum_over (joint x).
  End Measures.

  Definition on_axis {sizes} (P : table sizes) (k : nat) : variable P (size_at sizes k) :=
    {| axes := cons k nil; value := index_at k; takes := has_index k |}.
End Random.

Notation "'Law(' n , .. , m )" := (Random.table (cons n .. (cons m nil) ..)).
Bind Scope variable_scope with Random.variable.
Notation random_variable := Random.variable.
Notation on_axis := Random.on_axis.
Notation is_law := Random.is_law.
Notation is_function_of := Random.is_function_of.
Notation is_constant := Random.is_constant.
Notation has_full_support := Random.has_full_support.

Notation "( X , Y , .. , Z )" := (Random.tuple .. (Random.tuple X Y) .. Z) : variable_scope.
(* Within H( ) and I( ), a tuple needs no brackets. *)
Declare Custom Entry variables.
Notation "X" := X%variable (in custom variables at level 0, X constr at level 9).
Notation "X , Y" := (Random.tuple X Y) (in custom variables at level 1, left associativity).
Notation "'H(' X )" := (Random.entropy X) (X custom variables).
Notation "'H(' X | Y )" := (Random.entropy_given X Y) (X custom variables, Y custom variables).
Notation "'I(' X ; Y )" := (Random.information X Y) (X custom variables, Y custom variables).
Notation "'I(' X ; Y | Z )" := (Random.information_given X Y Z)
  (X custom variables, Y custom variables, Z custom variables).
Notation "X ⊥ Y" := (Random.independent X Y) (at level 70, Y at level 9).
Notation "X ⊥ Y | Z" := (Random.independent_given X Y Z) (at level 70, Y at level 9, Z at level 9).
Notation "X → Y → .. → Z" :=
  (Random.markov_chain X (cons (Random.axes Y) .. (cons (Random.axes Z) nil) ..))
  (at level 70, Y at level 9, Z at level 9).

(* X = x compares with a value, and X == Y with a variable. *)
Notation "X = x" := (Random.takes X x) : event_scope.
Notation "X <> x" := (Random.avoids X x) : event_scope.
Notation "X == Y" := (Random.equals X Y) (at level 70) : event_scope.
Notation "X != Y" := (Random.differs X Y) (at level 70) : event_scope.
Declare Custom Entry events.
Notation "e" := e%event (in custom events at level 0, e constr at level 70).
Notation "e , f" := (Random.both e f) (in custom events at level 1, left associativity).
Notation "'P(' e )" := (Random.probability e) (e custom events).
Notation "'P(' e | f )" := (Random.conditional e f) (e custom events, f custom events).
Notation "'E(' f ; X )" := (Random.mean X f).
Notation "'law(' X )" := (Random.prior X).
Notation "'law(' X , Y )" := (Random.joint X Y).
Notation "'law(' X , Y , Z )" := (Random.stratified X Y Z).
Notation "'law(' Y | X )" := (Random.channel X Y).

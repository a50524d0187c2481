(** The dynamic programme over valid states, one column at a time. *)
From Coq Require Import Bool List ZArith.
From Proofread.common Require Import CountsModulo.
From Proofread.base_placement Require Import Spec.
Import ListNotations.

(** A column is a mask: bit r is set when row r holds a base. *)
Fixpoint set_bits (p : positive) : nat :=
  match p with
  | xH => 1
  | xO higher => set_bits higher
  | xI higher => S (set_bits higher)
  end.

Definition popcount (m : N) : nat := match m with N0 => 0 | Npos p => set_bits p end.

(** 0, 1, ..., 2^height - 1. *)
Fixpoint all_masks (height : nat) : list N :=
  match height with
  | 0 => [0%N]
  | S shorter => flat_map (fun m => [2 * m; 2 * m + 1]%N) (all_masks shorter)
  end.

Definition disjoint (a b : N) : bool := (N.land a b =? 0)%N.

Definition valid_column (m : N) : bool := disjoint (N.shiftl m 1) m && disjoint (N.shiftl m 2) m.

Definition valid_neighbours (a b : N) : bool :=
  disjoint a b && disjoint (N.shiftl a 1) b && disjoint (N.shiftl b 1) a.

(** The last two columns placed, the older first. *)
Definition state := (N * N)%type.

Definition valid_columns (height : nat) : list N := filter valid_column (all_masks height).

Definition states (masks : list N) : list state :=
  flat_map (fun a => map (fun b => (a, b)) (filter (valid_neighbours a) masks)) masks.

(** The states (a, b) that the column c turns into (b, c). *)
Definition predecessors (masks : list N) '((b, c) : state) : list state :=
  map (fun a => (a, b)) (filter (fun a => valid_neighbours a b && disjoint a c) masks).

(** Each state with its predecessors: worked out once, and used for every column. *)
Definition transitions (height : nat) : list (state * list state) :=
  let masks := valid_columns height in
  map (fun s => (s, predecessors masks s)) (states masks).

(** A table has a line for each state, with an entry for each number of bases from 0 to [most].
    Where C++ numbers the states and indexes an array, the model searches a list. *)
Definition table := list (state * list Z).

Definition same_state (s s' : state) : bool := ((fst s =? fst s') && (snd s =? snd s'))%N.

Definition tabulate (most : nat) (f : nat -> Z) : list Z := map f (seq 0 (S most)).

Fixpoint entry (t : table) (s : state) (n : nat) : Z :=
  match t with
  | [] => 0%Z
  | (s', line) :: rest => if same_state s' s then nth n line 0%Z else entry rest s n
  end.

(* region recurrence *)
(** Before the first column there is one board: it has no bases, and two empty columns behind it. *)
Definition ways_at_start (s : state) (n : nat) : Z :=
  if same_state (0, 0)%N s && (n =? 0) then 1%Z else 0%Z.

(** The newest column brings some of the n bases; the rest stood in one of the predecessors. *)
Definition ways_after (previous : table) (s : state) (sources : list state) (n : nat) : Z :=
  let added := popcount (snd s) in
  if added <=? n then sum_modulo modulus sources (fun source => entry previous source (n - added))
  else 0%Z.

Fixpoint table_after (moves : list (state * list state)) (most width : nat) : table :=
  match width with
  | 0 => map (fun '(s, _) => (s, tabulate most (ways_at_start s))) moves
  | S narrower =>
      let previous := table_after moves most narrower in
      map (fun '(s, sources) => (s, tabulate most (ways_after previous s sources))) moves
  end.
(* endregion *)

(* region solve *)
Definition count_placements (height width B : nat) : Z :=
  let most := height * width in
  let final := table_after (transitions height) most width in
  let endings := states (valid_columns height) in
  sum_modulo modulus (seq B (S most - B)) (fun n =>
    sum_modulo modulus endings (fun s => entry final s n)).

(** The number of states grows with the height, so the short side stands upright. *)
Definition solve (i : input) : Z :=
  if rows i <=? columns i then count_placements (rows i) (columns i) (least i)
  else count_placements (columns i) (rows i) (least i).
(* endregion *)

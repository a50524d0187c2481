(** The tier that bisects on the turn and tests each board with prefix sums. *)
From Coq Require Import List ZArith.
From Proofread.common Require Import Search Sums.
From Proofread.tictacto Require Import Spec.
Import ListNotations.
Local Open Scope Z_scope.

Definition grid : Type := list (list Z).

Definition tabulate (height width : Z) (value : cell -> Z) : grid :=
  map (fun row => map (fun column => value (row, column)) (range 1 (width + 1)))
      (range 1 (height + 1)).

(** * The board of move times, which the C++ fills in as it reads *)

Fixpoint turn_of (moves : list cell) (c : cell) : Z :=
  match moves with
  | [] => 1
  | move :: later => if cell_eq_dec move c then 1 else 1 + turn_of later c
  end.

Definition move_times (i : input) : grid := tabulate (rows i) (columns i) (turn_of (moves i)).

(** +1 for Alice, -1 for Bob, and 0 for a cell that is still free after [turn]. *)
Definition mark (turn time : Z) : Z :=
  if time <=? turn then (if Z.odd time then 1 else -1) else 0.

Definition board_after (times : grid) (turn : Z) : grid := map (map (mark turn)) times.

(** * Prefix sums *)

(** Each entry is its cell, plus the entries above and before it, less the one that both count. *)
Fixpoint prefix_row (before : Z) (row_above values : list Z) : list Z :=
  before ::
  match values, row_above with
  | value :: later, diagonal :: (above :: _) as rest =>
      prefix_row (value + above + before - diagonal) rest later
  | _, _ => []
  end.

Fixpoint prefix_rows (row_above : list Z) (values : grid) : grid :=
  row_above ::
  match values with
  | [] => []
  | row :: lower => prefix_rows (prefix_row 0 row_above row) lower
  end.

(** Row 0 and column 0 hold zeros, so a block on the edge needs no special case. *)
Definition prefix_table (width : Z) (values : grid) : grid :=
  prefix_rows (map (fun _ => 0) (range 0 (width + 1))) values.

Definition entry (table : grid) (row column : Z) : Z :=
  nth (Z.to_nat column) (nth (Z.to_nat row) table []) 0.

Definition block_sum (table : grid) (corner : cell) (k : Z) : Z :=
  let (row, column) := corner in
  entry table (row + k - 1) (column + k - 1) - entry table (row - 1) (column + k - 1)
  - entry table (row + k - 1) (column - 1) + entry table (row - 1) (column - 1).

(** * Bisection *)

Definition corners (i : input) : list cell :=
  rectangle (1, 1) (rows i - side i + 1) (columns i - side i + 1).

(* region solve *)
Definition has_full_square (i : input) (marks : grid) : bool :=
  let table := prefix_table (columns i) marks in
  existsb (fun corner => Z.abs (block_sum table corner (side i)) =? side i * side i) (corners i).

Definition winning_turn (i : input) : option Z :=
  let times := move_times i in
  first_true 1 (rows i * columns i + 1) (fun turn => has_full_square i (board_after times turn)).

Definition solve (i : input) : outcome :=
  match winning_turn i with
  | Some turn => mover turn
  | None => Draw
  end.
(* endregion *)

(** Sparse classes: one XOR for each class of rows that holds stones. *)
From Coq Require Import List NArith.
From Proofread.common Require Import Xor.
From Proofread.grid_game Require Import Spec.
Import ListNotations.
Open Scope N_scope.

Definition class_of (k row : N) : N := row mod (k + 1).
Definition residue (k stones : N) : N := stones mod (k + 1).

(* region solve *)
(** A map from class to XOR. A class that it does not list has XOR 0. *)
Definition table : Type := list (N * N).

Fixpoint xor_into (class value : N) (xors : table) : table :=
  match xors with
  | [] => [(class, value)]
  | (other, xor) :: rest =>
      if other =? class then (other, value (+) xor) :: rest
      else (other, xor) :: xor_into class value rest
  end.

Definition class_table (k : N) (stones : list (cell * N)) : table :=
  fold_right (fun '(row, _, amount) => xor_into (class_of k row) (residue k amount)) [] stones.

Definition all_zero (xors : table) : bool := forallb (fun '(_, xor) => xor =? 0) xors.

Definition solve (i : input) : player :=
  if all_zero (class_table (limit i) (stones i)) then Kamu else Anda.
(* endregion *)

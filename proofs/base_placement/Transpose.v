(** Swapping rows and columns keeps every distance, and so keeps the answer. *)
From Coq Require Import Bool Lia List PeanoNat.
From Proofread.common Require Import CountsModulo.
From Proofread.base_placement Require Import Spec Distance Columns.
Import ListNotations.

Definition row (b : board) (r : nat) : list bool := map (fun line => nth r line false) b.

(** The R rows of a board, as the columns of another. *)
Definition flip (R : nat) (b : board) : board := map (row b) (seq 0 R).

Lemma nth_map_seq {A : Type} (f : nat -> A) n k default :
  k < n -> nth k (map f (seq 0 n)) default = f k.
Proof.
  intro in_range. rewrite (nth_indep _ _ (f 0)) by now rewrite map_length, seq_length.
  now rewrite map_nth, seq_nth.
Qed.

Lemma flip_size R C b : has_size R C b -> has_size C R (flip R b).
Proof.
  intros [<- _]. unfold flip. split.
  - now rewrite map_length, seq_length.
  - apply Forall_map, Forall_forall. intros r _. apply map_length.
Qed.

Lemma flip_cell R b r c : r < R -> nth c (column (flip R b) r) false = nth r (column b c) false.
Proof.
  intro inside. unfold column, flip, row. rewrite nth_map_seq by trivial.
  rewrite <- (map_nth (fun line => nth r line false)). now destruct r.
Qed.

Lemma boards_equal R C b b' :
  has_size R C b -> has_size R C b' ->
  (forall r c, r < R -> c < C -> nth r (column b c) false = nth r (column b' c) false) -> b = b'.
Proof.
  intros size size' same_cells. pose proof (proj1 size) as wide. pose proof (proj1 size') as wide'.
  apply (nth_ext _ _ [] []); [congruence |].
  rewrite wide. intros c inside. change (column b c = column b' c).
  apply (nth_ext _ _ false false); rewrite !(column_length R C); auto.
Qed.

Lemma flip_twice R C b : has_size R C b -> flip C (flip R b) = b.
Proof.
  intro size. apply (boards_equal R C); auto using flip_size.
  intros r c r_inside c_inside. now rewrite !flip_cell.
Qed.

Lemma flip_base R C b r c : has_size R C b -> base_at (flip R b) (c, r) -> base_at b (r, c).
Proof.
  intros size%flip_size base. destruct (base_on_board _ _ _ _ size base) as [_ inside].
  unfold base_at in *. now rewrite flip_cell in base.
Qed.

Lemma flip_spread_out R C b : has_size R C b -> spread_out b -> spread_out (flip R b).
Proof.
  intros size spread [c r] [c' r'] base base' different. simpl. rewrite Nat.add_comm.
  apply (spread (r, c) (r', c')); eauto using flip_base. congruence.
Qed.

(** A new column puts one cell at the head of each row. *)
Lemma bases_of_rows new b rs :
  bases (map (row (new :: b)) rs) =
  bases_in (map (fun r => nth r new false) rs) + bases (map (row b) rs).
Proof.
  induction rs as [| r rs IH]; trivial.
  cbn [map]. rewrite !bases_cons, IH. unfold bases_in, row. simpl.
  destruct (nth r new false); simpl; lia.
Qed.

Lemma flip_bases R C b : has_size R C b -> bases (flip R b) = bases b.
Proof.
  intros [_ heights]. unfold flip. induction heights as [| new b tall _ IH].
  - now induction (seq 0 R).
  - rewrite bases_of_rows, bases_cons, IH. do 2 f_equal.
    apply (nth_ext _ _ false false); rewrite map_length, seq_length; auto.
    intros r inside. now rewrite nth_map_seq.
Qed.

Lemma flip_placement R C B b :
  placement R C B b -> placement C R B (flip R b) /\ flip C (flip R b) = b.
Proof.
  rewrite !placement_legal. intros [[size spread] enough_bases].
  rewrite (flip_bases R C), (flip_twice R C) by trivial.
  unfold legal. eauto 6 using flip_size, flip_spread_out.
Qed.

Theorem transpose : forall R C B ways,
  counts_modulo modulus (placement R C B) ways -> counts_modulo modulus (placement C R B) ways.
Proof.
  intros R C B ways. apply (counts_modulo_bijection (flip R) (flip C)); apply flip_placement.
Qed.

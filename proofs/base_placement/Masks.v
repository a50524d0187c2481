(** A column is a number, and each condition on columns is a few shifts and ANDs. *)
From Coq Require Import Bool Lia List NArith PeanoNat.
From Proofread.common Require Import Distinct.
From Proofread.base_placement Require Import Spec Model Columns.
Import ListNotations.

(** Row 0 is the lowest bit. *)
Fixpoint mask (line : list bool) : N :=
  match line with
  | [] => 0
  | first :: rest => 2 * mask rest + N.b2n first
  end.

Lemma mask_bit line : forall r, N.testbit (mask line) (N.of_nat r) = nth r line false.
Proof.
  induction line as [| first rest IH]; intros [| r]; trivial; cbn [mask nth].
  - apply N.testbit_0_r.
  - now rewrite Nat2N.inj_succ, N.testbit_succ_r.
Qed.

Lemma mask_injective x y : length x = length y -> mask x = mask y -> x = y.
Proof.
  intros same_length same_mask. apply (nth_ext _ _ false false same_length).
  intros r _. now rewrite <- !mask_bit, same_mask.
Qed.

Lemma popcount_mask line : popcount (mask line) = bases_in line.
Proof.
  unfold bases_in. induction line as [| [] rest IH]; trivial; cbn [mask count_occ].
  all: rewrite <- IH; now destruct (mask rest).
Qed.

(** ** [all_masks] lists each column once *)

Lemma mask_listed height : forall line, length line <= height -> In (mask line) (all_masks height).
Proof.
  induction height as [| height IH]; intros line fits.
  - destruct line; [now left | inversion fits].
  - apply in_flat_map. exists (mask (tl line)). split.
    + apply IH. destruct line; simpl in *; lia.
    + destruct line as [| [] rest]; cbn [mask tl N.b2n In]; lia.
Qed.

Lemma listed_is_mask height :
  forall m, In m (all_masks height) -> exists line, length line = height /\ mask line = m.
Proof.
  induction height as [| height IH].
  - intros m [<- | []]. now exists [].
  - intros m (? & (rest & <- & <-)%IH & [<- | [<- | []]])%in_flat_map.
    + exists (false :: rest). split; [reflexivity | apply N.add_0_r].
    + now exists (true :: rest).
Qed.

Lemma all_masks_distinct height : NoDup (all_masks height).
Proof.
  induction height as [| height IH].
  - repeat constructor. auto.
  - apply (distinct_flat_map _ N.div2); trivial.
    + intro m. repeat constructor; cbn [In]; lia.
    + intros m ? [<- | [<- | []]]; now destruct m.
Qed.

(** ** The bit tests *)

Lemma disjoint_bits a b :
  disjoint a b = true <-> forall k, N.testbit a k = true -> N.testbit b k <> true.
Proof.
  unfold disjoint. rewrite N.eqb_eq, <- N.bits_inj_iff.
  split; intros no_common k; specialize (no_common k); rewrite N.land_spec, N.bits_0 in *.
  all: destruct (N.testbit a k), (N.testbit b k); cbn; intuition easy.
Qed.

(** One shift and one AND look for a base of [y] exactly [shift] rows past a base of [x]. *)
Lemma disjoint_shifted shift x y :
  disjoint (N.shiftl (mask x) shift) (mask y) = true <->
  forall r r', holds x r -> holds y r' -> r' <> r + N.to_nat shift.
Proof.
  rewrite disjoint_bits. unfold holds. split.
  - intros no_common r r' in_x in_y ->. apply (no_common (N.of_nat (r + N.to_nat shift))).
    + rewrite N.shiftl_spec_high', <- in_x, <- mask_bit by lia. f_equal. lia.
    + now rewrite mask_bit.
  - intros no_pair k in_x in_y. destruct (N.lt_ge_cases k shift) as [low | high].
    + now rewrite N.shiftl_spec_low in in_x.
    + rewrite N.shiftl_spec_high' in in_x by trivial.
      apply (no_pair (N.to_nat (k - shift)) (N.to_nat k)); [| | lia].
      all: now rewrite <- mask_bit, N2Nat.id.
Qed.

Lemma disjoint_rows x y :
  disjoint (mask x) (mask y) = true <-> forall r r', holds x r -> holds y r' -> r' <> r + 0.
Proof. rewrite <- (N.shiftl_0_r (mask x)). apply disjoint_shifted. Qed.

Lemma valid_column_sparse x : valid_column (mask x) = true <-> sparse x.
Proof.
  unfold valid_column, sparse, difference. rewrite andb_true_iff, !disjoint_shifted. split.
  - intros [not_one not_two] r r' base base'.
    pose proof (not_one r r' base base'). pose proof (not_one r' r base' base).
    pose proof (not_two r r' base base'). pose proof (not_two r' r base' base). lia.
  - intros far. split; intros r r' base base'; specialize (far r r' base base'); lia.
Qed.

Lemma valid_neighbours_clear x y : valid_neighbours (mask x) (mask y) = true <-> clear_across 1 x y.
Proof.
  unfold valid_neighbours, clear_across, difference.
  rewrite !andb_true_iff, disjoint_rows, !disjoint_shifted. split.
  - intros [[not_level not_below] not_above] r r' in_x in_y.
    specialize (not_level r r' in_x in_y). specialize (not_below r r' in_x in_y).
    specialize (not_above r' r in_y in_x). lia.
  - intros far. repeat split; intros r r' base base'.
    + specialize (far r r' base base'). lia.
    + specialize (far r r' base base'). lia.
    + specialize (far r' r base' base). lia.
Qed.

Lemma disjoint_clear x y : disjoint (mask x) (mask y) = true <-> clear_across 2 x y.
Proof.
  rewrite disjoint_rows. unfold clear_across, difference.
  split; intros far r r' in_x in_y; specialize (far r r' in_x in_y); lia.
Qed.

Theorem mask_tests : forall x y,
  (valid_column (mask x) = true <-> sparse x) /\
  (valid_neighbours (mask x) (mask y) = true <-> clear_across 1 x y) /\
  (disjoint (mask x) (mask y) = true <-> clear_across 2 x y).
Proof. auto using valid_column_sparse, valid_neighbours_clear, disjoint_clear. Qed.

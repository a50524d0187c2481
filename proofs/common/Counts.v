(** Counting the things that have a property, without saying how to find them. *)
From Coq Require Import List Permutation ZArith.

(** Some list holds each thing with property [P] once, holds nothing else, and has length [n]. *)
Definition counts {A : Type} (P : A -> Prop) (n : Z) : Prop :=
  exists things, NoDup things /\ (forall x, In x things <-> P x) /\ Z.of_nat (length things) = n.

Lemma counts_unique {A : Type} (P : A -> Prop) n m : counts P n -> counts P m -> n = m.
Proof.
  intros (xs & xs_distinct & in_xs & <-) (ys & ys_distinct & in_ys & <-).
  f_equal. apply Permutation_length, NoDup_Permutation; trivial.
  intro x. now rewrite in_xs, in_ys.
Qed.

Lemma counts_iff {A : Type} (P Q : A -> Prop) n :
  (forall x, P x <-> Q x) -> counts P n -> counts Q n.
Proof.
  intros same (xs & distinct & in_xs & size).
  exists xs. split; [| split]; trivial.
  intro x. now rewrite in_xs.
Qed.

(** A row of piles of stones, numbered from 0. *)
From Coq Require Import Lia List NArith Permutation.
Open Scope N_scope.

(** Past the end of the row there are no stones. *)
Definition size_of (pile : nat) (piles : list N) : N := nth pile piles 0.

Definition resize (pile : nat) (size : N) (piles : list N) : list N :=
  firstn pile piles ++ size :: skipn (S pile) piles.

Definition others (pile : nat) (piles : list N) : list N :=
  firstn pile piles ++ skipn (S pile) piles.

Definition total (piles : list N) : N := fold_right N.add 0 piles.

Lemma nonempty_pile_exists pile piles : 0 < size_of pile piles -> (pile < length piles)%nat.
Proof.
  unfold size_of. destruct (Compare_dec.le_lt_dec (length piles) pile); trivial.
  now rewrite nth_overflow.
Qed.

Lemma resize_permutation pile size piles :
  Permutation (resize pile size piles) (size :: others pile piles).
Proof. symmetry. apply Permutation_middle. Qed.

Lemma Forall_resize (P : N -> Prop) pile size piles :
  Forall P (resize pile size piles) <-> P size /\ Forall P (others pile piles).
Proof. unfold resize, others. rewrite !Forall_app, Forall_cons_iff. tauto. Qed.

Section ExistingPile.
  Context (pile : nat) (piles : list N) (pile_exists : (pile < length piles)%nat).

  (** Each fact below holds by computation for pile 0, and by induction for a later pile. *)
  Local Ltac along_the_row :=
    revert pile pile_exists; unfold size_of, resize, others;
    induction piles as [| first rest IH]; intros [| later] inside; cbn in *;
    try reflexivity; try lia; try f_equal; apply IH; lia.

  Lemma size_of_resize size : size_of pile (resize pile size piles) = size.
  Proof. along_the_row. Qed.

  Lemma resize_twice size size' :
    resize pile size' (resize pile size piles) = resize pile size' piles.
  Proof. along_the_row. Qed.

  Lemma resize_same : resize pile (size_of pile piles) piles = piles.
  Proof. along_the_row. Qed.

  Lemma pile_and_others : Permutation piles (size_of pile piles :: others pile piles).
  Proof. rewrite <- resize_same at 1. apply resize_permutation. Qed.
End ExistingPile.

Lemma total_falls pile size piles :
  size < size_of pile piles -> total (resize pile size piles) < total piles.
Proof.
  revert pile. unfold size_of, resize, total.
  induction piles as [| first rest IH]; intros [| later] smaller; cbn in *; try lia.
  specialize (IH later smaller). lia.
Qed.

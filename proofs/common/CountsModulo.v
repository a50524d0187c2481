(** The rules of counting, for counts that are kept only as remainders. *)
From Coq Require Import List ZArith.
From Proofread.common Require Import Counts Distinct.
Import ListNotations.
Local Open Scope Z_scope.

(** The number of things with property [P] leaves this remainder when divided by [m]. *)
Definition counts_modulo {A : Type} (m : Z) (P : A -> Prop) (remainder : Z) : Prop :=
  exists n, counts P n /\ remainder = n mod m.

(** The sum of [term k] over the keys, reduced after each addition. *)
Definition sum_modulo {K : Type} (m : Z) (keys : list K) (term : K -> Z) : Z :=
  fold_right (fun k total => (term k + total) mod m) 0 keys.

Section Rules.
  Context {A : Type} {m : Z}.
  Implicit Types P Q : A -> Prop.

  Lemma counts_modulo_unique P r r' : counts_modulo m P r -> counts_modulo m P r' -> r = r'.
  Proof.
    intros (n & counted & ->) (n' & recounted & ->).
    now rewrite (counts_unique P n n').
  Qed.

  Lemma counts_modulo_iff P Q r :
    counts_modulo m P r -> (forall x, P x <-> Q x) -> counts_modulo m Q r.
  Proof. intros (n & counted & ->) same. exists n. eauto using counts_iff. Qed.

  Lemma counts_modulo_none P : (forall x, ~ P x) -> counts_modulo m P 0.
  Proof.
    intros none. exists 0. split; [| now rewrite Zmod_0_l].
    exists []. split; [constructor | firstorder].
  Qed.

  Lemma counts_modulo_one P only : (forall x, P x <-> only = x) -> counts_modulo m P (1 mod m).
  Proof.
    intros unique. exists 1. split; trivial.
    exists [only]. split; [repeat constructor; auto | split; trivial].
    intro x. rewrite unique. simpl. tauto.
  Qed.

  (** The rule of sum. *)
  Lemma counts_modulo_or P Q r r' :
    counts_modulo m P r -> counts_modulo m Q r' -> (forall x, P x -> ~ Q x) ->
    counts_modulo m (fun x => P x \/ Q x) ((r + r') mod m).
  Proof.
    intros (? & (xs & xs_distinct & in_xs & <-) & ->) (? & (ys & ys_distinct & in_ys & <-) & ->).
    intros exclusive. exists (Z.of_nat (length (xs ++ ys))). split.
    - exists (xs ++ ys). split; [| split]; trivial.
      + apply distinct_app; trivial. intro x. rewrite in_xs, in_ys. apply exclusive.
      + intro x. now rewrite in_app_iff, in_xs, in_ys.
    - now rewrite <- Zplus_mod, <- Nat2Z.inj_add, app_length.
  Qed.

  (** Sort the things by a key, count those of each key, and add. *)
  Lemma counts_modulo_by_key {K : Type} P (key : A -> K) keys count :
    NoDup keys ->
    (forall k, In k keys -> counts_modulo m (fun x => P x /\ key x = k) (count k)) ->
    counts_modulo m (fun x => P x /\ In (key x) keys) (sum_modulo m keys count).
  Proof.
    induction 1 as [| k keys is_new _ IH]; simpl; intros each.
    - apply counts_modulo_none. tauto.
    - eapply counts_modulo_iff.
      + apply counts_modulo_or; [apply each; auto | apply IH; auto |].
        intros x [_ <-]. tauto.
      + simpl. intuition.
  Qed.

  (** Things that correspond one to one are equally many. *)
  Lemma counts_modulo_bijection {B : Type} (f : A -> B) (undo : B -> A) P (Q : B -> Prop) r :
    (forall x, P x -> Q (f x) /\ undo (f x) = x) ->
    (forall y, Q y -> P (undo y) /\ f (undo y) = y) ->
    counts_modulo m P r -> counts_modulo m Q r.
  Proof.
    intros there back (n & (xs & distinct & in_xs & size) & ->).
    exists n. split; trivial. exists (map f xs). split; [| split].
    - apply distinct_map; trivial.
      intros x y [_ x_undone]%in_xs%there [_ y_undone]%in_xs%there same. congruence.
    - intro y. rewrite in_map_iff. split.
      + now intros (x & <- & [? _]%in_xs%there).
      + intros [?%in_xs ?]%back. eauto.
    - now rewrite map_length.
  Qed.
End Rules.

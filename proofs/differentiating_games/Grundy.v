(** Grundy values on an acyclic graph: tokens of equal value can stand in for each other. *)
From Coq Require Import Lia List Permutation Wf_nat ZArith.
From Proofread.common Require Import Games.
From Proofread.differentiating_games Require Import Spec Model Graphs Sorting Replies.
Import ListNotations.

(** The value of [a] is the least that none of its options has. *)
Definition grundy_at (g : graph) (value : vertex -> nat) (a : vertex) : Prop :=
  (forall b, In (a, b) g -> value b <> value a) /\
  (forall lower, lower < value a -> exists b, In (a, b) g /\ value b = lower).

Definition grundy (g : graph) (value : vertex -> nat) : Prop := forall a, grundy_at g value a.

(** Some measure falls along every edge. *)
Definition play_ends (g : graph) : Prop :=
  exists height : vertex -> nat, forall a b, In (a, b) g -> height b < height a.

Fixpoint position (vs : list vertex) (v : vertex) : nat :=
  match vs with
  | [] => 0
  | c :: later => if Z.eq_dec v c then 0 else S (position later v)
  end.

Lemma position_falls vs a b :
  NoDup vs -> In (a, b) (backward_edges vs) -> position vs b < position vs a.
Proof.
  induction 1 as [| c later is_new _ IH]; [easy |]. rewrite backward_edges_cons. simpl.
  pose proof (backward_edges_within later a b).
  destruct (Z.eq_dec a c), (Z.eq_dec b c); subst; intuition lia.
Qed.

Lemma acyclic_play_ends g vs : acyclic g -> within vs g -> NoDup vs -> play_ends g.
Proof.
  intros no_cycle inside distinct.
  destruct (sinks_first_sorts (length vs) g vs) as [sorted backward]; trivial.
  exists (position (sinks_first (length vs) g vs)). intros a b step.
  apply position_falls; [now rewrite sorted | auto].
Qed.

Fixpoint mex_from (steps from : nat) (values : list nat) : nat :=
  match steps with
  | 0 => from
  | S steps' => if in_dec Nat.eq_dec from values then mex_from steps' (S from) values else from
  end.

(** The least number that is missing from [values]. *)
Definition mex (values : list nat) : nat := mex_from (S (list_max values)) 0 values.

Lemma mex_spec values : ~ In (mex values) values /\ forall k, k < mex values -> In k values.
Proof.
  assert (search : forall steps from,
            list_max values < from + steps -> (forall k, k < from -> In k values) ->
            let m := mex_from steps from values in
            ~ In m values /\ forall k, k < m -> In k values).
  { induction steps as [| steps IH]; intros from enough_steps below; simpl.
    - split; trivial. pose proof (proj1 (list_max_le values _) (le_n _)) as bounded.
      rewrite Forall_forall in bounded. intros too_big%bounded. lia.
    - destruct (in_dec Nat.eq_dec from values); [| auto]. apply IH; [lia |].
      intros k bound. destruct (Nat.eq_dec k from) as [-> |]; [trivial | apply below; lia]. }
  apply search; lia.
Qed.

Definition options (g : graph) (a : vertex) : list vertex :=
  map snd (filter (fun e => (fst e =? a)%Z) g).

Lemma in_options g a b : In b (options g a) <-> In (a, b) g.
Proof.
  unfold options. rewrite in_map_iff. split.
  - now intros ([from to] & <- & [step <-%Z.eqb_eq]%filter_In).
  - intro step. exists (a, b). now rewrite filter_In, Z.eqb_eq.
Qed.

(** The Grundy value of [a], provided that no path from it has [depth] edges. *)
Fixpoint value_to (depth : nat) (g : graph) (a : vertex) : nat :=
  match depth with
  | 0 => 0
  | S less => mex (map (value_to less g) (options g a))
  end.

Lemma grundy_exists g : play_ends g -> exists value, grundy g value.
Proof.
  intros [height falls]. set (value a := value_to (S (height a)) g a). exists value. intro a.
  assert (settled : forall d d' v,
            height v < d -> height v < d' -> value_to d g v = value_to d' g v).
  { induction d as [| d IH]; intros [| d'] v deep deep'; try lia. simpl. f_equal.
    apply map_ext_in. intros w lower%in_options%falls. apply IH; lia. }
  assert (recurrence : value a = mex (map value (options g a))).
  { apply (f_equal mex), map_ext_in. intros b lower%in_options%falls. apply settled; lia. }
  destruct (mex_spec (map value (options g a))) as [missing least].
  rewrite <- recurrence in missing, least. split.
  - intros b step%in_options%(in_map value). congruence.
  - intros lower (b & same & step%in_options)%least%in_map_iff. eauto.
Qed.

Section Interchange.
  Context (g : graph) (value : vertex -> nat) (ends : play_ends g) (is_grundy : grundy g value).

  (** A move up in value is answered by a move back to the same value, and that cannot go on. *)
  Lemma value_loses x tokens :
    (forall v, value v < x -> wins (move g) (v :: tokens)) ->
    (forall v tokens', value v = x -> move g tokens tokens' -> wins (move g) (v :: tokens')) ->
    forall v, value v = x -> loses (move g) (v :: tokens).
  Proof.
    destruct ends as [height falls]. intros lower_wins others_win v.
    induction v as [v IH] using (induction_ltof1 _ height). intros <-.
    constructor. intros next [(w & step & ->) | (tokens' & step & ->)]%move_cons; [| auto].
    destruct (Nat.lt_total (value w) (value v)) as [lower | [same | higher]].
    - auto.
    - now apply is_grundy in same.
    - apply is_grundy in higher as (back & step_back & same).
      apply wins_by with (back :: tokens); [apply move_cons; eauto |].
      apply IH; trivial. apply falls in step, step_back. unfold ltof. lia.
  Qed.

  Let value_wins (p : list vertex) : Prop := forall u tokens, p = u :: tokens ->
    forall v, value v = value u -> wins (move g) (v :: tokens).

  Let only_value_loses (p : list vertex) : Prop := forall u tokens, p = u :: tokens ->
    (forall v, value v = value u -> loses (move g) (v :: tokens)) /\
    (forall v, value v < value u -> wins (move g) (v :: tokens)).

  Lemma interchange_won p q : move g p q -> only_value_loses q -> value_wins p.
  Proof.
    intros step IH u tokens -> v same.
    apply move_cons in step as [(w & step & ->) | (tokens' & step & ->)];
      destruct (IH _ _ eq_refl) as [equal_loses lower_wins].
    - destruct (Nat.lt_total (value w) (value u)) as [lower | [unchanged | higher]].
      + rewrite <- same in lower. apply is_grundy in lower as (w' & step' & matched).
        apply wins_by with (w' :: tokens); [apply move_cons |]; eauto.
      + now apply is_grundy in unchanged.
      + apply lower_wins. lia.
    - apply wins_by with (v :: tokens'); [apply move_cons |]; eauto.
  Qed.

  Lemma interchange_lost p : (forall q, move g p q -> value_wins q) -> only_value_loses p.
  Proof.
    intros IH u tokens ->.
    assert (lower_wins : forall v, value v < value u -> wins (move g) (v :: tokens)).
    { intros v (w & step & same)%is_grundy.
      apply (IH (w :: tokens)) with w; [apply move_cons | |]; eauto. }
    split; trivial. apply value_loses; trivial. intros v tokens' same step.
    apply (IH (u :: tokens')) with u; [apply move_cons | |]; eauto.
  Qed.

  Lemma equal_values_interchange u v tokens : value v = value u ->
    (wins (move g) (u :: tokens) -> wins (move g) (v :: tokens)) /\
    (loses (move g) (u :: tokens) -> loses (move g) (v :: tokens)).
  Proof.
    intro same. split; intro outcome.
    - apply (wins_induction _ value_wins only_value_loses) in outcome;
        eauto using interchange_won, interchange_lost.
    - apply (loses_induction _ value_wins only_value_loses) in outcome;
        eauto using interchange_won, interchange_lost.
      now apply (outcome u).
  Qed.
End Interchange.

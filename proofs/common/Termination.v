(** Games that always end: somebody wins them, and an invariant can say who. *)
From Coq Require Import Lia List NArith Wellfounded.
From Proofread.common Require Import Games.
Open Scope N_scope.

Section Game.
  Context {position : Type} (move : position -> position -> Prop).

  (** No play goes on for ever, from any position. *)
  Definition always_ends : Prop := well_founded (fun after before => move before after).

  Lemma ends_by_measure (measure : position -> N) :
    (forall p q, move p q -> measure q < measure p) -> always_ends.
  Proof.
    intro falls. apply wf_incl with (fun q p => measure q < measure p).
    - intros q p. apply falls.
    - apply wf_inverse_image, N.lt_wf_0.
  Qed.

  (** Like words in a dictionary: one measure falls, the earlier ones stay, and the later ones
      may grow as they like. *)
  Definition falls_at (place : N) (before after : N -> N) : Prop :=
    after place < before place /\ forall earlier, earlier < place -> after earlier = before earlier.

  Lemma dictionary_order_ends places :
    well_founded (fun after before => exists place, place < places /\ falls_at place before after).
  Proof.
    induction places as [| last shorter_words_end] using N.peano_ind; intro start.
    { constructor. intros ? (place & impossible & _). lia. }
    (* While the front of the word stands still, its last place can fall only so often. *)
    enough (forall word, (forall i, i < last -> word i = start i) -> Acc _ word) by eauto.
    induction (shorter_words_end start) as [front _ front_falls]. intro word.
    induction word as [word last_falls]
      using (well_founded_ind (wf_inverse_image _ _ _ (fun word => word last) N.lt_wf_0)).
    intro same_front. constructor. intros next (place & inside & lower & kept).
    destruct (N.eq_dec place last) as [-> | in_front].
    - apply last_falls; trivial. intros i ?. rewrite kept; auto.
    - apply (front_falls next); trivial. exists place. repeat split.
      + lia.
      + rewrite <- same_front; lia.
      + intros i ?. rewrite <- same_front, kept; lia.
  Qed.

  Lemma ends_by_dictionary_order (places : N) (measures : position -> N -> N) :
    (forall p q, move p q ->
       exists place, place < places /\ falls_at place (measures p) (measures q)) ->
    always_ends.
  Proof.
    intro falls. eapply wf_incl.
    2: apply (wf_inverse_image _ _ _ measures (dictionary_order_ends places)).
    intros q p. apply falls.
  Qed.

  Lemma all_won_or_one_lost options :
    (forall q, In q options -> wins move q \/ loses move q) ->
    (forall q, In q options -> wins move q) \/ (exists q, In q options /\ loses move q).
  Proof.
    induction options as [| first rest IH]; cbn; intro decided; [tauto |].
    destruct (decided first) as [won | lost]; eauto.
    destruct IH as [all_won | (q & present & lost)]; eauto.
    left. intros q [<- |]; auto.
  Qed.

  Lemma finite_games_are_determined (options : position -> list position) :
    always_ends -> (forall p q, move p q <-> In q (options p)) ->
    forall p, wins move p \/ loses move p.
  Proof.
    intros ends listed p. induction (ends p) as [p _ IH].
    destruct (all_won_or_one_lost (options p)) as [all_won | (q & step & lost)].
    - intros q step. now apply IH, listed.
    - right. constructor. intros q step. now apply all_won, listed.
    - left. apply wins_by with q; [now apply listed | assumption].
  Qed.

  (** If every move leaves a set of positions, and from outside it some move enters it, then
      that set is exactly the lost positions. *)
  Lemma invariant_decides (lost : position -> Prop) :
    always_ends ->
    (forall p, lost p \/ ~ lost p) ->
    (forall p q, lost p -> move p q -> ~ lost q) ->
    (forall p, ~ lost p -> exists q, move p q /\ lost q) ->
    forall p, (loses move p <-> lost p) /\ (wins move p <-> ~ lost p).
  Proof.
    intros ends decidable is_left is_reached p.
    assert (sound : (lost p -> loses move p) /\ (~ lost p -> wins move p)).
    { induction (ends p) as [p _ IH]. split.
      - intro inside. constructor. intros q step. apply IH; eauto.
      - intros (q & step & inside)%is_reached. apply wins_by with q; [| apply IH]; assumption. }
    pose proof (wins_excludes_loses move p). destruct (decidable p); tauto.
  Qed.
End Game.

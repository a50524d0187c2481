(** Bisection: the least integer of a range that passes a test. *)
From Coq Require Import Lia ZArith.
Local Open Scope Z_scope.

(** The test fails below [low] and passes from [high] on. Coq wants to see that a loop ends, so
    [rounds] counts down. *)
Fixpoint bisect (rounds : nat) (low high : Z) (test : Z -> bool) : Z :=
  match rounds with
  | O => low
  | S fewer =>
      if high <=? low then low
      else
        let middle := low + (high - low) / 2 in
        if test middle then bisect fewer low middle test else bisect fewer (middle + 1) high test
  end.

(** Searches from [low] up to, but not including, [high]. *)
Definition first_true (low high : Z) (test : Z -> bool) : option Z :=
  let found := bisect (Z.to_nat (Z.log2 (high - low) + 1)) low high test in
  if found <? high then Some found else None.

Definition stays_true (low high : Z) (test : Z -> bool) : Prop :=
  forall a b, low <= a -> a <= b < high -> test a = true -> test b = true.

Lemma bisect_upper test rounds : forall low high,
  low <= high -> bisect rounds low high test <= high.
Proof.
  induction rounds as [| fewer IH]; intros low high ordered; cbn [bisect]; trivial.
  destruct (Z.leb_spec high low); trivial.
  set (middle := low + (high - low) / 2).
  assert (low <= middle < high) by (unfold middle; Z.div_mod_to_equations; lia).
  destruct (test middle).
  - specialize (IH low middle). lia.
  - apply IH. lia.
Qed.

Lemma bisect_finds_the_boundary test rounds : forall low high,
  stays_true low high test -> high - low < 2 ^ Z.of_nat rounds ->
  let found := bisect rounds low high test in
  low <= found /\ forall k, low <= k < high -> (test k = true <-> found <= k).
Proof.
  induction rounds as [| fewer IH]; intros low high monotone enough; cbn [bisect].
  { cbn in enough. split; intros; lia. }
  destruct (Z.leb_spec high low) as [empty | nonempty].
  { split; intros; lia. }
  rewrite Nat2Z.inj_succ, Z.pow_succ_r in enough by lia.
  set (middle := low + (high - low) / 2).
  assert (halves : 2 * middle <= low + high <= 2 * middle + 1)
    by (unfold middle; Z.div_mod_to_equations; lia).
  destruct (test middle) eqn:at_middle.
  - destruct (IH low middle) as [from_low boundary]; [intros a b ? ?; apply monotone; lia | lia |].
    assert (bisect fewer low middle test <= middle) by (apply bisect_upper; lia).
    split; [assumption |]. intros k k_range.
    destruct (Z.lt_ge_cases k middle); [apply boundary; lia |].
    split; [lia |]. intros _. apply (monotone middle); trivial; lia.
  - destruct (IH (middle + 1) high) as [past_middle boundary];
      [intros a b ? ?; apply monotone; lia | lia |].
    split; [lia |]. intros k k_range.
    destruct (Z.lt_ge_cases middle k); [apply boundary; lia |].
    split; [| lia]. intro at_k.
    rewrite (monotone k middle) in at_middle by (trivial; lia). discriminate.
Qed.

Lemma first_true_is_least low high test :
  stays_true low high test ->
  match first_true low high test with
  | Some found =>
      low <= found < high /\ test found = true /\ forall k, low <= k < found -> test k = false
  | None => forall k, low <= k < high -> test k = false
  end.
Proof.
  intro monotone. unfold first_true. set (rounds := Z.to_nat _).
  assert (enough : high - low < 2 ^ Z.of_nat rounds).
  { pose proof (Z.log2_nonneg (high - low)). unfold rounds. rewrite Z2Nat.id by lia.
    destruct (Z.lt_ge_cases 0 (high - low)); [now apply Z.log2_spec | lia]. }
  destruct (bisect_finds_the_boundary test rounds low high monotone enough) as [from_low boundary].
  destruct (Z.ltb_spec (bisect rounds low high test) high) as [inside | outside].
  - split; [lia | split].
    + apply boundary; lia.
    + intros k k_range. apply Bool.not_true_is_false. rewrite boundary; lia.
  - intros k k_range. apply Bool.not_true_is_false. rewrite boundary; lia.
Qed.

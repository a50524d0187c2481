(** The XOR of many numbers: how it changes, how large it gets, and how to make it zero. *)
From Coq Require Import Btauto Lia List NArith Permutation.
Open Scope N_scope.

Infix "(+)" := N.lxor (at level 50, left associativity) : N_scope.

Fixpoint xor_over {A : Type} (value : A -> N) (things : list A) : N :=
  match things with
  | nil => 0
  | thing :: rest => value thing (+) xor_over value rest
  end.

(** Proves an identity between XORs by looking at one bit. *)
Ltac bit_by_bit := apply N.bits_inj; intro; rewrite ?N.lxor_spec, ?N.bits_0; btauto.

(** XOR with [x] flips the top bit of [x] and nothing above it. *)
Lemma clearing_top_bit_lowers a x : x <> 0 -> N.testbit a (N.log2 x) = true -> a (+) x < a.
Proof.
  intros nonzero has_bit. set (top := N.log2 x) in *.
  assert (x_shifted : N.shiftr x top = 1).
  { destruct (N.log2_spec x) as [low high]; [lia |]. rewrite N.pow_succ_r' in high.
    rewrite N.shiftr_div_pow2. symmetry. apply N.div_unique with (x - 2 ^ top); subst top; lia. }
  assert (lower_when_shifted : N.shiftr (a (+) x) top < N.shiftr a top).
  { rewrite N.shiftr_lxor, x_shifted. rewrite N.testbit_odd in has_bit.
    destruct (N.shiftr a top) as [| [? | ? |]]; try discriminate; cbn; lia. }
  rewrite !N.shiftr_div_pow2 in lower_when_shifted.
  apply N.nle_gt. intro not_lower.
  apply (N.div_le_mono _ _ (2 ^ top)) in not_lower; [lia | now apply N.pow_nonzero].
Qed.

Lemma xor_below_power a b bits : a < 2 ^ bits -> b < 2 ^ bits -> a (+) b < 2 ^ bits.
Proof.
  rewrite <- !N.div_small_iff, <- !N.shiftr_div_pow2, N.shiftr_lxor by now apply N.pow_nonzero.
  now intros -> ->.
Qed.

(** Numbers that share no bit add without a carry. *)
Lemma xor_with_power a bits : a < 2 ^ bits -> 2 ^ bits (+) a = 2 ^ bits + a.
Proof.
  intro small. symmetry. apply N.add_nocarry_lxor, N.bits_inj_0. intro bit.
  rewrite N.land_spec, N.pow2_bits_eqb.
  destruct (N.eqb_spec bits bit) as [<- |]; [| reflexivity].
  rewrite <- (N.mod_small _ _ small). now apply N.mod_pow2_bits_high.
Qed.

Section XorOver.
  Context {A : Type}.
  Implicit Types (value old new : A -> N) (things : list A).

  Lemma xor_over_ext old new things :
    (forall x, In x things -> new x = old x) -> xor_over new things = xor_over old things.
  Proof. induction things; cbn; intro same; f_equal; auto. Qed.

  Lemma xor_over_zeros things : xor_over (fun _ => 0) things = 0.
  Proof. now induction things. Qed.

  Lemma xor_over_permutation value things shuffled :
    Permutation things shuffled -> xor_over value things = xor_over value shuffled.
  Proof. induction 1; cbn; try congruence. bit_by_bit. Qed.

  (** To update an XOR, XOR the old terms out and the new terms in. *)
  Lemma xor_over_update old new changed : forall things,
    NoDup things -> NoDup changed -> incl changed things ->
    (forall x, In x things -> ~ In x changed -> new x = old x) ->
    xor_over new things = xor_over old things (+) xor_over old changed (+) xor_over new changed.
  Proof.
    induction changed as [| first changed IH]; intros things distinct once inside same; cbn.
    - rewrite !N.lxor_0_r. apply xor_over_ext. auto.
    - apply NoDup_cons_iff in once as [first_once once].
      destruct (in_split first things) as (front & back & ->); [now apply inside; left |].
      apply NoDup_remove in distinct as [distinct first_gone].
      rewrite <- !(xor_over_permutation _ _ _ (Permutation_middle front back first)). cbn.
      rewrite (IH (front ++ back)); trivial.
      + bit_by_bit.
      + apply (incl_Add_inv first_once inside), Add_app.
      + intros x present unchanged. apply same.
        * rewrite in_app_iff in *. cbn. tauto.
        * now intros [<- |].
  Qed.

  Lemma xor_over_below_power value things bits :
    (forall x, value x < 2 ^ bits) -> xor_over value things < 2 ^ bits.
  Proof.
    intro small. induction things; cbn.
    - now apply N.neq_0_lt_0, N.pow_nonzero.
    - now apply xor_below_power.
  Qed.

  Lemma some_term_has_bit value things bit :
    N.testbit (xor_over value things) bit = true ->
    exists x, In x things /\ N.testbit (value x) bit = true.
  Proof.
    induction things as [| first rest IH]; cbn [xor_over In]; [discriminate |].
    rewrite N.lxor_spec. destruct (N.testbit (value first) bit) eqn:first_has_bit; [eauto |].
    rewrite Bool.xorb_false_l. intros (x & present & has_bit)%IH. eauto.
  Qed.

  (** A non-zero XOR can be made zero by lowering one term: any term that has its top bit. *)
  Lemma some_term_is_reducible value things :
    xor_over value things <> 0 ->
    exists x, In x things /\ value x (+) xor_over value things < value x.
  Proof.
    intro nonzero.
    destruct (some_term_has_bit _ _ _ (N.bit_log2 _ nonzero)) as (x & present & has_bit).
    eauto using clearing_top_bit_lowers.
  Qed.
End XorOver.

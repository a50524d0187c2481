(** What to add: two cells can make up any XOR of residues, even one that exceeds [k]. *)
From Coq Require Import Lia List NArith.
From Proofread.common Require Import Xor.
From Proofread.grid_game Require Import Model Classes.
Open Scope N_scope.

(** The largest power of two that is at most [k]. *)
Definition top_power (k : N) : N := 2 ^ N.log2 k.

(** The stones to add to a cell so that its residue becomes [wanted]. *)
Definition top_up (k stones wanted : N) : N := residue k (wanted + (k + 1) - residue k stones).

Definition additions (k first second target : N) : N * N :=
  if target <? top_power k
  then (top_up k first target, top_up k second 0)
  else (top_up k first (top_power k), top_up k second (target - top_power k)).

Lemma top_power_bounds k : 1 <= k -> top_power k <= k < 2 * top_power k.
Proof. intro positive. unfold top_power. rewrite <- N.pow_succ_r'. apply N.log2_spec. lia. Qed.

Lemma top_up_reaches k stones wanted :
  wanted <= k -> residue k (stones + top_up k stones wanted) = wanted.
Proof.
  intro small. pose proof (residue_bound k stones) as bound. unfold top_up, residue in *.
  rewrite N.add_mod_idemp_r, <- N.add_mod_idemp_l by lia.
  symmetry. apply N.mod_unique with 1; lia.
Qed.

Lemma additions_are_legal k first second target :
  fst (additions k first second target) <= k /\ snd (additions k first second target) <= k.
Proof. unfold additions. destruct (_ <? _); split; apply residue_bound. Qed.

Lemma additions_reach k first second target :
  1 <= k -> target < 2 * top_power k ->
  let added := additions k first second target in
  residue k (first + fst added) (+) residue k (second + snd added) = target.
Proof.
  intros bounds%top_power_bounds small. unfold additions.
  destruct (N.ltb_spec target (top_power k)); cbn [fst snd]; rewrite !top_up_reaches by lia.
  - apply N.lxor_0_r.
  - unfold top_power in *. rewrite xor_with_power; lia.
Qed.

Lemma residue_fits k stones : 1 <= k -> residue k stones < 2 ^ N.succ (N.log2 k).
Proof. intro positive. pose proof (residue_bound k stones). pose proof (N.log2_spec k). lia. Qed.

(** Whatever the rest of a class holds, adding to two of its cells can bring its XOR to 0. *)
Theorem two_cells_suffice : forall k first second rest,
  1 <= k ->
  let (to_first, to_second) := additions k first second (xor_over (residue k) rest) in
  to_first <= k /\ to_second <= k /\
  xor_over (residue k) (first + to_first :: second + to_second :: rest) = 0.
Proof.
  intros k first second rest positive. set (target := xor_over (residue k) rest).
  assert (small : target < 2 * top_power k).
  { unfold top_power. rewrite <- N.pow_succ_r'.
    apply xor_over_below_power. auto using residue_fits. }
  destruct (additions_are_legal k first second target).
  pose proof (additions_reach k first second target positive small) as reached.
  destruct additions. repeat split; trivial.
  cbn [xor_over]. rewrite <- N.lxor_assoc. now apply N.lxor_eq_0_iff.
Qed.

(** Ranges of integers, and sums over lists. *)
From Coq Require Import Lia List ZArith.
Import ListNotations.
Local Open Scope Z_scope.

(** The integers from [low] up to, but not including, [high]. *)
Definition range (low high : Z) : list Z :=
  map (fun k => low + Z.of_nat k) (seq 0 (Z.to_nat (high - low))).

Fixpoint sum {A : Type} (term : A -> Z) (xs : list A) : Z :=
  match xs with
  | [] => 0
  | x :: rest => term x + sum term rest
  end.

(** * Ranges *)

Lemma in_range low high k : In k (range low high) <-> low <= k < high.
Proof.
  unfold range. rewrite in_map_iff. split.
  - intros (offset & <- & small). apply in_seq in small. lia.
  - intro inside. exists (Z.to_nat (k - low)). rewrite in_seq. lia.
Qed.

Lemma range_length low high : length (range low high) = Z.to_nat (high - low).
Proof. unfold range. now rewrite map_length, seq_length. Qed.

Lemma range_empty low high : high <= low -> range low high = [].
Proof. intro empty. apply length_zero_iff_nil. rewrite range_length. lia. Qed.

Lemma range_cons low high : low < high -> range low high = low :: range (low + 1) high.
Proof.
  intro nonempty. unfold range.
  replace (Z.to_nat (high - low)) with (S (Z.to_nat (high - (low + 1)))) by lia.
  cbn [seq map]. rewrite <- seq_shift, map_map. f_equal; [lia |].
  apply map_ext. lia.
Qed.

(** Induction that walks the start of a range down from its end. *)
Lemma downward_induction high (P : Z -> Prop) :
  P high -> (forall low, low < high -> P (low + 1) -> P low) -> forall low, low <= high -> P low.
Proof. apply Z.left_induction. now intros ? ? ->. Qed.

Lemma range_split low middle high :
  low <= middle <= high -> range low high = range low middle ++ range middle high.
Proof.
  intros [from_low to_high]. revert low from_low.
  refine (downward_induction middle _ _ _); [| intros low below IH].
  - now rewrite (range_empty middle middle).
  - rewrite (range_cons low high), (range_cons low middle), IH by lia. reflexivity.
Qed.

Lemma nth_map_range {A : Type} (f : Z -> A) low high k default :
  low <= k < high -> nth (Z.to_nat (k - low)) (map f (range low high)) default = f k.
Proof.
  intro inside. rewrite (range_split low k high), (range_cons k), map_app by lia.
  rewrite <- range_length, <- (map_length f). apply nth_middle.
Qed.

(** * Sums *)

Section Sums.
  Context {A : Type}.
  Implicit Types (f g : A -> Z) (xs ys : list A).

  Lemma sum_app f xs ys : sum f (xs ++ ys) = sum f xs + sum f ys.
  Proof. induction xs; cbn; lia. Qed.

  Lemma sum_add f g xs : sum (fun x => f x + g x) xs = sum f xs + sum g xs.
  Proof. induction xs; cbn; lia. Qed.

  Lemma sum_constant c xs : sum (fun _ => c) xs = c * Z.of_nat (length xs).
  Proof. induction xs; cbn [sum length]; lia. Qed.

  Lemma sum_ext f g xs : (forall x, In x xs -> f x = g x) -> sum f xs = sum g xs.
  Proof.
    induction xs as [| x rest IH]; cbn; intro same; trivial.
    rewrite same, IH; auto.
  Qed.

  Lemma sum_le f g xs : (forall x, In x xs -> f x <= g x) -> sum f xs <= sum g xs.
  Proof.
    induction xs as [| x rest IH]; cbn; intro below; [lia |].
    apply Z.add_le_mono; auto.
  Qed.

  (** If no term is ahead of its partner, the totals tie only when every pair ties. *)
  Lemma sum_tight f g xs :
    (forall x, In x xs -> f x <= g x) -> sum f xs = sum g xs -> forall x, In x xs -> f x = g x.
  Proof.
    intros below tie x inside. apply in_split in inside as (before & after & ->).
    assert (sum f before <= sum g before) by (apply sum_le; auto with datatypes).
    assert (sum f after <= sum g after) by (apply sum_le; auto with datatypes).
    assert (f x <= g x) by auto with datatypes.
    rewrite !sum_app in tie. cbn in tie. lia.
  Qed.
End Sums.

Lemma sum_map {A B : Type} (f : B -> Z) (g : A -> B) xs :
  sum f (map g xs) = sum (fun x => f (g x)) xs.
Proof. induction xs; cbn; lia. Qed.

Lemma sum_pairs {A B : Type} (f : A * B -> Z) xs ys :
  sum f (list_prod xs ys) = sum (fun x => sum (fun y => f (x, y)) ys) xs.
Proof.
  induction xs as [| x rest IH]; cbn; trivial.
  now rewrite sum_app, sum_map, IH.
Qed.

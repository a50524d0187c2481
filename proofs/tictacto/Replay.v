(** What the rules say about squares, and how a replay reads off each cell's move time. *)
From Coq Require Import Bool Lia List ZArith.
From Proofread.common Require Import Sums.
From Proofread.tictacto Require Import Spec Model.
Local Open Scope Z_scope.

(** * Squares over time *)

Theorem squares_persist : forall i turn later player,
  turn <= later -> owns_square i turn player -> owns_square i later player.
Proof.
  intros i turn later player ordered (corner & on_board & owned).
  exists corner. split; trivial. intros c inside.
  destruct (owned c inside) as (t & in_time & taken).
  exists t. split; [lia | assumption].
Qed.

Theorem mover_wins : forall i turn player,
  owns_square i turn player -> ~ somebody_has_square i (turn - 1) -> player = mover turn.
Proof.
  intros i turn player (corner & on_board & owned) none_before.
  assert (player = mover turn \/ player <> mover turn) as [moved | waited] by decide equality.
  - assumption.
  - (* A player who did not move gained no cell, so the square stood a turn earlier. *)
    contradict none_before. exists player, corner. split; trivial. intros c inside.
    destruct (owned c inside) as (t & in_time & played & by_player).
    assert (t <> turn) by congruence.
    exists t. split; [lia | auto].
Qed.

Definition first_square_on (i : input) (turn : Z) : Prop :=
  somebody_has_square i turn /\ forall earlier, earlier < turn -> ~ somebody_has_square i earlier.

Lemma first_square_unique i turn turn' :
  first_square_on i turn -> first_square_on i turn' -> turn = turn'.
Proof.
  intros [square first] [square' first'].
  destruct (Z.lt_trichotomy turn turn') as [sooner | [same | later]].
  - now destruct (first' turn).
  - assumption.
  - now destruct (first turn').
Qed.

(** * Blocks on the board *)

Lemma in_rectangle row column height width r c :
  In (r, c) (rectangle (row, column) height width) <->
  row <= r < row + height /\ column <= c < column + width.
Proof. unfold rectangle, cell. now rewrite in_prod_iff, !in_range. Qed.

Lemma corner_in_block i corner : 1 <= side i -> In corner (block i corner).
Proof. intro side_positive. destruct corner. apply in_rectangle. lia. Qed.

Lemma fits_iff_corner i corner : 1 <= side i -> fits i corner <-> In corner (corners i).
Proof.
  intro side_positive. destruct corner as [row column]. unfold fits, block, board, corners. split.
  - intro on_board.
    pose proof (on_board (row, column)) as top_left.
    pose proof (on_board (row + side i - 1, column + side i - 1)) as bottom_right.
    rewrite !in_rectangle in *. lia.
  - intros corner_range [r c]. rewrite !in_rectangle in *. lia.
Qed.

(** * Move times *)

Lemma played_on_cons move later turn c :
  played_on (move :: later) turn c <-> turn = 1 /\ move = c \/ played_on later (turn - 1) c.
Proof.
  unfold played_on. destruct (Z.lt_ge_cases 1 turn) as [not_first | first].
  - replace (Z.to_nat (turn - 1)) with (S (Z.to_nat (turn - 1 - 1))) by lia. cbn. intuition lia.
  - replace (Z.to_nat (turn - 1)) with O by lia. cbn [nth_error]. intuition (congruence || lia).
Qed.

Lemma played_once moves c : count_occ cell_eq_dec moves c = 1%nat ->
  forall turn, played_on moves turn c <-> turn = turn_of moves c.
Proof.
  induction moves as [| move later IH]; cbn [count_occ turn_of]; [discriminate |].
  intros once turn. rewrite played_on_cons. destruct (cell_eq_dec move c) as [same | other].
  - assert (never_again : ~ In c later) by (apply (count_occ_not_In cell_eq_dec); lia).
    split; [| tauto]. intros [[first _] | [_ again]]; trivial.
    now apply nth_error_In in again.
  - rewrite (IH once). intuition lia.
Qed.

Section ValidGame.
  Variable i : input.
  Hypothesis is_valid : valid i = true.

  Lemma valid_parts :
    1 <= side i <= Z.min (rows i) (columns i) /\
    Z.of_nat (length (moves i)) = rows i * columns i /\
    forall c, In c (board i) -> count_occ cell_eq_dec (moves i) c = 1%nat.
  Proof.
    generalize is_valid. unfold valid.
    rewrite !andb_true_iff, !Z.leb_le, Z.eqb_eq, forallb_forall.
    intros [[side_range full] once]. split; [| split]; trivial.
    intros c on_board. now apply Nat.eqb_eq, once.
  Qed.

  Lemma side_positive : 1 <= side i.
  Proof. apply valid_parts. Qed.

  Lemma owns_by_time turn player c : In c (board i) ->
    owns i turn player c <-> turn_of (moves i) c <= turn /\ mover (turn_of (moves i) c) = player.
  Proof.
    intro on_board. apply valid_parts in on_board as once. split.
    - intros (t & in_time & played & by_player). apply (played_once _ _ once) in played. now subst.
    - intros [in_time by_player]. exists (turn_of (moves i) c). now rewrite played_once.
  Qed.

  Lemma no_square_before_the_start turn : somebody_has_square i turn -> 1 <= turn.
  Proof.
    intros (player & corner & _ & owned).
    destruct (owned corner (corner_in_block i corner side_positive)) as (t & ? & [? _] & _). lia.
  Qed.

  Lemma no_new_square_after_the_end turn :
    somebody_has_square i turn -> somebody_has_square i (rows i * columns i).
  Proof.
    intros (player & corner & on_board & owned). exists player, corner. split; trivial.
    intros c inside. destruct (owned c inside) as (t & _ & played & by_player).
    exists t. split; [| auto].
    destruct played as [_ listed], valid_parts as (_ & <- & _).
    assert (Z.to_nat (t - 1) < length (moves i))%nat by (apply nth_error_Some; congruence). lia.
  Qed.
End ValidGame.

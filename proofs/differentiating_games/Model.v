(** Turn twenty vertices into a Nim heap, and give each other vertex the nearest free signature. *)
From Coq Require Import Bool List NArith ZArith.
From Proofread.differentiating_games Require Import Spec.
Import ListNotations.

Definition vertices (i : input) : list vertex := map Z.of_nat (seq 1 (Z.to_nat (vertex_count i))).

Definition is_sink (g : graph) (v : vertex) : bool := forallb (fun e => negb (fst e =? v)%Z) g.

(** Takes the first sink in [remaining], removes it with the edges into it, and repeats. *)
Fixpoint sinks_first (steps : nat) (g : graph) (remaining : list vertex) : list vertex :=
  match steps, find (is_sink g) remaining with
  | S steps', Some sink =>
      sink :: sinks_first steps' (filter (fun e => negb (snd e =? sink)%Z) g)
                                 (filter (fun v => negb (v =? sink)%Z) remaining)
  | _, _ => []
  end.

Definition order (i : input) : list vertex :=
  sinks_first (length (vertices i)) (edges i) (vertices i).

Definition core (i : input) : list vertex := firstn 20 (order i).
Definition outside (i : input) : list vertex := skipn 20 (order i).

(** A set of core vertices: bit j stands for the j-th. *)
Notation mask := N (only parsing).

Fixpoint mask_of (bits : list bool) : mask :=
  match bits with
  | [] => 0%N
  | bit :: higher => (2 * mask_of higher + N.b2n bit)%N
  end.

Fixpoint members (core : list vertex) (m : mask) : list vertex :=
  match core with
  | [] => []
  | c :: later => if N.odd m then c :: members later (N.div2 m) else members later (N.div2 m)
  end.

(** The core vertices to which [v] has an edge. *)
Definition signature (g : graph) (core : list vertex) (v : vertex) : mask :=
  mask_of (map (fun c => has_edge g (v, c)) core).

(** The masks of [width] bits with exactly [ones] of them set, in increasing order. *)
Fixpoint masks_with (width ones : nat) : list mask :=
  match ones, width with
  | 0, _ => [0%N]
  | _, 0 => []
  | S fewer, S top => masks_with top ones ++ map (N.add (2 ^ N.of_nat top)) (masks_with top fewer)
  end.

Definition toggles : list mask := flat_map (masks_with 20) [0; 1; 2; 3].

Definition is_free (taken : list mask) (m : mask) : bool := negb (existsb (N.eqb m) taken).

Definition nearest_toggle (taken : list mask) (own : mask) : mask :=
  match find (fun toggle => is_free taken (N.lxor own toggle)) toggles with
  | Some toggle => toggle
  | None => 0%N
  end.

(** Pairs each vertex, in turn, with the toggle that takes its own signature to a free one. *)
Fixpoint assign (own : vertex -> mask) (taken : list mask) (waiting : list vertex)
    : list (vertex * mask) :=
  match waiting with
  | [] => []
  | v :: later =>
      let toggle := nearest_toggle taken (own v) in
      (v, toggle) :: assign own (N.lxor (own v) toggle :: taken) later
  end.

Definition plan (i : input) : list (vertex * mask) :=
  assign (signature (edges i) (core i)) [] (outside i).

(* region solve *)
(** Every edge from a later vertex of the list to an earlier one, grouped by the earlier. *)
Fixpoint backward_edges (order : list vertex) : list edge :=
  match order with
  | [] => []
  | b :: later => map (fun a => (a, b)) later ++ backward_edges later
  end.

Definition missing_core_edges (i : input) : list edge :=
  filter (fun e => negb (has_edge (edges i) e)) (backward_edges (core i)).

Definition loop_and_toggles (core : list vertex) (choice : vertex * mask) : list edge :=
  let (v, toggle) := choice in map (pair v) (v :: members core toggle).

Definition changes (i : input) (plan : list (vertex * mask)) : list edge :=
  missing_core_edges i ++ flat_map (loop_and_toggles (core i)) plan.

Definition flip (g : graph) (e : edge) : edit := if has_edge g e then Delete e else Insert e.

Definition edits_for (i : input) (plan : list (vertex * mask)) : list edit :=
  map (flip (edges i)) (changes i plan).

Definition solve (i : input) : list edit := edits_for i (plan i).
(* endregion *)

(* region round *)
Definition queries (i : input) : list query := map (fun c => [c]) (core i).

Definition is_win (r : reply) : bool := match r with Win => true | _ => false end.
Definition is_lose (r : reply) : bool := match r with Lose => true | _ => false end.

Definition new_signature (own : vertex -> mask) (choice : vertex * mask) : mask :=
  N.lxor (own (fst choice)) (snd choice).

(** The vertex that was given signature [m], or 0 if none was. *)
Definition owner (i : input) (m : mask) : vertex :=
  let own := signature (edges i) (core i) in
  match find (fun choice => (new_signature own choice =? m)%N) (plan i) with
  | Some (v, _) => v
  | None => 0%Z
  end.

(** A Lose names a core vertex. Without one, the Wins spell a signature. *)
Definition decode (i : input) (replies : list reply) : vertex :=
  match find (fun asked => is_lose (snd asked)) (combine (core i) replies) with
  | Some (c, _) => c
  | None => owner i (mask_of (map is_win replies))
  end.
(* endregion *)

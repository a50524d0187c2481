(** The tier that works modulo Z * 10^6 and never builds X^Y. *)
From Coq Require Import Bool List String ZArith.
From Proofread.three_digits Require Import Spec.
Local Open Scope string_scope.
Local Open Scope Z_scope.

(** Reads the exponent from its lowest bit; [result * square ^ bits] never changes modulo [m]. *)
Fixpoint multiply_squares (result square : Z) (bits : positive) (m : Z) : Z :=
  match bits with
  | xH => result * square mod m
  | xO higher => multiply_squares result (square * square mod m) higher m
  | xI higher => multiply_squares (result * square mod m) (square * square mod m) higher m
  end.

Definition power_mod (x y m : Z) : Z :=
  match y with
  | Zpos bits => multiply_squares (1 mod m) (x mod m) bits m
  | _ => 1 mod m
  end.

(** Coq wants to see that a loop ends, so [rounds] counts down. *)
Fixpoint multiply_until (rounds : nat) (product x factors_left cap : Z) : Z :=
  match rounds with
  | O => product
  | S fewer =>
      if (factors_left =? 0) || (cap <=? product) then product
      else multiply_until fewer (product * x) x (factors_left - 1) cap
  end.

(** Each factor of 2 or more at least doubles the product, so log2 cap rounds are enough. *)
Definition capped_power (x y cap : Z) : Z :=
  if y =? 0 then 1
  else if x <=? 1 then x
  else Z.min (multiply_until (Z.to_nat (Z.log2_up cap)) 1 x y cap) cap.

Definition keeps_zeros (x y z : Z) : bool := capped_power x y (1000 * z) =? 1000 * z.

Definition padded (n : Z) : string :=
  concat "" (repeat "0" (3 - length (decimal n))) ++ decimal n.

(* region solve *)
Definition last_six_digits (x y z : Z) : Z :=
  let modulus := z * 10 ^ 6 in
  let remainder := 1000 * power_mod x y modulus mod modulus in
  remainder / z.

Definition solve (i : input) : string :=
  let (x, y, z) := i in
  let digits := last_six_digits x y z in
  (if keeps_zeros x y z then padded (digits / 1000) else decimal (digits / 1000))
  ++ "." ++ padded (digits mod 1000).
(* endregion *)

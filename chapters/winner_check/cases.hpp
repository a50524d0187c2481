#pragma once

#include "chapters/winner_check/problem.hpp"

namespace proofread::winner_check {

Cases<Script> cases();

/// Scripts on a smaller board, or with fewer steps, that keep the contest's rules as `script` does.
std::vector<Script> shrink(const Script& script);

/// A game of N² moves that nobody wins. Needs `side` ≥ 3.
Script drawn_game(Random& random, int side);

}  // namespace proofread::winner_check

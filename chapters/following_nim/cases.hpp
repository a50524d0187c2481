#pragma once

#include "chapters/following_nim/problem.hpp"

namespace proofread::following_nim {

/// How many piles a generated case of this size may have.
int most_piles(std::int64_t size);

Cases<Game> cases();
std::vector<Game> shrink(const Game& game);

}  // namespace proofread::following_nim

#pragma once

#include <vector>

#include "chapters/grid_game/problem.hpp"

namespace proofread::grid_game {

Cases<Game> cases();
std::vector<Game> shrink(const Game& game);

/// Every board of a tiny triangle with at most `most_stones` in each cell, but the empty one.
std::vector<Game> every_game(std::int64_t rows, std::int64_t limit, std::int64_t most_stones);

}  // namespace proofread::grid_game

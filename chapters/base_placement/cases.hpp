#pragma once

#include "chapters/base_placement/problem.hpp"

namespace proofread::base_placement {

Cases<Board> cases();
std::vector<Board> shrink(const Board& board);

}  // namespace proofread::base_placement

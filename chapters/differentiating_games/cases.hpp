#pragma once

#include "chapters/differentiating_games/problem.hpp"

namespace proofread::differentiating_games {

Cases<Opening> cases();
std::vector<Opening> shrink(const Opening& opening);

}  // namespace proofread::differentiating_games

#pragma once

#include "chapters/tictacto/problem.hpp"

namespace proofread::tictacto {

Cases<Game> cases();
std::vector<Game> shrink(const Game& game);

}  // namespace proofread::tictacto

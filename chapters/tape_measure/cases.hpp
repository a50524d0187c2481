#pragma once

#include "chapters/tape_measure/problem.hpp"

namespace proofread::tape_measure {

Cases<Window> cases();
std::vector<Window> shrink(const Window& window);

}  // namespace proofread::tape_measure

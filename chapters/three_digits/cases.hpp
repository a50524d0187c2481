#pragma once

#include "chapters/three_digits/problem.hpp"

namespace proofread::three_digits {

Cases<Quotient> cases();
std::vector<Quotient> shrink(const Quotient& quotient);

}  // namespace proofread::three_digits

#pragma once

#include "chapters/strings_between/problem.hpp"

namespace proofread::strings_between {

Cases<Range> cases();
std::vector<Range> shrink(const Range& range);

}  // namespace proofread::strings_between

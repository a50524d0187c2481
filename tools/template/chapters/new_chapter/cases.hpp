#pragma once

#include "chapters/new_chapter/problem.hpp"

namespace proofread::new_chapter {

Cases<Rows> cases();
std::vector<Rows> shrink(const Rows& rows);

}  // namespace proofread::new_chapter

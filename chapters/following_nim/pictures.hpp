#pragma once

#include "chapters/following_nim/tiers/size_table.hpp"
#include "lib/chapter/explanation.hpp"

namespace proofread::following_nim {

inline Cell kind_of(const SizeTable& table, int size) {
    return table.is_cold[size] ? Cell{"cold", Tone::first} : Cell{"hot", Tone::second};
}

}  // namespace proofread::following_nim

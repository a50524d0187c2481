#pragma once

#include "chapters/following_nim/problem.hpp"
#include "chapters/following_nim/tiers/every_move.hpp"

namespace proofread::following_nim {

/// Ignores following_nim.counting_rule: it judges every first move by the free position left.
inline Count never_forced(const Game& game) {
    const auto rule = [](const SizeTable& table, Rest others, int size, int amount) {
        const int remaining = size - amount;
        return table.is_cold[remaining] && !others.has_hot &&
               table.rank[remaining] == others.rank_xor;
    };
    return count_moves(game, size_table(game), rule);
}

}  // namespace proofread::following_nim

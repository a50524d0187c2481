#pragma once

#include "chapters/differentiating_games/tiers/nearest_free.hpp"

namespace proofread::differentiating_games {

/// Ignores differentiating_games.cycles_needed: it makes the signatures differ, and stops there.
inline Strategy no_loops(const Opening& opening) {
    Strategy strategy = nearest_free(opening);
    std::erase_if(strategy.edits, [](Edit edit) { return edit.edge.from == edit.edge.to; });
    return strategy;
}

}  // namespace proofread::differentiating_games

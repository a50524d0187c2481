#pragma once

#include "chapters/differentiating_games/tiers/nearest_free.hpp"

namespace proofread::differentiating_games {

/// Ignores differentiating_games.signature_identifies: it prints `+` for every toggle, though a
/// second copy of an edge changes no signature.
inline Strategy never_deletes(const Opening& opening) {
    Strategy strategy = nearest_free(opening);
    for (Edit& edit : strategy.edits) edit.inserts = true;
    return strategy;
}

}  // namespace proofread::differentiating_games

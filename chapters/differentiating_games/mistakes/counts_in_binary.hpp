#pragma once

#include "chapters/differentiating_games/tiers/sinks_first.hpp"
#include "chapters/differentiating_games/tiers/strategy.hpp"

namespace proofread::differentiating_games {

/// Ignores differentiating_games.edit_budget: it hands out the signatures 0, 1, 2, …, however
/// many toggles they take.
inline Strategy counts_in_binary(const Opening& opening) {
    const Digraph graph = opening.graph();
    const auto [core, outside] = split(sinks_first(graph));
    Plan plan;
    Mask next = 0;
    for (const Vertex vertex : outside) {
        plan.push_back({vertex, signature(graph, core, vertex) ^ next++});
    }
    return strategy_for(graph, core, plan);
}

}  // namespace proofread::differentiating_games

/// @file
/// The states that a legal board can end in, and the ways from one to another.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "chapters/base_placement/tiers/masks.hpp"

namespace proofread::base_placement {

// region states
/// The last two columns of a board.
struct State {
    Mask older = 0;  ///< The last but one.
    Mask newer = 0;  ///< The last.

    /// Lets a state be the key of a map.
    auto operator<=>(const State&) const = default;
};

/// The pairs of `masks` that may stand side by side. Relies on base_placement.no_state_lost.
inline std::vector<State> states(const std::vector<Mask>& masks) {
    std::vector<State> pairs;
    for (const Mask a : masks) {
        for (const Mask b : masks) {
            if (valid_neighbours(a, b)) pairs.push_back({a, b});
        }
    }
    return pairs;
}
// endregion

// region transitions
/// The states (a, b) that the column c turns into `state`, which is (b, c).
inline std::vector<State> predecessors(const std::vector<Mask>& masks, State state) {
    const auto [b, c] = state;
    std::vector<State> sources;
    for (const Mask a : masks) {
        if (valid_neighbours(a, b) && disjoint(a, c)) sources.push_back({a, b});
    }
    return sources;
}

/// A state, and the ways into it.
struct Arrivals {
    State state;               ///< Where they lead.
    std::vector<int> sources;  ///< Its predecessors, by their places in the list of states.
};

/// One entry for each state. The first is that of two empty columns.
using Transitions = std::vector<Arrivals>;

/// Worked out once, and used for every column.
inline Transitions transitions(int height) {
    const std::vector<Mask> masks = valid_columns(height);
    Transitions moves;
    std::map<State, int> place;
    for (const State state : states(masks)) {
        place[state] = static_cast<int>(moves.size());
        moves.push_back({state, {}});
    }
    for (auto& [state, sources] : moves) {
        for (const State source : predecessors(masks, state)) sources.push_back(place[source]);
    }
    return moves;
}
// endregion

/// The ways into all the states together.
inline std::int64_t transition_count(const Transitions& moves) {
    std::int64_t count = 0;
    for (const Arrivals& arrivals : moves) count += std::ssize(arrivals.sources);
    return count;
}

}  // namespace proofread::base_placement

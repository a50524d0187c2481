#pragma once

#include "chapters/tictacto/problem.hpp"

namespace proofread::tictacto {

/// A game in outline. Shuffled games are nearly all draws, so families paint the blocks first.
struct Plan {
    Plan(int rows, int columns, int block_side) : wishes(rows, columns), side(block_side) {}

    Matrix<Winner> wishes;  ///< Who should own each cell; `draw` for either.
    int side;
    std::vector<Spot> order;  ///< Each player takes their cells in this order.
};

/// Grants the wishes in order while the player has turns left, and shares out the other cells.
inline Game deal(const Plan& plan) {
    const int cells = plan.wishes.rows() * plan.wishes.columns();
    constexpr auto alice = static_cast<std::size_t>(Winner::alice);
    constexpr auto bob = static_cast<std::size_t>(Winner::bob);
    std::array wishes_left{0, (cells + 1) / 2, cells / 2};
    std::array next_turn{0, 1, 2};
    const auto spare_turns = [&](std::size_t player) {
        const auto wished = std::ranges::count(plan.wishes.values(), static_cast<Winner>(player));
        return std::max<std::int64_t>(0, wishes_left[player] - wished);
    };
    auto alices_lead = spare_turns(alice) - spare_turns(bob);
    Game game{{plan.wishes.rows(), plan.wishes.columns()}, plan.side};
    for (const auto [row, column] : plan.order) {
        auto owner = static_cast<std::size_t>(plan.wishes(row, column));
        if (wishes_left[owner]-- <= 0) {
            owner = alices_lead >= 0 ? alice : bob;
            alices_lead += owner == alice ? -1 : 1;
        }
        game.turns(row, column) = next_turn[owner];
        next_turn[owner] += 2;
    }
    return game;
}

}  // namespace proofread::tictacto

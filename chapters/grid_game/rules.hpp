// A move, and what the statement says of it. Nothing here knows how to win.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "chapters/grid_game/problem.hpp"

namespace proofread::grid_game {

struct Move {
    Position source;
    std::int64_t taken = 0;
    std::vector<Pile> additions;  ///< Cells that are not listed get nothing.
};

// region in_reach
/// Whether a move from `source` may add stones to `target`.
inline bool in_reach(const Game& game, Position source, Position target) {
    const auto [r, c] = source;
    const auto [x, y] = target;
    return r < x && x <= game.rows && x <= r + game.limit && c <= y && y <= c + x - r;
}
// endregion

/// Every cell of a small triangle, row by row.
std::vector<Position> all_cells(std::int64_t rows);

/// O(M).
std::int64_t stones_at(const Game& game, Position cell);

/// Such as `(3, 1)`.
std::string name_of(Position cell);

/// The first rule that a move breaks, as a sentence; none if it is legal.
std::optional<std::string> broken_rule(const Game& game, const Move& move);

/// The game after a legal move, with its piles in order.
Game after(const Game& game, const Move& move);

}  // namespace proofread::grid_game

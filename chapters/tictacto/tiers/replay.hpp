/// @file
/// The statement, word for word.
#pragma once

#include "chapters/tictacto/problem.hpp"

namespace proofread::tictacto {

// region replay
/// Whether every cell of the block whose top left corner is `corner` is `player`'s.
inline bool owns_block(const Matrix<Winner>& owners, Spot corner, int side, Winner player) {
    for (int row = corner.row; row < corner.row + side; ++row) {
        for (int column = corner.column; column < corner.column + side; ++column) {
            if (owners(row, column) != player) return false;
        }
    }
    return true;
}

/// Plays the moves in order, and looks at every block after each. O((NM)² K²).
inline Winner replay(const Game& game) {
    constexpr Winner nobody = Winner::draw;
    Matrix<Winner> owners = game.turns.map([](int) { return nobody; });
    int turn = 0;
    for (const Spot move : moves_of(game)) {
        owners(move.row, move.column) = mover_at(++turn);
        for (int top = 0; top + game.side <= owners.rows(); ++top) {
            for (int left = 0; left + game.side <= owners.columns(); ++left) {
                const Winner player = owners(top, left);
                if (player != nobody && owns_block(owners, {top, left}, game.side, player)) {
                    return player;
                }
            }
        }
    }
    return Winner::draw;
}
// endregion

}  // namespace proofread::tictacto

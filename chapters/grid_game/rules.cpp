#include "chapters/grid_game/rules.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace proofread::grid_game {

std::vector<Position> all_cells(std::int64_t rows) {
    std::vector<Position> cells;
    for (std::int64_t row = 1; row <= rows; ++row) {
        for (std::int64_t column = 1; column <= row; ++column) cells.push_back({row, column});
    }
    return cells;
}

std::int64_t stones_at(const Game& game, Position cell) {
    const auto pile = std::ranges::find(game.piles, cell, &Pile::cell);
    return pile == game.piles.end() ? 0 : pile->stones;
}

std::string name_of(Position cell) {
    return fmt::format("({}, {})", cell.row, cell.column);
}

std::optional<std::string> broken_rule(const Game& game, const Move& move) {
    if (move.taken < 1 || move.taken > game.limit) {
        return fmt::format("A move takes from 1 to {} stones.", game.limit);
    }
    if (const auto stones = stones_at(game, move.source); stones < move.taken) {
        return fmt::format("Cell {} holds only {}.", name_of(move.source), stones);
    }
    std::set<Position> served;
    for (const auto& [cell, stones] : move.additions) {
        if (!in_reach(game, move.source, cell)) {
            return fmt::format("Cell {} is out of reach.", name_of(cell));
        }
        if (stones < 0 || stones > game.limit || !served.insert(cell).second) {
            return fmt::format("Cell {} may get from 0 to {} stones, once.", name_of(cell),
                               game.limit);
        }
    }
    return std::nullopt;
}

Game after(const Game& game, const Move& move) {
    std::map<Position, std::int64_t> board;
    for (const auto& [cell, stones] : game.piles) board[cell] = stones;
    board[move.source] -= move.taken;
    for (const auto& [cell, stones] : move.additions) board[cell] += stones;

    Game next{.rows = game.rows, .limit = game.limit};
    for (const auto& [cell, stones] : board) {
        if (stones > 0) next.piles.push_back({cell, stones});
    }
    return next;
}

}  // namespace proofread::grid_game

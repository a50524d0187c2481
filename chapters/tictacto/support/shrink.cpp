#include <ranges>

#include "chapters/tictacto/parts.hpp"
#include "chapters/tictacto/support/plan.hpp"

namespace proofread::tictacto {
namespace {

/// The game on the rows and columns that are kept, changed as little as taking turns allows.
Game restricted(const Game& game, const std::vector<int>& rows, const std::vector<int>& columns,
                int side) {
    const auto places_in = [](const std::vector<int>& kept, int count) {
        std::vector<int> places(count, -1);
        for (int place = 0; place < std::ssize(kept); ++place) places[kept[place]] = place;
        return places;
    };
    const auto new_row = places_in(rows, game.turns.rows());
    const auto new_column = places_in(columns, game.turns.columns());
    Plan plan(static_cast<int>(rows.size()), static_cast<int>(columns.size()), side);
    for (const auto [row, column] : moves_of(game)) {
        if (new_row[row] < 0 || new_column[column] < 0) continue;
        plan.order.push_back({new_row[row], new_column[column]});
        plan.wishes(new_row[row], new_column[column]) = mover_at(game.turns(row, column));
    }
    return deal(plan);
}

}  // namespace

std::vector<Game> shrink(const Game& game) {
    // Every smaller game is a whole board, so a large one gets only its boldest steps.
    const std::size_t most_steps = game.last_turn() > 2500 ? 6 : 200;
    const auto rows = numbers_from(0, game.turns.rows());
    const auto columns = numbers_from(0, game.turns.columns());
    std::vector<Game> smaller;
    const auto add = [&](const std::vector<int>& kept_rows, const std::vector<int>& kept_columns,
                         int side) {
        side =
            std::min<int>(side, static_cast<int>(std::min(kept_rows.size(), kept_columns.size())));
        smaller.push_back(restricted(game, kept_rows, kept_columns, side));
    };
    for (const auto& fewer : shorter_lists(rows, 1) | std::views::take(most_steps)) {
        add(fewer, columns, game.side);
    }
    for (const auto& fewer : shorter_lists(columns, 1) | std::views::take(most_steps)) {
        add(rows, fewer, game.side);
    }
    for (const int side : smaller_numbers(game.side, 1)) add(rows, columns, side);
    return smaller;
}

}  // namespace proofread::tictacto

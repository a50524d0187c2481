#include "chapters/winner_check/cases.hpp"
#include "chapters/winner_check/explain.hpp"
#include "chapters/winner_check/tiers/counters.hpp"
#include "chapters/winner_check/tiers/run.hpp"
#include "chapters/winner_check/tiers/scan_board.hpp"
#include "chapters/winner_check/tiers/scan_lines.hpp"

namespace proofread::winner_check {
namespace {

Step lines_figure() {
    constexpr int side = 5;
    Grid grid{.caption = "How many lines pass through each cell of a 5×5 board"};
    for (int row = 0; row < side; ++row) {
        grid.row_labels.push_back(std::to_string(row));
        auto& cells = grid.rows.emplace_back();
        for (int column = 0; column < side; ++column) {
            const auto lines = lines_through(side, {row, column}).size();
            cells.push_back(
                {std::to_string(lines), lines > 2 ? Tone::first : Tone::faint, lines == 4});
        }
    }
    grid.column_labels = grid.row_labels;
    return {.title = "Lines through a cell", .blocks = {grid}};
}

Step full_game_figure() {
    Random random(1);
    Table table{.headings = {"N", "Scan the board", "Scan the move's lines", "Keep counters"}};
    for (const int side : {5, 10, 20, 40, 60, 80, 100}) {
        const Script game = drawn_game(random, side);
        table.rows.push_back({{std::to_string(side)},
                              {std::to_string(operations_on<ScanBoard>(game))},
                              {std::to_string(operations_on<ScanLines>(game))},
                              {std::to_string(operations_on<Counters>(game))}});
    }
    return {.title = "Operations in a drawn game", .blocks = {table}};
}

}  // namespace

std::vector<Step> figures() {
    return {lines_figure(), full_game_figure()};
}

}  // namespace proofread::winner_check

#include "chapters/winner_check/cases.hpp"
#include "chapters/winner_check/explain.hpp"
#include "chapters/winner_check/tiers/counters.hpp"
#include "chapters/winner_check/tiers/run.hpp"
#include "chapters/winner_check/tiers/scan_board.hpp"
#include "chapters/winner_check/tiers/scan_lines.hpp"
#include "lib/chapter/blocks.hpp"

namespace proofread::winner_check {
namespace {

Step lines_figure() {
    constexpr int side = 5;
    const auto lines_at = [](int row, int column) {
        const auto lines = std::ssize(lines_through(side, {row, column}));
        return number_cell(lines, lines > 2 ? Tone::first : Tone::faint, lines == 4);
    };
    const auto caption = "How many lines pass through each cell of a 5×5 board";
    return {.title = "Lines through a cell",
            .blocks = {numbered_grid(caption, side, side, 0, lines_at)}};
}

Step full_game_figure() {
    Random random(1);
    Table table{.headings = {"N", "Scan the board", "Scan the move's lines", "Keep counters"}};
    for (const int side : {5, 10, 20, 40, 60, 80, 100}) {
        const Script game = drawn_game(random, side);
        table.rows.push_back({number_cell(side), number_cell(operations_on<ScanBoard>(game)),
                              number_cell(operations_on<ScanLines>(game)),
                              number_cell(operations_on<Counters>(game))});
    }
    return {.title = "Operations in a drawn game", .blocks = {table}};
}

}  // namespace

std::vector<Step> figures() {
    return {lines_figure(), full_game_figure()};
}

}  // namespace proofread::winner_check

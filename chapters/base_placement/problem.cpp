#include "chapters/base_placement/problem.hpp"

#include "lib/reading/arguments.hpp"

namespace proofread::base_placement {
namespace {

Board read(Reader& reader) {
    Arguments arguments(reader);
    Board board;
    board.rows = arguments.small_number("R", 1, our_cells);
    board.columns = arguments.small_number("C", 1, our_cells);
    if (board.cells() > our_cells) {
        reader.reject(arguments.place(), fmt::format("R·C of at most {}", our_cells),
                      fmt::format("{}·{} = {}", board.rows, board.columns, board.cells()));
    }
    board.least_bases = arguments.small_number("B", 0, board.cells());
    arguments.finish();
    return board;
}

std::string write(const Board& board) {
    return fmt::format("{}\n{}\n{}\n", board.rows, board.columns, board.least_bases);
}

}  // namespace

Problem<Board> problem() {
    using enum Signature::Type;
    return {
        .contest = {.name = "base_placement",
                    .source = "TopCoder SRM 789",
                    .judge_names = {"BasePlacement"},
                    .seconds = 3,
                    .megabytes = 256,
                    .signature = Signature{.class_name = "BasePlacement",
                                           .method = "count",
                                           .parameters = {{int32, "R"}, {int32, "C"}, {int32, "B"}},
                                           .result = int32}},
        .contest_limits = {{fmt::format("R, C ≥ 1 and R·C ≤ {}", contest_cells),
                            [](const Board& board) { return board.cells() <= contest_cells; }},
                           {"0 ≤ B ≤ R·C",
                            [](const Board& board) { return board.least_bases <= board.cells(); }}},
        .our_limits = fmt::format("R·C ≤ {}", our_cells),
        .subtasks = {{{.limits = "all", .size = contest_cells}}},
        .read = read,
        .write = write,
    };
}

Output<Board, Ways> output() {
    return {.write = [](const Board&, const Ways& ways) { return fmt::format("{}\n", ways); }};
}

}  // namespace proofread::base_placement

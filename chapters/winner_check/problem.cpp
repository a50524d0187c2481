#include "chapters/winner_check/problem.hpp"

namespace proofread::winner_check {
namespace {

/// `between` parts the numbers of a move.
std::string written_steps(const Script& script, char between) {
    std::string text;
    for (const Action& mark : script.steps) {
        if (!mark) {
            text += "undo\n";
            continue;
        }
        std::array<char, 3 * (longest_numeral + 1)> line;
        char* end = line.data();
        for (const int number : {mark->cell.row, mark->cell.column, mark->player}) {
            end = write_numeral(end, number);
            *end++ = between;
        }
        end[-1] = '\n';
        text.append(line.data(), end - line.data());
    }
    return text;
}

std::string write(const Script& script) {
    return fmt::format("{} {}\n{}", script.side, script.players, written_steps(script, ' '));
}

/// Either player may open, as on LeetCode.
bool players_alternate(const Script& script) {
    std::vector<int> movers;
    for (const Action& mark : script.steps) {
        if (mark) {
            if (!movers.empty() && movers.back() == mark->player) return false;
            movers.push_back(mark->player);
        } else if (!movers.empty()) {
            movers.pop_back();
        }
    }
    return true;
}

void limits(Limits& contest, const Script& script) {
    contest.between("{} ≤ N ≤ {}", script.side, 2, contest_side);
    contest.require("P = 2", script.players == 2);
    contest.require("players who take turns, an undo handing the turn back",
                    players_alternate(script));
    contest.between("{} to {} steps", std::ssize(script.steps), 1, contest_steps);
}

std::string write_replies(const Script& script, const Outcome& outcome) {
    const auto& replies = outcome.replies;
    if (replies.empty()) return script.is_leetcode ? "[null]\n" : "";
    return script.is_leetcode ? fmt::format("[null,{}]\n", fmt::join(replies, ","))
                              : fmt::format("{}\n", fmt::join(replies, "\n"));
}

std::optional<std::string> as_calls(const Script& script) {
    if (script.players != 2) return std::nullopt;
    return fmt::format("{}\n{}", script.side, written_steps(script, '\n'));
}

std::string broken_rule(const Script& script, const Outcome& outcome) {
    const Action& mark = script.steps[outcome.error_at - 1];
    if (!mark) return "expected a move, found 'undo' on an empty board";
    // A win stands only straight after the winning move, since an undo would have ended it.
    if (script.steps[outcome.error_at - 2] && outcome.replies.back() != nobody) {
        return fmt::format("expected {} after player {}'s win, found another move",
                           script.is_leetcode ? "the end" : "'undo' or the end",
                           outcome.replies.back());
    }
    return fmt::format("expected a free cell, found ({}, {}), which is taken", mark->cell.row,
                       mark->cell.column);
}

}  // namespace

Problem<Script, Outcome> problem() {
    using enum Signature::Type;
    return {
        .contest = {.source = "An interview problem; LeetCode 348 is its two-player form",
                    .judge_names = {"348", "TicTacToe"},
                    .seconds = 2,
                    .megabytes = 256,
                    .signature =
                        Signature{.class_name = "TicTacToe",
                                  .constructor = {{int32, "n"}},
                                  .method = "move",
                                  .parameters = {{int32, "row"}, {int32, "col"}, {int32, "player"}},
                                  .result = int32,
                                  .undo = "undo"}},
        .limits = limits,
        .our_limits = stated("1 ≤ N ≤ {}; up to {} players, in any order; 0 to {} steps", our_side,
                             our_players, our_steps),
        .read = read_script,
        .write = write,
        .write_answer = write_replies,
        .as_calls = as_calls,
        .objection = objection,
    };
}

std::optional<Fault> objection(const Script& script, const Outcome& outcome) {
    if (outcome.error_at == 0) return std::nullopt;
    return Fault{script.places.of(outcome.error_at),
                 fmt::format("{} (step {})", broken_rule(script, outcome), outcome.error_at)};
}

}  // namespace proofread::winner_check

#pragma once

#include "chapters/winner_check/problem.hpp"
#include "chapters/winner_check/tiers/line_table.hpp"
#include "chapters/winner_check/trusting.hpp"

namespace proofread::winner_check {

/// Ignores winner_check.undo_inverts: undo restores the counters, and forgets the flag.
inline Outcome win_outlives_undo(const Script& script) {
    LineTable counters(script.side, script.players);
    bool won = false;
    const auto play = [&](Mark mark) {
        for (const Line line : lines_through(script.side, mark.cell)) {
            if (++counters.at(line, mark.player) == script.side) won = true;
        }
        return won;
    };
    const auto undo = [&](Mark mark) {
        for (const Line line : lines_through(script.side, mark.cell)) {
            --counters.at(line, mark.player);
        }
    };
    return run_trusting(script, play, undo);
}

}  // namespace proofread::winner_check

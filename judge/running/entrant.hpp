// A contestant that is a program in a process of its own.
#pragma once

#include <atomic>
#include <utility>

#include "judge/program.hpp"
#include "judge/running/run.hpp"
#include "judge/task.hpp"

namespace proofread::judge {

class Entrant final : public Contestant {
public:
    /// `seconds` is the time limit of one run.
    Entrant(const Task& task, Pool& pool, Program program, double seconds)
        : task_(task), pool_(pool), program_(std::move(program)), seconds_(seconds) {}

    [[nodiscard]] std::optional<Outcome> attempt(const Test& test, Timing timing) const override;
    [[nodiscard]] bool has_series() const override {
        return !program_.series.empty() && !task_.is_dialogue();
    }
    [[nodiscard]] std::vector<std::optional<Outcome>> pass_in_series(
        const std::vector<std::shared_ptr<const Test>>& tests) const override;

private:
    /// For a class. None if it is known to have no way to play the test.
    [[nodiscard]] std::optional<std::string> calls_for(const Test& test) const;
    [[nodiscard]] bool says_it_lacks_undo(std::string_view input, std::string_view got) const;
    [[nodiscard]] Limits limits_for(Timing timing, bool is_dialogue) const;
    [[nodiscard]] Run launch(const std::vector<std::string>& command, Wiring wiring,
                             Timing timing) const;
    [[nodiscard]] Outcome outcome_of(const Run& ran) const;
    /// Its outcome as far as the process and the length of its output tell.
    [[nodiscard]] Outcome answer(const std::vector<std::string>& command, std::string_view input,
                                 std::size_t longest_output, Timing timing) const;
    [[nodiscard]] Outcome talk(const Test& test, Timing timing) const;

    const Task& task_;
    Pool& pool_;
    Program program_;
    double seconds_;
    mutable std::atomic<bool> lacks_undo_ = false;     ///< Its wrapper has said so.
    mutable std::atomic<bool> may_be_hurried_ = true;  ///< No run was lost to early replies.
};

}  // namespace proofread::judge

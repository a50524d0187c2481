// Takes a submission through building, searching, shrinking and diagnosis.
#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "cli/judge/report.hpp"
#include "cli/judge/running/pool.hpp"
#include "cli/judge/searching/likeness.hpp"

namespace proofread::judge {

/// What the submissions of one command share.
struct Examiner {
    const Request& request;
    const Suite& suite;
    Pool& pool;
    std::size_t jobs = 1;  ///< How many wardens the pool has.
    std::function<void(const std::string&)> on_progress;
    Lineup lineup{suite};

    /// Several threads may call this at once.
    [[nodiscard]] Report examine(const Submission& submission) const;

private:
    [[nodiscard]] Findings try_tests(const Submission& submission,
                                     const Contestant& contestant) const;
    void follow_up(Report& report, const Contestant& contestant) const;
    [[nodiscard]] std::optional<std::string> ask_sanitizers(const Report& report) const;
};

}  // namespace proofread::judge

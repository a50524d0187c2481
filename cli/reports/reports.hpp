// Puts what the judge has found into words.
#pragma once

#include <string>
#include <vector>

#include "judge/report.hpp"
#include "lib/chapter/chapter.hpp"

namespace proofread::cli {

using judge::Failure;
using judge::Findings;
using judge::Outcome;
using judge::Report;
using judge::Verdict;

/// What the reports of one command have in common.
struct Occasion {
    std::string command;  ///< As it must be typed to get the same verdicts, less the programs.
    const Chapter* chapter = nullptr;  ///< Null for a user's own problem.
    const judge::Request* request = nullptr;
    std::uint64_t seed = 1;
    std::optional<std::string> book;  ///< Its address, if somebody has published it.

    [[nodiscard]] const Contest& contest() const { return request->task.contest(); }

    /// Null unless the program was found to behave like one.
    [[nodiscard]] const MistakeFacts* mistake_in(const Report& report) const {
        return report.likeness ? &chapter->facts().mistakes[report.likeness->mistake] : nullptr;
    }

    /// One input vouches for none.
    [[nodiscard]] bool shows_subtasks() const {
        return request->task.subtask_count() > 1 && !request->only_test;
    }
};

/// For one submission.
std::string as_text(const Report& report, const Occasion& occasion);

/// The part of that which a student needs, with no heading and no commands.
std::string particulars(const Report& report, const Occasion& occasion);

/// For several: one row each.
std::string as_table(const std::vector<Report>& reports, const Occasion& occasion);

/// One line.
std::string as_json(const Report& report, const Occasion& occasion);

/// `pages` has the path of each report's page of feedback, or is empty.
std::string as_csv(const std::vector<Report>& reports, const std::vector<std::string>& pages,
                   const Occasion& occasion);

/// HTML for one submission.
std::string as_section(const Report& report, const Occasion& occasion);

/// HTML for one student, from the sections of their submissions.
std::string as_page(const std::string& student, const std::string& sections,
                    const Occasion& occasion);

/// Sentences that keep a verdict from misleading, or that point to a cause outside the method.
std::vector<std::string> hints_for(const Report& report, const judge::Request& request);

/// What would spoil the problem: the worked solution of the failing input, and what to read.
std::string why(const Report& report, const Occasion& occasion);

/// Of the chapter's lesson, at the claim that the program ignores if that is known.
std::string lesson_address(const Report& report, const Occasion& occasion);

/// The same in a few words, for a row of the table; empty if nothing is known.
std::string why_in_brief(const Report& report, const Occasion& occasion);

}  // namespace proofread::cli

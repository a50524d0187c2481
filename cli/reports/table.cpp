#include <algorithm>
#include <set>

#include <fmt/ranges.h>

#include "cli/drawing.hpp"
#include "cli/reports/excerpt.hpp"
#include "cli/reports/reports.hpp"

namespace proofread::cli {
namespace {

std::string scaled_limits(const std::vector<Report>& reports) {
    std::set<std::string> limits;
    for (const Report& report : reports) {
        if (report.time_factor == 1) continue;
        limits.insert(fmt::format(" {} had {} times the contest's time.",
                                  facts_of(*report.submission.language).name, report.time_factor));
    }
    return fmt::format("{}", fmt::join(limits, ""));
}

/// What must be said beside a verdict, lest it mislead.
std::string note_on(const Report& report, const Contest& contest) {
    const Findings& findings = report.findings;
    if (report.verdict() == Verdict::not_judged)
        return on_one_line(findings.failure->outcome.reason);
    if (findings.failure && findings.failure->is_only_slow) {
        return findings.failure->test.has_expected ? "right but slow" : "slow";
    }
    if (report.is_erratic) return "does not repeat";
    return findings.inputs_left_out > 0 ? contest.signature->undo + " not tried" : "";
}

}  // namespace

std::string as_table(const std::vector<Report>& reports, const Occasion& occasion) {
    const bool has_subtasks = occasion.shows_subtasks();
    Table table{.headings = {"Program", "Verdict", "Cases", "Seconds", "MB", "Failing input"}};
    if (has_subtasks) table.headings.insert(table.headings.begin() + 2, "Subtasks");
    const bool has_notes = std::ranges::any_of(reports, [&](const Report& report) {
        return !note_on(report, occasion.contest()).empty();
    });
    if (has_notes) table.headings.emplace_back("Note");
    if (occasion.request->says_why) table.headings.emplace_back("Why");
    for (const Report& report : reports) {
        const Findings& findings = report.findings;
        auto& row = table.rows.emplace_back();
        const auto add = [&](std::string_view text, Tone tone = Tone::plain) {
            row.push_back({std::string(text), tone});
        };
        add(on_one_line(report.submission.name()));
        add(name_of(report.verdict()), findings.failure ? Tone::bad : Tone::good);
        if (report.verdict() == Verdict::compile_error) continue;
        if (report.verdict() == Verdict::not_judged) {
            row.resize(table.headings.size() - (occasion.request->says_why ? 2 : 1));
            add(note_on(report, occasion.contest()));
            continue;
        }
        const auto subtasks = fmt::format("{}", fmt::join(findings.subtasks, ", "));
        if (has_subtasks) add(subtasks.empty() ? "none" : subtasks);
        add(std::to_string(findings.cases));
        add(fmt::format("{:.2f}", findings.seconds));
        add(fmt::format("{:.0f}", findings.megabytes));
        add(report.input_file.value_or("").string());
        if (has_notes) add(note_on(report, occasion.contest()));
        if (occasion.request->says_why) add(why_in_brief(report, occasion));
    }
    const auto accepted = std::ranges::count(reports, Verdict::accepted, &Report::verdict);
    const auto unjudged = std::ranges::count(reports, Verdict::not_judged, &Report::verdict);
    return fmt::format("{}\n{} of {} accepted{}, with seed {}.{}\n", draw(table), accepted,
                       reports.size(),
                       unjudged > 0 ? fmt::format(" and {} not judged", unjudged) : "",
                       occasion.seed, scaled_limits(reports));
}

}  // namespace proofread::cli

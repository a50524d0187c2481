#include "lib/text.hpp"

#include <fmt/ranges.h>

#include "cli/reports/excerpt.hpp"
#include "cli/reports/reports.hpp"
#include "host/terminal.hpp"

namespace proofread::cli {
namespace {

std::string headline(const Report& report) {
    const auto colour =
        report.findings.failure ? fmt::terminal_color::red : fmt::terminal_color::green;
    return fmt::format("{}: {}\n", on_one_line(report.submission.name()),
                       in_style(name_of(report.verdict()), fmt::emphasis::bold | fg(colour)));
}

std::string time_allowed(const Report& report) {
    const auto seconds = fmt::format("{:g} s", report.seconds_allowed);
    if (report.time_factor == 1) return seconds;
    return fmt::format("{} ({} times the contest's limit, for {})", seconds, report.time_factor,
                       facts_of(*report.submission.language).name);
}

std::string subtasks_passed(const Report& report, const Occasion& occasion) {
    if (!occasion.shows_subtasks()) return {};
    const auto& all = occasion.chapter->facts().subtasks;
    std::vector<std::string> passed;
    for (const int subtask : report.findings.subtasks) {
        passed.push_back(fmt::format("{} ({})", subtask, all[subtask - 1].limits));
    }
    if (passed.empty()) passed.emplace_back("none");
    return fmt::format("Subtasks passed: {}.\n", fmt::join(passed, ", "));
}

std::string of_success(const Report& report, const Occasion& occasion) {
    const Findings& findings = report.findings;
    std::string text = findings.alone.inputs == 0 ? "Right on " : "No fault found in ";
    text += counted(findings.cases, "case");
    if (findings.cases > findings.inputs) text += " in " + counted(findings.inputs, "input");
    if (report.is_class) text += ", as the class " + occasion.contest().signature->class_name;
    if (!occasion.request->only_test) text += fmt::format(", with seed {}", occasion.seed);
    text += ".\n" + report.coverage;
    const auto beyond = report.runtime_megabytes > 0 ? " (beyond its runtime's own)" : "";
    return text + subtasks_passed(report, occasion) +
           fmt::format("At worst {:.0f} MB of {} MB{}, and {:.3f} s of {}.\n", findings.megabytes,
                       occasion.contest().megabytes, beyond, findings.seconds,
                       time_allowed(report));
}

std::string of_failing_run(const Report& report, const Occasion& occasion) {
    const judge::Test& test = report.findings.failure->test;
    const Outcome& outcome = report.findings.failure->outcome;
    const bool is_shrunk = test.input.size() < report.bytes_before_shrinking;
    // All of an input that can be worked by hand, and a glimpse of any other.
    constexpr std::size_t most_lines_by_hand = 60;
    const bool is_short = lines_of(test.input).size() <= most_lines_by_hand;
    const auto part = [&](std::string_view title, std::string_view content, bool is_whole) {
        return fmt::format("{}\n{}", title, excerpt(content, is_whole ? most_lines_by_hand : 5, 0));
    };
    const std::string remark = is_shrunk ? "shrunk" : on_one_line(test.name);
    const auto heading = remark.empty() ? "Input" : fmt::format("Input ({})", remark);
    std::string text = '\n' + part(heading, test.input, is_short);
    const bool is_wrong = outcome.verdict == Verdict::wrong_answer;
    if (occasion.request->task.is_dialogue()) {
        text += part("Dialogue", outcome.got, true);
    } else {
        if (test.has_expected) text += part("Expected", test.expected, is_short);
        if (is_wrong || !outcome.got.empty())
            text += part("Got", outcome.got, is_wrong && is_short);
        if (is_wrong && outcome.reason.empty())
            text += first_difference(test.expected, outcome.got);
    }
    if (!outcome.debugging.empty()) text += "It also printed\n" + excerpt(outcome.debugging, 4, 8);
    if (!outcome.messages.empty()) text += "Standard error\n" + excerpt(outcome.messages, 4, 8);
    return text + '\n';
}

std::string next_commands(const Report& report, const Occasion& occasion) {
    const auto input = for_the_shell(report.input_file->string());
    std::string program = report.submission.is_command ? " --" : "";
    for (const auto& word : report.submission.words) program += ' ' + for_the_shell(word);
    if (!report.submission.archive.empty())
        program = ' ' + for_the_shell(report.submission.archive);
    const auto check = "  " + occasion.command;

    std::string text =
        fmt::format("The input is saved as {}, and is tried first next time.\n", input);
    text += fmt::format("To run it alone:\n{} --input {}{}\n", check, input, program);
    if (occasion.request->says_why) return text;
    if (occasion.chapter) {
        text += fmt::format("To learn why (spoilers):\n{} --why{}\n", check, program);
    } else if (uses_gcc(report.submission.language)) {
        text += fmt::format("To ask the sanitizers:\n{} --why{}\n", check, program);
    }
    return text;
}

}  // namespace

std::string as_text(const Report& report, const Occasion& occasion) {
    const std::string text = headline(report) + particulars(report, occasion);
    return report.input_file ? text + next_commands(report, occasion) : text;
}

std::string particulars(const Report& report, const Occasion& occasion) {
    std::string hints;
    for (const std::string& hint : hints_for(report, *occasion.request)) hints += hint + '\n';
    if (!report.findings.failure) return of_success(report, occasion) + hints;

    std::string text;
    const Outcome& outcome = report.findings.failure->outcome;
    if (!outcome.reason.empty()) text += printable(outcome.reason) + '\n';
    if (outcome.verdict == Verdict::time_limit && report.time_factor != 1) {
        text += fmt::format("It had {}.\n", time_allowed(report));
    }
    text += hints;
    if (!report.has_failing_input()) {
        return outcome.messages.empty() ? text : text + excerpt(outcome.messages, 20, 0);
    }
    text += subtasks_passed(report, occasion) + of_failing_run(report, occasion);
    return occasion.request->says_why ? text + why(report, occasion) : text;
}

}  // namespace proofread::cli

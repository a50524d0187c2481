#include "cli/judging.hpp"
#include "cli/reports/excerpt.hpp"
#include "judge/chapters/chapter_task.hpp"
#include "judge/chapters/plan.hpp"

namespace proofread::cli {
namespace {

constexpr auto check_footer = R"(Examples:
  proofread check tictacto solution.cpp
  proofread check three_digits ThreeDigits.java --why
  proofread check tictacto class.zip --csv marks.csv --feedback feedback/
  proofread check tictacto -- ruby solution.rb

A file is confined: it cannot reach your files or the network. A command after -- is not.)";

struct CheckOptions : JudgingOptions {
    std::string chapter;
    std::optional<std::string> book;
};

Exit check(const CheckOptions& options) {
    const Chapter& chapter = find_chapter(options.chapter);
    Sitting sitting(options);
    const auto inputs = options.cases.value_or(judge::default_input_count);
    const judge::ChapterTask task(chapter, judge::plan(chapter.facts(), inputs, options.seed));
    return sitting.judge(task, {.command = "proofread check " + task.contest().name,
                                .chapter = &chapter,
                                .book = options.book});
}

std::string objection_to_address(const std::string& text) {
    const bool is_on_the_web = text.starts_with("http://") || text.starts_with("https://");
    if (is_on_the_web && on_one_line(text) == text) return {};
    return fmt::format("expected an address that starts with https:// or http://, found '{}'",
                       text);
}

}  // namespace

void add_check(CLI::App& app, const std::vector<std::string>& command) {
    auto& own = *app.add_subcommand("check", "Find a small input that breaks a solution");
    auto& options = runs(own, check);
    options.command = command;
    add_chapter(own, options.chapter);
    options.add_to(own);
    add_option(own, "--book ADDRESS", options.book, "Where you have published the book, for --why")
        ->check(objection_to_address);
    own.footer(check_footer);
}

}  // namespace proofread::cli

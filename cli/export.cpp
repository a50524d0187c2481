#include <sys/auxv.h>

#include "cli/commands.hpp"
#include "cli/export/package.hpp"
#include "judge/chapters/plan.hpp"

namespace proofread::cli {
namespace {

struct ExportOptions {
    std::string chapter;
    std::string folder;
    std::uint64_t seed = 1;
    std::int64_t inputs = judge::default_input_count;
};

Exit export_chapter(const ExportOptions& options) {
    const Chapter& chapter = find_chapter(options.chapter);
    const auto subtasks = std::ssize(chapter.facts().subtasks);
    if (options.inputs < subtasks) {
        throw Refusal(fmt::format("proofread: --cases: expected at least {}, one for each subtask",
                                  subtasks));
    }
    const judge::ChapterTask task(chapter,
                                  judge::plan(chapter.facts(), options.inputs, options.seed));
    const auto tests = kattis::write_package(task, options.folder);
    print_error(
        fmt::format("Wrote a package with {} to {}", counted(tests, "test"), options.folder));
    if (const bool has_loader = getauxval(AT_BASE) != 0; has_loader) {
        print_error(
            "This proofread uses shared libraries, and so do the package's validators. For a judge "
            "on another machine, export with one that is linked statically.");
    }
    return Exit::success;
}

}  // namespace

void add_export(CLI::App& app) {
    constexpr std::int64_t most_inputs = 2000;
    auto& command = *app.add_subcommand("export", "Write a problem package in the Kattis format");
    auto& options = runs(command, export_chapter);
    add_chapter(command, options.chapter);
    add_option(command, "--out DIR", options.folder, "New or empty, and named in a to z and digits")
        ->required();
    add_seed(command, options.seed);
    add_option(command, "--cases N", options.inputs,
               "How many inputs, as for check; 400 by default")
        ->check(whole_number(1, most_inputs));
    command.footer("Example:\n  proofread export three_digits --out threedigits");
}

}  // namespace proofread::cli

#include "judge/building/starter.hpp"

#include "cli/judging.hpp"
#include "lib/text.hpp"

namespace proofread::cli {
namespace {

struct StarterOptions {
    std::string chapter;
    std::string language = "cpp";
};

Exit starter(const StarterOptions& options) {
    const Chapter& chapter = find_chapter(options.chapter);
    print(judge::starter_for(chapter.facts(), find_language(options.language)));
    return Exit::success;
}

}  // namespace

void add_starter(CLI::App& app) {
    auto& command = *app.add_subcommand("starter", "Print a file that awaits your solution");
    auto& options = runs(command, starter);
    add_chapter(command, options.chapter);
    add_option(command, "--lang NAME", options.language,
               joined(language_names(), ", ") + "; cpp by default");
    command.footer("Example:\n  proofread starter tictacto --lang python > solution.py");
}

}  // namespace proofread::cli

#include "cli/commands.hpp"
#include "host/heap.hpp"

namespace proofread::cli {
namespace {

struct SolveOptions : InputOptions {
    std::optional<std::string> tier;
    std::optional<std::string> mistake;
};

Method method_of(const SolveOptions& options, const Facts& facts) {
    if (options.tier) {
        return {Method::Kind::tier, find_name("tier", *options.tier, names_of(facts.tiers))};
    }
    if (options.mistake) {
        return {Method::Kind::mistake,
                find_name("mistake", *options.mistake, names_of(facts.mistakes))};
    }
    return {};
}

Exit solve(const SolveOptions& options) {
    prepare_heap();
    const Chapter& chapter = find_chapter(options.chapter);
    const Method method = method_of(options, chapter.facts());
    if (const Dialogue* dialogue = chapter.dialogue()) {
        const InputFile judge(options.file, "You are the judge: type the input, then each reply.");
        return play(*dialogue->player(method), judge);
    }
    const InputFile file(options.file);
    Reader reader(file.source());
    print(file.value_of(chapter.batch()->solve(reader, method)));
    return Exit::success;
}

}  // namespace

void add_solve(CLI::App& app) {
    auto& command = *app.add_subcommand("solve", "Print the judge's output for an input");
    auto& options = runs(command, solve);
    options.add_to(command);
    add_option(command, "--tier NAME", options.tier, "Use this method instead of the fastest");
    add_option(command, "--mistake NAME", options.mistake, "Use this wrong method")
        ->excludes("--tier");
    command.footer(
        "Examples:\n  proofread solve tictacto game.txt\n"
        "  echo 2 20 7 | proofread solve three_digits --tier whole_power");
}

}  // namespace proofread::cli

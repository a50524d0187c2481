#include "cli/commands.hpp"
#include "cli/heap.hpp"
#include "cli/input_file.hpp"
#include "cli/names.hpp"
#include "cli/play.hpp"
#include "cli/terminal.hpp"

namespace proofread::cli {
namespace {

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

}  // namespace

Exit solve(const SolveOptions& options) {
    prepare_heap();
    const Chapter& chapter = find_chapter(options.input.chapter);
    const Method method = method_of(options, chapter.facts());
    if (const Dialogue* dialogue = chapter.dialogue()) {
        const InputFile judge(options.input.file,
                              "You are the judge: type the input, then each reply.");
        return play(*dialogue->player(method), judge);
    }
    const InputFile file(options.input.file);
    Reader reader(file.source());
    print(file.value_of(chapter.batch()->solve(reader, method)));
    return Exit::success;
}

}  // namespace proofread::cli

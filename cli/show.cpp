#include "cli/commands.hpp"
#include "cli/drawing.hpp"
#include "cli/pages/markup.hpp"
#include "cli/pages/page.hpp"
#include "lib/text.hpp"

namespace proofread::cli {
namespace pages {
namespace {

struct ShowOptions {
    std::string chapter;
    std::optional<std::int64_t> hint;
    bool lesson = false;
};

/// The first line follows `label`, and the others stand below it.
std::string labelled(std::string label, std::string_view lines) {
    std::string text;
    for (const auto line : lines_of(lines)) {
        text += fmt::format("{}{}\n", label, line);
        label.assign(label.size(), ' ');
    }
    return text;
}

std::string bold_line(std::string_view text) {
    return in_style(text, fmt::emphasis::bold) + '\n';
}

std::string shown_example(const Chapter& chapter, const std::string& input) {
    std::string text = "  Input\n" + labelled("    ", input);
    if (const Batch* batch = chapter.batch()) {
        Reader reader(input);
        text += "  Output\n" + labelled("    ", batch->solve(reader, {}).value());
    }
    return text;
}

std::string shown(const Chapter& chapter, const Passage& passage) {
    using enum Passage::Kind;
    if (passage.kind == heading) return bold_line(markdown_as_text(passage.text));
    if (passage.kind == listing) return labelled("    ", passage.text);
    if (passage.kind == example) return shown_example(chapter, passage.text);
    if (passage.kind == figure) {
        // A step with no title starts with an empty line.
        const auto drawing = draw(
            Explanation{.steps = {{.blocks = {passage.blocks.begin(), passage.blocks.end()}}}});
        return drawing.substr(drawing.find('\n') + 1);
    }
    if (passage.kind == limits) {
        return bold_line("Limits") + labelled("  ", joined(limits_of(chapter.facts()), "\n"));
    }
    const auto label =
        passage.kind == item ? fmt::format("{:>{}} ", passage.marker, 3 * passage.depth - 1) : "";
    return labelled(label, wrapped(markdown_as_text(passage.text), label.size()));
}

std::string shown(const Chapter& chapter, const std::vector<Passage>& passages) {
    std::string text;
    bool is_in_list = false;
    for (const Passage& passage : passages) {
        const bool is_item = passage.kind == Passage::Kind::item;
        if (!text.empty() && !(is_in_list && is_item)) text += '\n';
        text += shown(chapter, passage);
        is_in_list = is_item;
    }
    return text;
}

Exit show(const ShowOptions& options) {
    const Chapter& chapter = find_chapter(options.chapter);
    if (options.lesson) {
        print(shown(chapter, lesson_of(chapter)));
        return Exit::success;
    }
    const Contest& contest = chapter.facts().contest;
    const Page page = page_of(chapter);
    const auto hints = std::ssize(page.hints);
    if (options.hint > hints) {
        throw Refusal(
            fmt::format("proofread: --hint: {} has {}", contest.name, counted(hints, "hint")));
    }
    if (options.hint) {
        print(bold_line(fmt::format("Hint {} of {}", *options.hint, hints)) +
              shown(chapter, page.hints[*options.hint - 1]));
        return Exit::success;
    }
    print(bold_line(fmt::format("{} ({})", page.title, contest.source)) + '\n' +
          shown(chapter, page.statement));
    print(fmt::format("\nTo begin: proofread starter {}\n", contest.name));
    if (hints > 0) print(fmt::format("If stuck: proofread show {} --hint 1\n", contest.name));
    return Exit::success;
}

}  // namespace
}  // namespace pages

void add_show(CLI::App& app) {
    auto& command = *app.add_subcommand("show", "Print a problem, with its limits and examples");
    auto& options = runs(command, pages::show);
    add_chapter(command, options.chapter);
    add_option(command, "--hint N", options.hint, "Print this hint instead, counting from 1")
        ->check(whole_number(1));
    command.add_flag("--lesson", options.lesson, "Print its lesson instead: spoilers")
        ->excludes("--hint");
    command.footer("Examples:\n  proofread show tictacto\n  proofread show tictacto --hint 1");
}

}  // namespace proofread::cli

#include "judge/building/starter.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include "judge/building/spellings.hpp"
#include "lib/refusal.hpp"
#include "lib/text.hpp"

namespace proofread::judge {
namespace {

using Blanks = std::initializer_list<std::pair<const char*, std::string_view>>;

std::string filled(std::string_view form, Blanks blanks) {
    fmt::dynamic_format_arg_store<fmt::format_context> values;
    for (const auto& [name, value] : blanks) values.push_back(fmt::arg(name, value));
    return fmt::vformat(form, values);
}

std::string class_starter(const Signature& signature, const Spelling& spelling) {
    const auto declared = [&](const std::vector<Signature::Parameter>& parameters) {
        std::vector<std::string> each;
        for (const auto& [type, name] : parameters) {
            const auto spelled = spelling.types.at(static_cast<std::size_t>(type));
            each.push_back(filled(spelling.parameter, {{"type", spelled}, {"name", name}}));
        }
        return joined(each, ", ");
    };
    const auto constructor =
        filled(signature.constructor.empty() ? "" : spelling.constructor,
               {{"class", signature.class_name}, {"constructor", declared(signature.constructor)}});
    const auto comment =
        fmt::format("        {} Take back the last {}. Without this method, {} is not tried.\n",
                    spelling.comment, signature.method, signature.undo);
    const auto undo = filled(signature.undo.empty() ? "" : spelling.undo,
                             {{"undo", signature.undo}, {"comment", comment}});
    const auto result = static_cast<std::size_t>(signature.result);
    return filled(spelling.whole_class, {{"class", signature.class_name},
                                         {"constructor", constructor},
                                         {"method", signature.method},
                                         {"undo", undo},
                                         {"parameters", declared(signature.parameters)},
                                         {"result", spelling.types.at(result)},
                                         {"nothing", spelling.empty_values.at(result)}});
}

std::string reading_of(const Layout::Lines& lines, const Spelling& spelling) {
    const auto names = joined(lines.numbers, ", ");
    if (!lines.count.empty()) {
        const auto chain = joined(lines.numbers, " >> ");
        return filled(spelling.read_rows, {{"rows", lines.name},
                                           {"count", lines.count},
                                           {"width", std::to_string(lines.numbers.size())},
                                           {"names", names},
                                           {"chain", chain}});
    }
    std::string reading = filled(spelling.read_line, {{"names", names}});
    for (const auto& name : lines.numbers) {
        reading += filled(spelling.read_number, {{"name", name}});
    }
    return reading;
}

std::string program_starter(const Facts& facts, const Spelling& spelling) {
    const Layout& layout = facts.contest.layout;
    std::string reading;
    for (const auto& lines : layout.lines) reading += reading_of(lines, spelling);
    return filled(spelling.whole_program,
                  {{"reading", reading},
                   {"task", layout.task},
                   {"running", facts.most_cases > 1 ? spelling.run_many : spelling.run_once}});
}

}  // namespace

/// All of it is ASCII, since javac reads a file in the system's encoding.
std::string starter_for(const Facts& facts, Language language) {
    const LanguageFacts& its = facts_of(language);
    const Spelling& spelling = *its.spelling;
    const Contest& contest = facts.contest;
    if (contest.signature && !its.drives_classes()) {
        throw Refusal(
            fmt::format("proofread: {0} asks for a class, so it has no starter in {1}.\n"
                        "A {1} program may still read and print as 'proofread solve {0}' does.",
                        contest.name, its.name));
    }
    const bool needs_naming = language_of("a" + its.extensions.front()) != language;
    const auto heading =
        fmt::format("{0} {1}: {2:g} s, {3} MB.\n{0} Check it with: proofread check {4} FILE{5}\n",
                    spelling.comment, contest.source, contest.seconds, contest.megabytes,
                    contest.name, needs_naming ? " --lang " + its.option : "");
    return heading + (contest.signature ? class_starter(*contest.signature, spelling)
                                        : program_starter(facts, spelling));
}

}  // namespace proofread::judge

#include <algorithm>

#include "cli/drawing.hpp"
#include "cli/reports/excerpt.hpp"
#include "cli/reports/reports.hpp"
#include "lib/text.hpp"

namespace proofread::cli {
namespace {

/// For a program that is only slow: the plainest tier that passes its failing input.
const TierFacts* tier_to_read(const Report& report, const Facts& facts) {
    const Failure& failure = *report.findings.failure;
    if (!failure.is_a_matter_of_size()) return nullptr;
    const auto tier = std::ranges::find_if(facts.tiers, [&](const TierFacts& candidate) {
        return std::ranges::find_first_of(candidate.subtasks, failure.test.subtasks) !=
               candidate.subtasks.end();
    });
    return tier == facts.tiers.end() ? nullptr : &*tier;
}

std::string what_to_read(const Report& report, const Occasion& occasion) {
    if (const MistakeFacts* mistake = occasion.mistake_in(report)) {
        return fmt::format(
            "It behaves like the mistake {} on all {} inputs compared, {} of them failing:\n"
            "  {}\nRead the claim that this ignores, {}, in the lesson:",
            mistake->name, report.likeness->inputs, report.likeness->wrong_inputs, mistake->summary,
            mistake->ignores);
    }
    if (const TierFacts* tier = tier_to_read(report, occasion.chapter->facts())) {
        return fmt::format(
            "It needs a leaner method. One that fits the limits costs {}.\n"
            "Read the tier {} in the lesson:",
            tier->cost, tier->name);
    }
    return "It behaves like none of the mistakes that the book knows.\n"
           "Read the lesson:";
}

std::string where_to_read(const Report& report, const Occasion& occasion) {
    const auto address = fmt::format("  {}\n", lesson_address(report, occasion));
    if (occasion.book) return address;
    return fmt::format(
        "  proofread show {} --lesson\n"
        "Or read it in the book, while ./run serve runs in Proofread's source folder:\n{}",
        occasion.contest().name, address);
}

}  // namespace

std::string lesson_address(const Report& report, const Occasion& occasion) {
    std::string book = occasion.book.value_or("http://127.0.0.1:8000");
    if (book.ends_with('/')) book.pop_back();
    const auto lesson = fmt::format("{}/chapters/{}/solution/", book, occasion.contest().name);
    const MistakeFacts* const mistake = occasion.mistake_in(report);
    return mistake ? lesson + '#' + mistake->ignores : lesson;
}

std::string why(const Report& report, const Occasion& occasion) {
    const Chapter* const chapter = occasion.chapter;
    const Failure& failure = *report.findings.failure;
    std::string text;
    if (chapter && !failure.is_a_matter_of_size()) {
        Reader reader(failure.test.input);
        text += draw(chapter->explain(reader).value()) + '\n';
    }
    if (report.sanitizers) {
        text += "The sanitizers say\n" + excerpt(*report.sanitizers, 1, 0) + '\n';
    }
    if (!chapter) return text;
    return fmt::format("{}{}\n{}\n", text, what_to_read(report, occasion),
                       where_to_read(report, occasion));
}

std::string why_in_brief(const Report& report, const Occasion& occasion) {
    if (!report.has_failing_input()) return {};
    if (const MistakeFacts* mistake = occasion.mistake_in(report)) return "like " + mistake->name;
    const Chapter* const chapter = occasion.chapter;
    const TierFacts* tier = chapter ? tier_to_read(report, chapter->facts()) : nullptr;
    return tier ? "needs " + tier->name : on_one_line(report.sanitizers.value_or(""));
}

}  // namespace proofread::cli

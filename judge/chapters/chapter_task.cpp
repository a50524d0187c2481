#include "judge/chapters/chapter_task.hpp"

#include <fmt/format.h>

#include "judge/chapters/plan.hpp"
#include "judge/searching/search.hpp"
#include "lib/dialogue/conversation.hpp"
#include "lib/refusal.hpp"
#include "lib/text.hpp"

namespace proofread::judge {
namespace {

/// A file has no size on the chapter's scale. It is small if it is short, and within the reach of
/// the tier that follows the statement literally.
bool is_small(const Chapter& chapter, const Test& test) {
    if (test.cases > cases_in_a_small_input) return false;
    if (test.order) return test.order->size <= chapter.facts().scale.by_hand;
    Reader reader(test.input);
    return test.input.size() <= longest_by_hand && chapter.prepare(reader, 0).has_value();
}

Test test_of(const Chapter& chapter, std::string input, std::optional<Order> order) {
    Test test{.input = std::move(input), .order = order};
    Reader reader(test.input);
    Validation validation =
        chapter.validate(reader, chapter.batch() ? &test.expected : nullptr).value();
    test.cases = validation.cases;
    test.subtasks = std::move(validation.subtasks);
    test.is_small = is_small(chapter, test);
    return test;
}

}  // namespace

Test ChapterTask::make(std::size_t index) const {
    return test_of(chapter_, chapter_.generate(orders_[index]), orders_[index]);
}

Result<Test> ChapterTask::read(const Source& file) const {
    std::string text;
    // A pipe can be read only once, and the text is needed twice.
    Reader reader([&](std::span<char> buffer) {
        const auto length = file(buffer);
        text.append(buffer.data(), length);
        return length;
    });
    return chapter_.validate(reader).and_then([&](const Validation& validation) -> Result<Test> {
        Reader again(text);
        if (validation.breaches.empty()) return test_of(chapter_, *chapter_.rewrite(again), {});
        const auto& [place, limit] = validation.breaches.front();
        return tl::unexpected(
            Fault{place, "the contest needs " + limit + ", and check keeps to that"});
    });
}

bool ChapterTask::offer_smaller(const Test& test, const Taker& takes_it) const {
    return chapter_.offer_smaller(test.input, takes_it);
}

std::vector<std::string> ChapterTask::fresh_inputs(const Order& origin) const {
    constexpr std::int64_t draws = 300;
    std::vector<std::string> inputs;
    for (Order order : plan(chapter_.facts(), draws, origin.seed)) {
        if (order.size > std::min(origin.size, quick_size(chapter_.facts().scale))) continue;
        order.cases = 1;
        inputs.push_back(chapter_.generate(order));
    }
    return inputs;
}

Test ChapterTask::in_place_of(const Test& larger, std::string input) const {
    return test_of(chapter_, std::move(input), larger.order);
}

std::optional<std::string> ChapterTask::objection(const Test& test, std::string_view got) const {
    return chapter_.batch()->accepts(test.expected, got) ? std::nullopt
                                                         : std::optional(std::string());
}

std::string ChapterTask::coverage(const Findings& findings) const {
    std::vector<std::string> names;
    for (const auto family : findings.families)
        names.push_back(chapter_.facts().families[family].name);
    return names.empty() ? "" : fmt::format("Families: {}.\n", joined(names, ", "));
}

void ChapterTask::confirm(const Test& test, bool /*is_thorough*/) const {
    const auto proved = chapter_.batch() ? chapter_.batch()->submitted(test.input) : std::nullopt;
    if (!proved || !objection(test, *proved)) return;
    constexpr std::size_t most_shown = 2000;
    throw Refusal(fmt::format(
        "proofread: no verdict, because our own solutions to {} disagree. Please report this, with "
        "the command that you ran. The input begins:\n{}",
        contest().name, start_of(test.input, most_shown)));
}

int ChapterTask::subtask_count() const {
    return static_cast<int>(chapter_.facts().subtasks.size());
}

bool ChapterTask::may_fit(std::size_t index, int subtask) const {
    return orders_[index].size <= chapter_.facts().subtasks[subtask - 1].size;
}

std::optional<std::string> ChapterTask::as_calls(const Test& test) const {
    return chapter_.batch()->as_calls(test.input);
}

std::unique_ptr<Speaker> ChapterTask::opponent(const Test& test) const {
    Reader reader(test.input);
    return chapter_.dialogue()->judge(reader, test.input.size()).value();
}

std::optional<Outcome> KnownMethod::attempt(const Test& test, Timing /*timing*/) const {
    if (const Dialogue* dialogue = task_.chapter().dialogue()) {
        const Speech last_word =
            converse(*task_.opponent(test), *dialogue->player(method_)).verdict;
        return Outcome{.verdict = verdict_of(last_word), .reason = last_word.fault.message};
    }
    Reader reader(test.input);
    const auto got = task_.chapter().batch()->solve(reader, method_);
    if (!got) return Outcome{.verdict = Verdict::runtime_error, .reason = got.error().message};
    const bool is_right = !task_.objection(test, *got);
    return Outcome{.verdict = is_right ? Verdict::accepted : Verdict::wrong_answer, .got = *got};
}

}  // namespace proofread::judge

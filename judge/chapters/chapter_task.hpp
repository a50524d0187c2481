// A chapter of the book, as the judge sees it.
#pragma once

#include <set>

#include "judge/task.hpp"
#include "lib/chapter/chapter.hpp"

namespace proofread::judge {

class ChapterTask final : public Task {
public:
    ChapterTask(const Chapter& chapter, std::vector<Order> orders)
        : Task(chapter.facts().contest, orders.size()),
          chapter_(chapter),
          orders_(std::move(orders)) {}

    [[nodiscard]] const Chapter& chapter() const { return chapter_; }
    [[nodiscard]] const std::vector<Order>& orders() const { return orders_; }

    /// Reads an input as `solve` does, and lays it out as the contest would.
    Result<Test> read(const Source& file) const override;
    bool offer_smaller(const Test& test, const Taker& takes_it) const override;
    std::vector<std::string> fresh_inputs(const Order& origin) const override;
    Test in_place_of(const Test& larger, std::string input) const override;
    std::optional<std::string> objection(const Test& test, std::string_view got) const override;
    std::string coverage(const Findings& findings) const override;

    /// Asks the chapter's proved submission.
    void confirm(const Test& test, bool is_thorough) const override;
    int subtask_count() const override;
    bool may_fit(std::size_t index, int subtask) const override;
    std::optional<std::string> as_calls(const Test& test) const override;
    bool is_dialogue() const override { return chapter_.dialogue() != nullptr; }
    std::unique_ptr<Speaker> opponent(const Test& test) const override;

    /// The mistake that answers as the contestant does: on the failing input, on inputs that break
    /// each of the mistakes, and on a spread of others. In a dialogue, where two programs seldom
    /// say the same, it is enough that they get the same verdicts.
    std::optional<Likeness> recognise(const Contestant& contestant,
                                      const Failure& failure) const override;

private:
    Test make(std::size_t index) const override;

    const Chapter& chapter_;
    std::vector<Order> orders_;
    mutable std::once_flag probes_chosen_;
    mutable std::set<std::size_t> probes_;  ///< The tests that tell the mistakes apart.
};

/// One of the chapter's own tiers or mistakes, run in this process.
class KnownMethod final : public Contestant {
public:
    KnownMethod(const ChapterTask& task, Method method) : task_(task), method_(method) {}

    [[nodiscard]] std::optional<Outcome> attempt(const Test& test, Timing timing) const override;

private:
    const ChapterTask& task_;
    Method method_;
};

}  // namespace proofread::judge

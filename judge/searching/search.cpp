#include "judge/searching/search.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <numeric>
#include <utility>

#include "judge/parallel.hpp"
#include "lib/refusal.hpp"

namespace proofread::judge {
namespace {

// The first inputs fail most wrong programs, and the last take the most time and memory. So these
// have processes of their own, as has any that is long.
constexpr std::size_t inputs_before_series = 8;
constexpr std::size_t inputs_after_series = 24;
constexpr std::size_t inputs_in_a_series = 46;
constexpr std::size_t most_bytes_in_a_series = 64 << 10;  ///< Of one input.

void record(Findings& findings, const Test& test, std::optional<Outcome> outcome) {
    if (!outcome) {
        ++findings.inputs_left_out;
        return;
    }
    ++findings.inputs;
    findings.cases += test.cases;
    Findings::Tally& tally = test.has_expected ? findings.compared : findings.alone;
    tally = {tally.inputs + 1, std::max(tally.largest, test.order ? test.order->size : 0)};
    if (test.order) findings.families.insert(test.order->family);
    findings.seconds = std::max(findings.seconds, outcome->seconds);
    findings.megabytes = std::max(findings.megabytes, outcome->megabytes);
    if (outcome->verdict == Verdict::accepted) return;
    findings.strike_subtasks(test);
    if (!findings.failure) findings.failure = Failure{test, std::move(*outcome)};
}

class Search {
public:
    Search(const Task& task, const Contestant& contestant, const SearchOptions& options)
        : task_(task), contestant_(contestant), options_(options), turns_(task.planned()) {
        if (options.wants_subtasks) findings_.subtasks.resize(task.subtask_count());
        std::iota(findings_.subtasks.begin(), findings_.subtasks.end(), 1);
    }

    Findings run() && {
        if (const auto& first = options_.first) {
            settle(*first, contestant_.attempt(*first, Timing::usual));
        }
        if (options_.is_first_only) return std::move(findings_);
        if (contestant_.has_series() &&
            turns_.size() > inputs_before_series + inputs_after_series) {
            settle_up_to(inputs_before_series);
            pass_in_series(turns_.size() - inputs_after_series);
        }
        settle_up_to(turns_.size());
        return std::move(findings_);
    }

private:
    struct Turn {
        bool is_begun = false;  ///< Its test is made, so it is never passed over for want of time.
        bool is_taken = false;
        Test test;  ///< Without its texts, which may be long, if it was passed.
        std::optional<Outcome> outcome;
    };

    /// Runs that overtook a failure are not counted, so the findings do not depend on their race.
    void settle_up_to(std::size_t end) {
        while (next_ < end) {
            const auto failed = first_to_stop(next_, end, options_.jobs,
                                              [&](std::size_t index) { return passes(index); });
            for (; next_ <= failed && next_ < end; ++next_) {
                Turn& turn = turns_[next_];
                if (turn.is_taken && can_tell_more(next_))
                    settle(turn.test, std::move(turn.outcome));
            }
        }
    }

    /// A time-out beside other jobs is tried again alone, and a wrong answer is put to the task.
    void settle(const Test& test, std::optional<Outcome> outcome) {
        if (outcome && outcome->verdict == Verdict::time_limit && options_.jobs > 1) {
            outcome = contestant_.attempt(test, Timing::alone);
        }
        if (outcome && outcome->verdict == Verdict::wrong_answer) task_.confirm(test, false);
        record(findings_, test, std::move(outcome));
    }

    bool passes(std::size_t index) {
        const Turn& turn = turns_[index];
        if (const auto test = turn.is_taken ? nullptr : begin(index)) {
            take(index, *test, contestant_.attempt(*test, Timing::hurried));
        }
        return !turn.outcome || turn.outcome->verdict == Verdict::accepted;
    }

    /// Takes turns from the next one on, until a series falls short.
    void pass_in_series(std::size_t end) {
        const auto count = (end - next_ + inputs_in_a_series - 1) / inputs_in_a_series;
        first_to_stop(0, count, options_.jobs, [&](std::size_t series) {
            const auto first = next_ + series * inputs_in_a_series;
            return passes_a_series(first, std::min(end, first + inputs_in_a_series));
        });
    }

    bool passes_a_series(std::size_t first, std::size_t end) try {
        std::vector<std::size_t> indexes;
        std::vector<std::shared_ptr<const Test>> tests;
        for (std::size_t index = first; index < end; ++index) {
            const auto test = begin(index);
            if (!test || test->input.size() > most_bytes_in_a_series) continue;
            indexes.push_back(index);
            tests.push_back(test);
        }
        if (tests.empty()) return true;
        const auto passed = contestant_.pass_in_series(tests);
        for (std::size_t one = 0; one < passed.size(); ++one) {
            take(indexes[one], *tests[one], passed[one]);
        }
        return passed.size() == tests.size();
    } catch (const Refusal&) {
        return false;  // It is met again in its turn, unless the contestant fails before that.
    }

    /// The test, or null if it is passed over.
    std::shared_ptr<const Test> begin(std::size_t index) {
        if (!can_tell_more(index)) return nullptr;
        bool& is_begun = turns_[index].is_begun;
        if (!is_begun && seconds_spent_ > task_.seconds_before(index).value_or(INFINITY)) {
            return nullptr;
        }
        options_.on_start(index);
        const bool is_new = !std::exchange(is_begun, true);
        auto test = task_.test(index);
        if (is_new) spend(test->seconds_to_make);
        return test;
    }

    void take(std::size_t index, const Test& test, std::optional<Outcome> outcome) {
        if (outcome && outcome->verdict != Verdict::accepted) {
            turns_[index] = {true, true, test, std::move(outcome)};
            return;
        }
        if (outcome) outcome = {.seconds = outcome->seconds, .megabytes = outcome->megabytes};
        if (outcome) spend(outcome->seconds);
        const Test brief{
            .cases = test.cases, .order = test.order, .has_expected = test.has_expected};
        turns_[index] = {true, true, brief, outcome};
    }

    void spend(double seconds) { seconds_spent_ += seconds / static_cast<double>(options_.jobs); }

    /// After a failure, only the tests of subtasks that still stand are worth running.
    [[nodiscard]] bool can_tell_more(std::size_t index) const {
        const auto may_fit = [&](int subtask) { return task_.may_fit(index, subtask); };
        return !findings_.failure || std::ranges::any_of(findings_.subtasks, may_fit);
    }

    const Task& task_;
    const Contestant& contestant_;
    const SearchOptions& options_;
    std::vector<Turn> turns_;
    std::size_t next_ = 0;  ///< The first turn that is not settled.
    /// Of the processor, so that how much is tried does not depend on what else is running.
    std::atomic<double> seconds_spent_ = 0;
    Findings findings_;
};

}  // namespace

void Findings::strike_subtasks(const Test& failed) {
    std::erase_if(subtasks,
                  [&](int subtask) { return std::ranges::count(failed.subtasks, subtask); });
}

Findings search(const Task& task, const Contestant& contestant, const SearchOptions& options) {
    return Search(task, contestant, options).run();
}

}  // namespace proofread::judge

// All that the judge knows of a problem, and of whatever tries to solve it.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "judge/outcome.hpp"
#include "lib/chapter/contest.hpp"
#include "lib/chapter/order.hpp"
#include "lib/dialogue/speaker.hpp"
#include "lib/reading/scanner.hpp"

namespace proofread::judge {

/// In bytes. A user's own input is shrunk only if it is longer.
constexpr std::size_t longest_by_hand = 200;

/// A valid input, with all that is needed to judge a run on it.
struct Test {
    std::string input;
    std::string expected;          ///< Empty for a dialogue.
    std::int64_t cases = 1;        ///< How many the input holds.
    std::vector<int> subtasks{1};  ///< Those that it fits.
    std::optional<Order> order;    ///< What it was generated or shrunk from; none for a file.
    bool is_small = false;         ///< No method, however plain, has reason to be slow on it.
    bool has_expected = true;      ///< Otherwise nobody knows the answer.
    std::string name;              ///< Of its file, if the user gave it with its answer.
    double seconds_to_make = 0;    ///< What other programs spent on it.
};

enum class Timing : std::uint8_t {
    usual,
    hurried,    ///< As usual, but a dialogue's replies may come early as long as all goes well.
    alone,      ///< With nothing else running, to confirm a time-out.
    impatient,  ///< With a fraction of the time, to find out whether a tiny input still hangs.
    halved,     ///< With half the time and memory, so that what passes would surely pass as usual.
    patient,    ///< With several times as long, to find out whether it is right but slow.
};

class Contestant {
public:
    virtual ~Contestant() = default;

    /// None if the contestant is a class that has no way to play this input.
    /// Several threads may call this at once.
    [[nodiscard]] virtual std::optional<Outcome> attempt(const Test& test, Timing timing) const = 0;

    /// Whether pass_in_series() is worth asking.
    [[nodiscard]] virtual bool has_series() const { return false; }

    /// What attempt() would give for the first so many tests, sooner. None of those has failed, and
    /// nothing is known of the others.
    [[nodiscard]] virtual std::vector<std::optional<Outcome>> pass_in_series(
        const std::vector<std::shared_ptr<const Test>>& /*tests*/) const {
        return {};
    }
};

struct Failure {
    Test test;
    Outcome outcome;
    bool is_only_slow = false;  ///< Given longer, it gave no wrong answer.

    /// Whether it needs a leaner method. To run out of time or memory on a small input is rather
    /// a loop without end.
    [[nodiscard]] bool is_a_matter_of_size() const {
        const bool ran_out =
            outcome.verdict == Verdict::time_limit || outcome.verdict == Verdict::memory_limit;
        return is_only_slow || (ran_out && !test.is_small);
    }
};

/// A known mistake that behaves as a contestant does.
struct Likeness {
    std::size_t mistake = 0;  ///< An index into Facts::mistakes.
    std::size_t variant = 0;  ///< As in Method.
    int inputs = 0;           ///< On how many the two behaved alike: all that were tried.
    int wrong_inputs = 0;     ///< On how many of those both were wrong.
};

struct Findings;

/// A problem to judge. Several threads may call any of its methods at once.
class Task {
public:
    Task(Contest contest, std::size_t planned) : contest_(std::move(contest)), slots_(planned) {}
    virtual ~Task() = default;

    [[nodiscard]] const Contest& contest() const { return contest_; }

    /// How many tests every contestant gets.
    [[nodiscard]] std::size_t planned() const { return slots_.size(); }

    /// Made by whichever thread first wants it, and kept while there is room.
    [[nodiscard]] std::shared_ptr<const Test> test(std::size_t index) const;

    /// An input from a file, unless it is unreadable or breaks the limits.
    [[nodiscard]] virtual Result<Test> read(const Source& file) const = 0;

    /// Offers smaller inputs, boldest first, until one is taken. Returns whether one was.
    [[nodiscard]] virtual bool offer_smaller(const Test& test, const Taker& takes_it) const = 0;

    /// Other small inputs, for a shrinker that is stuck on one which came from this order.
    [[nodiscard]] virtual std::vector<std::string> fresh_inputs(const Order& origin) const = 0;

    /// The test for an input that one of those two gave in place of `larger`.
    [[nodiscard]] virtual Test in_place_of(const Test& larger, std::string input) const = 0;

    /// None if a program that printed `got` is right. Otherwise a sentence that says why not, which
    /// may be empty if the two answers show it.
    [[nodiscard]] virtual std::optional<std::string> objection(const Test& test,
                                                               std::string_view got) const = 0;

    /// Lines that say what a search which found no fault has covered.
    [[nodiscard]] virtual std::string coverage(const Findings& findings) const = 0;

    // What follows, a plain problem does without.

    /// Refuses to go on if the expected answer is in doubt, since the fault may then not be the
    /// contestant's. It is thorough for the input that is reported.
    virtual void confirm(const Test& /*test*/, bool /*is_thorough*/) const {}

    /// A test is passed over if those before it have taken longer than this.
    [[nodiscard]] virtual std::optional<double> seconds_before(std::size_t /*index*/) const {
        return std::nullopt;
    }

    /// In bytes.
    [[nodiscard]] virtual std::size_t longest_output(const Test& test) const {
        return (256 << 10) + 8 * test.expected.size();
    }

    /// Whether a C++ source may include headers that lie beside it.
    [[nodiscard]] virtual bool has_own_headers() const { return false; }

    /// Tells this problem from another of the same name, where read() could not.
    [[nodiscard]] virtual std::string variety() const { return {}; }

    [[nodiscard]] virtual int subtask_count() const { return 1; }

    /// False if that is known without making the test.
    [[nodiscard]] virtual bool may_fit(std::size_t /*index*/, int /*subtask*/) const {
        return true;
    }

    /// See Batch::as_calls().
    [[nodiscard]] virtual std::optional<std::string> as_calls(const Test& /*test*/) const {
        return std::nullopt;
    }

    [[nodiscard]] virtual bool is_dialogue() const { return false; }

    /// The judge of a dialogue. It depends on the input alone, so a saved input fails again.
    [[nodiscard]] virtual std::unique_ptr<Speaker> opponent(const Test& /*test*/) const {
        return nullptr;
    }

    [[nodiscard]] virtual std::optional<Likeness> recognise(const Contestant& /*contestant*/,
                                                            const Failure& /*failure*/) const {
        return std::nullopt;
    }

private:
    [[nodiscard]] virtual Test make(std::size_t index) const = 0;

    struct Slot {
        std::mutex mutex;
        std::shared_ptr<const Test> test;
    };

    Contest contest_;
    mutable std::vector<Slot> slots_;
    mutable std::atomic<std::size_t> bytes_made_ = 0;
};

inline std::shared_ptr<const Test> Task::test(std::size_t index) const {
    constexpr std::size_t most_bytes_kept = 256 << 20;
    auto& [mutex, kept] = slots_[index];
    const std::lock_guard lock(mutex);
    if (kept) return kept;
    auto made = std::make_shared<const Test>(make(index));
    const std::size_t bytes_made = bytes_made_ += made->input.size();
    if (bytes_made <= most_bytes_kept) kept = made;
    return made;
}

/// The verdict that the last word of a dialogue's judge stands for.
inline Verdict verdict_of(const Speech& last_word) {
    if (last_word.state == Speech::State::solved) return Verdict::accepted;
    return last_word.state == Speech::State::failed ? Verdict::wrong_answer
                                                    : Verdict::protocol_error;
}

}  // namespace proofread::judge

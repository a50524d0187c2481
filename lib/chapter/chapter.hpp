/// @file
/// The Chapter interface: text in and text out, so that no chapter's types leave it.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lib/chapter/facts.hpp"
#include "lib/chapter/order.hpp"
#include "lib/dialogue/speaker.hpp"
#include "lib/fault.hpp"
#include "lib/figures/explanation.hpp"
#include "lib/figures/scene.hpp"
#include "lib/reading/reader.hpp"

namespace proofread {

/// Which of a chapter's solutions to run.
struct Method {
    /// The list that `index` points into.
    enum class Kind : std::uint8_t { fastest, tier, mistake };

    Kind kind = Kind::fastest;  ///< By default, the fastest tier that takes each case.
    std::size_t index = 0;      ///< Into Facts::tiers or Facts::mistakes.
    std::size_t variant = 0;    ///< A mistake's variants count from 1.
};

/// How a readable input stands to the contest's limits.
struct Validation {
    std::int64_t cases = 0;       ///< How many it holds.
    std::vector<Fault> breaches;  ///< Each broken limit, at the first case that breaks it.
    std::vector<int> subtasks;    ///< Those that it fits, counted from 1.
};

/// A problem whose whole input comes before its answer.
class Batch {
public:
    virtual ~Batch() = default;

    /// The judge's output for the judge's input.
    virtual Result<std::string> solve(Reader& reader, Method method) const = 0;

    /// The output of the chapter's `submission.cpp`, run in this process. None if there is no such
    /// program, or if the input is not one of the contest's, for which alone it is proved.
    [[nodiscard]] virtual std::optional<std::string> submitted(std::string_view input) const = 0;

    /// Whether a program that printed `got` has given the answer `expected`.
    [[nodiscard]] virtual bool accepts(std::string_view expected, std::string_view got) const = 0;

    /// A valid input as the literals to hand to the Signature's class, one a line: the
    /// constructor's, then each call's, or the name of Signature::undo. None if the class has no
    /// way to play this input.
    [[nodiscard]] virtual std::optional<std::string> as_calls(std::string_view input) const = 0;
};

/// A problem that is a conversation. Its input is the judge's opening.
class Dialogue {
public:
    virtual ~Dialogue() = default;

    /// A judge that opens with the input in `reader`. The seed picks its secrets.
    virtual Result<std::unique_ptr<Speaker>> judge(Reader& reader, std::uint64_t seed) const = 0;

    /// The same judge, playing one round for each of the `secrets`, in their order. A fault
    /// lies in `secrets` if that reader has one, and otherwise in the input.
    virtual Result<std::unique_ptr<Speaker>> judge_hiding(Reader& reader,
                                                          Reader& secrets) const = 0;

    /// A player, who learns the input from the judge.
    [[nodiscard]] virtual std::unique_ptr<Speaker> player(Method method) const = 0;
};

/// A problem that the reader can play by hand. It keeps no state between calls.
class Play {
public:
    virtual ~Play() = default;

    /// The input's first case, once the reader has made these moves. Each is a Key::move of the
    /// scene before it. A case that is too large to play by hand is a fault.
    virtual Result<Scene> after(Reader& reader, std::span<const std::string> moves) const = 0;
};

/// A problem with its solutions, generators and explanations. It is a Batch or a Dialogue too.
class Chapter {
public:
    virtual ~Chapter() = default;

    /// What it says about itself.
    [[nodiscard]] virtual const Facts& facts() const = 0;

    /// Null for a dialogue.
    [[nodiscard]] virtual const Batch* batch() const { return nullptr; }

    /// Null for a batch problem.
    [[nodiscard]] virtual const Dialogue* dialogue() const { return nullptr; }

    /// Null unless there is something to play.
    [[nodiscard]] virtual const Play* play() const { return nullptr; }

    /// Compares an input with the contest's limits. A fault means that `solve` refuses it too.
    /// For a Batch, it adds what `solve` gives to any `answers`, which saves a second reading.
    virtual Result<Validation> validate(Reader& reader, std::string* answers = nullptr) const = 0;

    /// The same input in the contest's own layout.
    virtual Result<std::string> rewrite(Reader& reader) const = 0;

    /// The answer and why. Only the first few cases of an input are worked.
    virtual Result<Explanation> explain(Reader& reader) const = 0;

    /// A valid input.
    [[nodiscard]] virtual std::string generate(const Order& order) const = 0;

    /// Offers valid inputs that are smaller than a valid `input`, boldest first, until one is
    /// taken. Returns whether one was.
    [[nodiscard]] virtual bool offer_smaller(std::string_view input,
                                             const Taker& takes_it) const = 0;

    /// Reads an input now, and returns a call that runs a tier on it and does nothing else.
    virtual Result<std::function<void()>> prepare(Reader& reader, std::size_t tier) const = 0;

    /// Computed figures for the lesson that belong to no one input.
    [[nodiscard]] virtual std::vector<Step> figures() const = 0;
};

}  // namespace proofread

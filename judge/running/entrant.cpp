#include "judge/running/entrant.hpp"

#include <algorithm>
#include <csignal>

#include <fmt/format.h>

#include "judge/running/calls.hpp"
#include "judge/running/interview.hpp"
#include "judge/running/series.hpp"
#include "judge/running/symptoms.hpp"
#include "lib/refusal.hpp"

namespace proofread::judge {
namespace {

constexpr double impatient_share = 0.1;
constexpr double hurried_share = 0.25;
constexpr double patient_share = 6;
constexpr double most_patient_extra_seconds = 10;
constexpr auto refused_memory = "It asked for more memory than there is.";

/// A program whose work was in a thread that died ends cleanly, with no answer or half of one.
void blame_a_dead_thread(Outcome& outcome) {
    const bool ended_cleanly =
        outcome.verdict == Verdict::wrong_answer || outcome.verdict == Verdict::protocol_error;
    if (!ended_cleanly || !complains_of_a_thread(outcome.messages)) return;
    const bool is_memory = complains_of_memory(outcome.messages);
    outcome.verdict = is_memory ? Verdict::memory_limit : Verdict::runtime_error;
    outcome.reason = is_memory ? refused_memory : "An exception ended one of its threads.";
}

}  // namespace

std::optional<Outcome> Entrant::attempt(const Test& test, Timing timing) const {
    if (task_.is_dialogue()) return talk(test, timing);
    const auto calls = program_.is_wrapped ? calls_for(test) : std::nullopt;
    if (program_.is_wrapped && !calls) return std::nullopt;
    const std::string& input = calls ? *calls : test.input;
    Outcome outcome = answer(program_.command, input, task_.longest_output(test), timing);
    if (says_it_lacks_undo(input, outcome.got)) return std::nullopt;
    if (outcome.verdict != Verdict::accepted) return outcome;
    if (auto objection = task_.objection(test, outcome.got)) {
        outcome.reason = std::move(*objection);
        outcome.verdict = Verdict::wrong_answer;
        blame_a_dead_thread(outcome);
    }
    return outcome;
}

std::vector<std::optional<Outcome>> Entrant::pass_in_series(
    const std::vector<std::shared_ptr<const Test>>& tests) const {
    std::vector<std::string> inputs;
    std::vector<std::size_t> places;  // Of those inputs among the tests.
    std::size_t longest_output = 0;
    for (std::size_t place = 0; place < tests.size(); ++place) {
        const Test& test = *tests[place];
        auto input = program_.is_wrapped ? calls_for(test) : test.input;
        if (!input) continue;
        inputs.push_back(std::move(*input));
        places.push_back(place);
        longest_output = std::max(longest_output, task_.longest_output(test));
    }
    const Outcome whole = answer(program_.series, series_of(inputs, program_.is_wrapped ? 3 : 1),
                                 longest_output, Timing::halved);
    // The answers that came before a crash or a time-out stand. Other faults have no one owner.
    if (whole.verdict == Verdict::memory_limit || whole.verdict == Verdict::output_limit ||
        whole.left_files || whole.seconds > seconds_ ||
        whole.megabytes > task_.contest().megabytes) {
        return {};
    }
    const auto answers = answers_in(whole.got);
    std::vector<std::optional<Outcome>> passed(tests.size());
    for (std::size_t next = 0; next < inputs.size(); ++next) {
        const Test& test = *tests[places[next]];
        const bool is_answered = next < answers.size();
        if (is_answered && says_it_lacks_undo(inputs[next], answers[next])) continue;
        if (!is_answered || answers[next].size() > task_.longest_output(test) ||
            task_.objection(test, answers[next])) {
            passed.resize(places[next]);
            break;
        }
        passed[places[next]] = {.seconds = whole.seconds / answers.size()};
    }
    return passed;
}

std::optional<std::string> Entrant::calls_for(const Test& test) const {
    const auto literals = task_.as_calls(test);
    if (!literals) return std::nullopt;
    std::string calls = one_value_a_line(*literals);
    if (lacks_undo_ && calls_by_name(calls, task_.contest().signature->undo)) return std::nullopt;
    return calls;
}

bool Entrant::says_it_lacks_undo(std::string_view input, std::string_view got) const {
    const bool says_so = program_.is_wrapped && got == no_such_method &&
                         calls_by_name(input, task_.contest().signature->undo);
    if (says_so) lacks_undo_ = true;
    return says_so;
}

Limits Entrant::limits_for(Timing timing, bool is_dialogue) const {
    double share = 1;
    if (timing == Timing::impatient) share = impatient_share;
    if (timing == Timing::halved) share = 0.5;
    if (timing == Timing::patient) {
        share = std::min(patient_share, 1 + most_patient_extra_seconds / seconds_);
    }
    // A pause in a dialogue is a deadlock, however slow the language.
    const double idle = is_dialogue ? std::min(1., share) : share * std::max(1., seconds_);
    return {.seconds = share * seconds_,
            .idle_seconds = std::max(0.2, idle),
            .megabytes = task_.contest().megabytes / (timing == Timing::halved ? 2 : 1) +
                         program_.runtime_megabytes};
}

Run Entrant::launch(const std::vector<std::string>& command, Wiring wiring, Timing timing) const {
    wiring.is_alone = timing == Timing::alone;
    const Limits limits = limits_for(timing, wiring.feed != nullptr);
    Run ran = run(pool_, {command, program_.folder, limits, program_.rights}, wiring);
    if (ran.ending.cause == Ending::Cause::not_started && program_.files) {
        throw Refusal(fmt::format(
            "proofread: a program that was built {}.\nDoes {} let files be executed? TMPDIR names "
            "another folder.",
            ran.in_words, pool_.scratch().parent_path().string()));
    }
    return ran;
}

/// The outcome as far as the process tells: accepted, if it ended well.
Outcome Entrant::outcome_of(const Run& ran) const {
    using enum Ending::Cause;
    const Ending& ending = ran.ending;
    Outcome outcome{.messages = ran.messages,
                    .seconds = ending.usage.seconds,
                    .megabytes = std::max(1., ending.usage.megabytes - program_.runtime_megabytes),
                    .ignored_input = !ran.has_read,
                    .left_files = ending.left_files};
    if (ending.is_clean() && !ran.passed_limit) return outcome;
    outcome.reason = fmt::format("It {}.", ran.in_words);
    if (ran.passed_limit) {
        outcome.verdict = Verdict::output_limit;
        outcome.reason = fmt::format("It printed more than {} KB.", *ran.passed_limit >> 10);
    } else if (ending.cause == out_of_time || ending.cause == idle) {
        outcome.verdict = Verdict::time_limit;
    } else if (ending.cause == out_of_memory) {
        outcome.verdict = Verdict::memory_limit;
        outcome.reason =
            fmt::format("It used more than {} MB, its stack included.", task_.contest().megabytes);
    } else if (complains_of_memory(ran.messages)) {
        outcome.verdict = Verdict::memory_limit;
        outcome.reason = refused_memory;
    } else if (ending.cause == signalled && ending.code == SIGSEGV &&
               is_too_large_to_load(program_.command.front())) {
        outcome.verdict = Verdict::memory_limit;
        outcome.reason = "Its global variables take more memory than there is.";
    } else {
        outcome.verdict = Verdict::runtime_error;
    }
    return outcome;
}

Outcome Entrant::answer(const std::vector<std::string>& command, std::string_view input,
                        std::size_t longest_output, Timing timing) const {
    Wiring wiring{.input = input};
    (program_.is_wrapped ? wiring.most_result : wiring.most_output) = longest_output;
    Run ran = launch(command, wiring, timing);
    Outcome outcome = outcome_of(ran);
    outcome.got = std::move(program_.is_wrapped ? ran.result : ran.output);
    if (program_.is_wrapped) add_keeping_both_ends(outcome.debugging, ran.output);
    return outcome;
}

Outcome Entrant::talk(const Test& test, Timing timing) const {
    Interview interview(task_.opponent(test), timing == Timing::hurried && may_be_hurried_);
    const auto hear = [&](std::string_view bytes) { return interview.hear(bytes); };
    const Run ran = launch(program_.command, {.feed = &interview.feed(), .listener = hear}, timing);
    const bool was_left_waiting = interview.standing().state == Speech::State::listening;
    if (ran.ending.is_clean()) interview.hear_end();

    Outcome outcome = outcome_of(ran);
    outcome.got = interview.transcript();
    // The judge heard all that was said before the program ended, so its objection came first.
    const Speech& standing = interview.standing();
    if (standing.state == Speech::State::failed || standing.state == Speech::State::broken) {
        outcome.verdict = verdict_of(standing);
        outcome.reason = fmt::format("The judge says: {}.", standing.fault.message);
    } else if (ran.ending.cause == Ending::Cause::idle && standing.state != Speech::State::solved) {
        outcome.reason =
            "It and the judge each waited for the other. End every line with a line break, and "
            "flush it: std::endl or fflush(stdout), print(…, flush=True), System.out.flush().";
    }
    if (was_left_waiting) blame_a_dead_thread(outcome);

    // Early replies may confuse a right program, and they save a slow one time.
    const bool passed_easily = standing.state == Speech::State::solved &&
                               outcome.verdict == Verdict::accepted &&
                               outcome.seconds <= hurried_share * seconds_;
    if (!interview.has_run_ahead() || passed_easily) return outcome;
    may_be_hurried_ = false;
    return talk(test, Timing::usual);
}

}  // namespace proofread::judge

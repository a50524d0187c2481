#include "cli/judging.hpp"

#include <algorithm>
#include <atomic>

#include <sched.h>

#include "cli/reports/excerpt.hpp"
#include "cli/reports/progress.hpp"
#include "cli/saved_input.hpp"
#include "judge/building/toolchain.hpp"
#include "judge/examiner.hpp"
#include "judge/gathering/archive.hpp"
#include "judge/gathering/roll.hpp"
#include "judge/parallel.hpp"
#include "judge/running/confinement.hpp"
#include "lib/text.hpp"

namespace proofread::cli {
namespace {

std::string objection_to_seconds(const std::string& text) {
    double seconds = 0;
    const auto* const end = text.data() + text.size();
    const auto parsed = std::from_chars(text.data(), end, seconds, std::chars_format::fixed);
    if (parsed.ptr == end && seconds >= 0.01 && seconds <= 3600) return {};
    return fmt::format("expected seconds, from 0.01 to 3600, found '{}'", text);
}

std::size_t default_jobs() {
    constexpr int most = 8;
    cpu_set_t usable{};  // hardware_concurrency() also counts cores that this process may not use.
    sched_getaffinity(0, sizeof usable, &usable);
    return std::clamp(CPU_COUNT(&usable), 1, most);
}

bool names_a_class(const JudgingOptions& options) {
    const auto& paths = options.paths;
    return paths.size() > 1 || std::ranges::any_of(paths, [](const std::string& path) {
               return std::filesystem::is_directory(path) || judge::is_zip(path);
           });
}

/// Otherwise a program that lacks its tools gets a refusal, and not a row.
bool wants_rows(const JudgingOptions& options) {
    return names_a_class(options) || options.csv || options.feedback;
}

/// One file is taken for the user's own, and is still judged where it cannot be confined.
judge::Trust trust_for(const JudgingOptions& options) {
    if (options.trust || options.paths.empty()) return judge::Trust::unconfined;
    const auto obstacle = judge::obstacle_to_confinement();
    if (!obstacle) return judge::Trust::confined;
    if (names_a_class(options)) {
        throw Refusal(
            fmt::format("proofread: programs cannot be confined here, because {}.\n"
                        "A folder, a zip or a list is checked only with --trust, which gives each "
                        "your rights.",
                        *obstacle));
    }
    print_error(fmt::format("proofread: the program is not confined, because {}.", *obstacle));
    return judge::Trust::unconfined;
}

std::vector<judge::Submission> submissions_for(const JudgingOptions& options,
                                               const judge::Pool& pool) {
    if (options.paths.empty() == options.command.empty()) {
        throw Refusal(
            "proofread: give either files and folders to check, or a command after --.\n"
            "Try 'proofread --help'.");
    }
    judge::Gathering gathering{.scratch = pool.scratch()};
    gathering.on_skip = [](const auto& path, auto reason) {
        print_error(fmt::format("Skipping {}: {}.", on_one_line(path.string()), reason));
    };
    if (options.language) gathering.language = find_language(*options.language);
    for (const auto& output : {options.csv, options.feedback}) {
        if (output) gathering.outputs.emplace_back(*output);
    }
    auto submissions = judge::find_submissions(options.paths, gathering);
    if (submissions.empty()) {
        submissions.push_back({.words = options.command, .is_command = true});
        submissions.back().student.name = submissions.back().name();
    }
    if (!wants_rows(options)) judge::require_tools(submissions.front());
    return submissions;
}

/// Hands on each report as it is made, on any thread.
void examine_all(const std::vector<judge::Submission>& submissions, const judge::Request& request,
                 judge::Pool& pool, const std::function<void(std::size_t, Report)>& on_report) {
    const auto count = submissions.size();
    Progress progress;
    std::atomic<std::size_t> done = 0;
    const auto on_progress = [&](const std::string& step) {
        progress.show(count == 1 ? step
                                 : fmt::format("{} of {} programs done", done.load(), count));
    };
    // Each may use every warden, so none stands idle while the last submission is examined.
    const judge::Examiner examiner{request, pool, on_progress};
    judge::first_to_stop(0, count, std::min(pool.size(), count), [&](std::size_t index) {
        const judge::Submission& submission = submissions[index];
        const auto first =
            request.only_test ? request.only_test : saved_test(request.task, submission);
        Report report = examiner.examine(submission, first);
        save_failing_input(request.task, report);
        on_report(index, std::move(report));
        ++done;
        return true;
    });
}

/// A row needs none of these, and one input may take megabytes.
void drop_long_texts(Report& report) {
    if (!report.findings.failure) return;
    auto& [test, outcome, is_only_slow] = *report.findings.failure;
    for (std::string* text :
         {&test.input, &test.expected, &outcome.got, &outcome.messages, &outcome.debugging}) {
        std::string().swap(*text);
    }
}

Exit exit_for(const std::vector<Report>& reports) {
    if (std::ranges::any_of(reports, &Report::lacks_tools)) return Exit::refused;
    const auto accepted = std::ranges::count(reports, Verdict::accepted, &Report::verdict);
    return accepted == std::ssize(reports) ? Exit::success : Exit::failed;
}

std::string objection_to_name(const std::string& text) {
    return text.empty() ? "expected a name, found none" : "";
}

}  // namespace

std::vector<std::string> language_names() {
    std::vector<std::string> names;
    for (const auto& language : judge::languages()) names.push_back(language.option);
    return names;
}

judge::Language find_language(std::string_view name) {
    return static_cast<judge::Language>(find_name("language", name, language_names()));
}

void JudgingOptions::add_to(CLI::App& app) {
    constexpr std::int64_t most_inputs = 100'000;
    constexpr std::int64_t most_jobs = 64;
    add_option(app, "FILE", paths, "Sources, executables, folders or zips; or -- and a command");
    app.add_flag("--why", why, "Also work the input and name the mistake: spoilers");
    app.add_flag("--json", json, "Print one line of JSON a program");
    add_option(app, "--csv FILE", csv, "Write a row of marks a program")->check(objection_to_name);
    add_option(app, "--feedback FOLDER", feedback, "Write a page a student")
        ->check(objection_to_name);
    add_option(app, "--lang NAME", language, joined(language_names(), ", "));
    add_seed(app, seed);
    add_option(app, "--cases N", cases, "How many inputs to try; 400 by default")
        ->check(whole_number(1, most_inputs));
    add_option(app, "--input FILE", input, "Try this input only")->excludes("--cases");
    add_option(app, "--time-limit SECONDS", seconds, "For one run; the contest's by default")
        ->check(objection_to_seconds);
    add_option(app, "--jobs N", jobs, "Runs at once; by default one a core, up to 8")
        ->check(whole_number(1, most_jobs));
    app.add_flag("--trust", trust, "Give programs your own rights, unconfined");
}

Sitting::Sitting(const JudgingOptions& options)
    : options_(options),
      trust_(trust_for(options)),
      pool_(options.jobs.value_or(default_jobs())),
      submissions_(submissions_for(options, *pool_)),
      marks_(options.csv, options.feedback, submissions_) {}

Exit Sitting::judge(const judge::Task& task, Occasion occasion) {
    judge::Request request{.task = task,
                           .seconds = options_.seconds,
                           .trust = trust_,
                           .names_mistakes = options_.why || options_.json || options_.csv,
                           .says_why = options_.why};
    if (options_.input) request.only_test = read_test(task, *options_.input);
    occasion.request = &request;
    occasion.seed = options_.seed;
    if (request.seconds) occasion.command += fmt::format(" --time-limit {}", *request.seconds);
    if (options_.language) occasion.command += " --lang " + for_the_shell(*options_.language);
    if (options_.trust) occasion.command += " --trust";

    const auto count = submissions_.size();
    const bool is_a_table = count > 1 && !options_.json;
    std::vector<Report> reports(count);
    std::vector<std::string> texts(count);
    std::vector<std::string> sections(count);
    examine_all(submissions_, request, *pool_, [&](std::size_t index, Report report) {
        if (report.lacks_tools && !wants_rows(options_)) {
            const Outcome& outcome = report.findings.failure->outcome;
            throw judge::ToolFault(outcome.reason, outcome.messages);
        }
        if (!is_a_table) texts[index] = (options_.json ? as_json : as_text)(report, occasion);
        if (options_.feedback) sections[index] = as_section(report, occasion);
        drop_long_texts(report);
        reports[index] = std::move(report);
    });
    pool_.reset();  // Signals now act as usual, that of a closed pipe among them.

    // Neither a closed pipe nor a full disk may cost both the marks and the table.
    std::exception_ptr unwritten;
    try {
        marks_.write(reports, sections, occasion);
    } catch (const std::runtime_error&) {
        unwritten = std::current_exception();
    }
    for (const std::string& text : texts) print(text);
    if (is_a_table) print(as_table(reports, occasion));
    if (unwritten) std::rethrow_exception(unwritten);
    if (is_a_table && !options_.feedback && exit_for(reports) != Exit::success) {
        print("For the whole reports, add --feedback FOLDER, or check a program by itself.\n");
    }
    return exit_for(reports);
}

}  // namespace proofread::cli

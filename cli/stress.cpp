#include <filesystem>

#include "cli/judging.hpp"
#include "cli/reports/excerpt.hpp"
#include "cli/shape_file.hpp"
#include "judge/files.hpp"
#include "judge/stress/comparison.hpp"
#include "judge/stress/stress_task.hpp"

namespace proofread::cli {
namespace {

namespace fs = std::filesystem;

constexpr auto stress_footer = R"(Examples:
  proofread stress solution.cpp --shape shape.txt --brute brute.py
  proofread stress solution.cpp --gen gen.py --brute brute.cpp --checker checker.cpp
  proofread stress solution.py --tests samples/ --tolerance 1e-6

A shape describes the input, a line for a line:
  n = int(1, 2e5)
  ints(n, -1e9, 1e9)
It also has permutation(n), parents(n), string(n, "a-z"), choice("a", "b"), tree(n), graph(n, m),
blocks under repeat(n): and oneof:, and bounds such as sum(n) <= 2e5.)";

struct StressOptions : JudgingOptions {
    std::optional<std::string> shape;
    std::optional<std::string> generator;
    std::optional<std::string> tests;
    std::optional<std::string> brute;
    std::optional<std::string> checker;
    std::optional<std::string> tolerance;
    int megabytes = 256;
};

std::optional<judge::Submission> assistant_at(const std::optional<std::string>& path) {
    if (!path) return std::nullopt;
    if (fs::is_directory(*path))
        throw Refusal("proofread: " + *path + " is a folder, not a program");
    const auto submission = judge::program_at(*path);
    judge::require_tools(submission);
    return submission;
}

std::string text_of(const fs::path& path) {
    const InputFile file(path);
    std::string text = judge::plain_text(file.source());
    if (text.find('\0') == std::string::npos) return text;
    throw Refusal(
        file.located({}, "expected UTF-8 text, found other bytes; save the file as UTF-8"));
}

/// The shortest first, so that the one reported is the easiest to work by hand.
std::vector<judge::Test> tests_in(const fs::path& folder) {
    if (!is_directory(folder)) throw Refusal("proofread: there is no folder " + folder.string());
    std::vector<judge::Test> tests;
    for (const fs::path& input : fs::recursive_directory_iterator(folder)) {
        if (input.extension() != ".in" || input.filename().string().starts_with('.')) continue;
        fs::path answer = fs::path(input).replace_extension(".ans");
        if (!exists(answer)) answer.replace_extension(".out");
        if (!exists(answer)) {
            throw Refusal(
                fmt::format("proofread: {} has no .ans or .out beside it", input.string()));
        }
        tests.push_back({.input = text_of(input), .expected = text_of(answer), .name = input});
    }
    if (tests.empty()) throw Refusal("proofread: " + folder.string() + " holds no NAME.in");
    std::ranges::sort(tests, {},
                      [](const auto& test) { return std::pair(test.input.size(), test.name); });
    return tests;
}

std::string command_for(const StressOptions& options) {
    std::string command = "proofread stress";
    for (const auto& [name, value] : {std::pair{"shape", options.shape},
                                      {"gen", options.generator},
                                      {"tests", options.tests},
                                      {"brute", options.brute},
                                      {"checker", options.checker},
                                      {"tolerance", options.tolerance}}) {
        if (value) command += fmt::format(" --{} {}", name, for_the_shell(*value));
    }
    const bool is_usual = options.megabytes == StressOptions().megabytes;
    return is_usual ? command : fmt::format("{} --memory-limit {}", command, options.megabytes);
}

std::string with_its_input(const judge::Mishap& mishap) {
    if (mishap.input.empty()) return mishap.what();
    std::string text = fmt::format("{}\nInput\n{}", mishap.what(), excerpt(mishap.input, 20, 0));
    const fs::path path = ".proofread/stress/no-verdict.in";
    try {
        create_directories(path.parent_path());
        judge::replace_file(path, mishap.input);
        return fmt::format("{}The input is saved as {}.", text, path.string());
    } catch (const std::runtime_error&) {
        return text + "The input could not be saved.";
    }
}

Exit stress(const StressOptions& options) {
    if (!options.shape && !options.generator && !options.tests) {
        throw Refusal("proofread: give --shape, --gen or --tests.\nTry 'proofread stress --help'.");
    }
    judge::Rules rules{assistant_at(options.brute), assistant_at(options.checker)};
    if (options.tolerance) rules.tolerance = judge::as_a_finite_number(*options.tolerance);
    Sitting sitting(options);
    judge::Supply supply{.shape_name = options.shape.value_or(""),
                         .generator = assistant_at(options.generator),
                         .seed = options.seed,
                         .inputs = options.cases};
    if (options.shape) supply.shape = read_shape(*options.shape);
    if (options.tests) supply.given = tests_in(*options.tests);
    Contest contest{.name = "stress", .megabytes = options.megabytes};
    contest.seconds = options.seconds.value_or(contest.seconds);
    try {
        const judge::StressTask task(contest, std::move(supply), rules, sitting.pool(),
                                     sitting.trust());
        return sitting.judge(task, {command_for(options)});
    } catch (const judge::Mishap& mishap) {
        throw Refusal(with_its_input(mishap));
    }
}

std::string objection_to_tolerance(const std::string& text) {
    const double tolerance = judge::as_a_finite_number(text).value_or(-1);
    if (tolerance >= 0 && tolerance < 1) return {};
    return fmt::format("expected a number from 0 to below 1, such as 1e-6, found '{}'", text);
}

}  // namespace

void add_stress(CLI::App& app, const std::vector<std::string>& command) {
    auto& own = *app.add_subcommand("stress", "Do the same for a problem of your own");
    auto& options = runs(own, stress);
    options.command = command;
    add_option(own, "--shape FILE", options.shape, "Draw and shrink inputs of this shape");
    add_option(own, "--gen FILE", options.generator,
               "Or run this program, with a seed as its argument")
        ->excludes("--shape");
    add_option(own, "--tests FOLDER", options.tests,
               "Run each NAME.in, with its NAME.ans or NAME.out");
    add_option(own, "--brute FILE", options.brute, "A plain solution that gives the right answers");
    add_option(own, "--checker FILE", options.checker,
               "Judges an output: CHECKER input output answer");
    add_option(own, "--tolerance ERROR", options.tolerance, "Allow this absolute or relative error")
        ->check(objection_to_tolerance)
        ->excludes("--checker");
    add_option(own, "--memory-limit MB", options.megabytes, "For one run; 256 by default")
        ->check(whole_number(16, 16'384));
    options.add_to(own);
    own.get_option("--why")->description("Also ask the sanitizers about a C or C++ program");
    own.get_option("--cases")->description(
        "How many inputs to draw; by default, up to 2000 in about 10 s");
    own.get_option("--time-limit")->description("For one run; 2 by default");
    own.footer(stress_footer);
}

}  // namespace proofread::cli

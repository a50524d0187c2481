#include "judge/building/build.hpp"

#include <algorithm>
#include <fstream>
#include <iterator>
#include <mutex>
#include <set>
#include <sstream>

#include <fmt/format.h>

#include "judge/building/cache.hpp"
#include "judge/parallel.hpp"

namespace proofread::judge {
namespace {

namespace fs = std::filesystem;

constexpr Limits compiler_limits{.seconds = 60, .idle_seconds = 20, .megabytes = 2048};

tl::unexpected<Outcome> compile_error(std::string reason, std::string messages = {}) {
    return tl::unexpected(Outcome{.verdict = Verdict::compile_error,
                                  .reason = std::move(reason),
                                  .messages = std::move(messages)});
}

/// The words of a script's `#!` line; none for any other file.
std::vector<std::string> interpreter_line(const fs::path& executable) {
    std::string start(256, '\0');
    std::ifstream(executable, std::ios::binary).getline(start.data(), std::ssize(start));
    if (!start.starts_with("#!")) return {};
    std::istringstream words(start.substr(2, start.find('\0') - 2));
    return {std::istream_iterator<std::string>(words), {}};
}

/// Run as a program, it would print nothing and be blamed for that.
bool is_a_class_without_a_driver(const std::string& source, Language language,
                                 const Contest& contest) {
    const LanguageFacts& facts = facts_of(language);
    if (!contest.signature || facts.drives_classes()) return false;
    const Outline outline(source, language);
    if (!outline.has({contest.signature->class_name})) return false;
    return std::ranges::none_of(facts.words_that_read,
                                [&](const std::string& word) { return outline.has({word}); });
}

std::string_view if_confined(Trust trust) {
    return trust == Trust::confined ? ", confined as it is without --trust" : "";
}

}  // namespace

Built Builder::build(const Submission& submission) const {
    if (submission.is_command) {
        Program program{
            .command = submission.words, .folder = fs::current_path(), .rights = {Trust::command}};
        program.command.front() = find_executable(submission.words.front());
        return program;
    }
    const fs::path path = submission.file();
    if (!submission.language) return as_it_stands(absolute(path));
    const auto source = read_source(path);
    if (!source) return compile_error(source.error());
    if (is_a_class_without_a_driver(*source, *submission.language, contest)) {
        return tl::unexpected(Outcome{
            .verdict = Verdict::not_judged,
            .reason = fmt::format("It is a class, and {} is judged only as a program that reads "
                                  "and prints.",
                                  facts_of(*submission.language).name)});
    }

    const bool has_headers = finds_headers && uses_gcc(submission.language);
    const Files headers = has_headers ? headers_beside(path, *source) : Files{};
    Built built = compile(*source, headers, *submission.language, true);
    if (!built) static_cast<void>(least_program(*submission.language, false));
    return built;
}

void Builder::require_a_sound_runtime(Language language) const {
    static std::mutex mutex;
    static std::set<Language> sound;
    const std::lock_guard lock(mutex);
    if (sound.contains(language)) return;
    const Program program = least_program(language, true);
    const Limits limits{10, 10, contest.megabytes + program.runtime_megabytes};
    const Run ran = run(pool, {program.command, {}, limits, program.rights});
    if (!ran.ending.is_clean()) {
        throw ToolFault(fmt::format("even an empty {} program cannot run here{}: it {}.",
                                    facts_of(language).name, if_confined(trust), ran.in_words),
                        ran.messages);
    }
    sound.insert(language);
}

Program Builder::least_program(Language language, bool is_cached) const {
    const LanguageFacts& facts = facts_of(language);
    const Built built = compile(facts.least_program, {}, language, is_cached);
    if (built) return *built;
    const Outcome& error = built.error();
    throw ToolFault(fmt::format("{} cannot build even an empty program here{}.{}{}", facts.tool,
                                if_confined(trust), error.reason.empty() ? "" : " ", error.reason),
                    error.messages);
}

Program Builder::as_it_stands(const fs::path& executable) const {
    if (trust != Trust::confined) return {.command = {executable}, .rights = {Trust::command}};
    Program program{.command = {executable}};
    if (const auto line = interpreter_line(executable); !line.empty()) {
        // The program's own PATH is not the user's, so `env` would find something else.
        const bool searches = line.size() == 2 && line.front().ends_with("/env");
        const auto toolchain = toolchain_at(find_executable(line[searches ? 1 : 0]), pool);
        if (searches) program.command = {toolchain.runtime, executable};
        program.rights.readable = toolchain.files;
    }
    program.rights.readable.push_back(executable);
    return program;
}

Built Builder::compile(const std::string& source, const Files& headers, Language language,
                       bool is_cached) const {
    const auto folder = std::make_shared<ScratchFolder>(pool.scratch());
    const Outline outline(source, language);
    const bool has_the_class = contest.signature && outline.defines(*contest.signature);
    const Ingredients ingredients{.source = source,
                                  .outline = outline,
                                  .signature = has_the_class ? &*contest.signature : nullptr,
                                  .toolchain = toolchain_of(language, pool),
                                  .folder = folder->path(),
                                  .megabytes = contest.megabytes,
                                  .checks = checks,
                                  .headers = headers,
                                  .pool = pool};
    const auto recipes = facts_of(language).recipes(ingredients);
    if (recipes.empty()) return compile_error("No class has a main method.");
    const auto program_of = [&](std::size_t recipe) {
        Program program = recipes.at(recipe).program;
        program.rights = {trust, ingredients.toolchain.files};
        program.rights.readable.push_back(folder->path());
        program.files = folder;
        return program;
    };

    const CacheEntry entry(ingredients, recipes, trust);
    if (const auto kept = is_cached ? entry.restore() : std::nullopt) return program_of(*kept);
    const auto taken = follow_one_of(recipes, ingredients);
    if (taken && is_cached) entry.keep(*taken);
    return taken.map(program_of);
}

tl::expected<std::size_t, Outcome> Builder::follow_one_of(const std::vector<Recipe>& recipes,
                                                          const Ingredients& ingredients) const {
    std::vector<std::optional<ScratchFolder>> folders(recipes.size());
    std::vector<std::optional<Run>> failures(recipes.size());
    const auto is_refused = [&](std::size_t index) {
        const fs::path& folder = folders[index].emplace(pool.scratch()).path();
        failures[index] = failed_step(recipes[index], ingredients, folder);
        return failures[index] && failures[index]->ending.cause == Ending::Cause::exited;
    };
    // The first suits most sources. A source with a slip in it must fail them all.
    const auto last = is_refused(0) ? first_to_stop(1, recipes.size(), pool.size(), is_refused) : 0;
    if (last < recipes.size() && !failures[last]) {
        rename(folders[last]->path(), ingredients.folder);
        return last;
    }
    const auto& errors = failures[last > 0 && recipes.front().is_a_shortcut ? 1 : 0]->messages;
    if (last == recipes.size()) return compile_error({}, errors);
    return compile_error(fmt::format("The compiler {}.", failures[last]->in_words), errors);
}

std::optional<fs::path> Builder::headers_for(const Ingredients& ingredients) const {
    static const auto folder = [&] {
        const Recipe recipe = header_recipe(ingredients);
        const ScratchFolder scratch(pool.scratch());
        return precompiled_header(ingredients.toolchain, recipe, [&] {
            const bool is_made = !failed_step(recipe, ingredients, scratch.path());
            return is_made ? std::optional(scratch.path() / source_stem) : std::nullopt;
        });
    }();
    return folder;
}

std::optional<Run> Builder::failed_step(Recipe recipe, const Ingredients& ingredients,
                                        const fs::path& folder) const {
    if (const auto made =
            recipe.wants_precompiled_header ? headers_for(ingredients) : std::nullopt) {
        Recipe::Command& command = recipe.steps.front();
        command.insert(command.begin() + 1, {"-include", *made / "all.hpp"});
        recipe.readable.push_back(*made);
    }
    for (const auto& [name, text] : recipe.files) write_scratch_file(folder / name, text);
    for (const auto& command : recipe.steps) {
        const Rights rights{trust, ingredients.toolchain.files + recipe.readable};
        Run ran = run(pool, {command, folder, compiler_limits, rights});
        add_keeping_both_ends(ran.messages, ran.output);  // Go's compiler reports there.
        if (!ran.ending.is_clean()) return ran;
    }
    // A confined linker cannot set a file's mode.
    for (const auto& made : fs::directory_iterator(folder)) {
        permissions(made, fs::perms::owner_all);
    }
    return std::nullopt;
}

std::string in_users_terms(std::string messages, const Submission& submission) {
    if (!submission.language) return messages;
    const auto ours = source_stem + facts_of(*submission.language).extensions.front();
    const auto theirs = submission.name();
    for (auto at = messages.find(ours); at != std::string::npos; at = messages.find(ours, at)) {
        // Python gives the whole path, through a folder that the user has never seen.
        const bool is_in_a_folder = at > 0 && messages[at - 1] == '/';
        const auto start = is_in_a_folder ? messages.find_last_of(" \t\"(\n", at) + 1 : at;
        messages.replace(start, at + ours.size() - start, theirs);
        at = start + theirs.size();
    }
    return messages;
}

}  // namespace proofread::judge

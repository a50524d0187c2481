// The commands, and what they share. Each declares its own options and help, in its own file.
#pragma once

#include <charconv>
#include <cstdint>
#include <memory>
#include <string>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "host/input_file.hpp"
#include "host/names.hpp"
#include "host/terminal.hpp"

namespace proofread::cli {

enum class Exit : std::uint8_t {
    success = 0,
    failed = 1,   ///< A solution failed, or an input breaks only the contest's limits.
    refused = 2,  ///< Bad usage, or an input that cannot be read.
};

/// `command` is the words after `--`, which CLI11 would take for more files.
void add_check(CLI::App& app, const std::vector<std::string>& command);
void add_stress(CLI::App& app, const std::vector<std::string>& command);
void add_starter(CLI::App& app);
void add_list(CLI::App& app);
void add_solve(CLI::App& app);
void add_explain(CLI::App& app);
void add_gen(CLI::App& app);
void add_validate(CLI::App& app);
void add_show(CLI::App& app);
void add_export(CLI::App& app);
void add_complete(CLI::App& app);
void add_man(CLI::App& app);

/// Those that `--help` lists. The others serve the shell and the build.
inline std::vector<const CLI::App*> listed_commands(const CLI::App& app) {
    return app.get_subcommands(
        [](const CLI::App* command) { return !command->get_group().empty(); });
}

/// Hands `player` each of the judge's lines as it arrives, and prints what it says at once.
Exit play(Speaker& player, const InputFile& judge);

/// Has `command` run on the options returned here, once they are parsed.
template <class Options>
Options& runs(CLI::App& command, Exit (*run)(const Options&)) {
    auto options = std::make_shared<Options>();
    // Success throws nothing: a static executable takes 3 ms to unwind its first exception.
    command.callback([=] {
        const Exit status = run(*options);
        if (status != Exit::success) throw CLI::RuntimeError(static_cast<int>(status));
    });
    return *options;
}

/// `usage` is as the help shows it: "--size N", or "FILE".
CLI::Option* add_option(CLI::App& command, const std::string& usage, auto& value,
                        const std::string& help) {
    const auto name = usage.substr(0, usage.find(' '));
    return command.add_option(name, value, help)
        ->type_name(name == usage ? "" : usage.substr(name.size() + 1));
}

inline void add_chapter(CLI::App& command, std::string& chapter) {
    add_option(command, "CHAPTER", chapter, "A name from 'proofread list', or the judge's name")
        ->required();
}

struct InputOptions {
    std::string chapter;
    std::string file = "-";

    void add_to(CLI::App& command) {
        add_chapter(command, chapter);
        add_option(command, "FILE", file, "The judge's input; standard input if absent or -");
    }
};

/// Plain decimals only: left to itself, CLI11 takes `010` for 8.
inline CLI::Validator whole_number(std::int64_t least, std::int64_t most = INT64_MAX) {
    const auto objection = [=](const std::string& text) {
        std::int64_t value = 0;
        std::from_chars(text.data(), text.data() + text.size(), value);
        if (std::to_string(value) == text && least <= value && value <= most) return std::string();
        return fmt::format("expected a number from {} to {}, found '{}'", least,
                           most == INT64_MAX ? "2⁶³ − 1" : std::to_string(most), text);
    };
    return {objection, ""};
}

inline void add_seed(CLI::App& command, std::uint64_t& seed) {
    add_option(command, "--seed S", seed, "The same seed gives the same inputs; 1 by default")
        ->check(whole_number(0));
}

}  // namespace proofread::cli

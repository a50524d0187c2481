// How each language is compiled and run.
#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "judge/building/outline.hpp"
#include "judge/building/source.hpp"
#include "judge/building/toolchain.hpp"
#include "judge/program.hpp"
#include "lib/chapter/contest.hpp"

namespace proofread::judge {

/// A compiler that includes headers lists them in this file, as a rule for `make`.
constexpr auto header_list = "headers.d";

enum class Checks : std::uint8_t { none, sanitizers };

/// All that the recipes for one source depend on.
struct Ingredients {
    const std::string& source;
    Outline outline;
    const Signature* signature;  ///< The contest's, if the source seems to have that class.
    const Toolchain& toolchain;
    std::filesystem::path folder;  ///< Where the program is put once it is built.
    int megabytes;                 ///< The contest's limit.
    Checks checks;
    const Files& headers;  ///< Its own.
    Pool& pool;
};

/// One way to make a program of a source.
struct Recipe {
    using Command = std::vector<std::string>;

    Files files;                 ///< Written to an empty folder.
    std::vector<Command> steps;  ///< Run there. All must succeed.
    Program program;
    std::vector<std::string> readable;  ///< By its steps, besides the toolchain.
    /// It builds what the next one builds, sooner, with things that a system may lack. So its
    /// errors say nothing of the source.
    bool is_a_shortcut = false;
    bool wants_precompiled_header = false;
};

inline Recipe::Command& operator+=(Recipe::Command& command, const Recipe::Command& more) {
    command.insert(command.end(), more.begin(), more.end());
    return command;
}

inline Recipe::Command operator+(Recipe::Command command, const Recipe::Command& more) {
    return command += more;
}

/// The first recipe that succeeds is taken. If none does, the first one's errors count.
/// Those that drive the class come first, and fail if it does not fit the signature.
/// There is no recipe for a source that has nothing to start.
std::vector<Recipe> cpp_recipes(const Ingredients& ingredients);
std::vector<Recipe> python_recipes(const Ingredients& ingredients);
std::vector<Recipe> pypy_recipes(const Ingredients& ingredients);
std::vector<Recipe> java_recipes(const Ingredients& ingredients);
std::vector<Recipe> c_recipes(const Ingredients& ingredients);
std::vector<Recipe> rust_recipes(const Ingredients& ingredients);
std::vector<Recipe> go_recipes(const Ingredients& ingredients);
std::vector<Recipe> kotlin_recipes(const Ingredients& ingredients);
std::vector<Recipe> javascript_recipes(const Ingredients& ingredients);

/// Precompiles bits/stdc++.h, into a file named as a program would be.
Recipe header_recipe(const Ingredients& ingredients);

/// In the order of Signature::Type.
using TypeNames = std::array<std::string_view, 5>;

constexpr TypeNames cpp_types{"int", "long long", "std::string", "std::vector<int>",
                              "std::vector<std::string>"};

std::string types_of(const std::vector<Signature::Parameter>& parameters, const TypeNames& names,
                     std::string_view separator);

/// What the Python and Java wrappers must know of the signature.
Recipe::Command words_for(const Signature& signature);

}  // namespace proofread::judge

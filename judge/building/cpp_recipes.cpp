#include <algorithm>

#include <fmt/format.h>

#include "embedded_wrappers.hpp"
#include "judge/building/recipe.hpp"

namespace proofread::judge {
namespace {

/// Each takes programs that the others refuse: C++17 brought std::size, and C++14 dropped gets.
constexpr std::array standards{"gnu++20", "gnu++2b", "gnu++17", "gnu++14", "gnu++11"};

/// Even precompiled, these two parts of bits/stdc++.h would take a quarter of every compile.
constexpr auto lean_header = R"(#define _GLIBCXX_FILESYSTEM
#define _GLIBCXX_FUTURE
#include <bits/stdc++.h>
)";

/// All that those two declare. A source with such a word may need it, or clash with it.
constexpr std::array names_left_out{
    "filesystem", "future",          "shared_future", "promise",      "packaged_task", "async",
    "launch",     "future_category", "future_errc",   "future_error", "future_status"};

/// What follows the submission uses no word that a macro would take. The linker's --wrap=main
/// starts the wrapper, whether or not the submission has a main.
constexpr auto wrapped_cpp = R"({wrapper}
struct ProofreadSignature {{
    using Constructor = proofread_wrapper::Types<{constructor}>;
    template <class Int> using Method = proofread_wrapper::Types<{parameters}>;
    static const char* undo_name() {{ return "{undo}"; }}
    template <class Object, class... Argument>
    static auto call(Object& object, Argument&... argument)
        -> decltype(object.{method}(argument...)) {{ return object.{method}(argument...); }}
    template <class Object>
    static auto undo(Object& object) -> decltype(object.{undo}()) {{ return object.{undo}(); }}
}};
using ProofreadStatus = int;
ProofreadStatus proofread_main();
extern "C" int __wrap_main() {{ return proofread_main(); }}
#line 1 "solution.cpp"
{source}

#line 1 "the call of {class_name}::{method}"
ProofreadStatus proofread_main() {{
    return proofread_wrapper::drive<ProofreadSignature, {class_name}>();
}}
)";

std::string with_cpp_wrapper(const std::string& source, const Signature& signature) {
    constexpr TypeNames of_any_width{"Int", cpp_types[1], cpp_types[2], "std::vector<Int>",
                                     cpp_types[4]};
    return fmt::format(wrapped_cpp, fmt::arg("wrapper", wrappers::wrapper_hpp),
                       fmt::arg("source", source), fmt::arg("class_name", signature.class_name),
                       fmt::arg("method", signature.method),
                       fmt::arg("undo", signature.undo.empty() ? "proofread_none" : signature.undo),
                       fmt::arg("constructor", types_of(signature.constructor, cpp_types, ", ")),
                       fmt::arg("parameters", types_of(signature.parameters, of_any_width, ", ")));
}

Recipe::Command gcc_command(const Ingredients& ingredients, const std::string& standard) {
    Recipe::Command command{ingredients.toolchain.compiler, "-std=" + standard, "-O2"};
    command += {"-DONLINE_JUDGE", "-Ulinux", "-Uunix", "-w"};
    command += {"-MD", "-MF", header_list, "-o", source_stem};
    if (ingredients.checks == Checks::sanitizers) {
        command += {"-O0", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover",
                    "-D_GLIBCXX_ASSERTIONS"};
    }
    return command;
}

/// `name` is the source's, and `file` the one that is compiled.
Recipe gcc_recipe(const Ingredients& ingredients, const std::string& standard,
                  const std::string& name, const std::string& file) {
    constexpr int sanitizer_megabytes = 1024;
    Recipe recipe{
        .files = {{name, ingredients.source}},
        .steps = {gcc_command(ingredients, standard)},
        .program = {.command = {ingredients.folder / source_stem},
                    .runtime_megabytes =
                        ingredients.checks == Checks::sanitizers ? sanitizer_megabytes : 0}};
    recipe.steps.front().push_back(file);
    recipe.files.insert(ingredients.headers.begin(), ingredients.headers.end());
    if (!ingredients.headers.empty()) recipe.steps.front().emplace_back("-I.");
    return recipe;
}

Recipe cpp_recipe(const Ingredients& ingredients, const std::string& standard, bool is_wrapped) {
    // Were the wrapper's file named as the submission's, errors would quote the wrong lines.
    const std::string file = is_wrapped ? "wrapped.cpp" : "solution.cpp";
    Recipe recipe = gcc_recipe(ingredients, standard, "solution.cpp", file);
    recipe.program.is_wrapped = is_wrapped;
    if (is_wrapped) {
        recipe.files[file] = with_cpp_wrapper(ingredients.source, *ingredients.signature);
        recipe.steps.front().emplace_back("-Wl,--wrap=main");
    }
    return recipe;
}

Recipe with_leetcodes_prelude(Recipe recipe) {
    recipe.files["prelude.hpp"] = "#include <bits/stdc++.h>\nusing namespace std;\n";
    recipe.steps.front() += {"-include", "prelude.hpp"};
    return recipe;
}

/// The program starts sooner too: loading its libraries takes longer than most small cases.
Recipe shortcut_to(Recipe recipe, const Outline& outline) {
    recipe.steps.front() += {"-static", "-fuse-ld=gold", "-s"};
    // Before glibc 2.34, threads have a library of their own, and a static program needs it whole.
    recipe.steps.front().emplace_back("-Wl,--whole-archive,-lpthread,--no-whole-archive");
    // Anything before the header, such as a macro or a pragma, could change what it means.
    const bool starts_with_it =
        recipe.files.contains("prelude.hpp") ||
        outline.starts_with({"#", "include", "<", "bits", "/", "stdc", "+", "+", ".", "h", ">"});
    recipe.wants_precompiled_header =
        starts_with_it && !recipe.files.contains("bits/stdc++.h") &&
        std::ranges::none_of(names_left_out, [&](const char* name) { return outline.has({name}); });
    recipe.is_a_shortcut = true;
    return recipe;
}

}  // namespace

Recipe header_recipe(const Ingredients& ingredients) {
    return {.files = {{"all.hpp", lean_header}},
            .steps = {gcc_command(ingredients, standards.front()) + Recipe::Command{"all.hpp"}}};
}

std::vector<Recipe> cpp_recipes(const Ingredients& ingredients) {
    const Outline& outline = ingredients.outline;
    const bool has_it_all =
        outline.has({"#", "include", "<", "bits"}) && outline.has({"namespace", "std"});
    std::vector<Recipe> recipes;
    if (ingredients.signature) {
        for (const auto* standard : standards) {
            const Recipe wrapped = cpp_recipe(ingredients, standard, true);
            // The prelude's names may clash with those of a file that has includes of its own.
            if (outline.has({"#", "include"})) recipes.push_back(wrapped);
            if (!has_it_all) recipes.push_back(with_leetcodes_prelude(wrapped));
        }
    }
    if (!ingredients.signature || outline.has({"main", "("})) {
        for (const auto* standard : standards) {
            recipes.push_back(cpp_recipe(ingredients, standard, false));
        }
    }
    if (ingredients.checks == Checks::none)
        recipes.insert(recipes.begin(), shortcut_to(recipes.front(), outline));
    return recipes;
}

std::vector<Recipe> c_recipes(const Ingredients& ingredients) {
    std::vector<Recipe> recipes;
    // C23 brought `bool` with no header, and newer compilers take an undeclared function only as
    // C89.
    for (const auto* standard : {"gnu17", "gnu2x", "gnu89"}) {
        recipes.push_back(gcc_recipe(ingredients, standard, "solution.c", "solution.c"));
        recipes.back().steps.front().emplace_back("-lm");
    }
    return recipes;
}

}  // namespace proofread::judge

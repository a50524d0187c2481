// Turns a submission into a program.
#pragma once

#include <tl/expected.hpp>

#include "judge/building/recipe.hpp"
#include "judge/building/submission.hpp"
#include "judge/outcome.hpp"
#include "judge/program.hpp"
#include "judge/running/run.hpp"

namespace proofread::judge {

/// The program, or a compile-error, or why it cannot be judged.
using Built = tl::expected<Program, Outcome>;

struct Builder {
    const Contest& contest;
    Pool& pool;
    Trust trust = Trust::confined;  ///< In the compiler and in the program alike.
    Checks checks = Checks::none;
    bool finds_headers = false;  ///< Those that lie beside a C or C++ source.

    /// Throws a ToolFault, rather than blame a source for a compiler that builds nothing at all.
    [[nodiscard]] Built build(const Submission& submission) const;

    /// Throws a ToolFault if even a program that does nothing fails.
    void require_a_sound_runtime(Language language) const;

private:
    [[nodiscard]] Program least_program(Language language, bool is_cached) const;
    [[nodiscard]] Program as_it_stands(const std::filesystem::path& executable) const;
    [[nodiscard]] Built compile(const std::string& source, const Files& headers, Language language,
                                bool is_cached) const;
    /// Which recipe is the first to succeed. What it made is then in Ingredients::folder.
    [[nodiscard]] tl::expected<std::size_t, Outcome> follow_one_of(
        const std::vector<Recipe>& recipes, const Ingredients& ingredients) const;
    [[nodiscard]] std::optional<std::filesystem::path> headers_for(
        const Ingredients& ingredients) const;
    [[nodiscard]] std::optional<Run> failed_step(Recipe recipe, const Ingredients& ingredients,
                                                 const std::filesystem::path& folder) const;
};

/// A compiler's or a runtime's messages, with the user's name for the source instead of ours.
std::string in_users_terms(std::string messages, const Submission& submission);

}  // namespace proofread::judge

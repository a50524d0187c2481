// Laws about generating, shrinking, writing and reading inputs.
#include <algorithm>
#include <set>

#include <fmt/ranges.h>

#include "lib/random.hpp"
#include "lib/text.hpp"
#include "tests/laws/laws.hpp"

namespace proofread {
namespace {

testing::AssertionResult keeps_the_limits(const Result<Validation>& validation) {
    if (!validation) return testing::AssertionFailure() << validation.error().message;
    if (validation->breaches.empty()) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "it breaks " << validation->breaches.front().message;
}

std::string rewritten(const Chapter& chapter, const std::string& input) {
    Reader reader(input);
    const auto text = chapter.rewrite(reader);
    return text ? *text : "refused: " + text.error().message;
}

std::string with_line_breaks(const std::string& input, std::string_view line_break) {
    return fmt::format("{}", fmt::join(lines_of(input), line_break));
}

std::vector<std::string> all_smaller(const Chapter& chapter, const std::string& input) {
    std::vector<std::string> smaller;
    EXPECT_FALSE(chapter.offer_smaller(input, [&](const std::string& shrunk) {
        smaller.push_back(shrunk);
        return false;
    }));
    return smaller;
}

}  // namespace

TEST_P(Law, generated_inputs_are_valid_and_read_back) {
    auto inputs = small_inputs();
    const auto& scale = facts().scale;
    for (auto size = scale.contest; size > scale.by_hand; size = size * 2 / 7) {
        std::ranges::move(inputs_of_size(size, 1), std::back_inserter(inputs));
    }
    for (const auto& input : inputs) {
        ASSERT_TRUE(keeps_the_limits(validate(input))) << input.substr(0, 2000);
        ASSERT_TRUE(rewritten(chapter(), input) == input) << input.substr(0, 2000);
    }
}

TEST_P(Law, inputs_of_a_subtasks_size_fit_it) {
    for (int subtask = 1; subtask <= std::ssize(facts().subtasks); ++subtask) {
        for (const auto& input : inputs_of_size(facts().subtasks[subtask - 1].size, 1)) {
            ASSERT_EQ(std::ranges::count(validate(input).value().subtasks, subtask), 1);
        }
    }
}

TEST_P(Law, the_seed_alone_decides_an_input) {
    const auto inputs = small_inputs();
    EXPECT_TRUE(inputs == small_inputs());
    EXPECT_GT(std::set(inputs.begin(), inputs.end()).size(), inputs.size() / 10);
}

TEST_P(Law, shrunk_inputs_are_valid_and_shrinking_ends) {
    Random random(1);
    for (auto input : inputs_of_size(facts().scale.by_hand, 4)) {
        std::set<std::string> seen{input};
        for (auto smaller = all_smaller(chapter(), input); !smaller.empty();
             smaller = all_smaller(chapter(), input)) {
            for (const auto& shrunk : smaller) {
                ASSERT_TRUE(keeps_the_limits(validate(shrunk))) << input << "became\n" << shrunk;
                ASSERT_FALSE(seen.contains(shrunk)) << "shrinking came back to\n" << shrunk;
            }
            input = random.pick(smaller);
            seen.insert(input);
        }
        EXPECT_LT(input.size(), 100U) << "shrinking stopped early, at\n" << input;
    }
}

TEST_P(Law, saving_and_pasting_change_nothing) {
    for (const auto& input : inputs_of_size(facts().scale.by_hand, 4)) {
        for (const auto* line_break : {"\n", "\r\n", "\r", " \t\n\n  ", "\u00A0\n"}) {
            for (const std::string start : {"", "\uFEFF", "Input\n", "\nSample Input 1:\r\n"}) {
                const auto saved = start + with_line_breaks(input, line_break);
                ASSERT_EQ(rewritten(chapter(), saved), input) << saved;
            }
        }
    }
}

TEST_P(Law, extra_data_is_refused_at_its_place) {
    for (const auto& input : inputs_of_size(facts().scale.by_hand, 4)) {
        const auto validation = validate(input + "  junk\n");
        ASSERT_FALSE(validation.has_value()) << input;
        EXPECT_EQ(validation.error().place.line, std::ssize(lines_of(input)) + 1);
        EXPECT_EQ(validation.error().place.column, 3);
        EXPECT_TRUE(validation.error().message.ends_with("found 'junk'"));
    }
}

TEST_P(Law, an_input_cut_off_after_its_first_word_is_refused) {
    for (const auto& input : inputs_of_size(facts().scale.by_hand, 4)) {
        const auto validation = validate(input.substr(0, input.find_first_of(" \n")));
        ASSERT_FALSE(validation.has_value()) << input;
        EXPECT_TRUE(validation.error().message.ends_with("found the end of the input"));
    }
}

}  // namespace proofread

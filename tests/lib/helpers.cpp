#include <limits>
#include <set>

#include <gmock/gmock.h>

#include "lib/random.hpp"
#include "lib/shrinking.hpp"
#include "lib/text.hpp"

namespace proofread {
namespace {

using testing::ElementsAre;

TEST(Random, draws_the_sequence_that_the_standard_fixes) {
    // The standard gives 9981545732273789042 as the 10000th output for this seed.
    Random random(5489);
    std::int64_t last = 0;
    for (int draws = 0; draws < 10'000; ++draws) {
        last = random.between(std::int64_t{0}, std::numeric_limits<std::int64_t>::max());
    }
    EXPECT_EQ(last, static_cast<std::int64_t>(9981545732273789042U - (std::uint64_t{1} << 63)));
}

TEST(Random, keeps_the_draws_that_users_seeds_stand_for) {
    Random random(1);
    std::uint64_t fingerprint = 0;
    for (int round = 0; round < 1000; ++round) {
        std::vector items{1, 2, 3, 4, 5};
        random.shuffle(items);
        fingerprint = 31 * fingerprint + items.front();
        fingerprint = 31 * fingerprint + random.favouring_edges(0, 9);
        fingerprint = 31 * fingerprint + random.of_any_magnitude(0, 1'000'000);
    }
    EXPECT_EQ(fingerprint, 13803205898851659523U);
}

TEST(Random, reaches_all_of_a_range_and_no_more) {
    Random random(1);
    std::set<std::int64_t> uniform;
    std::set<std::int64_t> edges;
    std::set<std::int64_t> magnitudes;
    std::set<std::vector<int>> orders;
    for (int draws = 0; draws < 500; ++draws) {
        uniform.insert(random.between(-2, 2));
        edges.insert(random.favouring_edges(-2, 2));
        magnitudes.insert(random.of_any_magnitude(-2, 2));
        std::vector items{1, 2, 3};
        random.shuffle(items);
        orders.insert(items);
    }
    for (const auto& drawn : {uniform, edges, magnitudes}) {
        EXPECT_THAT(drawn, ElementsAre(-2, -1, 0, 1, 2));
    }
    EXPECT_EQ(orders.size(), 6U);
}

TEST(Shrinking, tries_bold_steps_first) {
    EXPECT_THAT(smaller_numbers(10, 1), ElementsAre(1, 6, 8, 9));
    EXPECT_THAT(smaller_numbers(1, 1), ElementsAre());
    using List = std::vector<int>;
    EXPECT_THAT(shorter_lists(List{1, 2, 3}, 1),
                ElementsAre(List{3}, List{1, 2}, List{2, 3}, List{1, 3}, List{1, 2}));
    EXPECT_THAT(shorter_lists(List{1}, 1), ElementsAre());
    EXPECT_THAT(shorter_lists(List{1}, 0), ElementsAre(List{}));
}

TEST(Shrinking, drops_smaller_parts_only_while_the_copies_are_few) {
    const auto smallest_part = [](std::size_t count) {
        return count - shorter_lists(std::vector<int>(count), 0).back().size();
    };
    EXPECT_EQ(smallest_part(64), 1U);
    EXPECT_EQ(shorter_lists(std::vector<int>(65), 0).size(), 2U + 5 + 9 + 17 + 33);
    EXPECT_GT(shorter_lists(std::vector<int>(20'000), 0).size(), 64U);
    EXPECT_EQ(smallest_part(20'004), 5001U);
}

TEST(Text, prints_limits_as_statements_do) {
    EXPECT_EQ(short_form(1000), "1000");
    EXPECT_EQ(short_form(10'000), "10⁴");
    EXPECT_EQ(short_form(200'000), "2·10⁵");
    EXPECT_EQ(short_form(25'000'000), "2.5·10⁷");
    EXPECT_EQ(short_form(1'000'000'000'000'000'000), "10¹⁸");
    EXPECT_EQ(short_form(123'000), "123000");
}

TEST(Text, compares_outputs_as_a_judge_does) {
    EXPECT_TRUE(same_lines("Alice\nBob\n", "Alice \t\r\nBob"));
    EXPECT_TRUE(same_lines("\"0.666\"\n", "0.666\n\n"));
    EXPECT_FALSE(same_lines("\"076.845\"\n", "76.845\n"));
    EXPECT_FALSE(same_lines("{\"#  \"}\n", "{\"# \"}\n"));
    EXPECT_FALSE(same_lines("Alice\nBob\n", "Alice\n"));
}

TEST(Text, disarms_what_could_act_on_a_terminal) {
    EXPECT_EQ(printable("naïve\tname\n"), "naïve\tname\n");
    EXPECT_EQ(printable("\x1B[2J\r\u009B\u202E"), "<U+001B>[2J<U+000D><U+009B><U+202E>");
    // The ends of each range that is spelled out, and then their neighbours.
    EXPECT_EQ(printable("\x1F\x7F\u009F\u202A\u202E\u2066\u2069"),
              "<U+001F><U+007F><U+009F><U+202A><U+202E><U+2066><U+2069>");
    EXPECT_EQ(printable(" ~\u00A0\u2029\u202F\u2065\u206A"), " ~\u00A0\u2029\u202F\u2065\u206A");
    EXPECT_EQ(printable("\xE2"
                        "a\xFF"),
              "<0xE2>a<0xFF>");
}

}  // namespace
}  // namespace proofread

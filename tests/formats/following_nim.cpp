#include <numeric>

#include <fmt/ranges.h>

#include "tests/formats/formats.hpp"

namespace proofread {
namespace {

std::string equal_piles(int count, int stones) {
    return fmt::format("{{{}}}\n", fmt::join(std::vector(count, stones), ", "));
}

std::string amounts_up_to(int last) {
    std::vector<int> amounts(last);
    std::iota(amounts.begin(), amounts.end(), 1);
    return fmt::format("{{{}}}\n", fmt::join(amounts, ", "));
}

}  // namespace

TEST(following_nim_input, refuses_what_is_no_game) {
    EXPECT_EQ(solved("following_nim", "{} {2}"), "1:1: expected 1 or more items in piles, found 0");
    EXPECT_EQ(solved("following_nim", "{3, 0} {2}"),
              "1:5: expected a pile's size from 1 to 1000000, found '0'");
    EXPECT_EQ(solved("following_nim", "{3} {0}"),
              "1:6: expected a special amount from 1 to 1000000, found '0'");
    EXPECT_EQ(solved("following_nim", "{3}\n{2, 5, 2}"),
              "2:8: expected each special amount once, found '2' again");
}

TEST(following_nim_input, takes_special_amounts_in_any_order_or_none) {
    EXPECT_EQ(solved("following_nim", "[8, 10], [3, 2]"), "2\n");
    EXPECT_EQ(solved("following_nim", "{3, 5, 7} {}"), "3\n");
}

TEST(following_nim_input, takes_our_limits_and_no_more) {
    // The cold sizes are the multiples of 101, so each pile is hot and has one special move to one.
    EXPECT_EQ(solved("following_nim", equal_piles(100'000, 1'000'000) + amounts_up_to(100)),
              "100000\n");
    EXPECT_EQ(solved("following_nim", "{1000000, 1000000} {1000000}"), "2\n");
    EXPECT_THAT(solved("following_nim", equal_piles(100'001, 1) + "{1}"),
                testing::EndsWith("expected at most 100000 items in piles, found another"));
    EXPECT_THAT(solved("following_nim", "{1} " + amounts_up_to(101)),
                testing::EndsWith("expected at most 100 items in special, found another"));
    for (const auto* input : {"{1000001} {1}", "{1} {1000001}"}) {
        EXPECT_THAT(solved("following_nim", input), testing::EndsWith("found '1000001'"));
    }
}

TEST(following_nim_input, ignores_a_special_amount_just_past_the_largest_pile) {
    // Tables for 0 to 63 stones fill whole words, so the sanitizers would see one bit more.
    EXPECT_EQ(solved("following_nim", "{63} {64}"), "1\n");
}

TEST(following_nim_input, knows_the_edges_of_the_contest) {
    EXPECT_EQ(validated("following_nim", equal_piles(50, 100) + amounts_up_to(50)), "");
    EXPECT_EQ(validated("following_nim", "{1} {100}"), "");
    EXPECT_EQ(validated("following_nim", equal_piles(51, 1) + "{1}"), "1:1: 1 to 50 piles");
    EXPECT_EQ(validated("following_nim", "{101} {1}"), "1:1: 1 to 100 stones in a pile");
    EXPECT_EQ(validated("following_nim", "{1} {101}"), "1:1: special amounts from 1 to 100");
    EXPECT_EQ(validated("following_nim", "{1} {3, 2}"), "1:1: special amounts in increasing order");
    for (const int count : {0, 51}) {
        EXPECT_EQ(validated("following_nim", "{1} " + amounts_up_to(count)),
                  "1:1: 1 to 50 special amounts");
    }
}

}  // namespace proofread

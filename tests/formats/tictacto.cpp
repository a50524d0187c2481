#include "tests/formats/formats.hpp"

namespace proofread {
namespace {

std::string games_on_one_row(int games, int columns) {
    std::string game = fmt::format("1 {} 1\n", columns);
    for (int column = 1; column <= columns; ++column) game += fmt::format("1 {}\n", column);
    std::string input = fmt::format("{}\n", games);
    for (int count = 0; count < games; ++count) input += game;
    return input;
}

}  // namespace

TEST(tictacto_input, refuses_impossible_games) {
    EXPECT_EQ(solved("tictacto", "1\n1 2 1\n1 2\n 1 2\n"),
              "4:2: expected a free cell, found 1 2, which was taken on turn 1");
    EXPECT_EQ(solved("tictacto", "1\n1 2 1\n2 1\n"), "3:1: expected a row from 1 to 1, found '2'");
    EXPECT_EQ(solved("tictacto", "1\n1 2 1\n1 0\n"),
              "3:3: expected a column from 1 to 2, found '0'");
    EXPECT_EQ(solved("tictacto", "1\n3 2 3\n"), "2:5: expected K from 1 to 2, found '3'");
}

TEST(tictacto_input, reports_a_wrong_move_in_the_middle_of_a_batch) {
    const auto with_move = [](std::string_view move) {
        std::string input = games_on_one_row(1, 1000);
        return solved("tictacto", input.insert(input.find("1 101\n"), move));
    };
    EXPECT_EQ(with_move("0 500\n"), "103:1: expected a row from 1 to 1, found '0'");
    EXPECT_EQ(with_move("2 500\n"), "103:1: expected a row from 1 to 1, found '2'");
    EXPECT_EQ(with_move("1 0\n"), "103:3: expected a column from 1 to 1000, found '0'");
    EXPECT_EQ(with_move("1 1001\n"), "103:3: expected a column from 1 to 1000, found '1001'");
    EXPECT_EQ(with_move("1 99\n"),
              "103:1: expected a free cell, found 1 99, which was taken on turn 99");
}

TEST(tictacto_input, gives_no_answer_if_a_later_game_is_cut_off) {
    EXPECT_EQ(solved("tictacto", "2\n1 1 1\n1 1\n1 1 1\n"),
              "5:1: expected a row from 1 to 1, found the end of the input");
}

TEST(tictacto_input, refuses_too_many_cells_at_the_header) {
    EXPECT_THAT(solved("tictacto", "1\n5000 5000 1\n"), testing::StartsWith("3:1: expected a row"));
    EXPECT_EQ(solved("tictacto", "2\n1 1 1\n1 1\n5000 5000 1\n"),
              "4:6: expected the sum of N·M to be at most 25000000, found 25000001");
    EXPECT_THAT(solved("tictacto", "1\n25000000 25000000 1\n"),
                testing::EndsWith("found 625000000000000"));
}

TEST(tictacto_input, shrinks_the_games_themselves_once_they_are_few) {
    const auto shrinks_a_game = [](int games) {
        return chapter_named("tictacto")
            .offer_smaller(games_on_one_row(games, 2), [](const std::string& smaller) {
                return smaller.find("\n1 1 1\n") != std::string::npos;
            });
    };
    EXPECT_TRUE(shrinks_a_game(8));
    EXPECT_FALSE(shrinks_a_game(9));
}

TEST(tictacto_input, knows_the_edges_of_the_contest) {
    EXPECT_EQ(validated("tictacto", games_on_one_row(1000, 1000)), "");
    EXPECT_EQ(validated("tictacto", games_on_one_row(100'000, 1)), "");
    EXPECT_EQ(validated("tictacto", games_on_one_row(1, 1001)), "2:1: 1 ≤ K ≤ N, M ≤ 1000");
    EXPECT_EQ(validated("tictacto", games_on_one_row(100'001, 1)), "200002:1: T ≤ 10⁵");
    EXPECT_EQ(validated("tictacto", games_on_one_row(1001, 1000)),
              "1001002:1: the sum of N·M ≤ 10⁶");
}

}  // namespace proofread

#include "chapters/following_nim/problem.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "lib/reading/arguments.hpp"

namespace proofread::following_nim {
namespace {

Game read(Reader& reader) {
    Game game;
    Arguments arguments(reader);
    arguments.list("piles", 1, ours.piles, [&] {
        game.piles.push_back(reader.small_number("a pile's size", 1, ours.stones));
    });
    arguments.list("special", 0, ours.special_amounts, [&] {
        const int amount = reader.small_number("a special amount", 1, ours.stones);
        if (std::ranges::count(game.special, amount) > 0) {
            reader.reject(reader.place(), "each special amount once",
                          fmt::format("'{}' again", amount));
        }
        game.special.push_back(amount);
    });
    arguments.finish();
    return game;
}

std::string write(const Game& game) {
    return fmt::format("{{{}}}\n{{{}}}\n", fmt::join(game.piles, ", "),
                       fmt::join(game.special, ", "));
}

bool has_contest_stones(const std::vector<int>& counts) {
    return std::ranges::all_of(counts, [](int stones) { return stones <= contest.stones; });
}

std::vector<Limit<Game>> contest_limits() {
    return {
        {fmt::format("1 to {} piles", contest.piles),
         [](const Game& game) { return std::ssize(game.piles) <= contest.piles; }},
        {fmt::format("1 to {} stones in a pile", contest.stones),
         [](const Game& game) { return has_contest_stones(game.piles); }},
        {fmt::format("1 to {} special amounts", contest.special_amounts),
         [](const Game& game) {
             return !game.special.empty() && std::ssize(game.special) <= contest.special_amounts;
         }},
        {fmt::format("special amounts from 1 to {}", contest.stones),
         [](const Game& game) { return has_contest_stones(game.special); }},
        {"special amounts in increasing order",
         [](const Game& game) { return std::ranges::is_sorted(game.special); }},
    };
}

}  // namespace

Problem<Game> problem() {
    using enum Signature::Type;
    return {
        .contest = {.name = "following_nim",
                    .source = "TopCoder SRM 789",
                    .judge_names = {"FollowingNim"},
                    .seconds = 2,
                    .megabytes = 256,
                    .signature =
                        Signature{.class_name = "FollowingNim",
                                  .method = "countWinningMoves",
                                  .parameters = {{int32_list, "piles"}, {int32_list, "special"}},
                                  .result = int32}},
        .contest_limits = contest_limits(),
        .our_limits =
            fmt::format("up to {0} piles of up to {1} stones, and 0 to {2} distinct "
                        "special amounts up to {1}, in any order",
                        short_form(ours.piles), short_form(ours.stones), ours.special_amounts),
        .subtasks = {{{.limits = "all", .size = contest.stones}}},
        .read = read,
        .write = write,
    };
}

Output<Game, Count> output() {
    return {.write = [](const Game&, const Count& count) { return fmt::format("{}\n", count); }};
}

}  // namespace proofread::following_nim

#include "chapters/grid_game/cases.hpp"

#include <algorithm>
#include <bit>

#include "chapters/grid_game/dealer.hpp"
#include "chapters/grid_game/rules.hpp"

namespace proofread::grid_game {
namespace {

/// Balanced, or half of the time one pile away from it.
Game in_cancelling_groups(Random& random, Dealer dealer) {
    while (dealer.goes_on()) {
        const std::int64_t row = dealer.any_row();
        dealer.put_cancelling(row, random.between(2, 5));
    }
    return dealer.finish(random.one_in(2));
}

Game nearly_balanced(Random& random, std::int64_t size) {
    return in_cancelling_groups(random, Dealer(random, size, {}));
}

Game largest(Random& random, std::int64_t size) {
    return in_cancelling_groups(random, {random, size, {.rows_and_limit = true, .piles = true}});
}

Game scattered(Random& random, std::int64_t size) {
    Dealer dealer(random, size, {});
    while (dealer.goes_on()) {
        const std::int64_t row = dealer.any_row();
        dealer.put(row, dealer.any_residue());
    }
    return dealer.finish(false);
}

/// Pairs of equal residues, at a distance that is just not a multiple of K + 1.
Game near_classes(Random& random, std::int64_t size) {
    Dealer dealer(random, size, {});
    const auto gap = random.pick<std::int64_t>({1, dealer.limit(), dealer.limit() + 2});
    const auto pairs = random.of_any_magnitude(1, (dealer.room() + 1) / 2);
    for (std::int64_t pair = 0; pair < pairs; ++pair) {
        const auto row = std::min(dealer.any_row(), std::max<std::int64_t>(1, dealer.rows() - gap));
        const auto residue = dealer.any_residue();
        dealer.put(row, residue);
        dealer.put(std::min(row + gap, dealer.rows()), residue);
    }
    return dealer.finish(false);
}

Game multiples(Random& random, std::int64_t size) {
    Dealer dealer(random, size, {});
    while (dealer.goes_on()) dealer.put(dealer.any_row(), 0);
    return dealer.finish(random.one_in(2));
}

/// Often in class 0 or class K, the two ends of an array.
std::int64_t edge_row(Random& random, Dealer& dealer) {
    const auto row = random.pick<std::int64_t>(
        {dealer.limit(), dealer.limit() + 1, dealer.rows(), dealer.any_row()});
    return std::min(row, dealer.rows());
}

Game one_class(Random& random, std::int64_t size) {
    Dealer dealer(random, size, {.rows_and_limit = random.one_in(2)});
    dealer.put_cancelling(edge_row(random, dealer), dealer.room());
    return dealer.finish(random.one_in(2));
}

/// An XOR of K + 1 is not 0, although its residue is. Only a K + 1 that is a power of two is safe.
Game large_xor(Random& random, std::int64_t size) {
    Dealer dealer(random, size, {.rows_and_limit = random.one_in(2), .piles = true});
    const auto top_bit = static_cast<std::int64_t>(std::bit_floor<std::uint64_t>(dealer.limit()));
    const std::int64_t row = edge_row(random, dealer);
    dealer.put(row, top_bit);
    dealer.put(row, dealer.limit() + 1 - top_bit);
    return dealer.finish(false);
}

/// So light that an input holds the most games, although the sum of K has no bound.
Game few_piles(Random& random, std::int64_t size) {
    Dealer dealer(random, size, {.rows_and_limit = true, .piles = true});
    const std::int64_t row = edge_row(random, dealer);
    dealer.put_cancelling(row, random.between(1, 4));
    return dealer.finish(random.one_in(2));
}

}  // namespace

std::vector<Game> every_game(std::int64_t rows, std::int64_t limit, std::int64_t most_stones) {
    std::vector<Game> games{{.rows = rows, .limit = limit}};
    for (const Position cell : all_cells(rows)) {
        for (std::size_t index = 0, count = games.size(); index < count; ++index) {
            for (std::int64_t stones = 1; stones <= most_stones; ++stones) {
                games.push_back(games[index]);
                games.back().piles.push_back({cell, stones});
            }
        }
    }
    games.erase(games.begin());
    return games;
}

Cases<Game> cases() {
    return {
        .scale = {.meaning = "the bound on M and K",
                  .by_hand = searchable_size,
                  .contest = contest_piles,
                  .measured = {1, 2, 3, 4, 10, 100, 1000, 10'000, 50'000, contest_piles}},
        .families = {{{"nearly_balanced", "a lost board, or one pile off"}, nearly_balanced},
                     {{"scattered", "piles anywhere, of any size"}, scattered},
                     {{"near_classes", "equal piles 1, K or K + 2 rows apart"}, near_classes},
                     {{"multiples", "piles that are multiples of K + 1"}, multiples},
                     {{"one_class", "rows that are multiples of K + 1 apart"}, one_class},
                     {{"large_xor", "two residues whose XOR is K + 1"}, large_xor},
                     {{"few_piles", "the largest N and K, many times over"}, few_piles},
                     {{"largest", "N, M and K at their bounds", 8}, largest}},
        .shrink = shrink,
    };
}

}  // namespace proofread::grid_game

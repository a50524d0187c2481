#include <fmt/ranges.h>

#include "chapters/following_nim/explain.hpp"
#include "chapters/following_nim/pictures.hpp"
#include "chapters/following_nim/tiers/game_search.hpp"

namespace proofread::following_nim {
namespace {

Step special_moves_figure(const std::vector<int>& special, const SizeTable& table) {
    Table sizes{.headings = {"Size", "Special moves lead to", "So it is"}};
    for (int size = 0; size < std::ssize(table.is_cold); ++size) {
        std::vector<std::string> targets;
        for (const int amount : special) {
            if (amount > size) continue;
            targets.push_back(
                fmt::format("{} ({})", size - amount, kind_of(table, size - amount).text));
        }
        sizes.rows.push_back({number_cell(size),
                              targets.empty() ? Cell{"nothing", Tone::faint}
                                              : Cell{fmt::format("{}", fmt::join(targets, ", "))},
                              kind_of(table, size)});
    }
    return {.title = "Special moves alone", .blocks = {sizes}};
}

/// Found by search alone, so that the lesson can show the pattern before it explains it.
Step two_piles_figure(const std::vector<int>& special, int limit) {
    Search search(special);
    Grid grid{.caption = "Two piles, and a free choice between them. L: the player to move loses."};
    for (int first = 0; first < limit; ++first) {
        grid.row_labels.push_back(std::to_string(first));
        auto& row = grid.rows.emplace_back();
        for (int second = 0; second < limit; ++second) {
            row.push_back(search.wins({.sizes = {first, second}}) ? Cell{"·", Tone::faint}
                                                                  : Cell{"L", Tone::bad});
        }
    }
    grid.column_labels = grid.row_labels;
    return {.title = "Two piles", .blocks = {grid}};
}

Step ranks_figure(const SizeTable& table) {
    Grid grid{.caption = "The cold sizes, numbered from 0",
              .rows = {{}, {}},
              .row_labels = {"Size", "Rank"}};
    for (const int size : table.colds) {
        grid.rows[0].push_back({std::to_string(size), Tone::first});
        grid.rows[1].push_back(number_cell(table.rank[size]));
    }
    return {.title = "Ranks", .blocks = {grid}};
}

}  // namespace

std::vector<Step> figures() {
    const std::vector<int> special{2, 3};
    constexpr int limit = 12;
    const SizeTable table = sizes_below(special, limit);
    return {two_piles_figure(special, limit), special_moves_figure(special, table),
            ranks_figure(table)};
}

}  // namespace proofread::following_nim

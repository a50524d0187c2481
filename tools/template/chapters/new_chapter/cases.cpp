#include "chapters/new_chapter/cases.hpp"

namespace proofread::new_chapter {
namespace {

Rows any_magnitude(Random& random, std::int64_t size) {
    const auto longest = random.of_any_magnitude(1, size);
    return {random.between(std::int64_t{1}, longest), longest};
}

Rows edges(Random& random, std::int64_t size) {
    const auto longest = random.favouring_edges<std::int64_t>(1, size);
    return {random.favouring_edges<std::int64_t>(1, longest), longest};
}

Rows most_rows(Random& random, std::int64_t size) {
    return {random.between(std::int64_t{1}, 1 + size / 100), size};
}

}  // namespace

Cases<Rows> cases() {
    return {
        .scale = {.meaning = "the bound on B",
                  .by_hand = 20,
                  .contest = contest_length,
                  .measured = {1000, 100'000, 10'000'000, contest_length}},
        .families = {{{"any_magnitude", "numbers of every length"}, any_magnitude},
                     {{"edges", "a single row, a row of one coin, the longest row"}, edges},
                     {{"most_rows", "nearly as many rows as there can be"}, most_rows}},
        .shrink = shrink,
    };
}

}  // namespace proofread::new_chapter

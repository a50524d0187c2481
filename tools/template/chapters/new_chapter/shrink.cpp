#include "chapters/new_chapter/cases.hpp"
#include "lib/shrinking.hpp"

namespace proofread::new_chapter {

std::vector<Rows> shrink(const Rows& rows) {
    const auto [shortest, longest] = rows;
    std::vector<Rows> smaller;
    for (const auto less : smaller_numbers(longest, shortest)) smaller.push_back({shortest, less});
    for (const auto less : smaller_numbers<std::int64_t>(shortest, 1)) {
        smaller.push_back({less, longest - (shortest - less)});
        smaller.push_back({less, longest});
    }
    return smaller;
}

}  // namespace proofread::new_chapter

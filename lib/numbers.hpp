/// @file
/// A range of integers as a list.
#pragma once

#include <numeric>
#include <vector>

namespace proofread {

/// The `count` consecutive numbers that start at `first`.
inline std::vector<int> numbers_from(int first, std::size_t count) {
    std::vector<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), first);
    return numbers;
}

}  // namespace proofread

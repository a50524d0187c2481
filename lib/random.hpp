/// @file
/// Random draws that are the same on every platform.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <type_traits>
#include <utility>
#include <vector>

#include <boost/random/mersenne_twister.hpp>

namespace proofread {

/// The standard fixes what `mt19937_64` returns, but not what its distributions or `std::shuffle`
/// make of that, so the draws are our own. Nor does it fix the order in which a call's arguments
/// or an operator's operands are evaluated: make one draw a statement, or draw inside braces.
///
/// A number has the type of its upper bound.
class Random {
public:
    /// Equal seeds give equal draws.
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    /// Uniform in `least..most`, both included. Needs 0 ≤ most − least < 2⁶³.
    template <class Integer>
    Integer between(std::type_identity_t<Integer> least, Integer most) {
        const auto span = static_cast<std::uint64_t>(most) - static_cast<std::uint64_t>(least);
        const auto mask = std::bit_ceil(span + 1) - 1;
        std::uint64_t offset = engine_() & mask;
        while (offset > span) offset = engine_() & mask;
        return static_cast<Integer>(least + offset);
    }

    /// In `least..most`, and half of the time at an end of the range or next to one.
    template <class Integer>
    Integer favouring_edges(std::type_identity_t<Integer> least, Integer most) {
        if (one_in(2)) return between(least, most);
        const Integer inset = one_in(3) && least < most ? 1 : 0;
        return one_in(2) ? least + inset : most - inset;
    }

    /// In `least..most`, with each bit length of the distance from `least` equally likely.
    template <class Integer>
    Integer of_any_magnitude(std::type_identity_t<Integer> least, Integer most) {
        const auto span = static_cast<std::uint64_t>(most - least);
        const auto bits = between(0, std::bit_width(span));
        return between(
            least, static_cast<Integer>(least + std::min(span, (std::uint64_t{1} << bits) - 1)));
    }

    /// True once in `draws` times.
    bool one_in(int draws) { return between(1, draws) == 1; }

    /// One of `items`, which is not empty.
    template <class Item>
    Item pick(const std::vector<Item>& items) {
        return items[between(0, items.size() - 1)];
    }

    /// Makes every order of `items` equally likely.
    template <class Item>
    void shuffle(std::vector<Item>& items) {
        // As between() draws, but with no branch to guess: a refused draw swaps an item with
        // itself.
        std::uint64_t count = items.size();
        for (auto power = std::bit_ceil(count); power > 1; power /= 2) {
            while (count > power / 2) {
                const std::uint64_t draw = engine_() & (power - 1);
                std::swap(items[count - 1], items[std::min(draw, count - 1)]);
                count -= draw < count ? 1 : 0;
            }
        }
    }

private:
    boost::mt19937_64 engine_;  ///< The standard's numbers, in under half of libstdc++'s time.
};

}  // namespace proofread

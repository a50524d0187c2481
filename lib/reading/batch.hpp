/// @file
/// Splits thousands of numbers at a time, in loops that the compiler turns into vector code.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace proofread {

/// The numbers in one stretch of text. It handles only the dullest text, and reports no errors:
/// whatever it declines is left to Reader::number().
class NumberBatch {
public:
    static constexpr std::size_t most_bytes = 4032;  ///< Few enough to stay in the nearest cache.

    /// A stretch at the start of the text.
    struct Extent {
        std::size_t bytes;  ///< Its length.
        int line_breaks;    ///< CRLF is one.
    };

    /// The numbers of `text` that a blank follows within its first `most_bytes`. None at all unless
    /// those bytes are spaces, line breaks and numbers below 4·10⁹ with no leading zero.
    std::span<const std::uint32_t> split(std::string_view text);

    /// What the first `count` numbers just split take up. Needs count ≥ 1.
    [[nodiscard]] Extent extent_of(std::size_t count) const;

    /// How much text a number and its blanks are likely to take at most.
    [[nodiscard]] std::size_t bytes_a_number() const { return has_met_long_numbers_ ? 12 : 6; }

    /// Four bytes of each number. Like the text, it has room for the loops to overshoot.
    using Lanes = std::array<std::uint32_t, most_bytes / 2 + 8>;

private:
    std::array<char, most_bytes + 192> padded_;
    std::array<Lanes, 3> lanes_;  ///< The last four bytes first. The values replace those.
    std::array<std::uint64_t, most_bytes / 64> ends_;  ///< A bit for the blank after each number.
    std::string_view text_;                            ///< Within `padded_`.
    int line_breaks_ = 0;
    bool has_met_long_numbers_ = false;  ///< Of five digits or more.
};

}  // namespace proofread

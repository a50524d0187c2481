/// @file
/// Writes numbers by the million.
#pragma once

#include <array>
#include <charconv>
#include <cstdint>
#include <cstring>

namespace proofread {

/// The bytes that write_numeral() may use.
inline constexpr std::size_t longest_numeral = 20;

/// As `std::to_chars`. The longest inputs are of small numbers, which are quicker to look up.
inline char* write_numeral(char* start, std::int64_t number) {
    struct Numeral {
        std::array<char, 7> digits;
        std::uint8_t length;
    };
    static constexpr auto table = [] {
        std::array<Numeral, 1024> numerals{};
        for (int small = 0; auto& [digits, length] : numerals) {
            for (int rest = small; rest > 0 || length == 0; rest /= 10) ++length;
            for (int place = length, rest = small++; place-- > 0; rest /= 10) {
                digits[place] = static_cast<char>('0' + rest % 10);
            }
        }
        return numerals;
    }();
    if (number < 0 || number >= std::ssize(table)) {
        return std::to_chars(start, start + longest_numeral, number).ptr;
    }
    std::memcpy(start, &table[number], sizeof(Numeral));
    return start + table[number].length;
}

}  // namespace proofread

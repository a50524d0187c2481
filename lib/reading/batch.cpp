#include "lib/reading/batch.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "lib/vectorised.hpp"

namespace proofread {
namespace {

constexpr std::size_t block = 64;

/// Sixteen bytes, on which an operator acts all at once. A true comparison gives −1.
using Bytes = std::uint8_t __attribute__((vector_size(16)));

template <class Value>
Value load(const char* bytes) {
    Value value;
    std::memcpy(&value, bytes, sizeof value);
    return value;
}

int sum_of(Bytes counts) {
    int sum = 0;
    for (std::size_t lane = 0; lane < sizeof counts; ++lane) sum += counts[lane];
    return sum;
}

using Lanes = NumberBatch::Lanes;

/// How many of the bounds `value` reaches.
template <std::uint32_t... Bounds>
int reached(std::uint32_t value) {
    return (static_cast<int>(value >= Bounds) + ...);
}

struct Census {
    int digits = 0;
    int line_breaks = 0;
    int others = 0;  ///< Neither digits nor blanks.
};

/// Reads on into the spaces that follow `text`. Its counts stay below 256 in each lane.
FOR_EACH_PROCESSOR Census census_of(std::string_view text) {
    static_assert(NumberBatch::most_bytes <= 255 * sizeof(Bytes));
    Bytes digits{};
    Bytes line_breaks{};
    Bytes others{};
    for (std::size_t at = 0; at < text.size(); at += sizeof(Bytes)) {
        const auto bytes = load<Bytes>(text.data() + at);
        const auto is_digit = bytes - '0' <= 9;
        const auto is_feed = bytes == '\n';
        const auto is_return = bytes == '\r';
        digits -= is_digit;
        line_breaks -= is_feed | (is_return & (load<Bytes>(text.data() + at + 1) != '\n'));
        others -= ~(is_digit | is_feed | is_return | (bytes == ' '));
    }
    return {sum_of(digits), sum_of(line_breaks), sum_of(others)};
}

// region batch
/// Bit i says whether byte i is a digit: blanks lack the bit 0x10, and digits have it.
std::uint64_t digit_bits(const char* text) {
    std::uint64_t bits = 0;
#pragma GCC unroll 8
    for (std::size_t start = 0; start < block; start += 8) {
        const auto flags = load<std::uint64_t>(text + start) & 0x1010'1010'1010'1010;
        bits |= (flags * 0x0010'2040'8102'0408 >> 56) << start;  // Packs eight bits into a byte.
    }
    return bits;
}

/// Marks where each number ends, and copies out its last 4·Depth bytes. Returns how many there are.
template <std::ptrdiff_t Depth>
FOR_EACH_PROCESSOR std::size_t gather(std::string_view text, std::uint64_t* ends, Lanes* lanes) {
    std::size_t count = 0;
    std::uint64_t digit_before = 0;
    for (const char* start = text.data(); start < text.data() + text.size(); start += block) {
        const std::uint64_t digits = digit_bits(start);
        std::uint64_t left = *ends++ = (digits << 1 | digit_before) & ~digits;
        digit_before = digits >> 63;
        std::size_t next = count;
        count += std::popcount(left);
        // Six at a time, needed or not, so that the number of rounds is easy to predict.
        while (next < count) {
#pragma GCC unroll 6
            for (int unrolled = 0; unrolled < 6; ++unrolled, ++next, left &= left - 1) {
                const char* const end = start + std::countr_zero(left);
#pragma GCC unroll 3
                for (std::ptrdiff_t depth = 0; depth < Depth; ++depth) {
                    lanes[depth][next] = load<std::uint32_t>(end - 4 * (depth + 1));
                }
            }
        }
    }
    return count;
}

constexpr std::uint32_t four_digits = 0x1010'1010;

/// The number that four bytes end with.
std::uint32_t value_of(std::uint32_t bytes) {
    std::uint32_t outside = (~bytes & four_digits) >> 4;  // Blanks, then all before a blank.
    outside |= outside >> 8;
    outside |= outside >> 16;
    const std::uint32_t digits = bytes & 0x0F0F'0F0F & ~(outside * 0x0F);
    const std::uint32_t pairs = (digits * 10 + (digits >> 8)) & 0x00FF'00FF;
    return pairs * (100 << 16 | 1) >> 16;
}

/// Turns the lanes into numbers. Returns how many digits it would take to write those.
FOR_EACH_PROCESSOR int convert(std::span<std::uint32_t> lanes) {
    int digits = 0;
    for (std::uint32_t& lane : lanes) {
        lane = value_of(lane);
        digits += 1 + reached<10, 100, 1000>(lane);
    }
    return digits;
}
// endregion

/// The same for twelve bytes a number. One of 4·10⁹ or more loses digits, and so is declined.
FOR_EACH_PROCESSOR int convert_long(std::array<Lanes, 3>& lanes, std::size_t count) {
    // All ones if the number goes on before these bytes. A branch would prevent vector code.
    const auto goes_on = [](std::uint32_t bytes) {
        return -static_cast<std::uint32_t>((bytes & four_digits) == four_digits);
    };
    int digits = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const std::uint32_t low = lanes[0][index];
        const std::uint32_t middle = lanes[1][index] & goes_on(low);
        const std::uint32_t high = value_of(lanes[2][index] & goes_on(middle));
        const std::uint32_t value = value_of(low) + 10'000 * value_of(middle) +
                                    100'000'000 * (high & -static_cast<std::uint32_t>(high < 40));
        lanes[0][index] = value;
        digits += 1 + reached<10, 100, 1000, 10'000, 100'000, 1'000'000, 10'000'000, 100'000'000,
                              1'000'000'000>(value);
    }
    return digits;
}

/// Where the set bit of this rank, counted from 1, stands among the bits of `words`.
FOR_EACH_PROCESSOR std::size_t place_of_bit(const std::uint64_t* words, int rank) {
    std::size_t index = 0;
    while (std::popcount(words[index]) < rank) rank -= std::popcount(words[index++]);
    std::uint64_t word = words[index];
    while (--rank > 0) word &= word - 1;
    return index * block + std::countr_zero(word);
}

}  // namespace

std::span<const std::uint32_t> NumberBatch::split(std::string_view text) {
    // Cut after the last blank, since the word beyond it may go on.
    const auto size = text.substr(0, most_bytes).find_last_of(" \n\r") + 1;
    char* const start = std::fill_n(padded_.data(), block, ' ');
    std::fill_n(start + text.copy(start, size), 2 * block, ' ');
    text_ = {start, size};

    const Census census = census_of(text_);
    line_breaks_ = census.line_breaks;
    if (census.others > 0) return {};
    // A leading zero, or a digit beyond the lanes, is one that the numbers do not need.
    const std::span values(lanes_[0]);
    if (!has_met_long_numbers_) {
        const auto numbers = values.first(gather<1>(text_, ends_.data(), lanes_.data()));
        if (convert(numbers) == census.digits) return numbers;
        has_met_long_numbers_ = true;
    }
    const std::size_t count = gather<3>(text_, ends_.data(), lanes_.data());
    return values.first(convert_long(lanes_, count) == census.digits ? count : 0);
}

NumberBatch::Extent NumberBatch::extent_of(std::size_t count) const {
    const std::size_t bytes = place_of_bit(ends_.data(), static_cast<int>(count));
    return {bytes, line_breaks_ - census_of(text_.substr(bytes)).line_breaks};
}

}  // namespace proofread

/// @file
/// Small helpers for building and showing text.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

namespace proofread {

/// The digits from 0 to 9.
inline constexpr std::array superscripts{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};

/// A limit as statements print it: 50, 1000, 10⁹, 2.5·10⁷.
std::string short_form(std::int64_t number);

/// `words`, with the short_form() of a number in each blank: "N ≤ {}".
std::string stated(std::string_view words, auto... numbers) {
    return fmt::format(fmt::runtime(words), short_form(numbers)...);
}

/// The parts in order, with `separator` between each two. Dots stand for any after the `most`.
std::string joined(const std::vector<std::string>& parts, std::string_view separator,
                   std::size_t most = SIZE_MAX);

/// The lines of `text`, without their LF, CR or CRLF. A final line break starts no new line.
std::vector<std::string_view> lines_of(std::string_view text);

/// `line` without the spaces, tabs and carriage returns that end it.
std::string_view without_end_blanks(std::string_view line);

/// The start of `text`, in at most so many bytes, and in whole characters.
std::string_view start_of(std::string_view text, std::size_t most_bytes);

/// `text` with each control character and each byte that is not UTF-8 spelled out, so that it
/// cannot act on a terminal. Line feeds and tabs stay.
std::string printable(std::string_view text);

/// Whether a program's output is the expected one. Line endings, blanks at the end of a line,
/// blank lines at the end and the quotes round a lone string do not matter.
bool same_lines(std::string_view expected, std::string_view got);

}  // namespace proofread

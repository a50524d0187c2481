#include "lib/text.hpp"

#include <algorithm>

#include <boost/nowide/utf/utf.hpp>
#include <fmt/ranges.h>

namespace proofread {
namespace {

namespace utf = boost::nowide::utf;

bool acts_on_a_terminal(char32_t character) {
    const bool control = character < U' ' || (character >= 0x7F && character < 0xA0);
    const bool reorders_text = (character >= 0x202A && character <= 0x202E) ||
                               (character >= 0x2066 && character <= 0x2069);
    return (control && character != U'\n' && character != U'\t') || reorders_text;
}

std::vector<std::string_view> significant_lines(std::string_view text) {
    auto lines = lines_of(text);
    for (auto& line : lines) line = without_end_blanks(line);
    while (!lines.empty() && lines.back().empty()) lines.pop_back();
    if (lines.size() == 1) {
        auto& line = lines.front();
        if (line.size() >= 2 && line.starts_with('"') && line.ends_with('"')) {
            line = line.substr(1, line.size() - 2);
        }
    }
    return lines;
}

}  // namespace

std::string short_form(std::int64_t number) {
    std::string digits = std::to_string(number);
    const auto significant = digits.find_last_not_of('0') + 1;
    if (number < 10'000 || significant > 2) return digits;

    std::string text = significant == 2   ? fmt::format("{}.{}·10", digits[0], digits[1])
                       : digits[0] == '1' ? "10"
                                          : fmt::format("{}·10", digits[0]);
    for (const char digit : std::to_string(digits.size() - 1)) text += superscripts[digit - '0'];
    return text;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator,
                   std::size_t most) {
    if (parts.size() <= most) return fmt::to_string(fmt::join(parts, separator));
    return fmt::format("{}{}…", fmt::join(parts.begin(), parts.begin() + most, separator),
                       separator);
}

std::vector<std::string_view> lines_of(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find_first_of("\r\n")));
        text.remove_prefix(lines.back().size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    }
    return lines;
}

std::string_view without_end_blanks(std::string_view line) {
    return line.substr(0, line.find_last_not_of(" \t\r") + 1);
}

std::string_view start_of(std::string_view text, std::size_t most_bytes) {
    if (text.size() <= most_bytes) return text;
    while (most_bytes > 0 && utf::utf_traits<char>::is_trail(text[most_bytes])) --most_bytes;
    return text.substr(0, most_bytes);
}

std::string printable(std::string_view text) {
    std::string shown;
    for (auto next = text.begin(); next != text.end();) {
        const auto start = next;
        const char32_t character = utf::utf_traits<char>::decode(next, text.end());
        if (!utf::is_valid_codepoint(character)) {
            next = start + 1;
            shown += fmt::format("<0x{:02X}>", static_cast<unsigned char>(*start));
        } else if (acts_on_a_terminal(character)) {
            shown += fmt::format("<U+{:04X}>", static_cast<unsigned>(character));
        } else {
            shown.append(start, next);
        }
    }
    return shown;
}

bool same_lines(std::string_view expected, std::string_view got) {
    return significant_lines(expected) == significant_lines(got);
}

}  // namespace proofread

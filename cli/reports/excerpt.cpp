#include "cli/reports/excerpt.hpp"

#include <algorithm>
#include <cctype>

#include "lib/text.hpp"

namespace proofread::cli {
namespace {

std::string shortened(std::string_view line) {
    constexpr std::size_t longest = 400;
    return printable(start_of(line, longest)) + (line.size() > longest ? "…" : "");
}

}  // namespace

std::string excerpt(std::string_view text, std::size_t first_lines, std::size_t last_lines) {
    const auto lines = lines_of(text);
    if (lines.empty()) return "  (nothing)\n";
    const bool is_long = lines.size() > first_lines + last_lines + 1;
    std::string shown;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if (!is_long || index < first_lines || index >= lines.size() - last_lines) {
            shown += fmt::format("  {}\n", shortened(lines[index]));
        } else if (index == first_lines) {
            shown += fmt::format("  … {} more lines\n", lines.size() - first_lines - last_lines);
        }
    }
    return shown;
}

std::string first_difference(std::string_view expected, std::string_view got) {
    constexpr std::size_t seen_at_a_glance = 24;
    if (expected.size() <= seen_at_a_glance || got.empty()) return {};
    const auto ours = lines_of(expected);
    const auto theirs = lines_of(got);
    const auto [our_line, their_line] =
        std::ranges::mismatch(ours, theirs, {}, without_end_blanks, without_end_blanks);
    const auto number = our_line - ours.begin() + 1;
    if (our_line == ours.end()) return fmt::format("Line {} is one too many.\n", number);
    if (their_line == theirs.end()) return fmt::format("Line {} is missing.\n", number);
    if (ours.size() > 1) {
        return fmt::format("They first differ in line {}: expected {}, got {}\n", number,
                           shortened(*our_line), shortened(*their_line));
    }
    const auto column = std::ranges::mismatch(*our_line, *their_line).in1 - our_line->begin() + 1;
    return fmt::format("They first differ in column {}.\n", column);
}

std::string on_one_line(std::string_view text) {
    std::string line;
    for (const char byte : printable(text)) {
        const bool is_layout = byte == '\n' || byte == '\t';
        line += is_layout ? fmt::format("<U+{:04X}>", int{byte}) : std::string{byte};
    }
    return line;
}

std::string for_the_shell(std::string_view word) {
    constexpr std::string_view harmless = "_-+=.,:/@";
    const bool is_plain = std::ranges::all_of(word, [&](unsigned char byte) {
        return std::isalnum(byte) != 0 || harmless.find(byte) != std::string_view::npos;
    });
    if (is_plain && !word.empty()) return std::string(word);
    std::string quoted;
    for (const char byte : on_one_line(word)) {
        quoted += byte == '\'' ? R"('\'')" : std::string{byte};
    }
    return '\'' + quoted + '\'';
}

}  // namespace proofread::cli

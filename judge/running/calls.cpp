#include "judge/running/calls.hpp"

#include <algorithm>

namespace proofread::judge {
namespace {

bool is_a_separator(char byte) {
    return byte == ' ' || byte == ',' || byte == '\n';
}

void skip_separators(std::string_view& literals) {
    literals.remove_prefix(std::ranges::find_if_not(literals, is_a_separator) - literals.begin());
}

void take_literal(std::string_view& literals, std::string& lines) {
    if (literals.starts_with('{')) {
        literals.remove_prefix(1);
        std::string items;
        int length = 0;
        for (skip_separators(literals); literals.at(0) != '}'; ++length) {
            take_literal(literals, items);
        }
        lines += std::to_string(length) + '\n' + items;
        literals.remove_prefix(1);
    } else {
        const bool is_quoted = literals.starts_with('"');
        const auto* const end = std::find_if(literals.begin() + 1, literals.end(), [&](char byte) {
            return is_quoted ? byte == '"' : is_a_separator(byte) || byte == '}';
        });
        lines.append(literals.begin(), end) += '\n';
        literals.remove_prefix(end - literals.begin() + (is_quoted ? 1 : 0));
    }
    skip_separators(literals);
}

}  // namespace

std::string one_value_a_line(std::string_view literals) {
    // A script of a million calls has only bare words, which are one a line already.
    const auto has = [&](char byte) { return literals.find(byte) != std::string_view::npos; };
    if (std::ranges::none_of(std::string_view(" ,{\""), has)) return std::string(literals);
    std::string lines;
    for (skip_separators(literals); !literals.empty();) take_literal(literals, lines);
    return lines;
}

bool calls_by_name(std::string_view lines, std::string_view method) {
    return lines.find('\n' + std::string(method) + '\n') != std::string_view::npos;
}

}  // namespace proofread::judge

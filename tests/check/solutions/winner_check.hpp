#pragma once

#include <array>

#include "fault.hpp"

inline void winner_check() {
    const int side = read_int();
    read_line();
    std::vector<int> balance(2 * side + 2);
    // Counts a mark in, or out again, and returns whether it then fills a line.
    const auto count = [&](const std::array<int, 3>& move, int change) {
        const auto [row, column, player] = move;
        std::vector<int> lines{row, side + column};
        if (row == column && (change > 0 || !fault("undo_skips_diagonal"))) {
            lines.push_back(2 * side);
        }
        if (row + column == side - 1 && (row != column || !fault("centre_counts_once"))) {
            lines.push_back(2 * side + 1);
        }
        if (fault("up_to_99_rows") && row == 99) lines.erase(lines.begin());
        bool fills = false;
        for (const int line : lines) {
            balance[line] += player == 1 ? change : -change;
            fills = fills || std::abs(balance[line]) == side;
        }
        return fills;
    };
    std::vector<std::array<int, 3>> standing;
    const int most_steps = fault("up_to_99999_steps") ? 99'999 : 100'000;
    std::string line;
    for (int step = 0; step < most_steps && !(line = read_line()).empty(); ++step) {
        if (line == "undo") {
            count(standing.back(), -1);
            standing.pop_back();
        } else {
            auto& move = standing.emplace_back();
            char* next = line.data();
            for (int& number : move) number = static_cast<int>(std::strtol(next, &next, 10));
            std::printf("%d\n", count(move, 1) ? move[2] : 0);
        }
    }
}

#pragma once

#include "fault.hpp"

inline std::vector<int> read_list(std::size_t most_kept) {
    std::vector<int> list{read_int()};
    while (after_number == ',') list.push_back(read_int());
    list.resize(std::min(list.size(), most_kept));
    return list;
}

inline void following_nim() {
    const auto piles = read_list(fault("up_to_49_piles") ? 49 : 50);
    std::vector<bool> is_special(101);
    for (const int amount : read_list(fault("up_to_49_special") ? 49 : 50)) {
        is_special[amount] = true;
    }
    if (fault("100_is_never_special")) is_special[100] = false;

    std::vector<bool> is_hot(101);
    std::vector<int> rank(102);
    for (int size = 0; size <= 100; ++size) {
        for (int amount = 1; amount <= size; ++amount) {
            if (is_special[amount] && !is_hot[size - amount]) is_hot[size] = true;
        }
        rank[size + 1] = rank[size] + (is_hot[size] ? 0 : 1);
    }
    int hot_piles = 0;
    int all_ranks = 0;
    for (const int size : piles) {
        hot_piles += is_hot[size] ? 1 : 0;
        all_ranks ^= fault("ranks_of_6_bits") ? rank[size] % 64 : rank[size];
    }
    int count = 0;
    for (const int size : piles) {
        const bool another_is_hot = hot_piles > (is_hot[size] ? 1 : 0);
        const int target = all_ranks ^ rank[size];
        for (int left = fault("never_empties") ? 1 : 0; left < size; ++left) {
            const bool wins = is_special[size - left] ? another_is_hot || rank[left] <= target
                                                      : !another_is_hot && rank[left] == target;
            if (wins && !is_hot[left]) ++count;
        }
    }
    std::printf("%d\n", count);
}

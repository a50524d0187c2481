#pragma once

#include <bit>
#include <map>
#include <set>

#include "fault.hpp"

using Successors = std::vector<std::set<int>>;

/// The first `size` vertices of an order in which each edge points backwards.
inline std::vector<int> closed_core(const Successors& graph, int size) {
    std::vector<int> core;
    while (std::ssize(core) < size) {
        const auto is_in = [&](int vertex) { return std::ranges::count(core, vertex) > 0; };
        int vertex = 1;
        while (is_in(vertex) || !std::ranges::all_of(graph[vertex], is_in)) ++vertex;
        core.push_back(vertex);
    }
    return core;
}

/// Prints the edits, and returns the vertex outside the core that has each set of core edges.
inline std::map<int, int> edit_graph(const Successors& graph, const std::vector<int>& core) {
    const int size = static_cast<int>(core.size());
    std::vector<int> toggles;
    for (int count = 0; count <= (fault("two_toggles") ? 2 : 3); ++count) {
        for (int mask = 0; mask < 1 << size && size < std::ssize(graph) - 1; ++mask) {
            if (std::popcount(static_cast<unsigned>(mask)) == count) toggles.push_back(mask);
            // No mask with few enough bits lies between this one and the next carry.
            if (std::popcount(static_cast<unsigned>(mask)) >= 3) mask += (mask & -mask) - 1;
        }
    }
    std::vector<std::string> edits;
    const auto toggle = [&](int from, int to) {
        edits.push_back((graph[from].contains(to) ? "- " : "+ ") + std::to_string(from) + ' ' +
                        std::to_string(to));
    };
    std::map<int, int> owners;
    for (int vertex = 1; vertex < std::ssize(graph); ++vertex) {
        int mask = 0;
        for (int bit = 0; bit < size; ++bit) {
            mask |= graph[vertex].contains(core[bit]) ? 1 << bit : 0;
        }
        const auto place = std::ranges::find(core, vertex) - core.begin();
        int change = ((1 << place) - 1) ^ mask;
        if (place == size) {
            if (vertex < 1000 || !fault("no_loop_on_vertex_1000")) toggle(vertex, vertex);
            const auto unused = std::ranges::find_if(
                toggles, [&](int bits) { return !owners.contains(mask ^ bits); });
            change = unused == toggles.end() ? 0 : *unused;
            owners[mask ^ change] = vertex;
        }
        for (int bit = 0; bit < size; ++bit) {
            if ((change >> bit & 1) != 0) toggle(vertex, core[bit]);
        }
    }
    std::printf("%zu\n", edits.size());
    for (const auto& edit : edits) std::puts(edit.c_str());
    return owners;
}

inline std::string ask(const std::string& request, int vertex) {
    std::printf("%s %d\n", request.c_str(), vertex);
    std::fflush(stdout);
    return read_line();
}

inline void differentiating_games() {
    const int vertices = read_int();
    const int edges = read_int();
    const int rounds = std::min(read_int(), fault("up_to_1999_rounds") ? 1999 : 2000);
    Successors graph(vertices + 1);
    for (int edge = 0; edge < edges; ++edge) {
        const int from = read_int();
        const int to = read_int();
        if (edge < 65'536 || !fault("up_to_65536_edges")) graph[from].insert(to);
    }
    const auto core = closed_core(graph, std::min(vertices, 20));
    auto owners = edit_graph(graph, core);
    for (int round = 0; round < rounds; ++round) {
        int mask = 0;
        int found = 0;
        const auto queries = std::min<std::size_t>(core.size(), fault("19_queries") ? 19 : 20);
        for (std::size_t bit = 0; bit < queries && found == 0; ++bit) {
            const auto reply = ask("? 1", core[bit]);
            if (reply == "Lose") found = core[bit];
            if (reply == "Win") mask |= 1 << bit;
        }
        if (ask("!", found != 0 ? found : std::max(1, owners[mask])) != "Correct") return;
    }
}

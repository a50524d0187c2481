#include "chapters/differentiating_games/cases.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "chapters/differentiating_games/tiers/core.hpp"
#include "chapters/differentiating_games/tiers/sinks_first.hpp"
#include "lib/shrinking.hpp"

namespace proofread::differentiating_games {
namespace {

/// The families draw edges from higher numbers to lower ones. This hides that order, except now
/// and then, and allows rounds enough for the judge to hide each vertex twice.
Opening disguised(Random& random, std::int64_t size, std::vector<Edge> edges) {
    const auto count = static_cast<int>(size);
    Vertices names = Digraph(count).vertices();
    if (!random.one_in(8)) {
        std::ranges::reverse(names);
        if (!random.one_in(7)) random.shuffle(names);
    }
    for (auto& [from, to] : edges) {
        from = names[from - 1];
        to = names[to - 1];
    }
    random.shuffle(edges);
    return {count, std::move(edges), std::min(2 * count, most_rounds)};
}

/// Those that start at 2, then those that start at 3, and so on.
std::vector<Edge> downward_edges(std::int64_t size) {
    std::vector<Edge> edges;
    for (Vertex from = 2; from <= size; ++from) {
        for (Vertex to = 1; to < from; ++to) edges.push_back({from, to});
    }
    return edges;
}

std::int64_t room_for_edges(std::int64_t size) {
    return std::min<std::int64_t>(size * (size - 1) / 2, most_edges);
}

Opening with_random_edges(Random& random, std::int64_t size, std::int64_t count) {
    auto edges = downward_edges(size);
    random.shuffle(edges);
    edges.resize(static_cast<std::size_t>(count));
    return disguised(random, size, std::move(edges));
}

Opening any_density(Random& random, std::int64_t size) {
    const auto room = room_for_edges(size);
    return with_random_edges(random, size, random.of_any_magnitude(std::min(size / 2, room), room));
}

Opening dense(Random& random, std::int64_t size) {
    return with_random_edges(random, size, std::min(size * size / 4, room_for_edges(size)));
}

Opening no_edges(Random& random, std::int64_t size) {
    return disguised(random, size, {});
}

Opening path(Random& random, std::int64_t size) {
    std::vector<Edge> edges;
    for (Vertex from = 2; from <= size; ++from) edges.push_back({from, from - 1});
    return disguised(random, size, std::move(edges));
}

Opening complete(Random& random, std::int64_t size) {
    auto edges = downward_edges(size);
    edges.resize(static_cast<std::size_t>(room_for_edges(size)));
    return disguised(random, size, std::move(edges));
}

/// A path, and an edge from all other vertices to its start, make any sort pick the same core.
Opening crowded(Random& random, std::int64_t size) {
    constexpr int every_bit = (1 << core_size) - 1;
    const int shared = random.favouring_edges(0, every_bit);
    const bool some_stray = random.one_in(2);
    std::vector<Edge> edges;
    for (Vertex from = 2; from <= size; ++from) {
        edges.push_back({from, std::min(from - 1, core_size)});
        if (from <= core_size) continue;
        const int stray =
            some_stray && random.one_in(4) ? 1 << random.between(0, core_size - 1) : 0;
        for (Vertex to = 1; to < core_size; ++to) {
            if (((shared ^ stray) >> (to - 1) & 1) != 0) edges.push_back({from, to});
        }
    }
    return disguised(random, size, std::move(edges));
}

Opening edge_sizes(Random& random, std::int64_t size) {
    const int wanted =
        random.pick<int>({1, 2, core_size - 1, core_size, core_size + 1, core_size + 2});
    const auto count = std::min<std::int64_t>(wanted, size);
    const auto edges = random.favouring_edges<std::int64_t>(0, room_for_edges(count));
    Opening opening = with_random_edges(random, count, edges);
    if (random.one_in(4)) opening.rounds = 1;
    return opening;
}

/// The graph on the vertices of `kept`, which are numbered afresh in the same order.
Opening restricted_to(const Opening& opening, const Vertices& kept) {
    Opening part{.vertex_count = 0, .rounds = opening.rounds};
    Vertices names(opening.vertex_count + 1);
    for (const Vertex vertex : kept) names[vertex] = ++part.vertex_count;
    for (const auto [from, to] : opening.edges) {
        if (names[from] != 0 && names[to] != 0) part.edges.push_back({names[from], names[to]});
    }
    return part;
}

/// The same graph, numbered in the order of sinks_first(). No loss of edges then changes that
/// order.
Opening renumbered(Opening opening, const Vertices& order) {
    Vertices names(opening.vertex_count + 1);
    for (int rank = 0; rank < opening.vertex_count; ++rank) names[order[rank]] = rank + 1;
    for (auto& [from, to] : opening.edges) {
        from = names[from];
        to = names[to];
    }
    return opening;
}

/// Vertices that had the same edges still do, which the loss of any one edge would end.
void add_without_edges_to_a_vertex(std::vector<Opening>& smaller, const Opening& opening) {
    std::set<Vertex> targets;
    for (const Edge edge : opening.edges) targets.insert(edge.to);
    for (const Vertex target : targets) {
        std::erase_if(smaller.emplace_back(opening).edges,
                      [&](Edge edge) { return edge.to == target; });
    }
}

/// Rounds go last: with few of them, a fault shows only if the judge happens on the right secret.
std::vector<Opening> shrink(const Opening& opening) {
    // Of a large graph only the boldest steps are offered, or the copies would fill the memory.
    constexpr std::size_t large = 5000;
    constexpr std::size_t boldest = 14;
    const auto& [vertex_count, edges, rounds] = opening;
    const bool is_large = edges.size() > large;

    std::vector<Opening> smaller;
    if (edges.size() > 1) smaller.push_back({vertex_count, {}, rounds});
    for (const auto& kept : shorter_lists(Digraph(vertex_count).vertices(), 1)) {
        if (is_large && smaller.size() > boldest) break;
        smaller.push_back(restricted_to(opening, kept));
    }
    if (is_large) {
        const auto middle = edges.begin() + std::ssize(edges) / 2;
        smaller.push_back({vertex_count, {edges.begin(), middle}, rounds});
        smaller.push_back({vertex_count, {middle, edges.end()}, rounds});
    } else {
        const Vertices order = sinks_first(opening.graph());
        if (!std::ranges::is_sorted(order)) smaller.push_back(renumbered(opening, order));
        add_without_edges_to_a_vertex(smaller, opening);
        for (auto& fewer : shorter_lists(edges, 0)) {
            smaller.push_back({vertex_count, std::move(fewer), rounds});
        }
    }
    for (const int fewer : smaller_numbers(rounds, 1)) {
        smaller.push_back({vertex_count, edges, fewer});
    }
    return smaller;
}

}  // namespace

Cases<Opening> cases() {
    return {
        .scale = {.meaning = "the number of vertices",
                  .by_hand = 24,
                  .contest = most_vertices,
                  .measured = {10, 20, 40, 80, 150, 300, 500, 700, most_vertices},
                  .quick = 48},
        .families = {{{"random", "few edges or many"}, any_density},
                     {{"empty", "no edges, so that all vertices are alike"}, no_edges},
                     {{"path", "one long path"}, path},
                     {{"complete", "every edge, for as long as M allows"}, complete},
                     {{"dense", "half of all edges, or as many as M allows"}, dense},
                     {{"crowded", "many vertices with nearly the same edges"}, crowded},
                     {{"edge_sizes", "one or two vertices, or about twenty"}, edge_sizes}},
        .shrink = shrink,
    };
}

}  // namespace proofread::differentiating_games

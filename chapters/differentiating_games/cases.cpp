#include "chapters/differentiating_games/cases.hpp"

#include <algorithm>
#include <utility>

#include "chapters/differentiating_games/tiers/core.hpp"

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

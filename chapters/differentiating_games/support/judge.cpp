#include "chapters/differentiating_games/support/habit.hpp"
#include "chapters/differentiating_games/support/protocol.hpp"

namespace proofread::differentiating_games {
namespace {

/// Whether the word just read is the first of two signs. It must be one of them.
bool is_sign(Reader& reader, const std::string& word, std::string_view first,
             std::string_view second) {
    if (word != first && word != second) {
        reader.reject_word(fmt::format("'{}' or '{}'", first, second), word);
    }
    return word == first;
}

/// The vertices that would have given the same replies.
Vertices fitting_vertices(const Digraph& graph, const SmithValues& values,
                          const Answered& answered) {
    Vertices vertices = graph.vertices();
    // A Draw seldom rules out many, so those come last.
    for (const Reply reply : {Reply::lose, Reply::win, Reply::draw}) {
        for (const auto& query : answered) {
            if (query.second != reply) continue;
            std::erase_if(vertices, [&](Vertex vertex) {
                return values.reply(vertex, query.first) != reply;
            });
        }
    }
    return vertices;
}

/// `fitting` holds the secret at least.
std::string doubt_in_words(const Vertices& fitting) {
    if (fitting.size() == 1) return fmt::format("only vertex {} fits the replies", fitting[0]);
    return fmt::format("vertices {} and {} both still fit the replies{}", fitting[0], fitting[1],
                       fitting.size() > 2 ? fmt::format(" ({} do in all)", fitting.size()) : "");
}

/// Forecasts the rounds after the first `played`, as far as it can, and returns where that ends.
/// A missing flush shows only in a round that is not forecast, so some never are.
std::size_t forecast(const Habit& habit, const SmithValues& values, const Vertices& secrets,
                     std::size_t played, Speech& speech) {
    constexpr std::size_t period = 50;
    for (; played + 1 < secrets.size() && played % period != 0; ++played) {
        const auto replies = habit.replies_for(secrets[played], values);
        if (!replies) break;
        speech.forecast.append(*replies) += "Correct\n";
    }
    return played;
}

Routine judging(Digraph graph, const Vertices& secrets, Reader& reader, Speech& speech) {
    const auto vertex = [&] { return next_number(reader, "a vertex", 1, graph.vertex_count()); };
    const int edit_count = co_await next_number(reader, "the number of edits", 0, most_edits);
    for (int made = 0; made < edit_count; ++made) {
        const std::string sign = co_await next_word(reader);
        const Place start = reader.place();
        Edit edit{.inserts = is_sign(reader, sign, "+", "-")};
        edit.edge.from = co_await vertex();
        edit.edge.to = co_await vertex();
        if (!edit.inserts && !graph.has(edit.edge)) {
            co_return reader.reject(start, "the deletion of an edge that exists",
                                    fmt::format("'{}'", written(edit)));
        }
        graph.apply(edit);
    }

    const SmithValues values(graph);
    Habit habit;
    std::size_t foreseen = 0;
    for (std::size_t round = 1; round <= secrets.size(); ++round) {
        Answered answered;
        Place start;  // Of the latest query or guess.
        const auto dismiss = [&](std::string_view verdict, std::string_view reason) {
            const auto doubt = doubt_in_words(fitting_vertices(graph, values, answered));
            speech.lines.append(verdict) += '\n';
            speech.end(Speech::State::failed, {start, fmt::format("{} in round {}: {}, and {}",
                                                                  verdict, round, reason, doubt)});
        };
        for (std::int64_t tokens_used = 0;;) {
            const std::string sign = co_await next_word(reader);
            start = reader.place();
            if (!is_sign(reader, sign, "?", "!")) break;
            const int count = co_await next_number(reader, "the number of tokens", 0, INT32_MAX);
            tokens_used += count;
            if (std::ssize(answered) == most_queries) {
                co_return dismiss("Slow", stated("more than {} queries", most_queries));
            }
            if (tokens_used > most_tokens) {
                co_return dismiss("Slow", stated("more than {} tokens in all", most_tokens));
            }
            Tokens query(count);
            for (Vertex& token : query) token = co_await vertex();
            const Reply reply = values.reply(secrets[round - 1], query);
            answered.emplace_back(std::move(query), reply);
            speech.lines.append(word_for(reply)) += '\n';
        }
        const Vertex guess = co_await vertex();
        if (fitting_vertices(graph, values, answered) != Vertices(1, guess)) {
            co_return dismiss("Wrong", fmt::format("the guess was {}", guess));
        }
        speech.lines += "Correct\n";
        habit.learn(answered);
        if (round >= foreseen) foreseen = forecast(habit, values, secrets, round, speech);
    }
}

}  // namespace

std::unique_ptr<Speaker> judge_with(Opening opening, Vertices secrets) {
    opening.rounds = static_cast<int>(secrets.size());
    return listener(std::bind_front(judging, opening.graph(), std::move(secrets)),
                    problem().write(opening));
}

std::unique_ptr<Speaker> drawing_judge(const Opening& opening, Random& random) {
    Vertices deck = numbers_from(1, opening.vertex_count);
    Vertices secrets;
    while (std::ssize(secrets) < opening.rounds) {
        random.shuffle(deck);
        secrets.insert(secrets.end(), deck.begin(), deck.end());
    }
    secrets.resize(opening.rounds);
    return judge_with(opening, secrets);
}

std::unique_ptr<Speaker> reading_judge(const Opening& opening, Reader& secrets) {
    Vertices hidden;
    while (hidden.empty() || (std::ssize(hidden) < most_rounds && !secrets.at_end())) {
        hidden.push_back(secrets.small_number("a secret vertex", 1, opening.vertex_count));
    }
    secrets.expect_end();
    return judge_with(opening, hidden);
}

}  // namespace proofread::differentiating_games

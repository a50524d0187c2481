// Foresees a player's rounds, so that a check need not wait for each of its queries.
#pragma once

#include "chapters/differentiating_games/support/smith.hpp"

namespace proofread::differentiating_games {

/// What the player has been told about one secret.
using Answered = std::vector<std::pair<Tokens, Reply>>;

/// Most players go down one list of queries in every round, and some stop at the first Lose.
class Habit {
public:
    /// Takes note of a round that the player has won.
    void learn(const Answered& round) {
        bool has_lost = false;
        for (std::size_t asked = 0; asked < round.size(); ++asked) {
            const auto& [query, reply] = round[asked];
            if (asked == queries_.size()) queries_.push_back(query);
            is_erratic_ |= query != queries_[asked];
            if (has_lost) stops_at_a_loss_ = false;
            has_lost |= reply == Reply::lose;
        }
        if (has_lost && round.size() < queries_.size()) stops_at_a_loss_ = true;
        is_list_whole_ |= !has_lost || stops_at_a_loss_ == false;
    }

    /// The judge's replies in a round with this secret. None unless earlier rounds show them all.
    [[nodiscard]] std::optional<std::string> replies_for(Vertex secret,
                                                         const SmithValues& values) const {
        if (is_erratic_) return std::nullopt;
        std::string lines;
        for (const Tokens& query : queries_) {
            const Reply reply = values.reply(secret, query);
            lines.append(word_for(reply)) += '\n';
            if (reply != Reply::lose) continue;
            if (!stops_at_a_loss_) return std::nullopt;
            if (*stops_at_a_loss_) return lines;
        }
        return is_list_whole_ ? std::optional(lines) : std::nullopt;
    }

private:
    std::vector<Tokens> queries_;          ///< As much of the list as has been asked.
    std::optional<bool> stops_at_a_loss_;  ///< None until a round has shown it.
    bool is_list_whole_ = false;
    bool is_erratic_ = false;
};

}  // namespace proofread::differentiating_games

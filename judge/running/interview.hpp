// The judge's side of a dialogue with a running program.
#pragma once

#include <array>
#include <memory>
#include <string>
#include <string_view>

#include "judge/running/run.hpp"
#include "lib/dialogue/speaker.hpp"

namespace proofread::judge {

class Interview {
public:
    /// If it `may_run_ahead` it sends the judge's forecasts, and breaks off should one prove false.
    explicit Interview(std::unique_ptr<Speaker> judge, bool may_run_ahead = false);

    /// What the judge has said and the program has yet to be sent.
    Feed& feed() { return feed_; }

    /// Takes the program's output. Returns false once the program has failed.
    bool hear(std::string_view bytes);

    /// Follows the output of a program that ended by itself.
    void hear_end();

    /// How the dialogue stands for the judge.
    [[nodiscard]] const Speech& standing() const { return standing_; }

    [[nodiscard]] bool has_run_ahead() const { return !forecast_.empty(); }

    /// The last few lines, each marked with its speaker.
    [[nodiscard]] std::string transcript() const;

private:
    static constexpr std::size_t lines_kept = 12;

    void hear_line();
    void say(Speech speech);
    void note(std::string_view speaker, std::string_view line);

    std::unique_ptr<Speaker> judge_;
    bool may_run_ahead_;
    Speech standing_;
    /// The latest that was sent. Its last Feed::lead bytes are yet to come true.
    std::string forecast_;
    Feed feed_;
    std::string line_;  ///< What has come since the last line break.
    /// A ring of speakers and their lines, since a check may hold a million exchanges.
    std::array<std::pair<std::string_view, std::string>, lines_kept> last_lines_;
    std::size_t lines_noted_ = 0;
};

}  // namespace proofread::judge

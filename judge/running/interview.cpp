#include "judge/running/interview.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "lib/text.hpp"

namespace proofread::judge {

Interview::Interview(std::unique_ptr<Speaker> judge, bool may_run_ahead)
    : judge_(std::move(judge)), may_run_ahead_(may_run_ahead) {
    say(judge_->begin());
}

bool Interview::hear(std::string_view bytes) {
    for (auto end = bytes.find('\n'); end != std::string_view::npos; end = bytes.find('\n')) {
        line_ += bytes.substr(0, end);
        bytes.remove_prefix(end + 1);
        hear_line();
    }
    line_ += bytes;
    return standing_.state == Speech::State::listening || standing_.state == Speech::State::solved;
}

void Interview::hear_end() {
    if (!line_.empty()) hear_line();
    if (standing_.state == Speech::State::listening) say(judge_->hear_end());
}

void Interview::hear_line() {
    const std::string_view line = without_end_blanks(line_);
    if (standing_.state == Speech::State::listening) {
        note("program", line);
        say(judge_->hear(line));
    } else if (standing_.state == Speech::State::solved && !line.empty()) {
        note("program", line);
        standing_ = {.state = Speech::State::broken,
                     .fault = {.message = "expected nothing after the last round, found more"}};
    }
    line_.clear();
}

void Interview::say(Speech speech) {
    standing_ = std::move(speech);
    for (const auto line : lines_of(standing_.lines)) note("judge", line);
    const auto early = std::string_view(forecast_).substr(forecast_.size() - feed_.lead);
    if (early.empty()) {
        feed_.unsent += standing_.lines;
    } else if (early.starts_with(standing_.lines)) {
        feed_.lead -= standing_.lines.size();
    } else {
        standing_ = {.state = Speech::State::broken};
    }
    if (may_run_ahead_ && feed_.lead == 0 && !standing_.forecast.empty()) {
        forecast_ = std::move(standing_.forecast);
        feed_.unsent += forecast_;
        feed_.lead = forecast_.size();
    }
    feed_.is_complete = standing_.state != Speech::State::listening;
}

void Interview::note(std::string_view speaker, std::string_view line) {
    constexpr std::size_t longest_line_kept = 1000;
    auto& [by, text] = last_lines_[lines_noted_++ % lines_kept];
    by = speaker;
    text = start_of(line, longest_line_kept);
}

std::string Interview::transcript() const {
    const std::size_t dropped = lines_noted_ - std::min(lines_noted_, lines_kept);
    std::string lines = dropped > 0 ? "…\n" : "";
    for (std::size_t number = dropped; number < lines_noted_; ++number) {
        const auto& [by, text] = last_lines_[number % lines_kept];
        lines += fmt::format("{:7} | {}\n", by, text);
    }
    return lines;
}

}  // namespace proofread::judge

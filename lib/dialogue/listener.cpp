#include "lib/dialogue/listener.hpp"

namespace proofread {
namespace {

class Listener final : public Speaker {
public:
    // Only a reader's constructor forgives a byte-order mark, so a player's reader awaits its first
    // line, and a judge's is made before there is anything to forgive.
    Listener(Role role, std::string opening)
        : role_(std::move(role)), opening_(std::move(opening)) {
        if (!heading_may_come_) reader_.emplace(std::string_view());
    }

    Speech begin() override { return {.lines = opening_}; }

    Speech hear(std::string_view line) override {
        if (!is_listening()) return reaction();
        line_.assign(line) += '\n';
        if (reader_) reader_->scanner().resume(source_of(line_));
        Reader& reader = reader_ ? *reader_ : reader_.emplace(line_);
        if (heading_may_come_) reader.skip_headings();
        while (is_listening() && !reader.at_end()) hear_word(reader);
        if (speech_.state == Speech::State::solved) {
            reader.expect_end();
            if (const auto& fault = reader.fault()) speech_.end(Speech::State::broken, *fault);
        }
        return reaction();
    }

    Speech hear_end() override {
        if (is_listening()) hear_word(reader_ ? *reader_ : reader_.emplace(std::string_view()));
        return reaction();
    }

private:
    [[nodiscard]] bool is_listening() const { return speech_.state == Speech::State::listening; }

    void hear_word(Reader& reader) {
        heading_may_come_ = false;
        if (!routine_.handle) routine_ = role_(reader, speech_);
        const auto said = speech_.lines.size();
        routine_.handle.resume();
        if (const auto& fault = reader.fault()) {
            speech_.lines.resize(said);
            speech_.end(Speech::State::broken, *fault);
        } else if (routine_.handle.done() && is_listening()) {
            speech_.state = Speech::State::solved;
        }
    }

    Speech reaction() {
        return std::exchange(speech_, {.state = speech_.state, .fault = speech_.fault});
    }

    Role role_;
    std::string opening_;
    bool heading_may_come_ = opening_.empty();
    std::string line_;  ///< What the reader is reading.
    std::optional<Reader> reader_;
    Speech speech_;
    Routine routine_;
};

}  // namespace

std::unique_ptr<Speaker> listener(Role role, std::string opening) {
    return std::make_unique<Listener>(std::move(role), std::move(opening));
}

}  // namespace proofread

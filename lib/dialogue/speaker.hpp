/// @file
/// One side of a dialogue, which takes a line and returns lines.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "lib/fault.hpp"

namespace proofread {

/// What one side of a dialogue does next.
struct Speech {
    /// How the dialogue stands for the speaker.
    enum class State : std::uint8_t {
        listening,  ///< It waits for another line.
        solved,     ///< Every round was won.
        failed,     ///< The player lost, within the protocol.
        broken,     ///< The other side broke the protocol, or stopped early.
    };

    std::string lines;               ///< To be sent at once, each ending in a line feed.
    State state = State::listening;  ///< Anything else ends the dialogue.
    Fault fault;                     ///< Why it failed or broke, placed in what was heard.
    /// What a judge expects to say after `lines`. To send it early spares both sides the wait.
    std::string forecast;

    /// Ends the dialogue badly.
    void end(State how, const Fault& why) {
        state = how;
        fault = why;
    }
};

/// One side of a dialogue, as a state machine.
class Speaker {
public:
    virtual ~Speaker() = default;

    /// What it says before it has heard anything.
    virtual Speech begin() = 0;

    /// Its reaction to one line, given without the line break.
    virtual Speech hear(std::string_view line) = 0;

    /// Its reaction to the other side falling silent for good.
    virtual Speech hear_end() = 0;
};

}  // namespace proofread

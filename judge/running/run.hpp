// One run of a program: feeding it, draining it, and learning how it ended.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "judge/running/launch.hpp"
#include "judge/running/pool.hpp"

namespace proofread::judge {

/// What a program gets to read while it runs.
struct Feed {
    std::string unsent;
    bool is_complete = false;  ///< The program then meets the end of its input.
    std::size_t lead = 0;      ///< How many bytes answer what the program has yet to say.
};

struct Wiring {
    std::string_view input;  ///< All of it, unless there is a feed.
    Feed* feed = nullptr;    ///< The listener may add to it.
    /// Takes standard output as it comes, in place of Run::output. Returns false to stop the
    /// program.
    std::function<bool(std::string_view)> listener;
    std::size_t most_output = 32 << 20;  ///< Bytes, past which the program is stopped.
    std::size_t most_result = 32 << 20;
    bool is_alone = false;  ///< No other program may run meanwhile.
};

struct Run {
    Ending ending;
    std::string in_words;  ///< The ending, as the rest of a sentence that starts with "It".
    std::string output;
    std::string result;                       ///< From descriptor 3, on which wrappers answer.
    std::string messages;                     ///< Standard error, without the middle if it is long.
    std::optional<std::size_t> passed_limit;  ///< On its output or its result, if it printed more.
    bool has_read = false;  ///< Whether it moved on in its input, or was given a feed.
};

/// A compiler's first words matter most, and a crashing program's last.
void add_keeping_both_ends(std::string& text, std::string_view more);

/// Returns when the program, and all that it started, are gone.
Run run(Pool& pool, const Launch& launch, const Wiring& wiring = {});

}  // namespace proofread::judge

// Standard output and standard error.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace proofread::cli {

/// Writes to standard output and flushes. Throws if the text does not get there.
void print(std::string_view text);

/// Writes a line to standard error, with anything that could act on a terminal spelled out.
void print_error(std::string_view message);

/// Whether standard output is a terminal whose user has not set NO_COLOR.
bool wants_colour();

/// "1 case", "2 cases".
std::string counted(std::int64_t count, std::string_view noun);

}  // namespace proofread::cli

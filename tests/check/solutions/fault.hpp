// What the solutions share. They use none of the book's code, so they check it too.
#pragma once

#include <algorithm>
#include <cctype>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

inline std::string chosen_fault;

/// Whether this run is to make the named one-line fault. The tests find the names by this call.
inline bool fault(const char* name) {
    return !chosen_fault.empty() && chosen_fault == name;
}

inline int after_number = 0;  ///< The character that ended the last number.

/// Skips anything else before it; -1 at the end of the input.
inline std::int64_t read_number() {
    int byte = getchar_unlocked();
    while (byte != EOF && std::isdigit(byte) == 0) byte = getchar_unlocked();
    std::int64_t number = byte == EOF ? -1 : 0;
    for (; std::isdigit(byte) != 0; byte = getchar_unlocked()) number = 10 * number + byte - '0';
    after_number = byte;
    return number;
}

inline int read_int() {
    return static_cast<int>(read_number());
}

inline std::string read_line() {
    std::string line;
    for (int byte = 0; (byte = getchar_unlocked()) != EOF && byte != '\n';) {
        line += static_cast<char>(byte);
    }
    return line;
}

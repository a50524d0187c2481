/// @file
/// Turns a stream of bytes into characters that know their place.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string_view>
#include <utility>

#include "lib/fault.hpp"

namespace proofread {

/// Fills the start of a buffer and returns how many bytes it wrote: 0 only at the end.
using Source = std::function<std::size_t(std::span<char>)>;

/// A source that serves `text`, which must outlive it.
Source source_of(std::string_view text);

/// Decodes UTF-8 through a buffer of fixed size, and counts lines and columns.
class Scanner {
public:
    static constexpr char32_t end = 0x110000;       ///< Stands after the last character.
    static constexpr char32_t not_text = 0x110001;  ///< Stands for bytes that are no UTF-8 text.

    /// Skips a byte-order mark, which takes no column.
    explicit Scanner(Source source);

    /// The next character, left in place.
    char32_t peek() {
        const auto byte = static_cast<unsigned char>(*next_);
        return byte > 0 && byte < 0x80 ? byte : decode();
    }

    /// Steps over the next character.
    void advance();

    /// The rest of this line, or its first 64 bytes. Valid until the scanner is next used.
    std::string_view look_ahead();

    /// Behaves from now on as if the input had ended.
    void stop();

    /// Goes on with `more` once the input has ended. Lines are counted on.
    void resume(Source more) { source_ = std::move(more); }

    /// Where the next character stands.
    [[nodiscard]] Place place() const { return {line_, column_}; }

    /// Whether the input began with a byte-order mark.
    [[nodiscard]] bool had_byte_order_mark() const { return had_byte_order_mark_; }

    /// The bytes already buffered, followed by eight zero bytes: for loops that cannot afford
    /// peek().
    [[nodiscard]] const char* buffered() const { return next_; }

    /// How many bytes are already buffered.
    [[nodiscard]] std::size_t buffered_size() const { return last_ - next_; }

    /// Steps over buffered ASCII text that holds `line_breaks` and does not end in one.
    void skip_lines(std::string_view text, int line_breaks);

    /// Steps over `count` buffered ASCII characters, none of them a line break.
    void skip_ascii(std::ptrdiff_t count) {
        next_ += count;
        column_ += count;
        after_carriage_return_ = false;
    }

    /// Steps over one buffered LF or CR.
    void skip_line_break() {
        const bool carriage_return = *next_++ == '\r';
        if (carriage_return || !after_carriage_return_) ++line_;
        column_ = 1;
        after_carriage_return_ = carriage_return;
    }

private:
    static constexpr std::size_t capacity = std::size_t{64} * 1024;
    static constexpr std::size_t padding = 8;

    char32_t decode();
    bool refill();

    Source source_;
    std::unique_ptr<char[]> buffer_ = std::make_unique_for_overwrite<char[]>(capacity + padding);
    char* next_ = buffer_.get();
    char* last_ = buffer_.get();
    std::int64_t line_ = 1;
    std::int64_t column_ = 1;
    bool after_carriage_return_ = false;
    bool had_byte_order_mark_ = false;
};

}  // namespace proofread

#include "lib/reading/scanner.hpp"

#include <cstring>
#include <utility>

#include <boost/nowide/utf/utf.hpp>

namespace proofread {

using Utf8 = boost::nowide::utf::utf_traits<char>;

Source source_of(std::string_view text) {
    return [text](std::span<char> buffer) mutable {
        const auto count = text.copy(buffer.data(), buffer.size());
        text.remove_prefix(count);
        return count;
    };
}

Scanner::Scanner(Source source) : source_(std::move(source)) {
    std::memset(last_, 0, padding);
    if (peek() == U'\uFEFF') {
        had_byte_order_mark_ = true;
        next_ += Utf8::width(U'\uFEFF');
    }
}

char32_t Scanner::decode() {
    while (true) {
        const char* after = next_;
        const char32_t character = Utf8::decode(after, static_cast<const char*>(last_));
        if (character != boost::nowide::utf::incomplete) {
            // Zero bytes are legal UTF-8, but in practice they mean UTF-16 or a binary file.
            const bool is_text = character != boost::nowide::utf::illegal && character != 0;
            return is_text ? character : not_text;
        }
        if (!refill()) return next_ == last_ ? end : not_text;
    }
}

void Scanner::advance() {
    const char32_t character = peek();
    if (character == end) return;
    if (character == U'\n' || character == U'\r') {
        skip_line_break();
        return;
    }
    skip_ascii(1);
    if (character != not_text) next_ += Utf8::width(character) - 1;
}

std::string_view Scanner::look_ahead() {
    constexpr std::size_t reach = 64;
    while (true) {
        const auto ahead = std::string_view(next_, last_).substr(0, reach);
        const auto line_break = ahead.find_first_of("\r\n");
        if (line_break != std::string_view::npos || ahead.size() == reach) {
            return ahead.substr(0, line_break);
        }
        if (!refill()) return {next_, last_};
    }
}

void Scanner::skip_lines(std::string_view text, int line_breaks) {
    const auto last_line_start = text.find_last_of("\r\n") + 1;
    if (line_breaks > 0) {
        const bool completes_crlf = after_carriage_return_ && text.starts_with('\n');
        line_ += line_breaks - (completes_crlf ? 1 : 0);
        column_ = 1;
        next_ += last_line_start;
    }
    skip_ascii(std::ssize(text.substr(last_line_start)));
}

void Scanner::stop() {
    source_ = nullptr;
    next_ = last_;
}

bool Scanner::refill() {
    if (!source_) return false;
    const auto kept = static_cast<std::size_t>(last_ - next_);
    std::memmove(buffer_.get(), next_, kept);
    const auto count = source_({buffer_.get() + kept, capacity - kept});
    next_ = buffer_.get();
    last_ = next_ + kept + count;
    std::memset(last_, 0, padding);
    if (count == 0) source_ = nullptr;
    return count > 0;
}

}  // namespace proofread

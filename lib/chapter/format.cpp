#include "lib/chapter/format.hpp"

#include <algorithm>

#include <fmt/ranges.h>

namespace proofread {

void Format::long_number(std::string_view name, std::int64_t& value, std::int64_t least,
                         std::int64_t most) {
    if (!reader_) return show(name, Signature::Type::int64, std::to_string(value));
    value = read_number(name, least, most);
}

void Format::letters(std::string_view name, std::string& value, std::size_t most_length) {
    if (!reader_) return show(name, Signature::Type::string, '"' + value + '"');
    value = arguments().letters(name, most_length);
}

void Format::list(std::string_view name, std::vector<int>& items, std::size_t least,
                  std::size_t most, const std::function<void(int&)>& item) {
    if (!reader_) {
        return show(name, Signature::Type::int32_list,
                    fmt::format("{{{}}}", fmt::join(items, ", ")));
    }
    is_in_list_ = true;
    arguments().list(name, least, most, [&] { item(items.emplace_back()); });
    is_in_list_ = false;
}

void Format::reject(std::string_view expected, std::string_view found) {
    if (!reader_) return;
    reader_->reject(is_argument() ? arguments().place() : reader_->place(), expected, found);
}

void Format::show(std::string_view name, Signature::Type type, std::string_view literal) {
    if (text_) return end_field(std::ranges::copy(literal, start_field(literal.size())).out);
    const bool starts_line = std::exchange(starts_line_, is_class_);
    if (is_class_) {
        listed_->signature->parameters.push_back({type, std::string(name)});
    } else {
        if (starts_line) listed_->layout.lines.emplace_back();
        listed_->layout.lines.back().numbers.emplace_back(name.substr(name.rfind(' ') + 1));
    }
}

}  // namespace proofread

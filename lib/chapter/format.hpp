/// @file
/// How a chapter declares its input, once, for reading, for writing and for the starter.
#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "lib/chapter/contest.hpp"
#include "lib/chapter/numerals.hpp"
#include "lib/reading/arguments.hpp"

namespace proofread {

/// A chapter names the fields of a case to this, in order, each with the variable that holds it and
/// the bounds that we accept. One Format then reads them, another writes them, and a third lists
/// them. Only the first assigns to a variable.
///
/// If the contest asks for a class, the fields are its method's arguments. Otherwise they are
/// numbers on lines, and a starter calls each by the last word of its name.
class Format {
public:
    /// Reads the fields from `reader`.
    Format(const Contest& contest, Reader& reader)
        : is_class_(contest.signature), reader_(&reader) {}

    /// Writes them to the empty `text`, of which only the first written() bytes count.
    Format(const Contest& contest, std::string& text)
        : is_class_(contest.signature), text_(&text) {}

    /// Lists them in the contest's Signature or Layout.
    explicit Format(Contest& contest) : is_class_(contest.signature), listed_(&contest) {}

    /// A whole number in `least..most`. A class takes it as an `int`.
    template <std::integral Number>
    [[gnu::always_inline]] void number(std::string_view name, Number& value, std::int64_t least,
                                       std::int64_t most) {
        if (!reader_) return show(name, value);
        value = static_cast<Number>(read_number(name, least, most));
    }

    /// The same, which a class takes as a `long long`.
    void long_number(std::string_view name, std::int64_t& value, std::int64_t least,
                     std::int64_t most);

    /// A number from 1 to `count`, which `value` counts from 0.
    [[gnu::always_inline]] void index(std::string_view name, int& value, int count) {
        int from_one = value + 1;
        number(name, from_one, 1, count);
        if (reader_) value = from_one - 1;
    }

    /// For a class: an `int` to the contest, which we take with up to `most_digits` digits.
    template <class Number>
    void digits(std::string_view name, Number& value, std::size_t most_digits) {
        if (!reader_) return show(name, Signature::Type::int32, fmt::format("{}", value));
        arguments().start_argument(name);
        value = Number(reader_->digits(name, most_digits));
    }

    /// For a class: a string of up to `most_length` letters from a to z.
    void letters(std::string_view name, std::string& value, std::size_t most_length);

    /// For a class: a list of `least` to `most` numbers. `item` names one as a field.
    void list(std::string_view name, std::vector<int>& items, std::size_t least, std::size_t most,
              const std::function<void(int&)>& item);

    /// For a program: puts the next field on a new line.
    void next_line() { starts_line_ = true; }

    /// For a program: `count` lines, each with the fields that `line` names for one of the `items`.
    /// `count_name` is that count in the names of earlier fields: "N * M".
    template <class Item>
    void lines(std::string_view name, std::vector<Item>& items, std::string_view count_name,
               std::int64_t count, const auto& line) {
        next_line();
        if (listed_) {
            Item sample{};
            line(sample);
            listed_->layout.lines.back().name = name;
            listed_->layout.lines.back().count = count_name;
            return next_line();
        }
        for (std::int64_t done = 0; done < count && (!reader_ || reader_->ok()); ++done) {
            line(reader_ ? items.emplace_back() : items[done]);
            next_line();
        }
    }

    /// Refuses the field just read, for a reason that its bounds cannot state.
    void reject(std::string_view expected, std::string_view found);

    /// As Reader::add_to_total().
    void add_to_total(std::string_view name, std::int64_t amount, std::int64_t most) {
        if (reader_) reader_->add_to_total(name, amount, most);
    }

    /// How many bytes of its text are the fields so far.
    [[nodiscard]] std::size_t written() const { return written_; }

    /// For a chapter that reads its lines faster by itself. Null unless this Format reads.
    [[nodiscard]] Reader* reader() const { return reader_; }

    /// Where the first field after the latest next_line() was read.
    [[nodiscard]] Place line_start() const { return line_start_; }

private:
    [[gnu::always_inline]] std::int64_t read_number(std::string_view name, std::int64_t least,
                                                    std::int64_t most) {
        if (is_argument()) arguments().start_argument(name);
        const std::int64_t value = reader_->number(name, least, most);
        if (std::exchange(starts_line_, false)) line_start_ = reader_->place();
        return value;
    }

    [[nodiscard]] bool is_argument() const { return is_class_ && !is_in_list_; }
    Arguments& arguments() { return arguments_ ? *arguments_ : arguments_.emplace(*reader_); }

    /// Writes a field or lists it.
    void show(std::string_view name, Signature::Type type, std::string_view literal);

    [[gnu::always_inline]] void show(std::string_view name, std::int64_t number) {
        if (!text_) return show(name, Signature::Type::int32, {});
        end_field(write_numeral(start_field(longest_numeral), number));
    }

    /// Where to write a field of up to so many bytes. Then end_field() must be told where it ends.
    [[gnu::always_inline]] char* start_field(std::size_t most_bytes) {
        constexpr std::size_t spare = 256;  // An input may have millions of fields.
        if (text_->size() <= written_ + most_bytes) text_->resize(written_ + most_bytes + spare);
        char* const start = text_->data() + written_;
        // Each field ends its line, until another joins it there.
        if (!std::exchange(starts_line_, is_class_)) start[-1] = ' ';
        return start;
    }

    void end_field(char* end) {
        written_ = end + 1 - text_->data();
        *end = '\n';
    }

    bool is_class_;
    Reader* reader_ = nullptr;  // Exactly one of these three is set.
    std::string* text_ = nullptr;
    Contest* listed_ = nullptr;
    std::size_t written_ = 0;
    std::optional<Arguments> arguments_;
    bool is_in_list_ = false;
    bool starts_line_ = true;
    Place line_start_;
};

}  // namespace proofread

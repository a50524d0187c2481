#include "chapters/strings_between/problem.hpp"

#include "lib/reading/arguments.hpp"

namespace proofread::strings_between {
namespace {

Range read(Reader& reader) {
    Arguments arguments(reader);
    Range range;
    range.max_length = arguments.small_number("L", 1, our_length);
    range.lower = arguments.letters("A", range.max_length);
    range.upper = arguments.letters("B", range.max_length);
    if (range.upper <= range.lower) {
        reader.reject(arguments.place(), "B after A in dictionary order",
                      range.upper == range.lower ? "the same string" : "an earlier string");
    }
    arguments.finish();
    return range;
}

std::string write(const Range& range) {
    return fmt::format("{}\n\"{}\"\n\"{}\"\n", range.max_length, range.lower, range.upper);
}

}  // namespace

Problem<Range> problem() {
    using enum Signature::Type;
    return {
        .contest = {.name = "strings_between",
                    .source = "TopCoder SRM 789",
                    .judge_names = {"StringsBetween"},
                    .seconds = 2,
                    .megabytes = 256,
                    .signature =
                        Signature{.class_name = "StringsBetween",
                                  .method = "count",
                                  .parameters = {{int32, "L"}, {string, "A"}, {string, "B"}},
                                  .result = int64}},
        .contest_limits = {{fmt::format("1 ≤ L ≤ {}", contest_length),
                            [](const Range& range) { return range.max_length <= contest_length; }},
                           {"A and B have 0 to L letters, and A comes before B",
                            [](const Range& range) {
                                return std::ssize(range.lower) <= range.max_length &&
                                       std::ssize(range.upper) <= range.max_length &&
                                       range.lower < range.upper;
                            }}},
        .our_limits = fmt::format("L ≤ {}", short_form(our_length)),
        .subtasks = {{{.limits = "all", .size = contest_length}}},
        .read = read,
        .write = write,
    };
}

Output<Range, Count> output() {
    return {.write = [](const Range&, const Count& count) { return fmt::format("{}\n", count); }};
}

}  // namespace proofread::strings_between

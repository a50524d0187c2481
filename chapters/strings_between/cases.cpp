#include "chapters/strings_between/cases.hpp"

#include <utility>

namespace proofread::strings_between {
namespace {

int any_limit(Random& random, std::int64_t size) {
    const auto longest = static_cast<int>(size);
    return random.one_in(2) ? longest : random.between(1, longest);
}

std::string word_of_length(Random& random, int length) {
    std::string word(length, 'a');
    for (char& letter : word) letter = static_cast<char>(random.favouring_edges<int>('a', 'z'));
    return word;
}

std::string any_word(Random& random, int max_length) {
    return word_of_length(random, random.favouring_edges(0, max_length));
}

/// Puts the words in order, and parts two equal ones by a letter.
Range ordered(Range range) {
    auto& [max_length, lower, upper] = range;
    if (upper < lower) std::swap(lower, upper);
    if (upper.empty()) upper = "a";
    if (lower == upper) lower.pop_back();
    return range;
}

/// The next word in the dictionary. After the last comes the empty word again.
std::string next_word(std::string word, int max_length) {
    if (std::ssize(word) < max_length) return word + 'a';
    while (word.ends_with('z')) word.pop_back();
    if (!word.empty()) ++word.back();
    return word;
}

Range any_words(Random& random, std::int64_t size) {
    const int max_length = any_limit(random, size);
    return ordered({max_length, any_word(random, max_length), any_word(random, max_length)});
}

Range prefix(Random& random, std::int64_t size) {
    const int max_length = any_limit(random, size);
    const int length = random.favouring_edges(1, max_length);
    const std::string upper = word_of_length(random, length);
    return {max_length, upper.substr(0, random.favouring_edges(0, length - 1)), upper};
}

Range shared_start(Random& random, std::int64_t size) {
    const int max_length = any_limit(random, size);
    const std::string start = any_word(random, max_length - 1);
    const int room = max_length - static_cast<int>(start.size());
    return ordered({max_length, start + any_word(random, room), start + any_word(random, room)});
}

/// Half of the lower words end in a run of z, after which the next word is a shorter one.
Range neighbours(Random& random, std::int64_t size) {
    const int max_length = any_limit(random, size);
    std::string lower = any_word(random, max_length);
    if (random.one_in(2)) lower.resize(max_length, 'z');
    std::string upper = next_word(lower, max_length);
    while (random.one_in(3)) upper = next_word(upper, max_length);
    return ordered({max_length, lower, upper});
}

Range far_apart(Random& random, std::int64_t size) {
    const auto max_length = static_cast<int>(size);
    const int a_count = random.one_in(2) ? 0 : random.favouring_edges(0, max_length);
    const int z_count = random.one_in(2) ? max_length : random.favouring_edges(1, max_length);
    return {max_length, std::string(a_count, 'a'), std::string(z_count, 'z')};
}

Range full_length(Random& random, std::int64_t size) {
    const auto length = static_cast<int>(size);
    return ordered({length, word_of_length(random, length), word_of_length(random, length)});
}

}  // namespace

Cases<Range> cases() {
    return {
        .scale = {.meaning = "the bound on L",
                  .by_hand = 3,
                  .contest = contest_length,
                  .measured = {1, 2, 3, 4, 5, contest_length, 30, 100, 300, 1000, 2000, 5000,
                               our_length},
                  .quick = contest_length},
        .families = {{{"any_words", "two words of any lengths"}, any_words},
                     {{"prefix", "a B that starts with A"}, prefix},
                     {{"shared_start", "words that part late"}, shared_start},
                     {{"neighbours", "few words in between, or none"}, neighbours},
                     {{"far_apart", "nearly the whole dictionary"}, far_apart},
                     {{"full_length", "two words of L letters"}, full_length}},
        .shrink = shrink,
    };
}

}  // namespace proofread::strings_between

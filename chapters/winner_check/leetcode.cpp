// Nothing but two lists of fixed shape can stand here, and they may hold 10⁸ words. The reader
// takes those in a third of a general JSON parser's time, and knows the place of each.
#include "chapters/winner_check/leetcode.hpp"

#include <string>
#include <string_view>

namespace proofread::winner_check {
namespace {

/// `name` includes its quotes, which may have been pasted as curly ones.
void expect_name(Reader& reader, std::string_view name) {
    std::string word = reader.word();
    if (word == name) return;
    for (const std::string_view curly : {"<U+201C>", "<U+201D>"}) {
        for (auto at = word.find(curly); at != std::string::npos; at = word.find(curly)) {
            reader.note(reader.place(), "curly quotes");
            word.replace(at, curly.size(), "\"");
        }
    }
    if (word != name) reader.reject_word(name, word);
}

/// The first list says only how many moves there are.
int count_moves(Reader& reader) {
    reader.accept("[");
    expect_name(reader, "\"TicTacToe\"");
    int moves = 0;
    for (; reader.accept(","); ++moves) {
        expect_name(reader, "\"move\"");
        if (moves == our_steps) {
            reader.reject(reader.place(), fmt::format("at most {} moves", our_steps), "another");
        }
    }
    if (!reader.accept("]")) reader.reject_next("',' or ']'");
    return moves;
}

void open_call(Reader& reader, int call) {
    if (!reader.accept("[")) reader.reject_next(fmt::format("the arguments of call {}", call));
}

void close_call(Reader& reader) {
    if (!reader.accept("]")) reader.reject_next("']'");
}

int after_comma(Reader& reader, std::string_view name, int least, int most) {
    if (!reader.accept(",")) {
        reader.reject_next(fmt::format("',' and {} from {} to {}", name, least, most));
    }
    return reader.small_number(name, least, most);
}

void read_move(Reader& reader, int call, Script& script) {
    if (!reader.accept(",")) {
        reader.reject_next(fmt::format("',' and the arguments of call {}", call));
    }
    open_call(reader, call);
    script.places.add(reader.place());
    const int row = reader.small_number("row", 0, script.side - 1);
    const int column = after_comma(reader, "column", 0, script.side - 1);
    script.steps.emplace_back(
        Mark{{row, column}, after_comma(reader, "player", 1, script.players)});
    close_call(reader);
}

}  // namespace

Script read_leetcode(Reader& reader) {
    reader.note(reader.place(), "LeetCode's JSON");
    reader.split_at(U",[]");
    const int calls = 1 + count_moves(reader);

    if (!reader.accept("[")) reader.reject_next("the list of each call's arguments");
    open_call(reader, 1);
    Script script{.side = reader.small_number("N", 1, our_side), .players = 2, .is_leetcode = true};
    close_call(reader);
    script.steps.reserve(calls - 1);
    for (int call = 2; call <= calls && reader.ok(); ++call) read_move(reader, call, script);
    if (!reader.accept("]")) {
        reader.reject_next(fmt::format("']' after call {}, the last one named", calls));
    }
    return script;
}

}  // namespace proofread::winner_check

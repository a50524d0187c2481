#include "chapters/tictacto/parts.hpp"
#include "chapters/tictacto/support/plan.hpp"

namespace proofread::tictacto {
namespace {

Winner other_than(Winner player) {
    return player == Winner::alice ? Winner::bob : Winner::alice;
}

Plan row_by_row(int rows, int columns, int side) {
    Plan plan(rows, columns, side);
    plan.order.reserve(plan.wishes.values().size());
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) plan.order.push_back({row, column});
    }
    return plan;
}

Plan shuffled(Random& random, int rows, int columns, int side) {
    Plan plan = row_by_row(rows, columns, side);
    random.shuffle(plan.order);
    return plan;
}

/// K is above 1 where the board allows, and small enough for two blocks to lie side by side.
Plan with_room(Random& random, int size) {
    const int rows = random.one_in(2) ? size : random.between(std::min(2, size), size);
    const int columns = random.one_in(2) ? size : random.between(std::min(2, size), size);
    const int most = std::max(1, std::min({rows, columns, std::max(rows, columns) / 2}));
    return shuffled(random, rows, columns, random.favouring_edges(std::min(2, most), most));
}

/// The full board, with the largest K for which each player has enough turns.
Plan with_giant_side(Random& random, int length) {
    const int turns_each = length * length / 2;
    return shuffled(random, length, length, std::max(1, static_cast<int>(std::sqrt(turns_each))));
}

/// Always so at the contest's limits, where an input has room for only one such game.
bool wants_a_giant(Random& random, int size) {
    return size == contest_side || random.one_in(4);
}

Plan with_room_or_giant(Random& random, int size) {
    return wants_a_giant(random, size) ? with_giant_side(random, size) : with_room(random, size);
}

/// Gives `player` a block that lies between two corners, often against an edge.
Spot paint_block(Random& random, Plan& plan, Winner player, Spot first, Spot end) {
    const Spot corner{random.favouring_edges(first.row, end.row - plan.side),
                      random.favouring_edges(first.column, end.column - plan.side)};
    for (int row = corner.row; row < corner.row + plan.side; ++row) {
        std::fill_n(&plan.wishes(row, corner.column), plan.side, player);
    }
    return corner;
}

Spot paint_anywhere(Random& random, Plan& plan, Winner player) {
    return paint_block(random, plan, player, {0, 0}, {plan.wishes.rows(), plan.wishes.columns()});
}

/// Gives the unpainted cells the colours of a chessboard, which give nobody a block, and puts them
/// last.
void chequer_the_rest(Plan& plan) {
    std::vector<Spot> rest;
    rest.reserve(plan.order.size());
    auto painted_end = plan.order.begin();
    for (const Spot spot : plan.order) {
        const bool is_painted = plan.wishes(spot.row, spot.column) != Winner::draw;
        (is_painted ? *painted_end++ : rest.emplace_back()) = spot;
    }
    std::ranges::copy(rest, painted_end);
    for (int row = 0; row < plan.wishes.rows(); ++row) {
        for (int column = 0; column < plan.wishes.columns(); ++column) {
            Winner& wish = plan.wishes(row, column);
            if (wish == Winner::draw) wish = mover_at(row + column);
        }
    }
}

/// The same owners, with the cells taken in a fresh order and `last` at the very end.
Game reordered(Random& random, const Game& game, Spot last) {
    Plan plan = shuffled(random, game.turns.rows(), game.turns.columns(), game.side);
    plan.wishes = game.turns.map(mover_at);
    std::erase_if(plan.order,
                  [&](Spot spot) { return spot.row == last.row && spot.column == last.column; });
    plan.order.push_back(last);
    return deal(plan);
}

Spot inside_block(Random& random, Spot corner, int side) {
    return {corner.row + random.favouring_edges(0, side - 1),
            corner.column + random.favouring_edges(0, side - 1)};
}

/// Alice wastes no turn. Bob's giant comes from last_turn_wins, and the drawn one from near_miss.
Game earliest_giant(Random& random, int size) {
    Plan plan = with_giant_side(random, size);
    paint_anywhere(random, plan, Winner::alice);
    chequer_the_rest(plan);
    return deal(plan);
}

Game planted_win(Random& random, int size) {
    if (wants_a_giant(random, size)) return earliest_giant(random, size);
    Plan plan = with_room(random, size);
    paint_anywhere(random, plan, mover_at(random.between(1, 2)));
    return deal(plan);
}

Game race(Random& random, int size) {
    Plan plan = with_room(random, size);
    const Spot end{plan.wishes.rows(), plan.wishes.columns()};
    if (end.row * end.column == 1) return deal(plan);
    const bool stacked = end.row > end.column;
    const Spot second_half = stacked ? Spot{end.row / 2, 0} : Spot{0, end.column / 2};
    const Spot first_end = stacked ? Spot{end.row / 2, end.column} : Spot{end.row, end.column / 2};
    const Winner player = mover_at(random.between(1, 2));
    paint_block(random, plan, player, {0, 0}, first_end);
    paint_block(random, plan, other_than(player), second_half, end);
    constexpr int long_side = 100;  // Few games are larger, so none of those is spent on a rout.
    if (size > long_side || random.one_in(2)) {
        // Both go straight for their blocks. If Alice wastes a turn, Bob wins by one.
        chequer_the_rest(plan);
        const auto spare = std::ranges::find_if(
            plan.order.begin() + std::ptrdiff_t{2} * plan.side * plan.side, plan.order.end(),
            [&](Spot spot) { return plan.wishes(spot.row, spot.column) == Winner::alice; });
        if (spare != plan.order.end() && random.one_in(2)) {
            std::rotate(plan.order.begin(), spare, spare + 1);
        }
    }
    return deal(plan);
}

/// One block is made just before a turn that is a power of two, and the other just after it. Turns
/// that are kept in too few bits put the two in the wrong order.
Game late_race(Random& random, int length) {
    constexpr int side = 2;
    constexpr int opening = 2 * side * side;
    if (length < 2 * side) return race(random, length);
    Plan plan = shuffled(random, length, length, side);
    paint_block(random, plan, Winner::alice, {0, 0}, {length, length / 2});
    paint_block(random, plan, Winner::bob, {0, length / 2}, {length, length});
    chequer_the_rest(plan);
    Game game = deal(plan);

    // The blocks are the opening. Each player trades those turns for later ones.
    const auto power = static_cast<int>(std::bit_floor<unsigned>(game.last_turn() - opening));
    const Winner winner = mover_at(random.between(1, 2));
    game.turns = game.turns.map([&](int turn) {
        const int delay = mover_at(turn) == winner ? power - opening : power;
        if (turn <= opening) return turn + delay;
        return delay < turn && turn <= delay + opening ? turn - delay : turn;
    });
    return game;
}

/// The plan's only block is `player`'s, and its last cell is the last that they take.
Game with_one_block(Random& random, Plan plan, Winner player) {
    const int side = plan.side;
    const Spot corner = paint_anywhere(random, plan, player);
    chequer_the_rest(plan);
    const Spot last = inside_block(random, corner, side);
    return reordered(random, deal(plan), last);
}

/// A block is all one player's but for one cell, which stays free until the end.
Game with_one_gap(Random& random, Plan plan) {
    const Winner player = mover_at(random.between(1, 2));
    const Spot corner = paint_anywhere(random, plan, player);
    const Spot gap = inside_block(random, corner, plan.side);
    plan.wishes(gap.row, gap.column) = other_than(player);
    chequer_the_rest(plan);
    return reordered(random, deal(plan), gap);
}

/// Alice's block, Bob's block or a near miss.
Game with_any_answer(Random& random, Plan plan) {
    if (random.one_in(3)) return with_one_gap(random, std::move(plan));
    const Winner player = mover_at(random.between(1, 2));
    return with_one_block(random, std::move(plan), player);
}

Game near_miss(Random& random, int size) {
    return with_one_gap(random, with_room_or_giant(random, size));
}

Game last_turn_wins(Random& random, int size) {
    Plan plan = with_room_or_giant(random, size);
    const Winner player = mover_at(static_cast<int>(plan.order.size()));
    return with_one_block(random, std::move(plan), player);
}

/// The board is as large as it may be, and its one owned block needs the last row and column.
Game far_corner(Random& random, int length) {
    const int side =
        random.favouring_edges(std::min(2, length), std::max(std::min(2, length), length / 2));
    Plan plan = shuffled(random, length, length, side);
    paint_block(random, plan, mover_at(random.between(1, 2)), {length - side, length - side},
                {length, length});
    chequer_the_rest(plan);
    return deal(plan);
}

/// One side has any magnitude, so that one input holds many boards with a long side.
Game odd_shapes(Random& random, int size) {
    int rows = random.favouring_edges(1, size);
    int columns = random.of_any_magnitude(1, size);
    if (random.one_in(2)) std::swap(rows, columns);
    Plan plan = shuffled(random, rows, columns, random.favouring_edges(1, std::min(rows, columns)));
    return random.one_in(3) ? deal(plan) : with_any_answer(random, std::move(plan));
}

/// K is where a mask of K bits or a count of K² cells runs out, on a board that just allows a win.
Game powers_of_two(Random& random, int length) {
    if (length < 6) return odd_shapes(random, length);
    const auto widest = static_cast<int>(std::bit_width(static_cast<unsigned>(length / 2 - 1))) - 1;
    int side = 1 << random.between(1, widest);
    if (random.one_in(2)) side += random.one_in(2) ? 1 : -1;
    int rows = side + random.between(0, 2);
    int columns = std::min(length, 2 * side + random.between(0, 2));
    if (random.one_in(2)) std::swap(rows, columns);
    return with_any_answer(random, shuffled(random, rows, columns, side));
}

Game whole_board(Random& random, int length) {
    return deal(shuffled(random, length, length, length));
}

/// K grows just fast enough to make an owned block unlikely, which leaves the most blocks to look
/// at.
Game many_blocks(Random& random, int length) {
    const auto side = static_cast<int>(std::bit_width(static_cast<unsigned>(length)));
    return deal(shuffled(random, length, length, std::max(1, side - 1)));
}

/// Each player fills half of the rows, one too few for a block: a scan finds that out last.
Game stripes(Random& random, int length) {
    Plan plan = row_by_row(length, length, length / 2 + 1);
    const Winner upper = mover_at(random.between(1, 2));
    for (const auto [row, column] : plan.order) {
        plan.wishes(row, column) = row < length / 2 ? upper : other_than(upper);
    }
    return deal(plan);
}

}  // namespace

Cases<Game> cases() {
    return {
        .scale = {.meaning = "the side of the board", .by_hand = 7, .contest = contest_side},
        .families = {{{"planted_win", "one block, often against an edge"}, planted_win},
                     {{"race", "a block each, sometimes finished one turn apart"}, race},
                     {{"late_race", "a block each, on either side of turn 2ᵏ"}, late_race},
                     {{"near_miss", "a block that lacks one cell"}, near_miss},
                     {{"last_turn_wins", "a block completed by the very last move"},
                      last_turn_wins},
                     {{"far_corner", "one block, in the last rows and columns"}, far_corner},
                     {{"odd_shapes", "thin boards, and K at either end of its range"}, odd_shapes},
                     {{"many_blocks", "a shuffled square board with a small K"}, many_blocks},
                     {{"stripes", "large blocks that fail in their last rows"}, stripes},
                     {{"powers_of_two", "K at or next to 2ᵏ, with each answer"}, powers_of_two},
                     {{"whole_board", "K = N = M"}, whole_board}},
        .shrink = shrink,
    };
}

}  // namespace proofread::tictacto

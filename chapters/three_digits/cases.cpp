#include "chapters/three_digits/cases.hpp"

#include <algorithm>

#include "chapters/three_digits/tiers/small_modulus.hpp"

namespace proofread::three_digits {
namespace {

std::int64_t largest_divisor(std::int64_t size) {
    return std::min(size, contest_divisor);
}

Quotient any_magnitude(Random& random, std::int64_t size) {
    const auto x = random.of_any_magnitude(0, size);
    return {x, random.of_any_magnitude(x == 0 ? 1 : 0, size),
            random.of_any_magnitude(1, largest_divisor(size))};
}

Quotient largest(Random& random, std::int64_t size) {
    const auto near = [&](std::int64_t limit) {
        return random.one_in(3) ? limit : limit - random.of_any_magnitude(0, limit / 10);
    };
    return {near(size), near(size), near(largest_divisor(size))};
}

Quotient zeros_and_ones(Random& random, std::int64_t size) {
    const auto large = random.favouring_edges<std::int64_t>(1, size);
    const auto z = random.favouring_edges<std::int64_t>(1, largest_divisor(size));
    const int tiny = random.between(0, 1);
    return random.one_in(2) ? Quotient{tiny, large, z} : Quotient{large, tiny, z};
}

/// Half of the bases are multiples of ten, since only their powers can equal 1000·Z.
Quotient near_1000(Random& random, std::int64_t size) {
    const auto most_power = 1000 * largest_divisor(size);
    auto x = random.of_any_magnitude(1, size);
    if (size >= 10 && random.one_in(2)) x = std::max<std::int64_t>(10, x - x % 10);
    if (random.one_in(4) && size >= 1000) x = 1000 * random.of_any_magnitude(1, size / 1000);
    if (x == 1) return {1, 1, 1};

    std::int64_t y = 1;
    std::int64_t power = x;
    for (; power * x <= most_power && y < size && (power < 1000 || !random.one_in(3)); ++y) {
        power *= x;
    }
    if (y == 1 && x < size && random.one_in(3)) x += random.between(-1, 1);
    const auto z = power / 1000 + (random.one_in(2) ? 0 : random.between(-1, 1));
    return {x, y, std::clamp<std::int64_t>(z, 1, largest_divisor(size))};
}

/// The power that takes the most steps to reach 1000·Z.
Quotient slow_climb(Random& random, std::int64_t size) {
    const auto most = largest_divisor(size);
    return {std::min<std::int64_t>(size, random.one_in(4) ? 3 : 2),
            random.between(std::int64_t{1}, std::min<std::int64_t>(size, 64)),
            random.between((most + 1) / 2, most)};
}

/// One draw in ten has a zero in front, so a hundred nearly always find one.
template <Quotient (*Draw)(Random&, std::int64_t)>
Quotient leading_zeros(Random& random, std::int64_t size) {
    const std::string_view wanted = random.one_in(2) ? "0" : "00";
    const auto is_wanted = [&](const Digits& digits) {
        return digits.starts_with(wanted) && digits.find('.') == 3;
    };
    Quotient quotient = Draw(random, size);
    for (int draws = 1; draws < 100 && !is_wanted(small_modulus(quotient)); ++draws) {
        quotient = Draw(random, size);
    }
    return quotient;
}

/// X is a multiple of Z or next to one, and then so is X^Y.
Quotient nearly_whole(Random& random, std::int64_t size) {
    const auto z = random.of_any_magnitude(1, largest_divisor(size));
    const auto multiple = z * random.of_any_magnitude(1, size / z);
    return {std::min(size, multiple + random.between(-1, 1)), random.of_any_magnitude(1, size), z};
}

}  // namespace

Cases<Quotient> cases() {
    return {
        .scale = {.meaning = "the bound on X, Y and Z",
                  .by_hand = 20,
                  .contest = contest_base_and_exponent,
                  .measured = {10, 100, 1000, 10'000, 30'000, 100'000, 300'000, 1'000'000,
                               10'000'000, 100'000'000, contest_base_and_exponent},
                  .quick = contest_base_and_exponent},
        .families = {{{"any_magnitude", "numbers of every length"}, any_magnitude},
                     {{"zeros_and_ones", "a base or an exponent of 0 or 1"}, zeros_and_ones},
                     {{"near_1000", "a quotient of 1000, or just beside it"}, near_1000},
                     {{"leading_zeros", "answers that start with a kept zero"},
                      leading_zeros<any_magnitude>},
                     {{"slow_climb", "the same, from a base of 2 or 3"}, leading_zeros<slow_climb>},
                     {{"nearly_whole", "decimals close to .000 or .999"}, nearly_whole},
                     {{"largest", "all three numbers at or near their bounds", 20}, largest}},
        .shrink = shrink,
    };
}

}  // namespace proofread::three_digits

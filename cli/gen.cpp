#include <filesystem>
#include <fstream>
#include <system_error>

#include "cli/commands.hpp"
#include "cli/shape_file.hpp"
#include "judge/chapters/plan.hpp"
#include "judge/files.hpp"
#include "lib/text.hpp"

namespace proofread::cli {
namespace {

struct GenOptions {
    std::string chapter;
    std::optional<std::string> shape;
    std::uint64_t seed = 1;
    std::optional<std::string> family;
    std::optional<std::int64_t> size;
    std::optional<std::int64_t> subtask;
    std::optional<std::int64_t> count;
    std::optional<std::string> folder;
};

constexpr std::int64_t most_tests = 100'000;

struct TestFile {
    std::filesystem::path path;
    std::string text;
};

/// Running the same command twice is harmless, but somebody's own tests are never overwritten.
bool is_written_already(const TestFile& file) {
    std::error_code error;
    if (!exists(symlink_status(file.path, error))) return false;
    const auto refusal = [&](std::string_view why) {
        return Refusal(
            fmt::format("proofread: {} {}; choose another folder", file.path.string(), why));
    };
    if (!is_regular_file(file.path, error)) throw refusal("exists, and is no plain file");
    if (!std::ifstream(file.path)) throw refusal("exists, and cannot be read");
    if (judge::content_of(file.path, file.text.size()) != file.text)
        throw refusal("holds something else");
    return true;
}

void write_test(const Chapter& chapter, const Order& order, const std::filesystem::path& stem) {
    std::vector<TestFile> files{{stem.string() + ".in", chapter.generate(order)}};
    if (const Batch* batch = chapter.batch()) {
        Reader reader(files.front().text);
        std::string answer = batch->solve(reader, {}).value();
        files.push_back({stem.string() + ".ans", std::move(answer)});
    }
    // Both are looked at before either is written, lest our input land beside another's answer.
    std::erase_if(files, is_written_already);
    for (const auto& [path, text] : files) judge::create_file(path, text);
}

/// One case each, with one seed after another.
std::vector<Order> plain_orders(const Facts& facts, const GenOptions& options) {
    Order order{.size = options.size.value_or(facts.scale.by_hand), .seed = options.seed};
    if (order.size < 1 || order.size > facts.scale.contest) {
        throw Refusal(fmt::format("proofread: --size: expected a number from 1 to {}, found '{}'",
                                  facts.scale.contest, order.size));
    }
    if (options.family) {
        order.family = find_name("family", *options.family, names_of(facts.families));
    }
    std::vector<Order> orders(options.count.value_or(1));
    for (Order& each : orders) {
        each = order;
        ++order.seed;
        if (!options.family) order.family = (order.family + 1) % facts.families.size();
    }
    return orders;
}

/// What `check` would try if the subtask were the whole contest.
std::vector<Order> subtask_orders(Facts facts, const GenOptions& options) {
    if (*options.subtask > std::ssize(facts.subtasks)) {
        throw Refusal(fmt::format("proofread: --subtask: {} has {}", facts.contest.name,
                                  counted(std::ssize(facts.subtasks), "subtask")));
    }
    const SubtaskFacts subtask = facts.subtasks[*options.subtask - 1];
    facts.subtasks = {subtask};
    facts.scale.quick = std::min(judge::quick_size(facts.scale), subtask.size);
    facts.scale.by_hand = std::min(facts.scale.by_hand, subtask.size);
    facts.scale.contest = subtask.size;
    const auto count = options.count.value_or(options.folder ? judge::default_input_count : 1);
    return judge::plan(facts, count, options.seed);
}

/// Judges by a few of the inputs, so that a slip of the finger cannot fill the disk.
void refuse_too_many_bytes(const Chapter& chapter, const std::vector<Order>& orders) {
    constexpr std::int64_t most_bytes = 1'000'000'000;
    constexpr std::int64_t samples = 10;
    const auto count = std::ssize(orders);
    if (count <= samples) return;
    // Where sizes grow, the first inputs say nothing of the rest.
    const auto stride = orders.front().size == orders.back().size ? 1 : count / samples;
    std::int64_t bytes = 0;
    for (std::int64_t sampled = 0; sampled < samples; ++sampled) {
        bytes += std::ssize(chapter.generate(orders[sampled * stride]));
        if (bytes * count / samples > most_bytes) {
            throw Refusal(fmt::format(
                "proofread: {} tests of this size would take over 1 GB; lower --count or --size",
                count));
        }
    }
}

Exit gen_by_shape(const GenOptions& options) {
    constexpr std::int64_t size_by_hand = 6;
    const shapes::Shape shape = read_shape(*options.shape);
    const shapes::Wish wish{.seed = options.seed,
                            .size = std::max<std::int64_t>(1, options.size.value_or(size_by_hand)),
                            .cases = options.size ? 1 : 3,
                            .is_full = options.size.has_value()};
    const auto input = shapes::draw(shape, wish);
    if (!input) throw Refusal(*options.shape, input.error());
    print(input->text);
    return Exit::success;
}

Exit gen(const GenOptions& options) {
    if (options.shape) return gen_by_shape(options);
    if (options.chapter.empty()) throw Refusal("proofread: CHAPTER is required, or --shape");
    const Chapter& chapter = find_chapter(options.chapter);
    const auto orders = options.subtask ? subtask_orders(chapter.facts(), options)
                                        : plain_orders(chapter.facts(), options);
    if (!options.folder) {
        print(chapter.generate(orders.front()));
        return Exit::success;
    }

    const auto count = std::ssize(orders);
    refuse_too_many_bytes(chapter, orders);
    const std::filesystem::path folder = *options.folder;
    if (std::error_code error; !create_directories(folder, error) && error) {
        throw std::system_error(error, fmt::format("cannot make the folder '{}'", folder.string()));
    }
    for (std::int64_t number = 1; number <= count; ++number) {
        write_test(chapter, orders[number - 1], folder / fmt::format("{:03}", number));
    }
    print_error(fmt::format("Wrote {} to {}", counted(count, "test"), folder.string()));
    return Exit::success;
}

}  // namespace

void add_gen(CLI::App& app) {
    auto& command = *app.add_subcommand("gen", "Make inputs within the contest's limits");
    auto& options = runs(command, gen);
    add_chapter(command, options.chapter);
    add_seed(command, options.seed);
    add_option(command, "--family NAME", options.family,
               "What to stress: see 'proofread list CHAPTER'");
    add_option(command, "--size N", options.size,
               "How large; small enough to work by hand by default")
        ->check(whole_number(0));
    add_option(command, "--subtask N", options.subtask,
               "Test it as check does: many cases, to its limits")
        ->check(whole_number(1))
        ->excludes("--family", "--size");
    add_option(command, "--out DIR", options.folder, "Write numbered .in and .ans files");
    add_option(command, "--count N", options.count, "How many inputs, from each family in turn")
        ->check(whole_number(1, most_tests))
        ->needs("--out");
    command.get_option("CHAPTER")->required(false);
    add_option(command, "--shape FILE", options.shape,
               "Print an input of this shape, as stress draws it")
        ->excludes("CHAPTER", "--family", "--subtask", "--out");
    command.footer(
        "Examples:\n  proofread gen tictacto --seed 7 --size 4\n"
        "  proofread gen three_digits --count 50 --out tests\n"
        "  proofread gen tictacto --subtask 2 --out tests\n"
        "  proofread gen --shape shape.txt --size 100");
}

}  // namespace proofread::cli

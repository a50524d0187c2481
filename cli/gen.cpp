#include <filesystem>
#include <fstream>
#include <iterator>

#include "cli/commands.hpp"
#include "cli/names.hpp"
#include "cli/terminal.hpp"
#include "lib/text.hpp"

namespace proofread::cli {
namespace {

constexpr std::int64_t most_files = 100'000;

/// Running the same command twice is harmless, but somebody's own tests are never overwritten.
void write_new_file(const std::filesystem::path& path, const std::string& text) {
    if (std::ifstream old{path, std::ios::binary}) {
        if (std::string(std::istreambuf_iterator(old), {}) == text) return;
        throw Refusal(fmt::format("proofread: {} holds something else; choose another folder",
                                  path.string()));
    }
    std::ofstream file(path, std::ios::binary);
    if (!(file << text << std::flush)) throw Refusal("proofread: cannot write " + path.string());
}

void write_test(const Chapter& chapter, const Order& order, const std::filesystem::path& stem) {
    const std::string input = chapter.generate(order);
    write_new_file(stem.string() + ".in", input);
    if (const Batch* batch = chapter.batch()) {
        Reader reader(input);
        write_new_file(stem.string() + ".ans", batch->solve(reader, {}).value());
    }
}

}  // namespace

Exit gen(const GenOptions& options) {
    const Chapter& chapter = find_chapter(options.chapter);
    const Facts& facts = chapter.facts();
    Order order{.size = facts.scale.by_hand, .seed = seed_option(options.seed)};
    if (options.size) order.size = number_option("--size", *options.size, 1, facts.scale.contest);
    if (options.family) {
        order.family = find_name("family", *options.family, names_of(facts.families));
    }
    if (!options.folder) {
        print(chapter.generate(order));
        return Exit::success;
    }

    const auto count = number_option("--count", options.count.value_or("1"), 1, most_files);
    const std::filesystem::path folder = *options.folder;
    std::filesystem::create_directories(folder);
    for (std::int64_t number = 1; number <= count; ++number, ++order.seed) {
        write_test(chapter, order, folder / fmt::format("{:03}", number));
        if (!options.family) order.family = (order.family + 1) % facts.families.size();
    }
    print_error(fmt::format("Wrote {} to {}", counted(count, "test"), folder.string()));
    return Exit::success;
}

}  // namespace proofread::cli

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "chapters/registry.hpp"
#include "cli/commands.hpp"
#include "cli/drawing.hpp"

namespace proofread::cli {
namespace {

struct ListOptions {
    std::optional<std::string> chapter;
    bool json = false;
};

std::string chapters_as_json(std::span<const Chapter* const> chapters) {
    auto json = nlohmann::ordered_json::array();
    for (const Chapter* chapter : chapters) {
        const Facts& facts = chapter->facts();
        auto subtasks = nlohmann::ordered_json::array();
        for (const SubtaskFacts& subtask : facts.subtasks) {
            subtasks.push_back({{"limits", subtask.limits}, {"size", subtask.size}});
        }
        json.push_back({{"name", facts.contest.name},
                        {"tiers", names_of(facts.tiers)},
                        {"mistakes", names_of(facts.mistakes)},
                        {"families", names_of(facts.families)},
                        {"source", facts.contest.source},
                        {"seconds", facts.contest.seconds},
                        {"megabytes", facts.contest.megabytes},
                        {"limits", facts.contest_limits},
                        {"subtasks", subtasks}});
    }
    return json.dump() + '\n';
}

Table table_of_chapters() {
    Table table{.headings = {"Chapter", "Source"}};
    for (const Chapter* chapter : all_chapters()) {
        const Contest& contest = chapter->facts().contest;
        table.rows.push_back({{contest.name}, {contest.source}});
    }
    return table;
}

std::vector<Step> contents_of(const Facts& facts) {
    const bool has_subtasks = facts.subtasks.size() > 1;
    Table tiers{.headings = {"Tier", "Cost", "Takes", has_subtasks ? "Subtasks" : "Fast enough"}};
    for (const auto& tier : facts.tiers) {
        const auto subtasks = fmt::format("{}", fmt::join(tier.subtasks, ", "));
        const auto passes = subtasks.empty() ? "no" : has_subtasks ? subtasks : "yes";
        tiers.rows.push_back({{tier.name}, {tier.cost}, {tier.reach}, {passes}});
    }
    Table mistakes{.headings = {"Mistake", "What it does"}};
    for (const auto& wrong : facts.mistakes) {
        mistakes.rows.push_back({{wrong.name}, {wrong.summary}});
    }
    Table families{.headings = {"Family", "What it stresses"}};
    for (const auto& kind : facts.families) families.rows.push_back({{kind.name}, {kind.stresses}});

    const Text contest{fmt::format("The contest: {}. {} s, {} MB.",
                                   fmt::join(facts.contest_limits, "; "), facts.contest.seconds,
                                   facts.contest.megabytes)};
    const Text ours{fmt::format("solve accepts: {}.", facts.our_limits)};
    const Text size{
        fmt::format("gen --size is {}, from 1 to {}.", facts.scale.meaning, facts.scale.contest)};
    return {{.title = fmt::format("{} ({})", facts.contest.name, facts.contest.source),
             .blocks = {contest, ours, tiers, mistakes, families, size}}};
}

Exit list(const ListOptions& options) {
    if (!options.chapter) {
        print(options.json ? chapters_as_json(all_chapters()) : draw(table_of_chapters()));
        return Exit::success;
    }
    const Chapter* const chapter = &find_chapter(*options.chapter);
    print(options.json ? chapters_as_json({&chapter, 1})
                       : draw(Explanation{.steps = contents_of(chapter->facts())}));
    return Exit::success;
}

}  // namespace

void add_list(CLI::App& app) {
    auto& command = *app.add_subcommand("list", "Show the chapters, or what one of them holds");
    auto& options = runs(command, list);
    add_option(command, "CHAPTER", options.chapter, "Show its tiers and mistakes, which spoil it");
    command.add_flag("--json", options.json, "Print names, limits and subtasks as JSON");
    command.footer("Examples:\n  proofread list\n  proofread list tictacto");
}

}  // namespace proofread::cli

#include "cli/drawing.hpp"

#include <algorithm>
#include <array>
#include <sstream>
#include <utility>

#include <fmt/ranges.h>

#include "host/terminal.hpp"
#include "lib/text.hpp"

namespace proofread::cli {
namespace {

using Rows = std::vector<std::vector<Cell>>;

enum class Align : std::uint8_t { left, right };

constexpr std::size_t paragraph_width = 78;

/// Characters, not bytes: UTF-8's continuation bytes take no column.
std::size_t width_of(std::string_view text) {
    return std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
}

std::string face_of(const Cell& cell) {
    return printable(cell.marked ? '[' + cell.text + ']' : cell.text);
}

std::string toned(const std::string& text, Tone tone) {
    using enum fmt::terminal_color;
    const std::array<fmt::text_style, 6> styles{
        {{}, fmt::emphasis::faint, fg(cyan), fg(yellow), fg(green), fg(red)}};
    return in_style(text, styles.at(static_cast<std::size_t>(tone)));
}

std::vector<Cell> faint_cells(const std::vector<std::string>& labels) {
    std::vector<Cell> cells;
    cells.reserve(labels.size());
    for (const auto& label : labels) cells.push_back({label, Tone::faint});
    return cells;
}

std::string in_columns(const Rows& rows, Align align, std::size_t gap) {
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], width_of(face_of(row[column])));
        }
    }
    std::string text;
    for (const auto& row : rows) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const auto face = face_of(row[column]);
            const std::string padding(widths[column] - width_of(face), ' ');
            const auto shown = toned(face, row[column].tone);
            line += align == Align::left ? shown + padding : padding + shown;
            line.append(gap, ' ');
        }
        text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    return text;
}

std::string drawn(const Text& text) {
    return wrapped(text.text, 0);
}

std::string drawn(const Grid& grid) {
    Rows rows = grid.rows;
    for (auto& row : rows) {
        for (auto& cell : row) {
            if (grid.is_picture) {
                cell.marked = false;  // Brackets would push the picture apart.
            } else if (!cell.marked) {
                cell.text = ' ' + cell.text + ' ';  // In line with the brackets of marked cells.
            }
        }
    }
    for (std::size_t row = 0; row < grid.row_labels.size(); ++row) {
        rows[row].insert(rows[row].begin(), {grid.row_labels[row] + ' ', Tone::faint});
    }
    if (!grid.column_labels.empty()) {
        auto labels = faint_cells(grid.column_labels);
        for (auto& label : labels) label.text += grid.is_picture ? "" : " ";
        if (!grid.row_labels.empty()) labels.emplace(labels.begin());
        rows.insert(rows.begin(), labels);
    }
    return drawn(Text{grid.caption}) + in_columns(rows, Align::right, 0);
}

/// One line a node, with the nodes that it points to.
std::string drawn(const Graph& graph) {
    std::vector<std::vector<std::string>> targets(graph.nodes.size());
    for (const auto& edge : graph.edges) {
        const auto& name = graph.nodes[edge.to].face.text;
        targets[edge.from].push_back(edge.label.empty() ? name
                                                        : fmt::format("{} ({})", name, edge.label));
    }
    Rows rows;
    for (std::size_t node = 0; node < graph.nodes.size(); ++node) {
        const auto arrows = fmt::format("→ {}", fmt::join(targets[node], ", "));
        rows.push_back({graph.nodes[node].face,
                        {graph.nodes[node].note, Tone::faint},
                        {targets[node].empty() ? "" : arrows}});
    }
    return drawn(Text{graph.caption}) + in_columns(rows, Align::left, 2);
}

std::string drawn(const Table& table) {
    return draw(table);
}

/// An answer may have tens of millions of lines, so nothing is kept or copied for each.
void add_part(std::string& page, std::string_view heading, std::string_view body) {
    page += fmt::format("{}{}\n", page.empty() ? "" : "\n", heading);
    page.reserve(page.size() + body.size() + 2 * std::ranges::count(body, '\n'));
    for (const char symbol : body) {
        if (page.back() == '\n' && symbol != '\n') page.append(2, ' ');
        page += symbol;
    }
    if (page.back() != '\n') page += '\n';
}

}  // namespace

std::string wrapped(std::string_view text, std::size_t margin) {
    std::istringstream words(printable(text));
    std::string done;
    std::string line;
    for (std::string word; words >> word; line += (line.empty() ? "" : " ") + word) {
        if (!line.empty() && margin + width_of(line) + 1 + width_of(word) > paragraph_width) {
            done += std::exchange(line, {}) + '\n';
        }
    }
    return line.empty() ? done : done + line + '\n';
}

std::string draw(const Table& table) {
    Rows rows = table.rows;
    rows.insert(rows.begin(), faint_cells(table.headings));
    return in_columns(rows, Align::left, 2);
}

std::string draw(const Explanation& explanation) {
    std::string page;
    for (const Step& step : explanation.steps) {
        std::string heading = in_style(printable(step.title), fmt::emphasis::bold);
        if (!step.claims.empty()) {
            heading += toned(fmt::format("  ({})", fmt::join(step.claims, ", ")), Tone::faint);
        }
        std::vector<std::string> blocks;
        for (const Block& block : step.blocks) {
            blocks.push_back(std::visit([&](const auto& kind) { return drawn(kind); }, block));
        }
        add_part(page, heading, joined(blocks, "\n"));
    }
    if (!explanation.answer.empty()) {
        add_part(page, in_style("Answer", fmt::emphasis::bold), explanation.answer);
    }
    return page;
}

}  // namespace proofread::cli

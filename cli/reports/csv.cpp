#include <fmt/ranges.h>

#include "cli/reports/excerpt.hpp"
#include "cli/reports/reports.hpp"

namespace proofread::cli {
namespace {

/// An apostrophe goes before whatever a spreadsheet would take for a formula. Some spreadsheets
/// also start a cell at a semicolon.
std::string text_cell(std::string_view text) {
    constexpr std::string_view starts_a_formula = "=+-@";
    std::string cell;
    bool is_at_a_start = true;
    for (const char byte : on_one_line(text)) {
        if (is_at_a_start && starts_a_formula.find(byte) != std::string_view::npos) cell += '\'';
        cell.append(byte == '"' ? 2 : 1, byte);
        is_at_a_start = byte == ';' || (is_at_a_start && (byte == ' ' || byte == '"'));
    }
    return cell.empty() ? cell : '"' + cell + '"';
}

}  // namespace

std::string as_csv(const std::vector<Report>& reports, const std::vector<std::string>& pages,
                   const Occasion& occasion) {
    // Without the byte-order mark, Excel reads UTF-8 as some older encoding.
    std::string csv =
        "\uFEFFstudent,program,verdict,subtasks,seconds,megabytes,mistake,feedback\r\n";
    for (std::size_t row = 0; row < reports.size(); ++row) {
        const Report& report = reports[row];
        const Findings& findings = report.findings;
        const auto usage = report.has_run()
                               ? fmt::format("{:.3f},{:.1f}", findings.seconds, findings.megabytes)
                               : ",";
        const MistakeFacts* const mistake = occasion.mistake_in(report);
        csv += fmt::format("{},{},{},{},{},{},{}\r\n", text_cell(report.submission.student.name),
                           text_cell(report.submission.name()), name_of(report.verdict()),
                           fmt::join(findings.subtasks, " "), usage, mistake ? mistake->name : "",
                           text_cell(pages.empty() ? "" : pages[row]));
    }
    return csv;
}

}  // namespace proofread::cli

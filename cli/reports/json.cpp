#include <cmath>

#include <nlohmann/json.hpp>

#include "cli/reports/reports.hpp"

namespace proofread::cli {

std::string as_json(const Report& report, const Occasion& occasion) {
    using Json = nlohmann::ordered_json;
    const Findings& findings = report.findings;
    Json json;
    json["program"] = report.submission.name();
    json["student"] = report.submission.student.name;
    json["verdict"] = name_of(report.verdict());
    json["seed"] = occasion.seed;
    json["cases"] = findings.cases;
    json["inputs"] = findings.inputs;
    json["seconds"] = std::round(findings.seconds * 1000) / 1000;
    json["megabytes"] = std::round(findings.megabytes * 10) / 10;
    json["subtasks"] = findings.subtasks;
    json["hints"] = hints_for(report, *occasion.request);
    json["compared"] = findings.compared.inputs;
    if (!findings.failure) json["coverage"] = report.coverage;
    if (const auto& failure = findings.failure) {
        const auto add_if_short = [&](const char* key, const std::string& text) {
            constexpr std::size_t longest_text = 64 << 10;
            if (text.size() < longest_text) json[key] = text;
        };
        json["input_file"] = report.input_file ? Json(report.input_file->string()) : Json();
        if (report.has_failing_input()) {
            add_if_short("input", failure->test.input);
            if (failure->test.has_expected) add_if_short("expected", failure->test.expected);
            add_if_short("got", failure->outcome.got);
        }
        const MistakeFacts* const mistake = occasion.mistake_in(report);
        json["behaves_like"] = mistake ? Json(mistake->name) : Json();
        json["reason"] = failure->outcome.reason;
        json["stderr"] = failure->outcome.messages;
        if (report.is_class) json["stdout"] = failure->outcome.debugging;
        if (report.sanitizers) json["sanitizers"] = *report.sanitizers;
    }
    // In pure ASCII, no byte of a program's can act on a terminal.
    return json.dump(-1, ' ', true, Json::error_handler_t::replace) + '\n';
}

}  // namespace proofread::cli

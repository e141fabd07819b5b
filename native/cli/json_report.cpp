#include "native/cli/json_report.hpp"

#include <nlohmann/json.hpp>

#include "app/text/text_file.hpp"

namespace menagerie::native {
namespace {

using Json = nlohmann::ordered_json;

std::string one_line(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json json_of(const Miss& miss) {
    Json transitions = Json::array();
    for (const Transition& one : miss.transitions)
        transitions.push_back({{"tick", one.tick}, {"words", one.words}});
    return {{"tick", miss.tick},         {"line", miss.line},         {"expect", miss.subject},
            {"op", miss.sign},           {"expected", miss.expected}, {"actual", miss.actual},
            {"transitions", transitions}};
}

Json json_of(GameId game, const Finding& finding) {
    const host::Catalog& names = host::catalog(game);
    const auto& [field, machine, row, doing] = finding.culprit;
    const Difference& difference = finding.difference;
    Json values = Json::object();
    for (const Detail& detail : finding.details) {
        for (const auto& [side, value] : detail.values) values[detail.name][side] = value;
    }
    return {{"kind", difference.stopped_side() != nullptr            ? "stopped"
                     : difference.kind == Difference::Kind::Skipping ? "skipping"
                                                                     : "targets"},
            {"tick", difference.tick},
            {"machine", machine ? Json(names.machines[*machine].name) : Json()},
            {"row", row ? Json(*row + 1) : Json()},
            {"field", field ? Json(names.fields[*field].name) : Json()},
            {"values", values},
            {"notes", finding.notes},
            {"file", finding.file.empty() ? Json() : Json(finding.file)},
            {"shrunk", finding.is_shrunk},
            {"timed_lines", finding.timed_lines}};
}

Json json_of(const Case& one) {
    Json json = {{"name", one.name},
                 {"result", host::lower_case(host::name_of(one.result))},
                 {"game", one.game ? Json(host::catalog(*one.game).name) : Json()},
                 {"ticks", one.ticks},
                 {"expectations", one.expectations}};
    if (!one.why.empty()) json["why"] = one.why;
    for (const auto& [miss, targets] : one.misses)
        json["unmet"].emplace_back(json_of(miss))["targets"] = targets;
    if (one.finding && one.game) json["difference"] = json_of(*one.game, *one.finding);
    return json;
}

}  // namespace

std::string miss_json(const Miss& miss) { return one_line(json_of(miss)); }

std::string report_json(const Report& report) {
    Json json = {{"status", static_cast<int>(report.status())}, {"targets", report.targets}};
    for (uint8_t index = 0; index < count_of<Result>(); ++index) {
        const auto result = static_cast<Result>(index);
        json[host::lower_case(host::name_of(result))] = report.count(result);
    }
    json["recordings"] = Json::array();
    for (const Case& one : report.cases) json["recordings"].push_back(json_of(one));
    if (report.options.coverage) {
        json["coverage"] = {{"rows", host::Coverage::row_count(report.options.games)},
                            {"never_taken", report.coverage.missing(report.options.games)}};
    }
    return one_line(json);
}

}  // namespace menagerie::native

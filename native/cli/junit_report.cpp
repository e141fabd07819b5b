#include "native/cli/junit_report.hpp"

#include <cerrno>
#include <cstring>
#include <pugixml.hpp>

#include "app/catalog/program.hpp"
#include "app/text/text_file.hpp"
#include "native/targets/files.hpp"

namespace menagerie::native {
namespace {

bool holds_a_recording(const std::filesystem::path& path) {
    if (host::same_word(path.extension().string(), ".rec")) return true;
    if (std::error_code unknown; !std::filesystem::is_regular_file(path, unknown)) return false;
    auto bytes = read_file(path, host::kMaxRecordingBytes);
    return bytes && host::parse_recording(std::move(*bytes));
}

void add_case(pugi::xml_node suite, const Case& one) {
    const std::string& program = host::program().name;
    pugi::xml_node node = suite.append_child("testcase");
    node.append_attribute("name") = one.name.c_str();
    node.append_attribute("classname") =
        (one.game ? program + '.' + host::catalog(*one.game).name : program).c_str();
    node.append_attribute("time") = std::to_string(one.seconds).c_str();
    if (one.result == Result::Passed) return;
    pugi::xml_node problem = node.append_child(one.result == Result::Failed    ? "failure"
                                               : one.result == Result::Skipped ? "skipped"
                                                                               : "error");
    const std::string text = case_text(one, true);
    problem.append_attribute("message") = text.substr(0, text.find('\n')).c_str();
    problem.text() = text.c_str();
}

}  // namespace

JunitFile::JunitFile(const std::filesystem::path& path) : path_(path) {
    // As in `compare --junit a.rec b.rec`, where the report's name was forgotten.
    if (holds_a_recording(path)) {
        throw BadInput("--junit needs a name for the report, and " + shown_name(path.string()) +
                       " is a recording's");
    }
    std::error_code told_by_opening;
    std::filesystem::create_directories(path.parent_path(), told_by_opening);
    file_.open(path, std::ios::binary);
    if (!file_) fail();
}

void JunitFile::write(const Report& report) {
    pugi::xml_document document;
    pugi::xml_node declaration = document.append_child(pugi::node_declaration);
    declaration.append_attribute("version") = "1.0";
    declaration.append_attribute("encoding") = "UTF-8";
    pugi::xml_node all = document.append_child("testsuites");
    pugi::xml_node suite = all.append_child("testsuite");
    suite.append_attribute("name") = (host::program().name + " compare").c_str();
    for (pugi::xml_node node : {all, suite}) {
        node.append_attribute("tests") = report.cases.size();
        node.append_attribute("failures") = report.count(Result::Failed);
        node.append_attribute("errors") =
            report.count(Result::Unreadable) + report.count(Result::Unavailable);
    }
    suite.append_attribute("skipped") = report.count(Result::Skipped);
    for (const Case& one : report.cases) add_case(suite, one);
    document.save(file_, "  ");
    file_.close();
    if (!file_) fail();
}

void JunitFile::fail() const {
    throw BadInput("cannot write " + shown_name(path_.string()) + ": " + std::strerror(errno));
}

}  // namespace menagerie::native

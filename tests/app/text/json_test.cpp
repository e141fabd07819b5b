#include "app/text/json.hpp"

#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

namespace menagerie::host {
namespace {

std::string read_back(const std::string& text) { return nlohmann::json::parse(json_string(text)); }

TEST_CASE("a JSON reader gets back every character, controls too") {
    std::string text = "Zoë → 🐉 \xC2\x85";
    for (int code = 0; code < 0x80; ++code) text += static_cast<char>(code);
    CHECK(read_back(text) == text);
    CHECK(json_string("a \"b\" \\ →") == R"("a \"b\" \\ →")");
}

TEST_CASE("bytes that are not UTF-8 still give valid JSON") {
    CHECK(read_back("a\xFFz") == "a\uFFFDz");
    CHECK(read_back("\xE2\x86") == "\uFFFD\uFFFD");
    CHECK(read_back("\xED\xA0\x80") == "\uFFFD\uFFFD\uFFFD");
    CHECK(read_back("\xC2\"") == "\uFFFD\"");
}

}  // namespace
}  // namespace menagerie::host

#include <doctest/doctest.h>
#include <map>

#include "native/os/folders.hpp"

namespace menagerie::native {
namespace {

namespace fs = std::filesystem;

fs::path folder_for(System system, const std::map<std::string, std::string>& variables,
                    const std::string& program = "menagerie") {
    return data_folder(program, system, [&](const char* name) {
        return variables.count(name) != 0 ? variables.at(name) : "";
    });
}

TEST_CASE("saves live in each system's usual folder") {
    CHECK(folder_for(System::Linux, {{"HOME", "/h"}}) == "/h/.local/share/menagerie");
    CHECK(folder_for(System::Linux, {{"HOME", "/h"}, {"XDG_DATA_HOME", "/d"}}) == "/d/menagerie");
    CHECK(folder_for(System::Linux, {{"HOME", "/h"}, {"XDG_DATA_HOME", "relative"}}) ==
          "/h/.local/share/menagerie");
    CHECK(folder_for(System::MacOs, {{"HOME", "/h"}}) ==
          "/h/Library/Application Support/Menagerie");
    CHECK(folder_for(System::Windows, {{"APPDATA", "/a"}}) == "/a/Menagerie");
    CHECK(folder_for(System::Linux, {}).empty());
}

TEST_CASE("another program saves in a folder of its own") {
    CHECK(folder_for(System::Linux, {{"HOME", "/h"}}, "kettle") == "/h/.local/share/kettle");
    CHECK(folder_for(System::Linux, {{"XDG_DATA_HOME", "/d"}}, "kettle") == "/d/kettle");
    CHECK(folder_for(System::Windows, {{"APPDATA", "/a"}}, "kettle") == "/a/Kettle");
}

}  // namespace
}  // namespace menagerie::native

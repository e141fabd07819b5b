#include "native/desktop/folder_storage.hpp"
#include "native/os/folders.hpp"
#include "tests/app/keep/keeping.hpp"

namespace menagerie::native {
namespace {

namespace fs = std::filesystem;
using app::keep::has;

fs::path folder_for(System system, const std::map<std::string, std::string>& variables,
                    const std::string& program = "menagerie") {
    return data_folder(program, system, [&](const char* name) {
        return variables.count(name) != 0 ? variables.at(name) : "";
    });
}

fs::path empty_folder(const std::string& name) {
    fs::path folder = fs::path(MENAGERIE_BUILD_ROOT) / "scratch" / name;
    fs::remove_all(folder);
    fs::create_directories(folder);
    return folder;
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

TEST_CASE("a full disk leaves the old file whole, and says why") {
    const fs::path folder = empty_folder("full-disk");
    const auto storage = folder_storage(folder / "new" / "folder");
    REQUIRE(storage->write("pet", "old").empty());
    // Every write to this device fails as on a full disk.
    fs::create_symlink("/dev/full", storage->place_of("pet") + ".part");
    CHECK(has(storage->write("pet", "new"), "No space left"));
    CHECK(**storage->read("pet") == "old");
}

TEST_CASE("a missing file, an empty one and an unreadable one are told apart") {
    const fs::path folder = empty_folder("reading");
    const auto storage = folder_storage(folder);
    CHECK(!storage->read("missing")->has_value());
    REQUIRE(storage->write("empty", "").empty());
    CHECK(*storage->read("empty") == "");
    fs::create_directory(folder / "folder.txt");
    CHECK(has(storage->read("folder").error(), "Is a directory"));
    CHECK(has(folder_storage({})->write("pet", ""), "no home folder"));
}

}  // namespace
}  // namespace menagerie::native

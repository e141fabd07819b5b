#include "native/desktop/folder_storage.hpp"
#include "tests/app/storage/memory_storage.hpp"

namespace menagerie::native {
namespace {

namespace fs = std::filesystem;
using app::has;

fs::path empty_folder(const std::string& name) {
    fs::path folder = fs::path(MENAGERIE_BUILD_ROOT) / "scratch" / name;
    fs::remove_all(folder);
    fs::create_directories(folder);
    return folder;
}

TEST_CASE("a full disk leaves the old file whole, and says why") {
    const fs::path folder = empty_folder("full-disk");
    const auto storage = folder_storage(folder / "new" / "folder");
    REQUIRE(storage->write("pet", "old").empty());
    // Every write to this device fails as on a full disk.
    fs::create_symlink("/dev/full", storage->place_of("pet") + ".part");
    CHECK(has(storage->write("pet", "new"), "no space left"));
    CHECK(storage->read("pet")->value() == "old");
}

TEST_CASE("a file that only its owner may read stays so when it is saved again") {
    const auto storage = folder_storage(empty_folder("private"));
    const fs::perms owner_only = fs::perms::owner_read | fs::perms::owner_write;
    REQUIRE(storage->write("pet", "old").empty());
    fs::permissions(storage->place_of("pet"), owner_only);
    REQUIRE(storage->write("pet", "new").empty());
    CHECK(fs::status(storage->place_of("pet")).permissions() == owner_only);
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

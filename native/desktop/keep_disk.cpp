#include "native/desktop/keep_disk.hpp"

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <fstream>

#include "app/keep/stored_text.hpp"

namespace menagerie::native {
namespace {

namespace fs = std::filesystem;
using app::keep::Trouble;

constexpr char kNoHome[] = "there is no home folder to save in";

class FolderStorage final : public app::keep::Storage {
  public:
    explicit FolderStorage(fs::path folder) : folder_(std::move(folder)) {}

    host::Result<std::optional<std::string>> read(const std::string& name) override {
        if (folder_.empty()) return host::Failure{kNoHome};
        std::error_code error;
        if (fs::status(file_of(name), error).type() == fs::file_type::not_found) {
            return std::optional<std::string>();
        }
        auto text = read_file(file_of(name), app::keep::kMaxStoredBytes);
        if (!text) return host::Failure{text.error()};
        return std::optional(std::move(*text));
    }

    Trouble write(const std::string& name, const std::string& text) override {
        const Trouble trouble = make_folder();
        return trouble.empty() ? write_atomically(file_of(name), text) : trouble;
    }

    Trouble rename(const std::string& from, const std::string& to) override {
        std::error_code error;
        if (const fs::path target = behind_links(file_of(from)); target != file_of(from)) {
            // The link stays for the next text. Its target may be on another disk.
            if (fs::copy_file(target, file_of(to), fs::copy_options::overwrite_existing, error))
                fs::remove(target, error);
        } else {
            fs::rename(target, file_of(to), error);
        }
        return error ? "cannot move " + place_of(from) + ": " + error.message() : "";
    }

    Trouble remove(const std::string& name) override {
        std::error_code error;
        fs::remove(file_of(name), error);
        return error ? "cannot remove " + place_of(name) + ": " + error.message() : "";
    }

    std::vector<std::string> names() override {
        std::vector<std::string> found;
        std::error_code error;
        for (fs::directory_iterator at(folder_, error), end; !error && at != end;
             at.increment(error)) {
            if (at->path().extension() == ".txt") found.push_back(at->path().stem().string());
        }
        return found;
    }

    std::string place_of(const std::string& name) override { return file_of(name).string(); }

    void lock() override {
        if (make_folder().empty()) lock_.emplace(folder_);
    }
    void unlock() override { lock_.reset(); }

  private:
    fs::path file_of(const std::string& name) const { return folder_ / (name + ".txt"); }

    Trouble make_folder() const {
        if (folder_.empty()) return kNoHome;
        std::error_code error;
        fs::create_directories(folder_, error);
        return error ? "cannot make the folder " + folder_.string() + ": " + error.message() : "";
    }

    fs::path folder_;
    std::optional<FolderLock> lock_;
};

}  // namespace

std::string from_environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

fs::path data_folder(System system, const Environment& environment) {
    const auto under = [&](const char* variable, const char* rest) {
        const std::string base = environment(variable);
        return base.empty() ? fs::path() : fs::path(base) / rest;
    };
    if (system == System::Windows) return under("APPDATA", "Menagerie");
    if (system == System::MacOs) return under("HOME", "Library/Application Support/Menagerie");
    // The XDG specification has a relative path ignored.
    const fs::path named = under("XDG_DATA_HOME", "menagerie");
    return named.is_absolute() ? named : under("HOME", ".local/share/menagerie");
}

fs::path behind_links(fs::path path) {
    constexpr int kMostLinks = 40;
    std::error_code error;
    for (int links = 0; links < kMostLinks && fs::is_symlink(path, error); ++links) {
        path = path.parent_path() / fs::read_symlink(path, error);
    }
    return path;
}

std::unique_ptr<app::keep::Storage> folder_storage(fs::path folder) {
    return std::make_unique<FolderStorage>(std::move(folder));
}

}  // namespace menagerie::native

std::unique_ptr<menagerie::app::keep::Storage> menagerie::app::keep::make_storage() {
#if defined(_WIN32)
    constexpr auto kSystem = native::System::Windows;
#elif defined(__APPLE__)
    constexpr auto kSystem = native::System::MacOs;
#else
    constexpr auto kSystem = native::System::Linux;
#endif
    return native::folder_storage(native::data_folder(kSystem, native::from_environment));
}

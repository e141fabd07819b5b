#include "native/desktop/folder_storage.hpp"

#include "app/catalog/program.hpp"
#include "app/storage/sealed_text.hpp"
#include "native/os/disk.hpp"
#include "native/os/folders.hpp"
#include "native/targets/files.hpp"

namespace menagerie::native {
namespace {

namespace fs = std::filesystem;
using app::Trouble;

constexpr char kNoHome[] = "there is no home folder to save in";

class FolderStorage final : public app::Storage {
  public:
    explicit FolderStorage(fs::path folder) : folder_(std::move(folder)) {}

    host::Result<std::optional<std::string>> read(const std::string& name) override {
        if (folder_.empty()) return host::Failure{kNoHome};
        std::error_code error;
        if (fs::status(file_of(name), error).type() == fs::file_type::not_found) {
            return std::optional<std::string>();
        }
        auto text = read_file(file_of(name), app::kMaxStoredBytes);
        if (!text) return text.failure();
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

std::unique_ptr<app::Storage> folder_storage(fs::path folder) {
    return std::make_unique<FolderStorage>(std::move(folder));
}

}  // namespace menagerie::native

std::unique_ptr<menagerie::app::Storage> menagerie::app::make_storage() {
    return native::folder_storage(native::data_folder(host::program().name));
}

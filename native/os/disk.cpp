#include "native/os/disk.hpp"

#include <uv.h>

#include <chrono>
#include <thread>

namespace menagerie::native {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

// Makes one of libuv's file calls, and waits for it. A result below 0 is an error.
template <class Function, class... Arguments>
int call(Function function, Arguments... arguments) {
    uv_fs_t request;
    const int result = function(nullptr, &request, arguments..., nullptr);
    uv_fs_req_cleanup(&request);
    return result;
}

// Some file systems cannot flush, and say so with EINVAL.
int flush_and_close(uv_file file) {
    const int flushed = call(uv_fs_fsync, file);
    const int closed = call(uv_fs_close, file);
    return flushed < 0 && flushed != UV_EINVAL ? flushed : closed;
}

// A file that its owner keeps private stays private. The owner may always write, or a draft that a
// crash left behind would block every later save.
int permissions_in_place_of(const fs::path& file) {
    std::error_code missing;
    const fs::file_status old = fs::status(file, missing);
    return missing ? 0666 : static_cast<int>(old.permissions() | fs::perms::owner_write);
}

int write_whole(const std::string& path, std::string text, int permissions) {
    const uv_file file =
        call(uv_fs_open, path.c_str(), UV_FS_O_WRONLY | UV_FS_O_CREAT | UV_FS_O_TRUNC, permissions);
    if (file < 0) return file;
    int written = 0;
    for (size_t done = 0; done < text.size() && written >= 0; done += written) {
        const uv_buf_t rest = uv_buf_init(text.data() + done, text.size() - done);
        written = call(uv_fs_write, file, &rest, 1, -1);
    }
    const int closed = flush_and_close(file);
    return written < 0 ? written : closed;
}

// Windows refuses while another program has the file open, as a virus scanner does for a moment.
int rename_patiently(const std::string& from, const std::string& to) {
    constexpr int kTries = 10;
    for (int tried = 1;; ++tried) {
        const int result = call(uv_fs_rename, from.c_str(), to.c_str());
        if ((result != UV_EPERM && result != UV_EBUSY) || tried == kTries) return result;
        std::this_thread::sleep_for(20ms);
    }
}

}  // namespace

fs::path behind_links(fs::path path) {
    constexpr int kMostLinks = 40;
    std::error_code error;
    for (int links = 0; links < kMostLinks && fs::is_symlink(path, error); ++links) {
        path = path.parent_path() / fs::read_symlink(path, error);
    }
    return path;
}

std::string write_atomically(const fs::path& path, const std::string& text) {
    const fs::path file = behind_links(path);
    const std::string draft = file.string() + ".part";
    int result = write_whole(draft, text, permissions_in_place_of(file));
    if (result == 0) result = rename_patiently(draft, file.string());
    if (result != 0) {
        call(uv_fs_unlink, draft.c_str());
        return "cannot write " + file.string() + ": " + uv_strerror(result);
    }
    // The new name outlasts a power cut only once the folder is flushed too.
    const std::string folder = (file.parent_path() / ".").string();
    if (const uv_file opened = call(uv_fs_open, folder.c_str(), UV_FS_O_RDONLY, 0); opened >= 0)
        flush_and_close(opened);
    return "";
}

// It gives up after a while, so that a stopped process cannot freeze this one.
FolderLock::FolderLock(const fs::path& folder) {
    const auto deadline = std::chrono::steady_clock::now() + 2s;
    while (!try_to_lock(folder) && std::chrono::steady_clock::now() < deadline)
        std::this_thread::sleep_for(2ms);
}

FolderLock::~FolderLock() {
    if (file_ >= 0) call(uv_fs_close, file_);
}

}  // namespace menagerie::native

// The file chooser is the game's own, so that it works with a gamepad and needs no toolkit.
#include "native/desktop/file_chooser.hpp"

#include <imgui.h>
#include <png.h>

#include <algorithm>
#include <map>

#include "app/catalog/words.hpp"
#include "app/gfx/raster.hpp"
#include "app/storage/files.hpp"
#include "app/text/text_file.hpp"
#include "app/ui/containers.hpp"
#include "app/ui/frame.hpp"
#include "app/ui/widgets.hpp"
#include "app/viewer/opened.hpp"
#include "native/os/disk.hpp"
#include "native/os/folders.hpp"
#include "native/targets/files.hpp"

namespace menagerie::native {
namespace {

namespace fs = std::filesystem;
using namespace app;

constexpr size_t kMaxPathBytes = 4096;
// Each is a widget in every frame. The rest can be reached by typing a name.
constexpr size_t kMostEntries = 500;
constexpr float kEntryPoints = 36;

// What error_in_file() read from a pipe, which can be read only once.
std::map<std::string, std::string> g_checked_files;

bool is_folder(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

bool is_taken(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

// A link that is dropped or named on the command line arrives as a path does.
bool is_link(const std::string& path) { return host::resembles_challenge(path) && !is_taken(path); }

// Where a browser leaves what it exports.
fs::path first_folder() {
    std::error_code ignored;
    if (!is_folder(home_folder())) return fs::current_path(ignored);
    return is_folder(home_folder() / "Downloads") ? home_folder() / "Downloads" : home_folder();
}

class DesktopFiles final : public Files {
  public:
    void offer(const std::string& name, const std::string& text) override {
        begin(Task::Save);
        name_ = unused_name(folder_ / name).filename().string();
        text_ = text;
    }
    void offer_picture(const std::string& name, const Bitmap& picture) override {
        png_image image{};
        image.version = PNG_IMAGE_VERSION;
        image.width = picture.width;
        image.height = picture.height;
        image.format = PNG_FORMAT_RGBA;
        png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
        std::string png(size, '\0');
        if (png_image_write_to_memory(&image, png.data(), &size, 0, picture.pixels.data(), 0,
                                      nullptr) == 0) {
            news_ = std::string("Cannot make the picture: ") + image.message;
            return;
        }
        offer(name, png.substr(0, size));
    }
    void choose() override { begin(Task::Open); }
    void open_path(const std::string& path) override {
        task_ = Task::None;
        if (is_link(path)) {
            arrival_ = {"", path};
            return;
        }
        auto checked = g_checked_files.extract(path);
        arrival_ = {
            fs::path(path).filename().string(),
            checked ? std::move(checked.mapped()) : read_file(path, host::kMaxRecordingBytes)};
    }
    std::optional<Arrival> take_arrival() override { return std::exchange(arrival_, {}); }
    std::string take_news() override { return std::exchange(news_, {}); }

    bool draw_dialog() override {
        if (task_ == Task::None) return false;
        const bool saving = task_ == Task::Save;
        const bool open = ui::begin_dialog(saving ? "Save a file" : "Open a file", 560);
        const Rect line = ui::reserve(18);
        text(
            error_.empty() ? folder_.string() : error_, line.min,
            {.font = Font::Small, .colour = error_.empty() ? kSoftInk : kBad, .fit = line.width()});
        const std::optional<Entry> picked = draw_entries();
        constexpr float kButtonPoints = 110;
        const float room = ImGui::GetContentRegionAvail().x - kButtonPoints - ui::kGap;
        const ui::Typing typing = ui::text_field("File name", name_, kMaxPathBytes, room);
        if (typing.changed) forget_error();
        ImGui::SameLine();
        const bool accepted = ui::button(!saving        ? "Open"
                                         : may_replace_ ? "Replace"
                                                        : "Save",
                                         {.colour = kAccent,
                                          .width = kButtonPoints,
                                          .is_default = saving,
                                          .enabled = !name_.empty(),
                                          .id = "Accept"});
        ui::end_dialog();
        if (picked) pick(*picked);
        if ((accepted || typing.submitted) && !name_.empty()) accept();
        if (!open) task_ = Task::None;
        return true;
    }

  private:
    enum class Task : uint8_t { None, Open, Save };
    struct Entry {
        std::string name;
        bool is_folder;
    };

    void begin(Task task) {
        task_ = task;
        name_.clear();
        enter(folder_.empty() ? first_folder() : folder_);
    }

    void forget_error() {
        error_.clear();
        may_replace_ = false;
    }

    void enter(const fs::path& folder) {
        forget_error();
        folder_ = (folder / "").lexically_normal().parent_path();
        entries_.clear();
        std::error_code error;
        for (fs::directory_iterator at(folder_, error), end; !error && at != end;
             at.increment(error)) {
            const std::string name = at->path().filename().string();
            const std::string kind = host::lower_case(at->path().extension().string());
            const bool leads_on = is_folder(at->path());
            if (name[0] != '.' &&
                (leads_on || kind == ".rec" || kind == ".txt" || kind == ".save")) {
                entries_.push_back({name, leads_on});
            }
        }
        if (error) error_ = "Cannot list this folder: " + error.message();
        std::sort(entries_.begin(), entries_.end(), [](const Entry& a, const Entry& b) {
            if (a.is_folder != b.is_folder) return b.is_folder;
            return host::lower_case(a.name) < host::lower_case(b.name);
        });
        if (entries_.size() > kMostEntries) {
            entries_.resize(kMostEntries);
            error_ = "This folder has too many files to list. Type a name that is missing.";
        }
        if (folder_.has_relative_path()) entries_.insert(entries_.begin(), {"..", true});
    }

    std::optional<Entry> draw_entries() {
        constexpr float kAroundPoints = 190;
        const Rect list =
            ui::reserve(std::clamp(ui::screen().height() - kAroundPoints, 80.F, 330.F));
        const Vec2 after = ImGui::GetCursorScreenPos();
        std::optional<Entry> picked;
        fill(list, kPaperShade, 12);
        ui::begin_region(folder_.string(), list.inset(3), 0, 5);
        for (const Entry& entry : entries_) {
            const bool chosen = ui::button(
                entry.name, {.look = ui::Look::Bare,
                             .colour = entry.name == name_ ? kGold : kWhite,
                             .width = ui::kFullWidth,
                             .height = kEntryPoints,
                             .is_default = task_ == Task::Open && &entry == entries_.data()});
            if (chosen) picked = entry;
            if (!ImGui::IsItemVisible()) continue;
            Rect row = Rect{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}.inset({6, 0});
            icon(entry.is_folder                ? "open"
                 : entry.name.ends_with(".rec") ? "record"
                                                : "save",
                 row.cut_left(kEntryPoints - 6).centre(), 22);
            text(entry.name == ".." ? "Up one folder" : entry.name, row.at({0, 0.48F}),
                 {.align = kLeftMiddle, .fit = row.width()});
        }
        ui::end_region();
        ImGui::SetCursorScreenPos(after);
        return picked;
    }

    void pick(const Entry& entry) {
        if (entry.is_folder) return enter(folder_ / entry.name);
        forget_error();
        name_ = entry.name;
        if (task_ == Task::Open) accept();
    }

    // A typed name may be a whole path, or a folder to go to.
    void accept() {
        const fs::path path =
            name_.starts_with("~/") ? home_folder() / name_.substr(2) : folder_ / name_;
        if (is_folder(path)) {
            name_.clear();
            return enter(path);
        }
        if (std::error_code ignored; fs::is_other(path, ignored)) {
            error_ = "That is a device or a pipe, not a file.";
            return;
        }
        if (task_ == Task::Open) return open_path(path.string());
        if (is_taken(path) && !std::exchange(may_replace_, true)) {
            error_ = "There is a file of that name already.";
            return;
        }
        error_ = host::capitalised(write_atomically(path, text_));
        if (!error_.empty()) return;
        news_ = "Saved as " + path.string();
        task_ = Task::None;
    }

    Task task_ = Task::None;
    fs::path folder_;
    std::vector<Entry> entries_;
    std::string name_;
    std::string text_;  // to be saved
    std::string error_;
    bool may_replace_ = false;  // the player has been told that the file exists
    std::optional<Arrival> arrival_;
    std::string news_;
};

}  // namespace

std::string error_in_file(const std::string& path) {
    if (is_link(path)) return host::parse_challenge(path).error();
    auto bytes = read_file(path, host::kMaxRecordingBytes);
    if (!bytes) return bytes.error();
    if (std::error_code ignored; !fs::is_regular_file(path, ignored) || path == "-")
        g_checked_files[path] = *bytes;
    const auto opened = parse_opened(std::move(*bytes));
    return opened ? "" : path + ": " + opened.error();
}

}  // namespace menagerie::native

std::unique_ptr<menagerie::app::Files> menagerie::app::make_files() {
    return std::make_unique<native::DesktopFiles>();
}

// The browser's Storage and Files, over keep.js.
#include <emscripten.h>

#include "app/catalog/program.hpp"
#include "app/keep/files.hpp"
#include "app/keep/storage.hpp"
#include "app/recording/recording.hpp"

// A call leaves its answer, an object, in Module.kept. keep_member() then fetches each part.
// clang-format off
EM_JS(void, keep_use_prefix, (const char* prefix), { menagerieKeep.prefix = UTF8ToString(prefix); });
EM_JS(void, keep_read, (const char* name), { Module.kept = menagerieKeep.read(UTF8ToString(name)); });
EM_JS(void, keep_write, (const char* name, const char* text), {
    Module.kept = {trouble: menagerieKeep.write(UTF8ToString(name), UTF8ToString(text))};
});
EM_JS(void, keep_rename, (const char* from, const char* to), {
    Module.kept = {trouble: menagerieKeep.rename(UTF8ToString(from), UTF8ToString(to))};
});
EM_JS(void, keep_remove, (const char* name), {
    Module.kept = {trouble: menagerieKeep.remove(UTF8ToString(name))};
});
EM_JS(void, keep_list, (), { Module.kept = {text: menagerieKeep.names().join("\n")}; });
EM_JS(int, keep_take_arrival, (), { return !!(Module.kept = menagerieKeep.arrivals.shift()); });
// Returns the member's size in bytes, or -1 if it is absent. With no `bytes` it only measures.
EM_JS(int, keep_member, (const char* key, char* bytes), {
    let value = Module.kept[UTF8ToString(key)];
    if (value == null) return -1;
    if (typeof value == "string") value = new TextEncoder().encode(value);
    if (bytes) HEAPU8.set(value, bytes);
    return value.length;
});
EM_JS(void, keep_ask_about_persisting, (const char* question), {
    menagerieKeep.askAboutPersisting(UTF8ToString(question));
});
EM_JS(int, keep_may_be_evicted, (), { return menagerieKeep.mayBeEvicted; });
EM_JS(void, keep_listen_for_files, (int most_bytes), {
    menagerieKeep.listenForFiles(most_bytes, Module.page.wake);
});
EM_JS(void, keep_choose, (), { menagerieKeep.choose(); });
EM_JS(void, keep_download, (const char* name, const char* text), {
    menagerieKeep.download(UTF8ToString(name), UTF8ToString(text));
});
// clang-format on

namespace menagerie::app::keep {
namespace {

std::optional<std::string> member(const char* key) {
    const int size = keep_member(key, nullptr);
    if (size < 0) return std::nullopt;
    std::string bytes(size, '\0');
    keep_member(key, bytes.data());
    return bytes;
}

class BrowserStorage final : public Storage {
  public:
    BrowserStorage() {
        keep_use_prefix(prefix_.c_str());
        keep_ask_about_persisting("persisted");
    }

    host::Result<std::optional<std::string>> read(const std::string& name) override {
        keep_read(name.c_str());
        if (const auto trouble = member("trouble")) return host::Failure{*trouble};
        return member("text");
    }
    Trouble write(const std::string& name, const std::string& text) override {
        keep_write(name.c_str(), text.c_str());
        return member("trouble").value_or("");
    }
    Trouble rename(const std::string& from, const std::string& to) override {
        keep_rename(from.c_str(), to.c_str());
        return member("trouble").value_or("");
    }
    Trouble remove(const std::string& name) override {
        keep_remove(name.c_str());
        return member("trouble").value_or("");
    }
    std::vector<std::string> names() override {
        keep_list();
        const std::string lines = member("text").value_or("");
        std::vector<std::string> found;
        for (size_t at = 0; at < lines.size(); at += found.back().size() + 1)
            found.push_back(lines.substr(at, lines.find('\n', at) - at));
        return found;
    }
    std::string place_of(const std::string& name) override {
        return prefix_ + name + " in this browser's storage";
    }
    void ask_to_persist() override { keep_ask_about_persisting("persist"); }
    bool may_be_evicted() override { return keep_may_be_evicted() != 0; }

  private:
    std::string prefix_ = host::program().name + '/';
};

class BrowserFiles final : public Files {
  public:
    BrowserFiles() { keep_listen_for_files(host::kMaxRecordingBytes); }

    void offer(const std::string& name, const std::string& text) override {
        keep_download(name.c_str(), text.c_str());
    }
    void choose() override { keep_choose(); }
    std::optional<Arrival> take_arrival() override {
        if (keep_take_arrival() == 0) return std::nullopt;
        const std::string name = member("name").value_or("");
        if (auto bytes = member("bytes")) return Arrival{name, std::move(*bytes)};
        return Arrival{name, host::Failure{member("trouble").value_or("")}};
    }
};

}  // namespace

std::unique_ptr<Storage> make_storage() { return std::make_unique<BrowserStorage>(); }
std::unique_ptr<Files> make_files() { return std::make_unique<BrowserFiles>(); }

}  // namespace menagerie::app::keep

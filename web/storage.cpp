// The browser's Storage, over page/storage.js.
#include "app/storage/storage.hpp"

#include <emscripten.h>

#include "app/catalog/program.hpp"
#include "web/answer.hpp"

// clang-format off
EM_JS(void, storage_use_prefix, (const char* prefix), { Module.page.storage.prefix = UTF8ToString(prefix); });
EM_JS(void, storage_read, (const char* name), { Module.answer = Module.page.storage.read(UTF8ToString(name)); });
EM_JS(void, storage_write, (const char* name, const char* text), {
    Module.answer = {trouble: Module.page.storage.write(UTF8ToString(name), UTF8ToString(text))};
});
EM_JS(void, storage_rename, (const char* from, const char* to), {
    Module.answer = {trouble: Module.page.storage.rename(UTF8ToString(from), UTF8ToString(to))};
});
EM_JS(void, storage_remove, (const char* name), {
    Module.answer = {trouble: Module.page.storage.remove(UTF8ToString(name))};
});
EM_JS(void, storage_list, (), { Module.answer = {text: Module.page.storage.names().join("\n")}; });
EM_JS(void, storage_ask_about_persisting, (const char* question), {
    Module.page.storage.askAboutPersisting(UTF8ToString(question));
});
EM_JS(int, storage_may_be_evicted, (), { return Module.page.storage.mayBeEvicted; });
// clang-format on

namespace menagerie::app {
namespace {

class BrowserStorage final : public Storage {
  public:
    BrowserStorage() {
        storage_use_prefix(prefix_.c_str());
        storage_ask_about_persisting("persisted");
    }

    host::Result<std::optional<std::string>> read(const std::string& name) override {
        storage_read(name.c_str());
        if (const auto trouble = answered("trouble")) return host::Failure{*trouble};
        return answered("text");
    }
    Trouble write(const std::string& name, const std::string& text) override {
        storage_write(name.c_str(), text.c_str());
        return answered("trouble").value_or("");
    }
    Trouble rename(const std::string& from, const std::string& to) override {
        storage_rename(from.c_str(), to.c_str());
        return answered("trouble").value_or("");
    }
    Trouble remove(const std::string& name) override {
        storage_remove(name.c_str());
        return answered("trouble").value_or("");
    }
    std::vector<std::string> names() override {
        storage_list();
        const std::string lines = answered("text").value_or("");
        std::vector<std::string> found;
        for (size_t at = 0; at < lines.size(); at += found.back().size() + 1)
            found.push_back(lines.substr(at, lines.find('\n', at) - at));
        return found;
    }
    std::string place_of(const std::string& name) override {
        return prefix_ + name + " in this browser's storage";
    }
    void ask_to_persist() override { storage_ask_about_persisting("persist"); }
    bool may_be_evicted() override { return storage_may_be_evicted() != 0; }

  private:
    std::string prefix_ = host::program().name + '/';
};

}  // namespace

std::unique_ptr<Storage> make_storage() { return std::make_unique<BrowserStorage>(); }

}  // namespace menagerie::app

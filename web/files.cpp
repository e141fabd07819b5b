// The browser's Files, over page/files.js.
#include "app/storage/files.hpp"

#include <emscripten.h>

#include "app/gfx/raster.hpp"
#include "app/recording/recording.hpp"
#include "web/answer.hpp"

// clang-format off
EM_JS(void, files_listen, (int most_bytes), {
    Module.page.files.listenForFiles(most_bytes, Module.page.wake);
});
EM_JS(void, files_choose, (), { Module.page.files.choose(); });
EM_JS(void, files_download, (const char* name, const char* text), {
    Module.page.files.download(UTF8ToString(name), UTF8ToString(text));
});
EM_JS(void, files_download_picture, (const char* name, const void* pixels, int width, int height), {
    Module.page.files.downloadPicture(UTF8ToString(name), HEAPU8.subarray(pixels, pixels + 4 * width * height), width);
});
EM_JS(int, files_take_arrival, (), { return !!(Module.answer = Module.page.files.arrivals.shift()); });
// clang-format on

namespace menagerie::app {
namespace {

class BrowserFiles final : public Files {
  public:
    BrowserFiles() { files_listen(host::kMaxRecordingBytes); }

    void offer(const std::string& name, const std::string& text) override {
        files_download(name.c_str(), text.c_str());
    }
    void offer_picture(const std::string& name, const Bitmap& picture) override {
        files_download_picture(name.c_str(), picture.pixels.data(), picture.width, picture.height);
    }
    void choose() override { files_choose(); }
    std::optional<Arrival> take_arrival() override {
        if (files_take_arrival() == 0) return std::nullopt;
        const std::string name = answered("name").value_or("");
        if (auto bytes = answered("bytes")) return Arrival{name, std::move(*bytes)};
        return Arrival{name, host::Failure{answered("trouble").value_or("")}};
    }
};

}  // namespace

std::unique_ptr<Files> make_files() { return std::make_unique<BrowserFiles>(); }

}  // namespace menagerie::app

#include "app/viewer/file_opener.hpp"

#include "app/catalog/words.hpp"
#include "app/dialog_parts.hpp"
#include "app/race/races.hpp"
#include "app/viewer/opened.hpp"

namespace menagerie::app {
namespace {

class FileOpener final : public Feature {
  public:
    FileOpener(std::shared_ptr<Files> files, KeptFeature* kept)
        : files_(std::move(files)), kept_(kept) {}

    void update(App& app) override {
        if (auto arrival = files_->take_arrival()) open(app, std::move(*arrival));
        if (const std::string news = files_->take_news(); !news.empty()) app.toast(news);
    }

    void open_file(App& /*app*/, const std::string& path) override { files_->open_path(path); }

    bool draw_prompt(App& /*app*/) override { return files_->draw_dialog(); }

  private:
    void open(App& app, Arrival arrival) {
        if (!arrival.bytes)
            return tell(app, "Cannot open it", host::capitalised(arrival.bytes.error()) + '.');
        if (arrival.name.empty()) return app.races().open_link(app, *arrival.bytes);
        auto opened = parse_opened(std::move(*arrival.bytes));
        if (!opened) return tell(app, "Cannot open it", arrival.name + ": " + opened.error());
        app.close_dialog();
        Opened& file = *opened;
        // `kept_` is not null here: in a program that keeps no game, parsing a pet fails.
        if (file.stored) return kept_->offer(app, std::move(*file.stored));
        if (file.album) return kept_->offer(app, *file.album);
        if (file.challenge) return app.races().open(app, *file.challenge);
        app.watch(std::move(file.recording.value()));
    }

    std::shared_ptr<Files> files_;
    KeptFeature* kept_;
};

}  // namespace

std::unique_ptr<Feature> make_file_opener(std::shared_ptr<Files> files, KeptFeature* kept) {
    return std::make_unique<FileOpener>(std::move(files), kept);
}

}  // namespace menagerie::app

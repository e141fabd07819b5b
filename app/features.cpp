// Every Feature of the game. Earlier ones start first, and their panels lie further out.
#include "app/chips/cable/cable.hpp"
#include "app/chips/console/feature.hpp"
#include "app/chips/errands.hpp"
#include "app/chips/twin/twin.hpp"
#include "app/feature.hpp"
#include "app/inspector/inspector.hpp"
#include "app/kept/kept_feature.hpp"
#include "app/race/races.hpp"
#include "app/storage/settings_feature.hpp"
#include "app/viewer/file_opener.hpp"
#include "app/viewer/recordings.hpp"
#include "app/viewer/reload.hpp"

namespace menagerie::app {

std::vector<std::unique_ptr<Feature>> make_features(Races*& races) {
    const std::shared_ptr<Storage> storage = make_storage();
    const std::shared_ptr<Files> files = make_files();
    std::unique_ptr<KeptFeature> kept = make_kept_feature(storage, files);
    const auto is_trouble_known = [kept = kept.get()] {
        return kept != nullptr && !kept->is_saving();
    };

    std::vector<std::unique_ptr<Feature>> features;
    std::unique_ptr<InspectorFeature> inspector = make_inspector();
    std::unique_ptr<Feature> twin = make_twin(*inspector);
    features.push_back(std::move(inspector));
    features.push_back(std::move(twin));
    features.push_back(make_file_opener(files, kept.get()));
    features.push_back(make_settings_feature(storage, is_trouble_known));
    std::unique_ptr<Errands> errands = make_errands(kept.get());
    std::unique_ptr<Feature> console = make_console_feature(*errands);
    std::unique_ptr<Feature> cable = make_cable_feature(*errands);
    features.push_back(std::move(errands));
    if (kept) features.push_back(std::move(kept));
    features.push_back(std::move(console));
    features.push_back(make_recordings_feature(files));
    auto racing = std::make_unique<Races>(storage);
    races = racing.get();
    features.push_back(std::move(racing));
    features.push_back(std::move(cable));
    features.push_back(make_reload_feature());
    return features;
}

}  // namespace menagerie::app

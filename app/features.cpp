// Every Feature of the game. Earlier ones start first, and their panels lie further out.
#include "app/feature.hpp"
#include "app/inspector/inspector.hpp"
#include "app/keep/keep.hpp"
#include "app/keep/reload.hpp"

namespace menagerie::app {

std::vector<std::unique_ptr<Feature>> make_features() {
    std::vector<std::unique_ptr<Feature>> features;
    features.push_back(make_inspector());
    features.push_back(keep::make_feature());
    features.push_back(keep::make_reload_feature());
    return features;
}

}  // namespace menagerie::app

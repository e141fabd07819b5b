// The Feature that lists this visit's recordings, to be saved or watched.
#pragma once

#include "app/feature.hpp"
#include "app/storage/files.hpp"

namespace menagerie::app {

std::unique_ptr<Feature> make_recordings_feature(std::shared_ptr<Files> files);

}  // namespace menagerie::app

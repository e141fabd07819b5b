// The Feature that opens whatever file the player chooses, drops or names on the command line.
#pragma once

#include "app/feature.hpp"
#include "app/kept/kept_feature.hpp"
#include "app/storage/files.hpp"

namespace menagerie::app {

// A pet goes to `kept`, which is null in a program that keeps none.
std::unique_ptr<Feature> make_file_opener(std::shared_ptr<Files> files, KeptFeature* kept);

}  // namespace menagerie::app

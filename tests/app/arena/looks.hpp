// For the tours of action games: staging a scene, and checking what its last frame drew.
#pragma once

#include "tests/app/gallery.hpp"

namespace menagerie::test {

// The lines of a recording that put something at a place, given in whole pixels.
std::string placed(const std::string& name, int x, int y, int tick = 0);

// For each of these, a sprite whose name begins so was drawn.
void expect_poses(Gallery& gallery, const std::string& scene,
                  const std::vector<std::string>& poses);
// A mark on the ground is as wide as this reach. It must be a ring, or a lane that is nearly level.
void expect_danger(Gallery& gallery, const std::string& scene, int reach_pixels);

// Hints are off in a studio. This switches one on by its stored number, and finds words in it.
void expect_hint(Gallery& gallery, const std::string& scene, int number, const std::string& words);

}  // namespace menagerie::test

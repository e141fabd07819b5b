// The inspector: live diagrams, reasons, rewind, breakpoints and lessons beside the running game.
// docs/inspector.md says what it does; control.hpp is its logic, and panels/ its face.
#pragma once

#include <optional>

#include "app/feature.hpp"

namespace menagerie::app {

class InspectorFeature : public Feature {
  public:
    // Opens it, paused at that tick of the game on the screen, with the field's machine in view.
    // Of the player's own game it shows a copy.
    virtual void show(App& app, uint64_t tick, std::optional<uint8_t> field) = 0;
};

std::unique_ptr<InspectorFeature> make_inspector();

}  // namespace menagerie::app

// Where the parts of a plain game's screen go, in a window of any shape.
#pragma once

#include <functional>

#include "app/gfx/shapes.hpp"

namespace menagerie::app {

struct PlainLayout {
    Rect title;  // empty where it has to go in the toolbar
    Rect picture;
    Rect panel;
    Rect dock;               // for the buttons
    Rect thumbs;             // for the touch controls, which keep to its lower corners
    float thumb_points = 0;  // how wide each of those is

    // One of `count` buttons in the dock.
    Rect button(int index, int count) const;
};

struct PlainContent {
    int button_count;
    bool has_touch_pad;
    std::function<float(float width)> panel_height;  // at which the panel shows everything
};

PlainLayout lay_out_plainly(Rect area, const PlainContent& content);

}  // namespace menagerie::app

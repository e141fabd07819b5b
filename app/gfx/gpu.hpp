// All that touches OpenGL: textures, and putting Dear ImGui's draw lists on the screen. The same
// code serves OpenGL 3.3 and WebGL 2.
#pragma once

#include <string>

#include "app/gfx/raster.hpp"

namespace menagerie::app::gpu {

// The player waits for these frames, so they rasterise no more than they must. A page shows only
// the second.
constexpr int kOpeningFrames = 2;
// Whether the frame that is being composed is one of them.
bool is_opening();

// A page has no context at first. Until it has, and open() is called again, frames are composed but
// not drawn, and their textures wait.
void set_has_context(bool has_context);
bool has_context();

// A lost WebGL context is a close() and then an open(). Textures come back as they are asked for.
void open();
void close();

// Call it before ImGui::NewFrame(). `pixels_per_point` holds for the whole frame.
void begin_frame(float pixels_per_point);
// Draws what ImGui::Render() left, and frees the textures that have gone unused.
void end_frame();
float pixels_per_point();

struct Texture {
    void* id = nullptr;  // an ImTextureID
    Vec2 size{0, 0};     // in pixels
};

// The texture kept under a key, if there is one.
const Texture* find(const std::string& key);
// Keeps a bitmap under a key, in place of any that was there.
const Texture& keep(const std::string& key, Bitmap bitmap);

}  // namespace menagerie::app::gpu

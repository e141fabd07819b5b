// Dear ImGui's own OpenGL backend reads the context's state back in every frame, which in a browser
// waits for the GPU. Nothing else draws here, so this one sets the state once and never asks.
#include "app/gfx/gpu.hpp"

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#elif defined(_WIN32)
#include <glad/gl.h>
#else
#include <epoxy/gl.h>
#endif
#include <imgui.h>

#include <cmath>
#include <cstddef>
#include <unordered_map>
#include <utility>

#include "app/gfx/fonts.hpp"

namespace menagerie::app::gpu {
namespace {

#ifdef __EMSCRIPTEN__
constexpr const char* kShaderVersion = "#version 300 es\nprecision highp float;\n";
#else
constexpr const char* kShaderVersion = "#version 330 core\n";
#endif

constexpr const char* kVertexShader = R"(
uniform vec2 screen;
layout(location = 0) in vec2 place;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 colour;
out vec2 at;
out vec4 tint;
void main() {
    at = texel;
    tint = colour;
    gl_Position = vec4((place / screen - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
})";
constexpr const char* kFragmentShader = R"(
uniform sampler2D picture;
in vec2 at;
in vec4 tint;
out vec4 pixel;
void main() { pixel = tint * texture(picture, at); })";

// Textures that the last frame did not use may fill this many screens before the oldest go.
constexpr float kSpareScreens = 4;
constexpr float kLeastSparePixels = 4e6;

// Its address is its ImTextureID. The pixels wait here until they are first drawn.
struct Kept {
    Texture texture;
    std::vector<Colour> pixels;
    GLuint name = 0;
    int last_frame = 0;
};

std::unordered_map<std::string, Kept> g_textures;
float g_pixels_per_point = 0;
// NOLINTNEXTLINE(bugprone-throwing-static-initialization): GLM's vectors only lack noexcept
Kept g_font;
bool g_has_context = true;

struct Pipeline {
    GLuint program = 0;
    GLint screen = -1;
    GLuint layout = 0;
    GLuint buffers[2] = {};  // vertices and indices
};
Pipeline g_pipeline;

// NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset in a buffer as a pointer
const void* as_offset(size_t bytes) { return reinterpret_cast<const void*>(bytes); }

void attach_shader(GLenum kind, const char* source) {
    const GLuint shader = glCreateShader(kind);
    const char* parts[] = {kShaderVersion, source};
    glShaderSource(shader, 2, parts, nullptr);
    glCompileShader(shader);
    glAttachShader(g_pipeline.program, shader);
    glDeleteShader(shader);
}

void free_texture(Kept& kept) {
    if (kept.name != 0) glDeleteTextures(1, &kept.name);
    kept.name = 0;
}

const Texture& replace(Kept& kept, Bitmap bitmap) {
    free_texture(kept);
    kept.texture = {&kept, Vec2(bitmap.width, bitmap.height)};
    kept.pixels = std::move(bitmap.pixels);
    kept.last_frame = ImGui::GetFrameCount();
    return kept.texture;
}

void bind_texture(Kept& kept) {
    if (kept.name != 0) return glBindTexture(GL_TEXTURE_2D, kept.name);
    glGenTextures(1, &kept.name);
    glBindTexture(GL_TEXTURE_2D, kept.name);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    const std::vector<Colour> pixels = std::move(kept.pixels);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, static_cast<GLsizei>(kept.texture.size.x),
                 static_cast<GLsizei>(kept.texture.size.y), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 pixels.data());
}

// As late as can be, since a browser makes this wait until the shaders have been compiled.
void use_program() {
    if (g_pipeline.screen >= 0) return;
    glUseProgram(g_pipeline.program);
    g_pipeline.screen = glGetUniformLocation(g_pipeline.program, "screen");
}

void draw_list(const ImDrawList& list, float screen_height) {
    static_assert(sizeof(ImDrawIdx) == sizeof(GLuint), "see imgui_config.hpp");
    const auto pixel = [](float points) {
        return static_cast<int>(std::lround(points * g_pixels_per_point));
    };
    glBufferData(GL_ARRAY_BUFFER, list.VtxBuffer.size_in_bytes(), list.VtxBuffer.Data,
                 GL_STREAM_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, list.IdxBuffer.size_in_bytes(), list.IdxBuffer.Data,
                 GL_STREAM_DRAW);
    ImVec4 last_clip{0, 0, 0, 0};
    for (const ImDrawCmd& command : list.CmdBuffer) {
        const ImVec4& clip = command.ClipRect;
        if (command.ElemCount == 0 || clip.z <= clip.x || clip.w <= clip.y) continue;
        if (clip.x != last_clip.x || clip.y != last_clip.y || clip.z != last_clip.z ||
            clip.w != last_clip.w) {
            glScissor(pixel(clip.x), pixel(screen_height) - pixel(clip.w),
                      pixel(clip.z) - pixel(clip.x), pixel(clip.w) - pixel(clip.y));
            last_clip = clip;
        }
        bind_texture(*static_cast<Kept*>(command.GetTexID()));
        glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(command.ElemCount), GL_UNSIGNED_INT,
                       as_offset(command.IdxOffset * sizeof(ImDrawIdx)));
    }
}

// If the textures that this frame did not use exceed `spare_pixels`, frees those that have gone
// unused for longest.
void free_oldest_textures(float spare_pixels) {
    auto oldest = g_textures.end();
    for (auto entry = g_textures.begin(); entry != g_textures.end(); ++entry) {
        const Kept& kept = entry->second;
        if (kept.last_frame == ImGui::GetFrameCount()) continue;
        spare_pixels -= kept.texture.size.x * kept.texture.size.y;
        if (oldest == g_textures.end() || kept.last_frame < oldest->second.last_frame)
            oldest = entry;
    }
    if (spare_pixels >= 0) return;
    const int stale_frame = oldest->second.last_frame;
    for (auto& [key, kept] : g_textures) {
        if (kept.last_frame == stale_frame) free_texture(kept);
    }
    std::erase_if(g_textures,
                  [&](const auto& entry) { return entry.second.last_frame == stale_frame; });
}

}  // namespace

bool is_opening() { return ImGui::GetFrameCount() <= kOpeningFrames; }

void set_has_context(bool has_context) { g_has_context = has_context; }
bool has_context() { return g_has_context; }

void open() {
    if (!g_has_context) return;
    g_pipeline = {.program = glCreateProgram()};
    attach_shader(GL_VERTEX_SHADER, kVertexShader);
    attach_shader(GL_FRAGMENT_SHADER, kFragmentShader);
    glLinkProgram(g_pipeline.program);
    glGenVertexArrays(1, &g_pipeline.layout);
    glBindVertexArray(g_pipeline.layout);
    glGenBuffers(2, g_pipeline.buffers);
    glBindBuffer(GL_ARRAY_BUFFER, g_pipeline.buffers[0]);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, g_pipeline.buffers[1]);
    for (const GLuint attribute : {0, 1, 2}) glEnableVertexAttribArray(attribute);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, sizeof(ImDrawVert),
                          as_offset(offsetof(ImDrawVert, pos)));
    glVertexAttribPointer(1, 2, GL_FLOAT, GL_FALSE, sizeof(ImDrawVert),
                          as_offset(offsetof(ImDrawVert, uv)));
    glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(ImDrawVert),
                          as_offset(offsetof(ImDrawVert, col)));
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glEnable(GL_SCISSOR_TEST);
}

void close() {
    for (auto& [key, kept] : g_textures) free_texture(kept);
    g_textures.clear();
    free_texture(g_font);
    g_pixels_per_point = 0;
    glDeleteBuffers(2, g_pipeline.buffers);
    glDeleteVertexArrays(1, &g_pipeline.layout);
    glDeleteProgram(g_pipeline.program);
}

void begin_frame(float pixels_per_point) {
    if (pixels_per_point == g_pixels_per_point && !wants_more_glyphs()) return;
    g_pixels_per_point = pixels_per_point;
    ImGui::GetIO().Fonts->SetTexID(replace(g_font, load_fonts(pixels_per_point)).id);
}

void end_frame() {
    if (!g_has_context) return;
    use_program();
    ImDrawData* data = ImGui::GetDrawData();
    const Vec2 screen = Vec2(data->DisplaySize) * g_pixels_per_point;
    glViewport(0, 0, static_cast<GLsizei>(screen.x), static_cast<GLsizei>(screen.y));
    glUniform2f(g_pipeline.screen, data->DisplaySize.x, data->DisplaySize.y);
    for (const ImDrawList* list : data->CmdLists) draw_list(*list, data->DisplaySize.y);
    free_oldest_textures(std::max(kLeastSparePixels, kSpareScreens * screen.x * screen.y));
}

float pixels_per_point() { return g_pixels_per_point; }

const Texture* find(const std::string& key) {
    const auto found = g_textures.find(key);
    if (found == g_textures.end()) return nullptr;
    found->second.last_frame = ImGui::GetFrameCount();
    return &found->second.texture;
}

const Texture& keep(const std::string& key, Bitmap bitmap) {
    return replace(g_textures[key], std::move(bitmap));
}

}  // namespace menagerie::app::gpu

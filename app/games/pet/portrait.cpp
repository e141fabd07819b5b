#include "app/games/pet/portrait.hpp"

#include "app/games/pet/body.hpp"
#include "app/gfx/paint.hpp"
#include "app/kept/picture.hpp"

namespace menagerie::app {
namespace {

constexpr float kCanvas = 256;
constexpr char kFace[] = "pet/face-happy";
constexpr Colour kBackdrops[] = {kMint, kGold, kPeach, kLeaf, kSky, kRose, kStone, kLilac, kTeal};
static_assert(std::size(kBackdrops) == count_of<pet::Form>(), "one for each form");

// Returns the place of her canvas.
Rect draw_frame(Rect place, Colour colour) {
    const float radius = place.width() / 7;
    fill(place, kWhite, radius);
    fill(place, faded(colour, 0.55F), radius);
    return place.inset(place.width() / 24);
}

}  // namespace

void draw_portrait(Rect place, const pet::World& eva) {
    const Rect canvas = draw_frame(place, kBackdrops[index_of(eva.form)]);
    const Body body = body_of(eva);
    const float scale = canvas.width() / kCanvas;
    sprite(body.sprite, canvas.min, {.scale = scale, .anchor = {0, 0}});
    sprite(kFace, canvas.min + body.face_offset * scale,
           {.scale = scale * body.face_scale, .anchor = {0, 0}});
}

void draw_silhouette(Rect place, const pet::World& eva) {
    const Rect canvas = draw_frame(place, kStone);
    sprite(body_of(eva).sprite, canvas.min,
           {.scale = canvas.width() / kCanvas, .anchor = {0, 0}, .tint = faded(rgb(0), 0.35F)});
}

Bitmap portrait_picture(Platform& platform, const pet::World& eva, std::string_view name,
                        std::string_view caption, std::string_view date) {
    constexpr int kWidth = 800;
    constexpr int kHeight = 1000;
    constexpr float kMargin = 40;
    constexpr float kBodyScale = 2.1F;
    constexpr Vec2 kRug{800, 830};
    constexpr Vec2 kFoot{128, 240};
    Picture picture(kWidth, kHeight, kPaper);
    Rect rest = Rect{{0, 0}, {kWidth, kHeight}}.inset(kMargin);
    const Rect photo = rest.cut_top(rest.width());
    const Vec2 foot = photo.at({0.5F, 0.85F});
    picture.fill(photo.inset(-5), kInk);
    picture.put("pet/room", foot - kRug, 1, photo);
    const Body body = body_of(eva);
    const Vec2 corner = foot - kFoot * kBodyScale;
    picture.put(body.sprite, corner, kBodyScale, photo);
    picture.put(kFace, corner + body.face_offset * kBodyScale, kBodyScale * body.face_scale, photo);
    rest.cut_top(kMargin / 2);
    picture.write(platform, name, rest.cut_top(96), kInk);
    picture.write(platform, caption, rest.cut_top(46), kInk);
    picture.write(platform, date, rest.cut_top(38), kSoftInk);
    return picture.bitmap();
}

}  // namespace menagerie::app

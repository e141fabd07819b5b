// Which picture Eva's body is, and where on its canvas her face goes.
#pragma once

#include "app/catalog/catalog.hpp"
#include "app/gfx/shapes.hpp"
#include "app/text/text_file.hpp"
#include "core/pet/world.hpp"

namespace menagerie::app {

struct Body {
    std::string sprite;
    Vec2 face_offset;
    float face_scale;
    float head_y;
};

inline std::string adult_sprite(pet::Form form) {
    return "pet/body-" +
           host::lower_case(host::name_of(form == pet::Form::None ? pet::Form::Cosy : form));
}

inline Body body_of(const pet::World& eva) {
    if (eva.growth == pet::Growth::Baby) return {"pet/body-baby", {32, 72}, 0.75F, 128};
    if (eva.growth == pet::Growth::Child) return {"pet/body-child", {16, 36}, 0.875F, 100};
    return {adult_sprite(eva.form), {0, 0}, 1, 72};
}

}  // namespace menagerie::app

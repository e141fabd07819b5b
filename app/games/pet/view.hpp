// Eva in her room: each mood's motion, her answers to actions, her needs and her words.
#pragma once

#include "app/games/pet/props.hpp"
#include "app/games/pet/room.hpp"
#include "app/view/view.hpp"

namespace menagerie::app {

// How she holds herself at one moment.
struct Posture {
    Vec2 offset{0, 0};  // of her feet
    float squash = 0;   // above 0 she is wider and lower
    float lean = 0;     // in radians
    float gaze = 0;     // how far her face is turned, in pixels
};

class PetView final : public View {
  public:
    void draw(Stage& stage, const AnyWorld& world, Happenings happenings) override;

  private:
    void notice(Stage& stage, const Happening& happening, Vec2 middle);
    void begin_answer(Stage& stage, const pet::World& eva, Vec2 middle);
    bool is_answering() const;
    bool is_unwrapping() const;
    Posture answer_posture(const Stage& stage) const;
    std::string face_of(const Stage& stage, const pet::World& eva) const;
    void head_for_bed(const Stage& stage, const pet::World& eva);
    Vec2 stand_of(const pet::World& eva) const;
    void draw_eva(Stage& stage, const pet::World& eva);
    void draw_gloom(const Stage& stage, const pet::World& eva);
    void draw_around_eva(Stage& stage, const pet::World& eva, Vec2 stand, float height);
    std::string_view speech_of(const pet::World& eva) const;

    Room room_;
    float bedward_ = 0;        // 0 on the rug, and 1 in bed
    float sleep_seconds_ = 0;  // since her sleep changed
    bool was_woken_ = false;
    pet::Thing unwrapped_ = pet::Thing::Gem;
    bool is_thing_new_ = false;
    uint8_t things_ = 0;
    Posture posture_;
    float gloom_ = 0;
    float glow_ = 0;  // of having just grown
    float mood_seconds_ = 0;
    size_t first_line_ = 0;
    Answering answer_;
    pet::Mood mood_before_answer_ = pet::Mood::Content;
    std::optional<pet::Mood> mood_left_;  // in the tick of an action that is yet to be answered
    bool was_drawn_ = false;              // in the first frame, nothing eases into its place
};

}  // namespace menagerie::app

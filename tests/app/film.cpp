// Draws the frames of the README's moving picture as numbered PNGs: film PICTURES FRAMES. Eva's
// part is pet.rec in the folder PICTURES, and bots play the action games.
#include "app/recording/bot.hpp"
#include "tests/app/studio.hpp"
#include "tests/support/files.hpp"

namespace {

using namespace menagerie;

constexpr int kFrameMs = 80;

struct Shot {
    host::Recording recording;
    uint64_t first_tick;
    int frames;
    bool with_inspector = false;
};

}  // namespace

int main(int count, char** arguments) {  // NOLINT(bugprone-exception-escape): that fails the build
    if (count != 3) return 2;
    host::Recording eva =
        test::recording_of(test::read_file(std::string(arguments[1]) + "/pet.rec"));
    eva.end = 10'000;
    const auto quest = host::let_bot_play({.game = GameId::Dragon, .seed = 3, .rules = 2});
    const auto voyage = host::let_bot_play({.game = GameId::Pirate, .seed = 3, .rules = 2});
    const Shot shots[] = {
        {eva, 1200, 26}, {quest, 70'000, 28}, {voyage, 95'000, 28}, {quest, 8'400, 42, true}};

    int number = 1000;  // so that the names sort in order
    for (const Shot& shot : shots) {
        test::Studio studio({std::to_string(number), 880, 520, 1, app::Device::Mouse});
        studio.show(shot.recording, shot.first_tick);
        if (shot.with_inspector) studio.press(ImGuiKey_I);
        studio.app().session(shot.recording.game()).watch(shot.recording, shot.first_tick);
        for (int frame = 0; frame < shot.frames; ++frame) {
            studio.film(kFrameMs, kFrameMs);
            studio.shoot(std::string(arguments[2]) + '/' + std::to_string(number++) + ".png");
        }
    }
    return 0;
}

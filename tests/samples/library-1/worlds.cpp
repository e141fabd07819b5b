// Uses the core's worlds, saves, scenes, pictures, tunes and fields as release 1.0.0 offers them.
#include <cstdio>
#include <initializer_list>

#include "core/fields.hpp"
#include "core/game.hpp"
#include "core/mono/mono.hpp"
#include "core/pet/fields.hpp"
#include "core/save.hpp"
#include "core/scene.hpp"
#include "core/sound/tunes.hpp"

using namespace menagerie;

struct Counter final : Sink {
    void report(Event event) override {
        ++events;
        for (unsigned part : {event.source, event.what, event.from, event.to}) sum = sum * 31 + part;
    }
    unsigned events = 0;
    unsigned sum = 0;
};

void print_save(const AnyWorld& world) {
    uint8_t bytes[kMaxSaveBytes];
    const uint8_t count = encode_save(world, {TimeAway::LivesOn, 3, "Eva"}, bytes);
    for (uint8_t i = 0; i < count; ++i) std::printf("%02x", bytes[i]);
    AnyWorld copy;
    Keepsake keepsake;
    const SaveStatus status = decode_save(copy, keepsake, bytes, count);
    std::printf("\nstatus %d, name %.*s, same %d", static_cast<int>(status), keepsake.name_bytes,
                keepsake.name, fingerprint(copy) == fingerprint(world));
    bytes[count / 2] ^= 1;
    std::printf(", damaged %d\n", static_cast<int>(decode_save(copy, keepsake, bytes, count)));
}

void print_scene(const AnyWorld& world) {
    Scene scene;
    build_scene(scene, world);
    std::printf("outcome %d, beat %d\n", index_of(scene.outcome), scene.beat);
    switch (scene.game) {
        case GameId::Pet:
            std::printf("mood %d, needs %d, health %d\n", index_of(scene.pet.mood), scene.pet.needs,
                        scene.pet.health);
            break;
        case GameId::Dragon:
        case GameId::Pirate:
            for (uint8_t i = 0; i < scene.arena.actor_count; ++i) {
                const Actor& actor = scene.arena.actors[i];
                std::printf("figure %d, state %d, at %d %d\n", index_of(actor.figure), actor.state,
                            actor.at.x, actor.at.y);
            }
            break;
    }
    mono::Screen screen;
    mono::draw_screen(screen, scene, {2, false});
    for (uint8_t y = 0; y < mono::kHeight; y += 2) {
        for (uint8_t x = 0; x < mono::kWidth; ++x) {
            std::putchar(".',#"[mono::is_lit(screen, x, y) + 2 * mono::is_lit(screen, x, y + 1)]);
        }
        std::putchar('\n');
    }
}

void play(const Setup& setup, Input input, uint32_t ticks) {
    AnyWorld world;
    start(world, setup);
    Counter counter;
    advance(world, input, to_ticks(ticks), counter);
    std::printf("game %d, rules %d: %u events, sum %08x, fingerprint %08x, finished %d\n",
                index_of(world.game), rules_version(world.game), counter.events, counter.sum,
                static_cast<unsigned>(fingerprint(world)), is_finished(world));
    std::printf("%d machines, %d fields\n", machine_count(world.game), stored_field_count(world.game));
    print_save(world);
    print_scene(world);
    if (world.game != GameId::Pet) return;

    std::printf("happiness %d, needs %d\n", world.pet.happiness, needs_of(world.pet));
    uint8_t index = 0;
    for (const Field& field : pet::kFields) {
        if (field.size != 0) {
            std::printf("%s = %u (kind %d, %u to %u)\n", field.name,
                        static_cast<unsigned>(read_field(world, index)), static_cast<int>(field.kind),
                        static_cast<unsigned>(field.least), static_cast<unsigned>(field.most));
        }
        ++index;
    }
}

int main() {
    play({GameId::Pet, 42}, {0, Action::Tickle}, 400000);
    play({GameId::Pet, 7, pet::Pace::Lively, true}, {}, 90000000);
    play({GameId::Dragon, 42}, {0, Action::Summon}, 30000);
    play({GameId::Pirate, 42}, {bit_of(Button::Right), Action::None}, 5000);

    for (uint8_t cue = 1; cue <= index_of(Cue::Lose); ++cue) {
        std::printf("cue %d:", cue);
        for (uint8_t i = 0; tunes::note_of(static_cast<Cue>(cue), i).ticks != 0; ++i) {
            const tunes::Note note = tunes::note_of(static_cast<Cue>(cue), i);
            std::printf(" %d/%d", note.half_period_us, note.ticks);
        }
        std::putchar('\n');
    }
    std::printf("tables %04x\n", tables_hash());
}

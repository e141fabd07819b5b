#include "tests/firmware/rig.hpp"

#include <cstring>

#include "app/catalog/catalog.hpp"
#include "app/games/pet/keeping.hpp"
#include "app/recording/bot.hpp"
#include "core/mono/canvas.hpp"
#include "native/device/transfer.hpp"
#include "tests/firmware/eeproms.hpp"

namespace menagerie::testing {
namespace {

using console::Screen;

constexpr unsigned kTapMs = 25;

class BoardLine final : public native::Channel {
  public:
    explicit BoardLine(board::Board& board) : board_(board) {}

    void send(std::span<const uint8_t> bytes) override { board_.send(bytes); }

    size_t receive(std::span<uint8_t> bytes, std::chrono::milliseconds patience) override {
        std::vector<uint8_t>& output = board_.parts().usart.output;
        // LinkClient's patience is real time, which says nothing about a loaded machine's board.
        const Cycles limit = milliseconds(std::min<int64_t>(patience.count(), 1000));
        if (!board_.run_until([&] { return !output.empty(); }, limit) && patience.count() > 1000) {
            throw native::Unavailable("the virtual board was silent for a second");
        }
        const size_t count = std::min(bytes.size(), output.size());
        std::copy_n(output.begin(), count, bytes.begin());
        output.erase(output.begin(), output.begin() + static_cast<ptrdiff_t>(count));
        return count;
    }

  private:
    board::Board& board_;
};

// The chip lays a world's members out in the same order as we do, but with no padding. An image
// that leaves a version out still has its members.
void for_each_field(GameId game, const std::function<void(const Field&, size_t)>& visit) {
    const auto stored =
        host::catalog(game).fields.first(stored_fields_in(game, newest_rules(game)));
    std::vector<Field> fields(stored.begin(), stored.end());
    std::ranges::sort(fields, {}, &Field::offset);
    size_t on_chip = 0;
    for (const Field& field : fields) {
        if (on_chip == offsetof(Basics, input)) on_chip = sizeof(Basics);
        if (game == GameId::Pet && field.offset == offsetof(pet::World, clock))
            on_chip += sizeof(pet::World::has_drawn);  // which is no field
        visit(field, on_chip);
        on_chip += field.size;
    }
}

}  // namespace

const board::Image& released_image() {
    static const board::Image kImage = board::read_image(MENAGERIE_RELEASED_DIR "/menagerie.hex");
    return kImage;
}

host::Save make_eva(uint32_t seed, pet::Pace pace, uint8_t rules) {
    host::Save eva{{}, "Évangeline the <b>32nd</b> 🐣", app::default_time_away(pace)};
    if (!this_board().has_uart()) eva.name = "EVANGELINE";  // only a link brings a longer one
    start(eva.world, {GameId::Pet, seed, pace, false, rules});
    return eva;
}

host::Save make_mother(uint32_t seed) {
    host::Save mother = make_eva(seed, pet::Pace::Daily);
    pet::World& eva = mother.world.pet;
    eva.growth = pet::Growth::Adult;
    eva.form = pet::Form::Dreamy;
    eva.egg = pet::Egg::Offered;
    eva.time_to_grow = 0;
    return mother;
}

EepromContents eeprom_with(const host::Save& eva) {
    if (!this_board().has_uart()) {
        EepromContents eeprom = board::Eeprom::blank();
        write_shared_layout(eeprom, 0, 1, host::to_bytes(eva), 0);
        return eeprom;
    }
    const WithGame with_eva(GameId::Pet);
    Rig rig;
    native::LinkClient chip = rig.host();
    native::push_pet(chip, eva);
    return rig.eeprom().contents();
}

Picture picture_of(const Scene& scene, mono::Overlay overlay) {
    mono::Screen screen{};
    mono::draw_screen(screen, scene, overlay);
    return std::bit_cast<Picture>(screen);
}

Picture picture_of(const AnyWorld& world, mono::Overlay overlay) {
    Scene scene{};
    build_scene(scene, world);
    return picture_of(scene, overlay);
}

Rig::Rig(const EepromContents& eeprom, uint32_t noise_seed)
    : board(this_board(), shipped_image(), eeprom, noise_seed) {
    board.run_until_asleep();
}

Rig::Rig(const board::Image& image, const EepromContents& eeprom, const board::Image& bootloader)
    : board(this_board(), image, eeprom, 1, bootloader) {
    board.run_until_asleep();
}

Rig::Rig(const std::string& program, const EepromContents& eeprom)
    : Rig(board::read_image(firmware_folder() + '/' + program + ".hex"), eeprom) {
    own_symbols_.emplace(firmware_folder() + '/' + program + ".sym");
}

void Rig::hold(uint8_t buttons, unsigned ms) {
    board.parts().buttons = buttons;
    wait(ms);
}

void Rig::tap(uint8_t buttons, int times) {
    for (; times > 0; --times) {
        hold(buttons, kTapMs);
        hold(0, kTapMs);
    }
}

void Rig::choose(console::MenuItem item) {
    board::require(view().screen == Screen::Menu, "no menu is open");
    tap(kRight, (item + console::kLeave + 1 - view().cursor) % (console::kLeave + 1));
    tap(kFire);
}

void Rig::pass_dials() {
    if (view().panel == console::Panel::Dials) tap(kFire);
}

void Rig::open(GameId game) {
    pass_dials();
    if (view().screen == Screen::Play) tap(kLeft | kRight);
    if (view().screen == Screen::Menu) choose(console::kLeave);
    for (int turns = 0; turns < count_of<GameId>() && view().game != game; ++turns) tap(kRight);
    tap(kFire);
    board::require(view().screen == Screen::Menu && view().game == game, "the game did not open");
}

void Rig::play(GameId game) {
    open(game);
    choose(console::kResume);
}

void Rig::let_bot_play(unsigned ms, const std::function<void()>& every_20_ms) {
    constexpr unsigned kGlanceMs = 20;
    const GameId game = view().game;
    const auto bot = host::make_bot(game, 1);
    const Cycles end = board.now() + milliseconds(ms);
    while (board.now() < end) {
        AnyWorld world = game == GameId::Pet ? eva() : arcade();
        if (is_finished(world)) break;
        // The bot thinks in every tick, so it plays on a copy until the next glance.
        Sink quiet;
        Input wish{};
        for (unsigned tick = 0; tick < kGlanceMs; ++tick) {
            const Input input = bot->decide(world);
            wish = {static_cast<uint8_t>(input.buttons | (wish.buttons & kFire)),
                    std::max(wish.action, input.action)};
            step(world, input, quiet);
        }
        if (game == GameId::Pet && wish.action != Action::None) {
            constexpr int kIcons = index_of(pet::Care::Gift);
            tap(kRight, (index_of(wish.action) - 1 + kIcons - view().cursor) % kIcons);
        }
        if (wish.action != Action::None) tap(kFire);
        hold(wish.buttons, kGlanceMs);
        if (every_20_ms) every_20_ms();
    }
    hold(0, kTapMs);
}

void Rig::end_game(GameId game, uint16_t result) {
    play(game);
    AnyWorld world = arcade();
    if (game == GameId::Dragon) {
        world.dragon.score = result;
        world.dragon.owner.health = 0;
    } else {
        world.pirate.seconds = result;
        world.pirate.kills = pirate::kKillsToOpenDoor;
        if (rules_of(world) > 1) {
            world.pirate.deck = pirate::kCaptainDeck;
            world.pirate.captain.state = pirate::CaptainState::Destroyed;
        }
        world.pirate.pirate.at = {pixels(pirate::kTreasurePixels), pixels(26)};
    }
    poke(world);
    wait(2100);
    board::require(view().screen == Screen::Menu, "the game did not end");
}

void Rig::wait_for_save() {
    uint64_t writes = eeprom().writes();
    const auto written = [&] { return eeprom().writes() != writes; };
    board::require(board.run_until(written, milliseconds(5000)), "the firmware did not save");
    do {
        writes = eeprom().writes();
    } while (board.run_until(written, milliseconds(200)));
}

std::unique_ptr<native::Channel> Rig::line() { return std::make_unique<BoardLine>(board); }

native::LinkClient Rig::host(native::LinkClient::Tables tables) {
    return {"the board", line(), std::chrono::minutes(1), tables};
}

std::span<uint8_t> Rig::variable(std::string_view name) {
    board.run_until([this] { return !board.is_in_tick(); }, milliseconds(10));
    const board::Symbol& symbol = (own_symbols_ ? *own_symbols_ : shipped_symbols()).find(name);
    return board.memory().subspan(symbol.address, symbol.size);
}

console::View Rig::view() {
    console::View view{};
    std::memcpy(&view, variable("console::view").data(), sizeof view);
    return view;
}

storage::Preferences Rig::preferences() {
    storage::Preferences preferences{};
    std::memcpy(&preferences, variable("storage::preferences").data(), sizeof preferences);
    return preferences;
}

bool Rig::shows_its_world(mono::Overlay overlay) {
    const bool pet = view().game == GameId::Pet;
    const uint64_t wanted = display().frames() + 2;
    std::vector<AnyWorld> worlds;
    while (display().frames() < wanted) {
        worlds.push_back(pet ? eva() : arcade());
        board::require(board.run_until([this] { return board.is_in_tick(); }, milliseconds(10)) &&
                           worlds.size() < 100,
                       "no frame was drawn");
    }
    // Text flips the pixels under it, so drawing her name again takes it away.
    auto shown = std::bit_cast<mono::Screen>(display().picture());
    if (pet) {
        name::Spelling spelling{};
        std::memcpy(&spelling, variable("name::spelling").data(), sizeof spelling);
        const std::string letters(spelling.letters, spelling.count);
        mono::Page top{};
        mono::draw_text(top, letters.empty() ? "EVA" : letters.c_str(), mono::kEvaMiddle, 1);
        for (int x = 0; x < mono::kWidth; ++x) shown.pages[0][x] ^= top.columns[x];
    }
    return std::ranges::any_of(worlds, [&](const AnyWorld& world) {
        return picture_of(world, overlay) == std::bit_cast<Picture>(shown);
    });
}

bool Rig::shows_line(const char* words, uint8_t y) {
    constexpr int kLetterHeight = 5;
    const uint64_t wanted = display().frames() + 2;
    board.run_until([&] { return display().frames() >= wanted; }, milliseconds(300));
    for (int row = y; row < y + kLetterHeight; ++row) {
        mono::Page page{};
        page.top = row - row % mono::kPageHeight;
        mono::draw_text(page, words, mono::kWidth / 2, static_cast<int8_t>(y));
        for (int x = 0; x < mono::kWidth; ++x) {
            const bool is_ink = (page.columns[x] >> row % mono::kPageHeight & 1) != 0;
            if (board::is_lit(display().picture(), x, row) != is_ink) return false;
        }
    }
    return true;
}

AnyWorld Rig::peek(std::string_view name) {
    const std::span<uint8_t> bytes = variable(name);
    AnyWorld world{};
    world.game = static_cast<GameId>(bytes.back());
    basics_of(world).later_rules = bytes[offsetof(Basics, later_rules)];
    for_each_field(world.game, [&](const Field& field, size_t on_chip) {
        std::memcpy(reinterpret_cast<uint8_t*>(&world) + field.offset, &bytes[on_chip], field.size);
    });
    return world;
}

void Rig::poke(const AnyWorld& world) {
    const auto bytes = variable(world.game == GameId::Pet ? "storage::kept" : "console::arcade");
    bytes.back() = index_of(world.game);
    bytes[offsetof(Basics, later_rules)] = basics_of(world).later_rules;
    for_each_field(world.game, [&](const Field& field, size_t on_chip) {
        std::memcpy(&bytes[on_chip], reinterpret_cast<const uint8_t*>(&world) + field.offset,
                    field.size);
    });
}

}  // namespace menagerie::testing

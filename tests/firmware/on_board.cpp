#include "tests/firmware/on_board.hpp"

#include <map>
#include <utility>

#include "native/targets/boards.hpp"

namespace menagerie::testing {
namespace {

const board::Model*& chosen() {
    static const board::Model* model = &board::model_of();
    return model;
}

constexpr char kUsual[] = "/menagerie";
constexpr char kWithDragon[] = "/console_dragon";
constexpr char kAction[] = "/menagerie-action";
const char* wanted = kUsual;

const char* image_with(GameId game, uint8_t rules) {
    if (game != GameId::Pet && rules > 1) return kAction;
    return game == GameId::Dragon ? kWithDragon : kUsual;
}

bool holds_every_game() { return chosen()->name == native::kReferenceBoard; }

std::string image_stem() {
    return firmware_folder() + (holds_every_game() && wanted == +kWithDragon ? kUsual : wanted);
}

}  // namespace

WithGame::WithGame(GameId game, uint8_t rules)
    : before_(std::exchange(wanted, image_with(game, rules))) {}
WithGame::~WithGame() { wanted = before_; }

std::vector<GameId> games_on_board() {
    if (wanted == +kAction) return {GameId::Dragon, GameId::Pirate};
    if (holds_every_game()) return {GameId::Pet, GameId::Dragon, GameId::Pirate};
    return {GameId::Pet, wanted == +kWithDragon ? GameId::Dragon : GameId::Pirate};
}

OnBoard::OnBoard(std::string_view name)
    : before_(std::exchange(chosen(), &board::model_of(name))) {}
OnBoard::~OnBoard() { chosen() = before_; }

const board::Model& this_board() { return *chosen(); }

std::string firmware_folder() {
    const std::string name(this_board().name);
    return MENAGERIE_FIRMWARE_DIR + (name == native::kReferenceBoard ? "" : '-' + name);
}

const board::Image& shipped_image() {
    static std::map<std::string, board::Image> images;
    board::Image& image = images[image_stem()];
    if (image.empty()) image = board::read_image(image_stem() + ".hex");
    return image;
}

const board::Symbols& shipped_symbols() {
    static std::map<std::string, board::Symbols> symbols;
    return symbols.try_emplace(image_stem(), image_stem() + ".sym").first->second;
}

}  // namespace menagerie::testing

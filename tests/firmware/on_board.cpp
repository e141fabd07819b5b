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

bool wants_dragon = false;

bool holds_every_game() { return chosen()->name == native::kReferenceBoard; }

std::string image_stem() {
    const bool is_shipped = holds_every_game() || !wants_dragon;
    return firmware_folder() + (is_shipped ? "/menagerie" : "/console_dragon");
}

}  // namespace

WithGame::WithGame(GameId game) : before_(std::exchange(wants_dragon, game == GameId::Dragon)) {}
WithGame::~WithGame() { wants_dragon = before_; }

std::vector<GameId> games_on_board() {
    if (holds_every_game()) return {GameId::Pet, GameId::Dragon, GameId::Pirate};
    return {GameId::Pet, wants_dragon ? GameId::Dragon : GameId::Pirate};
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

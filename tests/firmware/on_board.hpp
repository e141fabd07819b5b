// Which board a test runs on. It is the ATmega32 unless an OnBoard names another.
#pragma once

#include "core/game.hpp"
#include "native/board/profile.hpp"

namespace menagerie::testing {

using board::Cycles;

class OnBoard {
  public:
    explicit OnBoard(std::string_view name);
    ~OnBoard();
    OnBoard(const OnBoard&) = delete;
    OnBoard& operator=(const OnBoard&) = delete;

  private:
    const board::Model* before_;
};

// While it lives, a board whose usual image leaves this game or version out runs one that holds it.
class WithGame {
  public:
    explicit WithGame(GameId game, uint8_t rules = 1);
    ~WithGame();
    WithGame(const WithGame&) = delete;
    WithGame& operator=(const WithGame&) = delete;

  private:
    const char* before_;
};

// Those of the image in use, as on its home screen.
std::vector<GameId> games_on_board();

const board::Model& this_board();
inline Cycles milliseconds(uint64_t count) { return this_board().clock.milliseconds(count); }

// Where this board's images are built.
std::string firmware_folder();
const board::Image& shipped_image();
const board::Symbols& shipped_symbols();

}  // namespace menagerie::testing

#define MENAGERIE_ON_BOARD(board, name, body)              \
    TEST_CASE(board ": " name) {                           \
        const menagerie::testing::OnBoard on_board{board}; \
        body();                                            \
    }

#define MENAGERIE_ON_UNOS(name, body)     \
    static void body();                   \
    MENAGERIE_ON_BOARD("uno", name, body) \
    MENAGERIE_ON_BOARD("uno-i2c", name, body)

#define MENAGERIE_ON_EACH_UNO(name, body) MENAGERIE_ON_UNOS(name, body) static void body()

#define MENAGERIE_ON_EACH_LINKED_BOARD(name, body) \
    MENAGERIE_ON_UNOS(name, body) MENAGERIE_ON_BOARD("atmega32", name, body) static void body()

#define MENAGERIE_ON_EACH_BOARD(name, body)    \
    MENAGERIE_ON_UNOS(name, body)              \
    MENAGERIE_ON_BOARD("atmega32", name, body) \
    MENAGERIE_ON_BOARD("arduboy", name, body) static void body()

#define MENAGERIE_ON_THE_BOARD(board, name, body) \
    static void body();                           \
    MENAGERIE_ON_BOARD(board, name, body) static void body()

// These stand in place of TEST_CASE, and make a test case for each of several boards.
#define ON_EACH_UNO(name) MENAGERIE_ON_EACH_UNO(name, DOCTEST_ANONYMOUS(body_))
#define ON_EACH_LINKED_BOARD(name) MENAGERIE_ON_EACH_LINKED_BOARD(name, DOCTEST_ANONYMOUS(body_))
#define ON_EACH_BOARD(name) MENAGERIE_ON_EACH_BOARD(name, DOCTEST_ANONYMOUS(body_))
#define ON_THE_BOARD(board, name) MENAGERIE_ON_THE_BOARD(board, name, DOCTEST_ANONYMOUS(body_))

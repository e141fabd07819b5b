#include "tests/bench/cycles.hpp"

#include <algorithm>

#include "app/catalog/catalog.hpp"
#include "app/recording/bot.hpp"
#include "native/targets/remote_replay.hpp"

namespace menagerie::bench {
namespace {

std::string images_folder() { return MENAGERIE_BUILD_ROOT "/firmware/"; }

class BoardChannel final : public native::Channel {
  public:
    explicit BoardChannel(board::Board& board) : board_(board) {}

    void send(std::span<const uint8_t> bytes) override { board_.send(bytes); }

    size_t receive(std::span<uint8_t> bytes, std::chrono::milliseconds /*patience*/) override {
        std::vector<uint8_t>& output = board_.parts().usart.output;
        board_.run_until([&] { return !output.empty(); }, board_.milliseconds(1000));
        const size_t count = std::min(bytes.size(), output.size());
        std::copy_n(output.begin(), count, bytes.begin());
        output.erase(output.begin(), output.begin() + static_cast<ptrdiff_t>(count));
        return count;
    }

  private:
    board::Board& board_;
};

}  // namespace

Dispatch measure_dispatch() {
    board::Board board(board::model_of(), board::read_image(images_folder() + "dispatch.hex"));
    const board::Symbols symbols(images_folder() + "dispatch.sym");
    board::Profile profile(board, symbols);
    for (const char* name : {"by_table", "by_switch", "behaved_differently", "finished"}) {
        profile.time_calls(name);
    }
    board.run(board.milliseconds(250));
    return {
        profile.calls("by_table"), profile.calls("by_switch"),
        profile.calls("finished").count == 1 && profile.calls("behaved_differently").count == 0};
}

std::vector<Timed> measure_machines(GameId game) {
    const std::string image =
        images_folder() + (game == GameId::Dragon ? "steps_apart_dragon" : "steps_apart");
    board::Board board(board::model_of(), board::read_image(image + ".hex"));
    board.run_until_asleep();
    native::LinkClient chip("avr", std::make_unique<BoardChannel>(board), std::chrono::seconds(60));
    Setup setup{game, 1};
    setup.rules = game == GameId::Pet ? newest_rules(game) : 1;
    const host::Recording recording = host::cut_at(host::let_bot_play(setup), 60'000);
    native::RemoteReplay replay(chip, recording, {host::Pacing::Step});

    const host::Catalog& names = host::catalog(game);
    std::vector<std::pair<std::string, std::string>> functions{{"whole tick", "menagerie::step("}};
    for (const host::MachineInfo& machine : names.machines) {
        if (machine.slot != 0 || machine.since > setup.rules) continue;
        functions.emplace_back(machine.kind, "step_" + machine.kind + "(menagerie::" + names.name);
    }
    const board::Symbols symbols(image + ".sym");
    board::Profile profile(board, symbols);
    for (const auto& function : functions) profile.time_calls(function.second);
    replay.play_to_end({});

    std::vector<Timed> timed;
    timed.reserve(functions.size());
    for (const auto& [name, symbol] : functions) timed.push_back({name, profile.calls(symbol)});
    return timed;
}

}  // namespace menagerie::bench

// menagerie device pull, push and watch.
#include <filesystem>
#include <fstream>
#include <iomanip>
#include <iostream>

#include "app/catalog/catalog.hpp"
#include "app/text/text_file.hpp"
#include "native/device/device.hpp"
#include "native/device/transfer.hpp"
#include "native/device/watcher.hpp"
#include "native/targets/files.hpp"

namespace menagerie::native {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

// These commands exist only in a program that keeps a game.
const std::string& pet_title() { return host::catalog(host::kept_game().value()).title; }

bool write_pet(const fs::path& path, const Bytes& pet) {
    std::ofstream file(path, std::ios::binary);
    file << host::to_code_file(pet);
    file.close();
    return file.good();
}

host::Save read_pet(const std::string& path) {
    const auto text = read_file(path, host::kMaxCodeFileBytes);
    if (!text) throw BadInput(text.error());
    auto pet = host::as_pet(host::parse_code(*text));
    if (!pet) throw BadInput(path + ": " + pet.error());
    return *pet;
}

}  // namespace

int device_pull(const std::string& port, const std::string& file) {
    LinkClient chip(chip_on(port), open_serial(port), LinkClient::kSerialPatience,
                    LinkClient::Tables::Any);
    const Bytes pet = pull_save(chip);
    if (const auto save = host::from_bytes(pet); !save) {
        std::cerr
            << "Her code is whole, but only a program that matches the firmware which saved her "
               "can open it. This one says: "
            << save.error() << ".\n";
    }
    if (file == "-") {
        if (!(std::cout << host::to_code(pet) << '\n' << std::flush)) {
            throw BadInput("cannot write to standard output");
        }
        return 0;
    }
    std::error_code error;
    if (fs::is_regular_file(file, error) && !fs::is_empty(file, error)) {
        const fs::path kept = unused_name(file + ".old");
        if (!fs::copy_file(file, kept, error)) throw BadInput("cannot write " + kept.string());
        std::cerr << "What " << file << " held before is now in " << kept.string() << ".\n";
    }
    if (!write_pet(file, pet)) throw BadInput("cannot write " + file);
    std::cerr << pet_title() << " is in " << file << ", and still on the chip.\n";
    return 0;
}

int device_push(const std::string& port, const std::string& file) {
    const host::Save pet = read_pet(file);
    LinkClient chip(chip_on(port), open_serial(port));
    chip.require(pet.world.game, rules_of(pet.world));
    const fs::path kept = unused_name(host::lower_case(pet_title()) + "-from-chip.txt");
    if (!write_pet(kept, pull_save(chip))) {
        throw BadInput("cannot keep the chip's " + pet_title() + " in " + kept.string() +
                       ", so nothing was pushed; run this in a folder that you can write to");
    }
    std::cerr << "The " << pet_title() << " who was on the chip is now in " << kept.string()
              << ".\n";
    push_pet(chip, pet);
    std::cerr << pet_title() << " is on the chip, and saved.\n";
    return 0;
}

int device_watch(const std::string& port) {
    const auto announce = [](const AnyWorld& world) {
        std::cerr << "Watching " << host::catalog(world.game).name << " from tick "
                  << to_count(basics_of(world).tick) << ".\n";
    };
    const auto print = [](uint64_t tick, const std::string& words) {
        std::cout << std::setw(8) << tick << "  " << words << '\n' << std::flush;
    };
    const auto warn = [](const std::string& why) {
        std::cerr << "Some transitions were missed: " << why << ".\n";
    };
    Watcher watcher(chip_on(port), open_serial(port), {announce, print, warn});
    while (std::cout) watcher.follow(250ms);
    return 0;  // whoever read our output has finished
}

}  // namespace menagerie::native

#include "app/kept/shelf.hpp"

#include <algorithm>

#include "app/kept/keeping.hpp"
#include "app/storage/sealed_text.hpp"

namespace menagerie::app {
namespace {

constexpr std::string_view kPrefix = "shelf-";

std::string name_for(const std::string& text) { return std::string(kPrefix) + checksum_of(text); }

bool takes_room(const Shelf::Place& place) { return !is_treasured(place.stored.save.world); }

}  // namespace

size_t Shelf::Contents::room_taken() const {
    return std::count_if(places.begin(), places.end(), takes_room);
}

const Shelf::Place* Shelf::Contents::next_to_fall() const {
    return room_taken() < kRoom ? nullptr
                                : &*std::find_if(places.rbegin(), places.rend(), takes_room);
}

void Shelf::take_in_older_asides() {
    for (const char* name : {"pet.replaced", "pet.before-gap"}) {
        const auto read = storage_.read(name);
        if (!read || !read->has_value()) continue;
        // With no room to move her, she is still offered, and moves at a later visit.
        if (!storage_.rename(name, name_for(read->value())).empty()) unmoved_.emplace_back(name);
    }
}

std::string Shelf::put(StoredPet pet) {
    pet.absence.reset();
    pet.set_back_ms = 0;
    pet.has_news = false;
    return put_text(to_text(pet));
}

std::string Shelf::put_text(std::string text) {
    std::string name = name_for(text);
    unwritten_[name] = std::move(text);
    return name;
}

Trouble Shelf::write() {
    while (!unwritten_.empty()) {
        const auto& [name, text] = *unwritten_.begin();
        Trouble trouble = storage_.write(name, text);
        if (!trouble.empty()) return trouble;
        unwritten_.erase(unwritten_.begin());
    }
    return "";
}

Trouble Shelf::add_all(const std::vector<StoredPet>& pets) {
    std::vector<std::string> names;
    names.reserve(pets.size());
    for (const StoredPet& pet : pets) names.push_back(put(pet));
    Trouble trouble = write();
    for (const std::string& name : names) {
        if (!trouble.empty()) take_off(name);
    }
    return trouble;
}

Trouble Shelf::take_off(const std::string& name) {
    return unwritten_.erase(name) != 0 ? "" : storage_.remove(name);
}

Shelf::Contents Shelf::contents() {
    Contents contents;
    const auto add = [&](const std::string& name, host::Result<StoredPet> pet) {
        if (pet) return contents.places.push_back({name, std::move(*pet)});
        contents.unopened.push_back(storage_.place_of(name) + " cannot be opened: " + pet.error() +
                                    '.');
    };
    for (const auto& [name, text] : unwritten_) add(name, parse_pet(text));
    for (const std::string& name : storage_.names()) {
        const bool is_here =
            name.starts_with(kPrefix) || std::count(unmoved_.begin(), unmoved_.end(), name) != 0;
        if (!is_here || unwritten_.contains(name)) continue;
        const auto read = storage_.read(name);
        add(name, read ? parse_pet(read->value_or("")) : read.failure());
    }
    std::sort(contents.places.begin(), contents.places.end(),
              [](const Place& one, const Place& other) {
                  return std::tie(one.stored.saved_ms, one.name) >
                         std::tie(other.stored.saved_ms, other.name);
              });
    return contents;
}

}  // namespace menagerie::app

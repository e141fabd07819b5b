// Every pet who was replaced or set aside. Each is a stored text of her own, named by its checksum,
// so that two windows never choose the same name for different pets. Only take_off() removes one.
#pragma once

#include <map>

#include "app/kept/stored_pet.hpp"
#include "app/storage/storage.hpp"

namespace menagerie::app {

class Shelf {
  public:
    // From so many on, the player must let one go to replace another. What the game has to set
    // aside without asking goes on the shelf all the same.
    static constexpr size_t kRoom = 20;

    struct Place {
        std::string name;
        StoredPet stored;
    };
    struct Contents {
        std::vector<Place> places;          // the latest first
        std::vector<std::string> unopened;  // where each damaged or newer one is, and why

        // Of kRoom. A treasured pet takes none.
        size_t room_taken() const;
        // The one who must go before another can come, or null while there is room.
        const Place* next_to_fall() const;
    };

    explicit Shelf(Storage& storage) : storage_(storage) {}

    // Moves here the two pets that the first release set aside.
    void take_in_older_asides();
    // Returns the name of her place. She is held in memory until write() succeeds.
    std::string put(StoredPet pet);
    // The same for a stored text, byte for byte.
    std::string put_text(std::string text);
    Trouble write();
    // Writes all of them, or else none. None may be here already.
    Trouble add_all(const std::vector<StoredPet>& pets);
    Trouble take_off(const std::string& name);
    Contents contents();

  private:
    Storage& storage_;
    std::map<std::string, std::string> unwritten_;
    std::vector<std::string> unmoved_;
};

}  // namespace menagerie::app

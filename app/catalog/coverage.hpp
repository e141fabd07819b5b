// Counts which rows of which tables were taken. Machines that share a table share its rows.
#pragma once

#include <bitset>
#include <map>

#include "app/catalog/catalog.hpp"

namespace menagerie::host {

class Coverage {
  public:
    void note(GameId game, Event event);
    void add(const Coverage& other);

    static size_t row_count(std::span<const GameId> among = games());
    // One line for each row of those games that was never taken: "ghost row 3: it vanished".
    std::vector<std::string> missing(std::span<const GameId> among = games()) const;

  private:
    std::map<const fsm::Table*, std::bitset<kSetRow>> taken_;
};

}  // namespace menagerie::host

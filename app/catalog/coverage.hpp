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

    static size_t row_count();
    // One line for each row of any game that was never taken: "ghost row 3: it vanished".
    std::vector<std::string> missing() const;

  private:
    std::map<const fsm::Table*, std::bitset<kSetRow>> taken_;
};

}  // namespace menagerie::host

#include "app/catalog/coverage.hpp"

#include <algorithm>

#include "app/catalog/graph.hpp"
#include "app/catalog/words.hpp"

namespace menagerie::host {

void Coverage::note(GameId game, Event event) {
    const auto& machines = catalog(game).machines;
    if (event.source < machines.size() && event.what != kSetRow) {
        taken_[machines[event.source].table].set(event.what);
    }
}

void Coverage::add(const Coverage& other) {
    for (const auto& [table, rows] : other.taken_) taken_[table] |= rows;
}

size_t Coverage::row_count(std::span<const GameId> among) {
    return Coverage().missing(among).size();
}

std::vector<std::string> Coverage::missing(std::span<const GameId> among) const {
    std::vector<std::string> lines;
    for (const std::string& name : diagram_names()) {
        const MachineRef ref = *find_machine(name);
        if (std::find(among.begin(), among.end(), ref.game) == among.end()) continue;
        const fsm::Table* table = ref.machine->table;
        const auto taken = taken_.find(table);
        for (uint8_t row = 0; row < table->row_count; ++row) {
            if (table->row(row).since > catalog(ref.game).newest_rules) continue;
            if (taken != taken_.end() && taken->second[row]) continue;
            lines.push_back(name + " row " + std::to_string(row + 1) + ": " +
                            with_constants(ref.game, table->row(row).reason));
        }
    }
    return lines;
}

}  // namespace menagerie::host

#include "app/aiming/feats.hpp"

#include <algorithm>

#include "app/aiming/values.hpp"

namespace menagerie::host {
namespace {

uint8_t bits_in(uint32_t number) {
    uint8_t bits = 0;
    for (; number != 0; number >>= 1) ++bits;
    return bits;
}

// Below 16. A name or a flag is itself, as far as that goes.
uint8_t band_of(const Field& field, uint32_t value) {
    if (field.kind == FieldKind::Named || field.kind == FieldKind::Flag) return value % 16;
    constexpr uint32_t kTops[] = {0, 0x7F, 0xFF, 0x7FFF, 0xFFFF, 0x7FFFFFFF};
    if (value == field.most) return std::size(kTops) + 1;
    return static_cast<uint8_t>(std::lower_bound(std::begin(kTops), std::end(kTops), value) -
                                kTops);
}

}  // namespace

Feat row_feat(GameId game, uint8_t machine, uint8_t row) {
    const auto& machines = catalog(game).machines;
    uint8_t first = 0;
    while (machines[first].table != machines[machine].table) ++first;
    return {Feat::Kind::Row, first, row, 0};
}

void Trial::run(const Moment& moment, bool sees_changes) {
    feats_.clear();
    after_ = moment.world;
    step(after_, moment.input, *this);
    if (!feats_.empty()) add_punctual_rows(moment);
    if (sees_changes) add_changes(moment.world);
}

bool Trial::has(Feat feat) const {
    return std::find(feats_.begin(), feats_.end(), feat) != feats_.end();
}

void Trial::report(Event event) {
    if (is_row(event)) feats_.push_back(row_feat(after_.game, event.source, event.what));
    feats_.push_back({Feat::Kind::Event, event.source, event.what, event.from});
}

void Trial::add_punctual_rows(const Moment& moment) {
    if (moment.input.action != Action::None) return;
    const std::optional<uint8_t> millisecond = millisecond_field(after_.game);
    if (!millisecond || read_field(moment.world, *millisecond) != kTicksPerSecond - 1) return;
    AnyWorld earlier = moment.world;
    put_field(earlier, *millisecond, 0);
    Sink quiet;
    if (!step(earlier, moment.input, quiet)) return;
    // Only a row that comes alone shows whether its own deadline is known to the skip.
    const Feat first = feats_.front();
    if (first.kind == Feat::Kind::Row)
        feats_.push_back({Feat::Kind::Punctual, first.subject, first.what, 0});
}

void Trial::add_changes(const AnyWorld& before) {
    const auto fields = catalog(before.game).fields;
    for (size_t index = 0; index < fields.size(); ++index) {
        const Field& field = fields[index];
        const uint8_t* was_at = before.room + field.offset;
        const uint8_t* is_at = after_.room + field.offset;
        bool has_changed = false;
        for (uint8_t byte = 0; byte < field.size; ++byte)
            has_changed |= was_at[byte] != is_at[byte];
        if (!has_changed || is_basic(field) || field.role == FieldRole::Machine) continue;
        const auto subject = static_cast<uint8_t>(index);
        const uint32_t was = read_field(before, subject);
        const uint32_t is = read_field(after_, subject);
        // Small steps are told apart finely, since each is likely a rule of its own.
        const uint8_t size = std::min<uint8_t>(bits_in(std::max(was, is) - std::min(was, is)), 5);
        feats_.push_back({Feat::Kind::Change, subject,
                          static_cast<uint8_t>(band_of(field, was) << 4 | band_of(field, is)),
                          static_cast<uint8_t>(size * 2 + (is > was ? 1 : 0))});
    }
}

std::optional<uint8_t> millisecond_field(GameId game) {
    const Catalog& names = catalog(game);
    if (!names.has_clocks) return std::nullopt;
    return static_cast<uint8_t>(names.facts->index_of_role(FieldRole::Millisecond));
}

size_t running_machines(const AnyWorld& world) {
    if (is_finished(world)) return 0;
    const auto machines = machines_of(world);
    return std::count_if(machines.begin(), machines.end(), [&](const MachineInfo& machine) {
        return !held_by_nesting(world, catalog(world.game).fields[machine.field]);
    });
}

}  // namespace menagerie::host

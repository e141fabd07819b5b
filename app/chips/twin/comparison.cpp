#include "app/chips/twin/comparison.hpp"

#include <algorithm>

namespace menagerie::app::twin {
namespace {

constexpr uint64_t kCheckpointTicks = 1000;
// At this number, every other one goes.
constexpr size_t kMostCheckpoints = 1024;
constexpr uint64_t kLeastTicksForFault = 500;

std::vector<Claim> claims_of(const host::Recording& recording) {
    std::vector<Claim> claims;
    for (const host::Expectation& one : recording.expectations) {
        if (!one.field && one.relation == host::Relation::Equal)
            claims.push_back({one.tick, one.sets_before, one.value});
    }
    return claims;
}

bool claim_alike(const Claim& one, const Claim& other) {
    return one.tick == other.tick && one.sets == other.sets && one.fingerprint == other.fingerprint;
}

// The first tick at which `other` may go another way.
uint64_t parting_tick(const host::Recording& known, const host::Recording& other) {
    if (bytes_of(first_world(known)) != bytes_of(first_world(other))) return 0;
    const auto [left, right] = std::mismatch(known.lines.begin(), known.lines.end(),
                                             other.lines.begin(), other.lines.end());
    uint64_t tick = other.end + 1;
    if (left != known.lines.end()) tick = std::min(tick, left->tick);
    if (right != other.lines.end()) tick = std::min(tick, right->tick);
    return tick;
}

}  // namespace

std::optional<FieldDifference> first_differing_field(const Look& look) {
    const uint8_t rules = rules_of(look.page);
    const auto fields = host::catalog(look.page.game).fields;
    std::optional<FieldDifference> basic;
    // The fields follow the number of the game and, from version 2 on, that of the rules.
    size_t at = rules == 1 ? 1 : 2;
    for (uint8_t field = 0; field < stored_fields_in(look.page.game, rules); ++field) {
        FieldDifference one{field, read_field(look.page, field), 0};
        for (int byte = 0; byte < fields[field].size && at < look.chip.size(); ++byte)
            one.chip |= uint32_t{look.chip[at++]} << (8 * byte);
        if (one.page == one.chip) continue;
        if (!host::is_basic(fields[field])) return one;
        if (!basic) basic = one;
    }
    return basic;
}

void Comparison::follow(const Session& session) {
    const host::Recording& whole = session.whole();
    const Source source{&session, session.generation(), session.watched() != nullptr};
    if (std::exchange(source_, source) != source) {
        turn_to(whole);
    } else {
        auto& lines = recording_.lines;
        lines.insert(lines.end(), whole.lines.begin() + std::ssize(lines), whole.lines.end());
    }
    session_tick_ = session.tick();
    // A difference stays on show while the learner moves about in the game.
    if (!has_difference()) forget_from(session_tick_ + 1);
}

void Comparison::forget() {
    source_ = {};
    checkpoints_.clear();
    asked_.reset();
}

void Comparison::turn_to(const host::Recording& other) {
    uint64_t parting = parting_tick(recording_, other);
    recording_ = other;
    recording_.expectations.clear();
    std::vector<Claim> claims = claims_of(other);
    if (!std::equal(claims.begin(), claims.end(), claims_.begin(), claims_.end(), claim_alike)) {
        claims_ = std::move(claims);
        if (!claims_.empty()) parting = std::min(parting, claims_.front().tick);
    }
    forget_from(parting);
}

void Comparison::begin_at(const Place& place) {
    checkpoints_.assign(1, place);
    look_.reset();
    go_back_to(place);
    for (Claim& claim : claims_) claim.holds.reset();
}

void Comparison::forget_from(uint64_t tick) {
    while (!checkpoints_.empty() && checkpoints_.back().tick() >= tick) checkpoints_.pop_back();
    if (checkpoints_.empty()) return begin_at({host::Script(recording_), first_world(recording_)});
    if (agreed_tick() >= tick) return go_back_to(checkpoints_.back());
    if ((asked_ && asked_->end.tick() >= tick) ||
        (has_difference() && look_ && look_->tick >= tick)) {
        go_back_to(agreed_);
    }
}

void Comparison::go_back_to(const Place& place) {
    if (has_difference()) look_.reset();
    agreed_ = place;
    state_ = State::Following;
    asked_.reset();
    fault_seed_.reset();
    is_chip_elsewhere_ = true;
    is_behind_ = false;
    for (Claim& claim : claims_) {
        if (claim.tick > agreed_tick()) claim.holds.reset();
    }
}

void Comparison::ask_for_fault(uint32_t seed) {
    if (!can_plant()) return;
    forget_from(agreed_tick() - std::min(agreed_ticks(), kLeastTicksForFault) + 1);
    fault_seed_ = seed;
}

void Comparison::skip_to(const Session& session) {
    follow(session);
    begin_at(place_at(recording_, session.tick(), session.world()));
}

uint64_t Comparison::next_stop() const {
    if (has_difference() && look_) return (agreed_tick() + look_->tick + 1) / 2;
    for (const Claim& claim : claims_) {
        if (claim.tick > agreed_tick()) return std::min(claim.tick, session_tick_);
    }
    return session_tick_;
}

std::optional<Letter> Comparison::next_letter() {
    if (is_waiting_ || (state_ != State::Following && state_ != State::Searching))
        return std::nullopt;
    Stretch stretch =
        is_chip_elsewhere_ ? stretch_to(agreed_, recording_) : stretch_from(agreed_, next_stop());
    Letter& letter = stretch.letter;
    is_behind_ = !has_difference() && stretch.is_cut_short;
    if (letter.kind.empty()) return std::nullopt;
    if (has_difference()) letter.text = "again";
    if (fault_seed_ && letter.kind == "play") {
        letter.kind = "plant";
        letter.text = std::to_string(*fault_seed_);
        letter.bytes = bytes_of(agreed_.world);
        fault_seed_.reset();
    }
    is_waiting_ = true;
    return asked_.emplace(std::move(stretch)).letter;
}

void Comparison::hear(const Letter& reply) {
    is_waiting_ = false;
    const std::optional<Stretch> asked = std::exchange(asked_, std::nullopt);
    if (!asked) return;
    if (reply.kind != "world")
        return stop(reply.kind == "lacking" ? State::Lacking : State::Stopped, reply.text);

    const Place& end = asked->end;
    is_chip_elsewhere_ = reply.bytes != bytes_of(end.world) || reply.numbers != asked->events;
    const bool was_searching = has_difference();
    if (was_searching && !is_chip_elsewhere_ && look_ && end.tick() == look_->tick) {
        return stop(State::Stopped, "The chip differed by tick " + std::to_string(end.tick()) +
                                        ", but not when it played those ticks again.");
    }
    if (is_chip_elsewhere_ || !was_searching) look_ = {end.tick(), end.world, reply.bytes};
    if (!is_chip_elsewhere_) return agree(end);
    if (!was_searching) searched_ticks_ = {agreed_tick(), end.tick()};
    state_ = end.tick() - agreed_tick() > 1 ? State::Searching : State::Found;
    is_behind_ = false;
}

void Comparison::agree(const Place& place) {
    agreed_ = place;
    for (Claim& claim : claims_) {
        if (claim.tick == place.tick() && claim.sets == place.sets)
            claim.holds = claim.fingerprint == fingerprint(place.world);
    }
    if (place.tick() - checkpoints_.back().tick() < kCheckpointTicks) return;
    if (checkpoints_.size() == kMostCheckpoints) {
        for (size_t kept = 1; kept < kMostCheckpoints / 2; ++kept)
            checkpoints_[kept] = checkpoints_[2 * kept];
        while (checkpoints_.size() > kMostCheckpoints / 2) checkpoints_.pop_back();
    }
    checkpoints_.push_back(place);
}

void Comparison::stop(State state, std::string trouble) {
    state_ = state;
    look_.reset();
    trouble_ = std::move(trouble);
    fault_seed_.reset();
    is_behind_ = false;
}

std::pair<float, float> Comparison::search_shares() const {
    const auto [from, to] = searched_ticks_;
    const auto all = static_cast<float>(std::max<uint64_t>(to - from, 1));
    return {static_cast<float>(agreed_tick() - from) / all,
            static_cast<float>(suspect_ticks()) / all};
}

const Claim* Comparison::claim() const {
    for (const Claim& claim : claims_) {
        if (claim.holds == false || (!claim.holds && claim.tick >= agreed_tick())) return &claim;
    }
    return claims_.empty() ? nullptr : &claims_.back();
}

}  // namespace menagerie::app::twin

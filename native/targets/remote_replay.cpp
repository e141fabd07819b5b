#include "native/targets/remote_replay.hpp"

#include "native/targets/in_process.hpp"

namespace menagerie::native {

RemoteReplay::Scout::Scout(const RemoteReplay& replay)
    : core(connect_in_process()), play(replay.from_the_start(core)) {}

RemoteReplay::RemoteReplay(LinkClient& target, const host::Recording& recording, Options options)
    : target_(&target),
      recording_(&recording),
      options_(std::move(options)),
      play_(from_the_start(target)) {
    const AnyWorld first = host::first_world(recording);
    world_bytes_ = static_cast<uint8_t>(bytes_of(first).size());
    target.settle();
    target.require(recording.game(), recording.setup.rules);
    if (target.channel().is_reliable()) return;
    target.leave_mark(world_bytes_);  // just past the world, where nothing else is written
    target.was_left_waiting();        // asking clears it
}

Playthrough RemoteReplay::from_the_start(LinkClient& target) const {
    return {target, *recording_, options_.pacing, options_.plan};
}

RemoteReplay::Scout& RemoteReplay::scout() {
    if (!scout_) scout_ = std::make_unique<Scout>(*this);
    return *scout_;
}

Look RemoteReplay::play_to_next_look(const Observer& observer) {
    const Channel& channel = target_->channel();
    for (;;) {
        Playthrough::Move move = !channel.is_reliable() ? move_with_care()
                                 : options_.sends_ahead && channel.has_round_trips()
                                     ? move_with_scout()
                                     : play_.move();
        if (observer.on_event) {
            for (const Event event : move.events) observer.on_event({move.tick, event});
        }
        if (observer.on_progress) observer.on_progress(move.tick);
        if (move.look) return std::move(*move.look);
    }
}

Look RemoteReplay::play_to_end(const Observer& observer) {
    for (;;) {
        if (Look look = play_to_next_look(observer); look.is_last) return look;
    }
}

Playthrough::Move RemoteReplay::move_with_scout() {
    // Two batches are on their way, and their replies fit in any system's pipe.
    constexpr uint64_t kMovesInBatch = 48;
    const uint64_t made = play_.moves_made();
    Scout& ahead = scout();
    if (ahead.play.moves_made() <= made + kMovesInBatch && !ahead.play.is_over()) {
        std::vector<Request> requests;
        ahead.core.on_request = [&](Request request) { requests.push_back(std::move(request)); };
        for (uint64_t count = 0; count < kMovesInBatch && !ahead.play.is_over(); ++count)
            ahead.play.move();
        ahead.core.on_request = nullptr;
        target_->send_ahead(std::move(requests));
    }
    try {
        return play_.move();
    } catch (const Unforeseen&) {
        options_.sends_ahead = false;
        target_->settle();
        play_ = from_the_start(*target_);
        while (play_.moves_made() < made && !play_.is_over()) play_.move();
        if (play_.is_over()) target_->fail("did not play the same way twice");
        return play_.move();
    }
}

Playthrough::Move RemoteReplay::move_with_care() {
    constexpr uint64_t kMostMovesUnchecked = 64;
    Playthrough::Move move;
    try {
        move = play_.move();
    } catch (const Refused&) {
        check_still_playing();  // the likelier cause
        throw;
    }
    if (move.look || !move.events.empty() || play_.moves_made() % kMostMovesUnchecked == 0)
        check_still_playing();
    return move;
}

void RemoteReplay::check_still_playing() {
    // After a silence, only a world that is known to be right shows that nobody began another.
    if (target_->was_left_waiting()) {
        Scout& beside = scout();
        while (beside.play.moves_made() < play_.moves_made() && !beside.play.is_over())
            beside.play.move();
        if (target_->capture() != beside.core.capture()) {
            target_->fail(
                "no longer has this recording's world; it was reset, or went back to its own games "
                "after 3 s of silence");
        }
    }
    target_->check_mark(world_bytes_);
}

}  // namespace menagerie::native

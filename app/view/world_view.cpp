#include "app/view/world_view.hpp"

#include "app/front_end.hpp"
#include "app/view/device_view.hpp"
#include "app/view/view.hpp"

namespace menagerie::app {
namespace {

// More ticks than this between two draws are a jump.
constexpr uint64_t kLongestStepTicks = 3000;

}  // namespace

struct WorldView::Parts {
    const Session* session = nullptr;
    uint32_t generation = 0;
    uint64_t tick = 0;
    uint64_t seen = 0;
    Stage stage;
    std::unique_ptr<View> view;

    void start_afresh(const Session& shown) {
        const auto make_view = front_end_of(shown.game()).make_view;
        *this = {&shown,       shown.generation(),
                 shown.tick(), shown.happening_count(),
                 {},           make_view != nullptr ? make_view() : nullptr};
    }
};

WorldView::WorldView() : parts_(std::make_unique<Parts>()) {}
WorldView::~WorldView() = default;

void WorldView::draw(const Session& session, Rect area, const ViewOptions& options) {
    Parts& parts = *parts_;
    if (parts.session != &session) parts.start_afresh(session);
    if (parts.generation != session.generation()) {
        // What has happened since the seek or the restart is still to be shown.
        parts.start_afresh(session);
        parts.tick = session.generation_tick();
        parts.seen = 0;
    }
    if (session.tick() - parts.tick > kLongestStepTicks) parts.start_afresh(session);
    parts.tick = session.tick();
    const uint64_t seen = std::exchange(parts.seen, session.happening_count());

    const Clip clip(area);
    parts.stage.begin(area, options);
    if (options.device || !parts.view) return draw_device(parts.stage, session.world());
    parts.view->draw(parts.stage, session.world(), session.happenings_after(seen));
}

std::optional<uint8_t> WorldView::machine_at(Vec2 point) const {
    const auto& targets = parts_->stage.targets;
    for (auto target = targets.rbegin(); target != targets.rend(); ++target) {
        if (target->place.contains(point)) return target->machine;
    }
    return std::nullopt;
}

}  // namespace menagerie::app

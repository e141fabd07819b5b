#include "app/inspector/remarks.hpp"

#include "app/catalog/words.hpp"
#include "app/front_end.hpp"

namespace menagerie::app::inspector {

const Remarks& remarks_of(GameId game) {
    static const Remarks kNone;
    const Remarks* own = front_end_of(game).remarks;
    return own != nullptr ? *own : kNone;
}

std::string explain(Event event, const AnyWorld& world, std::optional<Event> cause) {
    const Remarks& remarks = remarks_of(world.game);
    const std::string words = host::describe(world.game, event, &world);
    return cause && remarks.is_answer(event) ? words + ": " + remarks.tell_cause(*cause) : words;
}

}  // namespace menagerie::app::inspector

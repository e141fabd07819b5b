// The Feature behind races: it holds the rival of the present route, keeps best runs and the streak
// as games end, and makes and opens links. App::races() gives it to the screens.
#pragma once

#include "app/feature.hpp"
#include "app/race/race_store.hpp"
#include "app/race/rival.hpp"
#include "app/session.hpp"

namespace menagerie::app {

class Races final : public Feature {
  public:
    explicit Races(std::shared_ptr<Storage> storage) : storage_(std::move(storage)) {}

    // For the App, as it makes a game's screen. Returns false if the code is not empty and is no
    // challenge.
    bool enter(GameId game, uint8_t rules, const std::string& code);
    // The rules that were last chosen on a start card, or else the newest.
    uint8_t usual_rules(GameId game) const;
    void choose_mode(App& app, const Setup& setup);

    // The one that this session is racing, or null.
    Rival* rival_of(const Session& session);
    const host::Challenge* best_run(const Setup& setup) const {
        return store_.best_run(setup.game, setup.rules);
    }
    const PlayedDays& days() const { return store_.diary().days; }

    // Shows the start of a race against it.
    void open(App& app, const host::Challenge& challenge);
    // The same for a text as it was pasted. A faulty one is refused, and nothing changes.
    void open_link(App& app, std::string_view text);
    // Copies the link of a finished game, or says why it has none.
    void offer(App& app, const Session& session);

    void start(App& app) override;
    void update(App& app) override;
    Dialog make_dialog(App& app, std::string_view name) override;
    void add_menu_entries(App& app, std::vector<Command>& entries) override;
    void report(App& app) override;

  private:
    void note_ending(App& app, const Session& session);
    void note_trouble(App& app, const Trouble& trouble);

    std::shared_ptr<Storage> storage_;
    RaceStore store_{*storage_};
    std::unique_ptr<Rival> rival_;
    bool has_told_of_trouble_ = false;
};

// Tells the player why a link cannot be opened.
void refuse_link(App& app, const host::Failure& failure);
// The challenge of a game that the player has finished, or why it may not be offered.
host::Result<host::Challenge> challenge_of(const Session& session);

}  // namespace menagerie::app

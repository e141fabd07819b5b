// The album: a card for each Eva and each form, and a page for the Eva who is chosen.
#include "app/games/pet/album.hpp"

#include "app/games/pet/chart.hpp"
#include "app/games/pet/family.hpp"
#include "app/games/pet/portrait.hpp"
#include "app/games/pet/words.hpp"
#include "app/gfx/text_styles.hpp"
#include "app/kept/local_time.hpp"

namespace menagerie::app {
namespace {

constexpr float kWidePoints = 680;
constexpr float kCardPoints = 88;
constexpr int kFormCount = count_of<pet::Form>() - 1;

const pet::World& eva_in(const StoredPet& stored) { return stored.save.world.pet; }
bool is_present(const Shelf::Place& place) { return place.name.empty(); }

int card_columns() { return ImGui::GetContentRegionAvail().x > 500 ? 2 : 1; }

// Cuts the portrait's square off a card, and returns it.
Rect cut_square(Rect& card) {
    const Rect square = card.cut_left(card.height());
    card.cut_left(ui::kGap);
    return square;
}

class AlbumDialog {
  public:
    explicit AlbumDialog(Desk desk) : desk_(desk) {}

    bool operator()() {
        const Shelf::Contents& shelf = view_.look(desk_);
        const bool born = desk_.app.profile().kept.born;
        const Family family(born ? std::optional(desk_.autosaver.as_now()) : std::nullopt,
                            shelf.places);
        for (const auto* places : {&family.members, &family.copies}) {
            for (const Shelf::Place& place : *places) {
                if (place.name != chosen_) continue;
                if (chart_range_) {
                    if (!draw_chart_of(place, *chart_range_)) chart_range_.reset();
                } else if (!draw_page(family, place)) {
                    chosen_.reset();
                }
                return true;
            }
        }
        chosen_.reset();
        chart_range_.reset();
        return draw_index(family, shelf);
    }

  private:
    bool draw_index(const Family& family, const Shelf::Contents& shelf) {
        const bool open = ui::begin_dialog("The album", kWidePoints);
        enum Tab : uint8_t { kFamilyTab, kFormsTab, kFileTab };
        constexpr std::string_view kTabs[] = {"Family", "Forms", "File"};
        ui::choice(kTabs, tab_);
        if (tab_ == kFamilyTab) draw_family(family, shelf);
        if (tab_ == kFormsTab) draw_forms(family);
        if (tab_ == kFileTab) draw_file(family, shelf);
        ui::end_dialog();
        return open;
    }

    void draw_family(const Family& family, const Shelf::Contents& shelf) {
        if (family.members.empty()) ui::paragraph("Every Eva whom you raise gets a page here.");
        draw_cards(family, family.members, "Page ");
        if (!family.copies.empty()) ui::paragraph("As they were at other times", kSmall);
        draw_cards(family, family.copies, "Copy ");
        for (const std::string& why : shelf.unopened) ui::paragraph(why, kAside);
    }

    void draw_file(const Family& family, const Shelf::Contents& shelf) {
        ui::paragraph(
            "One file holds the whole album, to keep safe or to take elsewhere. Importing one adds "
            "those who are missing, and replaces nobody.");
        const float width = ui::shared_width(2);
        if (ui::button("Export all",
                       {.icon = "save", .width = width, .enabled = !family.members.empty()}))
            desk_.files.offer("Eva-album.txt", to_text(whole_album(desk_)));
        ImGui::SameLine();
        if (ui::button("Import", {.icon = "open", .width = width})) desk_.files.choose();
        ui::paragraph("The album keeps every grown Eva, and has room for " +
                          std::to_string(Shelf::kRoom) + " young ones. It holds " +
                          std::to_string(shelf.room_taken()) + " of those.",
                      kAside);
    }

    void draw_cards(const Family& family, const std::vector<Shelf::Place>& places, const char* id) {
        const int columns = card_columns();
        const float width = ui::shared_width(columns);
        for (size_t index = 0; index < places.size(); ++index) {
            const Shelf::Place& place = places[index];
            const std::string name = pet_name(place.stored.save);
            if (index % columns != 0) ImGui::SameLine();
            if (ui::button(name, {.look = ui::Look::Bare,
                                  .colour = is_present(place) ? kLightGold : kWhite,
                                  .width = width,
                                  .height = kCardPoints,
                                  .is_default = index == 0 && &places == &family.members,
                                  .id = id + std::to_string(index + 1)}))
                chosen_ = place.name;
            if (!ImGui::IsItemVisible()) continue;
            Rect card = ui::last_item().inset(7);
            card.cut_bottom(3);
            draw_portrait(cut_square(card), eva_in(place.stored));
            const TextStyle small{.font = Font::Small, .colour = kSoftInk, .fit = card.width()};
            Rect heading = card.cut_top(30);
            if (is_present(place)) text("Now", heading.cut_right(40).at({0, 0.15F}), small);
            text(name, heading.at({0, 0.15F}), {.fit = heading.width()});
            text(shelf_line_of(place.stored.save.world), card.cut_top(19).min, small);
            const StoredPet* mother = family.mother_of(place.stored);
            text(mother != nullptr
                     ? "Daughter of " + pet_name(mother->save)
                     : "Generation " + std::to_string(generation_of(eva_in(place.stored))),
                 card.min, small);
        }
    }

    static void draw_forms(const Family& family) {
        int raised = 0;
        for (int form = 1; form <= kFormCount; ++form)
            raised += family.first_of(static_cast<pet::Form>(form)) != nullptr ? 1 : 0;
        ui::paragraph("You have raised " + std::to_string(raised) + " of the " +
                          std::to_string(kFormCount) + " adult forms.",
                      kAside);
        const int columns = card_columns();
        const float width = ui::shared_width(columns);
        for (int index = 0; index < kFormCount; ++index) {
            pet::World adult{};
            adult.growth = pet::Growth::Adult;
            adult.form = static_cast<pet::Form>(index + 1);
            const StoredPet* first = family.first_of(adult.form);
            const std::string& name = host::name_of(adult.form);
            const std::string words = first != nullptr ? "You raised " + pet_name(first->save) + '.'
                                                       : std::string(way_to(adult.form));
            if (index % columns != 0) ImGui::SameLine();
            // A button, so that a gamepad can scroll to it and a screen reader says it.
            const std::string spoken = (name + ". ").append(words);
            ui::button(spoken, {.look = ui::Look::Bare,
                                .colour = first != nullptr ? kWhite : kPaper,
                                .width = width,
                                .height = kCardPoints + 4,
                                .id = name});
            if (!ImGui::IsItemVisible()) continue;
            Rect card = ui::last_item().inset(7);
            card.cut_bottom(3);
            if (first != nullptr) {
                draw_portrait(cut_square(card), adult);
            } else {
                draw_silhouette(cut_square(card), adult);
            }
            text(name, card.cut_top(23).min);
            text(words, card.min, {.font = Font::Small, .colour = kSoftInk, .wrap = card.width()});
        }
    }

    // "Born 3 Mar 2026", or empty if that is not known.
    std::string dated(const char* what, uint64_t wall_ms) {
        return wall_ms == 0 ? "" : what + local_date(desk_.app.platform(), wall_ms);
    }

    bool draw_page(const Family& family, const Shelf::Place& place) {
        const StoredPet& stored = place.stored;
        const pet::World& eva = eva_in(stored);
        const std::string born = dated("Born ", birth_of(stored));
        const bool open = ui::begin_dialog(pet_name(stored.save), dialog_width() + 40);
        const std::string facts =
            shelf_line_of(stored.save.world) + '\n' + born + '\n' +
            (is_present(place) ? "With you now" : dated("Set aside ", stored.saved_ms));
        const float side =
            is_low_screen() ? 96 : std::min(ImGui::GetContentRegionAvail().x * 0.42F, 170.F);
        Rect head = ui::reserve(side);
        draw_portrait(cut_square(head), eva);
        text(facts, head.at({0, 0.5F}) + Vec2{4, 0},
             {.font = Font::Small, .align = kLeftMiddle, .wrap = head.width() - 4});
        ui::paragraph(family.line_of(stored), kSmall);
        ui::paragraph(tell_temperament(eva.temperament), kSmall);

        const int columns = is_low_screen() ? 3 : 2;
        const float width = ui::shared_width(columns);
        int count = 0;
        const auto button = [&](std::string_view label, std::string_view icon) {
            const bool is_first = count == 0;
            if (count++ % columns != 0) ImGui::SameLine();
            return ui::button(label, {.icon = icon, .width = width, .is_default = is_first});
        };
        if (button("Save picture", "album")) {
            const std::string name = pet_name(stored.save);
            desk_.files.offer_picture(
                file_stem(name) + ".png",
                portrait_picture(desk_.app.platform(), eva, name, describe_age(eva), born));
        }
        if (button("Chart", "chart")) chart_range_ = 0;
        if (!is_present(place)) {
            if (button("Bring back", "home"))
                offer_pet(desk_, {.stored = stored, .place = place.name});
            if (button("Export", "save")) desk_.app.prompt(make_export_prompt(desk_, stored.save));
            if (button("Let go", "close")) ask_before_letting_go(desk_, place);
        }
        ui::end_dialog();
        return open;
    }

    static bool draw_chart_of(const Shelf::Place& place, int& range) {
        const StoredPet& stored = place.stored;
        const bool open = ui::begin_dialog(pet_name(stored.save) + "'s chart", kWidePoints);
        Diary diary = stored.diary;
        note_in(diary, stored.save.world);  // a text may come with no history
        draw_chart(history_in(diary), eva_in(stored), range, !is_present(place));
        ui::end_dialog();
        return open;
    }

    Desk desk_;
    ShelfView view_;
    int tab_ = 0;
    std::optional<std::string> chosen_;  // the name of her place
    std::optional<int> chart_range_;     // while her chart shows
};

}  // namespace

Dialog make_album_dialog(Desk desk) { return AlbumDialog(desk); }

}  // namespace menagerie::app

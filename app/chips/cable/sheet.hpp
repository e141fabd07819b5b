// A dialog whose rows come from a desk of the chips script, which hears of each button that is
// pressed. So its words cost the first load nothing. web/chips/cable/sheet.js lists the letters and
// the kinds of row.
#pragma once

#include "app/feature.hpp"

namespace menagerie::app {

class Errands;

class Sheet {
  public:
    // Without a `width`, it has that of other dialogs.
    Sheet(Errands& errands, std::string desk, std::string title, float width = 0)
        : errands_(errands), desk_(std::move(desk)), title_(std::move(title)), width_(width) {}

    Dialog open(App& app);
    // The desk may have news while the dialog is closed.
    void update(App& app);
    void report() const;

  private:
    using Row = std::vector<std::string>;  // its kind, and then its cells

    void look(App& app);
    bool draw(App& app);
    void draw_row(App& app, const Row& row);
    void draw_buttons(App& app, const Row& row);

    Errands& errands_;
    std::string desk_;
    std::string title_;
    float width_;
    std::vector<Row> rows_;
    std::string trouble_;  // why there are no rows
    std::string news_;
    int frames_to_reveal_ = 0;
    int shown_frame_ = -1;
};

}  // namespace menagerie::app

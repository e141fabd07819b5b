#include "app/dialog_parts.hpp"

namespace menagerie::app {

void tell(App& app, std::string title, std::string words) {
    app.platform().announce(title + ". " + words);
    app.prompt([title = std::move(title), words = std::move(words)] {
        const bool open = ui::begin_dialog(title, dialog_width());
        ui::paragraph(words);
        const bool read = main_button("OK");
        ui::end_dialog();
        return open && !read;
    });
}

void tell_about_saves(App& app, std::vector<std::string> notices) {
    for (std::string& words : notices) tell(app, "About your save", std::move(words));
}

Command opener(App& app, std::string label, std::string icon, const char* dialog, bool lit) {
    return {std::move(label), std::move(icon), [&app, dialog] { app.open_dialog(dialog); }, lit};
}

}  // namespace menagerie::app

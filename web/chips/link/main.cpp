// The link module's entry point, which link.js calls once for each letter.
#include <emscripten.h>

#include "web/chips/link/jobs.hpp"
#include "web/chips/link/line.hpp"
#include "web/letters.hpp"

extern "C" EMSCRIPTEN_KEEPALIVE void link_run_next() {
    using namespace menagerie::web;
    const menagerie::app::Letter letter = take_from_script("").value();
    try {
        if (letter.topic.ends_with("/errand")) run_errand(letter);
        if (letter.topic == "twin") run_twin(letter);
    } catch (const std::exception& error) {
        std::string sentence = error.what();
        if (!sentence.ends_with('.')) sentence += '.';
        reply({letter.topic, "failed", sentence});
    }
}

#include "web/letters.hpp"

#include <emscripten.h>

#include <cstring>

#include "web/answer.hpp"

// clang-format off
EM_JS(void, letters_send, (const char* topic, const char* kind, const char* text,
                           const double* numbers, int count, const uint8_t* bytes, int size), {
    Module.page.letters.send({
        topic: UTF8ToString(topic),
        kind: UTF8ToString(kind),
        text: UTF8ToString(text),
        numbers: Array.from(HEAPF64.subarray(numbers / 8, numbers / 8 + count)),
        bytes: HEAPU8.slice(bytes, bytes + size),
    });
});
EM_JS(int, letters_take, (const char* topic), {
    const letter = Module.page.letters.take(UTF8ToString(topic));
    if (!letter) return 0;
    const numbers = new Uint8Array(Float64Array.from(letter.numbers || []).buffer);
    Module.answer = Object.assign({}, letter, {numbers});
    return 1;
});
// clang-format on

namespace menagerie::web {

void send_to_script(const app::Letter& letter) {
    letters_send(letter.topic.c_str(), letter.kind.c_str(), letter.text.c_str(),
                 letter.numbers.data(), static_cast<int>(letter.numbers.size()),
                 letter.bytes.data(), static_cast<int>(letter.bytes.size()));
}

std::optional<app::Letter> take_from_script(std::string_view topic) {
    if (letters_take(std::string(topic).c_str()) == 0) return std::nullopt;
    const auto member = [](const char* key) { return app::answered(key).value_or(""); };
    const std::string numbers = member("numbers");
    const std::string bytes = member("bytes");
    app::Letter letter{member("topic"),
                       member("kind"),
                       member("text"),
                       std::vector<double>(numbers.size() / sizeof(double)),
                       {bytes.begin(), bytes.end()}};
    if (!numbers.empty()) std::memcpy(letter.numbers.data(), numbers.data(), numbers.size());
    return letter;
}

}  // namespace menagerie::web

#include "web/answer.hpp"

#include <emscripten.h>

// clang-format off
// Returns the member's size in bytes, or -1 if it is absent. With no `bytes` it only measures.
EM_JS(int, answer_member, (const char* key, char* bytes), {
    let value = Module.answer[UTF8ToString(key)];
    if (value == null) return -1;
    if (typeof value == "string") value = new TextEncoder().encode(value);
    if (bytes) HEAPU8.set(value, bytes);
    return value.length;
});
// clang-format on

namespace menagerie::app {

std::optional<std::string> answered(const char* key) {
    const int size = answer_member(key, nullptr);
    if (size < 0) return std::nullopt;
    std::string bytes(size, '\0');
    answer_member(key, bytes.data());
    return bytes;
}

}  // namespace menagerie::app

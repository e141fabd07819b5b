#include "native/os/folders.hpp"

#include <cctype>
#include <cstdlib>

namespace menagerie::native {
namespace {

namespace fs = std::filesystem;

#if defined(_WIN32)
constexpr System kThisSystem = System::Windows;
#elif defined(__APPLE__)
constexpr System kThisSystem = System::MacOs;
#else
constexpr System kThisSystem = System::Linux;
#endif

std::string from_environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

}  // namespace

fs::path data_folder(const std::string& program) {
    return data_folder(program, kThisSystem, from_environment);
}

fs::path data_folder(const std::string& program, System system, const Environment& environment) {
    const auto under = [&](const char* variable, const std::string& rest) {
        const std::string base = environment(variable);
        return base.empty() ? fs::path() : fs::path(base) / rest;
    };
    if (system == System::Linux) {
        // The XDG specification has a relative path ignored.
        const fs::path named = under("XDG_DATA_HOME", program);
        return named.is_absolute() ? named : under("HOME", ".local/share/" + program);
    }
    std::string title = program;
    if (!title.empty()) title[0] = static_cast<char>(std::toupper(static_cast<uint8_t>(title[0])));
    return system == System::Windows ? under("APPDATA", title)
                                     : under("HOME", "Library/Application Support/" + title);
}

fs::path home_folder() {
    const std::string home = from_environment("HOME");
    return home.empty() ? from_environment("USERPROFILE") : home;
}

}  // namespace menagerie::native

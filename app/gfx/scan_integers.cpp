// The page's sscanf(), for NanoSVG's colours. The C library's can also scan a long double, which
// costs 7 KB. app/Libraries.cmake gives this one to NanoSVG and Dear ImGui, and to nothing else.
#include <cctype>
#include <cstdarg>
#include <cstdlib>
#include <cstring>
#include <string>

// Knows %x and %u, with a width of one digit or none, and stops at any other conversion.
extern "C" int menagerie_scan_integers(const char* text, const char* format, ...) {
    va_list targets;
    va_start(targets, format);
    int count = 0;
    for (; *format != '\0'; ++format) {
        if (*format == ' ') continue;  // strtoul() skips spaces, and only numbers follow them
        if (*format != '%') {
            if (*text++ != *format) break;
            continue;
        }
        const size_t width = std::isdigit(*++format) != 0 ? *format++ - '0' : std::strlen(text);
        if (*format != 'x' && *format != 'u') break;
        const std::string digits(text, strnlen(text, width));
        char* end = nullptr;
        const auto value = std::strtoul(digits.c_str(), &end, *format == 'x' ? 16 : 10);
        if (end == digits.c_str()) break;
        *va_arg(targets, unsigned*) = static_cast<unsigned>(value);
        text += end - digits.c_str();
        ++count;
    }
    va_end(targets);
    return count;
}

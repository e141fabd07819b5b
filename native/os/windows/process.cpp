// The program is linked as one with a window, so that a double click opens no console. For the
// command line it therefore has to join the console of whatever started it.
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>
#include <cstdlib>
#include <iostream>

#include "native/os/system.hpp"

namespace menagerie::native {
namespace {

bool leads_somewhere(FILE* stream) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how the C library gives a handle
    const auto handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
    return _fileno(stream) >= 0 && GetFileType(handle) != FILE_TYPE_UNKNOWN;
}

// The console is shared with the shell, so its own settings are put back at the end.
void use_console() {
    static const UINT kCodePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] {
        std::fflush(nullptr);
        SetConsoleOutputCP(kCodePage);
    });
    // A console must get the bytes of a letter together, so each piece of text is buffered whole.
    for (FILE* stream : {stdout, stderr}) std::setvbuf(stream, nullptr, _IOFBF, BUFSIZ);
    if (_isatty(_fileno(stdout)) != 0) std::cout << std::unitbuf;
    // The progress line erases itself with an escape sequence.
    const HANDLE screen = GetStdHandle(STD_ERROR_HANDLE);
    if (DWORD mode = 0; GetConsoleMode(screen, &mode) != FALSE)
        SetConsoleMode(screen, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

}  // namespace

void join_terminal() {
    const bool has_input = leads_somewhere(stdin);
    const bool has_output = leads_somewhere(stdout);
    const bool has_errors = leads_somewhere(stderr);
    if (AttachConsole(ATTACH_PARENT_PROCESS) != FALSE) {
        // Streams that the shell sent to a file or a pipe stay there.
        if (!has_input) std::freopen("CONIN$", "r", stdin);
        if (!has_output) std::freopen("CONOUT$", "w", stdout);
        if (!has_errors) std::freopen("CONOUT$", "w", stderr);
        use_console();
    }
    // What is typed stays text, so that Ctrl+Z ends it.
    if (has_input && _isatty(_fileno(stdin)) == 0) _setmode(_fileno(stdin), _O_BINARY);
    if (has_output) _setmode(_fileno(stdout), _O_BINARY);
    if (has_errors) _setmode(_fileno(stderr), _O_BINARY);
}

// The manifest makes UTF-8 the code page of the calls that end in A.
void show_error(const std::string& program, const std::string& message) {
    if (leads_somewhere(stderr)) {
        std::cerr << program << ": " << message << '\n';
    } else {
        MessageBoxA(nullptr, message.c_str(), program.c_str(), MB_ICONERROR);
    }
}

std::string advice_on_missing_part(const std::string& /*command*/) {
    return "the Windows zip lacks it, but can use a real board: --targets native,avr --port COM3";
}

void hand_over_to(std::vector<std::string> command) {
    throw Unavailable("cannot start " + command[0] + ": it runs only on Linux");
}

}  // namespace menagerie::native

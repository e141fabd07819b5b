// drop WINDOW URI: drops a file on an X window as a file manager does, by the XDND protocol.
#include <X11/Xlib.h>

#include <algorithm>
#include <cstdio>
#include <initializer_list>
#include <string>

int main(int argc, char** argv) {
    constexpr long kVersion = 5;
    Display* display = XOpenDisplay(nullptr);
    if (argc != 3 || display == nullptr) {
        std::fputs("drop: needs a display, a window and a URI\n", stderr);
        return 2;
    }
    const Window target = std::stoul(argv[1]);
    const std::string uris = std::string(argv[2]) + "\r\n";
    const Window source =
        XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    const auto atom = [&](const char* name) { return XInternAtom(display, name, False); };
    const auto tell = [&](const char* what, std::initializer_list<unsigned long> words) {
        XEvent event{};
        event.xclient = {ClientMessage, 0, True, display, target, atom(what), 32, {}};
        std::copy(words.begin(), words.end(), event.xclient.data.l);
        XSendEvent(display, target, False, NoEventMask, &event);
    };

    XSetSelectionOwner(display, atom("XdndSelection"), source, CurrentTime);
    tell("XdndEnter", {source, kVersion << 24, atom("text/uri-list")});
    tell("XdndPosition", {source, 0, 0, CurrentTime, atom("XdndActionCopy")});
    tell("XdndDrop", {source, 0, CurrentTime});
    for (XEvent event;;) {
        XNextEvent(display, &event);
        if (event.type == ClientMessage && event.xclient.message_type == atom("XdndFinished")) {
            return 0;
        }
        if (event.type != SelectionRequest) continue;
        const XSelectionRequestEvent asked = event.xselectionrequest;
        XChangeProperty(display, asked.requestor, asked.property, asked.target, 8, PropModeReplace,
                        reinterpret_cast<const unsigned char*>(uris.data()),
                        static_cast<int>(uris.size()));
        event.xselection = {SelectionNotify,
                            0,
                            True,
                            display,
                            asked.requestor,
                            asked.selection,
                            asked.target,
                            asked.property,
                            asked.time};
        XSendEvent(display, asked.requestor, False, NoEventMask, &event);
    }
}

// A child for processes_test.cpp. It prints its argument, then repeats its input up to a byte 255.
#include <cstdio>

#include "native/os/system.hpp"

int main(int /*argc*/, char** argv) {
    menagerie::native::join_terminal();
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    std::fputs(argv[1], stdout);
    for (int byte = 0; (byte = std::getchar()) != EOF && byte != 255;) std::putchar(byte);
}

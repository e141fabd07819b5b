// The page's sscanf() beside the C library's, on all that NanoSVG asks of it.
#include <doctest/doctest.h>

#include <array>
#include <cstdio>
#include <string>

extern "C" int menagerie_scan_integers(const char* text, const char* format, ...);

TEST_CASE("the page scans colours as the C library does") {
    for (const char* format : {"#%2x%2x%2x", "#%1x%1x%1x", "rgb(%u, %u, %u)"}) {
        for (const char* text :
             {"#43284a", "#FFCF5C", "#abc", "#12345678", "#12", "#zzz", "red", "rgb(1,22,255)",
              "rgb( 1,  2, 3 )", "rgb(10%, 2%, 3%)", "rgb(1,x"}) {
            CAPTURE(std::string(text));
            std::array<unsigned, 3> ours{};
            std::array<unsigned, 3> theirs{};
            CHECK(menagerie_scan_integers(text, format, ours.data(), &ours[1], &ours[2]) ==
                  std::sscanf(text, format, theirs.data(), &theirs[1], &theirs[2]));
            CHECK(ours == theirs);
        }
    }
}

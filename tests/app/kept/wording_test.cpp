#include "app/kept/wording.hpp"
#include "tests/app/kept/fixtures.hpp"

namespace menagerie::app {
namespace {

TEST_CASE("a name cannot steer an exported file out of its folder") {
    CHECK(file_stem("../../etc/x") == "etc-x");
    CHECK(file_stem("Zoë <3") == "Zoë-3");
    CHECK(file_stem("..") == "Eva");
}

TEST_CASE("a game with no words of its own is an it, and Eva is a she") {
    const std::string sentence = "{Its} {pet} {who} {she} is: bring {her} {her}. {She} {unknown}";
    CHECK(worded(sentence, Pronouns{}) == "Its game that it is: bring it it. It {unknown}");
    CHECK(worded(sentence) == "Her pet who she is: bring her her. She {unknown}");
}

}  // namespace
}  // namespace menagerie::app

// Opens a pet code as a kept pet is opened, and prints her new one. It is built natively and as
// WebAssembly.
#include <cstdio>

#include "app/recording/pet_code.hpp"

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): that fails the test
    using namespace menagerie;
    auto save = host::as_pet(host::parse_code(argc == 2 ? argv[1] : ""));
    if (!save) {
        std::fprintf(stderr, "%s\n", save.error().c_str());
        return 2;
    }
    migrate(save->world);
    std::puts(host::to_code(*save).c_str());
}

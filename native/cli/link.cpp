// menagerie link: packs a recording into the link of a challenge.
#include <iostream>

#include "native/cli/commands.hpp"

namespace menagerie::native {

int link_command(const LinkOptions& options) {
    const auto run = read_run(options.file);
    if (!run) throw BadInput(run.error());
    const auto challenge =
        host::make_challenge(run->recording, run->was_slowed || options.was_slowed);
    if (!challenge) throw BadInput(shown_name(options.file) + ": " + challenge.error());
    std::cout << host::address_of(*challenge, options.site) << '\n';
    return kSuccess;
}

}  // namespace menagerie::native

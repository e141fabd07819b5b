// Prints every diagram for lay_out.py: a line "# NAME GAME KIND", then its DOT text. The build runs
// this, under Node when it is building the page.
#include <cstdio>

#include "app/catalog/graph.hpp"

int main() {  // NOLINT(bugprone-exception-escape): that fails the build
    using namespace menagerie;
    for (const std::string& name : host::diagram_names()) {
        const host::MachineRef ref = *host::find_machine(name);
        std::printf("# %s %d %s\n%s", name.c_str(), index_of(ref.game), ref.machine->kind.c_str(),
                    host::to_dot(ref, host::Labels::Numbers).c_str());
    }
}

#include "app/catalog/program.hpp"

const menagerie::host::Program& menagerie::host::program() {
    static const Program kProgram{"menagerie", "Menagerie", "1.0.0",
                                  "Three small games whose every character is a state machine."};
    return kProgram;
}

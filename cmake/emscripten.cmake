# Toolchain for the browser: hands over to the file of whichever Emscripten is on the PATH.
if(NOT DEFINED ENV{MENAGERIE_EMSCRIPTEN_ROOT})
  execute_process(COMMAND em-config EMSCRIPTEN_ROOT OUTPUT_VARIABLE root
                  OUTPUT_STRIP_TRAILING_WHITESPACE RESULT_VARIABLE failed)
  if(failed)
    message(FATAL_ERROR "Emscripten was not found: em-config is not on the PATH")
  endif()
  set(ENV{MENAGERIE_EMSCRIPTEN_ROOT} "${root}")
endif()
# An installed Menagerie is source, and so suits any toolchain.
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE BOTH)
include("$ENV{MENAGERIE_EMSCRIPTEN_ROOT}/cmake/Modules/Platform/Emscripten.cmake")

# Debian's emcc has its Node modules in a folder beside its own, where only Debian's `node` looks.
cmake_path(REPLACE_FILENAME EMSCRIPTEN_ROOT_PATH nodejs OUTPUT_VARIABLE modules)
if(EXISTS "${modules}/acorn")
  set(CMAKE_CXX_LINKER_LAUNCHER "${CMAKE_COMMAND}" -E env "NODE_PATH=${modules}")
endif()

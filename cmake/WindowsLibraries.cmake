# The libraries of Libraries.cmake for Windows, which has no packages of them. They are compiled from
# the source that sources.txt pins, and linked into the program. Each function fills in `library`.
include_guard(GLOBAL)

# menagerie_add_own_build(NAME OPTION=VALUE...): adds a library's own CMake project.
function(menagerie_add_own_build name)
  menagerie_find_source(${name})
  set(CMAKE_POLICY_DEFAULT_CMP0077 NEW) # so that these variables set its options
  string(APPEND CMAKE_C_FLAGS " -w") # their warnings are not ours to mend
  string(APPEND CMAKE_CXX_FLAGS " -w")
  foreach(setting IN LISTS ARGN ITEMS BUILD_SHARED_LIBS=OFF)
    string(REPLACE "=" ";" setting "${setting}")
    set(${setting})
  endforeach()
  add_subdirectory("${MENAGERIE_SOURCE_OF_${name}}" "${MENAGERIE_BINARY_DIR}/libraries/${name}"
                   EXCLUDE_FROM_ALL)
endfunction()

function(menagerie_build_cli11 library)
  menagerie_header_library(cli11 CLI/CLI.hpp)
  target_link_libraries(${library} INTERFACE menagerie_cli11)
endfunction()

function(menagerie_build_json library)
  menagerie_header_library(json nlohmann/json.hpp)
  target_link_libraries(${library} INTERFACE menagerie_json)
endfunction()

function(menagerie_build_fonts library)
  target_link_libraries(${library} INTERFACE usp10 gdi32 menagerie_utfcpp)
endfunction()

# The loader of OpenGL's functions that comes with GLFW. A static libepoxy does not work on Windows.
function(menagerie_build_gl library)
  menagerie_find_source(glfw)
  set(source "${MENAGERIE_BINARY_DIR}/libraries/glad.c")
  file(CONFIGURE OUTPUT "${source}" CONTENT "#define GLAD_GL_IMPLEMENTATION\n#include <glad/gl.h>\n")
  add_library(menagerie_glad STATIC "${source}")
  target_include_directories(menagerie_glad SYSTEM PUBLIC "${MENAGERIE_GLFW_DIR}/deps")
  target_link_libraries(${library} INTERFACE menagerie_glad)
endfunction()

function(menagerie_build_glfw library)
  menagerie_add_own_build(glfw GLFW_BUILD_DOCS=OFF GLFW_INSTALL=OFF)
  target_link_libraries(${library} INTERFACE glfw)
endfunction()

function(menagerie_build_openal library)
  menagerie_add_own_build(openal LIBTYPE=STATIC ALSOFT_UTILS=OFF ALSOFT_EXAMPLES=OFF ALSOFT_EAX=OFF
                          ALSOFT_INSTALL=OFF ALSOFT_EMBED_HRTF_DATA=OFF ALSOFT_BACKEND_DSOUND=OFF
                          ALSOFT_BACKEND_PIPEWIRE=OFF ALSOFT_BACKEND_PULSEAUDIO=OFF
                          ALSOFT_BACKEND_JACK=OFF ALSOFT_BACKEND_PORTAUDIO=OFF
                          ALSOFT_REQUIRE_WASAPI=ON ALSOFT_UPDATE_BUILD_VERSION=OFF)
  # It links with an expression that CMake has only from 3.26, and Debian 12 has 3.25.
  foreach(property IN ITEMS LINK_LIBRARIES INTERFACE_LINK_LIBRARIES)
    get_property(links TARGET OpenAL PROPERTY ${property})
    string(REPLACE BUILD_LOCAL_INTERFACE BUILD_INTERFACE links "${links}")
    set_property(TARGET OpenAL PROPERTY ${property} "${links}")
  endforeach()
  target_include_directories(${library} SYSTEM INTERFACE "${MENAGERIE_SOURCE_OF_openal}/include/AL")
  target_link_libraries(${library} INTERFACE OpenAL)
endfunction()

# zlib is the compiler's own package, which it finds by itself.
function(menagerie_build_png library)
  menagerie_find_source(libpng)
  file(GLOB sources "${MENAGERIE_LIBPNG_DIR}/png*.c")
  list(FILTER sources EXCLUDE REGEX "pngtest.c$")
  set(settings "${MENAGERIE_BINARY_DIR}/libraries/libpng")
  configure_file("${MENAGERIE_LIBPNG_DIR}/scripts/pnglibconf.h.prebuilt" "${settings}/pnglibconf.h"
                 COPYONLY)
  add_library(menagerie_libpng STATIC ${sources})
  target_include_directories(menagerie_libpng SYSTEM PUBLIC "${MENAGERIE_LIBPNG_DIR}" "${settings}")
  target_link_libraries(${library} INTERFACE menagerie_libpng z)
endfunction()

function(menagerie_build_pugixml library)
  menagerie_add_own_build(pugixml PUGIXML_INSTALL=OFF)
  target_link_libraries(${library} INTERFACE pugixml::pugixml)
endfunction()

function(menagerie_build_serialport library)
  menagerie_find_source(serialport)
  set(sources serialport.c timing.c windows.c)
  list(TRANSFORM sources PREPEND "${MENAGERIE_SERIALPORT_DIR}/")
  add_library(menagerie_serialport STATIC ${sources})
  target_compile_definitions(menagerie_serialport PRIVATE LIBSERIALPORT_MSBUILD)
  target_include_directories(menagerie_serialport SYSTEM PUBLIC "${MENAGERIE_SERIALPORT_DIR}")
  target_link_libraries(${library} INTERFACE menagerie_serialport setupapi cfgmgr32)
endfunction()

function(menagerie_build_uv library)
  menagerie_add_own_build(libuv LIBUV_BUILD_SHARED=OFF BUILD_TESTING=OFF)
  target_include_directories(${library} SYSTEM INTERFACE "${MENAGERIE_SOURCE_OF_libuv}/include")
  target_link_libraries(${library} INTERFACE uv_a)
endfunction()

function(menagerie_build_whereami library)
  menagerie_find_source(whereami)
  add_library(menagerie_whereami STATIC "${MENAGERIE_WHEREAMI_DIR}/src/whereami.c")
  target_include_directories(menagerie_whereami SYSTEM PUBLIC "${MENAGERIE_WHEREAMI_DIR}/src")
  target_link_libraries(${library} INTERFACE menagerie_whereami)
endfunction()

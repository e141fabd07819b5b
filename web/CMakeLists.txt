# The browser's side of a program. menagerie_program() links it and assembles the site.
menagerie_sources(sources .)
add_library(menagerie_page OBJECT ${sources})
menagerie_target(menagerie_page 20)
menagerie_shrink(menagerie_page)
target_link_libraries(menagerie_page PUBLIC menagerie_app openal)
# No WebGL extension is used, and to enable each would wait for the GPU.
target_link_options(menagerie_page INTERFACE
    -sUSE_GLFW=3 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sENVIRONMENT=web -sFILESYSTEM=0
    -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_SUPPORT_SIMPLE_ENABLE_EXTENSIONS=0
    -sMALLOC=emmalloc -sGL_TRACK_ERRORS=0
    -sINCOMING_MODULE_JS_API=canvas,instantiateWasm
    -sALLOW_MEMORY_GROWTH=1 -sMODULARIZE=1 -sEXPORT_NAME=createModule --no-entry
    -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=UTF8ToString,stringToUTF8)
# Binaryen would merge every function that has one caller into it. A browser compiles a function
# whole when it is first called, and again when any loop in it grows hot.
set(shrinking -Oz -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20)
target_link_options(menagerie_page INTERFACE "$<$<CONFIG:MinSizeRel>:${shrinking}>")
# Later releases shrank the default stack from 5 MB to 64 KB, and renamed the setting.
if(EMSCRIPTEN_VERSION VERSION_GREATER_EQUAL 3.1.27)
  target_link_options(menagerie_page INTERFACE -sSTACK_SIZE=5MB)
endif()

find_program(MENAGERIE_ESBUILD esbuild REQUIRED NO_CMAKE_FIND_ROOT_PATH)
find_program(MENAGERIE_RSVG rsvg-convert REQUIRED NO_CMAKE_FIND_ROOT_PATH)
# With a palette the icons take a third of the bytes. Without ImageMagick they keep all their colours.
find_program(MENAGERIE_MOGRIFY mogrify NO_CMAKE_FIND_ROOT_PATH)

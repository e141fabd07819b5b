# The command line's link client as a module of the chips script. Unlike the page, it has exceptions.
menagerie_sources(sources .)
set(borrowed
    compare/difference device/transfer device/watcher targets/boards
    targets/in_process targets/link_client targets/playthrough
    targets/remote_replay)
list(TRANSFORM borrowed REPLACE ".+" "${MENAGERIE_ROOT}/native/\\0.cpp")
add_library(menagerie_link_jobs OBJECT ${sources} ${borrowed} ../../answer.cpp ../../letters.cpp)
menagerie_target(menagerie_link_jobs 20)
target_link_libraries(menagerie_link_jobs PUBLIC menagerie_host)
target_compile_options(menagerie_link_jobs PRIVATE -fexceptions)
target_link_options(menagerie_link_jobs INTERFACE
    -fexceptions -sASYNCIFY -sASYNCIFY_STACK_SIZE=65536 -sENVIRONMENT=web,worker -sSINGLE_FILE
    -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH=1 -sMODULARIZE=1 -sEXPORT_NAME=createLink --no-entry
    -sEXPORTED_RUNTIME_METHODS=ccall,UTF8ToString)
if(EMSCRIPTEN_VERSION VERSION_GREATER_EQUAL 3.1.27)
  target_link_options(menagerie_link_jobs INTERFACE -sSTACK_SIZE=5MB)
endif()

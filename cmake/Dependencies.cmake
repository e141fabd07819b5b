# How the build finds what is not a package of the target's: source, headers, tools and files.
include_guard(GLOBAL)

# menagerie_find_source(NAME): sets MENAGERIE_<NAME>_DIR to the source of a library of sources.txt.
# It is the first of: a directory that you name, the copy that ./run fetched, the upstream project.
function(menagerie_find_source name)
  string(TOUPPER "MENAGERIE_${name}_DIR" variable)
  set(${variable} "" CACHE PATH "Where the source of ${name} is; empty to fetch it")
  set(found "${${variable}}")
  foreach(root IN ITEMS "${CMAKE_SOURCE_DIR}" "${MENAGERIE_ROOT}")
    if(NOT found AND EXISTS "${root}/build/deps/${name}")
      set(found "${root}/build/deps/${name}")
    endif()
  endforeach()
  if(NOT found)
    file(STRINGS "${MENAGERIE_ROOT}/cmake/sources.txt" line REGEX "^${name} ")
    string(REGEX MATCH "([^ ]+) ([^ ]+)$" upstream "${line}")
    set(origin GIT_REPOSITORY "${CMAKE_MATCH_1}" GIT_TAG "${CMAKE_MATCH_2}")
    include(FetchContent)
    # SOURCE_SUBDIR names no real folder, so that the library's own build is not added.
    FetchContent_Declare(${name} ${origin} SOURCE_SUBDIR source-only)
    FetchContent_MakeAvailable(${name})
    set(found "${${name}_SOURCE_DIR}")
  endif()
  set(${variable} "${found}" PARENT_SCOPE)
  set(MENAGERIE_SOURCE_OF_${name} "${found}" CACHE INTERNAL "")
endfunction()

# menagerie_find_on_host(file|path|program VARIABLE ARGUMENT...): find_file(), find_path() or
# find_program() for something of this machine's, as a build for this machine would look for it.
function(menagerie_find_on_host kind variable)
  if(CMAKE_CROSSCOMPILING)
    set(host "${MENAGERIE_BINARY_DIR}/CMakeFiles/host")
    if(NOT EXISTS "${host}/prefixes.txt")
      execute_process(COMMAND "${CMAKE_COMMAND}" -G "${CMAKE_GENERATOR}" -B "${host}"
                              -S "${MENAGERIE_ROOT}/cmake/host" -DCMAKE_TOOLCHAIN_FILE=
                      OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
    endif()
    file(READ "${host}/prefixes.txt" CMAKE_SYSTEM_PREFIX_PATH)
  endif()
  cmake_language(CALL find_${kind} ${variable} ${ARGN} NO_CMAKE_FIND_ROOT_PATH)
endfunction()

# menagerie_header_library(NAME HEADER [SUFFIX...]): the target menagerie_NAME, for a library that is
# all headers. HEADER is FOLDER/FILE. That folder is copied, since the include folder around it would
# shadow the headers of a compiler for another system.
function(menagerie_header_library name header)
  string(TOUPPER "MENAGERIE_${name}_DIR" variable)
  menagerie_find_on_host(path ${variable} "${header}" PATH_SUFFIXES include ${ARGN} REQUIRED)
  cmake_path(GET header PARENT_PATH folder)
  set(copy "${MENAGERIE_BINARY_DIR}/include/${name}")
  file(REAL_PATH "${${variable}}/${folder}" original)
  file(COPY "${original}/" DESTINATION "${copy}/${folder}")
  add_library(menagerie_${name} INTERFACE)
  target_include_directories(menagerie_${name} SYSTEM INTERFACE "${copy}")
endfunction()

# The npm packages of the page's chips script, which ./run installs. Without them it is left out.
set(MENAGERIE_NPM_PACKAGES "" CACHE INTERNAL "")
foreach(root IN ITEMS "${MENAGERIE_ROOT}" "${CMAKE_SOURCE_DIR}/build/deps")
  if(EXISTS "${root}/node_modules/avr8js")
    set(MENAGERIE_NPM_PACKAGES "${root}/node_modules" CACHE INTERNAL "")
  endif()
endforeach()

# The three libraries that hold a program's list of games.

# menagerie_add_core(TARGET BINARY_FOLDER GAME_FOLDERS): no folders means the released games.
function(menagerie_add_core core_target binary_folder game_folders)
  add_subdirectory("${MENAGERIE_ROOT}/core" "${binary_folder}" EXCLUDE_FROM_ALL)
endfunction()

# Leaves the library's name in `core`.
function(menagerie_list_core)
  if(our_games STREQUAL MENAGERIE_RELEASED_GAMES AND our_games STREQUAL program_GAMES AND
     NOT program_RULES)
    set(core menagerie_core PARENT_SCOPE)
    return()
  endif()
  set(core ${name}_core)
  if(TARGET ${core})
    set(core ${name}_listed_core)
  endif()
  set(core ${core} PARENT_SCOPE)

  set(folders "")
  set(includes "")
  foreach(game IN LISTS program_GAMES)
    list(APPEND folders "${root_of_${game}}/core/${game}")
    string(APPEND includes "#include \"core/${game}/game.hpp\"\n")
  endforeach()
  list(JOIN program_GAMES "::World, " worlds)
  file(CONFIGURE OUTPUT "${generated}/${name}_games.hpp" @ONLY CONTENT [[
#pragma once
@includes@
namespace menagerie {
using ListedGames = GameList<@worlds@::World>;
}
]])

  menagerie_add_core(${core} "${generated}/core" "${folders}")
  target_include_directories(${core} BEFORE PUBLIC "${program_ROOT}" "${generated}")
  target_compile_definitions(${core} PUBLIC MENAGERIE_GAME_LIST="${name}_games.hpp")
  menagerie_drop_unused_constants(${core} INTERFACE)
  if(program_RULES)
    list(JOIN program_RULES " " limits)
    target_compile_definitions(${core} PUBLIC "MENAGERIE_RULES_LIMITS=\"${limits}\"")
  endif()
  if(CMAKE_SYSTEM_PROCESSOR STREQUAL "avr")
    target_compile_definitions(${core} PUBLIC MENAGERIE_ONLY_LISTED_GAMES)
  endif()
endfunction()

# Writes FILE, which defines listed_PARTs(): what GAME_PART() gives for each game that has SOURCE.
function(menagerie_write_list file header namespace type part source)
  set(declarations "")
  set(calls "")
  foreach(game IN LISTS program_GAMES)
    set(path "${root_of_${game}}/app/games/${game}/${source}")
    if(path IN_LIST sources)
      string(APPEND declarations "${type} ${game}_${part}();\n")
      string(APPEND calls "${game}_${part}(), ")
    endif()
  endforeach()
  file(CONFIGURE OUTPUT "${file}" @ONLY CONTENT [[
#include "@header@"
namespace menagerie::@namespace@ {
@declarations@
std::vector<@type@> listed_@part@s() { return {@calls@}; }
}
]])
endfunction()

# Sets `sources` to the games' files below app/games: the bots with INCLUDE, the rest with EXCLUDE.
function(menagerie_game_sources mode)
  set(all "")
  foreach(game IN LISTS program_GAMES)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS "${root_of_${game}}/app/games/${game}/*.cpp")
    list(FILTER found ${mode} REGEX "/app/games/${game}/bot[^/]*$")
    list(APPEND all ${found})
  endforeach()
  set(sources "${all}" PARENT_SCOPE)
endfunction()

# What menagerie_host leaves to a program: its name, its bots and its core.
function(menagerie_list_players)
  menagerie_game_sources(INCLUDE)
  menagerie_write_list("${generated}/players.cpp" app/recording/bot.hpp host Player player bot.cpp)
  set(version "${PROJECT_VERSION}")
  menagerie_default(version 0.0.0)
  set(listed "${second_games}")
  list(TRANSFORM listed REPLACE ".+" "\"\\0\"")
  list(JOIN listed ", " listed)
  file(CONFIGURE OUTPUT "${generated}/program.cpp" @ONLY CONTENT [[
#include "app/catalog/program.hpp"
const menagerie::host::Program& menagerie::host::program() {
    static const Program kProgram{"@name@", R"text(@program_TITLE@)text", "@version@",
                                  R"text(@program_SUMMARY@)text", "@second_image@", {@listed@}};
    return kProgram;
}
]])
  add_library(${name}_players STATIC EXCLUDE_FROM_ALL
              ${sources} "${generated}/players.cpp" "${generated}/program.cpp")
  menagerie_target(${name}_players 20)
  menagerie_shrink(${name}_players)
  target_link_libraries(${name}_players PUBLIC ${core} menagerie_host)
endfunction()

# What menagerie_app leaves to a program: its games' views, art, diagrams and lessons.
function(menagerie_list_front_ends)
  menagerie_game_sources(EXCLUDE)
  menagerie_write_list("${generated}/front_ends.cpp" app/front_end.hpp app FrontEnd front_end
                       front_end.cpp)
  if(sources)
    # Apart from the packed files, so that these need not wait for the diagrams.
    add_library(${name}_views OBJECT EXCLUDE_FROM_ALL ${sources})
    menagerie_target(${name}_views 20)
    menagerie_shrink(${name}_views)
    menagerie_precompile_for_app(${name}_views)
    target_link_libraries(${name}_views PRIVATE ${core} menagerie_app)
    set(sources $<TARGET_OBJECTS:${name}_views>)
  endif()
  menagerie_pack_art("${generated}/art.cpp")
  menagerie_pack_inspector("${generated}/inspector.cpp")
  add_library(${name}_front_ends STATIC EXCLUDE_FROM_ALL ${sources} "${generated}/front_ends.cpp"
              "${generated}/art.cpp" "${generated}/inspector.cpp")
  menagerie_target(${name}_front_ends 20)
  menagerie_shrink(${name}_front_ends)
  target_link_libraries(${name}_front_ends PUBLIC menagerie_app)
endfunction()

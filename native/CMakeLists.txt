find_package(Threads REQUIRED)

# All that differs between operating systems.
menagerie_sources(sources os os/${MENAGERIE_SYSTEM})
add_library(menagerie_os STATIC ${sources})
menagerie_target(menagerie_os 20)
target_include_directories(menagerie_os PUBLIC "${MENAGERIE_ROOT}")
menagerie_use_library(menagerie_os PRIVATE serialport uv whereami)
if(MINGW)
  # See os/windows/utf8_paths.cpp.
  set(widening _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
  target_link_options(menagerie_os INTERFACE LINKER:--wrap=${widening},--undefined=__wrap_${widening})
  target_link_libraries(menagerie_os PRIVATE menagerie_utfcpp)
endif()

# Playing recordings on the three targets, and comparing them.
menagerie_sources(sources targets compare)
add_library(menagerie_targets STATIC ${sources})
menagerie_target(menagerie_targets 20)
menagerie_precompile(menagerie_targets <algorithm> <map> <native/targets/target.hpp>)
target_link_libraries(menagerie_targets PUBLIC menagerie_host menagerie_os Threads::Threads)

add_subdirectory(device)

menagerie_sources(sources cli)
add_library(menagerie_cli OBJECT ${sources})
menagerie_target(menagerie_cli 20)
menagerie_precompile(menagerie_cli <algorithm> <fstream> <iostream> <native/cli/commands.hpp>)
target_link_libraries(menagerie_cli PUBLIC menagerie_targets menagerie_device)
menagerie_use_library(menagerie_cli PRIVATE cli11 json pugixml)

# A program links either this or desktop/.
add_library(menagerie_windowless OBJECT windowless/desktop.cpp)
menagerie_target(menagerie_windowless 20)
target_link_libraries(menagerie_windowless PUBLIC menagerie_targets)

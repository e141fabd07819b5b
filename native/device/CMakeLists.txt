# Talking to a console on a serial port.
menagerie_sources(sources .)
add_library(menagerie_device STATIC ${sources})
menagerie_target(menagerie_device 20)
target_link_libraries(menagerie_device PUBLIC menagerie_targets)

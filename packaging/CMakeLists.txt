if(WIN32)
  include(Windows.cmake)
  return()
endif()

# What `cmake --install` and CPack ship. native/targets/paths.cpp finds it from the program's own
# place, so the layout is fixed and the tree can be moved.
install(TARGETS menagerie DESTINATION bin)
if(TARGET menagerie-board)
  install(TARGETS menagerie-board DESTINATION libexec/menagerie)
endif()

# The other two builds, if they were made.
foreach(folder IN ITEMS firmware firmware-uno firmware-uno-i2c firmware-arduboy)
  foreach(image IN ITEMS menagerie menagerie-action)
    set(stem "${MENAGERIE_BUILD_ROOT}/${folder}/${image}")
    install(FILES "${stem}.hex" "${stem}.games" "${stem}.arduboy"
            DESTINATION share/menagerie/${folder} OPTIONAL)
  endforeach()
endforeach()
install(FILES "${MENAGERIE_BUILD_ROOT}/wasm/menagerie-link.cjs" DESTINATION share/menagerie OPTIONAL)
install(DIRECTORY "${MENAGERIE_BUILD_ROOT}/web" DESTINATION share/menagerie OPTIONAL)

install(FILES menagerie.desktop DESTINATION share/applications)
install(FILES menagerie.6 DESTINATION share/man/man6)
install(FILES ../public/icon.svg DESTINATION share/icons/hicolor/scalable/apps RENAME menagerie.svg)
install(FILES ../README.md ../CHANGELOG.md ../THIRD-PARTY.md ../LICENSE "${MENAGERIE_LICENCES}"
        DESTINATION share/doc/menagerie)
install(DIRECTORY ../docs DESTINATION share/doc/menagerie)
include(Source.cmake)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Menagerie authors")
set(CPACK_PACKAGE_DESCRIPTION
    "A virtual pet and two action games, for the desktop, the browser and AVR boards.")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "nodejs, libgl1")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS avrdude)
set(CPACK_OUTPUT_CONFIG_FILE "${PROJECT_BINARY_DIR}/CPackConfig.cmake")
include(CPack)

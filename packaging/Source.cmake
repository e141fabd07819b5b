# What find_package(menagerie) needs: the source, and that of the two libraries compiled with it.
set(source share/menagerie/source)
install(FILES ../CMakeLists.txt ../LICENSE ../package.json ../package-lock.json
        DESTINATION ${source})
install(DIRECTORY ../app ../cmake ../core ../examples ../firmware ../native ../public ../scripts ../web
        DESTINATION ${source} USE_SOURCE_PERMISSIONS
        PATTERN build EXCLUDE PATTERN __pycache__ EXCLUDE)
install(DIRECTORY ../docs/pictures DESTINATION ${source}/docs FILES_MATCHING PATTERN "wiring-*.svg")

set(imgui "${MENAGERIE_SOURCE_OF_imgui}")
set(nanosvg "${MENAGERIE_SOURCE_OF_nanosvg}")
file(GLOB imgui_files "${imgui}/im*.h" "${imgui}/imgui*.cpp")
list(FILTER imgui_files EXCLUDE REGEX "_demo.cpp$")
install(FILES ${imgui_files} "${imgui}/LICENSE.txt" "${imgui}/.sha256"
        DESTINATION ${source}/build/deps/imgui OPTIONAL)
install(FILES "${nanosvg}/LICENSE.txt" "${nanosvg}/.sha256"
        DESTINATION ${source}/build/deps/nanosvg OPTIONAL)
install(DIRECTORY "${nanosvg}/src" DESTINATION ${source}/build/deps/nanosvg)

include(CMakePackageConfigHelpers)
set(version_file "${CMAKE_CURRENT_BINARY_DIR}/menagerieConfigVersion.cmake")
write_basic_package_version_file("${version_file}" COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES menagerieConfig.cmake "${version_file}" DESTINATION share/cmake/menagerie)

# The zip for Windows: one folder with the program, its licences and a few lines of help.
install(TARGETS menagerie DESTINATION .)
install(FILES "${MENAGERIE_LICENCES}" DESTINATION .)
configure_file(windows.txt README.txt @ONLY NEWLINE_STYLE CRLF)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/README.txt" DESTINATION .)

set(CPACK_GENERATOR ZIP)
set(CPACK_STRIP_FILES ON)
set(CPACK_SYSTEM_NAME windows)
set(CPACK_OUTPUT_CONFIG_FILE "${PROJECT_BINARY_DIR}/CPackConfig.cmake")
include(CPack)

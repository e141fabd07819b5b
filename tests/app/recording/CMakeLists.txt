find_package(nlohmann_json REQUIRED)
menagerie_sources(sources . ../catalog ../text)
menagerie_doctest(host_tests SOURCES ${sources} LABEL quick
                  LIBRARIES menagerie_host nlohmann_json::nlohmann_json)

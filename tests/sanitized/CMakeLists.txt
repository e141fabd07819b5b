add_test(NAME "sanitized: the front end and the inspector under ASan and UBSan"
         COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/run.sh")
menagerie_only_in_full("sanitized: the front end and the inspector under ASan and UBSan")
set_tests_properties("sanitized: the front end and the inspector under ASan and UBSan"
                     PROPERTIES PROCESSORS 2)

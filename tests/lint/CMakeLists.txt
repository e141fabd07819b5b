foreach(check IN ITEMS clang-format clang-tidy clang-tidy-thorough eslint tsc shellcheck python layers docs)
  add_test(NAME "lint: ${check}" COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/lint.sh" ${check})
  set_tests_properties("lint: ${check}" PROPERTIES LABELS lint)
endforeach()
menagerie_only_in_full("lint: clang-tidy-thorough")
# The longest test, so it starts first.
set_tests_properties("lint: clang-tidy" PROPERTIES COST 1000)

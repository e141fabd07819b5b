# CTest reads this once it knows the test cases. Most run on every board. ./run test runs those on the
# ATmega32, and on the other boards only enough to show that their images fit and play. It does
# not build the image of four games.
foreach(test IN LISTS device_TESTS)
  if(test MATCHES "^device: ?(uno|uno-i2c|arduboy|four games):" AND
     NOT test MATCHES "the image keeps to its share|a hungry Eva is fed|the (quest|voyage) keeps its budgets")
    set_tests_properties("${test}" PROPERTIES LABELS full)
  endif()
endforeach()

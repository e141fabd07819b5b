# The arguments are the seed and the number of steps.
add_test(NAME "monkey: 3,000 steps" COMMAND "${NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/monkey.test.mjs" 1 3000)
set_tests_properties("monkey: 3,000 steps" PROPERTIES LABELS monkey TIMEOUT 900)
foreach(seed RANGE 2 4)
  add_test(NAME "monkey: 6,000 steps from seed ${seed}"
           COMMAND "${NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/monkey.test.mjs" ${seed} 6000)
  set_tests_properties("monkey: 6,000 steps from seed ${seed}" PROPERTIES LABELS full TIMEOUT 1800)
endforeach()

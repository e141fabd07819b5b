# The arguments are the seed and the number of steps.
add_test(NAME "monkey: 3,000 steps" COMMAND "${NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/monkey.test.mjs" 1 3000)
menagerie_only_in_full("monkey: 3,000 steps")
foreach(seed RANGE 2 4)
  add_test(NAME "monkey: 6,000 steps from seed ${seed}"
           COMMAND "${NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/monkey.test.mjs" ${seed} 6000)
  menagerie_only_in_full("monkey: 6,000 steps from seed ${seed}")
endforeach()

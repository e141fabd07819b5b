# A build for another system configures this, to learn where CMake looks for things on this one.
cmake_minimum_required(VERSION 3.21)
project(host NONE)
file(WRITE "${CMAKE_BINARY_DIR}/prefixes.txt" "${CMAKE_SYSTEM_PREFIX_PATH}")

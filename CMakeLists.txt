cmake_minimum_required(VERSION 3.25)
project(locfuzz VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

set(LOCFUZZ_DATA_DIR ${PROJECT_BINARY_DIR}/share/locfuzz)
option(LOCFUZZ_TESTS "Offer the target that builds the tests" ON)
option(LOCFUZZ_PRECOMPILE "Use a precompiled header" ON)
option(LOCFUZZ_SANITIZE "Build with AddressSanitizer and UBSan" OFF)

include(cmake/Toolchain.cmake)

add_subdirectory(support)
add_subdirectory(fuzzers)
add_subdirectory(oracles)
add_subdirectory(harness)
include(cmake/Install.cmake)

if(LOCFUZZ_TESTS)
  add_custom_target(tests DEPENDS locfuzz locfuzz-fuzzer locfuzz-lldb)
  add_subdirectory(tests EXCLUDE_FROM_ALL)
endif()

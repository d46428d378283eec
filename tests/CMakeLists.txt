find_package(GTest REQUIRED)
find_program(LOCFUZZ_LIT NAMES lit llvm-lit HINTS ${LLVM_TOOLS_BINARY_DIR} REQUIRED)

# Beside bin/, so that the tests find the same data files as the program.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/unit)

# One executable for each layer, from the files in unit/LAYER.
foreach(layer fuzzers oracles harness)
  file(GLOB sources CONFIGURE_DEPENDS unit/${layer}/*.cpp)
  add_executable(${layer}-tests ${sources})
  locfuzz_configure(${layer}-tests locfuzz-${layer} GTest::gtest_main)
  add_dependencies(tests ${layer}-tests)
endforeach()

# The planted faults. They are no part of the program.
file(GLOB sources CONFIGURE_DEPENDS plugins/*.cpp)
add_library(planted-faults MODULE ${sources})
target_link_libraries(planted-faults PRIVATE locfuzz-base)
set_target_properties(planted-faults PROPERTIES
  PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/unit)
add_dependencies(tests planted-faults)

add_executable(compare-gdb gdb/Compare.cpp)
locfuzz_configure(compare-gdb locfuzz-harness)
set_source_files_properties(gdb/Compare.cpp PROPERTIES
  COMPILE_DEFINITIONS LOCFUZZ_GDB_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/gdb/session.py")
add_dependencies(tests compare-gdb)

configure_file(lit/lit.site.cfg.py.in lit/lit.site.cfg.py @ONLY)

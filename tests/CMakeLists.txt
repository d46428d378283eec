find_package(GTest REQUIRED)

# One executable for each layer, from the files in unit/LAYER.
foreach(layer fuzzers oracles harness)
  file(GLOB sources CONFIGURE_DEPENDS unit/${layer}/*.cpp)
  if(sources)
    add_executable(${layer}-tests ${sources})
    locfuzz_configure(${layer}-tests locfuzz-${layer} GTest::gtest_main)
    # Beside bin/, so that the tests find the same data files as the program.
    set_target_properties(${layer}-tests PROPERTIES
      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/unit)
    add_dependencies(tests ${layer}-tests)
  endif()
endforeach()

# The planted faults. They are no part of the program.
file(GLOB sources CONFIGURE_DEPENDS plugins/*.cpp)
if(sources)
  add_library(planted-faults MODULE ${sources})
  target_link_libraries(planted-faults PRIVATE locfuzz-base)
  set_target_properties(planted-faults PROPERTIES
    PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/unit)
  add_dependencies(tests planted-faults)
endif()

configure_file(lit/lit.site.cfg.py.in lit/lit.site.cfg.py @ONLY)

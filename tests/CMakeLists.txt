find_package(GTest REQUIRED)

# One executable for each layer, from the files in unit/LAYER.
foreach(layer fuzzers)
  file(GLOB sources CONFIGURE_DEPENDS unit/${layer}/*.cpp)
  add_executable(${layer}-tests ${sources})
  locfuzz_configure(${layer}-tests locfuzz-${layer} GTest::gtest_main)
  set_target_properties(${layer}-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY unit)
endforeach()

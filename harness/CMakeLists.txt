find_library(CLANG_CPP clang-cpp PATHS ${LLVM_LIBRARY_DIR} NO_DEFAULT_PATH REQUIRED)
find_library(LIBFUZZER NAMES clang_rt.fuzzer_no_main clang_rt.fuzzer_no_main-${CMAKE_SYSTEM_PROCESSOR}
  PATHS ${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}/lib PATH_SUFFIXES linux ${LLVM_HOST_TRIPLE}
  NO_DEFAULT_PATH REQUIRED)

# The command line registers itself as the program starts, so it is no part of the library.
file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
file(GLOB command_line CONFIGURE_DEPENDS cli/*.cpp)
list(REMOVE_ITEM sources ${command_line} ${CMAKE_CURRENT_SOURCE_DIR}/classic/Main.cpp)
add_library(locfuzz-harness STATIC ${sources})
locfuzz_configure(locfuzz-harness locfuzz-fuzzers locfuzz-oracles ${CLANG_CPP} ${LIBFUZZER})

# A plugin that is built for sanitizer coverage finds its hooks here, as such an LLVM does.
target_link_options(locfuzz-harness INTERFACE
  "LINKER:--export-dynamic-symbol=__sanitizer_cov_*,--export-dynamic-symbol=__sancov_*")

add_executable(locfuzz ${command_line})
# LLVM spends a seventh of its time in the C library's allocator. This one takes
# over by coming first.
find_library(MIMALLOC mimalloc REQUIRED)
locfuzz_configure(locfuzz -Wl,--no-as-needed ${MIMALLOC} locfuzz-harness)

add_executable(locfuzz-fuzzer classic/Main.cpp cli/Options.cpp)
locfuzz_configure(locfuzz-fuzzer locfuzz-harness)
file(MAKE_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
file(CREATE_LINK locfuzz-fuzzer ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/locfuzz-back-end-fuzzer SYMBOLIC)

set_source_files_properties(replay/Replay.cpp PROPERTIES
  COMPILE_DEFINITIONS LOCFUZZ_LIT="${LOCFUZZ_LIT}")
set_source_files_properties(cli/Main.cpp PROPERTIES
  COMPILE_DEFINITIONS LOCFUZZ_VERSION="${PROJECT_VERSION}")

file(MAKE_DIRECTORY ${LOCFUZZ_DATA_DIR})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/corpus ${LOCFUZZ_DATA_DIR}/corpus SYMBOLIC)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/report/page ${LOCFUZZ_DATA_DIR}/page SYMBOLIC)

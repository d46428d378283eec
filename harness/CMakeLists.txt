# One library for each layer. Each builds on the one before it, and
# scripts/check-layers keeps the includes in the same order.

find_library(CLANG_CPP clang-cpp PATHS ${LLVM_LIBRARY_DIR} NO_DEFAULT_PATH REQUIRED)
find_library(LIBFUZZER NAMES clang_rt.fuzzer_no_main clang_rt.fuzzer_no_main-${CMAKE_SYSTEM_PROCESSOR}
  PATHS ${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}/lib PATH_SUFFIXES linux ${LLVM_HOST_TRIPLE}
  NO_DEFAULT_PATH REQUIRED)

locfuzz_library(locfuzz-finding finding locfuzz-oracles)
locfuzz_library(locfuzz-compile compile locfuzz-finding ${CLANG_CPP})
locfuzz_library(locfuzz-check check locfuzz-compile)
locfuzz_library(locfuzz-triage triage locfuzz-check)
locfuzz_library(locfuzz-reduce reduce locfuzz-triage locfuzz-fuzzers)
locfuzz_library(locfuzz-corpus corpus locfuzz-reduce)
locfuzz_library(locfuzz-campaign campaign locfuzz-corpus ${LIBFUZZER})
locfuzz_library(locfuzz-report report locfuzz-campaign)
add_library(locfuzz-harness ALIAS locfuzz-report)

# A plugin that is built for sanitizer coverage finds its hooks here, as such an LLVM does.
target_link_options(locfuzz-campaign INTERFACE
  "LINKER:--export-dynamic-symbol=__sanitizer_cov_*,--export-dynamic-symbol=__sancov_*")

# Options register themselves as a program starts, so these are objects and no archive.
file(GLOB commands CONFIGURE_DEPENDS cli/*.cpp)
list(FILTER commands EXCLUDE REGEX "/(FuzzerMain|Options)\\.cpp$")
add_library(locfuzz-options OBJECT cli/Options.cpp)
locfuzz_configure(locfuzz-options locfuzz-harness)

add_executable(locfuzz ${commands})
# LLVM spends a seventh of its time in the C library's allocator. This one takes
# over by coming first. AddressSanitizer needs its own.
if(NOT LOCFUZZ_SANITIZE)
  find_library(MIMALLOC mimalloc REQUIRED)
endif()
locfuzz_configure(locfuzz -Wl,--no-as-needed ${MIMALLOC} locfuzz-options)
set_source_files_properties(cli/Main.cpp PROPERTIES
  COMPILE_DEFINITIONS LOCFUZZ_VERSION="${PROJECT_VERSION}")

add_executable(locfuzz-fuzzer cli/FuzzerMain.cpp)
locfuzz_configure(locfuzz-fuzzer locfuzz-options)
file(MAKE_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
file(CREATE_LINK locfuzz-fuzzer ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/locfuzz-back-end-fuzzer SYMBOLIC)

file(MAKE_DIRECTORY ${LOCFUZZ_DATA_DIR})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/corpus ${LOCFUZZ_DATA_DIR}/corpus SYMBOLIC)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/report/page ${LOCFUZZ_DATA_DIR}/page SYMBOLIC)

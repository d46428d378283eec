find_library(CLANG_CPP clang-cpp PATHS ${LLVM_LIBRARY_DIR} NO_DEFAULT_PATH REQUIRED)

# The command line registers itself as the program starts, so it is no part of the library.
file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
file(GLOB command_line CONFIGURE_DEPENDS cli/*.cpp)
list(REMOVE_ITEM sources ${command_line})
add_library(locfuzz-harness STATIC ${sources})
locfuzz_configure(locfuzz-harness locfuzz-fuzzers locfuzz-oracles ${CLANG_CPP})

add_executable(locfuzz ${command_line})
locfuzz_configure(locfuzz locfuzz-harness)

set_source_files_properties(process/Program.cpp PROPERTIES
  COMPILE_DEFINITIONS LOCFUZZ_LLVM_TOOLS="${LLVM_TOOLS_BINARY_DIR}")
set_source_files_properties(cli/Main.cpp PROPERTIES
  COMPILE_DEFINITIONS LOCFUZZ_VERSION="${PROJECT_VERSION}")

file(MAKE_DIRECTORY ${LOCFUZZ_DATA_DIR})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/corpus ${LOCFUZZ_DATA_DIR}/corpus SYMBOLIC)

# Finds LLVM and defines how every library of the project is compiled.

# LLVM's package refuses a request for a major version alone.
find_package(LLVM REQUIRED CONFIG)
if(NOT LLVM_VERSION_MAJOR EQUAL 22)
  message(FATAL_ERROR "locfuzz needs LLVM 22, but LLVM_DIR names ${LLVM_PACKAGE_VERSION}")
endif()
if(NOT TARGET LLVM)
  message(FATAL_ERROR "locfuzz needs an LLVM built with LLVM_LINK_LLVM_DYLIB=ON")
endif()

find_program(LOCFUZZ_LIT NAMES lit llvm-lit HINTS ${LLVM_TOOLS_BINARY_DIR} REQUIRED)

add_library(locfuzz-base INTERFACE)
separate_arguments(llvm_definitions NATIVE_COMMAND ${LLVM_DEFINITIONS})
target_include_directories(locfuzz-base INTERFACE ${PROJECT_SOURCE_DIR})
target_include_directories(locfuzz-base SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
target_compile_options(locfuzz-base INTERFACE
  ${llvm_definitions} -fno-exceptions -fno-rtti -Wall -Wextra -Wno-missing-field-initializers
  -Wno-missing-designated-field-initializers -Wno-unused-parameter -Wno-deprecated-declarations
  -ffile-prefix-map=${PROJECT_SOURCE_DIR}/=)
target_link_libraries(locfuzz-base INTERFACE LLVM)
# LLVM's headers must see the setting that its library was built with.
target_compile_options(locfuzz-base INTERFACE $<IF:$<BOOL:${LLVM_ENABLE_ASSERTIONS}>,-UNDEBUG,-DNDEBUG>)

# Parsing LLVM's headers is most of the build, so it is done once.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/Precompiled.cpp CONTENT "")
add_library(locfuzz-precompiled OBJECT ${PROJECT_BINARY_DIR}/Precompiled.cpp)
target_link_libraries(locfuzz-precompiled PRIVATE locfuzz-base)
target_precompile_headers(locfuzz-precompiled PRIVATE
  <llvm/IR/DebugInfoMetadata.h> <llvm/IR/IRBuilder.h> <llvm/IR/IntrinsicInst.h>
  <llvm/IR/Module.h> <llvm/IR/PassManager.h> <llvm/Support/CommandLine.h>
  <llvm/Support/FileSystem.h> <llvm/Support/FormatVariadic.h> <llvm/Support/JSON.h>)

# Compiles TARGET as part of locfuzz and links it with the remaining arguments.
function(locfuzz_configure target)
  target_link_libraries(${target} PUBLIC locfuzz-base ${ARGN})
  target_precompile_headers(${target} REUSE_FROM locfuzz-precompiled)
endfunction()

# A static library of every source file in the current folder and its subfolders.
function(locfuzz_library target)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp */*.cpp)
  add_library(${target} STATIC ${sources})
  locfuzz_configure(${target} ${ARGN})
endfunction()

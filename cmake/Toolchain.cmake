# Finds LLVM and defines how every library of the project is compiled.

# LLVM's package refuses a request for a major version alone.
find_package(LLVM REQUIRED CONFIG)
if(NOT LLVM_VERSION_MAJOR EQUAL 22)
  message(FATAL_ERROR "locfuzz needs LLVM 22, but LLVM_DIR names ${LLVM_PACKAGE_VERSION}")
endif()
if(NOT TARGET LLVM)
  message(FATAL_ERROR "locfuzz needs an LLVM built with LLVM_LINK_LLVM_DYLIB=ON")
endif()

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

if(LOCFUZZ_SANITIZE)
  target_compile_options(locfuzz-base INTERFACE -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_link_options(locfuzz-base INTERFACE -fsanitize=address,undefined)
endif()

if(LOCFUZZ_PRECOMPILE)
  set(header ${CMAKE_CURRENT_LIST_DIR}/Precompiled.h)
  set(stamp ${PROJECT_BINARY_DIR}/HeaderStamp.h)
  add_custom_target(locfuzz-header-stamp BYPRODUCTS ${stamp} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DCOMPILER=${CMAKE_CXX_COMPILER} "-DINCLUDES=${LLVM_INCLUDE_DIRS}"
      -DHEADER=${header} -DSTAMP=${stamp} -P ${CMAKE_CURRENT_LIST_DIR}/HeaderStamp.cmake)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/Precompiled.cpp CONTENT "")
  add_library(locfuzz-precompiled OBJECT ${PROJECT_BINARY_DIR}/Precompiled.cpp)
  add_dependencies(locfuzz-precompiled locfuzz-header-stamp)
  target_link_libraries(locfuzz-precompiled PRIVATE locfuzz-base)
  target_precompile_headers(locfuzz-precompiled PRIVATE ${stamp} ${header})
endif()

# Compiles TARGET as part of locfuzz and links it with the remaining arguments.
function(locfuzz_configure target)
  target_link_libraries(${target} PUBLIC locfuzz-base ${ARGN})
  if(LOCFUZZ_PRECOMPILE)
    target_precompile_headers(${target} REUSE_FROM locfuzz-precompiled)
  endif()
endfunction()

# A static library of every source file in FOLDER and its direct subfolders.
function(locfuzz_library target folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*/*.cpp)
  add_library(${target} STATIC ${sources})
  locfuzz_configure(${target} ${ARGN})
endfunction()

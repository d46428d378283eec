find_package(PkgConfig REQUIRED)
pkg_check_modules(Unicorn REQUIRED IMPORTED_TARGET unicorn)

locfuzz_library(locfuzz-oracles locfuzz-support PkgConfig::Unicorn)

# The support routines that compiled code calls are libgcc's own, linked once for
# each target at the address that emulate/Layout.h gives them.
#
# These patterns select the routines that need no operating system: arithmetic,
# conversions and AArch64's atomics. A call to any other is "unsupported".
set(support_routines
  "__*[sdt]i[234]" "__*[hsdxt][fc][23]" "__fix*" "__float*" "__aeabi_*" "__gnu_?2?_ieee"
  "__aarch64_cas*" "__aarch64_swp*" "__aarch64_ld*")
list(TRANSFORM support_routines PREPEND --undefined-glob=)
# Each file in target/ names its libgcc in the field Multiarch.
file(GLOB target_sources CONFIGURE_DEPENDS target/*.cpp)
foreach(source IN LISTS target_sources)
  file(STRINGS ${source} names REGEX "\\.Multiarch = \"")
  list(TRANSFORM names REPLACE ".*\\.Multiarch = \"([^\"]+)\".*" "\\1")
  list(APPEND multiarchs ${names})
endforeach()
list(REMOVE_DUPLICATES multiarchs)
foreach(multiarch IN LISTS multiarchs)
  execute_process(
    COMMAND ${LLVM_TOOLS_BINARY_DIR}/clang --target=${multiarch} -print-libgcc-file-name
    OUTPUT_VARIABLE libgcc OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  if(NOT EXISTS ${libgcc})
    message(FATAL_ERROR "libgcc.a for ${multiarch} is missing; scripts/setup installs it")
  endif()
  set(routines ${LOCFUZZ_DATA_DIR}/support/${multiarch})
  add_custom_command(OUTPUT ${routines} DEPENDS ${libgcc} emulate/support.ld
    COMMAND ${CMAKE_COMMAND} -E make_directory ${LOCFUZZ_DATA_DIR}/support
    COMMAND ${LLVM_TOOLS_BINARY_DIR}/ld.lld -static --strip-debug --entry=0
      --unresolved-symbols=ignore-all --allow-multiple-definition ${support_routines}
      --script=${CMAKE_CURRENT_SOURCE_DIR}/emulate/support.ld ${libgcc} -o ${routines}
    VERBATIM)
  list(APPEND all_routines ${routines})
endforeach()
add_custom_target(locfuzz-routines DEPENDS ${all_routines})
add_dependencies(locfuzz-oracles locfuzz-routines)

find_library(LLDB lldb PATHS ${LLVM_LIBRARY_DIR} NO_DEFAULT_PATH REQUIRED)
add_executable(locfuzz-lldb lldb/tool/Main.cpp)
locfuzz_configure(locfuzz-lldb ${LLDB})
set_source_files_properties(lldb/tool/Main.cpp PROPERTIES
  COMPILE_DEFINITIONS LOCFUZZ_LLVM_TOOLS="${LLVM_TOOLS_BINARY_DIR}")
set_target_properties(locfuzz-lldb PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/locfuzz)
configure_file(lldb/externals.c ${LOCFUZZ_DATA_DIR}/externals.c COPYONLY)

locfuzz_library(locfuzz-support .)

set_source_files_properties(Program.cpp PROPERTIES
  COMPILE_DEFINITIONS LOCFUZZ_LLVM_TOOLS="${LLVM_TOOLS_BINARY_DIR}")

locfuzz_library(locfuzz-fuzzers)

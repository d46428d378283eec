locfuzz_library(locfuzz-fuzzers . locfuzz-support)

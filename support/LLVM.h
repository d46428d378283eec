// Makes LLVM's names visible inside the project's namespace.
#pragma once

namespace llvm {}

namespace locfuzz {
using namespace llvm;
} // namespace locfuzz

// An object file, linked with JITLink for the emulator's address space.
#pragma once

#include "oracles/reference/Reference.h"
#include "oracles/target/Target.h"
#include "llvm/Support/MemoryBuffer.h"

namespace locfuzz::oracles {

struct Image {
  struct FunctionRange {
    uint64_t Start, Size;
    std::string Name;
    bool operator==(const FunctionRange &) const = default;
  };
  struct Stub {
    std::string Name;
    ExternalKind Kind;
    bool operator==(const Stub &) const = default;
  };

  const Target *Machine;
  /// The contents of layout::Code and layout::Data, up to the last byte that
  /// the object gives.
  std::vector<char> Code, Data;
  /// The end of the variables, zeroed ones included.
  uint64_t DataEnd = 0;
  /// The address of each symbol as the program sees it, with the Thumb bit.
  StringMap<uint64_t> Symbols;
  /// In order of address.
  std::vector<FunctionRange> Functions;
  /// By slot.
  std::vector<Stub> Stubs;
  /// Relocated, and named as DWARFContext wants them.
  StringMap<std::unique_ptr<MemoryBuffer>> DebugSections;

  /// "walk+0x1c"
  std::string symbolise(uint64_t Address) const;
  const FunctionRange *functionAt(uint64_t Address) const;
  /// Whether the two run alike, whatever their debug info.
  bool sameProgram(const Image &Other) const {
    return Code == Other.Code && Data == Other.Data && Stubs == Other.Stubs &&
           Functions == Other.Functions;
  }
};

/// \p Ref says what the object's undefined symbols are.
Expected<Image> linkImage(StringRef Object, const Target &T,
                          const Reference &Ref);

} // namespace locfuzz::oracles

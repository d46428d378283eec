// An object file, linked with JITLink for the emulator's address space.
#pragma once

#include "oracles/reference/Reference.h"
#include "oracles/target/Target.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace locfuzz::oracles {

struct Image {
  /// A function's code, or one part of it if it is split over several sections.
  struct FunctionRange {
    uint64_t Start, Size;
    std::string Name;
    /// False for a part other than the first, which is reached by a branch.
    bool IsEntry = true;
    bool operator==(const FunctionRange &) const = default;
  };
  /// An undefined function, whose calls the emulator intercepts.
  struct Stub {
    std::string Name;
    ExternalKind Kind;
    /// The size of the result in registers, or else through an sret pointer.
    unsigned ResultBits = 0;
    std::optional<uint64_t> StructResultSize;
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
  /// Indexed by slot in layout::Stubs.
  std::vector<Stub> Stubs;
  /// Relocated, and named as DWARFContext wants them.
  StringMap<std::unique_ptr<MemoryBuffer>> DebugSections;

  /// The code from \p Address to its end.
  ArrayRef<uint8_t> codeAt(uint64_t Address) const;
  /// Describes an address in the form "walk+0x1c".
  std::string symbolise(uint64_t Address) const;
  const FunctionRange *functionAt(uint64_t Address) const;
  /// Whether the two images are the same apart from their debug info.
  bool sameProgram(const Image &Other) const {
    return Code == Other.Code && Data == Other.Data && Stubs == Other.Stubs &&
           Functions == Other.Functions;
  }
};

/// \p Ref says what the object's undefined symbols are.
Expected<Image> linkImage(StringRef Object, const Target &T,
                          const Reference &Ref);

} // namespace locfuzz::oracles

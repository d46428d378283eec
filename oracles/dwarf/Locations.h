// DWARF location descriptions, decoded once and then read at many stops.
#pragma once

#include "oracles/expression/Expression.h"
#include "oracles/judge/Judge.h"
#include "llvm/Support/Error.h"
#include <optional>
#include <string>
#include <vector>

namespace llvm {
class DWARFDie;
class DWARFUnit;
} // namespace llvm

namespace locfuzz::oracles {

/// Where a variable is while the program is in [Low, High).
struct LocationEntry {
  struct Piece {
    SmallVector<Operation, 2> Operations;
    /// Both are in bits. A size of 0 means the whole variable.
    uint64_t Size = 0, SourceOffset = 0;
  };
  enum KindTy : uint8_t { List, Single, Constant };

  uint64_t Low = 0, High = ~uint64_t(0);
  KindTy Kind = Single;
  SmallVector<Piece, 1> Pieces;
  /// The encoded expression or the constant, which Pieces points into.
  std::vector<uint8_t> Bytes;
  DWARFUnit *Unit = nullptr;

  LocationEntry() = default;
  LocationEntry(ArrayRef<uint8_t> Expression, DWARFUnit &Unit);
  LocationEntry(LocationEntry &&) = default;
  LocationEntry &operator=(LocationEntry &&) = default;

  /// The value of an expression that is not made of pieces.
  Location locate(ExpressionContext &Context) const;
  /// The operations of the piece that gives this bit of the variable.
  ArrayRef<Operation> operationsAt(uint64_t Bit) const;
  /// Prints the expression as llvm-dwarfdump does.
  std::string print(StringRef Triple) const;
};

/// The entries of a variable's DW_AT_location or DW_AT_const_value.
Expected<std::vector<LocationEntry>> locationsOf(const DWARFDie &Variable);

/// The state of a stopped program as one of its frames sees it.
class FrameContext : public ExpressionContext {
public:
  /// Returns null unless all the bytes can be read.
  virtual const uint8_t *memory(uint64_t Address, uint64_t Size) = 0;
  std::optional<APInt> readMemory(uint64_t Address, unsigned Size) final;

  /// The DW_AT_call_value that supplied the last entry value. If that was
  /// itself an entry value, this is the one at the end of the chain of callers.
  const LocationEntry *CallSiteValue = nullptr;
};

/// Fills in \p Shown, whose bits must all be unknown on entry. Returns false if
/// the expression of some piece has no meaning.
bool readVariable(const LocationEntry &Entry, FrameContext &Context,
                  ShownVariable &Shown);

} // namespace locfuzz::oracles

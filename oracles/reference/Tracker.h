// Follows what a module's debug records say of each variable as it runs.
#pragma once

#include "oracles/common/Contents.h"
#include "oracles/interpret/Interpreter.h"
#include "oracles/reference/Records.h"
#include "oracles/reference/Variable.h"
#include "llvm/ADT/DenseMap.h"
#include <memory>
#include <vector>

namespace locfuzz::oracles {

/// A taint in addition to those of Lane. The variable has no storage or value
/// yet, or its lifetime is over.
inline constexpr uint8_t Absent = 0x80;

struct VariableState {
  struct Piece {
    /// The record that describes the piece.
    const Record *From;
    /// Where the piece lives, if it is in memory.
    uint64_t Address;
  };

  /// Bits that are unknown and untainted are unassigned.
  Contents Now;
  SmallVector<uint8_t, 8> Taints;
  SmallVector<Piece, 1> Pieces;

  uint8_t taints(const Leaf &L) const;
  /// The piece that holds the first bit of \p L.
  const Piece *pieceOf(const Leaf &L) const;
};

struct TrackedFrame {
  Activation *Running;
  FunctionRecords *Records;
  /// The state of each of FunctionRecords::Instances.
  std::vector<VariableState> Variables;
};

class Tracker : public Listener {
public:
  /// What to make of an expression whose result depends on the bits above an
  /// operand that is narrower than an address. A register need not clear them.
  enum class UpperBits { Unspecified, Zero };

  Tracker(Interpreter &Machine, const VariableTable &Table,
          VariableFilter Filter, UpperBits Narrow);

  void entered(Activation &Frame) override;
  void leaving(Activation &Frame) override { Frames.pop_back(); }
  void stepping(Activation &Frame) override;

protected:
  /// Bits [Offset, Offset + Size) of an instance may have changed.
  virtual void changed(unsigned Depth, unsigned Instance, uint64_t Offset,
                       uint64_t Size) = 0;
  /// Called after each record has taken effect.
  virtual void applied(const Record &) {}

  Interpreter &Machine;
  const VariableTable &Table;
  std::vector<TrackedFrame> Frames;

private:
  void apply(const Record &R);
  void refresh(unsigned Depth, unsigned Instance,
               const VariableState::Piece &Piece, uint64_t From, uint64_t To);

  VariableFilter Filter;
  UpperBits Narrow;
  DenseMap<const Code *, std::unique_ptr<FunctionRecords>> Functions;
};

} // namespace locfuzz::oracles

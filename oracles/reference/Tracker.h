// Follows what a module's debug records say of each variable as it runs.
#pragma once

#include "oracles/common/Contents.h"
#include "oracles/reference/Records.h"

namespace locfuzz::oracles {

/// A taint beside those of Lane: the variable has no storage or value yet, or
/// its lifetime is over.
inline constexpr uint8_t Absent = 0x80;

struct VariableState {
  struct Piece {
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
  /// One for each instance.
  std::vector<VariableState> Variables;
};

class Tracker : public Listener {
public:
  /// A \p Doubting tracker marks as unspecified what an expression computes
  /// from the bits above a narrow operand, which a register need not clear.
  Tracker(Interpreter &Machine, const VariableTable &Table,
          VariableFilter Filter, bool Doubting);

  void entered(Activation &Frame) override;
  void leaving(Activation &Frame) override { Frames.pop_back(); }
  void stepping(Activation &Frame) override;

protected:
  /// Bits [Offset, Offset + Size) of an instance may have changed.
  virtual void changed(unsigned Depth, unsigned Instance, uint64_t Offset,
                       uint64_t Size) = 0;
  virtual void applied(const Record &) {}

  Interpreter &Machine;
  const VariableTable &Table;
  std::vector<TrackedFrame> Frames;

private:
  void apply(const Record &R);
  void refresh(unsigned Depth, unsigned Instance,
               const VariableState::Piece &Piece, uint64_t From, uint64_t To);

  VariableFilter Filter;
  bool Doubting;
  DenseMap<const Code *, std::unique_ptr<FunctionRecords>> Functions;
};

} // namespace locfuzz::oracles

// What each machine pass did to the debug instructions of some variables.
#pragma once

#include "harness/compile/Compile.h"
#include "oracles/reference/Variable.h"
#include "llvm/IR/DebugInfoMetadata.h"

namespace llvm {
class MachineInstr;
} // namespace llvm

namespace locfuzz {

bool isConditionalMove(const MachineInstr &MI);

class MachineLog final : public PassWatcher {
public:
  /// A variable's debug instructions in one function.
  struct Listing {
    std::string Text;
    unsigned Count = 0, Undefined = 0;
    /// Hashes: of where they stand, of their operands, and of the instructions
    /// that compute those.
    uint64_t Places = 0, Operands = 0, Definitions = 0;
    /// The DBG_PHIs that they refer to.
    unsigned Phis = 0;
    bool InMemory = false;
    /// In a function's first entry: where each stands in terms of the IR, and
    /// the bits that it describes.
    struct Selected {
      const void *Block;
      unsigned AfterCall;
      DIExpression::FragmentInfo Bits;
    };
    SmallVector<Selected, 0> Stretches;
    /// And the same for the records in the IR, in order.
    SmallVector<Selected, 0> Records;
  };
  struct Entry {
    std::string Pass, Function;
    unsigned Position, Change;
    bool Optional, FromPlugin;
    bool HasConditionalMove = false;
    SmallDenseMap<const oracles::Variable *, Listing, 2> Listings;
  };

  MachineLog(const oracles::VariableTable &Table,
             SmallVector<const oracles::Variable *> Variables)
      : Table(Table), Variables(std::move(Variables)) {}

  /// The entries of one function, in order.
  SmallVector<const Entry *> of(StringRef Function) const;

  std::vector<Entry> Entries;
  bool UsedInstrRef = false;

private:
  void changedMIR(StringRef Pass, MachineFunction &MF) override;
  void noteSelection(const MachineFunction &MF, Entry &New);
  /// Null for a variable that is not followed.
  const oracles::Variable *wanted(const DILocalVariable *Node);

  const oracles::VariableTable &Table;
  SmallVector<const oracles::Variable *> Variables;
  DenseMap<const DILocalVariable *, const oracles::Variable *> Resolved;
};

} // namespace locfuzz

// What each machine pass did to the debug instructions of some variables.
#pragma once

#include "harness/compile/PassWatcher.h"
#include "harness/triage/ir/Identities.h"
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
    /// Fingerprints, for telling whether the next pass changes where they
    /// stand, their operands, or the instructions that compute those.
    uint64_t Places = 0, Operands = 0, Definitions = 0;
    /// The DBG_PHIs that they refer to.
    unsigned Phis = 0;
    bool InMemory = false;
    /// A place in the IR, as a block and the number of calls before it there,
    /// and the bits of the variable that are described at that place.
    struct Place {
      ObjectId Block;
      unsigned AfterCall;
      DIExpression::FragmentInfo Bits;
    };
    /// Only in a function's first entry: the places of the debug instructions
    /// that were selected, and those of the records that they come from.
    SmallVector<Place, 0> Selected, Records;
  };
  /// One function after a pass that changed it.
  struct Entry {
    std::string Pass, Function;
    unsigned Position, Change;
    bool Optional, FromPlugin;
    bool HasConditionalMove = false;
    SmallDenseMap<const oracles::Variable *, Listing, 2> Listings;
  };

  MachineLog(const oracles::VariableTable &Table,
             SmallVector<const oracles::Variable *> Variables, Identities &Ids)
      : Table(Table), Variables(std::move(Variables)), Ids(Ids) {}

  /// The entries of one function, in order.
  SmallVector<const Entry *> of(StringRef Function) const;

  std::vector<Entry> Entries;
  bool UsedInstrRef = false;

private:
  void changedMIR(const PassRun &Pass, MachineFunction &MF) override;
  void noteSelection(const MachineFunction &MF, Entry &New);
  /// Null for a variable that is not followed.
  const oracles::Variable *wanted(const DILocalVariable *Node);

  const oracles::VariableTable &Table;
  SmallVector<const oracles::Variable *> Variables;
  Identities &Ids;
  /// Used only while the back end runs, and metadata lives until then.
  DenseMap<const DILocalVariable *, const oracles::Variable *> Resolved;
};

} // namespace locfuzz

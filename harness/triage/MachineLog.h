// What each machine pass did to the debug instructions of some variables.
#pragma once

#include "harness/compile/Compile.h"
#include "oracles/reference/Variable.h"

namespace locfuzz {

class MachineLog final : public PassWatcher {
public:
  /// A variable's debug instructions in one function.
  struct Listing {
    std::string Text;
    unsigned Count = 0, Undefined = 0;
    /// Of their operands, and of where they stand.
    uint64_t Operands = 0, Places = 0;
    bool UsesPhi = false;
  };
  struct Entry {
    std::string Pass, Function;
    unsigned Position, Change;
    bool Optional, FromPlugin;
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

  const oracles::VariableTable &Table;
  SmallVector<const oracles::Variable *> Variables;
  DenseMap<const DILocalVariable *, const oracles::Variable *> Resolved;
};

} // namespace locfuzz

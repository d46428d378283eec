// A linked program's DWARF, arranged by what is in scope at each address.
#pragma once

#include "oracles/dwarf/Locations.h"
#include "oracles/emulate/Image.h"
#include "llvm/DebugInfo/DWARF/DWARFContext.h"

namespace locfuzz::oracles {

class DebugInfo {
public:
  struct Local {
    const Variable *Var;
    std::vector<LocationEntry> Entries;

    const LocationEntry *at(uint64_t Address) const;
  };
  /// A function, an inlined call or a lexical block.
  struct Scope {
    DWARFAddressRangesVector Ranges;
    /// Set unless it is a lexical block.
    std::optional<unsigned> Function;
    unsigned CallLine = 0;
    std::vector<Local> Locals;
    std::vector<Scope> Children;

    bool contains(uint64_t Address) const;
  };
  struct Subprogram : Scope {
    LocationEntry FrameBase;
    /// Where the prologue ends.
    uint64_t Body = 0;
    const DWARFDebugLine::LineTable *Lines = nullptr;

    /// The line of \p Address, or else of the last code before it that has one.
    unsigned lineAt(uint64_t Address) const;
  };
  struct CallSite {
    /// The value that the caller put in each register.
    SmallVector<std::pair<unsigned, LocationEntry>, 0> Parameters;
  };

  DebugInfo(const Image &Program, const VariableTable &Variables);

  const Subprogram *subprogramAt(uint64_t Address) const;
  const CallSite *callSite(uint64_t ReturnAddress) const;
  void forEachLocal(function_ref<void(const Local &)> Visit) const;

private:
  void readChildren(const DWARFDie &Parent, Scope &Into);
  void readCallSite(const DWARFDie &Die);
  void readSubprograms(const DWARFDie &Parent);

  const VariableTable &Variables;
  std::unique_ptr<DWARFContext> Context;
  /// By lowest address.
  std::map<uint64_t, Subprogram> Subprograms;
  DenseMap<uint64_t, CallSite> CallSites;
  /// The function whose scopes are being read.
  unsigned Current = VariableTable::Unknown;
};

} // namespace locfuzz::oracles

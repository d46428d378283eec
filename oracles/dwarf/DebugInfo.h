// A linked program's DWARF, arranged by what is in scope at each address.
#pragma once

#include "oracles/dwarf/Locations.h"
#include "oracles/emulate/Image.h"
#include "oracles/reference/Variable.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/DebugInfo/DWARF/DWARFContext.h"
#include "llvm/Support/Error.h"
#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace locfuzz::oracles {

class DebugInfo {
public:
  struct Local {
    const Variable *Var;
    std::vector<LocationEntry> Entries;

    /// Returns null if the variable has no location at \p Address.
    const LocationEntry *at(uint64_t Address) const;
  };
  /// A function, an inlined call or a lexical block.
  struct Scope {
    DWARFAddressRangesVector Ranges;
    /// The function's number in the VariableTable. A lexical block has none.
    std::optional<unsigned> Function;
    unsigned CallLine = 0;
    std::vector<Local> Locals;
    std::vector<Scope> Children;

    bool contains(uint64_t Address) const;
  };
  struct Subprogram : Scope {
    LocationEntry FrameBase;
    /// The code from the entry up to the line table's prologue_end mark.
    Scope Prologue;
    const DWARFDebugLine::LineTable *Lines = nullptr;

    /// The line of \p Address, or else of the last code before it that has one.
    unsigned lineAt(uint64_t Address) const;
  };
  struct CallSite {
    /// The value that the caller put in each register.
    SmallVector<std::pair<unsigned, LocationEntry>, 0> Parameters;
  };

  /// Fails with Reason::UnreadableDwarf if any DWARF that the oracle needs
  /// cannot be parsed. Fails with Reason::NoDebugInfo if there is no DWARF, or
  /// if the program has variables and the DWARF is of a kind that never
  /// describes any, as with -g1. A variable that full debug info omits is
  /// merely optimised out. The result refers to \p Program and \p Variables.
  static Expected<std::unique_ptr<DebugInfo>>
  read(const Image &Program, const VariableTable &Variables);

  const Subprogram *subprogramAt(uint64_t Address) const;
  const CallSite *callSite(uint64_t ReturnAddress) const;
  void forEachLocal(function_ref<void(const Local &)> Visit) const;

private:
  class Reader;
  DebugInfo() = default;

  /// The first problem that LLVM's parser reported.
  std::string Problem;
  std::unique_ptr<DWARFContext> Context;
  /// By entry address.
  std::map<uint64_t, Subprogram> Subprograms;
  /// The owner of each range of code, by the range's start.
  std::map<uint64_t, const Subprogram *> Owners;
  /// By return address.
  DenseMap<uint64_t, CallSite> CallSites;
};

} // namespace locfuzz::oracles

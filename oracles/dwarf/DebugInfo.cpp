#include "oracles/dwarf/DebugInfo.h"
#include "llvm/ADT/STLExtras.h"

namespace locfuzz::oracles {

const LocationEntry *DebugInfo::Local::at(uint64_t Address) const {
  for (const LocationEntry &Entry : Entries)
    if (Entry.Low <= Address && Address < Entry.High)
      return &Entry;
  return nullptr;
}

bool DebugInfo::Scope::contains(uint64_t Address) const {
  return any_of(Ranges, [&](const DWARFAddressRange &Range) {
    return Range.LowPC <= Address && Address < Range.HighPC;
  });
}

unsigned DebugInfo::Subprogram::lineAt(uint64_t Address) const {
  uint32_t Row = Lines ? Lines->lookupAddress({Address}) : 0;
  if (!Lines || Row == Lines->UnknownRowIndex)
    return 0;
  while (Row && !Lines->Rows[Row].Line)
    --Row;
  return Lines->Rows[Row].Line;
}

const DebugInfo::Subprogram *DebugInfo::subprogramAt(uint64_t Address) const {
  auto It = Owners.upper_bound(Address);
  return It != Owners.begin() && (--It)->second->contains(Address) ? It->second
                                                                   : nullptr;
}

const DebugInfo::CallSite *DebugInfo::callSite(uint64_t ReturnAddress) const {
  auto It = CallSites.find(ReturnAddress);
  return It == CallSites.end() ? nullptr : &It->second;
}

void DebugInfo::forEachLocal(function_ref<void(const Local &)> Visit) const {
  SmallVector<const Scope *> Left(
      make_pointer_range(make_second_range(Subprograms)));
  while (!Left.empty()) {
    const Scope &Next = *Left.pop_back_val();
    for_each(Next.Locals, Visit);
    append_range(Left, make_pointer_range(Next.Children));
  }
}

} // namespace locfuzz::oracles

#include "oracles/dwarf/DebugInfo.h"
#include "llvm/Support/SaveAndRestore.h"

namespace locfuzz::oracles {

using namespace dwarf;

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

static DWARFAddressRangesVector rangesOf(const DWARFDie &Die) {
  return expectedToOptional(Die.getAddressRanges())
      .value_or(DWARFAddressRangesVector());
}

static LocationEntry expression(const DWARFDie &Die,
                                ArrayRef<dwarf::Attribute> Names) {
  std::optional<ArrayRef<uint8_t>> Bytes = toBlock(Die.find(Names));
  return Bytes ? LocationEntry(*Bytes, *Die.getDwarfUnit()) : LocationEntry();
}

void DebugInfo::readCallSite(const DWARFDie &Die) {
  std::optional<uint64_t> Return =
      toAddress(Die.find({DW_AT_call_return_pc, DW_AT_low_pc}));
  if (!Return || Die.find({DW_AT_call_tail_call, DW_AT_GNU_tail_call}))
    return;
  for (const DWARFDie &Parameter : Die.children()) {
    LocationEntry Where = expression(Parameter, DW_AT_location);
    if (Where.Pieces.size() == 1 && Where.Pieces[0].Operations.size() == 1 &&
        Where.Pieces[0].Operations[0].Code == DW_OP_regx)
      CallSites[*Return].Parameters.emplace_back(
          Where.Pieces[0].Operations[0].A,
          expression(Parameter, {DW_AT_call_value, DW_AT_GNU_call_site_value}));
  }
}

void DebugInfo::readChildren(const DWARFDie &Parent, Scope &Into) {
  SaveAndRestore Enclosing(Current, Into.Function.value_or(Current));
  for (const DWARFDie &Die : Parent.children()) {
    switch (Die.getTag()) {
    case DW_TAG_variable:
    case DW_TAG_formal_parameter:
      if (const Variable *Var = Variables.find(
              Current, StringRef(Die.getShortName()), Die.getDeclLine()))
        Into.Locals.push_back({Var, locationsOf(Die)});
      break;
    case DW_TAG_inlined_subroutine:
    case DW_TAG_lexical_block: {
      Scope &Child = Into.Children.emplace_back(rangesOf(Die));
      if (Die.getTag() == DW_TAG_inlined_subroutine) {
        Child.Function = Variables.function(StringRef(Die.getShortName()));
        Child.CallLine = toUnsigned(Die.find(DW_AT_call_line), 0);
      }
      readChildren(Die, Child);
      break;
    }
    case DW_TAG_call_site:
    case DW_TAG_GNU_call_site:
      readCallSite(Die);
      break;
    default:
      break;
    }
  }
}

void DebugInfo::readSubprograms(const DWARFDie &Parent) {
  for (const DWARFDie &Die : Parent.children()) {
    if (Die.getTag() == DW_TAG_namespace)
      readSubprograms(Die);
    if (Die.getTag() != DW_TAG_subprogram)
      continue;
    DWARFAddressRangesVector Ranges = rangesOf(Die);
    if (Ranges.empty())
      continue;
    uint64_t Low = Ranges[0].LowPC, High = Ranges[0].HighPC;
    Subprogram &Function = Subprograms[Low];
    Function.Ranges = std::move(Ranges);
    Function.Function = Variables.function(StringRef(Die.getShortName()));
    Function.FrameBase = expression(Die, DW_AT_frame_base);
    Function.Lines = expectedToOptional(Context->getLineTableForUnit(
                                            Die.getDwarfUnit(), consumeError))
                         .value_or(nullptr);
    Function.Body = Low;
    std::vector<uint32_t> Rows;
    if (Function.Lines)
      Function.Lines->lookupAddressRange({Low}, High - Low, Rows);
    for (uint32_t Row : Rows)
      if (Function.Lines->Rows[Row].PrologueEnd) {
        Function.Body = Function.Lines->Rows[Row].Address.Address;
        break;
      }
    readChildren(Die, Function);
  }
}

DebugInfo::DebugInfo(const Image &Program, const VariableTable &Variables)
    : Variables(Variables),
      Context(DWARFContext::create(Program.DebugSections,
                                   Program.Machine->PointerSize, true,
                                   consumeError, consumeError)) {
  for (const std::unique_ptr<DWARFUnit> &Unit : Context->compile_units())
    if (DWARFDie Root = Unit->getUnitDIE(/*ExtractUnitDIEOnly=*/false))
      readSubprograms(Root);
}

const DebugInfo::Subprogram *DebugInfo::subprogramAt(uint64_t Address) const {
  auto It = Subprograms.upper_bound(Address);
  return It != Subprograms.begin() && (--It)->second.contains(Address)
             ? &It->second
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

// Builds a DebugInfo from DWARF, and fails if that cannot be done in full.
#include "oracles/dwarf/DebugInfo.h"
#include "oracles/emulate/Layout.h"
#include "support/Undecided.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/DebugInfo/DWARF/DWARFFormValue.h"
#include "llvm/DebugInfo/DWARF/DWARFUnit.h"
#include "llvm/Support/FormatVariadic.h"

namespace locfuzz::oracles {

using namespace dwarf;

/// LLVM's parser reports many problems to a handler and then carries on. This
/// reader does the same, and DebugInfo::read fails at the end if there was one.
class DebugInfo::Reader {
public:
  Reader(DebugInfo &Info, const VariableTable &Variables)
      : Info(Info), Variables(Variables) {}

  void readSubprograms(const DWARFDie &Parent);

private:
  void note(Error E) {
    Info.Context->getRecoverableErrorHandler()(std::move(E));
  }
  void note(const DWARFDie &Die, StringRef What) {
    note(createStringError(
        formatv("the DIE at {0:x8} has {1}", Die.getOffset(), What).str()));
  }
  template <typename T> T valueOrNote(Expected<T> Value) {
    if (Value)
      return std::move(*Value);
    note(Value.takeError());
    return T();
  }

  StringRef nameOf(const DWARFDie &Die);
  DWARFAddressRangesVector rangesOf(const DWARFDie &Die);
  void readSubprogram(const DWARFDie &Die);
  /// \p Function is the innermost function, inlined or not, around \p Parent.
  void readChildren(const DWARFDie &Parent, unsigned Function, Scope &Result);
  void readCallSite(const DWARFDie &Die);

  DebugInfo &Info;
  const VariableTable &Variables;
};

static LocationEntry expression(const DWARFDie &Die,
                                ArrayRef<dwarf::Attribute> Names) {
  std::optional<ArrayRef<uint8_t>> Bytes = toBlock(Die.find(Names));
  return Bytes ? LocationEntry(*Bytes, *Die.getDwarfUnit()) : LocationEntry();
}

/// The ranges of a function are listed in the order in which its code was
/// generated, so all that come before the prologue_end mark are prologue.
static DWARFAddressRangesVector
findPrologue(const DebugInfo::Subprogram &Function) {
  DWARFAddressRangesVector Prologue;
  for (const DWARFAddressRange &Range : Function.Ranges) {
    Prologue.push_back(Range);
    std::vector<uint32_t> Rows;
    Function.Lines->lookupAddressRange({Range.LowPC},
                                       Range.HighPC - Range.LowPC, Rows);
    for (uint32_t Row : Rows)
      if (Function.Lines->Rows[Row].PrologueEnd) {
        Prologue.back().HighPC = Function.Lines->Rows[Row].Address.Address;
        return Prologue;
      }
  }
  return {};
}

/// Whether the compiler would have described a variable that it kept. With -g1,
/// LLVM emits no variables, no types and no frame bases.
static bool hasFullDebugInfo(DWARFUnit &Unit) {
  return any_of(Unit.dies(), [&](const DWARFDebugInfoEntry &Entry) {
    DWARFDie Die(&Unit, &Entry);
    return Die.getTag() == DW_TAG_variable ||
           Die.getTag() == DW_TAG_formal_parameter || isType(Die.getTag()) ||
           Die.find(DW_AT_frame_base);
  });
}

StringRef DebugInfo::Reader::nameOf(const DWARFDie &Die) {
  if (std::optional<DWARFFormValue> Name = Die.findRecursively(DW_AT_name))
    return valueOrNote(Name->getAsCString());
  if (std::optional<DWARFFormValue> Origin =
          Die.find({DW_AT_abstract_origin, DW_AT_specification});
      Origin && !Die.getAttributeValueAsReferencedDie(*Origin))
    note(Die, "a reference to no DIE");
  return "";
}

DWARFAddressRangesVector DebugInfo::Reader::rangesOf(const DWARFDie &Die) {
  DWARFAddressRangesVector Ranges = valueOrNote(Die.getAddressRanges());
  // LLVM silently drops a range whose address it cannot find. Only an inner
  // scope can rightly have a list with no ranges.
  if (Ranges.empty() && (Die.find(DW_AT_low_pc) ||
                         (Die.isSubprogramDIE() && Die.find(DW_AT_ranges))))
    note(Die, "an address that cannot be read");
  // An empty range has the same address as the code that follows it.
  erase_if(Ranges, [](const DWARFAddressRange &Range) {
    return Range.LowPC == Range.HighPC;
  });
  return Ranges;
}

void DebugInfo::Reader::readCallSite(const DWARFDie &Die) {
  std::optional<uint64_t> Return =
      toAddress(Die.find({DW_AT_call_return_pc, DW_AT_low_pc}));
  // DenseMap reserves the two highest keys, and no code is there.
  if (!Return || *Return >= UINT64_MAX - 1 ||
      Die.find({DW_AT_call_tail_call, DW_AT_GNU_tail_call}))
    return;
  for (const DWARFDie &Parameter : Die.children()) {
    LocationEntry Where = expression(Parameter, DW_AT_location);
    if (Where.Pieces.size() == 1 && Where.Pieces[0].Operations.size() == 1 &&
        Where.Pieces[0].Operations[0].Code == DW_OP_regx)
      Info.CallSites[*Return].Parameters.emplace_back(
          Where.Pieces[0].Operations[0].A,
          expression(Parameter, {DW_AT_call_value, DW_AT_GNU_call_site_value}));
  }
}

void DebugInfo::Reader::readChildren(const DWARFDie &Parent, unsigned Function,
                                     Scope &Result) {
  for (const DWARFDie &Die : Parent.children()) {
    switch (Die.getTag()) {
    case DW_TAG_variable:
    case DW_TAG_formal_parameter:
      if (const Variable *Var =
              Variables.find(Function, nameOf(Die), Die.getDeclLine()))
        Result.Locals.push_back({Var, valueOrNote(locationsOf(Die))});
      break;
    case DW_TAG_inlined_subroutine:
    case DW_TAG_lexical_block: {
      Scope &Child = Result.Children.emplace_back(rangesOf(Die));
      if (Die.getTag() == DW_TAG_inlined_subroutine) {
        Child.Function = Variables.function(nameOf(Die));
        Child.CallLine = toUnsigned(Die.find(DW_AT_call_line), 0);
      }
      readChildren(Die, Child.Function.value_or(Function), Child);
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

void DebugInfo::Reader::readSubprogram(const DWARFDie &Die) {
  DWARFAddressRangesVector Ranges = rangesOf(Die);
  if (Ranges.empty())
    return;
  const DWARFDebugLine::LineTable *Lines =
      valueOrNote(Info.Context->getLineTableForUnit(
          Die.getDwarfUnit(), [&](Error E) { note(std::move(E)); }));
  if (!Lines)
    return note(Die, "no line table");

  Subprogram &Function = Info.Subprograms[Ranges[0].LowPC];
  for (const DWARFAddressRange &Range : Ranges) {
    if (!layout::Code.contains(Range.LowPC))
      note(Die, "an address outside the code");
    Info.Owners[Range.LowPC] = &Function;
  }
  Function.Ranges = std::move(Ranges);
  Function.Function = Variables.function(nameOf(Die));
  Function.FrameBase = expression(Die, DW_AT_frame_base);
  Function.Lines = Lines;
  Function.Prologue.Ranges = findPrologue(Function);
  readChildren(Die, *Function.Function, Function);
}

void DebugInfo::Reader::readSubprograms(const DWARFDie &Parent) {
  for (const DWARFDie &Die : Parent.children()) {
    if (Die.getTag() == DW_TAG_namespace)
      readSubprograms(Die);
    else if (Die.getTag() == DW_TAG_subprogram)
      readSubprogram(Die);
  }
}

Expected<std::unique_ptr<DebugInfo>>
DebugInfo::read(const Image &Program, const VariableTable &Variables) {
  auto Section = Program.DebugSections.find("debug_info");
  if (Section == Program.DebugSections.end() ||
      !Section->second->getBufferSize())
    return undecided(Reason::NoDebugInfo, "the binary has no DWARF");

  std::unique_ptr<DebugInfo> Info(new DebugInfo);
  auto Note = [&Problem = Info->Problem](Error E) {
    std::string Message = toString(std::move(E));
    if (Problem.empty())
      Problem = std::move(Message);
  };
  Info->Context =
      DWARFContext::create(Program.DebugSections, Program.Machine->PointerSize,
                           /*isLittleEndian=*/true, Note, Note);
  bool Full = false;
  for (const std::unique_ptr<DWARFUnit> &Unit :
       Info->Context->compile_units()) {
    DWARFDie Root = Unit->getUnitDIE(/*ExtractUnitDIEOnly=*/false);
    // After a problem, the tree of DIEs may be incomplete.
    if (!Root || !Info->Problem.empty()) {
      Note(createStringError("a unit has no DIE"));
      break;
    }
    Reader(*Info, Variables).readSubprograms(Root);
    Full = Full || hasFullDebugInfo(*Unit);
  }
  if (!Info->Context->getNumCompileUnits())
    Note(createStringError(".debug_info has no compile unit"));

  if (!Info->Problem.empty())
    return undecided(Reason::UnreadableDwarf,
                     "cannot read the DWARF: " + Info->Problem);
  if (!Full && !Variables.variables().empty())
    return undecided(Reason::NoDebugInfo,
                     "the DWARF describes no variables, as with -g1 or "
                     "-gline-tables-only");
  return Info;
}

} // namespace locfuzz::oracles

#include "oracles/dwarf/Locations.h"
#include "oracles/common/Contents.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/DebugInfo/DWARF/DWARFExpressionPrinter.h"
#include "llvm/DebugInfo/DWARF/DWARFFormValue.h"
#include "llvm/DebugInfo/DWARF/DWARFUnit.h"
#include "llvm/DebugInfo/DWARF/LowLevel/DWARFExpression.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/TargetRegistry.h"

namespace locfuzz::oracles {

using namespace dwarf;

/// No operator has this code, so it evaluates as meaningless.
static constexpr unsigned Unknown = 0;

static DWARFExpression parse(ArrayRef<uint8_t> Bytes, const DWARFUnit &Unit) {
  return {DataExtractor(Bytes, true, Unit.getAddressByteSize()),
          Unit.getAddressByteSize(), Unit.getFormat()};
}

/// Gives \p Op the base type at \p TypeOffset. Offset 0 is the generic type.
static Operation typed(Operation Op, uint64_t TypeOffset, DWARFUnit &Unit) {
  if (!TypeOffset)
    return Op;
  DWARFDie Type = Unit.getDIEForOffset(Unit.getOffset() + TypeOffset);
  Op.TypeBits = Type ? 8 * toUnsigned(Type.find(DW_AT_byte_size), 0) : 0;
  if (!Op.TypeBits || Op.TypeBits > 1024)
    return {Unknown};
  Op.Encoding = toUnsigned(Type.find(DW_AT_encoding), 0);
  return Op;
}

static Operation decode(const DWARFExpression::Operation &Op,
                        ArrayRef<uint8_t> Bytes, DWARFUnit &Unit) {
  unsigned Code = Op.getCode();
  uint64_t A = Op.getNumOperands() > 0 ? Op.getRawOperand(0) : 0;
  uint64_t B = Op.getNumOperands() > 1 ? Op.getRawOperand(1) : 0;
  if (Code >= DW_OP_lit0 && Code <= DW_OP_lit31)
    return {DW_OP_constu, Code - DW_OP_lit0};
  if (Code >= DW_OP_reg0 && Code <= DW_OP_reg31)
    return {DW_OP_regx, Code - DW_OP_reg0};
  if (Code >= DW_OP_breg0 && Code <= DW_OP_breg31)
    return {DW_OP_bregx, Code - DW_OP_breg0, A};
  if (Code == DW_OP_addr || (Code >= DW_OP_const1u && Code <= DW_OP_consts))
    return {DW_OP_constu, A};
  switch (Code) {
  case DW_OP_addrx:
  case DW_OP_constx:
  case DW_OP_GNU_addr_index:
    if (auto Address = Unit.getAddrOffsetSectionItem(A))
      return {DW_OP_constu, Address->Address};
    return {Unknown};
  case DW_OP_implicit_value:
    if (B > Bytes.size() || A > Bytes.size() - B)
      return {Unknown};
    return {.Code = Code, .Block = Bytes.slice(B, A)};
  case DW_OP_convert:
  case DW_OP_reinterpret:
    return typed({Code}, A, Unit);
  case DW_OP_regval_type:
    return typed({DW_OP_bregx, A}, B, Unit);
  case DW_OP_deref_type:
    return typed({DW_OP_deref_size, A}, B, Unit);
  case DW_OP_skip:
  case DW_OP_bra:
    return {Code, Op.getEndOffset() + A};
  case DW_OP_GNU_entry_value:
    return {DW_OP_entry_value, A};
  default:
    return {Code, A, B};
  }
}

LocationEntry::LocationEntry(ArrayRef<uint8_t> Expression, DWARFUnit &Unit)
    : Bytes(Expression), Unit(&Unit) {
  Piece Current;
  // Where each operation of the current piece starts, and where the last ends.
  SmallVector<uint64_t> Offsets{0};
  auto Close = [&] {
    for (Operation &Op : Current.Operations)
      if (Op.Code == DW_OP_skip || Op.Code == DW_OP_bra)
        Op = is_contained(Offsets, Op.A)
                 ? Operation{Op.Code,
                             uint64_t(find(Offsets, Op.A) - Offsets.begin())}
                 : Operation{Unknown};
    Pieces.push_back(std::exchange(Current, {}));
  };

  DWARFExpression Parsed = parse(Bytes, Unit);
  for (auto It = Parsed.begin(); It != Parsed.end(); ++It) {
    Operation Op =
        It->isError() ? Operation{Unknown} : decode(*It, Bytes, Unit);
    if (Op.Code == DW_OP_piece || Op.Code == DW_OP_bit_piece) {
      Current.Size = Op.Code == DW_OP_piece ? Op.A * 8 : Op.A;
      Current.SourceOffset = Op.B;
      if (Current.Size)
        Close();
      Current = {};
      Offsets = {It->getEndOffset()};
      continue;
    }
    // LLVM only ever asks for the entry value of a register.
    if (Op.Code == DW_OP_entry_value) {
      uint64_t End = It->getEndOffset() + Op.A;
      if (++It == Parsed.end() || It->isError()) {
        Pieces = {{{{Unknown}}}};
        return;
      }
      Operation Inner = decode(*It, Bytes, Unit);
      Op = Inner.Code == DW_OP_regx && It->getEndOffset() == End
               ? Operation{DW_OP_entry_value, Inner.A}
               : Operation{Unknown};
    }
    Current.Operations.push_back(Op);
    Offsets.push_back(It->getEndOffset());
  }
  if (Pieces.empty())
    Close();
  else if (!Current.Operations.empty())
    Pieces = {{{{Unknown}}}};
}

Location LocationEntry::locate(ExpressionContext &Context) const {
  return Pieces.size() == 1 && !Pieces[0].Size
             ? evaluate(Pieces[0].Operations, Context)
             : Location();
}

ArrayRef<Operation> LocationEntry::operationsAt(uint64_t Bit) const {
  uint64_t End = 0;
  for (const Piece &Each : Pieces)
    if (End += Each.Size; Bit < End || !Each.Size)
      return Each.Operations;
  return {};
}

std::string LocationEntry::print(StringRef TripleName) const {
  if (Kind == Constant)
    return "DW_AT_const_value 0x" +
           toString(readBits(Bytes.data(), 0, 8 * std::min(Bytes.size(), 8UL)),
                    16, false, false, false);
  Triple T(TripleName);
  std::string Text;
  std::unique_ptr<MCRegisterInfo> Registers(
      TargetRegistry::lookupTarget(T, Text)->createMCRegInfo(T));
  DIDumpOptions Options;
  Options.ShowAddresses = false;
  Options.GetNameForDWARFReg = [&](uint64_t Number, bool IsEH) -> StringRef {
    std::optional<MCRegister> Register = Registers->getLLVMRegNum(Number, IsEH);
    return Register ? Registers->getName(*Register) : "";
  };
  raw_string_ostream OS(Text);
  DWARFExpression Parsed = parse(Bytes, *Unit);
  printDwarfExpression(&Parsed, OS, Options, Unit);
  return Text;
}

static LocationEntry constantEntry(const DWARFFormValue &Value) {
  LocationEntry Entry;
  Entry.Kind = LocationEntry::Constant;
  if (auto Block = Value.getAsBlock()) {
    Entry.Bytes = *Block;
  } else {
    // Only the LEB128 forms say how to extend the value.
    Form Kind = Value.getForm();
    unsigned Size = Kind == DW_FORM_sdata || Kind == DW_FORM_udata ||
                            Kind == DW_FORM_implicit_const
                        ? 16
                        : getFixedFormByteSize(Kind, {}).value_or(0);
    APInt Bits(128, Value.getRawUValue(), Kind != DW_FORM_udata);
    Entry.Bytes.resize(16);
    writeBits(Entry.Bytes.data(), 0, Bits);
    Entry.Bytes.resize(Size);
  }
  Entry.Pieces = {{{{.Code = DW_OP_implicit_value, .Block = Entry.Bytes}}}};
  return Entry;
}

Expected<std::vector<LocationEntry>> locationsOf(const DWARFDie &Variable) {
  std::vector<LocationEntry> Entries;
  if (std::optional<DWARFFormValue> Value = Variable.find(DW_AT_const_value))
    Entries.push_back(constantEntry(*Value));
  if (!Variable.find(DW_AT_location))
    return Entries;
  Expected<DWARFLocationExpressionsVector> Locations =
      Variable.getLocations(DW_AT_location);
  if (!Locations)
    return Locations.takeError();
  for (const DWARFLocationExpression &Where : *Locations) {
    LocationEntry &Entry =
        Entries.emplace_back(Where.Expr, *Variable.getDwarfUnit());
    if (Where.Range) {
      Entry.Kind = LocationEntry::List;
      Entry.Low = Where.Range->LowPC;
      Entry.High = Where.Range->HighPC;
    }
  }
  return Entries;
}

std::optional<APInt> FrameContext::readMemory(uint64_t Address, unsigned Size) {
  const uint8_t *Bytes = memory(Address, Size);
  return Bytes ? std::optional(readBits(Bytes, 0, Size * 8)) : std::nullopt;
}

bool readVariable(const LocationEntry &Entry, FrameContext &Context,
                  ShownVariable &Shown) {
  Contents &Out = Shown.Value;
  Shown.InPieces = Entry.Pieces.size() > 1;
  bool Meaningful = true;
  uint64_t Offset = 0;
  for (const LocationEntry::Piece &Piece : Entry.Pieces) {
    if (Offset >= Out.sizeInBits())
      break;
    uint64_t Size = std::min(Piece.Size ? Piece.Size : Out.sizeInBits(),
                             Out.sizeInBits() - Offset);
    uint64_t From = Piece.SourceOffset;
    auto [Kind, Bits] = evaluate(Piece.Operations, Context);
    Meaningful &= Kind != Location::Meaningless;
    if (Kind == Location::Memory) {
      Shown.InMemory = true;
      if (const uint8_t *Bytes = Context.memory(Bits.getZExtValue() + From / 8,
                                                divideCeil(From % 8 + Size, 8)))
        From % 8 ? Out.set(Offset, readBits(Bytes, From % 8, Size))
                 : Out.set(Offset, Size, Bytes);
    } else if ((Kind == Location::Register || Kind == Location::Value) &&
               From < Bits.getBitWidth()) {
      // DWARF does not say how to widen a computed value that is too short, but
      // for one that is not negative, zero and sign extension agree.
      if (Kind == Location::Value && !Bits.isNegative() && Size <= 128 &&
          Bits.getBitWidth() < Size)
        Bits = Bits.zext(Size);
      Out.set(Offset, Bits.extractBits(
                          std::min(Size, Bits.getBitWidth() - From), From));
    }
    Offset += Size;
  }
  return Meaningful;
}

} // namespace locfuzz::oracles

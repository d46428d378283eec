#include "oracles/expression/Expression.h"
#include "oracles/common/Contents.h"
#include "llvm/ADT/APSInt.h"
#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include <algorithm>

namespace locfuzz::oracles {

using namespace dwarf;

SmallVector<Operation, 4> operationsOf(const DIExpression &Expression) {
  SmallVector<Operation, 4> Result;
  for (const DIExpression::ExprOperand &Op : Expression.expr_ops()) {
    unsigned Code = Op.getOp();
    if (Code == DW_OP_LLVM_fragment || Code == DW_OP_LLVM_tag_offset)
      continue;
    // A DWARF base type is a whole number of bytes.
    if (Code == DW_OP_LLVM_convert)
      Result.push_back({.Code = DW_OP_convert,
                        .A = Op.getArg(0),
                        .TypeBits = unsigned(alignTo(Op.getArg(0), 8)),
                        .Encoding = unsigned(Op.getArg(1))});
    else if (Code >= DW_OP_lit0 && Code <= DW_OP_lit31)
      Result.push_back({DW_OP_constu, Code - DW_OP_lit0});
    else
      Result.push_back({Code, Op.getNumArgs() > 0 ? Op.getArg(0) : 0,
                        Op.getNumArgs() > 1 ? Op.getArg(1) : 0});
  }
  return Result;
}

namespace {

struct Entry {
  enum Type { Generic, Signed, Unsigned, Float };
  APInt Bits;
  Type Kind = Generic;
};

Entry::Type typeOf(const Operation &Op) {
  if (!Op.TypeBits)
    return Entry::Generic;
  if (Op.Encoding == DW_ATE_float)
    return Entry::Float;
  return Op.Encoding == DW_ATE_signed || Op.Encoding == DW_ATE_signed_char
             ? Entry::Signed
             : Entry::Unsigned;
}

/// The generic type divides and compares as signed, and takes a modulus as
/// unsigned.
std::optional<Entry> binary(unsigned Code, const Entry &Left,
                            const Entry &Right, unsigned AddressBits) {
  const APInt &A = Left.Bits, &B = Right.Bits;
  if (A.getBitWidth() != B.getBitWidth() || Left.Kind == Entry::Float ||
      Right.Kind == Entry::Float)
    return {};
  // DWARF wants equal types. Where they differ in sign alone, consumers agree
  // unless an operand is negative.
  bool SignMatters = Code == DW_OP_div || Code == DW_OP_mod ||
                     (Code >= DW_OP_ge && Code <= DW_OP_lt);
  if (Left.Kind != Right.Kind && SignMatters &&
      (A.isNegative() || B.isNegative()))
    return {};
  if (B.isZero() && (Code == DW_OP_div || Code == DW_OP_mod))
    return {};

  bool Signed = Left.Kind != Entry::Unsigned;
  auto Same = [&](APInt Bits) { return Entry{std::move(Bits), Left.Kind}; };
  auto Truth = [&](bool Holds) { return Entry{APInt(AddressBits, Holds)}; };
  // clang-format off
  switch (Code) {
  case DW_OP_plus: return Same(A + B);
  case DW_OP_minus: return Same(A - B);
  case DW_OP_mul: return Same(A * B);
  case DW_OP_div: return Same(Signed ? A.sdiv(B) : A.udiv(B));
  case DW_OP_mod: return Same(Left.Kind == Entry::Signed ? A.srem(B) : A.urem(B));
  case DW_OP_and: return Same(A & B);
  case DW_OP_or: return Same(A | B);
  case DW_OP_xor: return Same(A ^ B);
  case DW_OP_shl: return Same(A.shl(B));
  case DW_OP_shr: return Same(A.lshr(B));
  case DW_OP_shra: return Same(A.ashr(B));
  case DW_OP_eq: return Truth(A == B);
  case DW_OP_ne: return Truth(A != B);
  case DW_OP_lt: return Truth(Signed ? A.slt(B) : A.ult(B));
  case DW_OP_le: return Truth(Signed ? A.sle(B) : A.ule(B));
  case DW_OP_gt: return Truth(Signed ? A.sgt(B) : A.ugt(B));
  case DW_OP_ge: return Truth(Signed ? A.sge(B) : A.uge(B));
  default: return {};
  }
  // clang-format on
}

class Evaluator {
public:
  explicit Evaluator(ExpressionContext &Context) : Context(Context) {}

  Location run(ArrayRef<Operation> Operations) {
    unsigned Budget = 10'000;
    for (size_t I = 0; I < Operations.size() && !Outcome;) {
      const Operation &Op = Operations[I++];
      if (!--Budget)
        meaningless();
      else if (Op.Code == DW_OP_skip ||
               (Op.Code == DW_OP_bra && !pop().Bits.isZero()))
        I = Op.A;
      else if (Op.Code != DW_OP_bra)
        apply(Op, I == Operations.size());
    }
    if (!Outcome && !Operations.empty())
      finish(Location::Memory, pop().Bits.zextOrTrunc(Context.AddressBits));
    return Outcome.value_or(Location());
  }

private:
  void finish(Location::KindTy Kind, APInt Bits = APInt()) {
    if (!Outcome)
      Outcome = {Kind, std::move(Bits)};
  }
  void meaningless() { finish(Location::Meaningless); }

  Entry pop() {
    if (!Stack.empty())
      return Stack.pop_back_val();
    meaningless();
    return {word(0)};
  }
  APInt word(uint64_t Value) const {
    return APInt(Context.AddressBits, Value, false, /*implicitTrunc=*/true);
  }
  unsigned widthOf(const Operation &Op) const {
    return Op.TypeBits ? Op.TypeBits : Context.AddressBits;
  }
  /// Pushes \p Bits plus \p Offset as the type of \p Op.
  void push(const Operation &Op, const std::optional<APInt> &Bits,
            uint64_t Offset = 0) {
    if (!Bits)
      return finish(Location::Unavailable);
    Stack.push_back({Bits->zextOrTrunc(widthOf(Op)) + Offset, typeOf(Op)});
  }
  void push(const Operation &Op, std::optional<uint64_t> Address,
            uint64_t Offset = 0) {
    push(Op, Address ? std::optional(word(*Address)) : std::nullopt, Offset);
  }
  void pick(uint64_t Depth) {
    if (Depth >= Stack.size())
      return meaningless();
    Stack.push_back(Entry(Stack[Stack.size() - 1 - Depth]));
  }

  void convert(const Operation &Op) {
    Entry From = pop();
    bool Widens = widthOf(Op) > From.Bits.getBitWidth();
    // DWARF leaves the sign of the generic type open.
    if (From.Kind == Entry::Float || typeOf(Op) == Entry::Float ||
        (Widens && From.Kind == Entry::Generic && From.Bits.isNegative()))
      return meaningless();
    push(Op, From.Kind == Entry::Signed ? From.Bits.sextOrTrunc(widthOf(Op))
                                        : From.Bits);
  }

  void unary(const Operation &Op) {
    Entry Top = pop();
    if (Top.Kind == Entry::Float)
      meaningless();
    else if (Op.Code == DW_OP_not)
      Top.Bits.flipAllBits();
    else if (Op.Code == DW_OP_plus_uconst)
      Top.Bits += Op.A;
    else if (Op.Code == DW_OP_neg ||
             (Top.Kind != Entry::Unsigned && Top.Bits.isNegative()))
      Top.Bits.negate();
    Stack.push_back(Top);
  }

  void apply(const Operation &Op, bool IsLast) {
    switch (Op.Code) {
    case DW_OP_regx:
      if (!IsLast)
        return meaningless();
      if (std::optional<APInt> Bits = Context.readRegister(Op.A))
        return finish(Location::Register, *Bits);
      return finish(Location::Unavailable);
    case DW_OP_stack_value:
      return IsLast ? finish(Location::Value, pop().Bits) : meaningless();
    case DW_OP_implicit_value:
    case DW_OP_const_type: {
      if (Op.Block.empty())
        return meaningless();
      APInt Bits = readBits(Op.Block.data(), 0, Op.Block.size() * 8);
      return Op.Code == DW_OP_const_type ? push(Op, Bits)
                                         : finish(Location::Value, Bits);
    }
    case DW_OP_constu:
    case DW_OP_consts:
      return push(Op, word(Op.A));
    case DW_OP_bregx:
      return push(Op, Context.readRegister(Op.A), Op.B);
    case DW_OP_fbreg:
      return push(Op, Context.frameBase(), Op.A);
    case DW_OP_call_frame_cfa:
      return push(Op, Context.callFrameAddress());
    case DW_OP_entry_value:
      return push(Op, Context.entryValue(Op.A));
    case DW_OP_LLVM_arg:
      if (std::optional<APInt> Bits = Context.argument(Op.A))
        return Stack.push_back({*Bits});
      return finish(Location::Unavailable);
    case DW_OP_deref:
    case DW_OP_deref_size: {
      uint64_t Size = Op.Code == DW_OP_deref ? Context.AddressBits / 8 : Op.A;
      if (!Size || Size * 8 > widthOf(Op))
        return meaningless();
      return push(Op, Context.readMemory(pop().Bits.getLimitedValue(), Size));
    }
    case DW_OP_convert:
      return convert(Op);
    case DW_OP_reinterpret:
      return push(Op, pop().Bits);
    case DW_OP_LLVM_extract_bits_sext:
    case DW_OP_LLVM_extract_bits_zext:
    case DW_OP_LLVM_entry_value:
      return meaningless();
    case DW_OP_dup:
      return pick(0);
    case DW_OP_over:
      return pick(1);
    case DW_OP_pick:
      return pick(Op.A);
    case DW_OP_drop:
      pop();
      return;
    case DW_OP_swap:
    case DW_OP_rot: {
      size_t Count = Op.Code == DW_OP_swap ? 2 : 3;
      if (Stack.size() < Count)
        return meaningless();
      std::rotate(Stack.end() - Count, Stack.end() - 1, Stack.end());
      return;
    }
    case DW_OP_not:
    case DW_OP_neg:
    case DW_OP_abs:
    case DW_OP_plus_uconst:
      return unary(Op);
    case DW_OP_nop:
      return;
    default:
      Entry Right = pop(), Left = pop();
      if (auto Result = binary(Op.Code, Left, Right, Context.AddressBits))
        return Stack.push_back(*Result);
      return meaningless();
    }
  }

  ExpressionContext &Context;
  SmallVector<Entry, 4> Stack;
  std::optional<Location> Outcome;
};

} // namespace

Location evaluate(ArrayRef<Operation> Operations, ExpressionContext &Context) {
  return Evaluator(Context).run(Operations);
}

} // namespace locfuzz::oracles

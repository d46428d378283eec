#include "harness/triage/ir/Flaws.h"
#include "oracles/expression/Operators.h"

namespace locfuzz {

using namespace dwarf;
using namespace oracles;

namespace {

/// Gives the operands as the back end would if it cleared their upper bits.
struct Operands final : ExpressionContext {
  explicit Operands(const Assignment &Executed) : Executed(Executed) {}

  std::optional<APInt> readMemory(uint64_t, unsigned) override { return {}; }
  std::optional<APInt> argument(unsigned Index) override {
    const ValueFacts &V = Executed.Values[Index];
    if (!V.Bits || V.Bits->getBitWidth() >= AddressBits)
      return V.Bits;
    return V.Opcode == ValueFacts::Constant && V.Bits->getBitWidth() > 1
               ? V.Bits->sext(AddressBits)
               : V.Bits->zext(AddressBits);
  }

  const Assignment &Executed;
};

bool isRelational(unsigned Code) {
  return Code >= DW_OP_ge && Code <= DW_OP_lt;
}

bool isBinary(unsigned Code) {
  return (Code >= DW_OP_eq && Code <= DW_OP_ne) ||
         is_contained({DW_OP_and, DW_OP_div, DW_OP_minus, DW_OP_mod, DW_OP_mul,
                       DW_OP_or, DW_OP_plus, DW_OP_shl, DW_OP_shr, DW_OP_shra,
                       DW_OP_xor},
                      Code);
}

/// \p A and \p B are on DWARF's stack, and stand for values of \p Width bits.
std::optional<Mechanism> flawOf(unsigned Code, const APInt &A, const APInt &B,
                                unsigned Width) {
  bool Narrow = Width < A.getBitWidth();
  auto NotSigned = [&](const APInt &X) {
    return Narrow && !X.isSignedIntN(Width);
  };
  auto NotUnsigned = [&](const APInt &X) { return Narrow && !X.isIntN(Width); };
  auto Negative = [&](const APInt &X) {
    return X[std::min(Width, X.getBitWidth()) - 1];
  };
  if (Code == DW_OP_div && (NotSigned(A) || NotSigned(B)))
    return Mechanism::DivNotExtended;
  if (Code == DW_OP_mod &&
      (Negative(A) || Negative(B) || NotUnsigned(A) || NotUnsigned(B)))
    return Mechanism::ModIsUnsigned;
  if (Code == DW_OP_shra && NotSigned(A))
    return Mechanism::ShraNotExtended;
  if (Code == DW_OP_shr && NotUnsigned(A))
    return Mechanism::ShrNotWrapped;
  if (is_contained({DW_OP_shl, DW_OP_shr, DW_OP_shra}, Code) && NotUnsigned(B))
    return Mechanism::ShiftCountNotWrapped;
  if (isRelational(Code) && (NotSigned(A) || NotSigned(B)))
    return Mechanism::CompareNotExtended;
  if (isRelational(Code) && A.isNegative() != B.isNegative())
    return Mechanism::CompareIsSigned;
  if ((Code == DW_OP_eq || Code == DW_OP_ne) && Narrow && A != B &&
      A.trunc(Width) == B.trunc(Width))
    return Mechanism::EqualitySeesUpperBits;
  return {};
}

} // namespace

std::optional<Mechanism> findFlaw(ArrayRef<Operation> Operations,
                                  unsigned AddressBits,
                                  const Assignment &Executed) {
  Operands Context(Executed);
  Context.AddressBits = AddressBits;
  auto TopAfter = [&](size_t Count, bool Second) {
    SmallVector<Operation> Prefix(Operations.take_front(Count));
    if (Second)
      Prefix.push_back({DW_OP_drop});
    Prefix.push_back({DW_OP_stack_value});
    Location Result = evaluate(Prefix, Context);
    return Result.Kind == Location::Value ? std::optional(Result.Bits)
                                          : std::nullopt;
  };

  // The width of the IR value that each entry stands for. A literal has none.
  SmallVector<unsigned> Widths;
  // Operands of differing signs are no flaw if the IR compared them as signed,
  // which the expression does not say. So that is blamed only if nothing else
  // is.
  std::optional<Mechanism> LastResort;
  for (auto [I, Op] : enumerate(Operations)) {
    std::optional<Mechanism> Flaw;
    if (Op.Code == DW_OP_LLVM_arg) {
      if (Op.A >= Executed.OperandCount || !Executed.Values[Op.A].Bits)
        return {};
      Widths.push_back(Executed.Values[Op.A].Bits->getBitWidth());
    } else if (Op.Code == DW_OP_constu || Op.Code == DW_OP_consts) {
      Widths.push_back(0);
    } else if (Op.Code == DW_OP_convert && !Widths.empty()) {
      std::optional<APInt> Top = TopAfter(I, false);
      if (Top && Op.A == 1 &&
          (Top->getLoBits(8).ugt(1) ||
           (Op.Encoding == DW_ATE_signed && (*Top)[0])))
        Flaw = Mechanism::ConvertReadsByte;
      Widths.back() = Op.A;
    } else if (isBinary(Op.Code) && Widths.size() > 1) {
      unsigned Right = Widths.pop_back_val();
      unsigned Width = Widths.back() ? Widths.back() : Right;
      Widths.back() = Op.Code >= DW_OP_eq ? 1 : Width;
      if (!Width || (Op.Code < DW_OP_eq && firstWideOperator(Op).empty() &&
                     Op.Code != DW_OP_shl))
        continue;
      std::optional<APInt> A = TopAfter(I, true), B = TopAfter(I, false);
      if (A && B && A->getBitWidth() == B->getBitWidth())
        Flaw = flawOf(Op.Code, *A, *B, Width);
    } else if (Op.Code == DW_OP_not && !Widths.empty() && Widths.back() == 1) {
      Flaw = Mechanism::NotFlipsUpperBits;
    }
    if (Flaw == Mechanism::CompareIsSigned)
      LastResort = std::exchange(Flaw, {});
    if (Flaw)
      return Flaw;
  }
  // What is left above a narrow result shows if the variable is wider.
  if (!LastResort && Widths.size() == 1 && Widths[0] &&
      Widths[0] < Executed.Size)
    if (std::optional<APInt> Top = TopAfter(Operations.size() - 1, false);
        Top && !Top->isIntN(Widths[0]))
      LastResort = Mechanism::ResultNotWrapped;
  return LastResort;
}

} // namespace locfuzz

#include "oracles/interpret/Complex.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/STLExtras.h"

namespace locfuzz::oracles {
namespace {

/// A float that remembers whether it was ever rounded.
struct Number {
  APFloat Value;
  bool IsExact = true;

  using Operation = APFloat::opStatus (APFloat::*)(const APFloat &,
                                                   RoundingMode);
  Number apply(Operation Op, const Number &Other) const {
    Number Result = *this;
    Result.IsExact &=
        (Result.Value.*Op)(Other.Value, RoundingMode::NearestTiesToEven) ==
            APFloat::opOK &&
        Other.IsExact;
    return Result;
  }
  Number operator+(const Number &B) const { return apply(&APFloat::add, B); }
  Number operator-(const Number &B) const {
    return apply(&APFloat::subtract, B);
  }
  Number operator*(const Number &B) const {
    return apply(&APFloat::multiply, B);
  }
  Number operator/(const Number &B) const { return apply(&APFloat::divide, B); }
};

} // namespace

bool isComplexRoutine(StringRef Name) {
  return (Name.consume_front("__mul") || Name.consume_front("__div")) &&
         is_contained({"sc3", "dc3", "xc3", "tc3"}, Name);
}

Lanes callComplexRoutine(StringRef Name, const fltSemantics &Format,
                         ArrayRef<Lane> Operands) {
  uint8_t Taints = 0;
  SmallVector<Number, 4> In;
  for (const Lane &L : Operands) {
    APFloat Value(Format, L.Bits);
    In.push_back({Value, Value.isFinite() && L.isDefined()});
    Taints |= derivedTaints(L.Taints);
  }
  const Number &A = In[0], &B = In[1], &C = In[2], &D = In[3];
  SmallVector<Number, 2> Parts;
  if (Name.starts_with("__mul")) {
    Parts = {A * C - B * D, A * D + B * C};
  } else {
    // Some libraries divide by the ratio of the parts first. That is only exact
    // if the ratio is, so this does the same.
    bool RealIsLarger = abs(C.Value) >= abs(D.Value);
    Number Ratio = RealIsLarger ? D / C : C / D;
    Number Scale = RealIsLarger ? D * Ratio + C : C * Ratio + D;
    if (RealIsLarger)
      Parts = {(B * Ratio + A) / Scale, (B - A * Ratio) / Scale};
    else
      Parts = {(A * Ratio + B) / Scale, (B * Ratio - A) / Scale};
  }

  Lanes Result;
  // The formulas also differ in the sign of a zero, and in how they scale.
  for (const Number &Part : Parts)
    Result.emplace_back(
        Part.Value.bitcastToAPInt(),
        uint8_t(Taints |
                (Part.IsExact && Part.Value.isNormal() ? 0 : Unspecified)));
  return Result;
}

} // namespace locfuzz::oracles

#include "fuzzers/model/Arithmetic.h"
#include "llvm/ADT/APInt.h"
#include "llvm/Support/ErrorHandling.h"
#include <cmath>
#include <limits>

using namespace llvm;

namespace locfuzz::fuzzers {

static uint64_t extend(uint64_t Value, unsigned Bits, bool Signed) {
  return Signed ? SignExtend64(Value, Bits) : Value & maxUIntN(Bits);
}

template <typename T> static std::optional<uint64_t> roundTo(double D) {
  using Limits = std::numeric_limits<T>;
  if (D != 0 && !(std::abs(D) >= Limits::min() && std::abs(D) <= Limits::max()))
    return std::nullopt;
  return fromDouble(T(D));
}

static std::optional<uint64_t> convertFloat(double D, Scalar To) {
  if (isFloat(To))
    return To == Scalar::F32 ? roundTo<float>(D) : roundTo<double>(D);
  if (To == Scalar::Bool)
    return D != 0;
  double Limit = std::ldexp(1, bitsOf(To) - isSigned(To));
  if (!(D < Limit && D > (isSigned(To) ? -Limit : -1)))
    return std::nullopt;
  return isSigned(To) ? uint64_t(int64_t(D)) : uint64_t(D);
}

std::optional<uint64_t> convert(uint64_t Value, Scalar From, Scalar To) {
  if (isFloat(From))
    return convertFloat(asDouble(Value), To);
  // Convert directly, because going through double would round twice.
  if (To == Scalar::F32)
    return fromDouble(isSigned(From) ? float(int64_t(Value)) : float(Value));
  if (To == Scalar::F64)
    return fromDouble(isSigned(From) ? double(int64_t(Value)) : double(Value));
  if (To == Scalar::Bool)
    return Value != 0;
  return extend(Value, bitsOf(To), isSigned(To));
}

uint64_t storedIn(Field F, uint64_t Value) {
  return F.Bits ? extend(Value, F.Bits, isSigned(F.Element)) : Value;
}

template <typename T> static bool compare(Op O, T A, T B) {
  switch (O) {
  case Op::Less:
    return A < B;
  case Op::Greater:
    return A > B;
  case Op::LessEqual:
    return A <= B;
  case Op::GreaterEqual:
    return A >= B;
  case Op::Equal:
    return A == B;
  default:
    return A != B;
  }
}

// A double is wide enough that rounding these results to float is exact.
static double computeFloat(Op O, double A, double B) {
  switch (O) {
  case Op::Add:
    return A + B;
  case Op::Sub:
    return A - B;
  case Op::Mul:
    return A * B;
  default:
    return B == 0 ? NAN : A / B;
  }
}

/// Applies an operator that can wrap. \p Undefined says whether the operation
/// would be undefined in a signed type.
static APInt computeWrapping(Op O, const APInt &A, const APInt &B, Facts &Run,
                             bool &Undefined) {
  using Method = APInt (APInt::*)(const APInt &, bool &) const;
  auto Apply = [&](Method Signed, Method Unsigned) {
    bool Wraps;
    (void)(A.*Signed)(B, Undefined);
    APInt Result = (A.*Unsigned)(B, Wraps);
    Run.SignedWrap |= Undefined;
    Run.UnsignedWrap |= Wraps;
    return Result;
  };
  switch (O) {
  case Op::Add:
    return Apply(&APInt::sadd_ov, &APInt::uadd_ov);
  case Op::Sub:
    return Apply(&APInt::ssub_ov, &APInt::usub_ov);
  case Op::Mul:
    return Apply(&APInt::smul_ov, &APInt::umul_ov);
  default:
    return Apply(&APInt::sshl_ov, &APInt::ushl_ov);
  }
}

static std::optional<uint64_t> computeInteger(Op O, Scalar Ty, uint64_t A,
                                              uint64_t B, Facts &Run) {
  unsigned Bits = bitsOf(Ty);
  bool Signed = isSigned(Ty);
  int64_t SA = A, SB = B;
  if (isShift(O) && (B >= Bits || (O == Op::Shl && Signed && SA < 0)))
    return std::nullopt;
  switch (O) {
  case Op::And:
    return A & B;
  case Op::Xor:
    return A ^ B;
  case Op::Or:
    return A | B;
  case Op::Shr:
    return Signed ? SA >> B : A >> B;
  case Op::Div:
  case Op::Rem:
    if (B == 0 || (Signed && SA == minIntN(Bits) && SB == -1))
      return std::nullopt;
    if (O == Op::Div)
      return Signed ? SA / SB : A / B;
    return Signed ? SA % SB : A % B;
  default:
    bool Undefined;
    APInt Result = computeWrapping(O, APInt(Bits, A, Signed),
                                   APInt(Bits, B, Signed), Run, Undefined);
    if (Signed && Undefined)
      return std::nullopt;
    return extend(Result.getZExtValue(), Bits, Signed);
  }
}

std::optional<uint64_t> compute(Op O, Scalar Ty, uint64_t A, uint64_t B,
                                Facts &Run) {
  if (isFloat(Ty))
    return isComparison(O)
               ? compare(O, asDouble(A), asDouble(B))
               : convertFloat(computeFloat(O, asDouble(A), asDouble(B)), Ty);
  if (isComparison(O))
    return isSigned(Ty) ? compare<int64_t>(O, A, B) : compare(O, A, B);
  return computeInteger(O, Ty, A, B, Run);
}

} // namespace locfuzz::fuzzers

// The ways in which a floating-point instruction may depart from IEEE 754.
#pragma once

#include "oracles/interpret/Lane.h"

namespace llvm {
class Function;
class Instruction;
} // namespace llvm

namespace locfuzz::oracles {

struct FloatMode {
  /// An operand or a result that is a NaN, or an infinity, gives poison.
  bool NoNaNs = false, NoInfinities = false;
  /// The compiler may reassociate, fuse or approximate, or flip a zero's sign.
  bool Inexact = false;
  /// A denormal operand or result may be replaced with zero.
  bool FlushesDenormals = false;

  /// What the attributes and loop hints of \p F allow in all of its body.
  static FloatMode of(const Function &F);
  /// The mode of \p I in a function whose mode is \p Enclosing.
  static FloatMode of(const Instruction &I, FloatMode Enclosing);

  bool isStrict() const {
    return !NoNaNs && !NoInfinities && !Inexact && !FlushesDenormals;
  }
  /// The taints that the result gets from an operand or result \p L.
  uint8_t taintsFrom(const Lane &L, const Type *Scalar) const;
};

} // namespace locfuzz::oracles

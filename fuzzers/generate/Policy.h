// What one program is made of, and in which proportions.
//
// Each program draws its own policy and leaves most features out altogether
// (swarm testing), so that no feature can mask the others in every program.

#ifndef LOCFUZZ_FUZZERS_GENERATE_POLICY_H
#define LOCFUZZ_FUZZERS_GENERATE_POLICY_H

#include "fuzzers/generate/Random.h"
#include "fuzzers/model/Program.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

namespace locfuzz::fuzzers {

class Builder;

/// A shape of code that the generator can add.
struct Feature {
  llvm::StringLiteral Name;
  /// The percentage of programs that may use it.
  unsigned Chance;
  /// How often those programs use it, relative to other features.
  unsigned Weight;
  void (*Emit)(Builder &);
};

/// The features, in one table for each file that defines some.
llvm::ArrayRef<Feature> valueFeatures(), memoryFeatures(), flowFeatures(),
    callFeatures();
llvm::ArrayRef<Feature> features();

/// Scalar types that a program uses or leaves out together.
struct TypeFamily {
  llvm::StringLiteral Name;
  unsigned Chance;
  Scalar First, Last;
};

llvm::ArrayRef<TypeFamily> typeFamilies();

struct Policy {
  explicit Policy(Random &Rng);

  /// Relative weights. Features is indexed like features(), Types by Scalar,
  /// and Operators by Op.
  llvm::SmallVector<unsigned, 64> Features, Types, Operators;
  /// How often to make each of these choices, in percent.
  unsigned ConstantOperands, InputOperands, LargeConstants, NegativeConstants;
  unsigned DeepExpressions, OpaqueBounds;
  bool ProvenFlags;
};

} // namespace locfuzz::fuzzers

#endif

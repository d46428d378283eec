// The C types of the program model, laid out alike on every target.

#ifndef LOCFUZZ_FUZZERS_MODEL_DATATYPE_H
#define LOCFUZZ_FUZZERS_MODEL_DATATYPE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include <algorithm>
#include <array>
#include <cstdint>

namespace locfuzz::fuzzers {

/// Ordered so that the usual arithmetic conversions pick the greater of two.
enum class Scalar : uint8_t {
  Void,
  Bool,
  I8,
  U8,
  I16,
  U16,
  I32,
  U32,
  I64,
  U64,
  F32,
  F64
};

struct ScalarInfo {
  llvm::StringLiteral Name;
  llvm::StringLiteral Spelling;
  /// The size in memory.
  unsigned Bits;
  bool IsSigned;
};

/// Indexed by Scalar.
inline constexpr ScalarInfo Scalars[] = {
    {"void", "void", 0, false},     {"bool", "_Bool", 8, false},
    {"i8", "signed char", 8, true}, {"u8", "unsigned char", 8, false},
    {"i16", "short", 16, true},     {"u16", "unsigned short", 16, false},
    {"i32", "int", 32, true},       {"u32", "unsigned", 32, false},
    {"i64", "long long", 64, true}, {"u64", "unsigned long long", 64, false},
    {"f32", "float", 32, false},    {"f64", "double", 64, false}};

inline const ScalarInfo &info(Scalar S) { return Scalars[unsigned(S)]; }
inline unsigned bitsOf(Scalar S) { return info(S).Bits; }
inline bool isSigned(Scalar S) { return info(S).IsSigned; }
inline bool isFloat(Scalar S) { return S >= Scalar::F32; }
inline Scalar promoted(Scalar S) { return std::max(S, Scalar::I32); }
inline Scalar commonType(Scalar A, Scalar B) {
  return promoted(std::max(A, B));
}

struct Field {
  Scalar Element = Scalar::Void;
  /// The width of a bit-field of int or unsigned, or 0 for a whole scalar.
  uint8_t Bits = 0;

  /// A bit-field is narrower than int, so it always reads as int.
  Scalar valueType() const { return Bits ? Scalar::I32 : Element; }
  bool operator==(const Field &) const = default;
};

enum class TypeKind : uint8_t { Scalar, Pointer, Array, Vector, Struct };

/// Types are compared by structure and refer to no table, so code can move
/// between programs. Aggregates hold scalars only, and pointers point to them.
struct DataType {
  static constexpr unsigned MaxFields = 8;
  static constexpr unsigned MaxElements = 64;
  static constexpr unsigned VectorBits = 128;

  TypeKind Kind = TypeKind::Scalar;
  Scalar Element = Scalar::Void;
  /// The number of scalar leaves.
  uint8_t Count = 1;
  std::array<Field, MaxFields> Fields = {};

  DataType() = default;
  DataType(Scalar S) : Element(S) {}
  static DataType pointerTo(Scalar S);
  static DataType arrayOf(Scalar S, unsigned Count);
  static DataType vectorOf(Scalar S);
  static DataType structOf(llvm::ArrayRef<Field> Fields);

  bool isVoid() const { return *this == DataType(); }
  bool isArithmetic() const {
    return Kind == TypeKind::Scalar && Element != Scalar::Void;
  }
  bool isInteger() const { return isArithmetic() && !isFloat(Element); }
  bool isPointer() const { return Kind == TypeKind::Pointer; }
  bool isArray() const { return Kind == TypeKind::Array; }
  bool isVector() const { return Kind == TypeKind::Vector; }
  bool isStruct() const { return Kind == TypeKind::Struct; }
  bool isComposite() const { return Kind >= TypeKind::Array; }
  bool hasBitFields() const;
  /// Whether a variable can have this type.
  bool isWellFormed() const;

  Field leaf(unsigned I) const {
    return isStruct() ? Fields[I] : Field{Element};
  }
  /// The offset at which leaf \p I starts. If I is Count, this is where the
  /// last leaf ends.
  unsigned bitOffset(unsigned I) const;
  /// In bytes. Do not call these on a pointer, whose size depends on the
  /// target.
  unsigned size() const;
  unsigned alignment() const;

  bool operator==(const DataType &) const = default;
};

} // namespace locfuzz::fuzzers

#endif

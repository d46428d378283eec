// Evaluates location expressions as DWARF 5 defines them: the generic type is
// address-sized, and typed operations keep their types.
#pragma once

#include "support/LLVM.h"
#include "llvm/ADT/APInt.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include <cstdint>
#include <optional>

namespace llvm {
class DIExpression;
} // namespace llvm

namespace locfuzz::oracles {

/// One operator with its operands decoded. Families are folded into their
/// general member (DW_OP_lit3 is DW_OP_constu 3, DW_OP_reg3 is DW_OP_regx 3),
/// a branch holds the index of its target, and a type is given in place.
struct Operation {
  unsigned Code;
  uint64_t A = 0, B = 0;
  /// The type of a typed operation. TypeBits is 0 for the generic type.
  unsigned TypeBits = 0, Encoding = 0;
  ArrayRef<uint8_t> Block;
};

/// The operations of an IR expression, without its fragment.
SmallVector<Operation, 4> operationsOf(const DIExpression &Expression);

/// The state of the program that an expression reads. A function returns
/// nothing if the value is unavailable.
class ExpressionContext {
public:
  virtual ~ExpressionContext() = default;
  virtual std::optional<APInt> readMemory(uint64_t Address, unsigned Size) = 0;
  virtual std::optional<APInt> readRegister(unsigned Number) { return {}; }
  virtual std::optional<APInt> entryValue(unsigned Register) { return {}; }
  virtual std::optional<uint64_t> frameBase() { return {}; }
  virtual std::optional<uint64_t> callFrameAddress() { return {}; }
  /// The operand of DW_OP_LLVM_arg, at least address-sized.
  virtual std::optional<APInt> argument(unsigned Index) { return {}; }

  unsigned AddressBits = 64;
};

struct Location {
  enum KindTy {
    Unavailable,
    /// DWARF gives the expression no meaning, or locfuzz does not know it.
    Meaningless,
    Register,
    Memory,
    Value
  };
  KindTy Kind = Unavailable;
  /// The contents of the register, the address, or the value.
  APInt Bits;
};

/// Evaluates \p Operations, which must not include DW_OP_piece.
Location evaluate(ArrayRef<Operation> Operations, ExpressionContext &Context);

} // namespace locfuzz::oracles

// Runs the IR as it is between two passes, and testifies what each suspect
// variable shows at its stop and which records made it so.
#pragma once

#include "oracles/judge/Judge.h"
#include "oracles/reference/Records.h"

namespace locfuzz {

/// An IR value as it was when a record was executed. The IR changes afterwards,
/// so pointers here serve only to be compared.
struct ValueFacts {
  enum : unsigned { Constant = 0, Argument = 1000 };

  const void *Id;
  /// An instruction's opcode, or one of the above.
  unsigned Opcode;
  /// The predicate of a comparison, or which intrinsic is called.
  unsigned Variant = 0;
  /// Nothing for poison.
  std::optional<APInt> Bits;
  /// Indices of other facts of the same execution.
  SmallVector<unsigned, 3> Operands;
};

/// One execution of a record.
struct Assignment {
  const void *Id, *Block;
  oracles::Record::KindTy Is;
  const void *Expression;
  uint64_t Offset, Size;
  unsigned Interval;
  /// The record's operands come first, then what they were computed from.
  SmallVector<ValueFacts, 0> Values;
  unsigned OperandCount;
  /// What the variable then showed.
  oracles::Contents Result;
  /// The first operator that DWARF's arithmetic gets wrong here, if any, and
  /// the IR instruction for which it stands.
  StringRef Flaw;
  unsigned FlawedOpcode = 0;
  /// The expression may not outlive its module, so its elements are copied.
  SmallVector<uint64_t, 0> Elements;

  /// How many real calls come before the record in its block.
  unsigned AfterCall = 0;

  /// "#dbg_value(sdiv = -13, !DIExpression())"
  std::string print() const;
};

bool isRealCall(const Instruction &I);

/// The instruction that last wrote a variable's memory.
struct Writer {
  enum Kind { None, Store, IndexedStore };
  Kind Is = None;
  const void *Id = nullptr;
};

struct Sighting {
  enum State { NotRun, Unavailable, Right, Wrong };
  State Is = NotRun;
  APInt Shown = APInt();
  oracles::Verdict Timing = oracles::Verdict::Right;
  /// The latest assignments to the leaf, the one in force last.
  SmallVector<std::shared_ptr<const Assignment>, 0> Log;
  /// For a stop between calls, the assignments in that interval.
  SmallVector<std::shared_ptr<const Assignment>, 0> Within;
  Writer Written;

  const Assignment *inForce() const {
    return Log.empty() ? nullptr : Log.back().get();
  }
};

/// The records that the suspect variables have, executed or not.
struct RecordCensus {
  /// Each record's expression.
  DenseMap<const void *, const DIExpression *> Records;
  /// By variable: the operators in its records, and the opcodes of what their
  /// operands are computed from.
  DenseSet<std::pair<const oracles::Variable *, unsigned>> Operators, Opcodes;
};

/// Makes one judge serve many runs.
class Witness {
public:
  explicit Witness(const oracles::Reference &Ref) : Verdicts(Ref) {}

  std::vector<Sighting> observe(const Module &M,
                                ArrayRef<const oracles::Mismatch *> Probes);
  RecordCensus census(const Module &M,
                      ArrayRef<const oracles::Mismatch *> Probes) const;

private:
  oracles::Judge Verdicts;
};

/// Whether \p Seen is the very fault of \p Probe, and not another that happens
/// to strike the same leaf.
bool shows(const Sighting &Seen, const oracles::Mismatch &Probe);

} // namespace locfuzz

// Runs the IR as it is between two passes, and notes what each wrong variable
// shows at its stop and which records made it so. The IR changes afterwards, so
// nothing here points into it.
#pragma once

#include "harness/finding/Signature.h"
#include "harness/triage/ir/Identities.h"
#include "oracles/judge/Judge.h"
#include "oracles/reference/Records.h"
#include "llvm/ADT/DenseSet.h"

namespace locfuzz {

/// An IR value as it was when a record was executed.
struct ValueFacts {
  enum : unsigned { Constant = 0, Argument = 1000 };

  ObjectId Id;
  /// An instruction's opcode, or one of the above.
  unsigned Opcode;
  /// The predicate of a comparison, or which intrinsic is called.
  unsigned Variant = 0;
  /// Nothing for poison.
  std::optional<APInt> Bits;
  /// Indices of other facts of the same execution.
  SmallVector<unsigned, 3> Operands;
};

/// The elements of a DIExpression.
using ExpressionElements = SmallVector<uint64_t, 0>;

/// One execution of a record.
struct Assignment {
  /// Of the record, which is 0 if assignment tracking made it up, and its
  /// block.
  ObjectId Id, Block;
  oracles::Record::KindTy Kind;
  ExpressionElements Expression;
  /// The bits of the variable that it describes.
  uint64_t Offset, Size;
  unsigned Interval;
  /// The record's operands come first, then what they were computed from.
  SmallVector<ValueFacts, 0> Values;
  unsigned OperandCount;
  /// What the variable then showed.
  oracles::Contents Result;
  /// The first operator that DWARF's arithmetic gets wrong here, if any.
  std::optional<Mechanism> Flaw;
  /// How many real calls come before the record in its block.
  unsigned AfterCall = 0;

  bool isInMemory() const { return Kind == oracles::Record::InMemory; }
  /// "#dbg_value(sdiv = -13, !DIExpression())"
  std::string print() const;
};

/// A call that the program makes, and not an intrinsic or one that a pass
/// added.
bool isRealCall(const Instruction &I);

/// The instruction that last wrote a variable's memory.
struct Writer {
  enum KindTy { None, Store, IndexedStore } Kind = None;
  ObjectId Id = 0;
};

/// How one wrong variable reads in the IR, at the stop where the binary has it
/// wrong.
struct IRReading {
  /// NotRun means that the IR could not be run as far as the stop.
  enum StateTy { NotRun, Unavailable, Right, Wrong } State = NotRun;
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

/// The records that the wrong variables have, executed or not.
struct RecordIndex {
  DenseMap<ObjectId, ExpressionElements> Expressions;
  /// By variable: the operators in its records, and the opcodes of what their
  /// operands are computed from.
  DenseSet<std::pair<const oracles::Variable *, unsigned>> Operators, Opcodes;

  bool has(ObjectId Record) const { return Expressions.contains(Record); }
};

/// Each probe is a wrong value of the binary, to be looked for in the IR.
class IRObserver {
public:
  explicit IRObserver(const oracles::Reference &Ref) : Verdicts(Ref) {}

  std::vector<IRReading> observe(const Module &M,
                                 ArrayRef<const oracles::Mismatch *> Probes);
  RecordIndex index(const Module &M,
                    ArrayRef<const oracles::Mismatch *> Probes);

  Identities Ids;

private:
  /// One judge serves every run.
  oracles::Judge Verdicts;
};

/// Whether \p Seen is the very fault of \p Probe, and not another that happens
/// to strike the same leaf.
bool shows(const IRReading &Seen, const oracles::Mismatch &Probe);

} // namespace locfuzz

// A function's debug records, arranged by the step before which each applies.
#pragma once

#include "oracles/expression/Expression.h"
#include "oracles/interpret/Interpreter.h"
#include "oracles/reference/Variable.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include <functional>
#include <map>
#include <vector>

namespace locfuzz::oracles {

/// The meaning of a #dbg_value, #dbg_declare or #dbg_assign.
struct Record {
  enum KindTy {
    /// The variable is unavailable from here on.
    Kill,
    /// It has the value of the one operand.
    Copy,
    /// It has the value of the expression.
    Computed,
    /// It lives in memory, at the address that the expression gives.
    InMemory,
  };

  KindTy Kind;
  unsigned Instance;
  /// The bits of the variable that are described.
  uint64_t Offset, Size;
  SmallVector<const Value *, 1> Operands;
  SmallVector<Operation, 2> Operations;
  const DIExpression *Expression;
  /// The instruction before which the record takes effect.
  const Instruction *Before;
  /// Null if the location is one that assignment tracking deduced.
  const DbgVariableRecord *Source;
};

/// A variable in one inlined copy of its function.
struct Instance {
  const Variable *Var;
  const DILocalVariable *Node;
  const DILocation *InlinedAt;
};

/// One frame as a debugger lists it: a function, perhaps inlined.
struct LogicalFrame {
  unsigned Function;
  const DILocation *InlinedAt;
  /// The instances in scope.
  SmallVector<unsigned, 8> Instances;
};

/// Returns the variable to track for a node, or null to ignore the node.
using VariableFilter = std::function<const Variable *(const DILocalVariable &)>;

class FunctionRecords {
public:
  /// Keeps only the records of the variables that \p Filter selects.
  FunctionRecords(const Code &Body, const VariableTable &Table,
                  const VariableFilter &Filter);

  ArrayRef<Record> before(unsigned Step) const {
    return ArrayRef(Records).slice(First[Step], First[Step + 1] - First[Step]);
  }
  /// The frames that an instruction belongs to, outermost first.
  ArrayRef<LogicalFrame> framesAt(const Instruction &I);

  /// The function's index in the variable table.
  unsigned Function;
  std::vector<Instance> Instances;
  std::vector<Record> Records;

private:
  const VariableTable &Table;
  /// For each step, the index of its first record.
  std::vector<unsigned> First;
  using Scope = std::pair<const DIScope *, const DILocation *>;
  DenseMap<Scope, SmallVector<unsigned, 4>> Members;
  std::map<Scope, SmallVector<LogicalFrame, 1>> Frames;
};

} // namespace locfuzz::oracles

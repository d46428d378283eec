// Source variables, and the scalar leaves by which they are compared.
#pragma once

#include "support/LLVM.h"
#include "llvm/ADT/APInt.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringMap.h"
#include <deque>
#include <string>
#include <vector>

namespace llvm {
class DILocalVariable;
class Module;
} // namespace llvm

namespace locfuzz::oracles {

/// One scalar of a variable: all of it, or one member or element.
struct Leaf {
  enum Encoding : uint8_t { Signed, Unsigned, Float, Pointer };

  /// What follows the variable's name: "", "[1]", ".job.prio".
  std::string Path;
  /// In bits, without any padding.
  unsigned Offset, Size;
  Encoding Reads;

  /// Prints \p Value according to the encoding.
  std::string print(const APInt &Value) const;
};

struct Variable {
  unsigned Id, Function;
  std::string Name;
  unsigned Line;
  /// In bytes, up to the end of the last leaf.
  unsigned Size = 0;
  /// In order of offset.
  std::vector<Leaf> Leaves;
  std::string File;
  bool IsParameter = false;
  /// Another variable has the same function, name and line.
  bool Ambiguous = false;
  /// Part of it is past the limit on leaves, or has no fixed layout.
  bool Incomplete = false;
};

/// The locals and parameters of a program. A variable is known by its function,
/// name and line, which every pass and every debug format preserves.
class VariableTable {
public:
  static constexpr unsigned MaxLeaves = 1024, Unknown = ~0U;

  explicit VariableTable(const Module &M);

  /// Returns Unknown for a function that the program does not have.
  unsigned function(StringRef Name) const;
  StringRef functionName(unsigned Id) const { return Functions[Id].Name; }
  unsigned functionCount() const { return Functions.size(); }

  /// Returns null for a variable that cannot be judged.
  const Variable *find(unsigned Function, StringRef Name, unsigned Line) const;
  const Variable *find(const DILocalVariable &Node) const;
  const std::deque<Variable> &variables() const { return Variables; }

private:
  struct FunctionEntry {
    std::string Name;
    DenseMap<std::pair<StringRef, unsigned>, Variable *> Variables;
  };

  unsigned addFunction(StringRef Name);

  std::deque<Variable> Variables;
  std::vector<FunctionEntry> Functions;
  StringMap<unsigned> FunctionIds;
};

} // namespace locfuzz::oracles

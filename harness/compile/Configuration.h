// A program, and one way of compiling it.
#pragma once

#include "oracles/target/Target.h"
#include "support/Program.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/JSON.h"

namespace locfuzz {

struct Source {
  enum Language { C, IR };

  /// The path as the user gave it, or a name for a generated program.
  std::string Name;
  Language Is;
  /// C, or IR as text or bitcode.
  std::string Text;
  /// Name is a file with this text.
  bool OnDisk = false;
  /// If set, builds the IR in place of Text, and the same each time.
  std::function<std::unique_ptr<Module>(LLVMContext &)> Make;
};

/// Reads a .c, .ll or .bc file.
Expected<Source> readSource(StringRef Path);

namespace pipeline {
inline constexpr StringLiteral InstrRef = "instr-ref", DbgValue = "dbg-value",
                               Default = "default";
} // namespace pipeline

struct Configuration {
  const oracles::Target *Target = nullptr;
  std::string Pipeline = pipeline::Default.str();
  /// What follows -O. With Passes it applies to the back end alone.
  std::string Level = "2";
  std::optional<std::string> Passes;
  /// Flags for clang. Those after -mllvm apply to IR too.
  Command CFlags;
  /// For IR, as llc takes them: -fast-isel, -global-isel, -mcpu= and
  /// -debugger-tune=.
  Command LlcFlags;
  /// An external clang, or nothing for the linked LLVM.
  std::string Compiler;
  Command Plugins;
  bool Debugify = false;
  /// Functions to call, and argument vectors for them, in place of main.
  Command Entries, Arguments;
  /// For each run of the optimiser or the back end, in seconds. 0 suits the
  /// limit to the size of the program.
  unsigned Timeout = 0;

  /// "x86_64/instr-ref"
  std::string name() const { return (Target->Name + "/" + Pipeline).str(); }
  /// "x86_64/instr-ref -O2"
  std::string describe() const;
  /// The options of `locfuzz check` that give this configuration.
  Command options() const;
  /// The flags after each -mllvm.
  Command llvmFlags() const;
};

json::Value toJSON(const Configuration &);
bool fromJSON(const json::Value &, Configuration &, json::Path);

} // namespace locfuzz

// Table-driven tests of the interpreter. A rule is a program with a hole, one
// text for the hole that breaks the rule, and one that keeps it.
#pragma once

#include "oracles/interpret/Interpreter.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/SourceMgr.h"
#include <gtest/gtest.h>
#include <string>

namespace locfuzz::oracles::rules {

// How a run ends. It may also be undecided, which is spelt as the reason's
// name, a colon and the message.
inline constexpr char Exact[] = "exact", IsPoison[] = "poison",
                      IsUndef[] = "undef", IsUnspecified[] = "unspecified";

struct Rule {
  const char *Name;
  /// A regular expression for how the program that breaks the rule ends.
  const char *Broken;
  const char *Breaks, *Keeps;
  /// The body of main, which must define the i32 %r. Each $ is a hole.
  const char *Body;
  /// The rest of the module, which may have holes too.
  const char *Rest = "";
};

inline std::string programOf(const Rule &R, StringRef Filling) {
  std::string Text = std::string(R"(
    target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
    target triple = "x86_64-unknown-linux-gnu"
    define i32 @main() {
    )") + R.Body + "\nret i32 %r\n}\n" +
                     R.Rest;
  for (size_t At; (At = Text.find('$')) != std::string::npos;)
    Text.replace(At, 1, Filling);
  return Text;
}

inline std::string run(const std::string &Text, RunOptions Options = {}) {
  LLVMContext Context;
  SMDiagnostic Diagnostic;
  std::unique_ptr<Module> M = parseAssemblyString(Text, Diagnostic, Context);
  if (!M)
    return "invalid IR: " + Diagnostic.getMessage().str();
  std::string Ending;
  if (raw_string_ostream OS(Ending); verifyModule(*M, &OS))
    return "invalid IR: " + Ending;

  Listener Silent;
  Expected<Lanes> Result = Interpreter(*M, std::move(Options)).run(Silent);
  if (!Result) {
    handleAllErrors(Result.takeError(), [&](const Undecided &Why) {
      Ending = (nameOf(Why.Why) + ": " + Why.Message).str();
    });
    return Ending;
  }
  if (Result->empty())
    return Exact;
  const Lane &L = Result->front();
  return L.isPoison()     ? IsPoison
         : !L.isDefined() ? IsUndef
         : L.Taints       ? IsUnspecified
                          : Exact;
}

inline void check(ArrayRef<Rule> Rules, const RunOptions &Options = {}) {
  for (const Rule &R : Rules) {
    SCOPED_TRACE(R.Name);
    std::string Ending = run(programOf(R, R.Breaks), Options);
    EXPECT_TRUE(Regex(std::string("^") + R.Broken + "( in .*)?$").match(Ending))
        << "ends with '" << Ending << "', not '" << R.Broken << "'";
    EXPECT_EQ(run(programOf(R, R.Keeps), Options), Exact);
  }
}

} // namespace locfuzz::oracles::rules

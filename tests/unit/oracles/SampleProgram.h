// Small programs with debug info, for the tests of the judge and of the DWARF
// oracle.
#pragma once

#include "oracles/reference/Reference.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/SourceMgr.h"
#include <memory>
#include <string>

namespace locfuzz::oracles {

/// The debug info that every sample shares. The function main (!10) has the
/// variables `int x`, `long wide` and `int *p`, and f (!20) has `int n`.
inline constexpr StringLiteral SampleMetadata = R"(
declare void @sink()
declare void @escape(ptr)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "sample.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{i32 7, !"Dwarf Version", i32 5}
!4 = !DISubroutineType(types: !{})
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!7 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !5, size: 64)
!10 = distinct !DISubprogram(name: "main", file: !1, line: 1, type: !4, unit: !0, spFlags: DISPFlagDefinition)
!11 = !DILocation(line: 5, scope: !10)
!12 = !DILocalVariable(name: "x", scope: !10, file: !1, line: 2, type: !5)
!13 = !DILocalVariable(name: "wide", scope: !10, file: !1, line: 3, type: !6)
!14 = !DILocalVariable(name: "p", scope: !10, file: !1, line: 4, type: !7)
!20 = distinct !DISubprogram(name: "f", file: !1, line: 10, type: !4, unit: !0, spFlags: DISPFlagDefinition)
!21 = !DILocation(line: 11, scope: !20)
!22 = !DILocalVariable(name: "n", arg: 1, scope: !20, file: !1, line: 10, type: !5)
)";

/// Turns \p Text into a module's text. In it, `x := i32 1` stands for a
/// #dbg_value, `x lives in %slot` for a #dbg_declare, and `sink` on a line of
/// its own for an opaque call in main.
inline std::string sampleIR(StringRef Text) {
  constexpr std::pair<const char *, const char *> Shorthands[] = {
      {"([a-z]+) := (.*)$", R"(#dbg_value(\2, <\1>))"},
      {"([a-z]+) lives in (.*)$", R"(#dbg_declare(ptr \2, <\1>))"},
      {"<x>", "!12, !DIExpression(), !11"},
      {"<wide>", "!13, !DIExpression(), !11"},
      {"<p>", "!14, !DIExpression(), !11"},
      {"<n>", "!22, !DIExpression(), !21"},
      {"^ *sink$", "call void @sink(), !dbg !11"}};
  std::string IR = "target triple = \"x86_64-unknown-linux-gnu\"\n";
  for (StringRef Rest = Text; !Rest.empty(); Rest = Rest.split('\n').second) {
    std::string Line = Rest.split('\n').first.str();
    for (auto [Pattern, Replacement] : Shorthands)
      Line = Regex(Pattern).sub(Replacement, Line);
    IR += Line + "\n";
  }
  return IR + SampleMetadata.str();
}

/// The text of a main function that runs \p Body and returns 0.
inline std::string mainWith(StringRef Body) {
  return ("define i32 @main() !dbg !10 {\n" + Body +
          "\nret i32 0, !dbg !11\n}\n")
      .str();
}

inline std::unique_ptr<Module> parseSample(StringRef IR, LLVMContext &Context) {
  SMDiagnostic Problem;
  std::unique_ptr<Module> M = parseAssemblyString(IR, Problem, Context);
  if (!M)
    reportFatalUsageError(Problem.getMessage() + ": " +
                          Problem.getLineContents());
  return M;
}

inline std::unique_ptr<Reference> referenceOf(StringRef Text) {
  LLVMContext Context;
  Expected<std::unique_ptr<Reference>> Ref =
      recordReference(*parseSample(sampleIR(Text), Context), {});
  if (!Ref)
    reportFatalUsageError(Ref.takeError());
  return std::move(*Ref);
}

} // namespace locfuzz::oracles

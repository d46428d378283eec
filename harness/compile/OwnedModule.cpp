#include "harness/compile/OwnedModule.h"
#include "support/Child.h"
#include "support/LLVMOptions.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Support/SourceMgr.h"

namespace locfuzz {

OwnedModule::OwnedModule() : Context(std::make_unique<LLVMContext>()) {
  Context->setDiagnosticHandlerCallBack([](const DiagnosticInfo *Info, void *) {
    if (Info->getSeverity() != DS_Error)
      return;
    std::string Text = DiagnosedError.str();
    raw_string_ostream OS(Text);
    DiagnosticPrinterRawOStream Printer(OS);
    Info->print(Printer);
    dieWith(Text);
  });
}

Expected<OwnedModule> parseIR(MemoryBufferRef IR, StringRef Target,
                              Triple &Original) {
  // Broken debug info is an error here. LLVM would drop it with a warning.
  ScopedOptions Options;
  cantFail(Options.set({"-disable-auto-upgrade-debug-info"}));
  Triple Wanted(Target);
  // -mtriple sets the layout only if the module has none for that processor.
  ParserCallbacks Callbacks([&](StringRef Given, StringRef Layout) {
    Original = Triple(Given);
    return Original.getArch() == Wanted.getArch() && !Layout.empty()
               ? std::nullopt
               : std::optional(Wanted.computeDataLayout());
  });
  SMDiagnostic Problem;
  OwnedModule Result;
  Result.IR = llvm::parseIR(IR, Problem, *Result.Context, Callbacks);
  if (Result.IR) {
    Result->setTargetTriple(Wanted);
    return Result;
  }
  std::string Text;
  raw_string_ostream OS(Text);
  Problem.print(nullptr, OS, /*ShowColors=*/false, /*ShowKindLabel=*/false);
  return createStringError(StringRef(Text).rtrim().take_front(1000));
}

OwnedModule loadIR(StringRef IR, StringRef Target) {
  Triple Original;
  return cantFail(parseIR({IR, "program"}, Target, Original));
}

std::string writeBitcode(const Module &M) {
  std::string Bytes;
  raw_string_ostream OS(Bytes);
  WriteBitcodeToFile(M, OS, /*ShouldPreserveUseListOrder=*/true);
  return Bytes;
}

std::string printIR(const Module &M) {
  std::string Text;
  raw_string_ostream OS(Text);
  M.print(OS, nullptr);
  return Text;
}

} // namespace locfuzz

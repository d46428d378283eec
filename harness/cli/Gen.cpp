// locfuzz gen
#include "fuzzers/generate/Generator.h"
#include "fuzzers/lower/LowerIR.h"
#include "fuzzers/lower/PrintC.h"
#include "harness/cli/Options.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"

namespace locfuzz::cli {
namespace {

#define HERE cl::cat(category()), cl::sub(genAction())

cl::opt<uint64_t> Seed("seed", HERE, cl::value_desc("N"),
                       cl::desc("Which program (default: 0)"));
enum class Emit { IR, C, SSA };
cl::opt<Emit>
    Form("emit", HERE, cl::desc("Which form"),
         cl::values(
             clEnumValN(Emit::IR, "ll",
                        "IR for any target, as a front end makes it (default)"),
             clEnumValN(Emit::SSA, "ssa", "IR with PHIs and #dbg_value"),
             clEnumValN(Emit::C, "c", "C with the same lines and variables")));

Expected<int> run() {
  fuzzers::Program Program = fuzzers::generate(Seed);
  LLVMContext Context;
  if (Form == Emit::C)
    outs() << fuzzers::printC(Program);
  else
    outs() << *fuzzers::lower(
        Program, Context,
        {Form == Emit::SSA ? fuzzers::Form::SSA : fuzzers::Form::FrontEnd});
  return Clean;
}

Implement Gen(genAction(), run);

} // namespace
} // namespace locfuzz::cli

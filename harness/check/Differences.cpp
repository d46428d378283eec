#include "harness/check/Differences.h"
#include "harness/check/Describe.h"
#include "harness/compile/Compile.h"
#include "harness/compile/External.h"
#include "harness/triage/Bisect.h"
#include "harness/triage/Signature.h"
#include "harness/triage/Trace.h"
#include "oracles/emulate/Layout.h"
#include "support/Child.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/Support/xxhash.h"
#include <random>
#include <set>

namespace locfuzz {

using namespace oracles;

/// One way of compiling the subject from the start.
struct Variant {
  StringRef Pipeline;
  bool DebugInfo = true;
};

/// Returns nothing if the compiler fails.
static std::string compile(const Unit &U, Variant How,
                           PassWatcher *Watcher = nullptr, Command Extra = {}) {
  if (!U.Config.Compiler.empty()) {
    Configuration Config = U.Config;
    Config.Pipeline = How.Pipeline;
    if (!How.DebugInfo)
      Extra.push_back("-g0");
    auto Run = expectedToOptional(runExternal(U, Config, Extra));
    return Run && !Run->Status ? Run->Output : "";
  }
  OwnedModule M = U.load();
  if (!How.DebugInfo)
    StripDebugInfo(*M);
  optimise(U, *M, Watcher);
  return expectedToOptional(generateCode(U, How.Pipeline, *M, Watcher))
      .value_or("");
}

/// The first function whose code differs, or nothing if the two are the same.
static std::optional<std::string> firstDifference(const Image &A,
                                                  const Image &B) {
  if (A.sameProgram(B))
    return {};
  // A change of size moves what follows, and with it every call.
  for (auto [Left, Right] : zip(A.Functions, B.Functions))
    if (Left.Name != Right.Name || Left.Size != Right.Size)
      return Left.Name;
  auto At = llvm::mismatch(A.Code, B.Code).first;
  const Image::FunctionRange *F =
      A.functionAt(layout::Code.Start + (At - A.Code.begin()));
  return F ? F->Name : "";
}

static std::optional<std::string>
firstDifference(const Subject &S, const std::string &A, const std::string &B) {
  auto Link = [&](const std::string &Object) {
    return expectedToOptional(linkImage(Object, *S.U.Config.Target, S.Ref));
  };
  std::optional<Image> Left = Link(A), Right = Link(B);
  return Left && Right ? firstDifference(*Left, *Right) : std::nullopt;
}

static Finding codeDiffers(const Subject &S, Variant A, Variant B,
                           StringRef Function, StringRef Message) {
  Finding F = newFinding(kind::CodegenDiffers, S.U, A.Pipeline);
  F.Function = Function;
  F.Message = Message;
  if (S.U.Config.Compiler.empty()) {
    PassTrace Left(PassTrace::Code), Right(PassTrace::Code);
    compile(S.U, A, &Left);
    compile(S.U, B, &Right);
    blameDifference(Left.Entries, Right.Entries, F);
  } else {
    F.Pass = bisectExternally(S.U, F.Config, [&](const Command &Extra) {
      return firstDifference(S, compile(S.U, A, nullptr, Extra),
                             compile(S.U, B, nullptr, Extra))
          .has_value();
    });
  }
  signByMessage(F);
  return F;
}

void comparePipelines(const Subject &S, ArrayRef<Built> Binaries,
                      std::vector<Finding> &Findings) {
  if (Binaries.size() != 2)
    return;
  if (auto In =
          firstDifference(Binaries[0].Code.Linked, Binaries[1].Code.Linked))
    Findings.push_back(
        codeDiffers(S, {Binaries[0].Pipeline}, {Binaries[1].Pipeline}, *In,
                    "the code differs between the location pipelines"));
}

void compareWithoutDebugInfo(const Subject &S, ArrayRef<Built> Binaries,
                             std::vector<Finding> &Findings) {
  std::string Plain;
  for (const Built &B : Binaries) {
    if (Plain.empty() || !B.Code.Linked.sameProgram(Binaries[0].Code.Linked))
      Plain = compile(S.U, {B.Pipeline, false});
    if (auto In = firstDifference(S, B.Code.Object, Plain))
      Findings.push_back(codeDiffers(S, {B.Pipeline}, {B.Pipeline, false}, *In,
                                     "the code changes with -g"));
  }
}

/// Leaves the heap full of holes in random order, so that what is allocated
/// next lies in another order than in any other process.
static void scrambleHeap(unsigned Seed) {
  std::mt19937 Random(Seed);
  constexpr size_t Page = 64 << 10;
  for (size_t Size = 32; Size <= 256; Size += Size < 128 ? 16 : 32) {
    // Every other block stays, or the holes would merge again.
    std::vector<void *> Blocks(2 * Page / Size);
    [[maybe_unused]] void *volatile Kept;
    for (void *&Block : Blocks) {
      Block = malloc(Size);
      Kept = malloc(Size);
    }
    llvm::shuffle(Blocks.begin(), Blocks.end(), Random);
    for_each(Blocks, free);
    // An allocator first uses up the page that it has begun, which is in order.
    for (size_t Used = 0; Used < Page; Used += Size)
      Kept = malloc(Size);
  }
}

/// Runs \p Work in a process whose heap is laid out by \p Seed.
static std::optional<json::Value> elsewhere(unsigned Seed,
                                            function_ref<json::Value()> Work) {
  return Child([&] {
           scrambleHeap(Seed);
           return Work();
         })
      .result();
}

void compareProcesses(const Subject &S, ArrayRef<Built> Binaries,
                      std::vector<Finding> &Findings) {
  // Two pointers change places half the time, and a large program has many.
  unsigned Layouts = S.U.IR.size() < 20'000 ? 2 : 1, Seed = 0;
  for (const Built &B : Binaries) {
    std::set<uint64_t> Outputs;
    auto Add = [&] {
      if (std::optional<json::Value> Hash = elsewhere(
              ++Seed, [&] { return xxh3_64bits(compile(S.U, {B.Pipeline})); });
          Hash && Hash->getAsUINT64() != xxh3_64bits(StringRef()))
        Outputs.insert(*Hash->getAsUINT64());
    };
    for (unsigned Left = Layouts; Left; --Left)
      Add();
    // This process has compiled other things, so it only raises the suspicion.
    for (unsigned Left = 8; Left && Outputs.size() == 1 &&
                            !Outputs.contains(xxh3_64bits(B.Code.Object));
         --Left)
      Add();
    if (Outputs.size() < 2)
      continue;
    Finding F = newFinding(kind::Nondeterministic, S.U, B.Pipeline);
    F.Message = "the output depends on the compiler's address layout";
    auto Trace = [&](unsigned Layout) {
      std::optional<json::Value> Entries = elsewhere(Layout, [&] {
        PassTrace Watcher(PassTrace::Everything);
        compile(S.U, {B.Pipeline}, &Watcher);
        return json::Value(Watcher.Entries);
      });
      return Entries ? fromOwnJSON<std::vector<TraceEntry>>(*Entries)
                     : std::vector<TraceEntry>();
    };
    if (S.U.Config.Compiler.empty()) {
      std::vector<TraceEntry> First = Trace(0);
      for (unsigned Layout = 1; Layout < 10 && F.Pass.empty(); ++Layout)
        blameDifference(First, Trace(Layout), F);
    }
    signByMessage(F);
    Findings.push_back(std::move(F));
  }
}

} // namespace locfuzz

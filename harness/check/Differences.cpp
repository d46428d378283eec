#include "harness/check/Differences.h"
#include "harness/finding/Signature.h"
#include "oracles/emulate/Layout.h"
#include "support/Child.h"
#include <random>

namespace locfuzz {

using namespace oracles;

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

static Answer compareCode(Check &C, const Build &B, const Image &Other,
                          Oracle By, StringRef Message) {
  std::vector<Detected> Found;
  if (std::optional<std::string> Function =
          firstDifference(B.Code->Linked, Other)) {
    Finding &F =
        Found.emplace_back(C.newFinding(By, FindingKind::CodegenDiffers, B))
            .What;
    F.Seen.Function = *Function;
    F.Seen.Message = Message;
    signByMessage(F);
  }
  return Found;
}

static const Build &buildAfter(const Check &C, const Build &B) {
  return *std::next(
      find_if(C.Builds, [&](const Build &Each) { return &Each == &B; }));
}

std::pair<Variant, Variant> variantsOf(const Check &C, const Detected &Found) {
  Pipeline Own = Found.Where->Locations;
  if (Found.What.Seen.By == Oracle::Pipelines)
    return {{Own}, {buildAfter(C, *Found.Where).Locations}};
  return {{Own}, {Own, /*DebugInfo=*/false}};
}

Expected<Image> rebuildImage(const Check &C, const Variant &How) {
  Expected<std::string> Object = C.Compiled->rebuild(How);
  if (!Object)
    return Object.takeError();
  return linkImage(*Object, *C.Work.Config.Target, *C.Ref);
}

Answer comparePipelines(Check &C, Build &B) {
  return compareCode(C, B, buildAfter(C, B).Code->Linked, Oracle::Pipelines,
                     "the code differs between the location pipelines");
}

Answer compareWithoutDebugInfo(Check &C, Build &B) {
  // Pipelines that make the same code with -g share one compilation without.
  const Build &First = C.Builds[0];
  if (First.WithoutDebugInfo && First.Code->Linked.sameProgram(B.Code->Linked))
    B.WithoutDebugInfo = First.WithoutDebugInfo;
  else if (Expected<Image> Plain =
               rebuildImage(C, {B.Locations, /*DebugInfo=*/false}))
    B.WithoutDebugInfo = std::make_shared<Image>(std::move(*Plain));
  else
    return inOwnRun("in the run without -g", Plain.takeError());
  return compareCode(C, B, *B.WithoutDebugInfo, Oracle::DebugFlag,
                     "the code changes with -g");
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

Expected<json::Value>
withOtherHeap(unsigned Seed, function_ref<Expected<json::Value>()> Work) {
  return inChild([&] {
    scrambleHeap(Seed);
    return Work();
  });
}

Answer compareProcesses(Check &C, Build &B) {
  // Two pointers change places half the time, and a large program has many.
  unsigned Layouts = C.U->IR.size() < 20'000 ? 2 : 1;
  std::set<std::string> Outputs;
  // This process has compiled other things, so an output that differs from its
  // own only raises the suspicion. Two fresh processes must differ.
  for (unsigned Tried = 0;
       Outputs.size() < 2 &&
       Tried < Layouts + (Outputs.contains(hashOf(*B.Object)) ? 0 : 8);
       ++Tried) {
    Expected<json::Value> Hash =
        withOtherHeap(1 + Tried + Layouts * unsigned(B.Locations),
                      [&]() -> Expected<json::Value> {
                        Expected<std::string> Object =
                            C.Compiled->rebuild({B.Locations});
                        if (!Object)
                          return Object.takeError();
                        return hashOf(*Object);
                      });
    if (!Hash)
      return inOwnRun("in a second run", Hash.takeError());
    Outputs.insert(Hash->getAsString()->str());
  }

  std::vector<Detected> Found;
  if (Outputs.size() > 1) {
    Finding &F = Found
                     .emplace_back(C.newFinding(
                         Oracle::Determinism, FindingKind::Nondeterministic, B))
                     .What;
    F.Seen.Message = "the output depends on the compiler's address layout";
    signByMessage(F);
  }
  return Found;
}

} // namespace locfuzz

#include "oracles/emulate/Image.h"
#include "oracles/emulate/Layout.h"
#include "oracles/emulate/Support.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/ExecutionEngine/JITLink/JITLink.h"
#include "llvm/ExecutionEngine/JITLink/aarch32.h"
#include "llvm/Object/ObjectFile.h"
#include <set>

namespace locfuzz::oracles {
namespace {

using namespace jitlink;

/// What a stub or a GOT entry leads to in the end.
std::tuple<StringRef, unsigned, uint64_t> destination(const Block &B) {
  if (B.edges_empty())
    return {};
  const Symbol &To = B.edges().begin()->getTarget();
  if (To.hasName())
    return {*To.getName(), 0, 0};
  if (To.getSection().getName() == "$__GOT")
    return destination(To.getBlock());
  return {"", To.getSection().getOrdinal(), To.getOffset()};
}

/// JITLink makes its stubs and GOT entries in the order of its own pointers.
/// Layout follows addresses, so these get some that depend on the object alone.
void orderSynthesisedBlocks(LinkGraph &G) {
  for (Section &S : G.sections()) {
    if (!S.getName().starts_with("$__") && !S.getName().starts_with("__llvm_"))
      continue;
    SmallVector<Block *> Blocks(S.blocks());
    sort(Blocks, [](const Block *A, const Block *B) {
      return std::pair(destination(*A), A->getContent().vec()) <
             std::pair(destination(*B), B->getContent().vec());
    });
    for (auto [Rank, B] : enumerate(Blocks))
      B->setAddress(orc::ExecutorAddr(Rank * 64));
  }
}

/// JITLink rejects 32-bit ARM's conditional calls, which have the relocation of
/// a branch. This makes them branches, and returns where their link bits were.
std::set<const char *> hideConditionalCalls(std::string &Bytes) {
  std::set<const char *> Hidden;
  auto File = expectedToOptional(
      object::ObjectFile::createELFObjectFile({Bytes, "program"}));
  if (!File)
    return Hidden;
  for (const object::SectionRef &Section : (*File)->sections())
    for (const object::RelocationRef &Each : Section.relocations())
      if (Each.getType() == ELF::R_ARM_JUMP24) {
        StringRef Code =
            cantFail(cantFail(Section.getRelocatedSection())->getContents());
        if (char &Top =
                Bytes[Code.data() - Bytes.data() + Each.getOffset() + 3];
            Top & 1) {
          Top &= ~1;
          Hidden.insert(&Top);
        }
      }
  return Hidden;
}

/// JITLink leaves the Thumb bit out of a function's address.
void markThumbAddresses(LinkGraph &G) {
  using namespace aarch32;
  for (Block *B : G.blocks())
    for (Edge &E : B->edges())
      if (E.getTarget().getTargetFlags() & ThumbSymbol &&
          !B->getSection().getName().starts_with(".debug_") &&
          is_contained<Edge::Kind>({Data_Pointer32, Data_Delta32, Arm_MovwAbsNC,
                                    Thumb_MovwAbsNC, Thumb_MovwPrelNC},
                                   E.getKind()))
        E.setAddend(E.getAddend() + 1);
}

/// Lays the graph out in an Image, not in the host's memory.
class ImageMemory final : public JITLinkMemoryManager {
public:
  explicit ImageMemory(Image &Result) : Result(Result) {}

  void allocate(const JITLinkDylib *, LinkGraph &G,
                OnAllocatedFunction OnAllocated) override {
    orderSynthesisedBlocks(G);
    if (Result.Machine->Processor == Arch::Arm)
      markThumbAddresses(G);
    BasicLayout Layout(G);
    uint64_t CodeEnd = layout::Code.Start;
    Result.DataEnd = layout::Data.Start;
    auto IsCode = [](const orc::AllocGroup &Group) {
      return (Group.getMemProt() & orc::MemProt::Exec) != orc::MemProt::None;
    };
    for (auto &[Group, Segment] : Layout.segments()) {
      uint64_t &End = IsCode(Group) ? CodeEnd : Result.DataEnd;
      Segment.Addr = orc::ExecutorAddr(alignTo(End, Segment.Alignment));
      End =
          Segment.Addr.getValue() + Segment.ContentSize + Segment.ZeroFillSize;
      layout::Region Region = IsCode(Group) ? layout::Code : layout::Data;
      if (!Region.contains(End))
        return OnAllocated(createStringError("the program is too large"));
      (IsCode(Group) ? Result.Code : Result.Data)
          .resize(End - Segment.ZeroFillSize - Region.Start);
    }
    for (auto &[Group, Segment] : Layout.segments())
      Segment.WorkingMem = IsCode(Group)
                               ? Result.Code.data() + Segment.Addr.getValue() -
                                     layout::Code.Start
                               : Result.Data.data() + Segment.Addr.getValue() -
                                     layout::Data.Start;
    if (Error E = Layout.apply())
      return OnAllocated(std::move(E));
    OnAllocated(std::make_unique<Pending>());
  }

  void deallocate(std::vector<FinalizedAlloc>,
                  OnDeallocatedFunction OnDeallocated) override {
    OnDeallocated(Error::success());
  }

private:
  struct Pending final : InFlightAlloc {
    void abandon(OnAbandonedFunction Done) override { Done(Error::success()); }
    void finalize(OnFinalizedFunction Done) override { Done(FinalizedAlloc()); }
  };

  Image &Result;
};

class Linker final : public JITLinkContext {
public:
  Linker(Image &Result, ImageMemory &Memory, const Reference &Ref,
         const SupportRoutines &Support,
         ArrayRef<std::pair<Block *, size_t>> LinkBits, std::string &Failure)
      : JITLinkContext(nullptr), Result(Result), Memory(Memory), Ref(Ref),
        Support(Support), LinkBits(LinkBits), Failure(Failure) {}

  JITLinkMemoryManager &getMemoryManager() override { return Memory; }
  void notifyFailed(Error E) override { Failure = toString(std::move(E)); }
  void notifyFinalized(JITLinkMemoryManager::FinalizedAlloc) override {}

  void lookup(const LookupMap &Symbols,
              std::unique_ptr<JITLinkAsyncLookupContinuation> Next) override {
    // In order of name, so that the same object gives the same image.
    auto Names = to_vector(make_first_range(Symbols));
    sort(Names, deref<std::less<>>());
    AsyncLookupResult Found;
    for (const orc::SymbolStringPtr &Name : Names)
      Found[Name] = {orc::ExecutorAddr(resolve(*Name)), {}};
    if (Result.Stubs.size() * layout::StubSize > layout::Stubs.Size)
      return Next->run(createStringError("too many undefined functions"));
    Next->run(std::move(Found));
  }

  Error notifyResolved(LinkGraph &G) override {
    for (const Symbol *S : G.defined_symbols()) {
      if (!S->hasName())
        continue;
      uint64_t Address = S->getAddress().getValue();
      bool Thumb = G.getTargetTriple().isArch32Bit() &&
                   S->getTargetFlags() & aarch32::ThumbSymbol;
      Result.Symbols[*S->getName()] = Address | Thumb;
      if (S->isCallable() && S->getSize())
        Result.Functions.push_back(
            {Address, S->getSize(), (*S->getName()).str()});
    }
    sort(Result.Functions, [](const auto &A, const auto &B) {
      return std::tie(A.Start, A.Name) < std::tie(B.Start, B.Name);
    });
    return Error::success();
  }

  Error modifyPassConfig(LinkGraph &, PassConfiguration &Config) override {
    Config.PostFixupPasses.push_back([this](LinkGraph &G) {
      for (auto [B, Offset] : LinkBits)
        B->getAlreadyMutableContent()[Offset] |= 1;
      for (Section &S : G.sections())
        if (S.getName().starts_with(".debug_") && S.blocks_size() == 1)
          Result.DebugSections[S.getName().drop_front()] =
              MemoryBuffer::getMemBufferCopy(
                  toStringRef((*S.blocks().begin())->getContent()));
      return Error::success();
    });
    return Error::success();
  }

private:
  uint64_t resolve(StringRef Name) {
    auto Declared = Ref.Externals.find(Name);
    ExternalKind Kind = classifyExternal(Name);
    if (Declared != Ref.Externals.end()) {
      Kind = Declared->second.Kind;
      if (std::optional<uint64_t> Size = Declared->second.DataSize) {
        uint64_t Start = alignTo(Result.DataEnd, 64);
        Result.DataEnd = Start + *Size + 1;
        return Result.Symbols[Name] = Start;
      }
    } else if (Kind != ExternalKind::Library &&
               Support.Symbols.contains(Name)) {
      return Support.Symbols.lookup(Name);
    }
    Result.Stubs.push_back({Name.str(), Kind});
    return Result.Symbols[Name] = layout::Stubs.Start +
                                  (Result.Stubs.size() - 1) * layout::StubSize;
  }

  Image &Result;
  ImageMemory &Memory;
  const Reference &Ref;
  const SupportRoutines &Support;
  ArrayRef<std::pair<Block *, size_t>> LinkBits;
  std::string &Failure;
};

} // namespace

Expected<Image> linkImage(StringRef Object, const Target &T,
                          const Reference &Ref) {
  Expected<const SupportRoutines &> Support = supportRoutines(T);
  if (!Support)
    return Support.takeError();
  std::string Bytes = Object.str();
  std::set<const char *> Hidden;
  if (T.Processor == Arch::Arm)
    Hidden = hideConditionalCalls(Bytes);
  // The names outlive the graph, which the link destroys.
  auto Names = std::make_shared<orc::SymbolStringPool>();
  auto Graph = createLinkGraphFromObject({Bytes, "program"}, Names);
  if (!Graph)
    return undecided(Reason::Link,
                     "cannot link: " + toString(Graph.takeError()));

  // The emulator keeps its own call stack, so it needs no unwind tables.
  for (Section *S : to_vector(make_pointer_range((*Graph)->sections()))) {
    if (S->getName() == ".eh_frame" || S->getName() == ".debug_frame" ||
        S->getName().starts_with(".ARM.ex")) {
      (*Graph)->removeSection(*S);
      continue;
    }
    for (Block *B : S->blocks())
      (*Graph)->addAnonymousSymbol(*B, 0, 0, false, /*IsLive=*/true);
  }

  SmallVector<std::pair<Block *, size_t>> LinkBits;
  for (const char *Top : Hidden)
    for (Block *B : (*Graph)->blocks())
      if (!B->isZeroFill() &&
          size_t(Top - B->getContent().data()) < B->getSize())
        LinkBits.emplace_back(B, Top - B->getContent().data());

  Image Result{&T};
  Result.Stubs.push_back({"", ExternalKind::Exit});
  ImageMemory Memory(Result);
  std::string Failure;
  jitlink::link(std::move(*Graph),
                std::make_unique<Linker>(Result, Memory, Ref, *Support,
                                         LinkBits, Failure));
  if (!Failure.empty())
    return undecided(Reason::Link, "cannot link: " + Failure);
  return Result;
}

const Image::FunctionRange *Image::functionAt(uint64_t Address) const {
  auto It = partition_point(Functions, [&](const FunctionRange &F) {
    return F.Start + F.Size <= Address;
  });
  return It != Functions.end() && It->Start <= Address ? &*It : nullptr;
}

std::string Image::symbolise(uint64_t Address) const {
  const FunctionRange *F = functionAt(Address);
  return (F ? F->Name + "+0x" : "0x") +
         utohexstr(Address - (F ? F->Start : 0), /*LowerCase=*/true);
}

} // namespace locfuzz::oracles

// Links an object file into an Image. A relocation that JITLink does not know
// fails the link, so none is ever ignored.
#include "oracles/emulate/Image.h"
#include "oracles/emulate/Layout.h"
#include "oracles/emulate/Support.h"
#include "oracles/library/Library.h"
#include "oracles/target/Machine.h"
#include "support/Undecided.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ExecutionEngine/JITLink/JITLink.h"
#include "llvm/Object/ObjectFile.h"
#include <tuple>

namespace locfuzz::oracles {
namespace {

using namespace jitlink;

/// Bits that were cleared for the link, and are set again after it.
struct HiddenBits {
  Block *Owner;
  size_t Offset;
  uint8_t Mask;
};

/// The symbol, or else the section and offset, that a stub or a GOT entry
/// finally refers to.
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

/// JITLink orders its stubs and GOT entries by their addresses on the host's
/// heap. This orders them by destination, so that a link is reproducible.
void orderSynthesisedBlocks(LinkGraph &G) {
  std::map<StringRef, Section *> Synthesised;
  SectionOrdinal Last = 0;
  for (Section &S : G.sections())
    if (S.getName().starts_with("$__") || S.getName().starts_with("__llvm_"))
      Synthesised[S.getName()] = &S;
    else
      Last = std::max(Last, S.getOrdinal());
  // The sections themselves are made in the order in which they are first
  // needed.
  for (Section *S : make_second_range(Synthesised))
    S->setOrdinal(++Last);
  for (Section *S : make_second_range(Synthesised)) {
    SmallVector<Block *> Blocks(S->blocks());
    sort(Blocks, [](const Block *A, const Block *B) {
      return std::pair(destination(*A), A->getContent().vec()) <
             std::pair(destination(*B), B->getContent().vec());
    });
    for (auto [Rank, B] : enumerate(Blocks))
      B->setAddress(orc::ExecutorAddr(Rank * 64));
  }
}

/// JITLink makes one Section of all the ELF sections that have the same name,
/// with a Block for each and every Block at address 0. This puts the blocks one
/// after another, in the order of the object file, as a static linker would.
void concatenateBlocks(Section &S) {
  if (S.blocks_size() < 2)
    return;
  // A block of zeros has no place in the file, so its symbols decide.
  DenseMap<const Block *, StringRef> Names;
  for (const Symbol *Each : S.symbols())
    if (Each->hasName())
      Names[&Each->getBlock()] =
          std::max(Names.lookup(&Each->getBlock()), *Each->getName());
  auto Key = [&](const Block *B) {
    return std::tuple(B->isZeroFill() ? nullptr : B->getContent().data(),
                      B->getSize(), Names.lookup(B));
  };
  SmallVector<Block *> Blocks(S.blocks());
  sort(Blocks, [&](const Block *A, const Block *B) { return Key(A) < Key(B); });
  orc::ExecutorAddr Next;
  for (Block *B : Blocks) {
    B->setAddress(alignToBlock(Next, *B));
    Next = B->getRange().End;
  }
}

std::unique_ptr<MemoryBuffer> contentsOf(const Section &S) {
  auto Buffer = WritableMemoryBuffer::getNewMemBuffer(
      SectionRange(S).getEnd().getValue());
  for (const Block *B : S.blocks())
    if (!B->isZeroFill())
      copy(B->getContent(),
           Buffer->getBufferStart() + B->getAddress().getValue());
  return Buffer;
}

/// Lays the graph out in an Image, not in the host's memory.
class ImageMemory final : public JITLinkMemoryManager {
public:
  explicit ImageMemory(Image &Result) : Result(Result) {}

  void allocate(const JITLinkDylib *, LinkGraph &G,
                OnAllocatedFunction OnAllocated) override {
    orderSynthesisedBlocks(G);
    if (auto *Adjust = Result.Machine->Linker->AdjustGraph)
      Adjust(G);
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
      Segment.WorkingMem =
          IsCode(Group) ? Result.Code.data() +
                              (Segment.Addr.getValue() - layout::Code.Start)
                        : Result.Data.data() +
                              (Segment.Addr.getValue() - layout::Data.Start);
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

class LinkContext final : public JITLinkContext {
public:
  LinkContext(Image &Result, ImageMemory &Memory, const Reference &Ref,
              const SupportRoutines &Support, ArrayRef<HiddenBits> Hidden,
              std::string &Failure)
      : JITLinkContext(nullptr), Result(Result), Memory(Memory), Ref(Ref),
        Support(Support), Hidden(Hidden), Failure(Failure) {}

  JITLinkMemoryManager &getMemoryManager() override { return Memory; }
  void notifyFailed(Error E) override { Failure = toString(std::move(E)); }
  void notifyFinalized(JITLinkMemoryManager::FinalizedAlloc) override {}

  void lookup(const LookupMap &Symbols,
              std::unique_ptr<JITLinkAsyncLookupContinuation> Next) override {
    // Sorting the names makes the same object give the same image.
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
      const Target &T = *Result.Machine;
      Result.Symbols[*S->getName()] =
          Address |
          (S->getTargetFlags() & T.Linker->ModeFlag ? abiOf(T).ModeBits : 0);
      // The later parts of a function that is split over several sections have
      // symbols with a size but no type, such as "walk.__part.1" or
      // "walk.cold".
      if (S->getSize() && layout::Code.contains(Address))
        Result.Functions.push_back(
            {Address, S->getSize(), (*S->getName()).str(), S->isCallable()});
    }
    sort(Result.Functions, [](const auto &A, const auto &B) {
      return std::tie(A.Start, A.Name) < std::tie(B.Start, B.Name);
    });
    return Error::success();
  }

  Error modifyPassConfig(LinkGraph &, PassConfiguration &Config) override {
    Config.PostFixupPasses.push_back([this](LinkGraph &G) {
      for (auto [Owner, Offset, Mask] : Hidden)
        Owner->getAlreadyMutableContent()[Offset] |= Mask;
      for (Section &S : G.sections())
        if (S.getName().starts_with(".debug_") &&
            S.getMemLifetime() == orc::MemLifetime::NoAlloc)
          Result.DebugSections[S.getName().drop_front()] = contentsOf(S);
      return Error::success();
    });
    return Error::success();
  }

private:
  /// Gives an undefined symbol zeroed memory, a support routine or a stub.
  uint64_t resolve(StringRef Name) {
    Image::Stub Stub{Name.str(), classifyExternal(Name)};
    if (auto It = Ref.Externals.find(Name); It != Ref.Externals.end()) {
      const External &Declared = It->second;
      if (Declared.DataSize) {
        uint64_t Start = alignTo(Result.DataEnd, 64);
        Result.DataEnd = Start + *Declared.DataSize + 1;
        return Result.Symbols[Name] = Start;
      }
      Stub.Kind = Declared.Kind;
      Stub.ResultBits = Declared.Signature.ResultBits;
      Stub.StructResultSize = Declared.Signature.StructResultSize;
    }
    // If the reference ran a stand-in that does nothing, this run must too.
    bool HasStandIn = is_contained(
        {ExternalKind::Opaque, ExternalKind::Pure, ExternalKind::Exit},
        Stub.Kind);
    if (uint64_t Routine = Support.Symbols.lookup(Name); Routine && !HasStandIn)
      return Routine;
    Result.Stubs.push_back(std::move(Stub));
    return Result.Symbols[Name] = layout::Stubs.Start +
                                  (Result.Stubs.size() - 1) * layout::StubSize;
  }

  Image &Result;
  ImageMemory &Memory;
  const Reference &Ref;
  const SupportRoutines &Support;
  ArrayRef<HiddenBits> Hidden;
  std::string &Failure;
};

/// Checks that JITLink can take the object, and finds the bits to hide from it.
Expected<std::vector<Linking::Bits>> inspect(StringRef Object,
                                             const Target &T) {
  auto File = object::ObjectFile::createELFObjectFile({Object, "program"});
  if (!File)
    return File.takeError();
  if (Triple::ArchType Own = (*File)->getArch();
      Triple::getArchTypePrefix(Own) !=
          Triple::getArchTypePrefix(Triple(T.Triple).getArch()) ||
      (*File)->getBytesInAddress() != T.PointerSize)
    return createStringError("the object is for " +
                             Triple::getArchTypeName(Own) + ", not " + T.Name);
  // JITLink would apply relocations to the compressed bytes.
  if (any_of((*File)->sections(), [](const object::SectionRef &Section) {
        return Section.isCompressed();
      }))
    return createStringError("the object has compressed sections");
  if (auto *Find = T.Linker->FindBitsToHide)
    return Find(**File);
  return std::vector<Linking::Bits>();
}

Error cannotLink(const Twine &Why) {
  return undecided(Reason::Link, "cannot link: " + Why);
}

} // namespace

Expected<Image> linkImage(StringRef Object, const Target &T,
                          const Reference &Ref) {
  Expected<const SupportRoutines &> Support = supportRoutines(T);
  if (!Support)
    return Support.takeError();
  std::string Bytes = Object.str();
  Expected<std::vector<Linking::Bits>> ToHide = inspect(Bytes, T);
  if (!ToHide)
    return cannotLink(toString(ToHide.takeError()));
  for (auto [Byte, Mask] : *ToHide)
    Bytes[Byte - Bytes.data()] &= ~Mask;
  // The names must outlive the graph, which the link destroys.
  auto Names = std::make_shared<orc::SymbolStringPool>();
  auto Graph = createLinkGraphFromObject({Bytes, "program"}, Names);
  if (!Graph)
    return cannotLink(toString(Graph.takeError()));

  // The emulator keeps its own call stack, so it needs no unwind tables.
  for (Section *S : to_vector(make_pointer_range((*Graph)->sections()))) {
    if (S->getName() == ".eh_frame" || S->getName() == ".debug_frame" ||
        S->getName().starts_with(".ARM.ex")) {
      (*Graph)->removeSection(*S);
      continue;
    }
    concatenateBlocks(*S);
    // JITLink would drop a block that nothing refers to.
    for (Block *B : S->blocks())
      (*Graph)->addAnonymousSymbol(*B, 0, 0, false, /*IsLive=*/true);
  }

  SmallVector<HiddenBits> Hidden;
  for (auto [Byte, Mask] : *ToHide)
    for (Block *B : (*Graph)->blocks())
      if (!B->isZeroFill() &&
          size_t(Byte - B->getContent().data()) < B->getSize())
        Hidden.push_back({B, size_t(Byte - B->getContent().data()), Mask});

  Image Result{&T};
  Result.Stubs.push_back({"", ExternalKind::Exit});
  ImageMemory Memory(Result);
  std::string Failure;
  jitlink::link(std::move(*Graph),
                std::make_unique<LinkContext>(Result, Memory, Ref, *Support,
                                              Hidden, Failure));
  if (!Failure.empty())
    return cannotLink(Failure);
  return Result;
}

} // namespace locfuzz::oracles

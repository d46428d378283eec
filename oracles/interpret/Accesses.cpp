// The instructions that allocate, read and write memory.
#include "oracles/interpret/Interpreter.h"
#include "oracles/interpret/Promises.h"
#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Analysis/TypeBasedAliasAnalysis.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/IntrinsicInst.h"

namespace locfuzz::oracles {

MemoryObject *Interpreter::allocateLocal(Activation &Frame, uint64_t Size,
                                         Align Alignment) {
  MemoryObject *Object =
      Mem.allocate(Size, Alignment, MemoryObject::Storage::Stack);
  if (Object) {
    Object->Depth = &Frame == Top ? Depth : Depth + 1;
    Frame.Locals.push_back(Object);
  }
  return Object;
}

void Interpreter::executeAlloca(Activation &Frame, const Step &S,
                                Lane &Result) {
  auto &Alloca = cast<AllocaInst>(*S.Source);
  TypeSize Size = DL.getTypeAllocSize(Alloca.getAllocatedType());
  if (Size.isScalable())
    return unsupported("scalable vectors");
  MemoryObject *Object = allocateLocal(
      Frame,
      SaturatingMultiply(Size.getFixedValue(),
                         decideNumber(operand(S, 0)[0], "an array's size")),
      Alloca.getAlign());
  if (!Object)
    return;
  Object->Live = none_of(Alloca.users(), [](const User *U) {
    auto *Call = dyn_cast<CallInst>(U);
    return Call && Call->getIntrinsicID() == Intrinsic::lifetime_start;
  });
  Result = pointer(Object->Start);
}

uint64_t Interpreter::decideAddress(const Lane &Pointer) {
  if (Pointer.Taints == OutOfBounds && isInput())
    Mem.undefined("access out of bounds");
  // A plain number may equal the interpreter's address of an object by chance.
  else if (!Pointer.Taints && Pointer.isDefined() && Mem.find(Pointer.word()))
    Mem.undefined("access through a wild pointer");
  return decide(Pointer, "an address");
}

void Interpreter::checkAlignment(const Lane &Pointer, Align Alignment) {
  if (!Pointer.isDefined())
    return;
  if (!isAligned(Alignment, Pointer.word()))
    return Mem.undefined("misaligned access");
  // Only instructions that need 16 bytes or more fault when misaligned. It is
  // common for C to access a packed struct's field through a plain pointer.
  if (Alignment >= 16 && isInput())
    if (MemoryObject *Object = Addresses.objectOf(Pointer);
        Object && Object->Alignment < Alignment)
      Mem.fail(
          Reason::UnspecifiedBehaviour,
          "an access needs more alignment than its object is sure to have");
}

/// The number of bytes from the first lane's start to the last one's end.
static uint64_t extent(ArrayRef<LanePlace> Places) {
  return divideCeil(Places.back().BitOffset + Places.back().Width, 8);
}

MemoryObject *Interpreter::load(const Lane &Pointer, ArrayRef<LanePlace> Places,
                                MutableArrayRef<Lane> Result) {
  uint64_t At = decideAddress(Pointer);
  MemoryObject *Object = Places.empty() || Mem.failed()
                             ? nullptr
                             : Mem.access(At, extent(Places), false);
  if (Object)
    for (auto [Place, Out] : zip(Places, Result))
      Out = Memory::read(*Object, (At - Object->Start) * 8 + Place.BitOffset,
                         Place.Width);
  return Object;
}

MemoryObject *Interpreter::store(const Lane &Pointer,
                                 ArrayRef<LanePlace> Places,
                                 ArrayRef<Lane> Value, const MDNode *TypeTag) {
  uint64_t At = decideAddress(Pointer);
  MemoryObject *Object = Places.empty() || Mem.failed()
                             ? nullptr
                             : Mem.access(At, extent(Places), true);
  if (!Object)
    return nullptr;
  uint64_t Offset = At - Object->Start;
  // The compiler may swap this store with the one before. C allows the type of
  // heap memory to change, so there that would be the compiler's fault.
  if ((!Options.FromC || Object->Kind != MemoryObject::Storage::Heap) &&
      breaksStrictAliasing(*Object, Offset, extent(Places), TypeTag))
    Mem.undefined("write that breaks strict aliasing");
  // The store leaves the padding between and above its lanes undefined.
  if (isInput() && (Places.size() > 1 || Places[0].Width % 8))
    std::fill_n(Object->Undef.begin() + Offset, extent(Places), 0xff);
  for (auto [Place, In] : zip(Places, Value))
    Memory::write(*Object, Offset * 8 + Place.BitOffset, In);
  Mem.wrote(*Object, Offset, extent(Places), TypeTag);
  return Object;
}

/// Asks LLVM's own analysis, which also knows the paths through structs.
static bool areDisjointTypes(const MDNode *A, const MDNode *B) {
  static const TargetLibraryInfoImpl NoLibrary{Triple()};
  TargetLibraryInfo Library(NoLibrary);
  AAResults NoOtherAnalyses(Library);
  SimpleAAQueryInfo Query(NoOtherAnalyses);
  MemoryLocation First, Second;
  First.AATags.TBAA = const_cast<MDNode *>(A);
  Second.AATags.TBAA = const_cast<MDNode *>(B);
  return TypeBasedAAResult(/*UsingTypeSanitizer=*/false)
             .alias(First, Second, Query, nullptr) == AliasResult::NoAlias;
}

bool Interpreter::breaksStrictAliasing(const MemoryObject &Object,
                                       uint64_t Offset, uint64_t Size,
                                       const MDNode *TypeTag) {
  if (!TypeTag || Object.TypeTags.empty())
    return false;
  const MDNode *Compatible = TypeTag;
  for (const MDNode *Stored : ArrayRef(Object.TypeTags).slice(Offset, Size)) {
    if (!Stored || Stored == Compatible)
      continue;
    auto [It, New] = DisjointTypes.try_emplace({Stored, TypeTag});
    if (New)
      It->second = areDisjointTypes(Stored, TypeTag);
    if (It->second)
      return true;
    Compatible = Stored;
  }
  return false;
}

void Interpreter::executeLoad(const Step &S, MutableArrayRef<Lane> Result) {
  auto &Load = cast<LoadInst>(*S.Source);
  const Lane &Pointer = operand(S, 0)[0];
  MemoryObject *Object = load(Pointer, S.Places, Result);
  if (!Object)
    return;
  checkAlignment(Pointer, Load.getAlign());
  uint64_t Offset = Pointer.word() - Object->Start, Size = extent(S.Places);

  if (unsigned Width = S.Places[0].Width;
      isInput() && Result.size() == 1 && Width % 8) {
    // The back end may assume that the bits above such a type are clear.
    Lane Above = Memory::read(*Object, Offset * 8 + Width, 8 - Width % 8);
    if (!Above.Bits.isSubsetOf(Above.Undef))
      Result[0].Undef.setAllBits();
  }
  if (auto It = VariadicIsFloat.find(Pointer.word());
      It != VariadicIsFloat.end() &&
      It->second != Load.getType()->isFloatingPointTy())
    Mem.undefined("va_arg with another type than the argument has");

  if (breaksStrictAliasing(*Object, Offset, Size, S.TypeTag)) {
    // Optimised IR loads speculatively, and there only a use is a breach.
    if (Options.FromC)
      Mem.undefined("read that breaks strict aliasing");
    for (Lane &Out : Result)
      Out.Taints |= Poison;
  }
  if (S.IsInvariant) {
    if (Object->Written)
      unsupported("!invariant.load of an object that the program writes");
    Object->Invariant = true;
  }
  if (S.MayPromiseValue)
    enforce(ValuePromises::of(Load), Load.getType(), Result, "a loaded value");
}

void Interpreter::executeStore(const Step &S) {
  auto &Store = cast<StoreInst>(*S.Source);
  const Lane &Pointer = operand(S, 1)[0];
  MemoryObject *Object = store(Pointer, S.Places, operand(S, 0), S.TypeTag);
  if (!Object)
    return;
  checkAlignment(Pointer, Store.getAlign());
  Object->IsCopy = std::exchange(Object->LastStore, &Store) == &Store &&
                   extent(S.Places) < Object->Size &&
                   isa<LoadInst, CallInst>(Store.getValueOperand());
}

void Interpreter::copyMemory(const Step &S) {
  auto &Call = cast<MemTransferInst>(*S.Source);
  uint64_t Size = decideNumber(operand(S, 2)[0], "the size of a copy");
  if (!Size)
    return;
  uint64_t To = decideAddress(operand(S, 0)[0]);
  uint64_t From = decideAddress(operand(S, 1)[0]);
  if (!isa<MemMoveInst>(Call) && To != From &&
      AbsoluteDifference(To, From) < Size)
    return Mem.undefined("memcpy of overlapping memory");
  Mem.copy(To, From, Size);
  const MDNode *Fields = Call.getMetadata(LLVMContext::MD_tbaa_struct);
  if (!Fields || !Options.FromC || Mem.failed())
    return;

  // Each field is read and written with its own type. The operands are the
  // offset, the size and the tag of each.
  MemoryObject &Source = *Mem.find(From), &Target = *Mem.find(To);
  Target.TypeTags.resize(Target.Size);
  auto Number = [&](unsigned I) {
    return mdconst::extract<ConstantInt>(Fields->getOperand(I))->getZExtValue();
  };
  for (unsigned I = 0; I + 2 < Fields->getNumOperands(); I += 3) {
    uint64_t Offset = Number(I), Length = Number(I + 1);
    auto *Tag = dyn_cast_if_present<MDNode>(Fields->getOperand(I + 2));
    if (Offset + Length > Size)
      continue;
    if (breaksStrictAliasing(Source, From - Source.Start + Offset, Length, Tag))
      Mem.undefined("copy that breaks strict aliasing");
    std::fill_n(Target.TypeTags.begin() + (To - Target.Start + Offset), Length,
                Tag);
  }
}

uint32_t Interpreter::accessBasedOn(const MemoryObject &Object, uint64_t At) {
  const Step &S = Top->step();
  auto *Call = dyn_cast<CallBase>(S.Source);
  if (!Call)
    return operand(S, isa<StoreInst>(S.Source))[0].BasedOn;
  // Library functions and intrinsics access the bytes from a pointer onwards,
  // so the nearest argument below the address is the one that they are using.
  const Lane *Nearest = nullptr;
  for (unsigned I = 0; I < Call->arg_size(); ++I)
    for (const Lane &L : operand(S, I))
      if (L.Taints & Address && L.word() >= Object.Start && L.word() <= At &&
          (!Nearest || L.word() > Nearest->word()))
        Nearest = &L;
  return Nearest ? Nearest->BasedOn : 0;
}

} // namespace locfuzz::oracles

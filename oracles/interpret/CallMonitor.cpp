#include "oracles/interpret/CallMonitor.h"
#include "oracles/interpret/CallAttributes.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/IR/ConstantRange.h"
#include "llvm/IR/Instructions.h"

namespace locfuzz::oracles {

static constexpr size_t MaxDerivations = 1 << 25;

/// The attributes that make a promise about a pointer argument or result.
static constexpr Attribute::AttrKind PointerAttributes[] = {
    Attribute::NoAlias,     Attribute::ReadNone, Attribute::ReadOnly,
    Attribute::WriteOnly,   Attribute::Captures, Attribute::Writable,
    Attribute::Initializes, Attribute::NoFree,   Attribute::DeadOnReturn,
    Attribute::AllocSize,
};

static bool isTailCall(const Instruction *I) {
  auto *Call = dyn_cast_if_present<CallInst>(I);
  return Call && Call->isTailCall();
}

static bool allows(ModRefInfo Allowed, const Access &New) {
  return New.IsWrite ? isModSet(Allowed) : isRefSet(Allowed);
}

void CallMonitor::broken(const Function &Callee, StringRef Promise) {
  Mem.undefined("the call of " + Callee.getName() + " breaks the promise of " +
                Promise);
}

void CallMonitor::addArgument(ActiveCall &Active, unsigned Index,
                              Lane &Pointer) {
  CallAttributes Attributes(Active.Call, *Active.Callee);
  auto Has = [&](Attribute::AttrKind Kind) {
    return Attributes.hasParamAttr(Index, Kind);
  };
  const MemoryObject *Object = Mem.find(Pointer.word());
  PointerArgument &Argument = Active.Arguments.emplace_back(
      Derivations.size(), Object ? Object->Start : 0, ModRefInfo::ModRef,
      Has(Attribute::NoAlias), Has(Attribute::NoFree),
      Has(Attribute::DeadOnReturn));
  if (Has(Attribute::ReadNone) || Has(Attribute::WriteOnly))
    Argument.Allowed &= ModRefInfo::Mod;
  if (Has(Attribute::ReadNone) || Has(Attribute::ReadOnly))
    Argument.Allowed &= ModRefInfo::Ref;
  if (Has(Attribute::Writable) && Object && Object->ReadOnly)
    broken(*Active.Callee, "writable");

  Derivation New{Pointer.BasedOn};
  // An argument that could be captured freely restricts nothing once its call
  // is over, so it is skipped to keep the chains short.
  while (Derivations[New.Parent].HasReturned &&
         Derivations[New.Parent].Captures == CaptureInfo::all())
    New.Parent = Derivations[New.Parent].Parent;
  for (AttributeList List : Attributes.lists()) {
    AttributeSet Set = List.getParamAttrs(Index);
    New.Captures &= Set.getCaptureInfo();
    if (Attribute A = Set.getAttribute(Attribute::Initializes); A.isValid())
      for (const ConstantRange &Range : A.getInitializes())
        if (uint64_t From = Pointer.word() + Range.getLower().getSExtValue(),
            To = Pointer.word() + Range.getUpper().getSExtValue();
            From < To)
          Argument.Initializes.insert({From, To});
  }
  HasRestrictedCapture |= New.Captures != CaptureInfo::all();
  Pointer.BasedOn = Argument.Number;
  Derivations.push_back(New);
  if (Derivations.size() > MaxDerivations)
    Mem.fail(Reason::MemoryLimit,
             "the program passes too many pointers that have attributes");
}

void CallMonitor::enter(const CallBase *Call, const Function &Callee,
                        unsigned Depth,
                        ArrayRef<MutableArrayRef<Lane>> Arguments) {
  CallAttributes Attributes(Call, Callee);
  ActiveCall Active{Call,
                    &Callee,
                    Depth,
                    Mem.nextAddress(),
                    Attributes.memoryEffects(),
                    Attributes.hasFnAttr(Attribute::WillReturn),
                    Attributes.hasFnAttr(Attribute::NoFree)};
  if (Active.Effects == MemoryEffects::unknown() && !Active.WillReturn &&
      !isTailCall(Call) && !(Call && AliasScopeLog::hasScopes(*Call)) &&
      none_of(PointerAttributes, [&](Attribute::AttrKind Kind) {
        return Attributes.hasAttrSomewhere(Kind);
      }))
    return;

  for (auto [I, Value] : enumerate(Arguments)) {
    Type *T =
        Call ? Call->getArgOperand(I)->getType() : Callee.getArg(I)->getType();
    if (T->isPtrOrPtrVectorTy() &&
        !Attributes.hasParamAttr(I, Attribute::ByVal))
      for (Lane &Pointer : Value)
        addArgument(Active, I, Pointer);
  }
  for (AttributeList List : Attributes.lists())
    if (auto Factors = List.getFnAttrs().getAllocSizeArgs())
      Active.AllocatedSize = SaturatingMultiply(
          Arguments[Factors->first][0].word(),
          Factors->second ? Arguments[*Factors->second][0].word() : 1);
  Calls.push_back(std::move(Active));
}

void CallMonitor::checkResult(const ActiveCall &Active, const Lane &Result) {
  if (!Result.isDefined() || Result.Bits.isZero())
    return;
  const MemoryObject *Object = Mem.find(Result.word());
  if (Active.AllocatedSize &&
      (!Object ||
       Active.AllocatedSize > Object->Start + Object->Size - Result.word()))
    broken(*Active.Callee, "allocsize");
  // A pool allocator may be right too, but its blocks are not objects here.
  if (CallAttributes(Active.Call, *Active.Callee)
          .hasRetAttr(Attribute::NoAlias) &&
      (!Object || Object->Start < Active.FirstNewAddress))
    Mem.fail(Reason::Unsupported,
             "cannot run " + Active.Callee->getName() +
                 ", whose noalias result is not a new heap block");
}

void CallMonitor::leave(unsigned Depth, MutableArrayRef<Lane> Result) {
  AliasScopes.erase(Depth);
  if (Calls.empty() || Calls.back().Depth != Depth)
    return;
  ActiveCall &Active = Calls.back();
  if (Result.size() == 1)
    checkResult(Active, Result[0]);

  for (const PointerArgument &Argument : Active.Arguments) {
    if (!all_of(Argument.Initializes, [&](AddressRange Bytes) {
          return Argument.Own.Written.contains(Bytes);
        }))
      broken(*Active.Callee, "initializes");
    if (MemoryObject *Object =
            Argument.DeadOnReturn ? Mem.find(Argument.Object) : nullptr)
      for (AddressRange Bytes : Argument.Own.Written)
        Mem.erase(*Object, Bytes.start() - Object->Start, Bytes.size());

    Derivations[Argument.Number].HasReturned = true;
    Derivation Ended = Derivations[Argument.Number];
    // The result may be allowed to capture more than other copies may.
    CaptureComponents Returnable =
        Ended.Captures.getRetComponents() | Ended.Captures.getOtherComponents();
    for (Lane &L : Result) {
      if (L.BasedOn != Argument.Number)
        continue;
      L.BasedOn = capturesAll(Returnable) ? Ended.Parent : Derivations.size();
      if (!capturesAll(Returnable))
        Derivations.push_back({Ended.Parent, CaptureInfo(Returnable), true});
    }
  }
  Calls.pop_back();
}

/// Checks the promises that the instruction itself makes.
void CallMonitor::accessBy(const Instruction &I, unsigned Depth,
                           const MemoryObject &Object, const Access &New) {
  if (isTailCall(&I) && Object.Depth == Depth)
    Mem.undefined("a tail call accesses a local of its caller");
  if (!AliasScopeLog::hasScopes(I))
    return;
  AliasScopeLog &Log = AliasScopes[Depth];
  Mem.Traffic += Log.size();
  if (!Log.add(I, New))
    Mem.undefined("two accesses alias although !noalias says that they do not");
}

/// On entry \p BasedOn is a number that the accessing pointer has or descends
/// from. On return it is the nearest such number from before this call.
void CallMonitor::accessDuring(ActiveCall &Active, const MemoryObject &Object,
                               const Access &New, uint32_t &BasedOn) {
  const Function &Callee = *Active.Callee;
  bool ThroughArgument = false;
  for (PointerArgument &Argument : reverse(Active.Arguments)) {
    while (BasedOn > Argument.Number)
      BasedOn = Derivations[BasedOn].Parent;
    bool IsOwn = BasedOn == Argument.Number;
    ThroughArgument |= IsOwn;
    if (IsOwn && !allows(Argument.Allowed, New))
      broken(Callee,
             New.IsWrite ? "readonly or readnone" : "writeonly or readnone");
    if (Argument.Object != Object.Start)
      continue;
    if (Argument.NoAlias &&
        (IsOwn ? Argument.Others : Argument.Own).conflictsWith(New))
      broken(Callee, "noalias or restrict");
    if (IsOwn && !New.IsWrite)
      for (AddressRange Bytes : Argument.Initializes)
        if (Bytes.intersects(New.Bytes) &&
            !Argument.Own.Written.contains(
                {std::max(Bytes.start(), New.Bytes.start()),
                 std::min(Bytes.end(), New.Bytes.end())}))
          broken(Callee, "initializes");
    if (Argument.NoAlias || Argument.DeadOnReturn ||
        !Argument.Initializes.empty())
      (IsOwn ? Argument.Own : Argument.Others).add(New);
  }
  if (!allows(Active.Effects.getModRef(ThroughArgument ? IRMemLocation::ArgMem
                                                       : IRMemLocation::Other),
              New) &&
      !Object.ReadOnly)
    broken(Callee, "its memory effects");
  if (Active.Call)
    accessBy(*Active.Call, Active.Depth - 1, Object, New);
}

void CallMonitor::access(const Instruction &I, unsigned Depth,
                         const MemoryObject &Object, const Access &New,
                         uint32_t BasedOn) {
  for (uint32_t N = BasedOn; N; N = Derivations[N].Parent, ++Mem.Traffic) {
    CaptureComponents Kept = Derivations[N].Captures.getOtherComponents();
    if (Derivations[N].HasReturned &&
        !(New.IsWrite ? capturesFullProvenance(Kept)
                      : capturesAnyProvenance(Kept)))
      return Mem.undefined("access through a pointer that was captured "
                           "although its attributes forbid that");
  }

  // The copy of a byval argument is made by the caller, not by the call.
  auto *Call = dyn_cast<CallBase>(&I);
  if (!Call || !Call->getAttributes().hasAttrSomewhere(Attribute::ByVal)) {
    accessBy(I, Depth, Object, New);
    // The area for variadic arguments belongs to the frame that is being made.
    if (Call && !Object.ReadOnly && Object.Depth <= Depth &&
        !allows(Call->getMemoryEffects().getModRef(), New))
      Mem.undefined("a call breaks the promise of its memory effects");
  }

  for (ActiveCall &Active : reverse(Calls)) {
    // No promise is about the locals of the call or of its callees.
    if (Object.Depth >= Active.Depth)
      break;
    ++Mem.Traffic;
    accessDuring(Active, Object, New, BasedOn);
  }
}

void CallMonitor::changeHeap(const MemoryObject *Freed) {
  for (const ActiveCall &Active : Calls) {
    ++Mem.Traffic;
    bool IsNew = !Freed || Freed->Start >= Active.FirstNewAddress;
    if (!isModSet(Active.Effects.getModRef(IRMemLocation::InaccessibleMem)))
      broken(*Active.Callee, "its memory effects");
    else if (!IsNew &&
             (Active.NoFree ||
              any_of(Active.Arguments, [&](const PointerArgument &Argument) {
                return Argument.NoFree && Argument.Object == Freed->Start;
              })))
      broken(*Active.Callee, "nofree");
  }
}

void CallMonitor::synchronise(const CallBase &Call, bool Exits) {
  MemoryEffects Needed =
      Call.getMemoryEffects().getWithoutLoc(IRMemLocation::ArgMem);
  for (const ActiveCall &Active : Calls) {
    if (Exits && Active.WillReturn)
      broken(*Active.Callee, "willreturn");
    for (IRMemLocation Where :
         {IRMemLocation::InaccessibleMem, IRMemLocation::Other})
      if (isModOrRefSet(Needed.getModRef(Where) &
                        ~Active.Effects.getModRef(Where)))
        broken(*Active.Callee, "its memory effects");
  }
}

static bool capturesFullAddress(CaptureComponents Components) {
  return capturesAddress(Components) && !capturesAddressIsNullOnly(Components);
}

bool CallMonitor::revealsAddress(const Lane &A, const Lane &B) const {
  // Walk both chains up to their common ancestor. A parent's number is smaller.
  for (uint32_t First = A.BasedOn, Second = B.BasedOn; First != Second;) {
    uint32_t &Newer = First > Second ? First : Second;
    const Derivation &Each = Derivations[Newer];
    if (!capturesFullAddress(Each.Captures.getOtherComponents()))
      return true;
    Newer = Each.Parent;
  }
  return false;
}

} // namespace locfuzz::oracles

// Calls of undefined functions and of inline assembly.
#include "oracles/interpret/AllowList.h"
#include "oracles/interpret/Arithmetic.h"
#include "oracles/interpret/CallAttributes.h"
#include "oracles/interpret/Complex.h"
#include "oracles/interpret/Interpreter.h"
#include "oracles/interpret/Promises.h"
#include "oracles/library/StandIn.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/IR/InlineAsm.h"

namespace locfuzz::oracles {

/// Names a promise that a function which does nothing and returns zero breaks.
static StringRef findBrokenByStandIn(const CallBase &Call,
                                     const Function &Callee,
                                     ExternalKind Kind) {
  CallAttributes Attributes(&Call, Callee);
  if (Kind == ExternalKind::Exit)
    return Attributes.hasFnAttr(Attribute::WillReturn) ? "willreturn" : "";
  if (Attributes.hasFnAttr(Attribute::NoReturn))
    return "noreturn";
  if (Attributes.hasFnAttr(Attribute::AllocKind))
    return "allockind";
  if (Attributes.hasAttrSomewhere(Attribute::Returned))
    return "returned";
  if (Attributes.hasAttrSomewhere(Attribute::Initializes))
    return "initializes";
  if (!ValuePromises::of(Call).allowZero() ||
      any_of(Attributes.lists(), [](AttributeList List) {
        return !ValuePromises::of(List.getRetAttrs()).allowZero();
      }))
    return "a result other than zero";
  // The compiler may remove such a call, but its stand-in counts every call.
  if (Kind != ExternalKind::Pure &&
      Attributes.memoryEffects() != MemoryEffects::unknown())
    return "limited memory effects";
  return "";
}

void Interpreter::checkStandInCall(const Step &S, const Function &Callee,
                                   ExternalKind Kind) {
  auto &Call = cast<CallBase>(*S.Source);
  auto Refuse = [&](const Twine &Why) {
    unsupported("a call of the undefined function " + Callee.getName() + Why);
  };
  if (CheckedCalls.insert({&Call, &Callee}).second) {
    if (std::optional<std::string> Problem = findUnsupportedAbi(Call, Callee))
      return Refuse(" with " + *Problem);
    if (std::optional<std::string> Problem = findUnmodelled(Callee))
      return Refuse(" with " + *Problem);
    if (StringRef Promise = findBrokenByStandIn(Call, Callee, Kind);
        Kind != ExternalKind::Library && !Promise.empty())
      return Refuse(", which promises " + Promise);
  }
  // The compiler assumes that the callee does not see these locals change.
  if (cast<CallInst>(Call).isTailCall() && Kind == ExternalKind::Opaque)
    for (unsigned I = 0; I < Call.arg_size(); ++I)
      for (const Lane &L : operand(S, I))
        if (MemoryObject *Object = Addresses.objectOf(L);
            Object && Object->Depth == Depth && !Call.isByValArgument(I))
          return Refuse(" that is a tail call and passes a local's address");
}

/// The taints of the result \p Value of \p F, other than those of a NaN.
static uint8_t resultTaints(const LibraryFunction &F, uint64_t Value, Type *T,
                            ArrayRef<Lane> Arguments) {
  switch (F.Result) {
  case Precision::Exact:
    return Value && T->isPointerTy() ? Address : 0;
  case Precision::Sign:
    return Value ? SignOnly : 0;
  case Precision::ZeroOrNot:
    return Value ? AnyNonZero : 0;
  case Precision::MinOrMax:
    return mayChooseEither(APFloat(T->getFltSemantics(), Arguments[0].Bits),
                           APFloat(T->getFltSemantics(), Arguments[1].Bits))
               ? Unspecified
               : 0;
  case Precision::Approximate:
    return Unspecified;
  }
  llvm_unreachable("unknown precision");
}

void Interpreter::callLibrary(const Step &S, const LibraryFunction &F,
                              ArrayRef<Lane> Arguments,
                              MutableArrayRef<Lane> Result) {
  auto &Call = cast<CallBase>(*S.Source);
  bool IsMath = F.Signature[0] == 'f' || F.Signature[0] == 'd';
  SmallVector<uint64_t> Words;
  uint8_t Taints = 0;
  for (auto [I, L] : enumerate(Arguments)) {
    // A math function has no effects, so it passes an unspecified value on.
    if (IsMath && L.isDefined())
      Taints |= derivedTaints(L.Taints);
    else if (Call.getArgOperand(I)->getType()->isPointerTy())
      decideAddress(L);
    else
      decideNumber(L, "a library call");
    Words.push_back(L.word());
  }
  uint64_t Value = Mem.failed() ? 0 : F.Run(Mem, Words);
  if (Result.empty() || Mem.failed())
    return;

  Lane &Out = Result[0];
  Out.Bits = Value;
  Out.Taints = Taints | resultTaints(F, Value, Call.getType(), Arguments);
  if (IsMath)
    Out = floatResult(APFloat(Call.getType()->getFltSemantics(), Out.Bits),
                      Out.Taints);
  else if (MemoryObject *Object = Addresses.objectOf(Out))
    Out.BasedOn = accessBasedOn(*Object, Value);
}

void Interpreter::callSupportRoutine(const Step &S, const Function &Callee,
                                     MutableArrayRef<Lane> Result) {
  auto &Call = cast<CallBase>(*S.Source);
  Type *Part = Result.size() == 2 ? S.Places[0].Scalar : nullptr;
  if (!isComplexRoutine(Callee.getName()) || !Part ||
      !Part->isFloatingPointTy() || S.Places[1].Scalar != Part ||
      Call.arg_size() != 4 ||
      any_of(Call.args(), [&](const Value *V) { return V->getType() != Part; }))
    return unsupported("the library function " + Callee.getName());
  Lanes Operands;
  for (unsigned I = 0; I < 4; ++I)
    enforce(Call.getParamAttributes(I), Part,
            Operands.emplace_back(operand(S, I)[0]), "an argument");
  llvm::move(
      callComplexRoutine(Callee.getName(), Part->getFltSemantics(), Operands),
      Result.begin());
}

/// Whether the types of \p Call are those of the declaration. They may differ
/// if the call goes through a pointer, or if the declaration has no prototype.
static bool hasDeclaredTypes(const CallBase &Call, const Function &Callee) {
  return Call.getType() == Callee.getReturnType() &&
         Call.getFunctionType()->params() == Callee.getFunctionType()->params();
}

void Interpreter::callExternal(const Step &S, const Function &Callee,
                               MutableArrayRef<Lane> Result) {
  auto &Call = cast<CallBase>(*S.Source);
  auto [Known, New] = Externals.try_emplace(&Callee);
  if (New)
    Known->second = classifyExternal(Callee);
  ExternalKind Kind = Known->second;
  if (Kind == ExternalKind::Unsupported)
    return callSupportRoutine(S, Callee, Result);
  if (Kind == ExternalKind::Library && !hasDeclaredTypes(Call, Callee))
    return Mem.undefined("call of " + Callee.getName() + " with another type");
  if (isInput())
    checkStandInCall(S, Callee, Kind);

  SmallVector<Lane, 8> Arguments;
  bool AllScalars = true;
  for (auto [I, Argument] : enumerate(Call.args())) {
    Type *T = Argument->getType();
    size_t First = Arguments.size();
    append_range(Arguments, operand(S, I));
    MutableArrayRef<Lane> Value = MutableArrayRef(Arguments).drop_front(First);
    AttributeSet AtCall = Call.getParamAttributes(I);
    enforce(AtCall, T, Value, "an argument");
    if (AttributeSet Declared = Callee.getAttributes().getParamAttrs(I);
        Declared != AtCall && I < Callee.arg_size() &&
        Callee.getArg(I)->getType() == T)
      enforce(Declared, T, Value, "an argument");
    AllScalars &=
        (T->isPointerTy() || T->isFloatTy() || T->isDoubleTy() ||
         (T->isIntegerTy() && T->getIntegerBitWidth() <= 64)) &&
        (!T->isPointerTy() || (!Call.isByValArgument(I) &&
                               !Call.paramHasAttr(I, Attribute::StructRet)));
    if (!AllScalars)
      Arguments.truncate(First);
  }
  for (auto [Place, Out] : zip(S.Places, Result))
    Out = APInt(Place.Width, 0);
  if (Mem.failed())
    return;

  if (Kind == ExternalKind::Library) {
    const LibraryFunction &F = *findLibraryFunction(Callee.getName());
    if (Arguments.size() + 1 != F.Signature.size())
      return Mem.undefined("call of " + F.Name + " with another type");
    callLibrary(S, F, Arguments, Result);
    return enforce(Callee.getAttributes().getRetAttrs(), Call.getType(), Result,
                   "a result");
  }

  auto Argument = [&](unsigned I) {
    return I < Arguments.size() ? decide(Arguments[I], "output") : 0;
  };
  if (Kind != ExternalKind::Pure &&
      (Kind != ExternalKind::Output ||
       !printsNothing(Callee.getName(), Mem, Argument))) {
    if (Monitor)
      Monitor->synchronise(Call, Kind == ExternalKind::Exit);
    Observer->calling({Call, Callee, Kind, Arguments});
  }
  Stopped |= Kind == ExternalKind::Exit;
  // The result is written after the observer has seen the state at the call.
  if (Call.hasStructRetAttr() && !Stopped)
    Mem.fill(decideAddress(operand(S, 0)[0]), 0,
             DL.getTypeAllocSize(Call.getParamStructRetType(0)));
}

void Interpreter::callAssembly(const Step &S, MutableArrayRef<Lane> Result) {
  auto &Call = cast<CallBase>(*S.Source);
  auto &Assembly = *cast<InlineAsm>(Call.getCalledOperand());
  StringRef Text = Assembly.getAsmString().trim();
  for (StringRef Trap : {"syscall", "sysenter", "int $", "svc", "swi"})
    if (Text.contains(Trap))
      return Mem.fail(Reason::SystemCall, "the program makes a system call");
  if (!Text.empty() && Text != "nop")
    return unsupported("inline assembly");

  // An empty statement is a barrier, whose outputs keep their tied inputs.
  for (auto [Place, Out] : zip(S.Places, Result))
    Out = Lane::undef(Place.Width);
  InlineAsm::ConstraintInfoVector Constraints = Assembly.ParseConstraints();
  auto IsResult = [](const InlineAsm::ConstraintInfo &C) {
    return C.Type == InlineAsm::isOutput && !C.isIndirect;
  };
  // With a vector among the outputs, the lanes are not the outputs.
  bool OneLaneEach = size_t(count_if(Constraints, IsResult)) == Result.size();
  unsigned Operand = 0;
  for (const InlineAsm::ConstraintInfo &C : Constraints) {
    if (!C.hasArg())
      continue;
    // An output that may be in a register overwrites its memory with garbage.
    if (C.Type == InlineAsm::isOutput &&
        !all_of(C.Codes, [](StringRef Code) { return Code == "m"; }) &&
        !C.hasMatchingInput())
      return unsupported("inline assembly with an output that it leaves unset");
    Lanes In(operand(S, Operand));
    enforce(Call.getParamAttributes(Operand),
            Call.getArgOperand(Operand)->getType(), In, "an argument");
    ++Operand;
    unsigned Tied;
    if (StringRef(C.Codes[0]).getAsInteger(10, Tied) || !OneLaneEach ||
        !IsResult(Constraints[Tied]))
      continue;
    Lane &Out =
        Result[count_if(ArrayRef(Constraints).take_front(Tied), IsResult)];
    if (In.size() == 1 && In[0].width() == Out.width())
      Out = In[0];
  }
}

} // namespace locfuzz::oracles

// Calls of defined functions, and returns.
#include "oracles/interpret/CallAttributes.h"
#include "oracles/interpret/Interpreter.h"
#include "oracles/interpret/Promises.h"

namespace locfuzz::oracles {

static constexpr unsigned MaxDepth = 10'000;

Activation *Interpreter::push(const Function &F) {
  if (Stack.size() == MaxDepth)
    Mem.fail(Reason::StepLimit, "calls nest over " + Twine(MaxDepth) + " deep");
  Code *Body = decode(F);
  if (Body->Activations++ && isInput() && F.doesNotRecurse())
    Mem.undefined(F.getName() + " breaks the promise of norecurse");
  if (Mem.failed())
    return nullptr;
  Activation &Frame = Stack.emplace_back(Body);
  Frame.Registers.resize(Body->Registers);
  return &Frame;
}

void Interpreter::startProgram(const Function &Entry) {
  Top = push(Entry);
  Depth = 1;
  // The program gets one empty argument, and an empty environment.
  unsigned Word = DL.getPointerSize();
  MemoryObject *Argv =
      Mem.allocate(3 * Word, Align(Word), MemoryObject::Storage::Stack);
  if (Mem.failed())
    return;
  Mem.fill(Argv->Start, 0, Argv->Size);
  Memory::write(*Argv, 0, pointer(Argv->Start + 2 * Word));
  SmallVector<MutableArrayRef<Lane>, 3> Arguments;
  for (const Argument &A : Entry.args()) {
    unsigned N = A.getArgNo();
    if (N == 0 && A.getType()->isIntegerTy(32))
      Top->Registers[N] = APInt(32, 1);
    else if ((N == 1 || N == 2) && A.getType()->isPointerTy())
      Top->Registers[N] = pointer(Argv->Start + (N - 1) * Word);
    else
      return unsupported(Entry.getName() + " with these parameters");
    enforce(A.getAttributes(), A.getType(),
            Arguments.emplace_back(Top->Registers[N]), "an argument");
  }
  if (Monitor)
    Monitor->enter(nullptr, Entry, Depth, Arguments);
  Observer->entered(*Top);
}

/// Whether the caller passes each value in the way that the callee expects.
static bool hasSameAbi(const CallBase &Call, const Function &Callee) {
  static constexpr Attribute::AttrKind Kinds[] = {
      Attribute::SExt,     Attribute::ZExt,      Attribute::ByVal,
      Attribute::InReg,    Attribute::StructRet, Attribute::Nest,
      Attribute::SwiftSelf};
  // A direct call inherits the attributes that it lacks.
  bool Inherits = Call.getCalledFunction();
  auto Agree = [&](AttributeSet AtCall, AttributeSet AtCallee, bool IsResult) {
    return AtCall == AtCallee || all_of(Kinds, [&](Attribute::AttrKind Kind) {
             Attribute Given = AtCall.getAttribute(Kind);
             Attribute Wanted = AtCallee.getAttribute(Kind);
             // An extension that the receiver does not rely on does no harm.
             bool Extends = Kind == Attribute::SExt || Kind == Attribute::ZExt;
             return Given == Wanted || (Inherits && !Given.isValid()) ||
                    (Extends && !(IsResult ? Given : Wanted).isValid() &&
                     !Inherits);
           });
  };
  return Agree(Call.getRetAttributes(), Callee.getAttributes().getRetAttrs(),
               true) &&
         all_of(Callee.args(), [&](const Argument &A) {
           return Agree(Call.getParamAttributes(A.getArgNo()),
                        A.getAttributes(), false);
         });
}

static bool hasSameType(const CallBase &Call, const Function &Callee) {
  return Call.getType() == Callee.getReturnType() &&
         Call.getCallingConv() == Callee.getCallingConv() &&
         Call.arg_size() >= Callee.arg_size() &&
         (Callee.isVarArg() ? Call.getFunctionType()->isVarArg()
                            : Call.arg_size() == Callee.arg_size()) &&
         all_of(Callee.args(), [&](const Argument &A) {
           return A.getType() == Call.getArgOperand(A.getArgNo())->getType();
         });
}

void Interpreter::callDefined(const Step &S, const Function &Callee) {
  auto &Call = cast<CallBase>(*S.Source);
  if (!hasSameType(Call, Callee) || (isInput() && !hasSameAbi(Call, Callee)))
    return Mem.undefined("call of " + Callee.getName() + " with another type");
  Activation *Frame = push(Callee);
  if (!Frame)
    return;

  SmallVector<MutableArrayRef<Lane>, 8> Arguments;
  for (const Argument &A : Callee.args()) {
    MutableArrayRef<Lane> Value =
        Arguments.emplace_back(lanes(*Frame, Frame->Body->Slots[&A]));
    llvm::copy(operand(S, A.getArgNo()), Value.begin());
    AttributeSet AtCall = Call.getParamAttributes(A.getArgNo());
    AttributeSet AtCallee = A.getAttributes();
    enforce(AtCall, A.getType(), Value, "an argument");
    if (AtCallee != AtCall)
      enforce(AtCallee, A.getType(), Value, "an argument");
    if (Type *T = AtCallee.getByValType()) {
      MemoryObject *Copy =
          allocateLocal(*Frame, DL.getTypeAllocSize(T),
                        DL.getValueOrABITypeAlignment(A.getParamAlign(), T));
      if (!Copy)
        return;
      Mem.copy(Copy->Start, decideAddress(Value[0]), Copy->Size);
      Value[0] = pointer(Copy->Start);
    }
  }
  if (Callee.isVarArg())
    passVariadic(S, *Frame);

  Top = Frame;
  ++Depth;
  if (Monitor)
    Monitor->enter(&Call, Callee, Depth, Arguments);
  if (!Mem.failed())
    Observer->entered(*Frame);
}

void Interpreter::finishCall(const Step &S, const Function *Callee,
                             MutableArrayRef<Lane> Result) {
  auto &Call = cast<CallBase>(*S.Source);
  if (!Result.empty()) {
    enforce(Call.getRetAttributes(), Call.getType(), Result, "a result");
    if (S.MayPromiseValue)
      enforce(ValuePromises::of(Call), Call.getType(), Result, "a result");
    if (!S.Floats.isStrict())
      applyFloatMode(S, Result);
  }
  if (!isInput())
    return;
  if (Call.doesNotReturn() || (Callee && Callee->doesNotReturn()))
    Mem.undefined("a noreturn function returns");
  if (!Callee ||
      !CallAttributes(&Call, *Callee).hasAttrSomewhere(Attribute::Returned))
    return;
  for (unsigned I = 0; I < Call.arg_size(); ++I) {
    if (!CallAttributes(&Call, *Callee).hasParamAttr(I, Attribute::Returned))
      continue;
    for (auto [In, Out] : zip(operand(S, I), Result))
      if (In.isDefined() && Out.isDefined() &&
          !APInt::isSameValue(In.Bits, Out.Bits))
        Mem.undefined("the call of " + Callee->getName() +
                      " breaks the promise of returned");
      else
        Out.Taints |= In.isDefined() ? In.Taints : Unspecified;
  }
}

void Interpreter::leave(ArrayRef<Lane> Result) {
  const Function &Callee = *Top->Body->Source;
  Returned.assign(Result.begin(), Result.end());
  enforce(Callee.getAttributes().getRetAttrs(), Callee.getReturnType(),
          Returned, "a result");
  Observer->leaving(*Top);
  if (Monitor)
    Monitor->leave(Depth, Returned);
  for (MemoryObject *Object : Top->Locals)
    Mem.release(*Object);
  --Top->Body->Activations;
  Stack.pop_back();
  Top = --Depth ? &Stack.back() : nullptr;
  if (!Top) {
    if (isInput() && Callee.doesNotReturn())
      Mem.undefined("a noreturn function returns");
    return;
  }
  MutableArrayRef<Lane> Value = lanes(*Top, Top->step().Result);
  llvm::move(Returned, Value.begin());
  Returned.clear();
  finishCall(Top->step(), &Callee, Value);
  ++Top->Position;
}

void Interpreter::call(Activation &Frame, const Step &S) {
  auto &Call = cast<CallBase>(*S.Source);
  MutableArrayRef<Lane> Result = lanes(Frame, S.Result);
  auto *Callee = dyn_cast<Function>(Call.getCalledOperand());
  if (!Callee && !Call.isInlineAsm()) {
    MemoryObject *Object =
        Mem.find(decideAddress(operand(S, Call.getNumOperands() - 1)[0]));
    Callee = Object ? const_cast<Function *>(
                          dyn_cast_if_present<Function>(Object->Symbol))
                    : nullptr;
    if (!Callee)
      Mem.undefined("call through a wild pointer");
  }
  if (Mem.failed())
    return;

  if (!Callee)
    callAssembly(S, Result);
  else if (Callee->isIntrinsic())
    callIntrinsic(Frame, S, Result);
  else if (Callee->isDeclaration() ||
           (Callee->hasAvailableExternallyLinkage() &&
            classifyExternal(*Callee) == ExternalKind::Library))
    callExternal(S, *Callee, Result);
  else
    return callDefined(S, *Callee);
  if (Stopped || Mem.failed())
    return;
  finishCall(S, Callee, Result);
  ++Frame.Position;
}

} // namespace locfuzz::oracles

// Calls and returns.
#include "oracles/interpret/Interpreter.h"
#include "oracles/library/StandIn.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/IR/ConstantRange.h"
#include "llvm/IR/InlineAsm.h"

namespace locfuzz::oracles {

static constexpr unsigned MaxDepth = 10'000;

void Interpreter::checkAttributes(AttributeSet Attributes,
                                  MutableArrayRef<Lane> Value) {
  if (!Attributes.hasAttributes())
    return;
  Attribute Range = Attributes.getAttribute(Attribute::Range);
  for (const Lane &L : Value) {
    bool Broken =
        (Range.isValid() && !Range.getRange().contains(L.Bits)) ||
        (L.Bits.isZero() && Attributes.hasAttribute(Attribute::NonNull));
    if (!L.isDefined() && Attributes.hasAttribute(Attribute::NoUndef))
      decide(L, "an argument or result");
    else if (Broken && Attributes.hasAttribute(Attribute::NoUndef))
      Mem.undefined("an argument or result is null or out of its range");
  }
}

Activation *Interpreter::push(const Function &F) {
  if (Stack.size() == MaxDepth)
    Mem.fail(Reason::StepLimit, "calls nest over " + Twine(MaxDepth) + " deep");
  Code *Body = decode(F);
  if (Mem.failed())
    return nullptr;
  Activation &Frame = Stack.emplace_back(Body);
  Frame.Registers.resize(Body->Registers);
  return &Frame;
}

void Interpreter::startProgram(const Function &Entry) {
  Top = push(Entry);
  // One empty argument, and an empty environment.
  unsigned Word = DL.getPointerSize();
  MemoryObject *Argv = Mem.allocate(3 * Word, Word, MemoryObject::Stack);
  if (Mem.failed())
    return;
  Mem.fill(Argv->Start, 0, Argv->Size);
  Memory::write(*Argv, 0, pointer(Argv->Start + 2 * Word));
  for (const Argument &A : Entry.args()) {
    unsigned N = A.getArgNo();
    if (N == 0 && A.getType()->isIntegerTy(32))
      Top->Registers[N] = APInt(32, 1);
    else if ((N == 1 || N == 2) && A.getType()->isPointerTy())
      Top->Registers[N] = pointer(Argv->Start + (N - 1) * Word);
    else
      return unsupported(Entry.getName() + " with these parameters");
  }
  Observer->entered(*Top);
}

void Interpreter::callDefined(const Step &S, const Function &Callee) {
  auto &Call = cast<CallBase>(*S.Source);
  bool Matches =
      Call.getType() == Callee.getReturnType() &&
      Call.getCallingConv() == Callee.getCallingConv() &&
      Call.arg_size() >= Callee.arg_size() &&
      (Callee.isVarArg() || Call.arg_size() == Callee.arg_size()) &&
      all_of(Callee.args(), [&](const Argument &A) {
        return A.getType() == Call.getArgOperand(A.getArgNo())->getType();
      });
  if (!Matches)
    return Mem.undefined("call of " + Callee.getName() + " with another type");
  Activation *Frame = push(Callee);
  if (!Frame)
    return;
  auto NewLocal = [&](uint64_t Size) -> uint64_t {
    MemoryObject *Object = Mem.allocate(Size, 64, MemoryObject::Stack);
    return Object ? Frame->Locals.emplace_back(Object)->Start : 0;
  };

  for (const Argument &A : Callee.args()) {
    MutableArrayRef<Lane> Value = lanes(*Frame, Frame->Body->Slots[&A]);
    llvm::copy(operand(S, A.getArgNo()), Value.begin());
    checkAttributes(Callee.getAttributes().getParamAttrs(A.getArgNo()), Value);
    if (A.hasByValAttr()) {
      uint64_t Size = A.getPassPointeeByValueCopySize(DL);
      uint64_t Copy = NewLocal(Size);
      Mem.copy(Copy, decide(Value[0], "an address"), Size);
      Value[0] = pointer(Copy);
    }
  }

  // Variadic arguments all go on the stack; startVariadic says so to va_arg.
  SmallVector<uint64_t> Offsets;
  uint64_t End = 0;
  auto Variadic = seq<unsigned>(Callee.arg_size(), Call.arg_size());
  auto TypeOf = [&](unsigned I) {
    return Call.isByValArgument(I) ? Call.getParamByValType(I)
                                   : Call.getArgOperand(I)->getType();
  };
  for (unsigned I : Variadic) {
    Offsets.push_back(alignTo(End, std::max(Align(DL.getPointerSize()),
                                            DL.getABITypeAlign(TypeOf(I)))));
    End = Offsets.back() + DL.getTypeAllocSize(TypeOf(I));
  }
  if (Callee.isVarArg())
    Frame->VariadicArea = NewLocal(alignTo(End, DL.getPointerSize()));
  for (auto [I, Offset] : zip(Variadic, Offsets)) {
    uint64_t At = Frame->VariadicArea + Offset;
    if (Call.isByValArgument(I))
      Mem.copy(At, operand(S, I)[0].word(), DL.getTypeAllocSize(TypeOf(I)));
    else
      store(pointer(At), placesOf(TypeOf(I)), operand(S, I));
  }

  Top = Frame;
  if (!Mem.failed())
    Observer->entered(*Frame);
}

void Interpreter::leave(ArrayRef<Lane> Result) {
  Returned.assign(Result.begin(), Result.end());
  checkAttributes(Top->Body->Source->getAttributes().getRetAttrs(), Returned);
  Observer->leaving(*Top);
  for (MemoryObject *Object : Top->Locals)
    Mem.release(*Object);
  Stack.pop_back();
  Top = Stack.empty() ? nullptr : &Stack.back();
  if (!Top)
    return;
  llvm::move(Returned, lanes(*Top, Top->step().Result).begin());
  Returned.clear();
  ++Top->Position;
}

void Interpreter::callExternal(const Step &S, const Function &Callee,
                               MutableArrayRef<Lane> Result) {
  auto &Call = cast<CallBase>(*S.Source);
  auto [Known, New] = Externals.try_emplace(&Callee);
  if (New)
    Known->second = classifyExternal(Callee);
  ExternalKind Kind = Known->second;
  if (Kind == ExternalKind::Unsupported)
    return unsupported("the library function " + Callee.getName());
  if (std::optional<std::string> Problem = findUnsupportedAbi(Call, Callee))
    return unsupported("a call of the undefined function " + Callee.getName() +
                       " with " + *Problem);

  SmallVector<Lane, 8> Arguments;
  for (auto [I, Argument] : enumerate(Call.args())) {
    Type *T = Argument->getType();
    bool Scalar = T->isPointerTy() || T->isFloatTy() || T->isDoubleTy() ||
                  (T->isIntegerTy() && T->getIntegerBitWidth() <= 64);
    if (!Scalar || Call.isByValArgument(I) ||
        Call.paramHasAttr(I, Attribute::StructRet))
      break;
    Arguments.push_back(operand(S, I)[0]);
  }
  for (auto [Place, Out] : zip(S.Places, Result))
    Out = APInt(Place.Width, 0);

  if (Kind == ExternalKind::Library) {
    const LibraryFunction &F = *findLibraryFunction(Callee.getName());
    SmallVector<uint64_t> Words;
    for (const Lane &L : Arguments)
      Words.push_back(decide(L, "a library call"));
    if (Words.size() + 1 != F.Signature.size())
      Mem.undefined("call of " + F.Name + " with another type");
    uint64_t Value = Mem.failed() ? 0 : F.Run(Mem, Words);
    if (Result.empty())
      return;
    Result[0].Bits = Value;
    if (Value && F.Signature[0] == 's')
      Result[0].Taints = SignOnly;
    else if (Value && Call.getType()->isPointerTy())
      Result[0].Taints = Address;
    else if (Call.getType()->isFloatingPointTy() &&
             APFloat(Call.getType()->getFltSemantics(), Result[0].Bits).isNaN())
      Result[0].Taints = Unspecified;
    return;
  }

  auto Argument = [&](unsigned I) {
    return I < Arguments.size() ? Arguments[I].word() : 0;
  };
  if (Kind != ExternalKind::Pure &&
      (Kind != ExternalKind::Output ||
       !printsNothing(Callee.getName(), Mem, Argument)))
    Observer->calling({Call, Callee, Kind, Arguments});
  Stopped |= Kind == ExternalKind::Exit;
  // The result is written after the observer has seen the state at the call.
  if (Call.hasStructRetAttr())
    Mem.fill(decide(operand(S, 0)[0], "an address"), 0,
             DL.getTypeAllocSize(Call.getParamStructRetType(0)));
}

void Interpreter::callAssembly(const Step &S, MutableArrayRef<Lane> Result) {
  auto &Assembly =
      *cast<InlineAsm>(cast<CallBase>(S.Source)->getCalledOperand());
  StringRef Text = Assembly.getAsmString().trim();
  for (StringRef Trap : {"syscall", "sysenter", "int $", "svc", "swi"})
    if (Text.contains(Trap))
      return Mem.fail(Reason::SystemCall, "the program makes a system call");
  if (!Text.empty() && Text != "nop")
    return unsupported("inline assembly");

  // An empty statement is a barrier, whose outputs keep their tied inputs.
  for (auto [Place, Out] : zip(S.Places, Result))
    Out = Lane::undef(Place.Width);
  unsigned Operand = 0;
  for (const InlineAsm::ConstraintInfo &C : Assembly.ParseConstraints()) {
    if (!C.hasArg())
      continue;
    ArrayRef<Lane> In = operand(S, Operand++);
    unsigned Tied;
    if (!StringRef(C.Codes[0]).getAsInteger(10, Tied) && Tied < Result.size() &&
        In.size() == 1 && In[0].width() == Result[Tied].width())
      Result[Tied] = In[0];
  }
}

void Interpreter::call(Activation &Frame, const Step &S) {
  auto &Call = cast<CallBase>(*S.Source);
  MutableArrayRef<Lane> Result = lanes(Frame, S.Result);
  for (unsigned I = 0; I < Call.arg_size(); ++I)
    checkAttributes(Call.getAttributes().getParamAttrs(I), operand(S, I));

  auto *Callee = dyn_cast<Function>(Call.getCalledOperand());
  if (!Callee && !Call.isInlineAsm()) {
    MemoryObject *Object =
        Mem.find(decide(operand(S, Call.getNumOperands() - 1)[0], "a call"));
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
  else if (Callee->isDeclarationForLinker())
    callExternal(S, *Callee, Result);
  else
    return callDefined(S, *Callee);
  if (!Stopped)
    ++Frame.Position;
}

} // namespace locfuzz::oracles

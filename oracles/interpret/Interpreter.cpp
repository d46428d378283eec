// The interpreter's main loop and control flow.
#include "oracles/interpret/Interpreter.h"
#include "oracles/interpret/AllowList.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/Operator.h"

namespace locfuzz::oracles {

Interpreter::Interpreter(const Module &M, RunOptions Options)
    : M(M), DL(M.getDataLayout()), Mem(DL.getPointerSize()),
      Options(std::move(Options)) {
  if (isInput()) {
    Monitor.emplace(Mem);
    if (std::optional<std::string> Problem = findUnmodelled(M))
      unsupported(*Problem);
  }
  allocateGlobals();
}

/// " in f at line 7", or as much of that as is known.
static std::string describePlace(const Instruction &I) {
  std::string Text = (" in " + I.getFunction()->getName()).str();
  if (const DILocation *Location = I.getDebugLoc();
      Location && Location->getLine())
    Text += " at line " + std::to_string(Location->getLine());
  return Text;
}

Expected<Lanes> Interpreter::run(Listener &L) {
  Observer = &L;
  const Function *Entry = M.getFunction(Options.Entry);
  if (!Entry || Entry->isDeclaration())
    unsupported("a program that does not define " + Options.Entry);
  else if (!Mem.failed())
    startProgram(*Entry);
  if (Monitor) {
    Mem.OnHeapChange = [this](const MemoryObject *Freed) {
      Monitor->changeHeap(Freed);
    };
    Mem.OnAccess = [this](MemoryObject &Object, uint64_t At, uint64_t Size,
                          bool Write) {
      const Step &S = Top->step();
      if (Monitor->hasPromises() || S.HasAliasScopes || isa<CallBase>(S.Source))
        Monitor->access(*S.Source, Depth, Object, {{At, At + Size}, Write},
                        accessBasedOn(Object, At));
    };
  }

  const Instruction *Last = nullptr;
  while (Top && !Stopped && !Mem.failed()) {
    Last = Top->step().Source;
    if (++Steps; steps() > Options.MaxSteps) {
      Mem.fail(Reason::StepLimit, "the program was still running after " +
                                      Twine(Options.MaxSteps) + " steps");
      break;
    }
    Observer->stepping(*Top);
    execute(*Top);
  }
  if (!Mem.Failure)
    return Returned;
  const Undecided &Failure = *Mem.Failure;
  return undecided(Failure.Why, Twine(Failure.Why == Reason::UndefinedBehaviour
                                          ? "undefined behaviour: "
                                          : "") +
                                    Failure.Message +
                                    (Last ? describePlace(*Last) : ""));
}

void Interpreter::reportDependence(const Lane &L, StringRef Use) {
  if (!L.isDefined())
    Mem.undefined(Use + " depends on " +
                  (L.isPoison() ? "poison" : "an uninitialised value"));
  else if (L.isUnspecified() && isInput())
    Mem.fail(Reason::UnspecifiedBehaviour,
             Use + " depends on an address or on a value that is left to the "
                   "compiler");
}

uint64_t Interpreter::decideNumber(const Lane &L, StringRef Use) {
  if (L.Taints == Address)
    return decide({L.Bits, L.Undef, Unspecified}, Use);
  return decide(L, Use);
}

void Interpreter::jump(Activation &Frame, const BasicBlock *From, unsigned To) {
  ++Frame.Branches;
  // PHIs read their inputs all at once.
  Scratch.clear();
  const Step *First = &Frame.Body->Steps[To], *S = First;
  for (; auto *Phi = dyn_cast<PHINode>(S->Source); ++S)
    append_range(Scratch, operand(*S, Phi->getBasicBlockIndex(From)));
  llvm::move(Scratch, Frame.Registers.begin() + First->Result.Index);
  Frame.Position = To + (S - First);
  for (const Step &Phi : make_range(First, S))
    if (!Phi.Floats.isStrict())
      applyFloatMode(Phi, lanes(Frame, Phi.Result));
}

void Interpreter::branch(Activation &Frame, const Step &S) {
  const BasicBlock *To;
  if (auto *Switch = dyn_cast<SwitchInst>(S.Source)) {
    const Lane &Key = operand(S, 0)[0];
    decideNumber(Key, "a switch");
    To = Switch->getDefaultDest();
    for (const auto &Case : Switch->cases())
      if (Case.getCaseValue()->getValue() == Key.Bits)
        To = Case.getCaseSuccessor();
  } else {
    auto *Branch = cast<BranchInst>(S.Source);
    To = Branch->getSuccessor(Branch->isConditional() &&
                              !decide(operand(S, 0)[0], "a branch"));
  }
  jump(Frame, S.Source->getParent(), Frame.Body->Slots.lookup(To).Index);
}

/// What the C program did wrong, given that the result of \p I is poison.
static StringRef describePoison(const Instruction &I, bool OperandIsPoison) {
  if (OperandIsPoison)
    return "use of a value that is poison";
  if (I.isShift())
    return "shift out of range";
  if (isa<GetElementPtrInst>(I))
    return "pointer arithmetic out of bounds";
  return I.isCast() ? "conversion out of range" : "signed integer overflow";
}

void Interpreter::execute(Activation &Frame) {
  const Step &S = Frame.step();
  const Instruction &I = *S.Source;
  MutableArrayRef<Lane> Result = lanes(Frame, S.Result);
  switch (I.getOpcode()) {
  case Instruction::Br:
  case Instruction::Switch:
    return branch(Frame, S);
  case Instruction::Ret:
    return leave(I.getNumOperands() ? operand(S, 0) : ArrayRef<Lane>());
  case Instruction::Unreachable:
    return Mem.undefined("unreachable code is reached");
  case Instruction::Call:
    return call(Frame, S);
  case Instruction::Alloca:
    executeAlloca(Frame, S, Result[0]);
    break;
  case Instruction::Load:
    executeLoad(S, Result);
    break;
  case Instruction::Store:
    executeStore(S);
    break;
  case Instruction::Fence:
    break;
  case Instruction::BitCast:
  case Instruction::Select:
  case Instruction::ExtractElement:
  case Instruction::InsertElement:
  case Instruction::ShuffleVector:
  case Instruction::ExtractValue:
  case Instruction::InsertValue:
    arrange(S, Result);
    break;
  default:
    compute(S, Result);
    if (Options.FromC && Result.size() == 1 && Result[0].isPoison())
      Mem.undefined(describePoison(
          I, any_of(seq(I.getNumOperands()), [&](unsigned N) {
            return any_of(operand(S, N), std::mem_fn(&Lane::isPoison));
          })));
  }
  if (!S.Floats.isStrict())
    applyFloatMode(S, Result);
  ++Frame.Position;
}

} // namespace locfuzz::oracles

// Lowers statements, with their scopes, lines and debug records.

#include "fuzzers/lower/FunctionLowering.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace locfuzz::fuzzers {

class FunctionLowering::ScopeGuard {
public:
  ScopeGuard(FunctionLowering &L, const void *Part)
      : L(L), Where(L.Unit.Source.Spans.at(Part)), Outer(L.Scope),
        Depth(L.InScope.size()) {
    L.Scope = L.Unit.DI.createLexicalBlock(Outer, L.Unit.File, Where.Line,
                                           Where.Column);
    L.setLine(Where.Line, Where.Column);
  }

  ~ScopeGuard() {
    L.Scope = Outer;
    L.setLine(Where.LastLine);
    if (L.isOpen())
      L.endLifetimes(Depth);
    L.InScope.truncate(Depth);
  }

private:
  FunctionLowering &L;
  Span Where;
  DILocalScope *Outer;
  size_t Depth;
};

FunctionLowering::FunctionLowering(ModuleLowering &Unit, const Routine &R,
                                   Function &F)
    : Unit(Unit), R(R), F(F), B(BasicBlock::Create(Unit.Context, "", &F)),
      Scope(F.getSubprogram()), Escaped(addressTaken(R)), Locals(R.Slots),
      Current(R.Slots) {}

void FunctionLowering::run() {
  lowerParameters();
  lowerStatements(R.Body);
  if (isOpen()) {
    setLine(Unit.Source.Spans.at(&R).LastLine);
    lowerReturn(
        {Action::Return, std::vector<Expr>(!R.Result.isVoid(), constant(0))});
  }
  finishReturns();
  finishPhis();
}

void FunctionLowering::setLine(unsigned Line, unsigned Column) {
  B.SetCurrentDebugLocation(DILocation::get(Unit.Context, Line, Column, Scope));
}

/// Brings a local into scope on the current line. If it must live in memory and
/// \p Address is null, it gets an alloca.
FunctionLowering::Local &
FunctionLowering::declare(unsigned Slot, const Variable &V, Value *Address) {
  Local &L = Locals[Slot];
  unsigned Line = B.getCurrentDebugLocation().getLine();
  DIType *Ty = Unit.Types.get(V.Ty);
  bool Keep = Unit.Options.Optimised;
  L.Description =
      Slot < R.Parameters.size()
          ? Unit.DI.createParameterVariable(Scope, localName(V.Name), Slot + 1,
                                            Unit.File, Line, Ty, Keep)
          : Unit.DI.createAutoVariable(Scope, localName(V.Name), Unit.File,
                                       Line, Ty, Keep);
  bool InMemory = Unit.Options.Shape == Form::FrontEnd || V.Ty.isArray() ||
                  V.Ty.isStruct() || is_contained(Escaped, V.Name);
  L.Address = Address || !InMemory ? Address : allocate(V.Ty);
  InScope.push_back(Slot);
  return L;
}

void FunctionLowering::describeAddress(const Local &L) {
  Unit.DI.insertDeclare(L.Address, L.Description, Unit.DI.createExpression(),
                        B.getCurrentDebugLocation(), B.GetInsertBlock()->end());
}

void FunctionLowering::setLocal(unsigned Slot, Value *Stored) {
  Current[Slot] = Stored;
  Unit.DI.insertDbgValueIntrinsic(
      Stored, Locals[Slot].Description, Unit.DI.createExpression(),
      B.getCurrentDebugLocation(), B.GetInsertBlock()->end());
}

void FunctionLowering::lowerParameters() {
  for (auto [Slot, V] : enumerate(R.Parameters)) {
    Argument *Incoming = F.getArg(Slot + R.Result.isStruct());
    setLine(F.getSubprogram()->getLine());
    Local &L = declare(Slot, V, V.Ty.isStruct() ? Incoming : nullptr);
    if (!L.Address) {
      setLocal(Slot, toStorage(Incoming));
      continue;
    }
    // The copy has no line, so that it counts as part of the prologue.
    B.SetCurrentDebugLocation({});
    if (!V.Ty.isStruct())
      storeAt(L.Address, V.Ty, Incoming);
    setLine(F.getSubprogram()->getLine());
    describeAddress(L);
  }
}

void FunctionLowering::lowerStatements(const Block &Body) {
  // The checker lets no goto pass a declaration, so a label's depth is known
  // before any jump to it is lowered.
  size_t Depth = InScope.size();
  for (const Stmt &S : Body) {
    Depth += S.Kind == Action::Declare;
    if (S.Kind == Action::Label)
      (Labels[S.Id] = &newTarget())->Depth = Depth;
  }
  for (const Stmt &S : Body)
    lowerStmt(S);
}

void FunctionLowering::lowerBody(const Block &Body) {
  std::optional<ScopeGuard> Braces;
  if (Unit.Source.Spans.contains(&Body))
    Braces.emplace(*this, &Body);
  lowerStatements(Body);
}

void FunctionLowering::lowerStmt(const Stmt &S) {
  // Unreachable code is lowered like any other, and removed at the end.
  if (!isOpen() && !isLabel(S.Kind))
    enter(newTarget());
  Span Where = Unit.Source.Spans.at(&S);
  setLine(Where.Line, Where.Column);
  switch (S.Kind) {
  case Action::Declare:
    return lowerDeclaration(S);
  case Action::Assign:
    Update = isUpdate(S.Exprs[0], S.Exprs[1]) ? &S.Exprs[1] : nullptr;
    return store(S.Exprs[0], valueAs(S.Exprs[1], S.Exprs[0].Ty));
  case Action::Fill:
    B.CreateMemSet(address(S.Exprs[0]), B.getInt8(S.Exprs[1].Value),
                   S.Exprs[2].Value * S.Exprs[0].Ty.size(),
                   Align(S.Exprs[0].Ty.alignment()));
    return;
  case Action::Evaluate:
    rawValue(S.Exprs[0]);
    return;
  case Action::Scope:
    return lowerBody(S.Body);
  case Action::If:
    return lowerIf(S);
  case Action::For: {
    ScopeGuard Header(*this, &S);
    lowerStatements(S.Init);
    return lowerLoop(S);
  }
  case Action::While:
  case Action::Do:
    return lowerLoop(S);
  case Action::Switch:
    return lowerSwitch(S);
  case Action::Case:
  case Action::Default:
    return enter(*Cases[&S]);
  case Action::Label:
    return enter(*Labels[S.Id], /*MoreEdges=*/true);
  case Action::Goto:
  case Action::Break:
  case Action::Continue:
    jump(S.Kind == Action::Goto    ? *Labels[S.Id]
         : S.Kind == Action::Break ? *BreakTo
                                   : *ContinueTo);
    return;
  case Action::Return:
  case Action::TailCall:
    return lowerReturn(S);
  }
}

void FunctionLowering::lowerDeclaration(const Stmt &S) {
  Local &L = declare(S.Slot, {S.Id, S.Ty}, nullptr);
  const Expr &Init = S.Exprs[0];
  if (!L.Address)
    return setLocal(S.Slot, toStorage(valueAs(Init, S.Ty)));
  L.HasLifetime = Unit.Options.Optimised;
  if (L.HasLifetime)
    B.CreateLifetimeStart(L.Address);
  describeAddress(L);
  if (S.Ty.isArray() || S.Ty.isStruct())
    initialise(L.Address, Init);
  else
    storeAt(L.Address, S.Ty, valueAs(Init, S.Ty));
}

void FunctionLowering::lowerIf(const Stmt &S) {
  Target &Then = newTarget(), &End = newTarget();
  Target &Else = S.Else.empty() ? End : newTarget();
  {
    ScopeGuard Whole(*this, &S);
    branch(S.Exprs[0], Then, Else);
    enter(Then);
    lowerBody(S.Body);
    if (!S.Else.empty()) {
      jump(End);
      enter(Else);
      lowerBody(S.Else);
    }
    jump(End);
  }
  enter(End);
}

void FunctionLowering::lowerLoop(const Stmt &S) {
  Span Where = Unit.Source.Spans.at(&S);
  bool IsDo = S.Kind == Action::Do;
  Target &Head = newTarget(), &Exit = newTarget();
  Target &Latch = IsDo || !S.Step.empty() ? newTarget() : Head;
  SaveAndRestore Break(BreakTo, &Exit), Continue(ContinueTo, &Latch);
  auto Test = [&](Target &Again) {
    setLine(IsDo ? Where.LastLine : Where.Line, Where.Column);
    return branch(valueAs(S.Exprs[0], Scalar::Bool), Again, Exit);
  };

  enter(Head, /*MoreEdges=*/true);
  std::optional<ScopeGuard> Inner;
  if (S.Kind == Action::For)
    Inner.emplace(*this, &S);
  if (!IsDo) {
    Target &Body = newTarget();
    Test(Body);
    enter(Body);
  }
  lowerBody(S.Body);
  if (&Latch != &Head)
    enter(Latch);
  lowerStatements(S.Step);
  setLine(Where.Line, Where.Column);
  Instruction *BackEdge = IsDo ? Test(Head) : jump(Head);
  // C11 lets a loop be assumed to end, unless its condition is a constant.
  if (BackEdge && S.Exprs[0].Kind != Op::Constant) {
    MDNode *Progress = MDNode::get(
        Unit.Context, MDString::get(Unit.Context, "llvm.loop.mustprogress"));
    MDNode *Id = MDNode::getDistinct(Unit.Context, {nullptr, Progress});
    Id->replaceOperandWith(0, Id);
    BackEdge->setMetadata(LLVMContext::MD_loop, Id);
  }
  Inner.reset();
  enter(Exit);
}

void FunctionLowering::lowerSwitch(const Stmt &S) {
  Target &Exit = newTarget(), *Default = &Exit;
  Value *Selector = valueAs(S.Exprs[0], promoted(S.Exprs[0].Ty.Element));
  SwitchInst *Switch = B.CreateSwitch(Selector, Exit.Start);
  for (const Stmt &Label : S.Body) {
    if (Label.Kind == Action::Default) {
      Default = Cases[&Label] = &newTarget();
    } else if (Label.Kind == Action::Case) {
      Target &Case = *(Cases[&Label] = &newTarget());
      Switch->addCase(
          ConstantInt::get(cast<IntegerType>(Selector->getType()), Label.Id),
          Case.Start);
      addEdge(Case);
    }
  }
  Switch->setDefaultDest(Default->Start);
  addEdge(*Default);
  B.ClearInsertionPoint();
  SaveAndRestore Break(BreakTo, &Exit);
  lowerBody(S.Body);
  enter(Exit);
}

void FunctionLowering::lowerReturn(const Stmt &S) {
  Value *Result = nullptr;
  if (R.Result.isStruct())
    initialise(F.getArg(0), S.Exprs[0]);
  else if (!R.Result.isVoid())
    Result = valueAs(S.Exprs[0], R.Result);
  if (S.Kind == Action::TailCall) {
    cast<CallInst>(Result)->setTailCallKind(CallInst::TCK_MustTail);
    B.CreateRet(Result);
  } else {
    endLifetimes(0);
    Returns.push_back(B.CreateRet(Result));
  }
  B.ClearInsertionPoint();
}

} // namespace locfuzz::fuzzers

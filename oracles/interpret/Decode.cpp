// Prepares a module for running: its globals, constants and functions.
#include "oracles/interpret/AllowList.h"
#include "oracles/interpret/Arithmetic.h"
#include "oracles/interpret/Interpreter.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Operator.h"
#include "llvm/Support/raw_ostream.h"

namespace locfuzz::oracles {

static std::string print(const auto &Thing) {
  std::string Text;
  raw_string_ostream(Text) << Thing;
  return Text;
}

ArrayRef<LanePlace> Interpreter::placesOf(Type *T) {
  auto [It, New] = Layouts.try_emplace(T);
  if (!New)
    return It->second;
  SmallVector<LanePlace> Places;
  if (!layOut(T, DL, Places))
    unsupported("values of type " + print(*T));
  return It->second = ArrayRef(Places).copy(LayoutStorage);
}

void Interpreter::allocateGlobals() {
  for (const GlobalObject &G : M.global_objects()) {
    if (G.getName() == "llvm.global_ctors")
      return unsupported("constructors");
    if (G.getName().starts_with("llvm."))
      continue;
    auto *Variable = dyn_cast<GlobalVariable>(&G);
    bool Sized = Variable && Variable->getValueType()->isSized();
    MemoryObject *Object = Mem.allocate(
        Sized ? DL.getTypeAllocSize(Variable->getValueType()).getFixedValue()
              : 0,
        Sized ? Variable->getPointerAlignment(DL) : Align(),
        MemoryObject::Storage::Global);
    if (!Object)
      return;
    llvm::fill(Object->Undef, 0);
    Object->Symbol = &G;
    Object->ReadOnly = Variable && Variable->isConstant();
    Globals[&G] = Object->Start;
  }
  for (const GlobalVariable &G : M.globals())
    if (G.hasInitializer() && Globals.contains(&G))
      initialise(*Mem.find(Globals[&G]), 0, G.getInitializer());
}

void Interpreter::initialise(MemoryObject &Object, uint64_t Offset,
                             const Constant *C) {
  if (C->isNullValue())
    return;
  if (auto *Data = dyn_cast<ConstantDataSequential>(C)) {
    llvm::copy(Data->getRawDataValues(), &Object.Bytes[Offset]);
    return;
  }
  if (isa<UndefValue>(C)) {
    std::fill_n(Object.Undef.begin() + Offset,
                DL.getTypeStoreSize(C->getType()).getFixedValue(), 0xff);
    return;
  }
  if (isa<ConstantStruct, ConstantArray>(C)) {
    auto *Struct = dyn_cast<StructType>(C->getType());
    for (auto [I, Part] : enumerate(C->operand_values()))
      initialise(Object,
                 Offset + (Struct
                               ? DL.getStructLayout(Struct)->getElementOffset(I)
                               : I * DL.getTypeAllocSize(Part->getType())),
                 cast<Constant>(Part));
    return;
  }
  Lanes Value;
  if (!evaluate(C, Value))
    return unsupported("the constant " + print(*C));
  for (auto [Place, L] : zip(placesOf(C->getType()), Value))
    Memory::write(Object, Offset * 8 + Place.BitOffset, L);
}

bool Interpreter::evaluate(const Constant *C, SmallVectorImpl<Lane> &Out) {
  Type *T = C->getType();
  if (!T->isSized() || T->isScalableTy() || T->isTargetExtTy())
    return false;
  if (T->isAggregateType() || T->isVectorTy()) {
    if (isa<ConstantExpr>(C))
      return false;
    auto *Vector = dyn_cast<FixedVectorType>(T);
    uint64_t Count = Vector            ? Vector->getNumElements()
                     : T->isStructTy() ? T->getStructNumElements()
                                       : T->getArrayNumElements();
    return all_of(seq(Count), [&](unsigned I) {
      return evaluate(C->getAggregateElement(I), Out);
    });
  }

  unsigned Width = DL.getTypeSizeInBits(T);
  auto *Global = dyn_cast<GlobalObject>(C);
  if (auto *Int = dyn_cast<ConstantInt>(C))
    Out.push_back(Int->getValue());
  else if (auto *Float = dyn_cast<ConstantFP>(C))
    Out.push_back(Float->getValue().bitcastToAPInt());
  else if (isa<UndefValue>(C))
    Out.push_back(isa<PoisonValue>(C) ? Lane::poison(Width)
                                      : Lane::undef(Width));
  else if (C->isNullValue())
    Out.push_back(APInt(Width, 0));
  else if (Global && !Global->hasExternalWeakLinkage() &&
           !Global->isThreadLocal())
    Out.push_back(pointer(Globals.lookup(Global)));
  else if (auto *Alias = dyn_cast<GlobalAlias>(C))
    return evaluate(Alias->getAliasee(), Out);
  else if (auto *Op = dyn_cast<Operator>(C)) {
    Lanes In;
    if (!all_of(Op->operand_values(), [&](const Value *V) {
          return evaluate(cast<Constant>(V), In);
        }))
      return false;
    if (auto *GEP = dyn_cast<GEPOperator>(Op)) {
      if (GEP->getInRange() && isInput())
        return false;
      Out.push_back(Addresses.elementAddress(
          *GEP, DL, [&](unsigned I) -> const Lane & { return In[I]; }));
    } else if (Instruction::isBinaryOp(Op->getOpcode())) {
      Out.push_back(binary(*Op, In[0], In[1]));
    } else if (Instruction::isCast(Op->getOpcode()) && In.size() == 1) {
      Out.push_back(convert(*Op, In[0], Width));
    } else {
      return false;
    }
  } else {
    return false;
  }
  return true;
}

static void readMetadata(Step &S) {
  SmallVector<std::pair<unsigned, MDNode *>, 4> Attached;
  S.Source->getAllMetadataOtherThanDebugLoc(Attached);
  for (auto [Kind, Node] : Attached) {
    if (Kind == LLVMContext::MD_tbaa)
      S.TypeTag = Node;
    else if (Kind == LLVMContext::MD_alias_scope ||
             Kind == LLVMContext::MD_noalias)
      S.HasAliasScopes = true;
    else if (Kind == LLVMContext::MD_invariant_load)
      S.IsInvariant = true;
    else
      S.MayPromiseValue = true;
  }
}

Code *Interpreter::decode(const Function &F) {
  std::unique_ptr<Code> &Entry = Decoded[&F];
  if (Entry)
    return Entry.get();
  Entry = std::make_unique<Code>(&F);
  Code &Body = *Entry;
  FloatMode Floats;
  if (isInput()) {
    if (std::optional<std::string> Problem = findUnmodelled(F))
      unsupported(*Problem + ", which is used in " + F.getName());
    Floats = FloatMode::of(F);
  }

  // Triage decodes each function once for every pass, so this avoids regrowth.
  size_t Instructions = F.getInstructionCount();
  Body.Steps.reserve(Instructions);
  Body.Operands.reserve(3 * Instructions);
  Body.Constants.reserve(Instructions / 2);
  Body.Slots.reserve(Instructions * 3 / 2);

  auto Define = [&](const Value &V, size_t Count) {
    Slot Where{Body.Registers, unsigned(Count)};
    Body.Registers += Count;
    return V.getType()->isVoidTy() ? Where : Body.Slots[&V] = Where;
  };
  for (const Argument &A : F.args())
    Define(A, placesOf(A.getType()).size());
  for (const BasicBlock &Block : F) {
    Body.Slots[&Block] = {unsigned(Body.Steps.size())};
    for (const Instruction &I : Block) {
      bool IsStore = isa<StoreInst>(I);
      ArrayRef<LanePlace> Places =
          placesOf(IsStore ? I.getOperand(0)->getType() : I.getType());
      Step &S = Body.Steps.emplace_back(
          &I, Define(I, IsStore ? 0 : Places.size()), 0, Places,
          Floats.isStrict() && !isa<FPMathOperator>(I)
              ? Floats
              : FloatMode::of(I, Floats));
      if (!I.hasMetadataOtherThanDebugLoc())
        continue;
      if (isInput())
        readMetadata(S);
      else
        S.MayPromiseValue = true;
    }
  }

  for (Step &S : Body.Steps) {
    S.FirstOperand = Body.Operands.size();
    for (const Value *V : S.Source->operand_values()) {
      auto [It, New] = Body.Slots.try_emplace(V);
      if (auto *C = dyn_cast<Constant>(V); C && New) {
        unsigned First = Body.Constants.size();
        if (!evaluate(C, Body.Constants))
          unsupported("the constant " + print(*C));
        It->second = {First, unsigned(Body.Constants.size()) - First, true};
      }
      Body.Operands.push_back(It->second);
    }
  }
  return &Body;
}

Lanes Interpreter::valueOf(const Activation &Frame, const Value *V) {
  Lanes Result;
  if (auto *C = dyn_cast<Constant>(V)) {
    if (!evaluate(C, Result))
      Result.clear();
    return Result;
  }
  Slot Where = Frame.Body->Slots.lookup(V);
  append_range(Result,
               ArrayRef(Frame.Registers).slice(Where.Index, Where.Count));
  return Result;
}

} // namespace locfuzz::oracles

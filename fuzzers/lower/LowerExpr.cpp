// Lowers expressions: the memory that they name, and the values that they have.

#include "fuzzers/lower/FunctionLowering.h"
#include "fuzzers/model/Arithmetic.h"
#include "llvm/IR/MDBuilder.h"

using namespace llvm;

namespace locfuzz::fuzzers {

Value *FunctionLowering::allocate(const DataType &Ty) {
  BasicBlock &Entry = F.getEntryBlock();
  auto At = LastAlloca ? std::next(LastAlloca->getIterator()) : Entry.begin();
  // Insert before any debug records at that position.
  At.setHeadBit(true);
  LastAlloca =
      new AllocaInst(Unit.storageType(Ty), 0, nullptr, Align(Ty.alignment()));
  LastAlloca->insertInto(&Entry, At);
  return LastAlloca;
}

/// Returns the address of an element. The first operand of \p E gives the base,
/// and the second gives the index.
Value *FunctionLowering::offset(const Expr &E) {
  const Expr &Base = E.Operands[0];
  Value *Start = Base.Ty.isPointer() ? load(Base) : address(Base);
  Value *Index = valueAs(E.Operands[1], Scalar::I64);
  GEPNoWrapFlags Flags = GEPNoWrapFlags::inBounds();
  if (!isSigned(E.Operands[1].Ty.Element))
    Flags |= GEPNoWrapFlags::noUnsignedWrap();
  return B.CreateGEP(Unit.storageType(Base.Ty.Element), Start, Index, "",
                     Flags);
}

/// For a bit-field, this returns the address of the storage unit that holds it.
Value *FunctionLowering::leafAddress(Value *Base, const DataType &Ty,
                                     unsigned I) {
  unsigned Offset = alignDown(Ty.bitOffset(I), bitsOf(Ty.leaf(I).Element)) / 8;
  return B.CreateInBoundsPtrAdd(Base, B.getInt32(Offset));
}

Value *FunctionLowering::address(const Expr &Place) {
  switch (Place.Kind) {
  case Op::Local:
    return Locals[Place.Slot].Address;
  case Op::Global:
    return Unit.Globals[Place.Slot];
  case Op::Member:
    return leafAddress(address(Place.Operands[0]), Place.Operands[0].Ty,
                       Place.Value);
  default:
    return offset(Place);
  }
}

static bool isLane(const Expr &Place) {
  return Place.Kind == Op::Index && Place.Operands[0].Ty.isVector();
}

Value *FunctionLowering::load(const Expr &Place) {
  if (Place.Ty.isStruct())
    return address(Place);
  if (isLane(Place)) {
    Value *Lane = valueAs(Place.Operands[1], Scalar::I32);
    return B.CreateExtractElement(load(Place.Operands[0]), Lane);
  }
  if (isInRegister(Place))
    return B.CreateTrunc(Current[Place.Slot], Unit.valueType(Place.Ty));

  LoadInst *Load = B.CreateAlignedLoad(
      Unit.storageType(Place.Ty), address(Place), Align(Place.Ty.alignment()),
      isVolatile(Unit.P, Place));
  if (Field Leaf = Place.field(); Leaf.Bits) {
    unsigned Low = Place.Operands[0].Ty.bitOffset(Place.Value) % 32;
    if (!isSigned(Leaf.Element))
      return B.CreateAnd(B.CreateLShr(Load, Low), maxUIntN(Leaf.Bits));
    return B.CreateAShr(B.CreateShl(Load, 32 - Low - Leaf.Bits),
                        32 - Leaf.Bits);
  }
  Load->setMetadata(LLVMContext::MD_tbaa, Unit.aliasTag(Place.Ty));
  if (Place.Ty == Scalar::Bool && Unit.Options.Optimised) {
    Load->setMetadata(
        LLVMContext::MD_range,
        MDBuilder(Unit.Context).createRange(APInt(8, 0), APInt(8, 2)));
    Load->setMetadata(LLVMContext::MD_noundef, MDNode::get(Unit.Context, {}));
  }
  return B.CreateTrunc(Load, Unit.valueType(Place.Ty));
}

Value *FunctionLowering::toStorage(Value *V) {
  return V->getType()->isIntegerTy(1) ? B.CreateZExt(V, B.getInt8Ty()) : V;
}

StoreInst *FunctionLowering::storeAt(Value *Address, const DataType &Ty,
                                     Value *V) {
  StoreInst *Store =
      B.CreateAlignedStore(toStorage(V), Address, Align(Ty.alignment()));
  Store->setMetadata(LLVMContext::MD_tbaa, Unit.aliasTag(Ty));
  return Store;
}

void FunctionLowering::storeLeaf(Value *Base, const DataType &Ty, unsigned I,
                                 Value *V) {
  Value *Address = leafAddress(Base, Ty, I);
  Field Leaf = Ty.leaf(I);
  if (!Leaf.Bits) {
    storeAt(Address, Leaf.Element, V);
    return;
  }
  unsigned Low = Ty.bitOffset(I) % 32;
  uint32_t Mask = maxUIntN(Leaf.Bits);
  Value *Old = B.CreateAlignedLoad(B.getInt32Ty(), Address, Align(4));
  Value *New = B.CreateShl(B.CreateAnd(V, Mask), Low);
  B.CreateAlignedStore(B.CreateOr(B.CreateAnd(Old, ~(Mask << Low)), New),
                       Address, Align(4));
}

void FunctionLowering::store(const Expr &Place, Value *V) {
  if (Place.Ty.isStruct()) {
    copy(address(Place), V, Place.Ty);
  } else if (isLane(Place)) {
    const Expr &Vector = Place.Operands[0];
    Value *Lane = valueAs(Place.Operands[1], Scalar::I32);
    store(Vector, B.CreateInsertElement(load(Vector), V, Lane));
  } else if (isInRegister(Place)) {
    setLocal(Place.Slot, toStorage(V));
  } else if (Place.Kind == Op::Member) {
    storeLeaf(address(Place.Operands[0]), Place.Operands[0].Ty, Place.Value, V);
  } else {
    storeAt(address(Place), Place.Ty, V)
        ->setVolatile(isVolatile(Unit.P, Place));
  }
}

void FunctionLowering::copy(Value *To, Value *From, const DataType &Ty) {
  Align Alignment(Ty.alignment());
  B.CreateMemCpy(To, Alignment, From, Alignment, Ty.size());
}

void FunctionLowering::initialise(Value *Address, const Expr &E) {
  const DataType &Ty = E.Ty;
  if (E.Kind == Op::Call) {
    lowerCall(E, Address);
    return;
  }
  if (E.Kind != Op::List)
    return copy(Address, address(E), Ty);

  Constant *Image = Unit.storedConstant(E, Ty);
  if (Image && !Image->isNullValue()) {
    auto *Source =
        new GlobalVariable(Unit.M, Image->getType(), true,
                           GlobalValue::PrivateLinkage, Image, "__const");
    Source->setUnnamedAddr(GlobalValue::UnnamedAddr::Global);
    Source->setAlignment(Align(Ty.alignment()));
    return copy(Address, Source, Ty);
  }
  // Zero the memory first if there are bit-fields too, because storing one
  // reads the rest of its storage unit.
  if (Image || E.Operands.size() < Ty.Count || Ty.hasBitFields())
    B.CreateMemSet(Address, B.getInt8(0), Ty.size(), Align(Ty.alignment()));
  if (!Image)
    for (auto [I, Leaf] : enumerate(E.Operands))
      storeLeaf(Address, Ty, I, valueAs(Leaf, Ty.leaf(I).valueType()));
}

Value *FunctionLowering::valueAs(const Expr &E, const DataType &Ty) {
  Value *V = rawValue(E);
  Type *From = V->getType(), *To = Unit.valueType(Ty);
  if (From == To)
    return V;
  if (Ty == Scalar::Bool)
    return From->isIntegerTy()
               ? B.CreateIsNotNull(V)
               : B.CreateFCmpUNE(V, Constant::getNullValue(From));
  if (From->isIntegerTy(1) && E.Ty != Scalar::Bool)
    V = B.CreateZExt(V, B.getInt32Ty());
  return B.CreateCast(CastInst::getCastOpcode(V, isSigned(E.Ty.Element), To,
                                              isSigned(Ty.Element)),
                      V, To);
}

Value *FunctionLowering::rawValue(const Expr &E) {
  switch (E.Kind) {
  case Op::Constant:
    return Unit.scalarConstant(Unit.valueType(E.Ty), E.Value);
  case Op::Local:
  case Op::Global:
  case Op::Index:
  case Op::Member:
    return load(E);
  case Op::AddressOf:
    return address(E.Operands[0]);
  case Op::List:
  case Op::Call:
  case Op::Opaque:
    if (E.Ty.isStruct()) {
      Value *Temporary = allocate(E.Ty);
      initialise(Temporary, E);
      return Temporary;
    }
    return E.Kind == Op::List ? lowerVector(E) : lowerCall(E);
  case Op::Cast:
    return valueAs(E.Operands[0], E.Ty);
  case Op::PostDecrement: {
    Value *Old = load(E.Operands[0]);
    store(E.Operands[0],
          B.CreateAdd(Old, Constant::getAllOnesValue(Old->getType()), "", false,
                      isSigned(E.Ty.Element)));
    return Old;
  }
  case Op::Negate: {
    Value *V = valueAs(E.Operands[0], E.Ty);
    return E.Ty.isInteger() ? withFlags(B.CreateNeg(V), E) : B.CreateFNeg(V);
  }
  case Op::Complement:
    return B.CreateNot(valueAs(E.Operands[0], E.Ty));
  case Op::Not:
    return B.CreateNot(valueAs(E.Operands[0], Scalar::Bool));
  case Op::LogicalAnd:
  case Op::LogicalOr:
    return lowerLogical(E);
  case Op::Select:
    return lowerSelect(E);
  default:
    return E.Ty.isPointer() ? offset(E) : lowerBinary(E);
  }
}

/// \p Result is where a returned struct goes.
Value *FunctionLowering::lowerCall(const Expr &E, Value *Result) {
  SmallVector<Value *> Arguments(Result != nullptr, Result);
  bool IsOpaque = E.Kind == Op::Opaque;
  for (auto [I, Argument] : enumerate(E.Operands))
    Arguments.push_back(
        valueAs(Argument, IsOpaque ? opaqueFunctions()[E.Value].Parameter
                                   : Unit.P.Routines[E.Slot].Parameters[I].Ty));
  Function *Callee =
      IsOpaque ? Unit.opaqueFunction(E.Value) : Unit.Functions[E.Slot];
  CallInst *Call = B.CreateCall(Callee, Arguments);
  Call->setAttributes(Callee->getAttributes().removeFnAttributes(Unit.Context));
  return Call;
}

Value *FunctionLowering::lowerVector(const Expr &E) {
  Value *Vector = Constant::getNullValue(Unit.valueType(E.Ty));
  for (auto [I, Lane] : enumerate(E.Operands))
    Vector = B.CreateInsertElement(Vector, valueAs(Lane, E.Ty.Element),
                                   B.getInt32(I));
  return Vector;
}

Value *FunctionLowering::withFlags(Value *V, const Expr &E) {
  auto *I = dyn_cast<Instruction>(V);
  if (!I || !isa<OverflowingBinaryOperator>(I) || E.Ty.isVector())
    return V;
  bool Proven = Unit.P.ProvenFlags && E.Run.Reached;
  I->setHasNoSignedWrap((isSigned(E.Ty.Element) && E.Kind != Op::Shl) ||
                        (Proven && !E.Run.SignedWrap));
  I->setHasNoUnsignedWrap(Proven && !E.Run.UnsignedWrap);
  return V;
}

Value *FunctionLowering::lowerBinary(const Expr &E) {
  using I = Instruction;
  using C = CmpInst;
  // One row for each Op from Op::Mul on. The columns are for signed, unsigned
  // and floating-point operands.
  static constexpr unsigned Opcodes[][3] = {
      {I::Mul, I::Mul, I::FMul},
      {I::SDiv, I::UDiv, I::FDiv},
      {I::SRem, I::URem},
      {I::Add, I::Add, I::FAdd},
      {I::Sub, I::Sub, I::FSub},
      {I::Shl, I::Shl},
      {I::AShr, I::LShr},
      {I::And, I::And},
      {I::Xor, I::Xor},
      {I::Or, I::Or},
      {C::ICMP_SLT, C::ICMP_ULT, C::FCMP_OLT},
      {C::ICMP_SGT, C::ICMP_UGT, C::FCMP_OGT},
      {C::ICMP_SLE, C::ICMP_ULE, C::FCMP_OLE},
      {C::ICMP_SGE, C::ICMP_UGE, C::FCMP_OGE},
      {C::ICMP_EQ, C::ICMP_EQ, C::FCMP_OEQ},
      {C::ICMP_NE, C::ICMP_NE, C::FCMP_UNE}};
  DataType Ty = E.Ty.isVector() ? E.Ty : operandType(E);
  unsigned Opcode = Opcodes[unsigned(E.Kind) - unsigned(Op::Mul)]
                           [isFloat(Ty.Element) ? 2 : !isSigned(Ty.Element)];
  // Clang evaluates the right of a compound assignment before the left.
  Value *Right = &E == Update ? valueAs(E.Operands[1], Ty) : nullptr;
  Value *Left = valueAs(E.Operands[0], Ty);
  if (!Right)
    Right = valueAs(E.Operands[1], Ty);
  if (isComparison(E.Kind))
    return B.CreateCmp(C::Predicate(Opcode), Left, Right);
  return withFlags(B.CreateBinOp(I::BinaryOps(Opcode), Left, Right), E);
}

Value *FunctionLowering::lowerLogical(const Expr &E) {
  bool IsAnd = E.Kind == Op::LogicalAnd;
  Target &Next = newTarget(), &End = newTarget();
  branch(E.Operands[0], IsAnd ? Next : End, IsAnd ? End : Next);
  enter(Next);
  Value *Second = valueAs(E.Operands[1], Scalar::Bool);
  enter(End);
  PHINode *Phi = B.CreatePHI(B.getInt1Ty(), End.Edges.size());
  for (auto &Edge : End.Edges)
    Phi->addIncoming(&Edge == &End.Edges.back() ? Second : B.getInt1(!IsAnd),
                     Edge.first);
  return Phi;
}

Value *FunctionLowering::lowerSelect(const Expr &E) {
  const Expr &IfTrue = E.Operands[1], &IfFalse = E.Operands[2];
  if (IfTrue.Kind == Op::Constant && IfFalse.Kind == Op::Constant)
    return B.CreateSelect(valueAs(E.Operands[0], Scalar::Bool),
                          Unit.storedConstant(IfTrue, E.Ty),
                          Unit.storedConstant(IfFalse, E.Ty));
  Target &Then = newTarget(), &Else = newTarget(), &End = newTarget();
  branch(E.Operands[0], Then, Else);
  enter(Then);
  Value *First = valueAs(IfTrue, E.Ty);
  jump(End);
  enter(Else);
  Value *Second = valueAs(IfFalse, E.Ty);
  enter(End);
  PHINode *Phi = B.CreatePHI(First->getType(), 2);
  Phi->addIncoming(First, End.Edges[0].first);
  Phi->addIncoming(Second, End.Edges[1].first);
  return Phi;
}

} // namespace locfuzz::fuzzers

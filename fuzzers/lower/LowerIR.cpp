#include "fuzzers/lower/FunctionLowering.h"
#include "fuzzers/model/Arithmetic.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/MDBuilder.h"

using namespace llvm;

namespace locfuzz::fuzzers {

DIType *DebugTypes::get(const DataType &Ty) {
  for (auto &[Other, Description] : Known)
    if (Other == Ty)
      return Description;
  return Known.emplace_back(Ty, create(Ty)).second;
}

DISubroutineType *DebugTypes::get(const DataType &Result,
                                  ArrayRef<Variable> Parameters) {
  SmallVector<Metadata *> All = {get(Result)};
  for (const Variable &V : Parameters)
    All.push_back(get(V.Ty));
  return DI.createSubroutineType(DI.getOrCreateTypeArray(All));
}

static unsigned encodingOf(Scalar S) {
  if (S == Scalar::Bool)
    return dwarf::DW_ATE_boolean;
  if (isFloat(S))
    return dwarf::DW_ATE_float;
  if (bitsOf(S) == 8)
    return isSigned(S) ? dwarf::DW_ATE_signed_char
                       : dwarf::DW_ATE_unsigned_char;
  return isSigned(S) ? dwarf::DW_ATE_signed : dwarf::DW_ATE_unsigned;
}

DIType *DebugTypes::create(const DataType &Ty) {
  if (Ty.isVoid())
    return nullptr;
  if (Ty.isArithmetic())
    return DI.createBasicType(Ty == Scalar::U32 ? "unsigned int"
                                                : info(Ty.Element).Spelling,
                              bitsOf(Ty.Element), encodingOf(Ty.Element));
  if (Ty.isStruct())
    return createStruct(Ty);
  DIType *Element = get(Ty.Element);
  if (Ty.isPointer())
    return DI.createPointerType(
        Element ? Element
                : DI.createQualifiedType(dwarf::DW_TAG_const_type, nullptr),
        0);
  DINodeArray Range =
      DI.getOrCreateArray({DI.getOrCreateSubrange(0, Ty.Count)});
  if (Ty.isArray())
    return DI.createArrayType(Ty.size() * 8, 0, Element, Range);
  return DI.createTypedef(DI.createVectorType(Ty.size() * 8, 0, Element, Range),
                          Source.nameOf(Ty), File, Source.lineOf(Ty), nullptr);
}

DIType *DebugTypes::createStruct(const DataType &Ty) {
  unsigned Line = Source.lineOf(Ty);
  DICompositeType *Struct = MDNode::replaceWithDistinct(
      TempDICompositeType(DI.createReplaceableCompositeType(
          dwarf::DW_TAG_structure_type, Source.nameOf(Ty), nullptr, File, Line,
          0, Ty.size() * 8, 0, DINode::FlagZero)));
  SmallVector<Metadata *> Members;
  for (unsigned I = 0; I != Ty.Count; ++I) {
    Field F = Ty.Fields[I];
    uint64_t Offset = Ty.bitOffset(I);
    Members.push_back(F.Bits ? DI.createBitFieldMemberType(
                                   Struct, fieldName(I), File, Line, F.Bits,
                                   Offset, alignDown(Offset, bitsOf(F.Element)),
                                   DINode::FlagZero, get(F.Element))
                             : DI.createMemberType(Struct, fieldName(I), File,
                                                   Line, bitsOf(F.Element), 0,
                                                   Offset, DINode::FlagZero,
                                                   get(F.Element)));
  }
  DI.replaceArrays(Struct, DI.getOrCreateArray(Members));
  return Struct;
}

ModuleLowering::ModuleLowering(const Program &P, Module &M,
                               const LowerOptions &Options)
    : P(P), M(M), Context(M.getContext()), Options(Options), Source(layOut(P)),
      DI(M), File(DI.createFile(Options.FileName, "")),
      Types(DI, File, Source) {}

Type *ModuleLowering::valueType(const DataType &Ty) const {
  if (Ty == Scalar::Bool)
    return Type::getInt1Ty(Context);
  return Ty.isStruct() ? PointerType::getUnqual(Context) : storageType(Ty);
}

Type *ModuleLowering::storageType(const DataType &Ty) const {
  switch (Ty.Kind) {
  case TypeKind::Pointer:
    return PointerType::getUnqual(Context);
  case TypeKind::Array:
    return ArrayType::get(storageType(Ty.Element), Ty.Count);
  case TypeKind::Vector:
    return FixedVectorType::get(storageType(Ty.Element), Ty.Count);
  case TypeKind::Struct:
    if (Ty.hasBitFields())
      return ArrayType::get(Type::getInt8Ty(Context), Ty.size());
    return StructType::get(
        Context,
        map_to_vector(ArrayRef(Ty.Fields).take_front(Ty.Count),
                      [&](Field F) { return storageType(F.Element); }));
  case TypeKind::Scalar:
    break;
  }
  if (isFloat(Ty.Element))
    return Ty == Scalar::F32 ? Type::getFloatTy(Context)
                             : Type::getDoubleTy(Context);
  return Ty.isVoid() ? Type::getVoidTy(Context)
                     : Type::getIntNTy(Context, bitsOf(Ty.Element));
}

Constant *ModuleLowering::scalarConstant(Type *Ty, uint64_t Value) const {
  if (Ty->isFloatingPointTy())
    return ConstantFP::get(Ty, asDouble(Value));
  return ConstantInt::get(Ty, Value & maxUIntN(Ty->getIntegerBitWidth()));
}

static Constant *packStruct(LLVMContext &Context, const DataType &Ty,
                            ArrayRef<Constant *> Leaves) {
  APInt Image(Ty.size() * 8, 0);
  for (auto [I, Leaf] : enumerate(Leaves)) {
    auto *Float = dyn_cast<ConstantFP>(Leaf);
    APInt Bits = Float ? Float->getValueAPF().bitcastToAPInt()
                       : Leaf->getUniqueInteger();
    Image.insertBits(Ty.Fields[I].Bits ? Bits.trunc(Ty.Fields[I].Bits) : Bits,
                     Ty.bitOffset(I));
  }
  SmallVector<uint8_t, 64> Bytes;
  for (unsigned I = 0; I != Ty.size(); ++I)
    Bytes.push_back(Image.extractBitsAsZExtValue(8, 8 * I));
  return ConstantDataArray::get(Context, Bytes);
}

Constant *ModuleLowering::storedConstant(const Expr &Init,
                                         const DataType &Ty) const {
  if (Init.Kind == Op::Constant)
    return scalarConstant(
        storageType(Ty),
        convert(Init.Value, Init.Ty.Element, Ty.Element).value_or(0));
  if (Init.Kind != Op::List)
    return nullptr;
  SmallVector<Constant *, 16> Leaves;
  for (unsigned I = 0; I != Ty.Count; ++I) {
    Scalar Element = Ty.leaf(I).Element;
    Leaves.push_back(I < Init.Operands.size()
                         ? storedConstant(Init.Operands[I], Element)
                         : Constant::getNullValue(storageType(Element)));
    if (!Leaves.back())
      return nullptr;
  }
  if (Ty.hasBitFields())
    return packStruct(Context, Ty, Leaves);
  if (Ty.isStruct())
    return ConstantStruct::getAnon(Leaves);
  return Ty.isVector()
             ? ConstantVector::get(Leaves)
             : ConstantArray::get(cast<ArrayType>(storageType(Ty)), Leaves);
}

MDNode *ModuleLowering::aliasTag(const DataType &Ty) {
  // Vectors and the character types may alias anything, so they need no tag.
  if (!Options.Optimised || Ty.isVector() || Ty == Scalar::I8 ||
      Ty == Scalar::U8)
    return nullptr;
  // An unsigned type shares the tag of its signed type, which comes just before
  // it in Scalar.
  bool IsUnsigned =
      Ty.isInteger() && Ty != Scalar::Bool && !isSigned(Ty.Element);
  StringRef Name = Ty.isPointer()
                       ? "any pointer"
                       : Scalars[unsigned(Ty.Element) - IsUnsigned].Spelling;
  MDNode *&Tag = AliasTags[Name];
  if (!Tag) {
    MDBuilder MD(Context);
    MDNode *Char = MD.createTBAAScalarTypeNode(
        "omnipotent char", MD.createTBAARoot("Simple C/C++ TBAA"));
    MDNode *Node = MD.createTBAAScalarTypeNode(Name, Char);
    Tag = MD.createTBAAStructTagNode(Node, Node, 0);
  }
  return Tag;
}

static AttrBuilder extensionOf(LLVMContext &Context, const DataType &Ty) {
  AttrBuilder Attrs(Context);
  if (Ty.isInteger() && Ty.Element < Scalar::I32)
    Attrs.addAttribute(isSigned(Ty.Element) ? Attribute::SExt
                                            : Attribute::ZExt);
  return Attrs;
}

Function *ModuleLowering::declare(StringRef Name, const DataType &Result,
                                  ArrayRef<Variable> Parameters) {
  SmallVector<Type *> Arguments;
  SmallVector<AttributeSet> Attributes;
  if (Result.isStruct()) {
    Arguments.push_back(valueType(Result));
    Attributes.push_back(
        AttributeSet::get(Context, AttrBuilder(Context)
                                       .addAttribute(Attribute::DeadOnUnwind)
                                       .addAttribute(Attribute::NoAlias)
                                       .addAttribute(Attribute::Writable)
                                       .addStructRetAttr(storageType(Result))
                                       .addAlignmentAttr(Result.alignment())));
  }
  for (const Variable &V : Parameters) {
    AttrBuilder Attrs = extensionOf(Context, V.Ty);
    Attrs.addAttribute(Attribute::NoUndef);
    if (V.Ty.isStruct())
      Attrs.addByValAttr(storageType(V.Ty)).addAlignmentAttr(V.Ty.alignment());
    Arguments.push_back(valueType(V.Ty));
    Attributes.push_back(AttributeSet::get(Context, Attrs));
  }
  auto *Signature = FunctionType::get(
      valueType(Result.isStruct() ? DataType() : Result), Arguments, false);
  Function *F = Function::Create(Signature, Function::ExternalLinkage, Name, M);
  F->setAttributes(AttributeList::get(
      Context, AttributeSet(),
      AttributeSet::get(Context, extensionOf(Context, Result)), Attributes));
  return F;
}

Function *ModuleLowering::opaqueFunction(unsigned Index) {
  const OpaqueInfo &Callee = opaqueFunctions()[Index];
  if (Function *F = M.getFunction(Callee.Name))
    return F;
  SmallVector<Variable, 1> Parameters(!Callee.Parameter.isVoid(),
                                      {0, Callee.Parameter});
  Function *F = declare(Callee.Name, Callee.Result, Parameters);
  // Call-site entries, and so entry values, need a description of the callee.
  if (Options.Optimised)
    F->setSubprogram(DI.createFunction(
        File, Callee.Name, "", File, Source.PrototypeLine,
        Types.get(Callee.Result, Parameters), 0, DINode::FlagPrototyped,
        DISubprogram::SPFlagOptimized));
  return F;
}

void ModuleLowering::addAttributes(Function &F, const Routine &R) const {
  AttrBuilder Attrs(Context);
  Attrs.addAttribute(Attribute::NoUnwind)
      .addAttribute("no-trapping-math", "true");
  if (R.Inline == Inlining::Always)
    Attrs.addAttribute(Attribute::AlwaysInline);
  else if (!Options.Optimised)
    Attrs.addAttribute(Attribute::OptimizeNone)
        .addAttribute(Attribute::NoInline);
  else if (R.Inline == Inlining::Never)
    Attrs.addAttribute(Attribute::NoInline);
  if (Options.Optimised && (Options.OptSize || Options.MinSize))
    Attrs.addAttribute(Attribute::OptimizeForSize);
  if (Options.Optimised && Options.MinSize)
    Attrs.addAttribute(Attribute::MinSize);
  if (Options.FramePointer)
    Attrs.addAttribute("frame-pointer", "all");
  F.addFnAttrs(Attrs);
}

void ModuleLowering::defineGlobal(const Global &G) {
  auto *GV = new GlobalVariable(M, storageType(G.Ty), false,
                                GlobalValue::ExternalLinkage,
                                storedConstant(G.Init, G.Ty), nameOf(G));
  GV->setDSOLocal(true);
  GV->setAlignment(Align(G.Ty.alignment()));
  DIType *Ty = Types.get(G.Ty);
  if (G.IsVolatile)
    Ty = DI.createQualifiedType(dwarf::DW_TAG_volatile_type, Ty);
  GV->addDebugInfo(DI.createGlobalVariableExpression(
      Unit, GV->getName(), "", File, Source.Spans.at(&G).Line, Ty, false));
  Globals.push_back(GV);
}

void ModuleLowering::defineRoutine(const Routine &R) {
  Function *F =
      Functions.emplace_back(declare(nameOf(P, R), R.Result, R.Parameters));
  F->setLinkage(R.IsStatic ? Function::InternalLinkage
                           : Function::ExternalLinkage);
  F->setDSOLocal(true);
  addAttributes(*F, R);
  unsigned Line = Source.Spans.at(&R).Line;
  DINode::DIFlags Flags = DINode::FlagPrototyped;
  if (Options.Optimised)
    Flags |= DINode::FlagAllCallsDescribed;
  F->setSubprogram(DI.createFunction(
      File, F->getName(), "", File, Line, Types.get(R.Result, R.Parameters),
      Line, Flags,
      DISubprogram::toSPFlags(R.IsStatic, true, Options.Optimised)));
  FunctionLowering(*this, R, *F).run();
}

void ModuleLowering::run() {
  M.addModuleFlag(Module::Max, "Dwarf Version", Options.DwarfVersion);
  M.addModuleFlag(Module::Warning, "Debug Info Version",
                  DEBUG_METADATA_VERSION);
  Unit = DI.createCompileUnit(DISourceLanguageName(dwarf::DW_LANG_C11), File,
                              "locfuzz", Options.Optimised, "", 0, "",
                              DICompileUnit::FullDebug, 0, false, false,
                              DICompileUnit::DebugNameTableKind::None);
  for (const Global &G : P.Globals)
    defineGlobal(G);
  for (const Routine &R : P.Routines)
    defineRoutine(R);
  DI.finalize();
}

std::unique_ptr<Module> lower(const Program &P, LLVMContext &Context,
                              const LowerOptions &Options) {
  auto M = std::make_unique<Module>(Options.FileName, Context);
  ModuleLowering(P, *M, Options).run();
  return M;
}

} // namespace locfuzz::fuzzers

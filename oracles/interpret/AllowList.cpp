#include "oracles/interpret/AllowList.h"
#include "oracles/library/Library.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

namespace locfuzz::oracles {
namespace {

using Problem = std::optional<std::string>;
using A = Attribute;
using C = LLVMContext;

// clang-format off
constexpr A::AttrKind ModelledAttributes[] = {
    // Promises.cpp
    A::NoUndef, A::NonNull, A::Alignment, A::Range, A::NoFPClass,
    A::Dereferenceable, A::DereferenceableOrNull,
    // Calls.cpp
    A::SExt, A::ZExt, A::ByVal, A::StructRet, A::InReg, A::Nest, A::SwiftSelf,
    A::Returned, A::NoReturn, A::NoRecurse,
    // CallMonitor.cpp
    A::Memory, A::ReadNone, A::ReadOnly, A::WriteOnly, A::NoAlias, A::Captures,
    A::Initializes, A::Writable, A::DeadOnReturn, A::NoFree, A::WillReturn,
    A::AllocSize,
};

/// These are hints, choose how code is generated, or make promises about
/// threads, unwinding and endless loops, none of which a judged run has.
constexpr A::AttrKind HarmlessAttributes[] = {
    A::NoUnwind, A::UWTable, A::NoInline, A::AlwaysInline, A::InlineHint,
    A::OptimizeNone, A::OptimizeForSize, A::MinSize, A::OptimizeForDebugging,
    A::OptForFuzzing, A::Cold, A::Hot, A::MustProgress, A::NoSync,
    A::NoCallback, A::DeadOnUnwind, A::Builtin, A::NoBuiltin, A::Convergent,
    A::NoDivergenceSource, A::NoDuplicate, A::NoMerge, A::NoImplicitFloat,
    A::NoRedZone, A::NonLazyBind, A::NoCfCheck, A::NoProfile, A::SkipProfile,
    A::NoSanitizeBounds, A::NoSanitizeCoverage,
    A::DisableSanitizerInstrumentation, A::NullPointerIsValid, A::NoExt,
    A::StackAlignment, A::StackProtect, A::StackProtectReq,
    A::StackProtectStrong, A::StrictFP, A::VScaleRange, A::ImmArg,
    A::ElementType, A::SpeculativeLoadHardening,
};

/// Allowed on undefined functions alone. classifyExternal refuses an allocator
/// that is not the C library's, and a stand-in is safe to call at any time.
constexpr A::AttrKind DeclarationAttributes[] = {
    A::AllocKind, A::AllocAlign, A::AllocatedPointer, A::Speculatable,
    A::NoCreateUndefOrPoison,
};

/// FloatMode.cpp models these.
constexpr StringRef ModelledStringAttributes[] = {
    "denormal-fp-math", "denormal-fp-math-f32", "no-nans-fp-math",
    "no-infs-fp-math", "no-signed-zeros-fp-math", "unsafe-fp-math",
    "approx-func-fp-math", "less-precise-fpmad",
};

constexpr StringRef HarmlessStringAttributes[] = {
    "target-cpu", "target-features", "tune-cpu", "frame-pointer",
    "no-trapping-math", "stack-protector-buffer-size", "min-legal-vector-width",
    "prefer-vector-width", "no-builtins", "no-jump-tables",
    "no-inline-line-tables", "disable-tail-calls", "alloc-family",
    "modular-format", "probe-stack", "stack-probe-size", "no-stack-arg-probe",
    "stackrealign", "no-realign-stack", "warn-stack-size", "dontcall-warn",
    "zero-call-used-regs", "branch-target-enforcement", "sign-return-address",
    "sign-return-address-key", "patchable-function-entry",
    "patchable-function-prefix", "correctly-rounded-divide-sqrt-fp-math",
    "reciprocal-estimates", "fmv-features", "darwin-stkchk-strong-link",
};

constexpr unsigned ModelledMetadata[] = {
    C::MD_tbaa, C::MD_tbaa_struct, C::MD_range, C::MD_nonnull, C::MD_noundef,
    C::MD_align, C::MD_dereferenceable, C::MD_dereferenceable_or_null,
    C::MD_invariant_load, C::MD_alias_scope, C::MD_noalias, C::MD_fpmath,
};

/// An access group means nothing unless a loop property refers to it.
constexpr unsigned HarmlessMetadata[] = {
    C::MD_DIAssignID, C::MD_prof, C::MD_unpredictable, C::MD_irr_loop,
    C::MD_nontemporal, C::MD_annotation, C::MD_nosanitize, C::MD_access_group,
    C::MD_mmra, C::MD_memprof, C::MD_callsite,
};
/// The same for metadata on functions and global variables.
constexpr unsigned HarmlessGlobalMetadata[] = {
    C::MD_dbg, C::MD_prof, C::MD_section_prefix, C::MD_annotation, C::MD_type,
    C::MD_vcall_visibility, C::MD_callback, C::MD_associated, C::MD_kcfi_type,
};
constexpr StringRef HarmlessCustomMetadata[] = {"srcloc", "heapallocsite"};

/// The prefixes of the loop properties that only steer transformations.
constexpr StringRef HarmlessLoopProperties[] = {
    "mustprogress", "unroll", "vectorize.", "interleave.", "isvectorized",
    "distribute.", "peeled.", "unswitch.", "licm", "pipeline.", "align",
    "disable_nonforced", "estimated_trip_count",
};

/// Promises.cpp models these on llvm.assume. No other call may have a bundle.
constexpr StringRef AssumeBundles[] = {
    "align", "nonnull", "noundef", "dereferenceable", "dereferenceable_or_null",
    "separate_storage", "cold", "ignore",
};

/// The conventions under which a defined function is an ordinary function.
constexpr CallingConv::ID Conventions[] = {
    CallingConv::C, CallingConv::Fast, CallingConv::Cold, CallingConv::Tail,
    CallingConv::PreserveMost, CallingConv::PreserveAll,
    CallingConv::PreserveNone, CallingConv::Swift, CallingConv::SwiftTail,
    CallingConv::X86_64_SysV, CallingConv::Win64, CallingConv::X86_RegCall,
    CallingConv::X86_VectorCall, CallingConv::ARM_AAPCS,
    CallingConv::ARM_AAPCS_VFP, CallingConv::AArch64_VectorCall,
};
// clang-format on

bool isAllowed(Attribute Attr, bool OfDeclaration) {
  if (Attr.isStringAttribute()) {
    StringRef Name = Attr.getKindAsString();
    return is_contained(HarmlessStringAttributes, Name) ||
           is_contained(ModelledStringAttributes, Name) ||
           Name.starts_with("no-builtin-") ||
           (Name == "use-soft-float" && Attr.getValueAsString() == "false");
  }
  A::AttrKind Kind = Attr.getKindAsEnum();
  return is_contained(ModelledAttributes, Kind) ||
         is_contained(HarmlessAttributes, Kind) ||
         (OfDeclaration && is_contained(DeclarationAttributes, Kind));
}

Problem check(AttributeList Attributes, bool OfDeclaration) {
  for (AttributeSet Set : Attributes)
    for (Attribute Attr : Set)
      if (!isAllowed(Attr, OfDeclaration))
        return "the attribute " + Attr.getAsString();
  return std::nullopt;
}

Problem checkLoop(const MDNode &Loop) {
  for (const Metadata *Operand : drop_begin(Loop.operands())) {
    auto *Property = dyn_cast_if_present<MDTuple>(Operand);
    auto *Name = Property && Property->getNumOperands()
                     ? dyn_cast_if_present<MDString>(Property->getOperand(0))
                     : nullptr;
    if (!Name)
      continue;
    StringRef Rest = Name->getString();
    if (!Rest.consume_front("llvm.loop.") ||
        none_of(HarmlessLoopProperties,
                [&](StringRef Prefix) { return Rest.starts_with(Prefix); }))
      return "the loop property " + Name->getString().str();
  }
  return std::nullopt;
}

/// Clang tags calls of math functions, to say that they only write errno. On a
/// call that accesses the program's memory, a tag would be a promise.
bool mayHaveTypeTag(const CallBase &Call) {
  const Function *Callee = Call.getCalledFunction();
  return Callee && Callee->isDeclaration() &&
         (Callee->isIntrinsic() ||
          classifyExternal(*Callee) != ExternalKind::Opaque ||
          none_of(Call.args(), [](const Use &Argument) {
            return Argument->getType()->isPointerTy();
          }));
}

Problem checkByName(unsigned Kind, const LLVMContext &Context) {
  SmallVector<StringRef> Names;
  Context.getMDKindNames(Names);
  if (is_contained(HarmlessCustomMetadata, Names[Kind]))
    return std::nullopt;
  return "the metadata !" + Names[Kind].str();
}

Problem checkMetadata(const Instruction &I) {
  SmallVector<std::pair<unsigned, MDNode *>, 4> Attached;
  I.getAllMetadataOtherThanDebugLoc(Attached);
  for (auto [Kind, Node] : Attached) {
    if (Kind == C::MD_loop) {
      if (Problem Found = checkLoop(*Node))
        return Found;
      continue;
    }
    if (Kind == C::MD_tbaa) {
      if (auto *Call = dyn_cast<CallBase>(&I); Call && !mayHaveTypeTag(*Call))
        return "!tbaa on a call that may access memory";
      if (Node->getNumOperands() > 3 &&
          !mdconst::extract<ConstantInt>(Node->operands().back())->isZero())
        return "a !tbaa tag with a size or for constant memory";
    }
    if (!is_contained(ModelledMetadata, Kind) &&
        !is_contained(HarmlessMetadata, Kind))
      if (Problem Found = checkByName(Kind, I.getContext()))
        return Found;
  }
  return std::nullopt;
}

Problem checkMetadata(const GlobalObject &G) {
  SmallVector<std::pair<unsigned, MDNode *>, 4> Attached;
  G.getAllMetadata(Attached);
  for (unsigned Kind : make_first_range(Attached))
    if (!is_contained(HarmlessGlobalMetadata, Kind))
      if (Problem Found = checkByName(Kind, G.getContext()))
        return Found;
  return std::nullopt;
}

Problem checkCall(const CallBase &Call) {
  for (const CallBase::BundleOpInfo &Bundle : Call.bundle_op_infos())
    if (StringRef Tag = Bundle.Tag->getKey();
        !isa<AssumeInst>(Call) || !is_contained(AssumeBundles, Tag))
      return "the operand bundle \"" + Tag.str() + "\"";
  const Function *Callee = Call.getCalledFunction();
  bool IsDeclared = Callee && Callee->isDeclaration();
  // The compiler may make such a call even where the program does not.
  if (Callee && Callee->isSpeculatable() && !Callee->isIntrinsic() &&
      (!IsDeclared || classifyExternal(*Callee) == ExternalKind::Opaque))
    return "the attribute speculatable";
  return check(Call.getAttributes(), IsDeclared);
}

Problem checkValue(const Value &V) {
  if (auto *Pointer = dyn_cast<PointerType>(V.getType()->getScalarType());
      Pointer && Pointer->getAddressSpace())
    return "the address space " + std::to_string(Pointer->getAddressSpace());
  return std::nullopt;
}

Problem checkInstruction(const Instruction &I) {
  if (Problem Found = checkValue(I))
    return Found;
  if (const Value *Pointer = getLoadStorePointerOperand(&I))
    if (Problem Found = checkValue(*Pointer))
      return Found;
  if (I.hasMetadataOtherThanDebugLoc())
    if (Problem Found = checkMetadata(I))
      return Found;
  auto *Call = dyn_cast<CallBase>(&I);
  return Call ? checkCall(*Call) : std::nullopt;
}

/// Whether LLVM may assume that \p F does what the C library's function does,
/// or may call it where the program does not.
bool redefinesLibrary(const Function &F) {
  if (F.isDeclarationForLinker())
    return false;
  return isMemoryRoutine(F.getName()) ||
         (isBuiltin(F) && !F.hasFnAttribute("no-builtins") &&
          !F.hasFnAttribute(("no-builtin-" + F.getName()).str()));
}

} // namespace

Problem findUnmodelled(const Function &F) {
  if (Problem Found = check(F.getAttributes(), F.isDeclaration()))
    return Found;
  if (!F.isDeclaration() && !is_contained(Conventions, F.getCallingConv()))
    return "the calling convention " + std::to_string(F.getCallingConv());
  if (Problem Found = checkMetadata(F))
    return Found;
  if (F.hasGC())
    return "garbage collection";
  if (F.hasPrologueData())
    return "prologue data";
  for (const Instruction &I : instructions(F))
    if (Problem Found = checkInstruction(I))
      return Found;
  return std::nullopt;
}

Problem findUnmodelled(const Module &M) {
  if (!StringRef(M.getModuleInlineAsm()).trim().empty())
    return "assembly at file scope";
  if (!M.ifunc_empty())
    return "the ifunc " + M.ifunc_begin()->getName().str();
  for (const GlobalVariable &G : M.globals()) {
    // The compiler may read the initialiser, while the linked program has
    // zeros.
    if (G.hasAvailableExternallyLinkage() && !G.getInitializer()->isNullValue())
      return "the available_externally variable " + G.getName().str();
    if (Problem Found = checkMetadata(G))
      return Found;
    // The linker or the C library gives these sections a meaning.
    StringRef Section = G.getSection();
    if (Section.starts_with(".init_array") ||
        Section.starts_with(".preinit_array") || Section.starts_with(".ctors"))
      return "constructors";
  }
  for (const Function &F : M)
    if (redefinesLibrary(F))
      return "a program that redefines the library function " +
             F.getName().str();
  return std::nullopt;
}

} // namespace locfuzz::oracles

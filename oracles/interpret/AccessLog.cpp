#include "oracles/interpret/AccessLog.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/IR/Instruction.h"
#include "llvm/IR/Metadata.h"

namespace locfuzz::oracles {

static bool overlaps(const AddressRanges &Ranges, AddressRange Bytes) {
  const auto *It = partition_point(
      Ranges, [&](AddressRange R) { return R.end() <= Bytes.start(); });
  return It != Ranges.end() && It->intersects(Bytes);
}

bool AccessLog::conflictsWith(const Access &New) const {
  return overlaps(Written, New.Bytes) ||
         (New.IsWrite && overlaps(Read, New.Bytes));
}

static ArrayRef<MDOperand> scopes(const Instruction &I, unsigned Kind) {
  const MDNode *List = I.getMetadata(Kind);
  return List ? List->operands() : ArrayRef<MDOperand>();
}

static bool lists(ArrayRef<MDOperand> Scopes, const Metadata *Scope) {
  return any_of(Scopes, [&](const Metadata *Each) { return Each == Scope; });
}

static const MDNode *domainOf(const Metadata *Scope) {
  return AliasScopeNode(cast<MDNode>(Scope)).getDomain();
}

/// Loop versioning makes scopes that hold for one execution of a loop, behind a
/// run-time check, and marks neither their start nor their end.
static bool isFromLoopVersioning(const MDNode *Domain) {
  return any_of(Domain->operands(), [](const MDOperand &Operand) {
    return Operand.equalsStr("LVerDomain");
  });
}

/// Whether, in some domain, \p B is declared not to alias any scope of \p A.
static bool excludes(const Instruction &A, const Instruction &B) {
  ArrayRef<MDOperand> Own = scopes(A, LLVMContext::MD_alias_scope);
  ArrayRef<MDOperand> Excluded = scopes(B, LLVMContext::MD_noalias);
  return any_of(Own, [&](const Metadata *Scope) {
    const MDNode *Domain = domainOf(Scope);
    return !isFromLoopVersioning(Domain) &&
           all_of(Own, [&](const Metadata *Other) {
             return domainOf(Other) != Domain || lists(Excluded, Other);
           });
  });
}

bool AliasScopeLog::hasScopes(const Instruction &I) {
  return I.hasMetadataOtherThanDebugLoc() &&
         (I.hasMetadata(LLVMContext::MD_alias_scope) ||
          I.hasMetadata(LLVMContext::MD_noalias));
}

void AliasScopeLog::declare(const MDNode &List) {
  for (auto &[I, Log] : Logs)
    for (const Metadata *Scope : List.operands())
      if (lists(scopes(*I, LLVMContext::MD_alias_scope), Scope) ||
          lists(scopes(*I, LLVMContext::MD_noalias), Scope))
        Log = {};
}

bool AliasScopeLog::add(const Instruction &I, const Access &New) {
  for (const auto &[Other, Log] : Logs)
    if (Log.conflictsWith(New) && (excludes(I, *Other) || excludes(*Other, I)))
      return false;
  Logs[&I].add(New);
  return true;
}

} // namespace locfuzz::oracles

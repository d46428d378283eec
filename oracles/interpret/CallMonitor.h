// Checks what attributes promise about all that happens during a call: which
// memory it accesses, through which pointers, and whether it returns.
//
// Many of these promises are about the pointers that are "based on" an
// argument. The monitor therefore numbers each pointer argument of a call that
// makes a promise, and the number travels with the value in Lane::BasedOn.
#pragma once

#include "oracles/interpret/AccessLog.h"
#include "oracles/interpret/Lane.h"
#include "oracles/interpret/Memory.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/Support/ModRef.h"
#include <vector>

namespace llvm {
class CallBase;
class Function;
} // namespace llvm

namespace locfuzz::oracles {

/// Reports a broken promise by failing the Memory. A depth is the number of
/// frames on the stack while a function runs, so the entry function has
/// depth 1.
class CallMonitor {
public:
  explicit CallMonitor(Memory &Mem) : Mem(Mem) {}

  /// Starts a call of a defined function, which runs at \p Depth. \p Call is
  /// null for the entry function. Numbers the pointers among \p Arguments,
  /// which has the lanes of each argument.
  void enter(const CallBase *Call, const Function &Callee, unsigned Depth,
             ArrayRef<MutableArrayRef<Lane>> Arguments);
  /// Ends the call that runs at \p Depth.
  void leave(unsigned Depth, MutableArrayRef<Lane> Result);

  /// Whether a call has promised anything that a plain load or store can break.
  bool hasPromises() const { return HasRestrictedCapture || !Calls.empty(); }
  /// \p I, at \p Depth, accesses \p Object with a pointer that is \p BasedOn.
  void access(const Instruction &I, unsigned Depth, const MemoryObject &Object,
              const Access &New, uint32_t BasedOn);
  /// A heap block is allocated, or \p Freed is freed.
  void changeHeap(const MemoryObject *Freed);
  /// An undefined function is called whose call must be neither moved nor
  /// removed, or which ends the program if \p Exits.
  void synchronise(const CallBase &Call, bool Exits);
  void declareScopes(unsigned Depth, const MDNode &List) {
    AliasScopes[Depth].declare(List);
  }
  /// Whether comparing these pointers tells something about the address of an
  /// argument whose function promises not to capture that.
  bool revealsAddress(const Lane &A, const Lane &B) const;

private:
  /// What remains of a pointer argument after its call. The index is its
  /// number.
  struct Derivation {
    /// The number that the caller's pointer had.
    uint32_t Parent = 0;
    CaptureInfo Captures = CaptureInfo::all();
    bool HasReturned = false;
  };

  struct PointerArgument {
    uint32_t Number;
    /// The start of the object that it points into, or 0.
    uint64_t Object;
    ModRefInfo Allowed;
    bool NoAlias, NoFree, DeadOnReturn;
    /// The bytes that the function must write, and must not read before that.
    AddressRanges Initializes;
    /// The accesses to the object through this argument, and all the others.
    AccessLog Own, Others;
  };

  struct ActiveCall {
    const CallBase *Call;
    const Function *Callee;
    unsigned Depth;
    /// Objects that start here or later were allocated during the call.
    uint64_t FirstNewAddress;
    MemoryEffects Effects;
    bool WillReturn, NoFree;
    SmallVector<PointerArgument, 0> Arguments;
    /// The number of bytes that allocsize promises behind the result.
    uint64_t AllocatedSize = 0;
  };

  void addArgument(ActiveCall &Active, unsigned Index, Lane &Pointer);
  void accessDuring(ActiveCall &Active, const MemoryObject &Object,
                    const Access &New, uint32_t &BasedOn);
  void accessBy(const Instruction &I, unsigned Depth,
                const MemoryObject &Object, const Access &New);
  void checkResult(const ActiveCall &Active, const Lane &Result);
  void broken(const Function &Callee, StringRef Promise);

  Memory &Mem;
  /// The calls in progress that promise anything, outermost first.
  std::vector<ActiveCall> Calls;
  std::vector<Derivation> Derivations{1};
  /// Whether any pointer may have become unusable when its call returned.
  bool HasRestrictedCapture = false;
  /// By depth.
  DenseMap<unsigned, AliasScopeLog> AliasScopes;
};

} // namespace locfuzz::oracles

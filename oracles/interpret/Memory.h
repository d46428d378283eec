// The interpreter's memory: separate objects whose every access is checked.
#pragma once

#include "oracles/interpret/Lane.h"
#include "oracles/library/Library.h"
#include "support/Undecided.h"
#include "llvm/Support/Alignment.h"
#include <functional>
#include <map>
#include <optional>
#include <vector>

namespace llvm {
class GlobalValue;
class Instruction;
class MDNode;
} // namespace llvm

namespace locfuzz::oracles {

struct MemoryObject {
  enum class Storage : uint8_t { Global, Stack, Heap };

  uint64_t Start = 0, Size = 0;
  Storage Kind = Storage::Global;
  /// The alignment that the object has in every correct compilation.
  Align Alignment;
  bool Live = true, ReadOnly = false;
  /// Whether the program has ever written to the object.
  bool Written = false;
  /// Whether the program has promised that the object never changes.
  bool Invariant = false;
  /// Whether the last write may have completed a copy of other memory, either
  /// by memcpy or by a loop that the optimiser can turn into one.
  bool IsCopy = false;
  const Instruction *LastStore = nullptr;
  /// For a local, the depth of its frame, counted from 1. Otherwise 0.
  unsigned Depth = 0;
  const GlobalValue *Symbol = nullptr;
  /// For each byte: its value, its undefined bits and its taints.
  SmallVector<uint8_t, 8> Bytes, Undef, Taints;
  /// For each byte, the TBAA tag of the last store. Empty if none had one.
  std::vector<const MDNode *> TypeTags;
  /// For each byte, Lane::BasedOn of the last store. Empty if all were 0.
  std::vector<uint32_t> BasedOn;
  /// The frames and variables that live in the object, as the listener records
  /// them. Memory::OnChange is only called if there are any.
  SmallVector<std::pair<unsigned, unsigned>, 1> Watchers;

  /// Whether \p At points into the object or just past its end.
  bool contains(uint64_t At) const { return At - Start <= Size; }
};

/// Addresses are never used twice and objects lie far apart, so an address
/// names its object even when it dangles or points past the end.
class Memory final : public GuestMemory {
public:
  /// Called after bytes [Offset, Offset + Size) of a watched object change.
  std::function<void(MemoryObject &, uint64_t Offset, uint64_t Size)> OnChange;
  /// If set, called before each access that is within an object's bounds.
  std::function<void(MemoryObject &, uint64_t Address, uint64_t Size,
                     bool Write)>
      OnAccess;
  /// If set, called before a heap block is allocated, with null, or freed.
  std::function<void(const MemoryObject *Freed)> OnHeapChange;

  explicit Memory(unsigned PointerSize);

  /// Returns null, having failed, when memory is exhausted.
  MemoryObject *allocate(uint64_t Size, Align Alignment,
                         MemoryObject::Storage Kind);
  /// Every object that is allocated from now on starts at or after this.
  uint64_t nextAddress() const { return Next; }
  void release(MemoryObject &Object);
  /// Starts or ends the object's lifetime, which erases its contents.
  void setLive(MemoryObject &Object, bool Live);
  /// The object that \p Address points into or just past.
  MemoryObject *find(uint64_t Address);

  /// The object that holds these bytes. Fails if they may not be accessed.
  MemoryObject *access(uint64_t Address, uint64_t Size, bool Write);
  static Lane read(const MemoryObject &Object, uint64_t BitOffset,
                   unsigned Width);
  static void write(MemoryObject &Object, uint64_t BitOffset, const Lane &L);
  /// Must follow every write. \p TypeTag is the store's TBAA tag, or null.
  void wrote(MemoryObject &Object, uint64_t Offset, uint64_t Size,
             const MDNode *TypeTag = nullptr);
  /// Makes these bytes uninitialised.
  void erase(MemoryObject &Object, uint64_t Offset, uint64_t Size);
  void fill(uint64_t Address, const Lane &Byte, uint64_t Size);

  uint8_t loadByte(uint64_t Address) override;
  void fill(uint64_t Address, uint8_t Byte, uint64_t Size) override {
    fill(Address, APInt(8, Byte), Size);
  }
  void copy(uint64_t To, uint64_t From, uint64_t Size) override;
  void requireReadable(uint64_t Address, uint64_t Size) override {
    if (Size)
      access(Address, Size, false);
  }
  uint64_t allocateHeap(uint64_t Size) override;
  uint64_t heapSize(uint64_t Address) override;
  void releaseHeap(uint64_t Address) override;

  /// Ends the run. Only the first failure is kept.
  void fail(Reason Why, const Twine &Message);
  void undefined(const Twine &What) override {
    fail(Reason::UndefinedBehaviour, What);
  }
  bool failed() const override { return Failure.has_value(); }

  std::optional<Undecided> Failure;
  /// Bytes copied and filled so far, which count towards the step limit.
  uint64_t Traffic = 0;

private:
  MemoryObject *heapBlock(uint64_t Address);

  std::map<uint64_t, MemoryObject> Objects;
  /// A cache for find, indexed by address in lines of 64 bytes.
  MemoryObject *Recent[64] = {};
  uint64_t Next, End, Used = 0;
  Align HeapAlignment;
};

} // namespace locfuzz::oracles

// The interpreter's memory: separate objects whose every access is checked.
#pragma once

#include "oracles/interpret/Lane.h"
#include "oracles/library/Library.h"
#include "support/Undecided.h"
#include <map>

namespace llvm {
class GlobalValue;
class MDNode;
} // namespace llvm

namespace locfuzz::oracles {

struct MemoryObject {
  enum Kind : uint8_t { Global, Stack, Heap };

  uint64_t Start = 0, Size = 0;
  Kind Where = Global;
  bool Live = true, ReadOnly = false;
  const GlobalValue *Symbol = nullptr;
  /// For each byte: its value, its undefined bits and its taints.
  SmallVector<uint8_t, 8> Bytes, Undef, Taints;
  /// For each byte, the type that was last stored there. Often empty.
  std::vector<const MDNode *> Types;
  /// Left to the listener, which is told of changes only when it is not empty.
  SmallVector<std::pair<unsigned, unsigned>, 1> Watchers;
};

/// Addresses are never used twice and objects lie far apart, so an address
/// names its object even when it dangles or points past the end.
class Memory final : public GuestMemory {
public:
  /// Called after bytes [Offset, Offset + Size) of a watched object change.
  std::function<void(MemoryObject &, uint64_t Offset, uint64_t Size)> OnChange;

  explicit Memory(unsigned PointerSize);

  /// Returns null, having failed, when memory is exhausted.
  MemoryObject *allocate(uint64_t Size, uint64_t Alignment,
                         MemoryObject::Kind Where);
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
  /// Follows every write. \p Type is the access type of a TBAA tag, or null.
  void wrote(MemoryObject &Object, uint64_t Offset, uint64_t Size,
             const MDNode *Type = nullptr);
  /// Fails if strict aliasing forbids reading this byte as \p Type.
  void checkType(const MemoryObject &Object, uint64_t Offset,
                 const MDNode *Type);
  void fill(uint64_t Address, const Lane &Byte, uint64_t Size);

  uint8_t loadByte(uint64_t Address) override;
  void fill(uint64_t Address, uint8_t Byte, uint64_t Size) override {
    fill(Address, APInt(8, Byte), Size);
  }
  void copy(uint64_t To, uint64_t From, uint64_t Size) override;
  uint64_t allocateHeap(uint64_t Size) override;
  uint64_t heapSize(uint64_t Address) override;
  void releaseHeap(uint64_t Address) override;

  /// Ends the run. Only the first failure is kept.
  void fail(Reason Why, const Twine &Message);
  void undefined(const Twine &What) { fail(Reason::UndefinedBehaviour, What); }
  bool failed() const override { return Failure.has_value(); }

  std::optional<Undecided> Failure;
  /// Bytes copied and filled so far, which count towards the step limit.
  uint64_t Traffic = 0;

private:
  MemoryObject *heapBlock(uint64_t Address);

  std::map<uint64_t, MemoryObject> Objects;
  MemoryObject *Recent[64] = {};
  uint64_t Next, End, Used = 0;
};

} // namespace locfuzz::oracles

#include "oracles/interpret/Memory.h"
#include "oracles/common/Contents.h"
#include "llvm/ADT/STLExtras.h"
#include <algorithm>
#include <cstring>

namespace locfuzz::oracles {

static constexpr uint64_t MaxBytes = 64 << 20, Gap = 48;

Memory::Memory(unsigned PointerSize)
    : Next(PointerSize == 8 ? uint64_t(0x5a) << 32 : 0x10000000),
      End(PointerSize == 8 ? uint64_t(1) << 46 : 0x7fff0000),
      HeapAlignment(2 * PointerSize) {}

void Memory::fail(Reason Why, const Twine &Message) {
  if (!Failure)
    Failure.emplace(Why, Message);
}

MemoryObject *Memory::allocate(uint64_t Size, Align Alignment,
                               MemoryObject::Storage Kind) {
  uint64_t Start = alignTo(Next, std::max(Alignment, Align(16)));
  if (Size > MaxBytes || Used + Size + Gap > MaxBytes || Start + Size > End) {
    fail(Reason::MemoryLimit, "the program needs more than 64 MiB of memory");
    return nullptr;
  }
  Next = Start + Size + Gap;
  Used += Size + Gap;
  Traffic += Size;
  MemoryObject &Object = Objects.try_emplace(Objects.end(), Start)->second;
  Object.Start = Start;
  Object.Size = Size;
  Object.Kind = Kind;
  Object.Alignment = Alignment;
  Object.Bytes.resize(Size);
  Object.Undef.resize(Size, 0xff);
  Object.Taints.resize(Size);
  return &Object;
}

void Memory::release(MemoryObject &Object) {
  Used -= Object.Size + Gap;
  // Only the entries for the object's own addresses can refer to it.
  for (uint64_t Line = Object.Start / 64, Left = std::size(Recent);
       Line <= (Object.Start + Object.Size) / 64 && Left; ++Line, --Left)
    Recent[Line % std::size(Recent)] = nullptr;
  Objects.erase(Object.Start);
}

void Memory::setLive(MemoryObject &Object, bool Live) {
  Object.Live = Live;
  erase(Object, 0, Object.Size);
}

void Memory::erase(MemoryObject &Object, uint64_t Offset, uint64_t Size) {
  Traffic += Size;
  std::fill_n(Object.Undef.begin() + Offset, Size, 0xff);
  std::fill_n(Object.Taints.begin() + Offset, Size, 0);
  wrote(Object, Offset, Size);
}

MemoryObject *Memory::find(uint64_t Address) {
  MemoryObject *&Entry = Recent[Address / 64 % std::size(Recent)];
  if (Entry && Entry->contains(Address))
    return Entry;
  auto It = Objects.upper_bound(Address);
  if (It == Objects.begin())
    return nullptr;
  MemoryObject &Object = std::prev(It)->second;
  return Object.contains(Address) ? Entry = &Object : nullptr;
}

MemoryObject *Memory::access(uint64_t Address, uint64_t Size, bool Write) {
  MemoryObject *Object = find(Address);
  StringRef Problem;
  if (!Object)
    Problem = Address < 4096 ? "through a null pointer"
                             : "through a wild or dangling pointer";
  else if (Size > Object->Start + Object->Size - Address)
    Problem = "out of bounds";
  else if (!Object->Live)
    Problem = "outside the object's lifetime";
  else if (Write && Object->ReadOnly)
    Problem = "to a constant";
  else if (Write && Object->Invariant)
    Problem = "to memory that !invariant.load says never changes";
  if (!Problem.empty()) {
    undefined((Write ? "write " : "read ") + Problem);
    return nullptr;
  }
  if (OnAccess)
    OnAccess(*Object, Address, Size, Write);
  return Object;
}

Lane Memory::read(const MemoryObject &Object, uint64_t BitOffset,
                  unsigned Width) {
  uint8_t Taints = 0;
  for (uint64_t I = BitOffset / 8; I * 8 < BitOffset + Width; ++I)
    Taints |= Object.Taints[I];
  Lane Result(readBits(Object.Bytes.data(), BitOffset, Width),
              readBits(Object.Undef.data(), BitOffset, Width), Taints);
  if (!Object.BasedOn.empty())
    Result.BasedOn = Object.BasedOn[BitOffset / 8];
  return Result;
}

void Memory::write(MemoryObject &Object, uint64_t BitOffset, const Lane &L) {
  writeBits(Object.Bytes.data(), BitOffset, L.Bits);
  writeBits(Object.Undef.data(), BitOffset, L.Undef);
  for (uint64_t I = BitOffset / 8; I * 8 < BitOffset + L.width(); ++I)
    Object.Taints[I] = L.Taints | (I * 8 < BitOffset ? Object.Taints[I] : 0);
  if (L.BasedOn)
    Object.BasedOn.resize(Object.Size);
  if (!Object.BasedOn.empty())
    std::fill_n(Object.BasedOn.begin() + BitOffset / 8, L.width() / 8,
                L.BasedOn);
}

void Memory::wrote(MemoryObject &Object, uint64_t Offset, uint64_t Size,
                   const MDNode *TypeTag) {
  Object.Written = true;
  Object.IsCopy = false;
  if (TypeTag)
    Object.TypeTags.resize(Object.Size);
  if (!Object.TypeTags.empty())
    std::fill_n(Object.TypeTags.begin() + Offset, Size, TypeTag);
  if (!Object.Watchers.empty())
    OnChange(Object, Offset, Size);
}

uint8_t Memory::loadByte(uint64_t Address) {
  ++Traffic;
  MemoryObject *Object = access(Address, 1, false);
  if (!Object)
    return 0;
  Lane Byte = read(*Object, (Address - Object->Start) * 8, 8);
  if (!Byte.isDefined())
    undefined("library function reads uninitialised memory");
  else if (Byte.Taints)
    fail(Reason::UnspecifiedBehaviour,
         "a library function reads the bytes of an address or of a value "
         "that is left to the compiler");
  return failed() ? 0 : Byte.word();
}

void Memory::fill(uint64_t Address, const Lane &Byte, uint64_t Size) {
  MemoryObject *Object = Size ? access(Address, Size, true) : nullptr;
  if (!Object)
    return;
  uint64_t Offset = Address - Object->Start;
  Traffic += Size;
  std::memset(&Object->Bytes[Offset], Byte.word(), Size);
  std::memset(&Object->Undef[Offset], Byte.Undef.getZExtValue(), Size);
  std::memset(&Object->Taints[Offset], Byte.Taints, Size);
  wrote(*Object, Offset, Size);
}

void Memory::copy(uint64_t To, uint64_t From, uint64_t Size) {
  MemoryObject *Source = Size ? access(From, Size, false) : nullptr;
  MemoryObject *Object = Source ? access(To, Size, true) : nullptr;
  if (!Object)
    return;
  Traffic += Size;
  To -= Object->Start;
  From -= Source->Start;
  for (auto Plane :
       {&MemoryObject::Bytes, &MemoryObject::Undef, &MemoryObject::Taints})
    std::memmove(&(Object->*Plane)[To], &(Source->*Plane)[From], Size);
  if (!Source->BasedOn.empty()) {
    Object->BasedOn.resize(Object->Size);
    std::memmove(&Object->BasedOn[To], &Source->BasedOn[From],
                 Size * sizeof(uint32_t));
  } else if (!Object->BasedOn.empty()) {
    std::fill_n(Object->BasedOn.begin() + To, Size, 0);
  }
  wrote(*Object, To, Size);
  Object->IsCopy = true;
}

uint64_t Memory::allocateHeap(uint64_t Size) {
  if (OnHeapChange)
    OnHeapChange(nullptr);
  MemoryObject *Object =
      allocate(Size, HeapAlignment, MemoryObject::Storage::Heap);
  return Object ? Object->Start : 0;
}

MemoryObject *Memory::heapBlock(uint64_t Address) {
  MemoryObject *Object = find(Address);
  if (Object && Object->Start == Address &&
      Object->Kind == MemoryObject::Storage::Heap)
    return Object;
  undefined("free of memory that is not allocated");
  return nullptr;
}

uint64_t Memory::heapSize(uint64_t Address) {
  MemoryObject *Object = heapBlock(Address);
  return Object ? Object->Size : 0;
}

void Memory::releaseHeap(uint64_t Address) {
  MemoryObject *Object = heapBlock(Address);
  if (!Object)
    return;
  if (OnHeapChange)
    OnHeapChange(Object);
  release(*Object);
}

} // namespace locfuzz::oracles

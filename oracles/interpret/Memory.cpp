#include "oracles/interpret/Memory.h"
#include "oracles/common/Contents.h"
#include "llvm/IR/Metadata.h"
#include <cstring>

namespace locfuzz::oracles {

static constexpr uint64_t MaxBytes = 64 << 20, Gap = 48;

Memory::Memory(unsigned PointerSize)
    : Next(PointerSize == 8 ? uint64_t(0x5a) << 32 : 0x10000000),
      End(PointerSize == 8 ? uint64_t(1) << 46 : 0x7fff0000) {}

void Memory::fail(Reason Why, const Twine &Message) {
  if (!Failure)
    Failure.emplace(Why, Message);
}

MemoryObject *Memory::allocate(uint64_t Size, uint64_t Alignment,
                               MemoryObject::Kind Where) {
  uint64_t Start = alignTo(Next, std::max<uint64_t>(Alignment, 16));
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
  Object.Where = Where;
  Object.Bytes.resize(Size);
  Object.Undef.resize(Size, 0xff);
  Object.Taints.resize(Size);
  return &Object;
}

void Memory::release(MemoryObject &Object) {
  Used -= Object.Size + Gap;
  for (MemoryObject *&Entry : Recent)
    Entry = Entry == &Object ? nullptr : Entry;
  Objects.erase(Object.Start);
}

void Memory::setLive(MemoryObject &Object, bool Live) {
  Object.Live = Live;
  Traffic += Object.Size;
  llvm::fill(Object.Undef, 0xff);
  llvm::fill(Object.Taints, 0);
  wrote(Object, 0, Object.Size);
}

MemoryObject *Memory::find(uint64_t Address) {
  MemoryObject *&Entry = Recent[Address / 64 % std::size(Recent)];
  if (Entry && Address - Entry->Start <= Entry->Size)
    return Entry;
  auto It = Objects.upper_bound(Address);
  if (It == Objects.begin())
    return nullptr;
  MemoryObject &Object = std::prev(It)->second;
  return Address - Object.Start <= Object.Size ? Entry = &Object : nullptr;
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
  else
    return Object;
  undefined((Write ? "write " : "read ") + Problem);
  return nullptr;
}

Lane Memory::read(const MemoryObject &Object, uint64_t BitOffset,
                  unsigned Width) {
  uint8_t Taints = 0;
  for (uint64_t I = BitOffset / 8; I * 8 < BitOffset + Width; ++I)
    Taints |= Object.Taints[I];
  return {readBits(Object.Bytes.data(), BitOffset, Width),
          readBits(Object.Undef.data(), BitOffset, Width), Taints};
}

void Memory::write(MemoryObject &Object, uint64_t BitOffset, const Lane &L) {
  writeBits(Object.Bytes.data(), BitOffset, L.Bits);
  writeBits(Object.Undef.data(), BitOffset, L.Undef);
  for (uint64_t I = BitOffset / 8; I * 8 < BitOffset + L.width(); ++I)
    Object.Taints[I] = L.Taints | (I * 8 < BitOffset ? Object.Taints[I] : 0);
}

void Memory::wrote(MemoryObject &Object, uint64_t Offset, uint64_t Size,
                   const MDNode *Type) {
  if (Type)
    Object.Types.resize(Object.Size);
  if (!Object.Types.empty())
    std::fill_n(Object.Types.begin() + Offset, Size, Type);
  if (!Object.Watchers.empty())
    OnChange(Object, Offset, Size);
}

static bool descendsFrom(const MDNode *Type, const MDNode *Ancestor) {
  while (Type && Type != Ancestor)
    Type = Type->getNumOperands() > 1 ? dyn_cast<MDNode>(Type->getOperand(1))
                                      : nullptr;
  return Type;
}

void Memory::checkType(const MemoryObject &Object, uint64_t Offset,
                       const MDNode *Type) {
  const MDNode *Stored =
      Offset < Object.Types.size() ? Object.Types[Offset] : nullptr;
  if (Stored && !descendsFrom(Stored, Type) && !descendsFrom(Type, Stored))
    undefined("read that breaks strict aliasing");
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
  wrote(*Object, To, Size);
}

uint64_t Memory::allocateHeap(uint64_t Size) {
  MemoryObject *Object = allocate(Size, 16, MemoryObject::Heap);
  return Object ? Object->Start : 0;
}

MemoryObject *Memory::heapBlock(uint64_t Address) {
  MemoryObject *Object = find(Address);
  if (Object && Object->Start == Address && Object->Where == MemoryObject::Heap)
    return Object;
  undefined("free of memory that is not allocated");
  return nullptr;
}

uint64_t Memory::heapSize(uint64_t Address) {
  MemoryObject *Object = heapBlock(Address);
  return Object ? Object->Size : 0;
}

void Memory::releaseHeap(uint64_t Address) {
  if (MemoryObject *Object = heapBlock(Address))
    release(*Object);
}

} // namespace locfuzz::oracles

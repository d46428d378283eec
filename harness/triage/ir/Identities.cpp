#include "harness/triage/ir/Identities.h"

using namespace locfuzz;

static DenseMap<const void *, ObjectId> *WatchedRecords;

// A value tells its handles when it is deleted, but a record has none. So this
// replaces the sized operator delete, and otherwise does what the standard's
// does.
void operator delete(void *Address, size_t Size) noexcept {
  if (WatchedRecords && Size == sizeof(DbgVariableRecord))
    WatchedRecords->erase(Address);
  ::operator delete(Address);
}

Identities::Identities() { WatchedRecords = &Records; }
Identities::~Identities() { WatchedRecords = nullptr; }

ObjectId Identities::of(const Value *V) {
  if (!V)
    return 0;
  ObjectId &Id = Values[V];
  return Id ? Id : Id = ++Last;
}

ObjectId Identities::of(const DbgVariableRecord *Record) {
  if (!Record)
    return 0;
  if (ObjectId Id = Records.lookup(Record))
    return Id;
  // Growing the map frees memory, which must not look into the map.
  WatchedRecords = nullptr;
  Records[Record] = ++Last;
  WatchedRecords = &Records;
  return Last;
}

bool Identities::survives(ObjectId Id) const {
  return any_of(Values, [&](const auto &Entry) { return Entry.second == Id; });
}

#include "harness/finding/Listing.h"

namespace locfuzz {

json::Value toJSON(const Listing &Item) {
  FieldWriter Out{std::move(*toJSON(Item.What).getAsObject())};
  json::Value Notes = toJSON(Item.Notes);
  for (auto &[Key, Value] : *Notes.getAsObject())
    Out.Object[Key] = std::move(Value);
  Out.always("known", Item.Known);
  Out.ifSet("reproducer", Item.Folder);
  Out.ifSet("count", Item.Count);
  if (Item.Uncompared)
    Out.Object["baseline"] = "could-not-tell";
  return std::move(Out.Object);
}

} // namespace locfuzz

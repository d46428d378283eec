#include "harness/corpus/KnownBugs.h"
#include "llvm/Support/Path.h"

namespace locfuzz {

std::string shippedBugsFolder() { return dataDirectory() + "/corpus/known"; }

std::string usersBugsFolder() {
  SmallString<128> Data(StringRef(getenv("XDG_DATA_HOME")));
  if (!sys::path::is_absolute(Data)) {
    if (!sys::path::home_directory(Data))
      return "";
    sys::path::append(Data, ".local", "share");
  }
  return (Data + "/locfuzz/known").str();
}

Expected<KnownBugs> KnownBugs::read(ArrayRef<std::string> Folders) {
  Expected<std::vector<Reproducer>> All = readReproducers(Folders);
  if (!All)
    return All.takeError();
  KnownBugs Known;
  for (Reproducer &Each : *All) {
    std::string Signature = Each.Bug.signature();
    Known.Entries.try_emplace(Signature, std::move(Each));
  }
  return Known;
}

const Reproducer *KnownBugs::find(StringRef Signature) const {
  auto It = Entries.find(Signature);
  return It == Entries.end() ? nullptr : &It->second;
}

bool KnownBugs::contains(StringRef Signature) const {
  const Reproducer *Entry = find(Signature);
  return Entry && !Entry->Notes.isFixed();
}

Listing KnownBugs::mark(Listing Item) const {
  Item.Known = contains(Item.What.signature());
  if (Item.Known) {
    const KnownBug &Bug = find(Item.What.signature())->Notes;
    std::tie(Item.Notes.Cause, Item.Notes.Upstream, Item.Notes.Status) =
        std::tie(Bug.Cause, Bug.Upstream, Bug.Status);
  }
  return Item;
}

} // namespace locfuzz

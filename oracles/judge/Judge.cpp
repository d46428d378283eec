// What both rules share: sites, addresses, and the record of mismatches.
#include "oracles/judge/Judge.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace locfuzz::oracles {

void AddressMap::add(uint64_t ReferenceStart, uint64_t Size, uint64_t Start) {
  Forward[ReferenceStart] = {Size, Start};
  Backward[Start] = {Size, ReferenceStart};
}

std::optional<uint64_t> AddressMap::translate(const Ranges &Objects,
                                              uint64_t Address) {
  // Null and other small numbers are the same everywhere.
  if (Address <= 0xffff)
    return Address;
  auto It = Objects.upper_bound(Address);
  if (It == Objects.begin())
    return {};
  auto [Size, To] = (--It)->second;
  // A pointer may be one past the end of its object.
  if (Address - It->first > Size)
    return {};
  return To + (Address - It->first);
}

std::optional<uint64_t> AddressMap::toObserved(uint64_t Address) const {
  return translate(Forward, Address);
}

std::optional<uint64_t> AddressMap::toReference(uint64_t Address) const {
  return translate(Backward, Address);
}

AddressMap AddressMap::moved(uint64_t From, uint64_t Size, uint64_t To) const {
  AddressMap Result;
  for (const auto &[Start, Object] : Forward)
    if (Object.second - From < Size)
      Result.add(Start, Object.first, Object.second - From + To);
  return Result;
}

Judge::Judge(const Reference &Ref)
    : Ref(Ref), ShownAtCalls(Ref.Variables.variables().size()),
      ContextsOf(Ref.Variables.functionCount()) {
  for (auto [I, Context] : enumerate(Ref.Contexts))
    if (Context.Function != VariableTable::Unknown)
      ContextsOf[Context.Function].push_back(I);
}

void Judge::forget() {
  Mismatches.clear();
  Reported.clear();
  Counts = {};
  ShownAtCalls.assign(ShownAtCalls.size(), 0);
  for (auto &[Key, State] : SiteVariables)
    State->Interval = ~0U;
}

void Judge::atEnd() {
  Counts.LookedUp += any_of(make_second_range(Ref.Histories), [](auto &Leaves) {
    return any_of(Leaves, [](const History &H) { return !H.Alive.empty(); });
  });
}

unsigned Judge::site(unsigned Parent, unsigned Function, unsigned CallLine) {
  auto [It, New] =
      SiteIds.try_emplace({Parent, Function, CallLine}, Sites.size());
  if (!New)
    return It->second;
  Site Added{Function};
  if (Function != VariableTable::Unknown)
    for (unsigned I : ContextsOf[Function]) {
      const CallContext &Context = Ref.Contexts[I];
      if (Parent == NoSite || Ref.Recursive[Function] ||
          ((!CallLine || CallLine == Context.CallLine) &&
           binary_search(Sites[Parent].Contexts, Context.Parent)))
        Added.Contexts.push_back(I);
    }
  Sites.push_back(std::move(Added));
  return It->second;
}

Judge::SiteVariable &Judge::siteVariable(unsigned Site, const Variable &Var) {
  std::unique_ptr<SiteVariable> &Entry = SiteVariables[{Site, Var.Id}];
  if (Entry)
    return *Entry;
  Entry = std::make_unique<SiteVariable>();
  Entry->Leaves.resize(Var.Leaves.size());
  for (unsigned Context : Sites[Site].Contexts)
    if (auto It = Ref.Histories.find({Context, Var.Id});
        It != Ref.Histories.end())
      Entry->Histories.push_back(&It->second);
  return *Entry;
}

std::string Judge::print(const Leaf &L, const APInt &Value) const {
  if (L.Reads != Leaf::Pointer)
    return L.print(Value);
  uint64_t Address = Value.getZExtValue();
  auto It = partition_point(Ref.Globals, [&](const ObjectRange &G) {
    return G.Start + G.Size < Address;
  });
  if (It == Ref.Globals.end() || It->Start > Address)
    return L.print(APInt(64, Addresses.toObserved(Address).value_or(Address)));
  uint64_t Offset = Address - It->Start;
  return "&" + It->Name + (Offset ? "+" + std::to_string(Offset) : "");
}

/// Hexadecimal, with a question mark for each digit that is unavailable.
static std::string printPartial(const APInt &Value, const APInt &Available) {
  std::string Text;
  for (unsigned Bit = 0; Bit < Value.getBitWidth(); Bit += 4) {
    unsigned Size = std::min(4U, Value.getBitWidth() - Bit);
    Text.insert(0, 1,
                Available.extractBits(Size, Bit).isAllOnes()
                    ? hexdigit(Value.extractBitsAsZExtValue(Size, Bit), true)
                    : '?');
  }
  return "0x" + Text;
}

Mismatch *Judge::report(Reading R, const SiteVariable &State) {
  std::optional<uint64_t> Value = R.Shown.getRawData()[0];
  if (R.Part->Reads == Leaf::Pointer)
    Value = Addresses.toReference(*Value);
  bool Whole = R.Available.isAllOnes();
  R.Result = Verdict::NeverHeld;
  if (Value && Whole)
    for (const std::vector<History> *Leaves : State.Histories)
      for (const History::Span &First : (*Leaves)[R.Part - R.Var->Leaves.data()]
                                            .spansOf(*Value)
                                            .take_front())
        R.Result =
            std::min(R.Result, First.First <= R.When.Interval ? Verdict::Stale
                                                              : Verdict::Early);
  if (OnReading)
    OnReading(R);
  auto [It, First] = Reported.try_emplace({R.Part, R.Origin, R.When.AtCall},
                                          Mismatches.size());
  if (!First) {
    if (auto &Repeats = Mismatches[It->second].Repeats;
        R.When.AtCall && Repeats.size() < 16)
      Repeats.push_back(R.When.Interval);
    return nullptr;
  }
  Mismatch &New = Mismatches.emplace_back(R);
  if (!Whole)
    New.ShownText = printPartial(R.Shown, R.Available);
  else if (R.Part->Reads == Leaf::Pointer && Value)
    New.ShownText = print(*R.Part, APInt(64, *Value));
  else
    New.ShownText = R.Part->print(R.Shown);
  return &New;
}

} // namespace locfuzz::oracles

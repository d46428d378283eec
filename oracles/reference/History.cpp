#include "oracles/reference/History.h"
#include "llvm/ADT/STLExtras.h"
#include <algorithm>

namespace locfuzz::oracles {

void IntervalSet::add(unsigned First, unsigned Last) {
  while (!Ranges.empty() && Ranges.back().second + 1 >= First)
    First = std::min(First, Ranges.pop_back_val().first);
  Ranges.emplace_back(First, Last);
}

bool IntervalSet::contains(unsigned Interval) const {
  const auto *It = partition_point(
      Ranges, [&](const auto &Range) { return Range.second < Interval; });
  return It != Ranges.end() && It->first <= Interval;
}

int64_t History::add(Span S) {
  int64_t Before = Spans.size();
  if (Spans.empty() || Spans.back() != S)
    Spans.push_back(S);
  if (Spans.size() > 2 * Sorted + 1024)
    sort();
  return int64_t(Spans.size()) - Before;
}

void History::sort() {
  std::sort(Spans.begin() + Sorted, Spans.end());
  std::inplace_merge(Spans.begin(), Spans.begin() + Sorted, Spans.end());
  Sorted = 0;
  for (const Span &S : Spans) {
    Span *Last = Sorted ? &Spans[Sorted - 1] : nullptr;
    if (Last && Last->Value == S.Value && Last->Last + 1 >= S.First)
      Last->Last = std::max(Last->Last, S.Last);
    else
      Spans[Sorted++] = S;
  }
  Spans.truncate(Sorted);
}

ArrayRef<History::Span> History::spansOf(uint64_t Value) const {
  return {
      partition_point(Spans, [&](const Span &S) { return S.Value < Value; }),
      partition_point(Spans, [&](const Span &S) { return S.Value <= Value; })};
}

bool History::held(uint64_t Value, unsigned Interval) const {
  ArrayRef<Span> Same = spansOf(Value);
  const Span *It =
      partition_point(Same, [&](const Span &S) { return S.Last < Interval; });
  return It != Same.end() && It->First <= Interval;
}

} // namespace locfuzz::oracles

#include "harness/reduce/Engine.h"
#include "support/Child.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"
#include <csignal>
#include <poll.h>

namespace locfuzz {

std::string shrink(std::string Best, ArrayRef<Reduction> Reductions,
                   function_ref<bool(const std::string &)> Holds) {
  // The top bit is dropped because DenseSet reserves the highest keys.
  DenseSet<uint64_t> Offered{xxh3_64bits(Best) >> 1};
  auto Sweep = [&](const Reduction &Find, bool FirstRound) {
    bool Improved = false;
    Places Now = Find(Best);
    // After the first round, most of a small program is needed.
    bool InBulk = Now.InBulk && (FirstRound || Now.Count > 32);
    for (size_t Size = InBulk ? Now.Count : 1; Size;
         Size = std::min(Size > 2 ? divideCeil(Size, 3) : Size - 1, Now.Count))
      for (size_t First = 0; First < Now.Count;) {
        std::optional<std::string> Text = Now.Edit(First, Size);
        if (!Text || !Offered.insert(xxh3_64bits(*Text) >> 1).second ||
            !Holds(*Text)) {
          First += Size;
          continue;
        }
        // The places that follow have moved up.
        Best = std::move(*Text);
        Improved = true;
        Now = Find(Best);
      }
    return Improved;
  };
  for (bool FirstRound = true; count_if(Reductions, [&](const Reduction &Find) {
         return Sweep(Find, FirstRound);
       });)
    FirstRound = false;
  return Best;
}

std::string
shrinkInChild(std::string Best, ArrayRef<Reduction> Reductions, bool Isolate,
              function_ref<bool(const std::string &, bool Isolate)> Holds) {
  // JSON would replace the bytes of a program that are not UTF-8.
  Child Searching([&] {
    return toHex(shrink(Best, Reductions, [&](const std::string &Text) {
      bool Better = Holds(Text, Isolate);
      if (Better)
        publish(toHex(Text));
      return Better;
    }));
  });
  pollfd Ended{Searching.descriptor(), POLLIN};
  while (poll(&Ended, 1, 100) <= 0)
    if (interrupted())
      Searching.signal(SIGKILL);

  std::variant<json::Value, Death> End = Searching.wait();
  if (auto *Value = std::get_if<json::Value>(&End))
    return fromHex(*Value->getAsString());
  if (const std::optional<json::Value> &Partial = std::get<Death>(End).Partial)
    Best = fromHex(*Partial->getAsString());
  return Isolate || interrupted()
             ? Best
             : shrinkInChild(Best, Reductions, /*Isolate=*/true, Holds);
}

} // namespace locfuzz

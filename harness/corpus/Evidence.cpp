#include "harness/corpus/Evidence.h"
#include "oracles/step/Stepper.h"
#include "support/Files.h"
#include "support/Program.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include <set>

namespace locfuzz {
using namespace oracles;

/// How many calls, and how many instructions, are kept on either side.
static constexpr unsigned CallsAround = 6, CodeAround = 40;

namespace {
/// One call, or the stretch of the run before it.
struct Column {
  SetVector<std::string, std::vector<std::string>, std::set<std::string>> Shown;
  bool Wrong = false;
};
} // namespace

static std::string expectedAt(const Judge &Verdicts, const Mismatch &M,
                              unsigned Interval, bool AtCall) {
  const Leaf &L = *M.Part;
  SetVector<uint64_t> Values;
  if (AtCall) {
    for (const FrameSnapshot *Frame = Verdicts.Ref.Calls[Interval].Innermost;
         Frame; Frame = Frame->Caller)
      for (auto [Var, Value] : Frame->Variables)
        if (Var == M.Var && Value->known(L.Offset, L.Size).isAllOnes())
          Values.insert(Value->value(L.Offset, L.Size).getRawData()[0]);
  } else {
    for (const auto &[Key, Leaves] : Verdicts.Ref.Histories)
      if (Key.second == M.Var->Id)
        for (const History::Span &Span :
             Leaves[&L - M.Var->Leaves.data()].spans())
          if (Span.First <= Interval && Interval <= Span.Last)
            Values.insert(Span.Value);
  }
  return join(map_range(Values.getArrayRef().take_front(3),
                        [&](uint64_t Bits) {
                          return Verdicts.print(L, APInt(L.Size, Bits));
                        }),
              ", ") +
         (Values.size() > 3 ? ", ..." : "");
}

static json::Array timelineOf(const Binary &Code, const Mismatch &M) {
  const Leaf &L = *M.Part;
  std::map<std::pair<unsigned, bool>, Column> Columns;
  auto IsNear = [&](const Stop &When) {
    return When.Interval + CallsAround >= M.When.Interval &&
           When.Interval <= M.When.Interval + CallsAround;
  };
  const Reference &Ref = Code.Verdicts->Ref;
  Judge Verdicts(Ref);
  Verdicts.OnStop = [&](const Stop &When, ArrayRef<ShownFrame> Frames) {
    for (const ShownFrame &Frame : Frames)
      for (const ShownVariable &Each : Frame.Variables) {
        if (Each.Var != M.Var || !IsNear(When))
          continue;
        Column &Here = Columns[{When.Interval, When.AtCall}];
        if (!Here.Wrong && Here.Shown.size() < 3 &&
            Each.Value.known(L.Offset, L.Size).isAllOnes())
          Here.Shown.insert(L.print(Each.Value.value(L.Offset, L.Size)));
      }
  };
  Verdicts.OnReading = [&](const Reading &R) {
    if (R.Part != &L || !R.isWrong() || !IsNear(R.When))
      return;
    if (Column &Here = Columns[{R.When.Interval, R.When.AtCall}];
        !std::exchange(Here.Wrong, true)) {
      Here.Shown.clear();
      Here.Shown.insert(L.print(R.Shown));
    }
  };
  // The same binary has been stepped to its end before.
  cantFail(stepProgram(Code.Linked, *Code.Info, Code.FirstRun, Verdicts));

  json::Array Timeline;
  for (const auto &[When, Here] : Columns) {
    auto [Interval, AtCall] = When;
    std::string Expected = expectedAt(Verdicts, M, Interval, AtCall);
    const SyncCall *Call = AtCall ? &Ref.Calls[Interval] : nullptr;
    Timeline.push_back(json::Object{
        {"when", !Call          ? ""
                 : Call->Number ? "call " + std::to_string(Call->Number)
                                : Call->Callee.str()},
        {"expected", Expected},
        {"shown", join(Here.Shown, ", ")},
        {"verdict", Here.Wrong           ? "wrong"
                    : Here.Shown.empty() ? "unavailable"
                    : Expected.empty()   ? "not judged"
                                         : "right"}});
  }
  return Timeline;
}

static Expected<json::Array> codeOf(const Binary &Code, const Mismatch &M) {
  const Image::FunctionRange &Home = *Code.Linked.functionAt(M.FrameAddress);
  const DebugInfo::Local *Variable = nullptr;
  Code.Info->forEachLocal([&](const DebugInfo::Local &Each) {
    if (is_contained(make_pointer_range(Each.Entries), M.Origin))
      Variable = &Each;
  });
  MemoryFile Object(Code.Object);
  Expected<std::string> Listing =
      outputOf({llvmTool("llvm-objdump"), "--no-show-raw-insn",
                "--disassemble-symbols=" + Home.Name, Object.path()});
  if (!Listing)
    return Listing.takeError();

  json::Array Rows;
  std::optional<uint64_t> Start;
  size_t Wrong = 0;
  for (StringRef Line : split(*Listing, '\n')) {
    uint64_t Place;
    if (Line.split(':').first.trim().getAsInteger(16, Place))
      continue;
    Start = Start.value_or(Place);
    uint64_t Address = Home.Start + Place - *Start;
    const LocationEntry *Entry = Variable ? Variable->at(Address) : nullptr;
    const DebugInfo::Subprogram *Function = Code.Info->subprogramAt(Address);
    if (Address <= M.FrameAddress)
      Wrong = Rows.size();
    Rows.push_back(json::Object{
        {"offset", Place - *Start},
        {"text", Line.split(':').second.trim().str()},
        {"line", Function ? Function->lineAt(Address) : 0},
        {"location", Entry ? Entry->print(Code.Linked.Machine->Triple) : ""}});
  }
  if (Rows.empty())
    return Rows;
  (*Rows[Wrong].getAsObject())["wrong"] = true;
  return json::Array(ArrayRef(Rows.data(), Rows.size())
                         .take_front(Wrong + CodeAround)
                         .take_back(2 * CodeAround));
}

Expected<json::Object> evidenceFor(const Binary &Code, const Mismatch &M) {
  Expected<json::Array> Rows = codeOf(Code, M);
  if (!Rows)
    return Rows.takeError();
  return json::Object{{"timeline", timelineOf(Code, M)},
                      {"code", std::move(*Rows)}};
}

} // namespace locfuzz

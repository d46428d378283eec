// locfuzz fuzz
#include "harness/campaign/Supervisor.h"
#include "harness/cli/Output.h"
#include "llvm/Support/FormatVariadic.h"
#include <random>

namespace locfuzz::cli {
namespace {

#define HERE cl::cat(category()), cl::sub(fuzzAction())

cl::opt<std::string>
    Time("time", HERE, cl::value_desc("60s|30m|8h"),
         cl::desc("How long to run (default: until interrupted)"));
cl::opt<uint64_t> Runs("runs", HERE, cl::value_desc("N"),
                       cl::desc("How many programs to try"));
cl::opt<uint64_t>
    Seed("seed", HERE, cl::value_desc("N"),
         cl::desc("Where the random choices start (default: drawn)"));
cl::opt<std::string> Part("shard", HERE, cl::value_desc("I/N"),
                          cl::desc("Be machine I, from 1, of N"));
cl::opt<bool>
    Blind("blind", HERE,
          cl::desc("Generate every program afresh, without feedback"));
cl::opt<bool>
    NoReduce("no-reduce", HERE,
             cl::desc("Leave new findings for a later run to reduce"));
cl::opt<bool>
    Statistics("generator-stats", HERE,
               cl::desc("Print what each feature and mutator yielded"));

Expected<Plan> readPlan() {
  Plan Wanted{.Runs = Runs, .Guided = !Blind, .Reduces = !NoReduce};
  if (Runs.getNumOccurrences() && !Runs)
    return createStringError("--runs must be at least 1");
  if (!Time.getNumOccurrences())
    return Wanted;
  StringRef Number = Time;
  double Unit = Number.consume_back("h")   ? 3600
                : Number.consume_back("m") ? 60
                                           : 1;
  if (Unit == 1)
    Number.consume_back("s");
  if (Number.getAsDouble(Wanted.Seconds) || !(Wanted.Seconds > 0) ||
      Wanted.Seconds > 1e9)
    return createStringError("--time: '" + Time +
                             "' is not a time such as 60s, 30m or 8h");
  Wanted.Seconds *= Unit;
  return Wanted;
}

Expected<Shard> readShard() {
  Shard Fresh{.Seed = Seed.getNumOccurrences() ? Seed.getValue()
                                               : std::random_device()()};
  auto [Index, Count] = StringRef(Part).split('/');
  if (Part.getNumOccurrences() &&
      (Index.getAsInteger(10, Fresh.Index) ||
       Count.getAsInteger(10, Fresh.Total) || !Fresh.Index ||
       Fresh.Index > Fresh.Total || Fresh.Total > MaxShards))
    return createStringError("--shard: '" + Part +
                             "' is not I/N with I from 1 to N");
  return Fresh;
}

void printYields(Shard Own) {
  raw_ostream &OS = wantsJSON() ? errs() : outs();
  OS << formatv("{0,-32} {1,9} {2,9} {3,15}\n", "", "programs", "kept",
                "new signatures");
  for (const auto &[Name, Count] : Own.Applied)
    OS << formatv("{0,-32} {1,9} {2,9} {3,15}\n", Name, Count, Own.Kept[Name],
                  Own.Yielded[Name]);
}

Expected<int> run() {
  StringRef Out = outputPath();
  if (Out.empty())
    return createStringError("fuzz needs --out FOLDER");
  Expected<Plan> Wanted = readPlan();
  if (!Wanted)
    return Wanted.takeError();
  Expected<Shard> Fresh = readShard();
  if (!Fresh)
    return Fresh.takeError();
  Expected<Request> R = readRequest();
  if (!R)
    return R.takeError();
  Wanted->Jobs = R->Jobs;
  Stats Skips;
  if (Error E = R->validate(Skips.Skipped))
    return E;

  Store Folder(Out.str(), *R, R->Known);
  if (Error E = Folder.open(*Fresh))
    return E;
  Folder.Own->Counts += Skips;
  Expected<RunSummary> Run = supervise(Folder, *R, R->Known, *Wanted);
  if (!Run)
    return Run.takeError();
  if (Statistics)
    printYields(*Folder.Own);
  // Earlier runs in the folder do not vouch for this one.
  std::optional<std::string> Doubt = doubtAbout("this run", Run->Counts);
  if (Doubt)
    Run->Notes.push_back(*Doubt);
  Expected<Status> Verdict =
      printCampaign(Folder.State, Out, R->Known, std::move(Run->Notes));
  if (!Verdict)
    return Verdict.takeError();
  return Doubt && !Run->MetNew ? CouldNotTell : *Verdict;
}

Implement Fuzz(fuzzAction(), run);

} // namespace
} // namespace locfuzz::cli

// locfuzz fuzz
#include "harness/campaign/Supervisor.h"
#include "harness/cli/Options.h"
#include "harness/report/Text.h"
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
cl::opt<std::string> Shard("shard", HERE, cl::value_desc("I/N"),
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

Expected<Part> readPart() {
  Part Fresh{.Seed = Seed.getNumOccurrences() ? Seed.getValue()
                                              : std::random_device()()};
  auto [Index, Count] = StringRef(Shard).split('/');
  if (Shard.getNumOccurrences() &&
      (Index.getAsInteger(10, Fresh.Shard) ||
       Count.getAsInteger(10, Fresh.Shards) || !Fresh.Shard ||
       Fresh.Shard > Fresh.Shards || Fresh.Shards > 1'000'000))
    return createStringError("--shard: '" + Shard +
                             "' is not I/N with I from 1 to N");
  return Fresh;
}

void printMakers(const Part &Own) {
  raw_ostream &OS = wantsJSON() ? errs() : outs();
  OS << formatv("{0,-32} {1,9} {2,9} {3,15}\n", "", "programs", "kept",
                "new signatures");
  for (const auto &[Name, Count] : Own.Applied)
    OS << formatv("{0,-32} {1,9} {2,9} {3,15}\n", Name, Count,
                  Own.Kept.at(Name), Own.Yielded.at(Name));
}

Expected<int> run() {
  StringRef Out = outputPath();
  if (Out.empty())
    return createStringError("fuzz needs --out FOLDER");
  Expected<Plan> Wanted = readPlan();
  if (!Wanted)
    return Wanted.takeError();
  Expected<Part> Fresh = readPart();
  if (!Fresh)
    return Fresh.takeError();
  Expected<Request> R = readRequest();
  if (!R)
    return R.takeError();
  Wanted->Jobs = R->Jobs;
  Space Choices{R->Targets, R->Pipelines, R->Config, R->Optimisation,
                R->Checks};
  Stats Skips;
  if (Error E = Choices.dropUnsupported(Skips.Skipped))
    return E;

  Store Folder(Out.str(), Choices, R->Known);
  if (Error E = Folder.open(*Fresh))
    return E;
  Folder.Own->Counts += Skips;
  Expected<std::vector<std::string>> Notes =
      supervise(Folder, Choices, R->Known, *Wanted);
  if (!Notes)
    return Notes.takeError();
  if (Statistics)
    printMakers(*Folder.Own);
  return printCampaign(Folder.State, Out, R->Known, std::move(*Notes));
}

Implement Fuzz(fuzzAction(), run);

} // namespace
} // namespace locfuzz::cli

// locfuzz check
#include "harness/check/Isolate.h"
#include "harness/cli/Output.h"
#include "harness/cli/Select.h"

namespace locfuzz::cli {
namespace {

#define HERE cl::cat(category()), cl::sub(checkAction())

cl::list<std::string> Files(cl::Positional, HERE, cl::desc("FILE..."));
cl::opt<bool> Confirm("lldb", HERE,
                      cl::desc("Run each wrong value under LLDB"));
cl::opt<bool> Availability("availability", HERE,
                           cl::desc("List the variables that one pipeline "
                                    "shows and the other loses"));
enum class Mode { Normal, Reduce, Bisect };
cl::opt<Mode> ExitMode(
    "exit-status", HERE, cl::desc("What the exit status is for"),
    cl::values(
        clEnumValN(Mode::Normal, "normal",
                   "0 clean, 1 findings, 2 bad "
                   "input, 125 could not tell"),
        clEnumValN(Mode::Reduce, "reduce",
                   "llvm-reduce and C-Vise: 0 only if there is a finding"),
        clEnumValN(Mode::Bisect, "bisect",
                   "git bisect run: 0 good, 1 bad, 125 could not tell")));

/// Clean means that every file was judged, in every configuration that suits
/// it.
int statusOf(const Outcome &Result, bool EachFileJudged) {
  bool Any = !Result.Findings.empty(), Bad = !Result.Errors.empty();
  if (ExitMode == Mode::Reduce)
    return !Any || Bad;
  if (Bad && ExitMode == Mode::Normal)
    return BadUsage;
  if (Any)
    return Found;
  return Bad || !EachFileJudged || Result.Counts.unjudged() ? CouldNotTell
                                                            : Clean;
}

Expected<int> run() {
  if (Files.empty())
    return createStringError("check needs a .c, .ll or .bc file");
  Expected<Request> R = readRequest();
  if (!R)
    return R.takeError();
  if (Availability && R->Pipelines.size() != 2)
    return createStringError("--availability compares two pipelines");
  R->Checks.Confirm = Confirm;
  R->Checks.CompareAvailability = Availability;

  Outcome Result;
  std::vector<Job> Jobs;
  for (const std::string &Path : Files) {
    if (Expected<Source> Program = readSource(Path))
      append_range(Jobs, R->jobsFor(*Program));
    else
      Result.Errors.push_back(toString(Program.takeError()));
  }
  // A file's jobs, one for each target, end in a row.
  bool Accepted = false, Judged = false, EachFileJudged = true;
  checkInChildren(Jobs, R->Checks, R->Jobs, [&](size_t I, Outcome One) {
    Accepted |= One.Errors.empty();
    Judged |= One.Counts.judged() > 0;
    if ((I + 1) % R->Targets.size() == 0) {
      Result.Counts.Programs += std::exchange(Accepted, false);
      EachFileJudged &= std::exchange(Judged, false);
    }
    Result += std::move(One);
  });
  keepSignature(Result, wantedSignature());
  printOutcome(Result, R->Known);
  return statusOf(Result, EachFileJudged);
}

Implement Check(checkAction(), run);

} // namespace
} // namespace locfuzz::cli

#include "harness/campaign/Supervisor.h"
#include "support/Child.h"
#include "support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include <chrono>
#include <cmath>
#include <csignal>
#include <list>
#include <poll.h>
#include <set>

namespace locfuzz {
namespace {

/// LLVM keeps a little of each kind of compilation, so a worker is renewed
/// before it outgrows a gigabyte.
constexpr uint64_t MaxWorkerMemory = 768 << 20;
/// The compiler has its own watchdog. This one is for everything else.
constexpr double MaxSilence = 300;
constexpr size_t MaxPoints = 512;

double now() {
  return std::chrono::duration<double>(
             std::chrono::steady_clock::now().time_since_epoch())
      .count();
}

struct WorkerProcess {
  Channel Link;
  std::optional<Child> Process;
  /// It has reported, and is paused until it gets an answer.
  bool Waiting = false;
  size_t CorpusSent = 0;
  double Since = now(), CpuSeconds = 0;
};

struct ReducerProcess {
  Reproducer Stored;
  std::optional<Child> Process;
  double Since = now();
};

class Supervisor {
public:
  Supervisor(Store &Folder, const RecipeSpace &Choices, const KnownBugs &Known,
             const Plan &Wanted)
      : Folder(Folder), Choices(Choices), Known(Known), Wanted(Wanted),
        Base(Folder.Own->Timeline.back()) {}

  Error run();
  RunSummary Summary;
  std::set<std::string> Notes;

private:
  double elapsed() const { return now() - Start; }
  /// So many programs have given neither a verdict nor a finding that the rest
  /// of the night would be wasted.
  bool isHopeless() const {
    return Summary.Counts.Programs >= 100 && !Summary.Counts.Binaries &&
           !Summary.MetNew;
  }
  bool wantsPrograms() const {
    return !isHopeless() && (!Wanted.Runs || Started < Wanted.Runs) &&
           (!Wanted.Seconds || elapsed() < Wanted.Seconds);
  }
  bool wantsReduction() const;
  void fillCores();
  void startWorker();
  Error receive(WorkerProcess &Worker, bool &Ended);
  void finishReduction(ReducerProcess &Task);
  void updateTimeline();
  Error tick();
  void say(const Twine &Line) const;

  Store &Folder;
  const RecipeSpace &Choices;
  const KnownBugs &Known;
  const Plan &Wanted;
  /// Where earlier runs left off.
  const TimelinePoint Base;
  const double Start = now();
  const bool Terminal = errs().is_displayed();

  std::list<WorkerProcess> Workers;
  std::list<ReducerProcess> Reducers;
  /// Inputs that have killed a worker, and wait to be run again in a child.
  std::vector<std::string> FatalInputs;
  uint64_t Started = 0, WorkersStarted = 0, Reduced = 0, Memory = 0;
  unsigned FailedStarts = 0;
  double ReducingSeconds = 0, NextSave = 0, NextLine = 10, NextDraw = 0;
};

/// Reductions get half of the time, and all of what they need at the end.
bool Supervisor::wantsReduction() const {
  if (!Wanted.Reduces || Folder.Unreduced.empty())
    return false;
  double Spent = ReducingSeconds;
  for (const ReducerProcess &Task : Reducers)
    Spent += now() - Task.Since;
  double Needed = double(Folder.Unreduced.size()) * (ReducingSeconds + 2) /
                  double(Reduced + 1) / Wanted.Jobs;
  // With a fixed number of runs, reductions wait for the end, so that a seed
  // always gives the same programs.
  return !wantsPrograms() ||
         (!Wanted.Runs && Spent < elapsed() * Wanted.Jobs / 2 - 1) ||
         (Wanted.Seconds && elapsed() > Wanted.Seconds / 2 &&
          elapsed() + Needed > Wanted.Seconds);
}

void Supervisor::startWorker() {
  WorkerProcess &New = Workers.emplace_back();
  New.CorpusSent = Folder.Corpus.size();
  std::string FatalInput;
  if (!FatalInputs.empty()) {
    FatalInput = std::move(FatalInputs.back());
    FatalInputs.pop_back();
  }
  fuzzers::Random Rng(Folder.Own->Seed);
  for (uint64_t Word : {Folder.Own->Index, Folder.Own->Runs, WorkersStarted++})
    Rng = fuzzers::Random(Rng.next() + Word);
  New.Process.emplace([&]() -> json::Value {
    New.Link.take(Channel::Child);
    Counters Met;
    for (const auto &[Signature, Each] : Folder.Own->Signatures)
      Met[Signature] = Each.Count;
    work({Choices, Known, Met, std::move(Folder.Corpus), FatalInput, Rng.next(),
          Wanted.Guided},
         New.Link);
  });
  New.Link.take(Channel::Parent);
}

void Supervisor::fillCores() {
  size_t Busy = Reducers.size() +
                count_if(Workers, [](WorkerProcess &W) { return !W.Waiting; });
  for (; Busy < Wanted.Jobs; ++Busy) {
    auto Paused = find_if(Workers, [](WorkerProcess &W) { return W.Waiting; });
    if (!FatalInputs.empty()) {
      startWorker();
    } else if (wantsReduction()) {
      ReducerProcess &Task = Reducers.emplace_back(Folder.Unreduced.front());
      Folder.Unreduced.pop_front();
      Task.Process.emplace([&] {
        std::vector<std::string> Remarks;
        if (Error E = Folder.reduce(Task.Stored, Remarks))
          Remarks.push_back(toString(std::move(E)));
        return Remarks;
      });
    } else if (!wantsPrograms()) {
      return;
    } else if (++Started; Paused == Workers.end()) {
      startWorker();
    } else {
      Paused->Link.send(
          json::Array(ArrayRef(Folder.Corpus)
                          .drop_front(std::exchange(Paused->CorpusSent,
                                                    Folder.Corpus.size()))));
      Paused->Waiting = false;
      Paused->Since = now();
    }
  }
}

Error Supervisor::receive(WorkerProcess &Worker, bool &Ended) {
  std::optional<json::Value> Message = Worker.Link.receive();
  if (!Message) {
    Ended = true;
    auto End = Worker.Process->wait();
    Death How =
        std::holds_alternative<Death>(End) ? std::get<Death>(End) : Death();
    if (How.InCompiler) {
      FatalInputs.push_back(How.Task);
      return Error::success();
    }
    for (Stats *Counts : {&Folder.Own->Counts, &Summary.Counts})
      Counts->countUndecided(Reason::WorkerLost);
    Notes.insert("a worker was replaced after it ended outside the compiler: " +
                 How.Cause);
    // A kill may be the kernel's answer to the compiler's use of memory.
    if (!How.Task.empty())
      FatalInputs.push_back(How.Task);
    if (!Worker.CpuSeconds && ++FailedStarts > 20 * Wanted.Jobs)
      return createStringError("workers keep ending as they start: " +
                               How.Cause);
    return Error::success();
  }

  auto News = fromOwnJSON<WorkerReport>(*Message);
  FailedStarts = 0;
  Worker.Waiting = true;
  Worker.CpuSeconds = News.CpuSeconds;
  Memory = std::max(Memory, News.Memory);
  Ended = News.Memory > MaxWorkerMemory;
  const Outcome &Result = News.Result;
  Summary.Counts += Result.Counts;
  Summary.MetNew |= any_of(Result.Findings, [&](const Finding &F) {
    return !Known.contains(F.signature());
  });
  // A few examples say why programs are not judged.
  if (!Result.Counts.Inconclusive.empty())
    for (StringRef Note :
         concat<const std::string>(Result.Errors, Result.Notes))
      if (Notes.size() < 8)
        Notes.insert(Note.split('\n').first.str());
  updateTimeline();
  bool UpToDate = Worker.CorpusSent == Folder.Corpus.size();
  std::vector<std::string> Remarks;
  Expected<std::vector<Reproducer>> Firsts = Folder.add(News, Remarks);
  Notes.insert(Remarks.begin(), Remarks.end());
  if (!Firsts)
    return Firsts.takeError();
  if (UpToDate)
    Worker.CorpusSent = Folder.Corpus.size();
  for (const Reproducer &First : *Firsts) {
    const std::string &Signature = First.Bug.signature();
    say(printable(Known.contains(Signature)
                      ? "known: " + Signature
                      : "new: " + Signature + "\n  " + First.Folder));
  }
  return Error::success();
}

void Supervisor::finishReduction(ReducerProcess &Task) {
  auto End = Task.Process->wait();
  auto *Value = std::get_if<json::Value>(&End);
  for (const std::string &Remark :
       Value ? fromOwnJSON<std::vector<std::string>>(*Value)
             : std::vector{std::get<Death>(End).Cause})
    Notes.insert(Task.Stored.Folder + ": " + Remark);
  ReducingSeconds += now() - Task.Since;
  ++Reduced;
}

void Supervisor::updateTimeline() {
  Shard &Own = *Folder.Own;
  double CpuSeconds = Base.CpuSeconds + usage().first;
  for (const WorkerProcess &Worker : Workers)
    CpuSeconds += Worker.CpuSeconds;
  Own.Timeline.back() = {Base.Seconds + elapsed(), CpuSeconds,
                         Own.Counts.Programs,      Own.Counts.Binaries,
                         Own.Signatures.size(),    Memory};
}

void Supervisor::say(const Twine &Line) const {
  errs() << (Terminal ? "\r\033[K" : "") << Line << '\n';
}

Error Supervisor::tick() {
  if (elapsed() < NextDraw)
    return Error::success();
  NextDraw = elapsed() + 0.25;
  updateTimeline();
  std::vector<TimelinePoint> &Timeline = Folder.Own->Timeline;
  TimelinePoint Now = Timeline.back();
  auto [All, Old] = Folder.countSignatures();
  std::string Status =
      formatv("{0:f0}s: {1} programs, {2:f0} binaries/s, {3} new, {4} known, "
              "{5} to reduce",
              elapsed(), Now.Programs,
              double(Now.Binaries - Base.Binaries) / std::max(elapsed(), 0.1),
              All - Old, Old, Folder.Unreduced.size() + Reducers.size());
  if (Terminal) {
    errs() << "\r\033[K" << Status;
  } else if (elapsed() >= NextLine) {
    NextLine += std::min(NextLine, 300.0);
    say(Status);
  }

  if (elapsed() < NextSave)
    return Error::success();
  NextSave = elapsed() + 2;
  if (Now.Seconds - Timeline.end()[-2].Seconds >= Now.Seconds / MaxPoints * 2) {
    Timeline.push_back(Now);
    Memory = 0;
  }
  if (Timeline.size() > MaxPoints)
    erase_if(Timeline, [&, Index = size_t(0), Last = Timeline.size() - 1](
                           const TimelinePoint &) mutable {
      return std::exchange(Index, Index + 1) % 2 && Index <= Last;
    });
  return Folder.save();
}

Error Supervisor::run() {
  Folder.Own->Timeline.push_back(Base);
  // Reductions under way may finish a little late. The rest wait for a resume.
  double Limit = Wanted.Seconds ? Wanted.Seconds * 1.1 + 10 : HUGE_VAL;
  while (!interrupted() && elapsed() < Limit) {
    fillCores();
    SmallVector<pollfd> Handles;
    for (WorkerProcess &Worker : Workers) {
      Handles.push_back({Worker.Link.descriptor(), POLLIN});
      if (!Worker.Waiting &&
          now() - Worker.Since > MaxSilence + 10 * Choices.Config.Timeout)
        Worker.Process->signal(SIGKILL);
    }
    for (ReducerProcess &Task : Reducers)
      Handles.push_back({Task.Process->descriptor(), POLLIN});
    if (Reducers.empty() &&
        all_of(Workers, [](WorkerProcess &W) { return W.Waiting; }))
      break;
    poll(Handles.data(), Handles.size(), 250);

    const pollfd *Handle = Handles.begin();
    for (auto It = Workers.begin(); It != Workers.end();) {
      bool Ended = false;
      if (Handle++->revents && !interrupted())
        if (Error E = receive(*It, Ended))
          return E;
      It = Ended ? Workers.erase(It) : std::next(It);
    }
    Reducers.remove_if([&](ReducerProcess &Task) {
      bool Ended = Handle++->revents;
      if (Ended)
        finishReduction(Task);
      return Ended;
    });
    if (Error E = tick())
      return E;
  }

  if (size_t Left = Folder.Unreduced.size() + Reducers.size();
      Left && Wanted.Reduces)
    Notes.insert(
        formatv("{0} of the new findings are not reduced yet; resume the "
                "campaign to reduce them",
                Left));
  Workers.clear();
  Reducers.clear();
  updateTimeline();
  return Folder.save();
}

} // namespace

Expected<RunSummary> supervise(Store &Folder, const RecipeSpace &Choices,
                               const KnownBugs &Known, const Plan &Wanted) {
  catchInterrupts();
  Supervisor Own(Folder, Choices, Known, Wanted);
  Error Failure = Own.run();
  if (errs().is_displayed())
    errs() << "\r\033[K";
  if (Failure)
    return Failure;
  append_range(Own.Summary.Notes, Own.Notes);
  return std::move(Own.Summary);
}

} // namespace locfuzz

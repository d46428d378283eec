#include "harness/campaign/Supervisor.h"
#include "harness/report/Text.h"
#include "llvm/ADT/StringExtras.h"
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
constexpr size_t MaxMoments = 512;

double now() {
  return std::chrono::duration<double>(
             std::chrono::steady_clock::now().time_since_epoch())
      .count();
}

struct Fuzzing {
  Channel Link;
  std::optional<Child> Process;
  /// It has reported, and is paused until it gets an answer.
  bool Waiting = false;
  size_t CorpusSent = 0;
  double Since = now(), CpuSeconds = 0;
};

struct Reducing {
  Finding Of;
  /// Kept here, so that the folder gets no sample while it is replaced.
  unsigned Samples;
  std::optional<Child> Process;
  double Since = now();
};

class Supervisor {
public:
  Supervisor(Store &Folder, const Space &Choices, const KnownBugs &Known,
             const Plan &Wanted)
      : Folder(Folder), Choices(Choices), Known(Known), Wanted(Wanted),
        Base(Folder.Own->Timeline.back()) {}

  Error run();
  std::set<std::string> Notes;

private:
  double elapsed() const { return now() - Start; }
  bool wantsPrograms() const {
    return (!Wanted.Runs || Started < Wanted.Runs) &&
           (!Wanted.Seconds || elapsed() < Wanted.Seconds);
  }
  bool wantsReduction() const;
  void fillCores();
  void startWorker();
  Error hear(Fuzzing &Worker, bool &Ended);
  void finishReduction(Reducing &Task);
  void updateMoment();
  Error tick();
  void say(const Twine &Line) const;

  Store &Folder;
  const Space &Choices;
  const KnownBugs &Known;
  const Plan &Wanted;
  /// Where earlier runs left off.
  const Moment Base;
  const double Start = now();
  const bool Terminal = errs().is_displayed();

  std::list<Fuzzing> Workers;
  std::list<Reducing> Reducers;
  std::vector<std::string> Suspects;
  uint64_t Started = 0, Born = 0, Reduced = 0, Memory = 0;
  unsigned Stillborn = 0;
  double ReducingSeconds = 0, NextSave = 0, NextLine = 10, NextDraw = 0;
};

/// Reductions get half of the time, and all of what they need at the end.
bool Supervisor::wantsReduction() const {
  if (!Wanted.Reduces || Folder.Unreduced.empty())
    return false;
  double Spent = ReducingSeconds;
  for (const Reducing &Task : Reducers)
    Spent += now() - Task.Since;
  double Needed = double(Folder.Unreduced.size()) * (ReducingSeconds + 2) /
                  double(Reduced + 1) / Wanted.Jobs;
  // With a fixed number of runs the order is of no account, and so is the same
  // each time.
  return !wantsPrograms() ||
         (!Wanted.Runs && Spent < elapsed() * Wanted.Jobs / 2 - 1) ||
         (Wanted.Seconds && elapsed() > Wanted.Seconds / 2 &&
          elapsed() + Needed > Wanted.Seconds);
}

void Supervisor::startWorker() {
  Fuzzing &New = Workers.emplace_back();
  New.CorpusSent = Folder.Corpus.size();
  std::string Suspect;
  if (!Suspects.empty()) {
    Suspect = std::move(Suspects.back());
    Suspects.pop_back();
  }
  fuzzers::Random Rng(Folder.Own->Seed);
  for (uint64_t Word : {Folder.Own->Shard, Folder.Own->Runs, Born++})
    Rng = fuzzers::Random(Rng.next() + Word);
  New.Process.emplace([&]() -> json::Value {
    New.Link.take(Channel::Child);
    Counters Met;
    for (const auto &[Signature, Each] : Folder.Own->Signatures)
      Met[Signature] = Each.Count;
    work({Choices, Known, Met, std::move(Folder.Corpus), Suspect, Rng.next(),
          Wanted.Guided},
         New.Link);
  });
  New.Link.take(Channel::Parent);
}

void Supervisor::fillCores() {
  size_t Busy = Reducers.size() +
                count_if(Workers, [](Fuzzing &W) { return !W.Waiting; });
  for (; Busy < Wanted.Jobs; ++Busy) {
    auto Paused = find_if(Workers, [](Fuzzing &W) { return W.Waiting; });
    if (!Suspects.empty()) {
      startWorker();
    } else if (wantsReduction()) {
      Finding &F = Folder.Unreduced.front();
      Reducing &Task = Reducers.emplace_back(
          F, std::exchange(Folder.Samples[F.Signature], 0));
      Folder.Unreduced.pop_front();
      Task.Process.emplace([&] { return toString(Folder.reduce(Task.Of)); });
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

Error Supervisor::hear(Fuzzing &Worker, bool &Ended) {
  std::optional<json::Value> Message = Worker.Link.receive();
  if (!Message) {
    Ended = true;
    auto End = Worker.Process->wait();
    Death How =
        std::holds_alternative<Death>(End) ? std::get<Death>(End) : Death();
    if (How.InCompiler) {
      Suspects.push_back(How.Task);
      return Error::success();
    }
    ++Folder.Own->Counts.Inconclusive["worker-lost"];
    Notes.insert("a worker was replaced after it ended outside the compiler: " +
                 How.Cause);
    // A kill may be the kernel's answer to the compiler's use of memory.
    if (!How.Task.empty())
      Suspects.push_back(How.Task);
    if (!Worker.CpuSeconds && ++Stillborn > 20 * Wanted.Jobs)
      return createStringError("workers keep ending as they start: " +
                               How.Cause);
    return Error::success();
  }

  auto News = fromOwnJSON<Report>(*Message);
  Stillborn = 0;
  Worker.Waiting = true;
  Worker.CpuSeconds = News.CpuSeconds;
  Memory = std::max(Memory, News.Memory);
  Ended = News.Memory > MaxWorkerMemory;
  for (const auto *List : {&News.Result.Notes, &News.Result.Errors})
    for (const std::string &Note : *List)
      if (Notes.size() < 8 && !News.Result.Counts.Binaries)
        Notes.insert(StringRef(Note).split('\n').first.str());
  updateMoment();
  bool UpToDate = Worker.CorpusSent == Folder.Corpus.size();
  Expected<std::vector<Finding>> Firsts = Folder.add(News);
  if (!Firsts)
    return Firsts.takeError();
  if (UpToDate)
    Worker.CorpusSent = Folder.Corpus.size();
  for (const Finding &F : *Firsts)
    say((F.Known ? "known: " : "new: ") + printable(F.Signature) +
        (F.Known ? "" : "\n  " + printable(F.Reproducer)));
  return Error::success();
}

void Supervisor::finishReduction(Reducing &Task) {
  auto End = Task.Process->wait();
  auto *Value = std::get_if<json::Value>(&End);
  std::string Problem =
      Value ? Value->getAsString()->str() : std::get<Death>(End).Cause;
  if (!Problem.empty())
    Notes.insert(Task.Of.Reproducer + ": " + Problem);
  Folder.Samples[Task.Of.Signature] = Task.Samples;
  ReducingSeconds += now() - Task.Since;
  ++Reduced;
}

void Supervisor::updateMoment() {
  Part &Own = *Folder.Own;
  double CpuSeconds = Base.CpuSeconds + usage().first;
  for (const Fuzzing &Worker : Workers)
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
  updateMoment();
  std::vector<Moment> &Timeline = Folder.Own->Timeline;
  Moment Now = Timeline.back();
  size_t Old = count_if(
      Folder.Samples, [&](auto &Each) { return Known.contains(Each.first()); });
  std::string Status =
      formatv("{0:f0}s: {1} programs, {2:f0} binaries/s, {3} new, {4} known, "
              "{5} to reduce",
              elapsed(), Now.Programs,
              double(Now.Binaries - Base.Binaries) / std::max(elapsed(), 0.1),
              Folder.Samples.size() - Old, Old,
              Folder.Unreduced.size() + Reducers.size());
  if (Terminal) {
    errs() << "\r\033[K" << Status;
  } else if (elapsed() >= NextLine) {
    NextLine += std::min(NextLine, 300.0);
    say(Status);
  }

  if (elapsed() < NextSave)
    return Error::success();
  NextSave = elapsed() + 2;
  if (Now.Seconds - Timeline.end()[-2].Seconds >=
      Now.Seconds / MaxMoments * 2) {
    Timeline.push_back(Now);
    Memory = 0;
  }
  if (Timeline.size() > MaxMoments)
    erase_if(Timeline, [&, Index = size_t(0),
                        Last = Timeline.size() - 1](const Moment &) mutable {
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
    for (Fuzzing &Worker : Workers) {
      Handles.push_back({Worker.Link.descriptor(), POLLIN});
      if (!Worker.Waiting &&
          now() - Worker.Since > MaxSilence + 10 * Choices.Config.Timeout)
        Worker.Process->signal(SIGKILL);
    }
    for (Reducing &Task : Reducers)
      Handles.push_back({Task.Process->descriptor(), POLLIN});
    if (Reducers.empty() &&
        all_of(Workers, [](Fuzzing &W) { return W.Waiting; }))
      break;
    poll(Handles.data(), Handles.size(), 250);

    const pollfd *Handle = Handles.begin();
    for (auto It = Workers.begin(); It != Workers.end();) {
      bool Ended = false;
      if (Handle++->revents && !interrupted())
        if (Error E = hear(*It, Ended))
          return E;
      It = Ended ? Workers.erase(It) : std::next(It);
    }
    Reducers.remove_if([&](Reducing &Task) {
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
  updateMoment();
  return Folder.save();
}

} // namespace

Expected<std::vector<std::string>> supervise(Store &Folder,
                                             const Space &Choices,
                                             const KnownBugs &Known,
                                             const Plan &Wanted) {
  catchInterrupts();
  Supervisor Own(Folder, Choices, Known, Wanted);
  Error Failure = Own.run();
  if (errs().is_displayed())
    errs() << "\r\033[K";
  if (Failure)
    return Failure;
  return std::vector(Own.Notes.begin(), Own.Notes.end());
}

} // namespace locfuzz

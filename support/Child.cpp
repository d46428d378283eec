#include "support/Child.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/FormatVariadic.h"
#include <csignal>
#include <dlfcn.h>
#include <execinfo.h>
#include <map>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

namespace locfuzz {

struct Child::Shared {
  template <size_t Capacity> struct Text {
    size_t Size;
    char Bytes[Capacity];

    void operator=(StringRef New) {
      Size = std::min(New.size(), Capacity);
      std::copy_n(New.begin(), Size, Bytes);
    }
    std::string str() const { return {Bytes, std::min(Size, Capacity)}; }
  };

  bool InCompiler, Hung, Finished;
  /// Ticks of the watchdog that the compiler may still take.
  int TicksLeft;
  int Depth;
  void *Frames[24];
  unsigned Step;
  Text<128> Pass;
  Text<2048> Cause;
  Text<1 << 18> Task;
};

static Child::Shared Unshared, *Own = &Unshared;
static constexpr int TicksPerSecond = 10;
/// AddressSanitizer reserves terabytes.
static constexpr rlim_t MaxAddressSpace =
    LLVM_ADDRESS_SANITIZER_BUILD ? RLIM_INFINITY : rlim_t(12) << 30;
/// Where this process leaves its result, if it is a child.
static const MemoryFile *OwnResult;

void noteTask(StringRef Task) { Own->Task = Task; }
void notePass(StringRef Pass) { Own->Pass = Pass; }
void noteStep(unsigned Step) { Own->Step = Step; }

void publish(const json::Value &Partial) {
  if (OwnResult)
    OwnResult->replace(formatv("{0}", Partial).str());
}

static void onTick(int) {
  if (!Own->InCompiler || --Own->TicksLeft > 0)
    return;
  Own->Hung = true;
  _exit(1);
}

/// The watchdog counts processor time, so that a busy machine raises no false
/// alarm, and real time at a quarter of the rate, for a compiler that sleeps.
static void setWatchdog(bool On) {
  if (Own == &Unshared)
    return;
  for (int Number : {SIGPROF, SIGALRM})
    std::signal(Number, onTick);
  timeval Tick{0, On ? 1'000'000 / TicksPerSecond : 0};
  itimerval Processor{Tick, Tick};
  Tick.tv_usec *= 4;
  itimerval Real{Tick, Tick};
  setitimer(ITIMER_PROF, &Processor, nullptr);
  setitimer(ITIMER_REAL, &Real, nullptr);
}

CompilerScope::CompilerScope(StringRef Tool, unsigned Seconds) {
  notePass(Tool);
  Own->TicksLeft = Seconds * TicksPerSecond;
  Own->InCompiler = true;
  setWatchdog(true);
}

CompilerScope::~CompilerScope() {
  setWatchdog(false);
  Own->InCompiler = false;
}

CompilerPause::CompilerPause()
    : WasInCompiler(std::exchange(Own->InCompiler, false)) {}
CompilerPause::~CompilerPause() { Own->InCompiler = WasInCompiler; }

std::pair<double, uint64_t> usage() {
  double Seconds = 0;
  rusage Used;
  for (int Who : {RUSAGE_CHILDREN, RUSAGE_SELF}) {
    getrusage(Who, &Used);
    for (timeval Time : {Used.ru_utime, Used.ru_stime})
      Seconds += double(Time.tv_sec) + double(Time.tv_usec) / 1e6;
  }
  return {Seconds, uint64_t(Used.ru_maxrss) << 10};
}

void dieWith(StringRef Cause) {
  Own->Cause = Cause;
  if (Own == &Unshared) {
    errs() << Cause << '\n';
    abort();
  }
  _exit(1);
}

static volatile std::sig_atomic_t Interrupted = 0;

void catchInterrupts() {
  for (int Number : {SIGINT, SIGTERM})
    std::signal(Number, [](int) { Interrupted = 1; });
}

bool interrupted() { return Interrupted; }

static constexpr int CrashSignals[] = {SIGSEGV, SIGBUS,  SIGILL,
                                       SIGFPE,  SIGABRT, SIGTRAP};

void announceDeaths() {
  static struct sigaction Outer[NSIG];
  for (int Number : CrashSignals) {
    struct sigaction Action = {};
    Action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    Action.sa_sigaction = [](int Caught, siginfo_t *, void *) {
      if (Own->InCompiler)
        errs() << "DEDUP_TOKEN: crash in " << Own->Pass.str() << ": "
               << (Own->Cause.Size ? Own->Cause.str() : strsignal(Caught))
               << '\n';
      sigaction(Caught, &Outer[Caught], nullptr);
      raise(Caught);
    };
    sigaction(Number, &Action, &Outer[Number]);
  }
  install_fatal_error_handler(
      [](void *, const char *Reason, bool) { dieWith(Reason); });
}

static void catchCrashes() {
  static char Stack[1 << 17];
  stack_t Alternate{Stack, 0, sizeof(Stack)};
  sigaltstack(&Alternate, nullptr);
  struct sigaction Action = {};
  Action.sa_flags = SA_ONSTACK | SA_RESETHAND;
  Action.sa_handler = [](int Number) {
    Own->Depth = backtrace(Own->Frames, std::size(Own->Frames));
    raise(Number);
  };
  for (int Number : CrashSignals)
    sigaction(Number, &Action, nullptr);
  remove_fatal_error_handler();
  install_fatal_error_handler(
      [](void *, const char *Reason, bool) { dieWith(Reason); });
  remove_bad_alloc_error_handler();
  install_bad_alloc_error_handler(
      [](void *, const char *, bool) { dieWith("out of memory"); });
  std::set_new_handler([] { dieWith("out of memory"); });
}

Child::Child(function_ref<json::Value()> Work)
    : State(static_cast<Shared *>(mmap(nullptr, sizeof(Shared),
                                       PROT_READ | PROT_WRITE,
                                       MAP_SHARED | MAP_ANONYMOUS, -1, 0))) {
  outs().flush();
  int Parent = getpid();
  if (State == MAP_FAILED || (Id = fork()) < 0)
    reportFatalUsageError(errorCodeToError(errnoAsErrorCode()));
  if (Id) {
    setpgid(Id, Id);
    Handle = syscall(SYS_pidfd_open, Id, 0);
    return;
  }

  setpgid(0, 0);
  // However the parent ends, the child takes along what it has started.
  std::signal(SIGRTMIN, [](int) { kill(0, SIGKILL); });
  prctl(PR_SET_PDEATHSIG, SIGRTMIN);
  if (getppid() != Parent)
    _exit(1);
  Own = State;
  OwnResult = &Result;
  for (int Number : {SIGINT, SIGTERM})
    std::signal(Number, SIG_DFL);
  dup2(Log.descriptor(), STDOUT_FILENO);
  dup2(Log.descriptor(), STDERR_FILENO);
  rlimit Memory{MaxAddressSpace, MaxAddressSpace}, NoCore{};
  setrlimit(RLIMIT_AS, &Memory);
  setrlimit(RLIMIT_CORE, &NoCore);
  catchCrashes();
  publish(Work());
  State->Finished = true;
  _exit(0);
}

Child::~Child() {
  if (Id) {
    kill(-Id, SIGKILL);
    waitpid(Id, nullptr, 0);
  }
  close(Handle);
  munmap(State, sizeof(Shared));
}

void Child::signal(int Number) const {
  if (Id)
    kill(Id, Number);
}

/// The innermost named functions of the crash, outside the C library. A child
/// has its parent's libraries at the same addresses.
static std::string innermostFunctions(const Child::Shared &State) {
  SmallVector<std::string, 2> Names;
  for (void *Frame : ArrayRef(State.Frames, State.Depth)) {
    Dl_info Info;
    if (!dladdr(Frame, &Info) || !Info.dli_sname || Names.size() == 2)
      continue;
    ItaniumPartialDemangler Demangler;
    if (Demangler.partialDemangle(Info.dli_sname) || !Demangler.isFunction())
      continue;
    std::unique_ptr<char, decltype(&free)> Name(
        Demangler.getFunctionName(nullptr, nullptr), free);
    StringRef Short = Name.get();
    if (Short.consume_front("llvm::") || Short.consume_front("clang::"))
      Names.push_back(Short.split('<').first.str());
  }
  return Names.empty() ? "" : " in " + join(Names, " from ");
}

std::variant<json::Value, Death> Child::wait() {
  // The group is ended while its leader is a zombie, so its id is still ours.
  siginfo_t Info = {};
  while (waitid(P_PID, Id, &Info, WEXITED | WNOWAIT) < 0 && errno == EINTR) {
  }
  kill(-Id, SIGKILL);
  waitpid(std::exchange(Id, 0), nullptr, 0);
  // A child that dies may have published nothing, or half of something.
  std::optional<json::Value> Value =
      expectedToOptional(json::parse(Result.read()));
  if (State->Finished && Value)
    return std::move(*Value);

  bool Signalled = Info.si_code != CLD_EXITED;
  Death How{State->Hung,       State->InCompiler, State->Step,
            State->Task.str(), State->Pass.str(), State->Cause.str(),
            std::move(Value)};
  // Someone else's doing, whatever the child was about.
  if (Signalled && is_contained({SIGKILL, SIGTERM, SIGINT}, Info.si_status))
    How.InCompiler = false;
  std::string Printed = Log.read();
  for (StringRef Line : split(Printed, '\n'))
    for (StringRef Mark : {"Assertion `", "UNREACHABLE"})
      if (size_t At = Line.find(Mark); At != Line.npos && How.Cause.empty())
        How.Cause = Line.substr(At);
  if (How.Cause.empty())
    How.Cause = How.Hung ? "no end within the time limit"
                : Signalled
                    ? strsignal(Info.si_status) + innermostFunctions(*State)
                    : "exit status " + std::to_string(Info.si_status);
  return How;
}

Expected<json::Value> inChild(function_ref<Expected<json::Value>()> Work) {
  std::variant<json::Value, Death> End =
      Child([&] {
        Expected<json::Value> Value = Work();
        if (!Value)
          dieWith(toString(Value.takeError()));
        return std::move(*Value);
      }).wait();
  if (auto *How = std::get_if<Death>(&End))
    return createStringError(How->Cause);
  return std::get<json::Value>(std::move(End));
}

void runInChildren(
    size_t Count, unsigned Jobs, function_ref<json::Value(size_t)> Work,
    function_ref<void(size_t, std::variant<json::Value, Death>)> Done) {
  std::map<size_t, Child> Running;
  std::map<size_t, std::variant<json::Value, Death>> Ended;
  for (size_t Started = 0, Reported = 0; Reported < Count;) {
    for (; Started < Count && Running.size() < Jobs; ++Started)
      Running.try_emplace(Started, [&] { return Work(Started); });
    SmallVector<pollfd> Handles;
    for (const auto &[Job, Process] : Running)
      Handles.push_back({Process.descriptor(), POLLIN});
    poll(Handles.data(), Handles.size(), -1);
    auto It = Running.begin();
    for (const pollfd &Handle : Handles) {
      auto Current = It++;
      if (Handle.revents) {
        Ended.emplace(Current->first, Current->second.wait());
        Running.erase(Current);
      }
    }
    for (; Ended.contains(Reported); ++Reported)
      Done(Reported, std::move(Ended.extract(Reported).mapped()));
  }
}

} // namespace locfuzz

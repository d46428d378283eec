// locfuzz-lldb: runs an executable under LLDB, and prints what it shows.
//
// It is a program of its own because LLDB starts threads, and takes longer to
// load than a check takes. harness/debugger/Session.cpp describes the one
// argument, a JSON file, and the answer.
#include "lldb/API/LLDB.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"
#include <csignal>
#include <sys/prctl.h>
#include <thread>

using namespace lldb;
using namespace llvm;

namespace {

[[noreturn]] void fail(const Twine &Why) {
  errs() << Why << '\n';
  _exit(1);
}

/// Starts qemu, which ends when this process does, and connects to it.
SBProcess startUnderQemu(SBDebugger &Debugger, SBTarget &Target,
                         const std::string &Qemu, const std::string &Cpu,
                         const std::string &Program) {
  std::string Socket = Program + ".socket";
  if (!fork()) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);

    execlp(Qemu.c_str(), Qemu.c_str(), "-cpu", Cpu.c_str(), "-g",
           Socket.c_str(), Program.c_str(), nullptr);
    kill(getppid(), SIGTERM);
    fail("cannot run " + Qemu);
  }
  SBListener Listener = Debugger.GetListener();
  SBError Failure;
  for (int Tries = 0; Tries < 2000; ++Tries) {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
    if (!sys::fs::exists(Socket))
      continue;
    SBProcess Process = Target.ConnectRemote(
        Listener, ("unix-connect://" + Socket).c_str(), "gdb-remote", Failure);
    for (SBEvent Event; Failure.Success() && Listener.WaitForEvent(30, Event);)
      if (SBProcess::GetStateFromEvent(Event) == eStateStopped)
        return Process;
  }
  fail("cannot connect to " + Qemu);
}

std::string bytesOf(SBValue Value) {
  SBError Failure;
  SBData Data = Value.GetData();
  std::string Bytes(Data.GetByteSize(), 0);
  if (Value.GetError().Fail() || Bytes.empty() ||
      !Data.ReadRawData(Failure, 0, Bytes.data(), Bytes.size()))
    return "";
  return toHex(Bytes);
}

json::Array readVariables(SBFrame Frame, const json::Array &Wanted) {
  std::map<std::pair<StringRef, int64_t>, SBValue> InScope;
  SBValueList All =
      Frame.GetVariables(/*arguments=*/true, /*locals=*/true,
                         /*statics=*/false, /*in_scope_only=*/true);
  for (uint32_t I = 0; I < All.GetSize(); ++I)
    if (SBValue Value = All.GetValueAtIndex(I); Value.GetName())
      InScope.try_emplace({Value.GetName(), Value.GetDeclaration().GetLine()},
                          Value);
  json::Array Values;
  for (const json::Value &Each : Wanted) {
    const json::Array &Key = *Each.getAsArray();
    Values.push_back(
        bytesOf(InScope[{*Key[0].getAsString(), *Key[1].getAsInteger()}]));
  }
  return Values;
}

/// LLDB adds frames for tail calls, and hides inlined calls that have not
/// begun.
json::Array readFrames(SBThread Thread, const json::Object &Stop) {
  bool AtCall = *Stop.getBoolean("at_call");
  std::vector<SBFrame> Frames;
  for (SBFrame Frame;
       (Frame = Thread.GetFrameAtIndex(Frames.size())).IsValid();) {
    Frames.push_back(Frame);
    if ((!AtCall && !Frame.IsInlined()) ||
        (Frame.GetFunctionName() == StringRef("locfuzz_start")))
      break;
  }
  json::Array Answer;
  auto Next = Frames.rbegin();
  for (const json::Value &Each : *Stop.getArray("frames")) {
    const json::Object &Wanted = *Each.getAsObject();
    auto It = std::find_if(Next, Frames.rend(), [&](SBFrame &Frame) {
      // An outer frame is past its call, which has at most 15 bytes.
      return !Frame.IsArtificial() &&
             Frame.GetFunctionName() == *Wanted.getString("function") &&
             Frame.GetPC() - *Wanted.getInteger("address") < 16;
    });
    if (It == Frames.rend()) {
      Answer.push_back(json::Object{{"index", 0}, {"values", json::Array()}});
      continue;
    }
    Answer.push_back(json::Object{
        {"index", It->GetFrameID()},
        {"values", readVariables(*It, *Wanted.getArray("variables"))}});
    Next = std::next(It);
  }
  return Answer;
}

json::Array visit(SBTarget &Target, SBProcess &Process,
                  const json::Array &Stops) {
  struct Breakpoint {
    break_id_t Id = 0;
    int64_t Visits = 0, Last = 0;
  };
  std::map<uint64_t, Breakpoint> Breakpoints;
  for (const json::Value &Stop : Stops)
    Breakpoints[*Stop.getAsObject()->getInteger("address")].Last =
        *Stop.getAsObject()->getInteger("visit");
  for (auto &[Address, Each] : Breakpoints)
    Each.Id = Target.BreakpointCreateByAddress(Address).GetID();

  json::Array Answer;
  for (const json::Value &Each : Stops) {
    const json::Object &Stop = *Each.getAsObject();
    Breakpoint &Goal = Breakpoints[*Stop.getInteger("address")];
    while (Goal.Visits < *Stop.getInteger("visit")) {
      Process.Continue();
      SBThread Thread = Process.GetThreadAtIndex(0);
      if (Thread.GetStopReason() != eStopReasonBreakpoint)
        fail("the program does not run as it did in the emulator");
      Breakpoint &Here = Breakpoints[Thread.GetFrameAtIndex(0).GetPC()];
      if (++Here.Visits == Here.Last)
        Target.BreakpointDelete(Here.Id);
    }
    SBThread Thread = Process.GetThreadAtIndex(0);
    // A step may only enter an inlined call, and stay at the instruction.
    for (int Tries = 0; *Stop.getBoolean("at_call") && Tries < 64 &&
                        int64_t(Thread.GetFrameAtIndex(0).GetPC()) ==
                            *Stop.getInteger("address");
         ++Tries)
      Thread.StepInstruction(/*step_over=*/false);
    Answer.push_back(readFrames(Thread, Stop));
  }
  return Answer;
}

} // namespace

int main(int Count, char **Arguments) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (Count != 2)
    fail("locfuzz-lldb is run by locfuzz");
  ExitOnError Check;
  json::Value Text = Check(
      json::parse(Check(errorOrToExpected(MemoryBuffer::getFile(Arguments[1])))
                      ->getBuffer()));
  const json::Object &Request = *Text.getAsObject();
  std::string Program = Request.getString("executable")->str(),
              Qemu = Request.getString("qemu")->str();

  setenv("LLDB_DEBUGSERVER_PATH", LOCFUZZ_LLVM_TOOLS "/lldb-server", 0);
  SBDebugger::Initialize();
  SBDebugger Debugger = SBDebugger::Create(/*source_init_files=*/false);
  Debugger.SetAsync(false);
  for (const char *Setting :
       {"settings set symbols.enable-external-lookup false",
        "settings set target.preload-symbols false",
        "settings set target.load-script-from-symbol-file false",
        "settings set target.disable-aslr false",
        "settings set plugin.jit-loader.gdb.enable off"})
    Debugger.HandleCommand(Setting);
  SBTarget Target = Debugger.CreateTarget(Program.c_str());

  SBProcess Process;
  if (Qemu.empty()) {
    SBError Failure;
    SBLaunchInfo Launch(nullptr);
    Launch.SetLaunchFlags(eLaunchFlagStopAtEntry | eLaunchFlagDisableSTDIO);
    Process = Target.Launch(Launch, Failure);
    if (Failure.Fail())
      fail(Twine("cannot launch: ") + Failure.GetCString());
  } else {
    Process = startUnderQemu(Debugger, Target, Qemu,
                             Request.getString("cpu")->str(), Program);
  }
  outs() << json::Value(visit(Target, Process, *Request.getArray("stops")));
  outs().flush();
  Process.Kill();
  _exit(0);
}

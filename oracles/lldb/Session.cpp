// A debugger is a program that is given the path of
//
//   {"executable", "qemu", "cpu", "stops": [{"address", "visit", "at_call",
//     "frames": [{"function", "address", "variables": [[name, line]]}]}]}
//
// It stops on that visit to that address, enters the callee if "at_call", and
// prints for each stop and frame {"index", "values"}. A value is the variable's
// bytes in hexadecimal, perhaps with "/" and a mask of the bits that it shows.
#include "oracles/lldb/Session.h"
#include "oracles/emulate/Layout.h"
#include "oracles/lldb/Executable.h"
#include "oracles/step/Stepper.h"
#include "support/JSON.h"
#include "support/TemporaryFolder.h"

namespace locfuzz::oracles {

namespace {
struct FrameAnswer {
  unsigned Index;
  std::vector<std::string> Values;
};

bool fromJSON(const json::Value &Value, FrameAnswer &Frame, json::Path Path) {
  json::ObjectMapper Map(Value, Path);
  return Map && Map.map("index", Frame.Index) &&
         Map.map("values", Frame.Values);
}
} // namespace

static json::Array describe(ArrayRef<Visit> Visits, const Judge &Verdicts,
                            function_ref<uint64_t(uint64_t)> Native) {
  json::Array Stops;
  for (const Visit &At : Visits) {
    json::Array Frames;
    for (const ShownFrame &Frame : At.Said) {
      json::Array Variables;
      for (const ShownVariable &Each : Frame.Variables)
        Variables.push_back({Each.Var->Name, Each.Var->Line});
      unsigned Function = Verdicts.functionOf(Frame.Site);
      Frames.push_back(json::Object{
          {"function", Function == VariableTable::Unknown
                           ? ""
                           : Verdicts.Ref.Variables.functionName(Function)},
          {"address", Native(Frame.Address)},
          {"variables", std::move(Variables)}});
    }
    Stops.push_back(json::Object{{"address", Native(At.When.Address)},
                                 {"visit", At.When.Visit},
                                 {"at_call", At.When.AtCall},
                                 {"frames", std::move(Frames)}});
  }
  return Stops;
}

static void fillIn(Visit &At, ArrayRef<FrameAnswer> Answer) {
  At.Shown = At.Said;
  for (auto [Frame, Read] : zip(At.Shown, Answer)) {
    At.Indices.push_back(Read.Index);
    for (ShownVariable &Each : Frame.Variables)
      Each.Value.reset(Each.Var->Size);
    for (auto [Each, Text] : zip(Frame.Variables, Read.Values)) {
      std::string Bytes = fromHex(StringRef(Text).split('/').first),
                  Mask = fromHex(StringRef(Text).split('/').second);
      Mask.resize(Bytes.size(), '\xff');
      for (auto [Byte, Known, Value, Bits] :
           zip(Each.Value.Bytes, Each.Value.Known, Bytes, Mask))
        Byte = Value & (Known = Bits);
    }
  }
}

Error Session::run(const Binary &Code, function_ref<bool(const Stop &)> Wanted,
                   Command Debugger) {
  Verdicts.OnStop = [&](const Stop &When, ArrayRef<ShownFrame> Frames) {
    if (!Wanted(When))
      return;
    // The debugger is at a call instruction before it is in the callee.
    bool Before = !Visits.empty() && Visits.back().When.AtCall &&
                  Visits.back().When.Address == When.Address &&
                  Visits.back().When.Visit == When.Visit;
    Visits.insert(Visits.end() - Before, {When, Frames.vec()});
  };
  if (Error E = stepProgram(Code.Linked, *Code.Info, Code.FirstRun, Verdicts))
    return E;
  Verdicts.OnStop = nullptr;
  Verdicts.forget();
  if (Visits.empty())
    return Error::success();
  if (Debugger.empty())
    Debugger = {dataDirectory() + "/../../libexec/locfuzz/locfuzz-lldb"};

  return inTemporaryFolder([&](StringRef Folder) -> Error {
    std::string Path = (Folder + "/program").str();
    Expected<StringMap<uint64_t>> Symbols =
        linkExecutable(Code, Verdicts.Ref, Path);
    if (!Symbols)
      return Symbols.takeError();
    // The heap is the C library's, so pointers into it are not judged.
    Verdicts.Addresses =
        Code.FirstRun.Addresses.moved(layout::Stack.Start, layout::Stack.Size,
                                      Symbols->lookup("locfuzz_stack"));
    for (const ObjectRange &Global : Verdicts.Ref.Globals)
      if (uint64_t Address = Symbols->lookup(Global.Name);
          Address &&
          !Code.Linked.functionAt(Code.Linked.Symbols.lookup(Global.Name)))
        Verdicts.Addresses.add(Global.Start, Global.Size, Address);

    json::Array Stops = describe(Visits, Verdicts, [&](uint64_t Address) {
      const Image::FunctionRange &F = *Code.Linked.functionAt(Address);
      return Symbols->lookup(F.Name) + Address - F.Start;
    });
    Debugger.push_back(Path + ".json");
    if (Error E = writeFile(
            Debugger.back(),
            printJSON(json::Object{{"executable", Path},
                                   {"qemu", Code.Linked.Machine->Qemu},
                                   {"cpu", Code.Linked.Machine->QemuCpu},
                                   {"stops", std::move(Stops)}})))
      return E;
    Expected<std::string> Text = outputOf(Debugger, /*Seconds=*/200, Folder);
    if (!Text)
      return Text.takeError();
    auto Answer = json::parse<std::vector<std::vector<FrameAnswer>>>(*Text);
    if (!Answer)
      return Answer.takeError();
    if (Answer->size() != Visits.size())
      return createStringError("the debugger did not reach every stop");
    for (auto [At, Frames] : zip_equal(Visits, *Answer))
      fillIn(At, Frames);
    return Error::success();
  });
}

void Session::judge(const Visit &At) {
  if (At.When.AtCall)
    Verdicts.atCall(At.When, At.Shown);
  else
    Verdicts.betweenCalls(At.When, At.Shown);
}

} // namespace locfuzz::oracles

#include "harness/fuzz/Input.h"
#include "fuzzers/lower/LowerIR.h"
#include "fuzzers/lower/PrintC.h"
#include "fuzzers/model/Serialise.h"
#include "harness/check/Fields.h"
#include "harness/compile/Commands.h"

namespace locfuzz {

static void fields(auto &Field, Is<Input> auto &In) {
  Field.always("target", In.How.Target);
  Field.always("level", In.How.Level);
  Field.always("form", In.How.Form);
  Field.always("passes", In.How.Passes);
  Field.always("selector", In.How.Selector);
  Field.always("cpu", In.How.Cpu);
  Field.always("tuning", In.How.Tuning);
  Field.always("frame_pointer", In.How.FramePointer);
  Field.always("dwarf4", In.How.Dwarf4);
  Field.always("extra", In.How.Extra);
  Field.always("features", In.Features);
}

std::string Input::str() const {
  FieldWriter Out;
  fields(Out, *this);
  Out.always("format", FormatVersion);
  return formatv("{0}\n{1}\n", json::Value(std::move(Out.Object)),
                 fuzzers::serialise(Program));
}

static Expected<Input> parseHeader(StringRef Text) {
  StringRef Line = Text.split('\n').first;
  // LLVM's parser recurses, and a header holds one list.
  if (Line.count('[') + Line.count('{') > 64)
    return createStringError("is not a fuzzer's input");
  Expected<json::Value> Header = json::parse(Line);
  if (!Header)
    return Header.takeError();
  json::Path::Root Root;
  FieldReader Fields(*Header, Root);
  Input In;
  int64_t Format = 0;
  Fields.always("format", Format);
  fields(Fields, In);
  if (!Fields.Good || Format != FormatVersion)
    return createStringError("is not a fuzzer's input of format " +
                             Twine(FormatVersion));
  return In;
}

Expected<Input> Input::parse(StringRef Text) {
  Expected<Input> In = parseHeader(Text);
  if (In)
    if (Error E =
            fuzzers::deserialise(Text.split('\n').second).moveInto(In->Program))
      return E;
  return In;
}

std::vector<uint64_t> Input::featuresIn(StringRef Text) {
  return expectedToOptional(parseHeader(Text)).value_or(Input()).Features;
}

Job Space::jobFor(const Input &In) const {
  Recipe How = confine(In.How);
  Job Work{{}, Config, Pipelines};
  Configuration &Own = Work.Config;
  Own.Target = oracles::findTarget(How.Target);
  Own.Level = How.Level;
  Own.Passes = How.Passes;
  // Neither has instruction referencing, so both pipelines would be one.
  if (Pipelines.size() > 1 &&
      (How.Level == "0" || How.Selector == "-global-isel"))
    Work.Pipelines = {Pipelines.back()};

  if (How.Form == form::C) {
    Work.Program = {"repro.c", Source::C, fuzzers::printC(In.Program)};
    if (How.FramePointer)
      Own.CFlags.push_back("-fno-omit-frame-pointer");
    if (How.Dwarf4)
      Own.CFlags.push_back("-gdwarf-4");
    return Work;
  }

  if (How.Form == form::Tracked)
    Own.Passes = "function(declare-to-assign)," + optPipeline(Own);
  for (const std::string &Flag : {How.Selector, How.Cpu, How.Tuning})
    if (!Flag.empty())
      Own.LlcFlags.push_back(Flag);
  if (How.Selector == "-global-isel")
    Own.LlcFlags.push_back("-global-isel-abort=0");
  fuzzers::LowerOptions Options{.Shape = How.Form == form::SSA
                                             ? fuzzers::Form::SSA
                                             : fuzzers::Form::FrontEnd,
                                .Optimised = How.Level != "0" || How.Passes,
                                .OptSize = How.Level == "s" || How.Level == "z",
                                .MinSize = How.Level == "z",
                                .FramePointer = How.FramePointer,
                                .DwarfVersion = How.Dwarf4 ? 4U : 5U,
                                .FileName = "repro.c"};
  Work.Program = {"repro.ll", Source::IR};
  Work.Program.Make = [Options, Program = std::make_shared<fuzzers::Program>(
                                    In.Program)](LLVMContext &Context) {
    return fuzzers::lower(*Program, Context, Options);
  };
  return Work;
}

CheckOptions Space::optionsFor(const Recipe &How) const {
  CheckOptions Options = Checks;
  // Beside the triage of an external compiler, its verifiers cost little.
  Options.Verifiers = How.Extra == kind::Verifier || !Config.Compiler.empty();
  Options.CodegenDiffers = How.Extra == kind::CodegenDiffers;
  Options.Determinism = How.Extra == kind::Nondeterministic;
  return Options;
}

Source asText(Source Program, bool KeepUseLists) {
  if (auto Make = std::exchange(Program.Make, nullptr)) {
    LLVMContext Context;
    raw_string_ostream OS(Program.Text);
    Make(Context)->print(OS, nullptr, KeepUseLists);
  }
  return Program;
}

} // namespace locfuzz

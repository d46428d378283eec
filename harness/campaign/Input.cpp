#include "harness/campaign/Input.h"
#include "fuzzers/model/Serialise.h"
#include "llvm/Support/FormatVariadic.h"

namespace locfuzz {

static void fields(auto &Field, MaybeConst<Input> auto &In) {
  Field.always("target", In.How.Target);
  Field.always("level", In.How.Level);
  Field.always("form", In.How.Form);
  Field.always("passes", In.How.Passes);
  Field.always("selector", In.How.Selection);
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

Command Recipe::llcFlags() const {
  Command Flags{nameOf(Selection).str(), Cpu, nameOf(Tuning).str()};
  erase(Flags, "");
  // What GlobalISel cannot select is no bug, and falls back on the DAG.
  if (Selection == Selector::Global)
    Flags.push_back("-global-isel-abort=0");
  return Flags;
}

} // namespace locfuzz

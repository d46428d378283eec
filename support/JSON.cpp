#include "support/JSON.h"
#include "llvm/Support/FormatVariadic.h"

namespace locfuzz {

/// LLVM's parser recurses, so a file of brackets would overflow the stack.
static bool isTooDeep(StringRef Text) {
  int Depth = 0;
  bool InString = false;
  for (size_t I = 0; I < Text.size() && Depth <= 200; ++I)
    if (Text[I] == '"')
      InString = !InString;
    else if (InString)
      I += Text[I] == '\\';
    else
      Depth += (Text[I] == '[' || Text[I] == '{') -
               (Text[I] == ']' || Text[I] == '}');
  return Depth > 200;
}

Expected<json::Value> readJSON(const Twine &Path) {
  Expected<std::string> Text = readFile(Path);
  if (!Text)
    return Text.takeError();
  if (isTooDeep(*Text))
    return fileError(Path, "is nested too deeply");
  Expected<json::Value> Value = json::parse(*Text);
  return Value ? std::move(Value) : createFileError(Path, Value.takeError());
}

std::string printJSON(const json::Value &Value) {
  return formatv("{0:2}\n", Value);
}

Expected<json::Value> readStored(const Twine &Path) {
  Expected<json::Value> Value = readJSON(Path);
  if (Value && (!Value->getAsObject() ||
                Value->getAsObject()->getInteger("format") != FormatVersion))
    return fileError(Path,
                     "is not of locfuzz's format " + Twine(FormatVersion));
  return Value;
}

Error writeStored(const Twine &Path, json::Value Document) {
  (*Document.getAsObject())["format"] = FormatVersion;
  return writeFile(Path, printJSON(Document));
}

} // namespace locfuzz

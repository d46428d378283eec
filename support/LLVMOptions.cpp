#include "support/LLVMOptions.h"
#include "llvm/Support/CommandLine.h"

namespace locfuzz {

ScopedOptions::~ScopedOptions() {
  for (cl::Option *Option : Changed)
    Option->reset();
}

Error ScopedOptions::set(ArrayRef<std::string> Flags) {
  while (!Flags.empty()) {
    StringRef Flag = Flags.consume_front();
    auto [Name, Value] = Flag.ltrim('-').split('=');
    cl::Option *Option = cl::getRegisteredOptions().lookup(Name);
    if (!Option || !Flag.starts_with("-"))
      return createStringError("LLVM has no option " + Flag);
    // These count across compilations, or act at once, and cannot be undone.
    for (StringRef Lasting : {"opt-bisect-limit", "opt-disable",
                              "debug-counter", "help", "version"})
      if (Name.starts_with(Lasting))
        return createStringError("LLVM's option " + Flag +
                                 " needs a process of its own; use --cc");
    if (!Flag.contains('=') && !Flags.empty() &&
        Option->getValueExpectedFlag() == cl::ValueRequired)
      Value = Flags.consume_front();
    Changed.push_back(Option);
    if (cl::ProvidePositionalOption(Option, Value, 0))
      return createStringError("bad value in LLVM's option " + Flag);
  }
  return Error::success();
}

bool isOptionSet(StringRef Name) {
  return cl::getRegisteredOptions().lookup(Name)->getNumOccurrences();
}

} // namespace locfuzz

// The entry point of locfuzz.
#include "harness/cli/Options.h"
#include "support/Text.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/WithColor.h"

using namespace locfuzz;

int main(int Count, char **Arguments) {
  cl::SetVersionPrinter([](raw_ostream &OS) {
    OS << "locfuzz " LOCFUZZ_VERSION " on LLVM " LLVM_VERSION_STRING "\n";
  });
  cl::HideUnrelatedOptions(cli::category());
  if (!cl::ParseCommandLineOptions(
          Count, Arguments,
          "finds where LLVM's debug info lies about a variable\n", &errs()))
    return cli::BadUsage;

  Expected<int> Status = createStringError("no command; try 'locfuzz --help'");
  for (cl::SubCommand *Command : cl::getRegisteredSubcommands())
    if (*Command && !Command->getName().empty()) {
      consumeError(Status.takeError());
      Status = static_cast<cli::Action *>(Command)->Run();
    }
  if (Status)
    return *Status;
  WithColor::error(errs(), "locfuzz")
      << printable(withoutErrorLabel(toString(Status.takeError()))) << '\n';
  return cli::BadUsage;
}

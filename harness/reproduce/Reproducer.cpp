#include "harness/reproduce/Reproducer.h"
#include "harness/check/Fields.h"

namespace locfuzz {

Expected<Finding> writeReproducer(StringRef Folder, Finding F,
                                  const Source &Program, StringRef C,
                                  bool Thorough) {
  F.File = Program.Is == Source::C ? "repro.c" : "repro.ll";
  if (Error E = writeFile(Folder + "/" + F.File, Program.Text))
    return E;
  if (Error E =
          C.empty() ? Error::success() : writeFile(Folder + "/repro.c", C))
    return E;
  if (Error E = writeStored(Folder + "/finding.json", F))
    return E;
  return F;
}

} // namespace locfuzz

// Makes the files of a reproducer folder.
#pragma once

#include "harness/corpus/Reproducer.h"
#include "harness/reduce/Reduce.h"

namespace locfuzz {

struct WriteOptions {
  /// The source that the program's IR was made from, if any.
  std::string C;
  /// Run the finding under LLDB, and add its evidence and its IR or MIR.
  /// Otherwise the program is not compiled again.
  bool Thorough = false;
  KnownBug Notes;
};

/// Fills the existing \p Folder, whatever it holds. Compiles only in children.
/// What cannot be made is left out, and explained in \p Remarks.
Error writeReproducer(StringRef Folder, const Example &Shown,
                      const WriteOptions &Options,
                      std::vector<std::string> &Remarks);

} // namespace locfuzz

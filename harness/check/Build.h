// Compiles a unit with the compiler under test, and reports what the compiler
// and its verifiers say against it.
#pragma once

#include "harness/check/Binary.h"
#include "harness/check/Check.h"
#include "oracles/verify/Verifiers.h"

namespace locfuzz {

class Builder {
public:
  /// Runs the optimiser, which all the pipelines share.
  Builder(const Unit &U, const CheckOptions &Options,
          std::vector<Finding> &Findings, OwnedModule Input);

  /// Returns an empty object if a finding says why there is none.
  Expected<std::string> build(StringRef Pipeline);

  /// The optimiser's output as bitcode.
  std::string Optimised;

private:
  Expected<std::string> buildExternally(StringRef Pipeline);
  void verifyExternally(const Configuration &Config);
  void complain(StringRef Pipeline, const oracles::Complaint &What,
                StringRef Pass, StringRef Function = "", unsigned Change = 0);

  const Unit &U;
  const CheckOptions &Options;
  std::vector<Finding> &Findings;
  OwnedModule Current;
  unsigned Changes = 0;
  /// What the IR verifier found in the optimiser, for each pipeline to report.
  std::optional<Finding> Broken;
};

} // namespace locfuzz

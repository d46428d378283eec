// The table of oracles. Each answers one question about one binary: with pass,
// with fail and what it saw, or with "could not tell" and the reason.
#pragma once

#include "harness/check/Check.h"

namespace locfuzz {

/// No observation is a pass. Undecided is "could not tell", and any other error
/// means that the input is bad.
using Answer = Expected<std::vector<Detected>>;

struct OracleRow {
  Oracle Id;
  /// What the oracles before it must have made of a binary.
  enum NeedsTy { Nothing, NoRefusal, Object, Run, RightRun } Needs;
  Answer (*Ask)(Check &, Build &);
  /// Cheap ones run on every program of a campaign, and costly ones on a
  /// sample. One that is on request does not run by default.
  enum CostTy { Cheap, Costly, OnRequest } Cost;
  /// It compares a binary with that of the next pipeline.
  bool ComparesWithNext = false;

  bool canJudge(const Build &B) const;
};

const OracleRow &rowOf(Oracle Id);

/// For an oracle that compiles again: if that fails, the oracle cannot tell,
/// whatever the error was. \p Run says which compilation it was.
Error inOwnRun(const Twine &Run, Error E);

} // namespace locfuzz

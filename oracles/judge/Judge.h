// Decides whether the values that a debugger would show are true.
//
// Why an alarm is sound. A synchronising call is a call to an undefined
// function with side effects. The compiler may not move, add or remove one, so
// the k-th such call is the same moment in the reference and in any correct
// compilation. That gives two rules:
//  1. At such a call, every variable has the reference's value or is
//     unavailable.
//  2. Between two such calls, a variable shows a value that it held in the
//     reference between the same two calls.
// Wherever a frame could be one of several, or code could belong to an earlier
// or later lifetime of the variable, every candidate's value is accepted.
//
// What it does not prove: that a value matches the current line, that a
// variable is available, or anything about globals and memory behind pointers.
#pragma once

#include "oracles/common/Contents.h"
#include "oracles/reference/Reference.h"
#include "llvm/ADT/APInt.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"
#include <array>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace locfuzz::oracles {

/// A variable as a debugger would show it.
struct ShownVariable {
  const Variable *Var;
  Contents Value;
  /// Identifies the location that gave the value. The judge only compares these
  /// pointers, so that it reports each wrong location once.
  const void *Origin = nullptr;
  /// Some of it is read from memory.
  bool InMemory = false;
  /// It is put together from pieces, which change one at a time.
  bool InPieces = false;
};

/// A frame as a debugger would show it. An inlined call has a frame of its own.
struct ShownFrame {
  /// The number that Judge::site gave for it.
  unsigned Site;
  /// The line that the frame is at, or 0. At a call, the reference's line is
  /// used instead.
  unsigned Line = 0;
  SmallVector<ShownVariable, 0> Variables;
  /// The address of the instruction that the frame is at.
  uint64_t Address = 0;
};

/// Where a run is stopped.
struct Stop {
  /// How many synchronising calls have been made.
  unsigned Interval;
  /// The run is about to make the next synchronising call.
  bool AtCall;
  /// The instruction, and how often the run has reached it, counting this time.
  uint64_t Address = 0;
  unsigned Visit = 0;

  bool operator==(const Stop &) const = default;
};

/// A wrong value is Stale if the variable held it earlier, Early if it holds it
/// only later, and otherwise NeverHeld.
enum class Verdict : uint8_t { Right, Unavailable, Stale, Early, NeverHeld };

/// One leaf as seen at one stop.
struct Reading {
  const Variable *Var;
  const Leaf *Part;
  Stop When;
  /// The frame, counted from the innermost, and its line.
  unsigned Frame, Line;
  Verdict Result;
  APInt Shown = APInt(), Available = APInt();
  const void *Origin;
  uint64_t FrameAddress;

  bool isWrong() const { return Result > Verdict::Unavailable; }
  std::string name() const { return Var->Name + Part->Path; }
};

/// A wrong reading, with what is needed to report it.
struct Mismatch : Reading {
  std::string ExpectedText, ShownText;
  /// Up to 16 later calls at which it is wrong again, as their Stop::Interval.
  SmallVector<unsigned, 0> Repeats;
  /// The low 64 bits of up to 8 values that would have been right.
  SmallVector<uint64_t, 1> Acceptable;
  /// The right value. Only a call has a single one.
  std::optional<APInt> Expected;
};

struct Tally {
  /// The stops, in code with debug info, at which the reference or the binary
  /// had a variable in scope, whether that was then compared, unavailable or
  /// not judged. Judge::atEnd may add one. If this is 0, the run says nothing
  /// about debug info.
  uint64_t LookedUp = 0;
  /// These and the rest count leaves.
  uint64_t Compared = 0, Unavailable = 0;
  /// Leaves that have a value in the reference at a call, and those of them
  /// that are shown.
  uint64_t AssignedAtCalls = 0, ShownAtCalls = 0;
  /// What was not judged, by reason.
  enum Skip {
    Unassigned,
    Pointer,
    FrameEdge,
    UnpairedFrame,
    Expression,
    Budget,
    Skips
  };
  std::array<uint64_t, Skips> NotJudged = {};
  static constexpr StringLiteral SkipNames[] = {
      "unassigned",     "pointer-to-unknown-object", "prologue-or-epilogue",
      "unpaired-frame", "undefined-expression",      "budget"};
};

/// Gives the address in the observed run of each object of the reference.
class AddressMap {
public:
  void add(uint64_t ReferenceStart, uint64_t Size, uint64_t Start);
  std::optional<uint64_t> toObserved(uint64_t ReferenceAddress) const;
  /// One of the addresses that map to \p Address.
  std::optional<uint64_t> toReference(uint64_t Address) const;
  /// Returns the map for a run in which the \p Size bytes at \p From are at
  /// \p To instead. Objects outside those bytes are left out.
  AddressMap moved(uint64_t From, uint64_t Size, uint64_t To) const;

private:
  /// The size of each object and its start in the other run, by its start.
  using Ranges = std::map<uint64_t, std::pair<uint64_t, uint64_t>>;
  static std::optional<uint64_t> translate(const Ranges &Objects,
                                           uint64_t Address);
  Ranges Forward, Backward;
};

class Judge {
public:
  static constexpr unsigned NoSite = ~0U;

  explicit Judge(const Reference &Ref);

  /// Returns a number for a site, which is one copy of a function's code. The
  /// copy is inlined into the site \p Parent at \p CallLine (0 if that is not
  /// known). If the parent is NoSite, it is the function's own body.
  unsigned site(unsigned Parent, unsigned Function, unsigned CallLine);

  /// Rule 1. \p Stack has every frame, outermost first.
  void atCall(const Stop &When, ArrayRef<ShownFrame> Stack);
  /// Rule 2. \p Frames has the innermost function and what is inlined in it.
  void betweenCalls(const Stop &When, ArrayRef<ShownFrame> Frames);
  /// Call this after a whole run of code that has debug info. If the reference
  /// had a variable at any time, the run counts as having looked it up: one
  /// that was never shown was optimised out, perhaps with its whole function.
  void atEnd();

  std::string print(const Leaf &L, const APInt &ReferenceValue) const;
  unsigned functionOf(unsigned Site) const { return Sites[Site].Function; }

  /// Clears the mismatches and the counts, ready for another run.
  void forget();

  const Reference &Ref;
  AddressMap Addresses;
  /// The first mismatch for each leaf, origin and rule, in the order of the
  /// run.
  std::vector<Mismatch> Mismatches;
  Tally Counts;
  /// By variable, how many of its leaves were shown at calls.
  std::vector<uint64_t> ShownAtCalls;
  /// If set, this is called for every leaf that is judged at a call, and for
  /// every wrong leaf between calls.
  std::function<void(const Reading &)> OnReading;
  /// If set, this is called at every stop with all that is shown there.
  std::function<void(const Stop &, ArrayRef<ShownFrame>)> OnStop;

private:
  struct Site {
    unsigned Function;
    /// The reference's call contexts that this code may be running, sorted.
    std::vector<unsigned> Contexts;
  };
  /// What a leaf's histories say about one interval. History explains the
  /// flags.
  struct LeafInInterval {
    unsigned Interval = ~0U;
    bool Alive = false, Open = false, Unsettled = false, EverOpen = false;
    /// The histories whose values are accepted.
    SmallVector<const History *, 1> Histories;
  };
  /// One variable at one site.
  struct SiteVariable {
    /// For each of the site's contexts, the history of each leaf.
    SmallVector<const std::vector<History> *, 1> Histories;
    /// A cache for the current interval, by leaf.
    SmallVector<LeafInInterval, 1> Leaves;
    /// The last reading between calls and its counts. The next instruction
    /// usually shows the same, and then it need not be judged again.
    Contents Value;
    const void *Origin = nullptr;
    unsigned Interval = ~0U, Compared = 0, Unavailable = 0;
    std::array<unsigned, Tally::Skips> NotJudged = {};
  };

  SiteVariable &siteVariable(unsigned Site, const Variable &Var);
  void judgeAtCall(Reading R, const ShownVariable &Shown,
                   const SiteVariable &State,
                   ArrayRef<const Contents *> Candidates);
  static const LeafInInterval &leafInInterval(SiteVariable &State,
                                              unsigned Leaf, unsigned Interval);
  void judgeBetween(Reading R, const ShownVariable &Shown, SiteVariable &State);
  /// Returns the mismatch to describe, or null if it is a repeat.
  Mismatch *report(Reading R, const SiteVariable &State);

  std::vector<Site> Sites;
  DenseMap<std::tuple<unsigned, unsigned, unsigned>, unsigned> SiteIds;
  /// The reference's call contexts, by function.
  std::vector<std::vector<unsigned>> ContextsOf;
  DenseMap<std::pair<unsigned, unsigned>, std::unique_ptr<SiteVariable>>
      SiteVariables;
  /// Indices into Mismatches, by leaf, origin and Stop::AtCall.
  DenseMap<std::tuple<const Leaf *, const void *, char>, unsigned> Reported;
};

} // namespace locfuzz::oracles

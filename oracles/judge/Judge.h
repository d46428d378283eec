// Decides whether the values that a debugger would show are true.
//
// Why an alarm is sound. The compiler may not move, add or remove a
// synchronising call, so the k-th one is the same moment in the reference and
// in any correct compilation.
//  1. At that call every variable has the reference's value or is unavailable.
//  2. Between two such calls a variable shows a value that it held between
//  them.
// Wherever a frame could be one of several, or code could belong to an earlier
// or later life of the variable, every candidate's value is accepted.
//
// What it does not prove: that a value matches the current line, that a
// variable is available, or anything about globals and memory behind pointers.
#pragma once

#include "oracles/reference/Reference.h"

namespace locfuzz::oracles {

struct ShownVariable {
  const Variable *Var;
  Contents Value;
  /// The observer's handle on the location that gave the value.
  const void *Origin = nullptr;
  /// Some of it is read from memory.
  bool InMemory = false;
  /// It is put together from pieces, which change one at a time.
  bool InPieces = false;
};

struct ShownFrame {
  /// From Judge::site.
  unsigned Site;
  /// The line that the frame is at, or 0. At calls the reference gives it.
  unsigned Line = 0;
  SmallVector<ShownVariable, 0> Variables;
  /// The instruction that its function is at.
  uint64_t Address = 0;
};

/// Where a run is stopped.
struct Stop {
  /// How many synchronising calls have been made.
  unsigned Interval;
  /// The next one is about to be made.
  bool AtCall;
  /// The instruction, and how often the run has reached it, counting this time.
  uint64_t Address = 0;
  unsigned Visit = 0;

  bool operator==(const Stop &) const = default;
};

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

struct Mismatch : Reading {
  std::string ExpectedText, ShownText;
  /// The intervals that end in a call at which it is wrong again. Up to 16.
  SmallVector<unsigned, 0> Repeats;
  /// The low 64 bits of the values that would have been right. Up to 8.
  SmallVector<uint64_t, 1> Acceptable;
  /// The right value, at a call.
  std::optional<APInt> Expected;
};

struct Tally {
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
  /// The objects in \p Size bytes at \p From, for a run that has those at \p
  /// To.
  AddressMap moved(uint64_t From, uint64_t Size, uint64_t To) const;

private:
  using Ranges = std::map<uint64_t, std::pair<uint64_t, uint64_t>>;
  static std::optional<uint64_t> translate(const Ranges &In, uint64_t Address);
  Ranges Forward, Backward;
};

class Judge {
public:
  static constexpr unsigned NoSite = ~0U;

  explicit Judge(const Reference &Ref);

  /// Names a function that is inlined into \p Parent at \p CallLine (0 if not
  /// known), or that has a frame of its own if there is no parent.
  unsigned site(unsigned Parent, unsigned Function, unsigned CallLine);

  /// Rule 1. \p Stack has every frame, outermost first.
  void atCall(const Stop &When, ArrayRef<ShownFrame> Stack);
  /// Rule 2. \p Frames has the innermost function and what is inlined in it.
  void betweenCalls(const Stop &When, ArrayRef<ShownFrame> Frames);

  std::string print(const Leaf &L, const APInt &ReferenceValue) const;
  unsigned functionOf(unsigned Site) const { return Sites[Site].Function; }

  /// Prepares for another run.
  void forget();

  const Reference &Ref;
  AddressMap Addresses;
  /// The first for each leaf, origin and rule, in the order of the run.
  std::vector<Mismatch> Mismatches;
  Tally Counts;
  /// By variable, how many of its leaves were shown at calls.
  std::vector<uint64_t> ShownAtCalls;
  /// If set, told of every leaf judged at a call and every wrong one.
  std::function<void(const Reading &)> OnReading;
  /// If set, told of everything that it is shown.
  std::function<void(const Stop &, ArrayRef<ShownFrame>)> OnStop;

private:
  struct Site {
    unsigned Function;
    /// The contexts of the reference that it can stand for, in order.
    std::vector<unsigned> Contexts;
  };
  /// What a leaf's histories say of one interval.
  struct Standing {
    unsigned Interval = ~0U;
    bool Alive = false, Open = false, Unsettled = false, EverOpen = false;
    /// Those whose values are accepted.
    SmallVector<const History *, 1> Logs;
  };
  /// One variable at one site.
  struct Track {
    SmallVector<const std::vector<History> *, 1> Histories;
    /// By leaf.
    SmallVector<Standing, 1> Standings;
    /// The last reading between calls, which is often repeated.
    Contents Value;
    const void *Origin = nullptr;
    unsigned Interval = ~0U, Compared = 0, Unavailable = 0;
    std::array<unsigned, Tally::Skips> NotJudged = {};
  };

  Track &track(unsigned Site, const Variable &Var);
  void judgeAtCall(Reading R, const ShownVariable &Shown, const Track &Past,
                   ArrayRef<const Contents *> Candidates);
  static const Standing &standingOf(Track &Past, unsigned Leaf,
                                    unsigned Interval);
  void judgeBetween(Reading R, const ShownVariable &Shown, Track &Past);
  /// Returns the mismatch to describe, or null if it is a repeat.
  Mismatch *report(Reading R, const Track &Past);

  std::vector<Site> Sites;
  DenseMap<std::tuple<unsigned, unsigned, unsigned>, unsigned> SiteIds;
  std::vector<std::vector<unsigned>> ContextsOf;
  DenseMap<std::pair<unsigned, unsigned>, std::unique_ptr<Track>> Tracks;
  /// Indices into Mismatches.
  DenseMap<std::tuple<const Leaf *, const void *, char>, unsigned> Reported;
};

} // namespace locfuzz::oracles

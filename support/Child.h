// Child processes for work that may crash or hang, as the compiler under test
// may. A child tells its parent what it is doing through shared memory.
#pragma once

#include "support/Files.h"
#include "llvm/Support/JSON.h"
#include <variant>

namespace locfuzz {

/// How a child ended, if not by finishing its work.
struct Death {
  bool Hung = false;
  /// The compiler under test was running, and not locfuzz's own code.
  bool InCompiler = false;
  /// What the child last gave to noteStep, noteTask and notePass.
  unsigned Step = 0;
  std::string Task, Pass;
  /// The fatal error, or the signal and the innermost functions.
  std::string Cause;
  /// What it last published.
  std::optional<json::Value> Partial;
};

/// These tell the parent what this process was doing, should it die. They only
/// write to memory, so they may be called often.
void noteStep(unsigned Step);
void noteTask(StringRef Task);
void notePass(StringRef Pass);

/// Hands the parent a partial result, which it keeps if this process dies.
void publish(const json::Value &Partial);

/// While one exists a death is the compiler's, and so is running out of time.
class CompilerScope {
public:
  CompilerScope(StringRef Tool, unsigned Seconds);
  ~CompilerScope();
};

/// Stops the compiler's clock while locfuzz looks at the IR between passes.
class CompilerPause {
public:
  CompilerPause();
  ~CompilerPause();

private:
  bool WasInCompiler;
};

/// The processor seconds of this process and of the children that it has waited
/// for, and the most bytes that it has had resident.
std::pair<double, uint64_t> usage();

/// Ends this process as a crash of the compiler with this cause.
[[noreturn]] void dieWith(StringRef Cause);

/// For a process that libFuzzer's own handlers and timer watch over: a death
/// first prints the token by which crashes are told apart.
void announceDeaths();

/// From now on SIGINT and SIGTERM only make interrupted() true.
void catchInterrupts();
bool interrupted();

class Child {
public:
  /// The child and all that it starts end with this process or this object.
  explicit Child(function_ref<json::Value()> Work);
  Child(const Child &) = delete;
  ~Child();

  /// Readable once the child has ended.
  int descriptor() const { return Handle; }
  void signal(int Number) const;
  /// Waits for the child, and returns the result of its work or its death.
  std::variant<json::Value, Death> wait();

  struct Shared;

private:
  Shared *State;
  MemoryFile Result, Log;
  int Id, Handle;
};

/// Runs \p Work in a child. Fails with its error, or with the cause of its
/// death.
Expected<json::Value> inChild(function_ref<Expected<json::Value>()> Work);

/// Runs jobs [0, Count) in children, up to \p Jobs at a time. \p Done is called
/// in the order of the jobs.
void runInChildren(
    size_t Count, unsigned Jobs, function_ref<json::Value(size_t)> Work,
    function_ref<void(size_t, std::variant<json::Value, Death>)> Done);

} // namespace locfuzz

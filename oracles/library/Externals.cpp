// Sorts undefined functions by what the compiler may do to their calls.
#include "oracles/library/Library.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/RuntimeLibcalls.h"
#include "llvm/TargetParser/Triple.h"

namespace locfuzz::oracles {
namespace {

struct OutputFunction {
  StringRef Name;
  /// The argument that holds the text or the format, if any.
  int Text = -1;
  bool Formats = false;
};

constexpr OutputFunction OutputFunctions[] = {
    {"printf", 0, true}, {"fprintf", 1, true},
    {"fputs", 0},        {"puts"},
    {"putchar"},         {"putc"},
    {"fputc"},           {"fwrite"},
};

/// Functions with side effects that LLVM knows by name. It neither folds nor
/// moves their calls, so they are as good as opaque.
constexpr StringRef Effects[] = {
    "chmod",  "chown",   "fclose",   "fflush", "fgetc",  "fgets",   "fopen",
    "fork",   "fread",   "fscanf",   "fseek",  "getc",   "getchar", "mkdir",
    "open",   "perror",  "popen",    "read",   "remove", "rename",  "rmdir",
    "scanf",  "setbuf",  "setvbuf",  "stat",   "system", "unlink",  "write",
    "access", "vprintf", "vfprintf",
};

/// Prefixes of functions that LLVM does not know, but that cannot be replaced
/// with a stand-in, because a program relies on their result or control flow.
constexpr StringRef Essential[] = {"__ctype_", "__errno_location", "__cxa_",
                                   "longjmp",  "_longjmp",         "pthread_"};

/// Whether the compiler may call a function of this name of its own accord, to
/// do arithmetic. Such a call must not be taken for an opaque call.
bool isSupportRoutine(StringRef Name) {
  return Name.starts_with("__") &&
         (Name.ends_with("c3") ||
          !RTLIB::RuntimeLibcallsInfo::lookupLibcallImplName(Name).empty());
}

const OutputFunction *findOutput(StringRef Name) {
  const auto *It = find_if(
      OutputFunctions, [&](const OutputFunction &F) { return F.Name == Name; });
  return It == std::end(OutputFunctions) ? nullptr : It;
}

} // namespace

bool isBuiltin(const Function &F) {
  // Every target has the same C library, and only the prototype is tested.
  static const TargetLibraryInfoImpl Info(Triple("x86_64-unknown-linux-gnu"));
  LibFunc Which;
  return Info.getLibFunc(F, Which);
}

bool isMemoryRoutine(StringRef Name) {
  return is_contained({"memcpy", "memmove", "memset", "memcmp", "bcmp"}, Name);
}

ExternalKind classifyExternal(StringRef Name) {
  if (findLibraryFunction(Name))
    return ExternalKind::Library;
  return findOutput(Name) ? ExternalKind::Output : ExternalKind::Unsupported;
}

ExternalKind classifyExternal(const Function &F) {
  StringRef Name = F.getName();
  if (F.hasFnAttribute(Attribute::ReturnsTwice) ||
      any_of(Essential, [&](StringRef P) { return Name.starts_with(P); }))
    return ExternalKind::Unsupported;
  // A stand-in would not do what the body does.
  if (F.hasAvailableExternallyLinkage())
    return isBuiltin(F) ? classifyExternal(Name) : ExternalKind::Unsupported;
  if (F.doesNotReturn() || Name == "exit" || Name == "abort")
    return ExternalKind::Exit;
  if (isBuiltin(F) && !is_contained(Effects, Name))
    return classifyExternal(Name);
  if (isSupportRoutine(Name))
    return ExternalKind::Unsupported;
  // LLVM removes calls of allocators, and assumes that they succeed.
  if (F.hasFnAttribute(Attribute::AllocKind) || isMemoryRoutine(Name))
    return ExternalKind::Unsupported;
  return F.getMemoryEffects() == MemoryEffects::unknown() ? ExternalKind::Opaque
                                                          : ExternalKind::Pure;
}

bool printsNothing(StringRef Name, GuestMemory &Memory,
                   function_ref<uint64_t(unsigned)> Argument) {
  if (Name == "fwrite")
    return !Argument(1) || !Argument(2);
  const OutputFunction &F = *findOutput(Name);
  if (F.Text < 0)
    return false;
  uint64_t Text = Argument(F.Text);
  if (F.Formats && Memory.loadByte(Text) == '%' &&
      Memory.loadByte(Text + 1) == 's' && !Memory.loadByte(Text + 2))
    Text = Argument(F.Text + 1);
  return !Memory.loadByte(Text);
}

} // namespace locfuzz::oracles

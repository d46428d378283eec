#include "harness/corpus/Trust.h"
#include "harness/compile/ClangFlags.h"
#include "harness/corpus/Includes.h"
#include "llvm/Support/Regex.h"

namespace locfuzz {

/// Options of LLVM that steer code generation. Each takes a number, a truth
/// value or nothing, but for a few whose values are names.
static bool isHarmlessLLVMOption(StringRef Option) {
  static const Regex Steering(
      "^--?((enable|disable|no|force|use|experimental|emit|x86|aarch64|"
      "arm|dwarf|unroll|inline|vectorize|slp|loop|licm|lsr|gvn|simplifycfg|"
      "instcombine|sroa|misched|machine|tail|verify)-[-a-z0-9]+|"
      "(fast|global)-isel(-abort)?|[-a-z0-9]+-(threshold|limit|count|size|"
      "depth|cost|factor|width))(=(true|false|-?[0-9]+))?$|"
      "^--?(force-(remove-)?attribute|regalloc|pre-RA-sched|"
      "debugger-tune)=[-_.:=A-Za-z0-9]+$");
  static const Regex Outside(
      "file|path|dir|dump|view|dot|graph|print|output|exec|load-pass|save|"
      "export|import|prof|trace|log|stats|remark|model|channel|interactive|"
      "summary|list");
  return Steering.match(Option) && !Outside.match(Option.split('=').first);
}

/// Flags that only say how to read the C, or what code to make of it.
static bool isHarmless(const ClangFlag &Flag) {
  // Clang reads more flags from a file that is named so, even within a value.
  if (any_of(Flag.Words, [](StringRef Word) { return Word.starts_with("@"); }))
    return false;
  if (Flag.Kind == ClangFlag::LLVMOption)
    return isHarmlessLLVMOption(Flag.Value);
  if (Flag.Kind == ClangFlag::Level)
    return true;
  if (Flag.Kind == ClangFlag::Machine)
    return Flag.Words.size() == 1 && !StringRef(Flag.Value).contains('/');
  static const Regex Plain(
      "^-([DUIWw]|std=|pedantic(-errors)?|Wall|iquote|isystem|idirafter|"
      "nostd(lib)?inc|g[0-3]?|g(gdb|lldb|sce)[0-3]?|gdwarf(-[2-5]|32|64)?|"
      "g(no-)?(column-info|strict-dwarf|inline-line-tables|key-instructions|"
      "pubnames))$|"
      "^-f(no-)?(omit-frame-pointer|pic|PIC|pie|PIE|plt|inline(-functions)?|"
      "unroll-loops|(slp-|tree-)?vectorize|"
      "strict-(aliasing|overflow|enums|return)|wrapv(-pointer)?|trapv|"
      "builtin-?|freestanding|common|(un)?signed-char|signed-zeros|"
      "short-(enums|wchar)|(function|data)-sections|global-isel|"
      "optimize-sibling-calls|jump-tables|stack-protector(-all|-strong)?|"
      "stack-clash-protection|(asynchronous-)?unwind-tables|exceptions|"
      "(fast|finite|reciprocal|associative|rounding|trapping)-math(-only)?|"
      "math-errno|fp-(contract|model)=|honor-(nans|infinities)|addrsig|"
      "standalone-debug|extend-variable-liveness=?|"
      "eliminate-unused-debug-types|debug-(macro|types-section)|"
      "trivial-auto-var-init=|zero-call-used-regs=|visibility=|"
      "cf-protection=?|semantic-interposition|delete-null-pointer-checks|"
      "merge-all-constants|align-(functions|loops)=?|loop-interchange|"
      "finite-loops|gnu89-inline|ms-extensions|"
      "unique-(basic-block-)?section-names|direct-access-external-data|"
      "fixed-[rx][0-9]+)$");
  if (Flag.Name == "-fbasic-block-sections=")
    return Flag.Value == "all" || Flag.Value == "none";
  if (Flag.Name == "-Xclang")
    return Flag.Value == "-disable-llvm-passes" ||
           Flag.Value == "-disable-O0-optnone" ||
           StringRef(Flag.Value)
               .starts_with("-fexperimental-assignment-tracking=");
  return Plain.match(Flag.Name);
}

/// Whether it has headers looked for outside the system's folders.
static bool searchesUsersFiles(const ClangFlag &Flag) {
  StringRef Folder = Flag.Value;
  return is_contained({"-I", "-iquote", "-isystem", "-idirafter"}, Flag.Name) &&
         (!Folder.starts_with("/usr/") || Folder.contains(".."));
}

Error checkStoredPasses(StringRef Passes) {
  static const Regex Outside(
      "(^|[^-a-z])((dot|view|pgo|ctx|memprof)-[-a-z]*|insert-gcov-profiling|"
      "instrprof|sample-profile|function-import|extract-blocks|"
      "[-a-z]*filename)");
  SmallVector<StringRef> Match;
  if (Outside.match(Passes, &Match))
    return createStringError("its passes have " + Match[2] +
                             ", which could read or write files");
  return Error::success();
}

static Error admit(Configuration &Stored, const Configuration &Named) {
  auto Unnamed = [](const Twine &What, const Twine &Option) {
    return createStringError("it needs " + What +
                             ", which a folder may not choose. If you "
                             "trust it, name it with " +
                             Option);
  };
  if (!Stored.CC.empty() && Named.CC.empty())
    return Unnamed("the compiler " + shellQuote(Stored.CC), "--cc");
  if (Stored.Plugins.size() > Named.Plugins.size())
    return Unnamed("the plugin " + shellLine(Stored.Plugins),
                   "--load-pass-plugin");
  Stored.CC = Named.CC;
  Stored.Plugins = Named.Plugins;

  std::vector<ClangFlag> Own, Given;
  if (Error E = joinErrors(splitClangFlags(Stored.CFlags).moveInto(Own),
                           splitClangFlags(Named.CFlags).moveInto(Given)))
    return E;
  Stored.CFlags.clear();
  for (const ClangFlag &Flag : Own) {
    if (any_of(Given, [&](const ClangFlag &Other) {
          return Other.Words == Flag.Words;
        }))
      continue;
    // A reproducer has mostly taken in the headers that it needed. If not, the
    // compiler says which is missing.
    if (searchesUsersFiles(Flag))
      continue;
    if (!isHarmless(Flag))
      return Unnamed("the flag " + shellLine(Flag.Words), "--cflags");
    append_range(Stored.CFlags, Flag.Words);
  }
  append_range(Stored.CFlags, Named.CFlags);
  if (Named.Passes)
    Stored.Passes = Named.Passes;
  else if (Stored.Passes)
    return checkStoredPasses(*Stored.Passes);
  return Error::success();
}

Expected<Source> admit(Reproducer &Stored, const Configuration &Named) {
  if (Error E = refuseLinksIn(Stored.Folder))
    return E;
  if (Error E = admit(Stored.Bug.Seen.Config, Named))
    return createFileError(Stored.Folder, std::move(E));
  Expected<Source> Program = readSource(Stored.Bug.Seen.File);
  if (Error E = Program ? checkIncludes(*Program) : Error::success())
    return E;
  return Program;
}

} // namespace locfuzz

#include "harness/compile/ClangFlags.h"
#include "clang/Options/Options.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Option/ArgList.h"

namespace locfuzz {

using namespace clang::options;

static ClangFlag::KindTy kindOf(const opt::Option &Option) {
  if (Option.matches(OPT_mllvm))
    return ClangFlag::LLVMOption;
  if (Option.matches(OPT_O_Group))
    return ClangFlag::Level;
  if (Option.matches(OPT_m_Group))
    return ClangFlag::Machine;
  for (ID Group : {OPT_Preprocessor_Group, OPT_Diag_Group, OPT_W_Group,
                   OPT_pedantic_Group, OPT_std_EQ, OPT_w})
    if (Option.matches(Group))
      return ClangFlag::Parsing;
  return ClangFlag::Other;
}

Expected<std::vector<ClangFlag>> splitClangFlags(const Command &Words) {
  std::vector<ClangFlag> Flags;
  if (Words.empty())
    return Flags;
  auto Pointers = map_to_vector(
      Words, [](const std::string &Word) { return Word.c_str(); });
  unsigned MissingAt, Missing;
  opt::InputArgList List = clang::getDriverOptTable().ParseArgs(
      Pointers, MissingAt, Missing, opt::Visibility(ClangOption));
  if (Missing)
    return createStringError("--cflags: " + Words[MissingAt] +
                             " needs a value");

  ArrayRef<std::string> Left = Words;
  for (const opt::Arg *Each : reverse(List)) {
    const opt::Option &Option = Each->getOption();
    Flags.push_back({kindOf(Option), Option.getPrefixedName().str(),
                     join(Each->getValues(), ","),
                     Left.drop_front(Each->getIndex())});
    Left = Left.take_front(Each->getIndex());
  }
  std::reverse(Flags.begin(), Flags.end());
  return Flags;
}

} // namespace locfuzz

#include "harness/finding/Signature.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/xxhash.h"

namespace locfuzz {

std::string normaliseMessage(StringRef Message) {
  static const std::pair<Regex, StringRef> Rules[] = {
      // What follows such a colon is an instruction or a node of the program.
      {Regex("(Cannot select|unable to [a-z ]*|cannot select): .*"), "\\1"},
      {Regex(" \\(in function: .*"), ""},
      {Regex("(^| )'[^']*'"), "\\1_"},
      {Regex("\"[^\"]*\""), "_"},
      {Regex("[%@$][-A-Za-z0-9_.]+"), "_"},
      {Regex("(^|[^A-Za-z0-9_])(0x[0-9a-fA-F]+|[0-9]+)"), "\\1N"},
  };
  std::string Text = Message.split('\n').first.trim().take_front(400).str();
  for (const auto &[Pattern, Replacement] : Rules)
    for (unsigned Tries = 0; Tries < 100; ++Tries)
      if (std::string Old = std::exchange(Text, Pattern.sub(Replacement, Text));
          Old == Text)
        break;
  return StringRef(Text).take_front(160).rtrim(" .:!").str();
}

std::string genericPassName(StringRef Pass) {
  if (Pass.ends_with("-isel") && Pass != "finalize-isel")
    return "isel";
  return Pass.ends_with("asm-printer") ? "asm-printer" : Pass.str();
}

std::string signatureOf(const Twine &Component, Mechanism How,
                        StringRef Operator) {
  static constexpr StringLiteral Titles[] = {
#define MECHANISM(NAME, TITLE) TITLE,
#include "harness/finding/Mechanisms.def"
  };
  auto [Start, End] = Titles[size_t(How)].split("{0}");
  return (Component + ": " + Start + Operator + End).str();
}

void signByMessage(Finding &F) {
  Diagnosis &Cause = F.Cause;
  Cause.Signature =
      nameOf(F.Seen.Kind).str() +
      (Cause.Pass.empty() ? "" : " in " + genericPassName(Cause.Pass));
  // How a miscompile or a hang shows says nothing of its cause, and which
  // pair of compilations reveals a dependence on debug info says little.
  if (F.Seen.Kind == FindingKind::Crash || F.Seen.Kind == FindingKind::Verifier)
    Cause.Signature += ": " + normaliseMessage(F.Seen.Message);
}

std::string slugOf(StringRef Signature) {
  std::string Slug;
  for (char C : Signature.take_front(70))
    if (isAlnum(C))
      Slug += toLower(C);
    else if (!Slug.empty() && Slug.back() != '-')
      Slug += '-';
  return StringRef(Slug).rtrim('-').str() + "-" +
         utohexstr(xxh3_64bits(Signature) >> 40, /*LowerCase=*/true, 6);
}

} // namespace locfuzz

#include "oracles/verify/Verifiers.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/DebugInfo/DIContext.h"
#include "llvm/DebugInfo/DWARF/DWARFContext.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Object/ObjectFile.h"
#include "llvm/Support/Regex.h"
#include <utility>

namespace locfuzz::oracles {

static Complaint complaint(StringRef Text) {
  return {Text.split('\n').first.trim().str(),
          Text.take_front(1500).rtrim().str()};
}

std::optional<Complaint> verifyIR(const Function &F) {
  std::string Text;
  raw_string_ostream OS(Text);
  return verifyFunction(F, &OS) ? std::optional(complaint(Text)) : std::nullopt;
}

std::optional<Complaint> verifyIR(const Module &M) {
  std::string Text;
  raw_string_ostream OS(Text);
  return verifyModule(M, &OS) ? std::optional(complaint(Text)) : std::nullopt;
}

std::optional<Complaint> machineComplaintIn(StringRef Printed) {
  constexpr StringLiteral Mark = "*** Bad machine code: ";
  StringRef First = Printed.split(Mark).second.split(Mark).first;
  if (First.empty())
    return {};
  Complaint Found = complaint(First.split("\n\n").first);
  Found.Headline = StringRef(Found.Headline).rtrim("* ").str();
  Found.Detail = Regex(" *\\(0x[0-9a-f]+\\)")
                     .sub("", StringRef(Found.Detail).split('\n').second);
  return Found;
}

std::optional<Complaint> verifyMIR(const MachineFunction &MF) {
  // Some targets' passes are known to leave such functions unverifiable.
  if (MF.getProperties().hasFailsVerification())
    return {};
  std::string Text;
  raw_string_ostream OS(Text);
  MF.verify(static_cast<Pass *>(nullptr), nullptr, &OS, /*AbortOnError=*/false);
  return machineComplaintIn(Text);
}

namespace {

/// Puts an object's code sections one after another, as a linker would. If all
/// stay at address 0, the verifier mixes up the ranges of a function that is
/// split over several sections.
struct CodeAddresses final : LoadedObjectInfoHelper<CodeAddresses> {
  explicit CodeAddresses(const object::ObjectFile &File) {
    uint64_t Next = 0;
    for (const object::SectionRef &Section : File.sections())
      if (Section.isText())
        Starts[Section.getIndex()] =
            std::exchange(Next, Next + Section.getSize());
  }
  uint64_t
  getSectionLoadAddress(const object::SectionRef &Section) const override {
    return Starts.lookup(Section.getIndex());
  }

  DenseMap<uint64_t, uint64_t> Starts;
};

} // namespace

std::optional<Complaint> verifyDwarf(StringRef Object) {
  auto File = object::ObjectFile::createObjectFile({Object, "program"});
  if (!File)
    return complaint(toString(File.takeError()));
  std::string Text;
  raw_string_ostream OS(Text);
  auto Note = [&](Error E) {
    // LLVM's reader lacks some of the relocations that give the offset of a
    // thread-local variable. The object is not at fault.
    std::string Message = toString(std::move(E));
    if (!Regex("^failed to compute relocation: [A-Z0-9_]*TLS").match(Message))
      OS << "error: " << Message << '\n';
  };
  DIDumpOptions Options;
  Options.RecoverableErrorHandler = Note;
  // The parser calls it a warning when it gives up on a unit or a line table.
  Options.WarningHandler = Note;
  CodeAddresses Addresses(**File);
  bool Valid = DWARFContext::create(
                   **File, DWARFContext::ProcessDebugRelocations::Process,
                   &Addresses, "", Note, Note)
                   ->verify(OS, Options);
  if (StringRef First = StringRef(Text).split("error: ").second; !First.empty())
    return complaint(First.split("error: ").first);
  if (!Valid)
    return complaint("the DWARF verifier fails without a message");
  return std::nullopt;
}

} // namespace locfuzz::oracles

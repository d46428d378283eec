#include "oracles/emulate/Survey.h"
#include "oracles/emulate/Execution.h"
#include "llvm/ADT/STLExtras.h"
#include <utility>

namespace locfuzz::oracles {
namespace {

/// Old compilers do not mark epilogues, so this finds them by what they do. An
/// epilogue starts when the stack pointer rises or one of the caller's
/// registers is restored, and it makes no call before the frame ends.
class Surveyor final : public Execution {
public:
  using Execution::Execution;
  Survey Result;

private:
  static constexpr unsigned LongestEpilogue = 48;

  struct FrameWatch {
    uint64_t CallerFramePointer, StackPointer, FramePointer;
    /// The instructions run since what may be the start of an epilogue.
    SmallVector<uint64_t, 8> Teardown;
    /// The callee-saved registers on entry, and the register that the previous
    /// instruction loaded from the stack. Only for Abi::RegisterReloadedBy.
    SmallVector<uint64_t, 24> Saved;
    std::optional<unsigned> Reloaded;
  };

  /// Whether the instruction before the one at \p Address loaded the caller's
  /// value back into a callee-saved register.
  bool hasJustRestored(FrameWatch &Watch, uint64_t Address) {
    if (!Convention.RegisterReloadedBy)
      return false;
    std::optional<unsigned> Reloaded = std::exchange(
        Watch.Reloaded, Convention.RegisterReloadedBy(Program.codeAt(Address)));
    if (!Reloaded)
      return false;
    const unsigned *Register = find(Convention.CalleeSaved, *Reloaded);
    return Register != Convention.CalleeSaved.end() &&
           Processor.word(*Register) ==
               Watch.Saved[Register - Convention.CalleeSaved.begin()];
  }

  void entered() override {
    uint64_t FramePointer = Processor.word(Convention.FramePointer);
    Watches.resize(Stack.size());
    Watches.back() = {FramePointer, stackPointer(), FramePointer};
    if (Convention.RegisterReloadedBy)
      for (unsigned Register : Convention.CalleeSaved)
        Watches.back().Saved.push_back(Processor.word(Register));
  }

  void stepping(uint64_t Address) override {
    FrameWatch &Watch = Watches[Stack.size() - 1];
    uint64_t SP = stackPointer(), FP = Processor.word(Convention.FramePointer);
    if (Watch.Teardown.size() == LongestEpilogue)
      Watch.Teardown.clear();
    if (hasJustRestored(Watch, Address) || !Watch.Teardown.empty() ||
        SP > Watch.StackPointer ||
        (FP != Watch.FramePointer && FP == Watch.CallerFramePointer))
      Watch.Teardown.push_back(Address);
    Watch.StackPointer = SP;
    Watch.FramePointer = FP;
    Processor.LowestStack = std::min(Processor.LowestStack, SP);
    Result.Steps = Steps;
  }

  void calling() override { Watches[Stack.size() - 1].Teardown.clear(); }

  void leaving() override {
    for (uint64_t Address : Watches[Stack.size() - 1].Teardown)
      Result.Epilogue.set(Address - layout::Code.Start);
  }

  void synchronising(bool IsTailCall) override {
    Result.Calls.push_back({LastAddress, Result.Steps, IsTailCall});
  }

  void escaped(uint64_t Start, uint64_t Size, uint64_t Address) override {
    Result.Addresses.add(Start, Size, Address);
  }

  std::vector<FrameWatch> Watches;
};

} // namespace

Expected<Survey> survey(const Image &Program, const Reference &Ref) {
  Expected<Cpu &> Processor = Cpu::withCode(Program);
  if (!Processor)
    return Processor.takeError();
  Surveyor Run(*Processor, Program, Ref);
  Run.Result.Epilogue.resize(Program.Code.size());
  for (const ObjectRange &Global : Ref.Globals)
    if (uint64_t Address = Program.Symbols.lookup(Global.Name))
      Run.Result.Addresses.add(Global.Start, Global.Size, Address);
  if (Error E = Run.run())
    return E;
  Run.Result.Divergence = Run.Divergence;
  return std::move(Run.Result);
}

} // namespace locfuzz::oracles

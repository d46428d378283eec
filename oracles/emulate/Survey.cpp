#include "oracles/emulate/Survey.h"
#include "oracles/emulate/Execution.h"
#include "llvm/Support/Endian.h"

namespace locfuzz::oracles {
namespace {

/// An epilogue is found by what it does, as old compilers do not mark it: it
/// starts when the stack pointer rises or a register of the caller's is back,
/// and makes no call before the frame ends.
class Surveyor final : public Execution {
public:
  using Execution::Execution;
  Survey Result;

private:
  static constexpr unsigned LongestEpilogue = 48;

  struct FrameWatch {
    uint64_t CallerFramePointer, StackPointer, FramePointer;
    SmallVector<uint64_t, 8> Teardown;
    /// On AArch64: the callee-saved registers on entry, and the last
    /// instruction.
    SmallVector<uint64_t, 24> Saved;
    uint32_t Last = 0;
  };

  /// AArch64 alone reloads the caller's registers before it moves the stack
  /// pointer.
  bool hasJustRestored(FrameWatch &Watch, uint64_t Address) {
    if (Watch.Saved.empty())
      return false;
    uint32_t Word = std::exchange(
        Watch.Last,
        support::endian::read32le(&Program.Code[Address - layout::Code.Start]));
    constexpr uint32_t LoadFromStack = 0x084003e0,
                       Mask = LoadFromStack | 0x02000000, IsVector = 1 << 26;
    const unsigned *Register = find(
        Convention.CalleeSaved,
        (Word & 31) + (Word & IsVector ? Convention.FirstFloatArgument : 0));
    return (Word & Mask) == LoadFromStack &&
           Register != Convention.CalleeSaved.end() &&
           Processor.word(*Register) ==
               Watch.Saved[Register - Convention.CalleeSaved.begin()];
  }

  void entered() override {
    uint64_t FramePointer = Processor.word(Convention.FramePointer);
    Watches.resize(Stack.size());
    Watches.back() = {FramePointer, stackPointer(), FramePointer};
    if (Program.Machine->Processor == Arch::AArch64)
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

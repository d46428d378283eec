// One run of a linked program: its call stack and its undefined functions.
#pragma once

#include "oracles/emulate/Cpu.h"
#include "oracles/library/Library.h"
#include "oracles/reference/Reference.h"
#include "support/Undecided.h"
#include "llvm/ADT/DenseMap.h"
#include <optional>
#include <string>
#include <vector>

namespace locfuzz::oracles {

/// Runs a program and checks that it makes the reference's calls with the
/// reference's arguments. A subclass watches the run through the virtual
/// functions.
class Execution : GuestMemory {
public:
  /// A function's activation. The stack is kept by watching calls and returns,
  /// so it does not depend on unwind tables.
  struct Frame {
    uint64_t ReturnAddress, CallerStack;
    /// The function was reached by a jump, so no call site describes it.
    bool Replaced = false;
  };

  Execution(Cpu &Processor, const Image &Program, const Reference &Ref);

  /// Fails if locfuzz cannot run the program. If the program itself faults,
  /// that is a divergence and not a failure.
  Error run();

  /// How the program first departed from the reference, if it did.
  std::string Divergence;

protected:
  /// Called before each instruction of the program's own functions.
  virtual void stepping(uint64_t Address) = 0;
  virtual void entered() {}
  /// The innermost frame ends, by a return or by a tail call.
  virtual void leaving() {}
  /// A function is called that will return to the innermost frame.
  virtual void calling() {}
  /// The program makes synchronising call number `Interval`.
  virtual void synchronising(bool IsTailCall) {}
  /// The reference's object at \p Start is at \p Address in this run.
  virtual void escaped(uint64_t Start, uint64_t Size, uint64_t Address) {}

  uint64_t stackPointer() const {
    return Processor.word(Convention.StackPointer);
  }

  Cpu &Processor;
  const Image &Program;
  const Reference &Ref;
  const Abi &Convention;
  std::vector<Frame> Stack;
  /// The instructions run so far, the current one included.
  uint64_t Steps = 0;
  uint64_t LastAddress = 0;
  /// How many synchronising calls have been made.
  unsigned Interval = 0;

private:
  void onInstruction(uint64_t Address, unsigned Size);
  void enter();
  void callStub(const Image::Stub &Stub);
  uint64_t callLibrary(const LibraryFunction &F);
  void synchronise(const Image::Stub &Stub, bool IsTailCall);
  void finish();
  void diverge(const Twine &How);
  void giveUp(Reason Why, const Twine &Message);

  uint8_t *access(uint64_t Address, uint64_t Size, bool Write);
  uint8_t loadByte(uint64_t Address) override;
  void fill(uint64_t Address, uint8_t Byte, uint64_t Size) override;
  void copy(uint64_t To, uint64_t From, uint64_t Size) override;
  uint64_t allocateHeap(uint64_t Size) override;
  uint64_t heapSize(uint64_t Address) override {
    return Blocks.lookup(Address);
  }
  void releaseHeap(uint64_t) override {}
  bool failed() const override { return Failure || !Divergence.empty(); }

  enum CodeFlags : uint8_t {
    /// The byte belongs to a function, and not to padding or a linker's stub.
    InFunction = 1,
    /// A function starts at the byte.
    Entry = 2,
    /// The emulator is known to support the instruction that starts there.
    Supported = 4
  };
  /// The CodeFlags of each byte of the code.
  std::vector<uint8_t> CodeMap;
  /// The size of each heap block, by address.
  DenseMap<uint64_t, uint64_t> Blocks;
  /// The address that follows the last instruction, where a call would return.
  uint64_t NextAddress = 0;
  std::optional<Undecided> Failure;
};

} // namespace locfuzz::oracles

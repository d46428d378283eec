// A Unicorn processor with its memory. It has no operating system, so what
// runs on it cannot reach the host.
#pragma once

#include "oracles/emulate/Image.h"
#include "oracles/emulate/Layout.h"
#include "oracles/target/Machine.h"
#include "llvm/ADT/APInt.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/Memory.h"
#include <optional>

struct uc_struct;
struct uc_context;

namespace locfuzz::oracles {

class Cpu {
public:
  /// How a run ended. A fault is the program's error, and a trap is an
  /// instruction or event that the emulator does not support.
  enum class Exit { Stopped, Fault, Trap, SystemCall };
  using Hook = function_ref<void(uint64_t Address, unsigned Size)>;

  /// Returns a processor with the image's code loaded. Processors are kept
  /// between programs, because making one costs more than a run.
  static Expected<Cpu &> withCode(const Image &Program);
  ~Cpu();

  /// Puts registers, variables and the stack in their initial state.
  void reset(const Image &Program);
  /// Calls \p OnInstruction before each instruction of the stubs and the code.
  Exit run(uint64_t Entry, Hook OnInstruction);
  void stop();

  /// Registers are named by their DWARF numbers. Returns nothing for one that
  /// the emulator cannot read.
  std::optional<APInt> read(unsigned Register) const;
  /// The low 64 bits of a register.
  uint64_t word(unsigned Register) const;
  void write(unsigned Register, uint64_t Value);
  /// Returns null unless all the bytes are mapped.
  uint8_t *memory(uint64_t Address, uint64_t Size);

  /// The top of the heap and the depth of the stack, which bound what the next
  /// reset has to clear.
  uint64_t HeapEnd = layout::Data.Start, LowestStack = layout::Stack.end();

private:
  explicit Cpu(const Emulation &Model) : Model(Model) {}
  Error open(const Target &T);
  Error mapMemory(const Target &T);
  Error addHooks();

  const Emulation &Model;
  uc_struct *Engine = nullptr;
  uc_context *Initial = nullptr;
  SmallVector<std::pair<layout::Region, sys::OwningMemoryBlock>, 4> Regions;
  Hook OnInstruction;
  std::optional<Exit> Interrupted;
  uint64_t CodeSize = 0, CodeLoaded = 0;
};

} // namespace locfuzz::oracles

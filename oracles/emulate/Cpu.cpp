#include "oracles/emulate/Cpu.h"
#include "oracles/common/Contents.h"
#include "oracles/emulate/Support.h"
#include "support/Undecided.h"
#include "llvm/ADT/STLExtras.h"
#include <cstring>
#include <map>
#include <memory>
#include <unicorn/unicorn.h>

namespace locfuzz::oracles {

/// Unicorn keeps every translation that it ever made, about 100 bytes for each
/// byte of code, so a processor is replaced after this much.
static constexpr uint64_t MaxCodeLoaded = 256 << 10;

Cpu::~Cpu() {
  if (Initial)
    uc_context_free(Initial);
  if (Engine)
    uc_close(Engine);
}

/// The stubs and the program's code, which are the instructions that are
/// hooked.
static constexpr layout::Region Text{layout::Stubs.Start,
                                     layout::Stubs.Size + layout::Code.Size};

static Error check(uc_err Code) {
  return Code ? undecided(Reason::Emulator, uc_strerror(Code))
              : Error::success();
}

Error Cpu::mapMemory(const Target &T) {
  Expected<const SupportRoutines &> Support = supportRoutines(T);
  if (!Support)
    return Support.takeError();
  constexpr int Writable = UC_PROT_READ | UC_PROT_WRITE;
  for (auto [Region, Access] : {std::pair(layout::Stack, Writable),
                                {layout::Data, Writable},
                                {Text, UC_PROT_READ | UC_PROT_EXEC},
                                {layout::Support, UC_PROT_ALL}}) {
    std::error_code Failure;
    sys::MemoryBlock Block = sys::Memory::allocateMappedMemory(
        Region.Size, nullptr, sys::Memory::MF_READ | sys::Memory::MF_WRITE,
        Failure);
    if (Failure)
      return errorCodeToError(Failure);
    Regions.emplace_back(Region, Block);
    if (Error E = check(uc_mem_map_ptr(Engine, Region.Start, Region.Size,
                                       Access, Block.base())))
      return E;
  }
  copy(Support->Memory, memory(layout::Support.Start, 0));
  for (uint64_t Slot = layout::Stubs.Start; Slot < layout::Stubs.end();
       Slot += layout::StubSize)
    copy(abiOf(T).ReturnInstruction, memory(Slot, 0));
  return Error::success();
}

Error Cpu::addHooks() {
  Error Failure = Error::success();
  // Unicorn takes a range that ends before it begins to mean every address.
  auto Add = [&](int Kind, auto *Callback, uint64_t Begin = 1, uint64_t End = 0,
                 int Instruction = 0) {
    uc_hook Handle;
    Failure = joinErrors(std::move(Failure),
                         check(uc_hook_add(Engine, &Handle, Kind,
                                           reinterpret_cast<void *>(Callback),
                                           this, Begin, End, Instruction)));
  };
  Add(
      UC_HOOK_CODE,
      +[](uc_engine *, uint64_t Address, uint32_t Size, void *Data) {
        auto *Self = static_cast<Cpu *>(Data);
        if (!Self->Interrupted)
          Self->OnInstruction(Address, Size);
      },
      Text.Start, Text.end());
  Add(
      UC_HOOK_INTR, +[](uc_engine *Engine, uint32_t Number, void *Data) {
        auto *Self = static_cast<Cpu *>(Data);
        Self->Interrupted = Self->Interrupted.value_or(
            Number == Self->Model.SystemCallInterrupt    ? Exit::SystemCall
            : Number == Self->Model.DivideErrorInterrupt ? Exit::Fault
                                                         : Exit::Trap);
        uc_emu_stop(Engine);
      });
  for (int Instruction : Model.SystemCallInstructions)
    Add(
        UC_HOOK_INSN,
        +[](uc_engine *Engine, void *Data) {
          static_cast<Cpu *>(Data)->Interrupted = Exit::SystemCall;
          uc_emu_stop(Engine);
        },
        1, 0, Instruction);
  return Failure;
}

Error Cpu::open(const Target &T) {
  if (Error E = check(
          uc_open(uc_arch(Model.Architecture), uc_mode(Model.Mode), &Engine)))
    return E;
  if (Error E = check(uc_ctl_set_cpu_model(Engine, Model.Model)))
    return E;
  if (Error E = mapMemory(T))
    return E;
  if (Error E = addHooks())
    return E;

  SmallVector<Emulation::InitialValue> Values(Model.InitialValues);
  for (int Id : Model.ThreadPointers)
    Values.push_back({Id, layout::ThreadLocalStorage});
  for (auto [Id, Value] : Values)
    if (Error E = check(uc_reg_write(Engine, Id, &Value)))
      return E;
  if (Error E = check(uc_context_alloc(Engine, &Initial)))
    return E;
  return check(uc_context_save(Engine, Initial));
}

Expected<Cpu &> Cpu::withCode(const Image &Program) {
  static std::map<const Emulation *, std::unique_ptr<Cpu>> Processors;
  const Target &T = *Program.Machine;
  std::unique_ptr<Cpu> &Self = Processors[T.Emulator];
  if (!Self || Self->CodeLoaded > MaxCodeLoaded) {
    Self.reset(new Cpu(*T.Emulator));
    if (Error E = Self->open(T)) {
      Self.reset();
      return E;
    }
  }
  char *Loaded = reinterpret_cast<char *>(Self->memory(layout::Code.Start, 0));
  if (ArrayRef(Loaded, Self->CodeSize) == ArrayRef(Program.Code))
    return *Self;
  for (uint64_t Page = 0; Page < Self->CodeSize; Page += 1024)
    if (Error E =
            check(uc_ctl_remove_cache(Self->Engine, layout::Code.Start + Page,
                                      layout::Code.Start + Page + 1024)))
      return E;
  copy(Program.Code, Loaded);
  Self->CodeSize = Program.Code.size();
  Self->CodeLoaded += Self->CodeSize;
  return *Self;
}

void Cpu::reset(const Image &Program) {
  uc_context_restore(Engine, Initial);
  std::memset(memory(layout::Data.Start, 0), 0, HeapEnd - layout::Data.Start);
  copy(Program.Data, memory(layout::Data.Start, 0));
  HeapEnd = Program.DataEnd;
  uint64_t From = std::max(LowestStack - 0x4000, layout::Stack.Start);
  std::memset(memory(From, 0), UnwrittenByte, layout::Stack.end() - From);
  LowestStack = layout::Stack.end();
}

Cpu::Exit Cpu::run(uint64_t Entry, Hook Callback) {
  OnInstruction = Callback;
  Interrupted.reset();
  uc_err Code = uc_emu_start(Engine, Entry, 0, 0, 0);
  // Only these are the program's own doing. Unicorn reports success when the
  // program jumps to address 0.
  bool Faults =
      is_contained({UC_ERR_OK, UC_ERR_READ_UNMAPPED, UC_ERR_WRITE_UNMAPPED,
                    UC_ERR_FETCH_UNMAPPED, UC_ERR_READ_PROT, UC_ERR_WRITE_PROT,
                    UC_ERR_FETCH_PROT},
                   Code);
  return Interrupted.value_or(Faults ? Exit::Fault : Exit::Trap);
}

void Cpu::stop() {
  Interrupted = Exit::Stopped;
  uc_emu_stop(Engine);
}

std::optional<APInt> Cpu::read(unsigned Number) const {
  Emulation::Register Register = Model.Describe(Number);
  if (!Register.Id)
    return {};
  uint64_t Words[2] = {};
  uc_reg_read(Engine, Register.Id, Words);
  return Register.Bits <= 64 ? APInt(Register.Bits, Words[0])
                             : APInt(Register.Bits, Words);
}

uint64_t Cpu::word(unsigned Number) const {
  uint64_t Words[2] = {};
  uc_reg_read(Engine, Model.Describe(Number).Id, Words);
  return Words[0];
}

void Cpu::write(unsigned Number, uint64_t Value) {
  uint64_t Words[2] = {Value};
  uc_reg_write(Engine, Model.Describe(Number).Id, Words);
}

uint8_t *Cpu::memory(uint64_t Address, uint64_t Size) {
  for (auto &[Region, Block] : Regions)
    if (Region.contains(Address) && Size <= Region.end() - Address)
      return static_cast<uint8_t *>(Block.base()) + (Address - Region.Start);
  return nullptr;
}

} // namespace locfuzz::oracles

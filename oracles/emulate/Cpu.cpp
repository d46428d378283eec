#include "oracles/emulate/Cpu.h"
#include "oracles/common/Contents.h"
#include "oracles/emulate/Support.h"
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

/// Turns floating point on, in the state in which Linux starts a program.
static void enableFloats(uc_engine *Engine, Arch Processor) {
  auto Set = [&](int Register, uint64_t Value) {
    uc_reg_write(Engine, Register, &Value);
  };
  switch (Processor) {
  case Arch::X86:
    Set(UC_X86_REG_FPCW, 0x37f);
    Set(UC_X86_REG_FPTAG, 0xffff);
    Set(UC_X86_REG_MXCSR, 0x1f80);
    // The stack protector reads its canary from thread-local storage.
    return Set(UC_X86_REG_FS_BASE, layout::Support.end() - 0x1000);
  case Arch::AArch64:
    return Set(UC_ARM64_REG_CPACR_EL1, 3 << 20);
  case Arch::Arm:
    Set(UC_ARM_REG_C1_C0_2, 0xf << 20);
    return Set(UC_ARM_REG_FPEXC, 1 << 30);
  }
}

Error Cpu::open() {
  Expected<const SupportRoutines &> Support = supportRoutines(T);
  if (!Support)
    return Support.takeError();
  constexpr std::tuple<uc_arch, uc_mode, int> Models[] = {
      {UC_ARCH_X86, UC_MODE_64, UC_CPU_X86_HASWELL},
      {UC_ARCH_ARM64, UC_MODE_ARM, UC_CPU_ARM64_MAX},
      {UC_ARCH_ARM, UC_MODE_ARM, UC_CPU_ARM_CORTEX_A15}};
  auto [Architecture, Mode, Model] = Models[unsigned(T.Processor)];
  if (uc_err Code = uc_open(Architecture, Mode, &Engine))
    return undecided(Reason::Emulator, uc_strerror(Code));
  uc_ctl_set_cpu_model(Engine, Model);

  constexpr layout::Region Text{layout::Stubs.Start,
                                layout::Stubs.Size + layout::Code.Size};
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
    if (uc_err Code = uc_mem_map_ptr(Engine, Region.Start, Region.Size, Access,
                                     Block.base()))
      return undecided(Reason::Emulator, uc_strerror(Code));
  }
  copy(Support->Memory, memory(layout::Support.Start, 0));
  for (uint64_t Slot = layout::Stubs.Start; Slot < layout::Stubs.end();
       Slot += layout::StubSize)
    copy(Convention.ReturnInstruction, memory(Slot, 0));

  auto Add = [&](int Kind, auto *Callback, uint64_t Begin, uint64_t End,
                 int Instruction = 0) {
    uc_hook Handle;
    uc_hook_add(Engine, &Handle, Kind, reinterpret_cast<void *>(Callback), this,
                Begin, End, Instruction);
  };
  Add(
      UC_HOOK_CODE,
      +[](uc_engine *, uint64_t Address, uint32_t Size, Cpu *Self) {
        if (!Self->Interrupted)
          Self->OnInstruction(Address, Size);
      },
      Text.Start, Text.end());
  Add(
      UC_HOOK_INTR,
      +[](uc_engine *Engine, uint32_t Number, Cpu *Self) {
        bool X86 = Self->T.Processor == Arch::X86;
        bool DivideError = X86 && Number == 0;
        Self->Interrupted = Self->Interrupted.value_or(
            Number == (X86 ? 0x80 : 2) ? Exit::SystemCall
            : DivideError              ? Exit::Fault
                                       : Exit::Trap);
        uc_emu_stop(Engine);
      },
      1, 0);
  if (T.Processor == Arch::X86)
    for (int Instruction : {UC_X86_INS_SYSCALL, UC_X86_INS_SYSENTER})
      Add(
          UC_HOOK_INSN,
          +[](uc_engine *Engine, Cpu *Self) {
            Self->Interrupted = Exit::SystemCall;
            uc_emu_stop(Engine);
          },
          1, 0, Instruction);

  enableFloats(Engine, T.Processor);
  uc_context_alloc(Engine, &Initial);
  uc_context_save(Engine, Initial);
  return Error::success();
}

Expected<Cpu &> Cpu::withCode(const Image &Program) {
  static std::map<Arch, std::unique_ptr<Cpu>> Processors;
  std::unique_ptr<Cpu> &Self = Processors[Program.Machine->Processor];
  if (!Self || Self->CodeLoaded > MaxCodeLoaded) {
    Self.reset(new Cpu(*Program.Machine));
    if (Error E = Self->open()) {
      Self.reset();
      return E;
    }
  }
  char *Loaded = reinterpret_cast<char *>(Self->memory(layout::Code.Start, 0));
  if (ArrayRef(Loaded, Self->CodeSize) == ArrayRef(Program.Code))
    return *Self;
  for (uint64_t Page = 0; Page < Self->CodeSize; Page += 1024)
    uc_ctl_remove_cache(Self->Engine, layout::Code.Start + Page,
                        layout::Code.Start + Page + 1024);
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
  return Interrupted.value_or(
      Code == UC_ERR_INSN_INVALID || Code == UC_ERR_EXCEPTION ? Exit::Trap
                                                              : Exit::Fault);
}

void Cpu::stop() {
  Interrupted = Exit::Stopped;
  uc_emu_stop(Engine);
}

std::optional<APInt> Cpu::read(unsigned Number) const {
  Abi::Register Register = Convention.Describe(Number);
  if (!Register.Id)
    return {};
  uint64_t Words[2] = {};
  uc_reg_read(Engine, Register.Id, Words);
  return Register.Bits <= 64 ? APInt(Register.Bits, Words[0])
                             : APInt(Register.Bits, Words);
}

uint64_t Cpu::word(unsigned Number) const {
  uint64_t Words[2] = {};
  uc_reg_read(Engine, Convention.Describe(Number).Id, Words);
  return Words[0];
}

void Cpu::write(unsigned Number, uint64_t Value) {
  uint64_t Words[2] = {Value};
  uc_reg_write(Engine, Convention.Describe(Number).Id, Words);
}

uint8_t *Cpu::memory(uint64_t Address, uint64_t Size) {
  for (auto &[Region, Block] : Regions)
    if (Region.contains(Address) && Size <= Region.end() - Address)
      return static_cast<uint8_t *>(Block.base()) + (Address - Region.Start);
  return nullptr;
}

} // namespace locfuzz::oracles

#include "oracles/emulate/Execution.h"
#include "oracles/common/Contents.h"
#include "oracles/emulate/Abi.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include <array>
#include <cstring>

namespace locfuzz::oracles {

Execution::Execution(Cpu &Processor, const Image &Program, const Reference &Ref)
    : Processor(Processor), Program(Program), Ref(Ref),
      Convention(abiOf(*Program.Machine)), CodeMap(Program.Code.size()) {
  for (const Image::FunctionRange &F : Program.Functions) {
    if (F.Start + F.Size - layout::Code.Start > CodeMap.size())
      continue;
    std::fill_n(CodeMap.begin() + (F.Start - layout::Code.Start), F.Size,
                InFunction);
    if (F.IsEntry)
      CodeMap[F.Start - layout::Code.Start] |= Entry;
  }
}

Error Execution::run() {
  uint64_t Start = Program.Symbols.lookup(Ref.Entry);
  if (!Start)
    return undecided(Reason::Link, "the object does not define " + Ref.Entry);
  Processor.reset(Program);
  // As in the interpreter, main gets one empty argument and no environment.
  unsigned Word = Program.Machine->PointerSize;
  uint64_t Argv = layout::Stack.end() - 256, Top = Argv;
  fill(Argv, 0, 3 * Word);
  writeBits(Processor.memory(Argv, Word), 0, APInt(Word * 8, Argv + 2 * Word));
  for (auto [Register, Value] :
       zip(Convention.IntegerArguments, std::array{1UL, Argv, Argv + Word}))
    Processor.write(Register, Value);
  if (Convention.LinkRegister)
    Processor.write(*Convention.LinkRegister, layout::Stubs.Start);
  else
    writeBits(Processor.memory(Top -= Word, Word), 0,
              APInt(Word * 8, layout::Stubs.Start));
  Processor.write(Convention.StackPointer, Top);

  Cpu::Exit How = Processor.run(Start, [this](uint64_t Address, unsigned Size) {
    onInstruction(Address, Size);
  });
  std::string Where = Program.symbolise(LastAddress);
  if (How == Cpu::Exit::SystemCall)
    giveUp(Reason::SystemCall, "the program makes a system call at " + Where);
  else if (How == Cpu::Exit::Trap)
    giveUp(Reason::Emulator,
           "the emulator cannot run the instruction at " + Where);
  else if (How == Cpu::Exit::Fault &&
           layout::Stack.Start - stackPointer() + 4096 < layout::Stack.Size)
    giveUp(Reason::MemoryLimit, "the program overflows its stack");
  else if (How == Cpu::Exit::Fault)
    diverge("the program faults at " + Where);
  return Failure ? make_error<Undecided>(*Failure) : Error::success();
}

void Execution::diverge(const Twine &How) {
  if (!failed())
    Divergence = How.str();
  Processor.stop();
}

void Execution::giveUp(Reason Why, const Twine &Message) {
  if (!failed())
    Failure.emplace(Why, Message);
  Processor.stop();
}

void Execution::enter() {
  uint64_t Return = returnAddress(Processor, *Program.Machine);
  if (Stack.empty() || Return == NextAddress) {
    if (!Stack.empty())
      calling();
    Stack.push_back({Return, callerStackPointer(Processor, *Program.Machine)});
  } else {
    leaving();
    Stack.back().Replaced = true;
  }
  entered();
}

void Execution::onInstruction(uint64_t Address, unsigned Size) {
  // An outlined function may return through several frames at once.
  while (!Stack.empty() && Address == Stack.back().ReturnAddress &&
         stackPointer() >= Stack.back().CallerStack) {
    leaving();
    Stack.pop_back();
  }
  if (layout::Stubs.contains(Address)) {
    uint64_t Slot = (Address - layout::Stubs.Start) / layout::StubSize;
    if (Slot >= Program.Stubs.size())
      return diverge("the program makes a wild jump");
    return Slot ? callStub(Program.Stubs[Slot]) : finish();
  }
  uint64_t Offset = Address - layout::Code.Start;
  if (Offset >= CodeMap.size())
    return diverge("the program makes a wild jump");
  if (++Steps > 1'000'000 + 50 * Ref.Steps)
    return giveUp(Reason::StepLimit, "the compiled program runs 50 times as "
                                     "long as the reference");
  uint8_t &Flags = CodeMap[Offset];
  if (auto *Test = Program.Machine->Emulator->UnsupportedExtension;
      Test && !(Flags & Supported)) {
    if (StringRef Name = Test(Program.codeAt(Address)); !Name.empty())
      return giveUp(Reason::Emulator, "the emulator cannot run " + Name);
    Flags |= Supported;
  }
  if (!(Flags & InFunction))
    return;
  if (Flags & Entry)
    enter();
  if (Stack.empty())
    return diverge("the program makes a wild jump");
  LastAddress = Address;
  NextAddress = Address + Size;
  stepping(Address);
}

uint64_t Execution::callLibrary(const LibraryFunction &F) {
  ArgumentReader Reader(Processor, *Program.Machine);
  SmallVector<uint64_t, 4> Arguments;
  for (char Type : F.Signature.drop_front())
    Arguments.push_back(Reader.next(Type == 'w' ? Ref.PointerBits
                                    : Type == 'i' || Type == 'f' ? 32
                                                                 : 64,
                                    Type == 'f' || Type == 'd'));
  return F.Run(*this, Arguments);
}

void Execution::callStub(const Image::Stub &Stub) {
  bool IsTailCall = returnAddress(Processor, *Program.Machine) != NextAddress;
  if (Stack.empty())
    return diverge("the program makes a wild jump");
  if (!IsTailCall)
    calling();
  uint64_t Result = 0;
  if (Stub.Kind == ExternalKind::Unsupported)
    return giveUp(Reason::Unsupported,
                  "cannot run the library function " + Stub.Name);
  if (Stub.Kind == ExternalKind::Library)
    Result = callLibrary(*findLibraryFunction(Stub.Name));
  else if (Stub.Kind != ExternalKind::Pure)
    synchronise(Stub, IsTailCall);

  if (Stub.StructResultSize) {
    uint64_t Pointer = Processor.word(Convention.StructResultPointer);
    fill(Pointer, 0, *Stub.StructResultSize);
    if (Convention.ReturnsStructResultPointer)
      Result = Pointer;
  }
  writeResult(Processor, *Program.Machine, Result, Stub.ResultBits);
}

static std::string describe(const SyncCall &Call) {
  return formatv("{0}() at line {1}", Call.Callee, Call.Line);
}

void Execution::synchronise(const Image::Stub &Stub, bool IsTailCall) {
  auto WordArgument = [&](unsigned Index) {
    ArgumentReader Reader(Processor, *Program.Machine);
    for (unsigned I = 0; I < Index; ++I)
      Reader.next(Ref.PointerBits);
    return Reader.next(Ref.PointerBits);
  };
  if (Stub.Kind == ExternalKind::Output &&
      printsNothing(Stub.Name, *this, WordArgument))
    return;
  if (Interval == Ref.Calls.size())
    return diverge("the program calls " + Stub.Name +
                   "() where the reference returns");
  const SyncCall &Expected = Ref.Calls[Interval];
  if (Expected.Callee != Stub.Name &&
      (Expected.Kind != ExternalKind::Output || Stub.Kind != Expected.Kind))
    return diverge("the program calls " + Stub.Name +
                   "() where the reference calls " + describe(Expected));

  ArgumentReader Reader(Processor, *Program.Machine,
                        Expected.FixedArguments.has_value());
  for (auto [I, Argument] : enumerate(Expected.Arguments)) {
    if (Expected.Callee != Stub.Name)
      break;
    uint64_t Bits = Reader.next(Argument.Width, Argument.IsFloat);
    Leaf Type{"", 0, Argument.Width,
              Argument.IsFloat ? Leaf::Float : Leaf::Signed};
    if (Argument.Exact && Bits != Argument.Bits)
      return diverge(formatv("argument {0} of {1} is {2} and should be {3}",
                             I + 1, describe(Expected),
                             Type.print(APInt(Argument.Width, Bits)),
                             Type.print(APInt(Argument.Width, Argument.Bits))));
    if (Argument.ObjectStart)
      escaped(Argument.ObjectStart, Argument.ObjectSize,
              Bits - (Argument.Bits - Argument.ObjectStart));
  }
  synchronising(IsTailCall);
  ++Interval;
  if (Stub.Kind == ExternalKind::Exit)
    Processor.stop();
}

void Execution::finish() {
  int32_t Result = Processor.word(Convention.IntegerResults[0]);
  if (Interval < Ref.Calls.size())
    diverge("the program returns where the reference calls " +
            describe(Ref.Calls[Interval]));
  else if (Ref.Result && Ref.Result->getSExtValue() != Result)
    diverge(formatv("the program returns {0} and should return {1}", Result,
                    Ref.Result->getSExtValue()));
  Processor.stop();
}

uint8_t *Execution::access(uint64_t Address, uint64_t Size, bool Write) {
  uint8_t *Bytes = Processor.memory(Address, Size);
  if (Write && Address < layout::Data.Start)
    Bytes = nullptr;
  if (!Bytes && Size)
    diverge("the program faults at " + Program.symbolise(LastAddress));
  return Bytes;
}

uint8_t Execution::loadByte(uint64_t Address) {
  const uint8_t *Byte = access(Address, 1, false);
  return Byte ? *Byte : 0;
}

void Execution::fill(uint64_t Address, uint8_t Byte, uint64_t Size) {
  if (uint8_t *Bytes = access(Address, Size, true))
    std::memset(Bytes, Byte, Size);
}

void Execution::copy(uint64_t To, uint64_t From, uint64_t Size) {
  uint8_t *Source = access(From, Size, false), *Bytes = access(To, Size, true);
  if (Source && Bytes)
    std::memmove(Bytes, Source, Size);
}

uint64_t Execution::allocateHeap(uint64_t Size) {
  uint64_t Start = alignTo(Processor.HeapEnd + 1, 16);
  if (!Processor.memory(Start, Size)) {
    giveUp(Reason::MemoryLimit, "the program allocates more than 256 MiB");
    return 0;
  }
  Processor.HeapEnd = Start + Size;
  Blocks[Start] = Size;
  return Start;
}

} // namespace locfuzz::oracles

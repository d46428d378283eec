#include "oracles/emulate/Execution.h"
#include "llvm/Support/FormatVariadic.h"

namespace locfuzz::oracles {

ArgumentReader::ArgumentReader(Cpu &Processor, const Target &T, bool Variadic)
    : Processor(Processor), T(T), Convention(abiOf(T)), Variadic(Variadic),
      Stack(Processor.word(Convention.StackPointer) +
            (Convention.LinkRegister ? 0 : T.PointerSize)) {}

uint64_t ArgumentReader::next(unsigned Bits, bool IsFloat) {
  bool Arm = T.Processor == Arch::Arm;
  // On 32-bit ARM a wide value takes an aligned pair of registers.
  unsigned Count = Arm && Bits > 32 ? 2 : 1;
  auto Read = [&](unsigned Register) {
    uint64_t Value = Processor.word(Register);
    if (Count == 2)
      Value |= Processor.word(Register + 1) << 32;
    return Value & maskTrailingOnes<uint64_t>(Bits);
  };
  if (IsFloat && !(Arm && Variadic)) {
    for (unsigned I = 0; I < (Arm ? 16 : 8); I += Count)
      if (uint32_t Mask = maskTrailingOnes<uint32_t>(Count) << I;
          !(Floats & Mask)) {
        Floats |= Mask;
        return Read(Convention.FirstFloatArgument + I);
      }
    Floats = ~0U;
  } else {
    Integers = alignTo(Integers, Count) + Count;
    if (Integers <= Convention.IntegerArguments.size())
      return Read(Convention.IntegerArguments[Integers - Count]);
  }
  unsigned Size = Count * T.PointerSize;
  Stack = alignTo(Stack, Size) + Size;
  const uint8_t *Bytes = Processor.memory(Stack - Size, Size);
  return Bytes ? readBits(Bytes, 0, Bits).getZExtValue() : 0;
}

Execution::Execution(Cpu &Processor, const Image &Program, const Reference &Ref)
    : Processor(Processor), Program(Program), Ref(Ref),
      Convention(abiOf(*Program.Machine)), CodeMap(Program.Code.size()) {
  for (const Image::FunctionRange &F : Program.Functions) {
    if (F.Start + F.Size - layout::Code.Start > CodeMap.size())
      continue;
    std::fill_n(CodeMap.begin() + (F.Start - layout::Code.Start), F.Size,
                Inside);
    CodeMap[F.Start - layout::Code.Start] = Entry;
  }
}

Error Execution::run() {
  uint64_t Start = Program.Symbols.lookup(Ref.Entry);
  if (!Start)
    return undecided(Reason::Link, "the object does not define " + Ref.Entry);
  Processor.reset(Program);
  // The same arguments as the interpreter gives.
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
    writeBits(Processor.memory(Top -= 8, 8), 0, APInt(64, layout::Stubs.Start));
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

uint64_t Execution::returnAddress() {
  if (Convention.LinkRegister)
    return Processor.word(*Convention.LinkRegister) & ~uint64_t(1);
  const uint8_t *Top = Processor.memory(stackPointer(), 8);
  return Top ? readBits(Top, 0, 64).getZExtValue() : 0;
}

void Execution::enter() {
  uint64_t Return = returnAddress();
  if (Stack.empty() || Return == NextAddress) {
    if (!Stack.empty())
      calling();
    Stack.push_back(
        {Return, stackPointer() + (Convention.LinkRegister ? 0 : 8)});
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
  if (CodeMap[Offset] == Outside)
    return;
  // Unicorn runs many instructions with a VEX prefix as if they had none.
  if (uint8_t First = Program.Code[Offset];
      Program.Machine->Processor == Arch::X86 &&
      (First == 0xc4 || First == 0xc5 || First == 0x62))
    return giveUp(Reason::Emulator, "the emulator cannot run AVX or BMI");
  if (CodeMap[Offset] == Entry)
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
  bool IsTailCall = returnAddress() != NextAddress;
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

  // A result may be in any of these, and all of them are the caller's to lose.
  bool Split = Ref.PointerBits == 32;
  Processor.write(Convention.IntegerResults[0], Result);
  Processor.write(Convention.IntegerResults[1], Split ? Result >> 32 : 0);
  for (unsigned Register : Convention.FloatResults)
    Processor.write(Register, Result);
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
    Leaf Reads{"", 0, Argument.Width,
               Argument.IsFloat ? Leaf::Float : Leaf::Signed};
    if (Argument.Exact && Bits != Argument.Bits)
      return diverge(
          formatv("argument {0} of {1} is {2} and should be {3}", I + 1,
                  describe(Expected), Reads.print(APInt(Argument.Width, Bits)),
                  Reads.print(APInt(Argument.Width, Argument.Bits))));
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

#include "oracles/emulate/Abi.h"
#include "oracles/common/Contents.h"
#include "oracles/emulate/Cpu.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

namespace locfuzz::oracles {

uint64_t returnAddress(Cpu &Processor, const Target &T) {
  const Abi &Convention = abiOf(T);
  if (Convention.LinkRegister)
    return Processor.word(*Convention.LinkRegister) & ~Convention.ModeBits;
  const uint8_t *Top =
      Processor.memory(Processor.word(Convention.StackPointer), T.PointerSize);
  return Top ? readBits(Top, 0, 8 * T.PointerSize).getZExtValue() : 0;
}

uint64_t callerStackPointer(const Cpu &Processor, const Target &T) {
  return Processor.word(abiOf(T).StackPointer) +
         (abiOf(T).LinkRegister ? 0 : T.PointerSize);
}

ArgumentReader::ArgumentReader(Cpu &Processor, const Target &T, bool Variadic)
    : Processor(Processor), T(T), Variadic(Variadic),
      Stack(callerStackPointer(Processor, T)) {}

uint64_t ArgumentReader::next(unsigned Bits, bool IsFloat) {
  const Abi &Convention = abiOf(T);
  unsigned Words = Bits > 8 * T.PointerSize ? 2 : 1;
  auto Read = [&](unsigned Register) {
    uint64_t Value = Processor.word(Register);
    if (Words == 2)
      Value |= Processor.word(Register + 1) << 32;
    return Value & maskTrailingOnes<uint64_t>(Bits);
  };
  if (IsFloat && !(Variadic && Convention.VariadicFloatsAreIntegers)) {
    // A float fills the gap that the alignment of an earlier double left.
    for (unsigned I = 0; I < Convention.FloatArgumentCount; I += Words)
      if (uint32_t Mask = maskTrailingOnes<uint32_t>(Words) << I;
          !(Floats & Mask)) {
        Floats |= Mask;
        return Read(Convention.FirstFloatArgument + I);
      }
    Floats = ~0U;
  } else {
    Integers = alignTo(Integers, Words) + Words;
    if (Integers <= Convention.IntegerArguments.size())
      return Read(Convention.IntegerArguments[Integers - Words]);
  }
  unsigned Size = Words * T.PointerSize;
  Stack = alignTo(Stack, Size) + Size;
  const uint8_t *Bytes = Processor.memory(Stack - Size, Size);
  return Bytes ? readBits(Bytes, 0, Bits).getZExtValue() : 0;
}

void writeResult(Cpu &Processor, const Target &T, uint64_t Value,
                 unsigned Bits) {
  const Abi &Convention = abiOf(T);
  // The first two are always written, as a call may have another type than the
  // declaration that Bits comes from.
  unsigned WordBits = 8 * T.PointerSize;
  for (auto [I, Register] : enumerate(Convention.IntegerResults.take_front(
           std::max(2U, divideCeil(Bits, WordBits)))))
    Processor.write(Register, I * WordBits < 64 ? Value >> I * WordBits : 0);
  for (unsigned Register : Convention.FloatResults)
    Processor.write(Register, Value);
}

} // namespace locfuzz::oracles

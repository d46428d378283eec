// Variadic arguments. The interpreter passes all of them in memory, and
// va_start tells the code that Clang emits for va_arg to look there.
#include "oracles/interpret/Interpreter.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/TargetParser/Triple.h"

namespace locfuzz::oracles {

uint64_t Interpreter::variadicListSize() const {
  const Triple &T = M.getTargetTriple();
  return T.isX86() ? 24 : T.isAArch64() ? 32 : 4;
}

void Interpreter::passVariadic(const Step &S, Activation &Callee) {
  auto &Call = cast<CallBase>(*S.Source);
  auto Variadic =
      seq<unsigned>(Callee.Body->Source->arg_size(), Call.arg_size());
  auto TypeOf = [&](unsigned I) {
    return Call.isByValArgument(I) ? Call.getParamByValType(I)
                                   : Call.getArgOperand(I)->getType();
  };
  Align Word(DL.getPointerSize());
  SmallVector<uint64_t> Offsets;
  uint64_t End = 0;
  for (unsigned I : Variadic) {
    Offsets.push_back(
        alignTo(End, std::max(Word, DL.getABITypeAlign(TypeOf(I)))));
    End = Offsets.back() + DL.getTypeAllocSize(TypeOf(I));
  }
  MemoryObject *Area = allocateLocal(Callee, alignTo(End, Word), Align(64));
  if (!Area)
    return;
  Callee.VariadicArea = Area->Start;

  for (auto [I, Offset] : zip(Variadic, Offsets)) {
    Type *T = TypeOf(I);
    uint64_t At = Area->Start + Offset;
    Lanes Value(operand(S, I));
    enforce(Call.getParamAttributes(I), Call.getArgOperand(I)->getType(), Value,
            "an argument");
    if (Call.isByValArgument(I)) {
      Mem.copy(At, decideAddress(Value[0]), DL.getTypeAllocSize(T));
      continue;
    }
    store(pointer(At), placesOf(T), Value);
    // Real code passes floats and integers in different registers.
    if (Options.FromC && (T->isIntOrPtrTy() || T->isFloatingPointTy()))
      VariadicIsFloat[At] = T->isFloatingPointTy();
  }
}

void Interpreter::startVariadic(const Activation &Frame, const Lane &List) {
  if (Frame.Body->Source->getCallingConv() == CallingConv::Win64)
    return unsupported("va_start under the Windows calling convention");
  uint64_t Start = decideAddress(List);
  Mem.fill(Start, 0, variadicListSize());
  if (Mem.failed())
    return;
  MemoryObject &Object = *Mem.find(Start);
  uint64_t At = (Start - Object.Start) * 8;
  // These offsets say that the registers of x86-64 are used up. On AArch64,
  // offsets of zero say the same.
  bool IsX86 = M.getTargetTriple().isX86();
  if (IsX86)
    Memory::write(Object, At, APInt(64, uint64_t(304) << 32 | 48));
  Memory::write(Object, At + (IsX86 ? 64 : 0), pointer(Frame.VariadicArea));
}

} // namespace locfuzz::oracles

// Runs LLVM IR for any target, and stops at undefined behaviour.
//
// The program never touches the host: its memory is the interpreter's, and its
// undefined functions are those of Library.h. Each value carries the reasons
// why a correct compiler might compute another, so that it is not judged.
//
// Not detected: breaches of noalias and restrict, of struct-path aliasing, and
// of most function attributes.
#pragma once

#include "oracles/interpret/Memory.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include <deque>

namespace locfuzz::oracles {

/// Where the lanes of a value are kept. For a block, Index is its first step.
struct Slot {
  unsigned Index = 0, Count = 0;
  bool IsConstant = false;
};

/// An instruction with its operands resolved.
struct Step {
  const Instruction *Source;
  Slot Result;
  unsigned FirstOperand;
  /// The lanes of the value that is produced or stored.
  ArrayRef<LanePlace> Places;
};

/// A function, decoded when it is first called.
struct Code {
  const Function *Source;
  std::vector<Step> Steps;
  std::vector<Slot> Operands;
  std::vector<Lane> Constants;
  DenseMap<const Value *, Slot> Slots;
  unsigned Registers = 0;
};

struct Activation {
  Code *Body;
  unsigned Position = 0;
  std::vector<Lane> Registers;
  SmallVector<MemoryObject *, 8> Locals;
  uint64_t VariadicArea = 0;
  /// How many branches this activation has taken.
  uint64_t Branches = 0;

  const Step &step() const { return Body->Steps[Position]; }
};

/// A call that pairs up two runs: an opaque call, output, or the exit.
struct ExternalCall {
  const CallBase &Call;
  const Function &Callee;
  ExternalKind Kind;
  /// The leading arguments that are scalars.
  ArrayRef<Lane> Arguments;
};

class Listener {
public:
  virtual ~Listener() = default;
  virtual void entered(Activation &) {}
  virtual void leaving(Activation &) {}
  /// Called before each instruction other than a PHI.
  virtual void stepping(Activation &) {}
  virtual void calling(const ExternalCall &) {}
};

struct RunOptions {
  std::string Entry = "main";
  uint64_t MaxSteps = 100'000'000;
  /// The IR comes straight from C, where making poison is already undefined.
  bool FromC = false;
  /// Go on when control flow depends on a value left to the compiler.
  bool AllowUnspecified = false;
};

class Interpreter {
public:
  Interpreter(const Module &M, RunOptions Options);

  /// Returns the entry function's result, or nothing if the program exits.
  Expected<Lanes> run(Listener &Observer);
  /// Ends the run early and successfully.
  void stop() { Stopped = true; }

  /// The current lanes of \p V, or none if it cannot be evaluated.
  Lanes valueOf(const Activation &Frame, const Value *V);
  const std::deque<Activation> &stack() const { return Stack; }
  const DenseMap<const GlobalValue *, uint64_t> &globals() const {
    return Addresses;
  }
  uint64_t steps() const { return Steps + Mem.Traffic / 32; }

  const Module &M;
  const DataLayout &DL;
  Memory Mem;

private:
  // Decode.cpp
  void allocateGlobals();
  void initialise(MemoryObject &Object, uint64_t Offset, const Constant *C);
  bool evaluate(const Constant *C, SmallVectorImpl<Lane> &Out);
  ArrayRef<LanePlace> placesOf(Type *T);
  Code *decode(const Function &F);

  // Interpreter.cpp
  void execute(Activation &Frame);
  void branch(Activation &Frame, const Step &S);
  void jump(Activation &Frame, const BasicBlock *From, unsigned To);
  /// The value of a lane that decides what the program does next.
  uint64_t decide(const Lane &L, StringRef Use);
  void unsupported(const Twine &What) {
    Mem.fail(Reason::Unsupported, "cannot run " + What);
  }

  // Instructions.cpp
  void compute(const Step &S, MutableArrayRef<Lane> Result);
  void arrange(const Step &S, MutableArrayRef<Lane> Result);
  void allocateLocal(Activation &Frame, const Step &S, Lane &Result);
  void load(const Lane &Pointer, ArrayRef<LanePlace> Places,
            MutableArrayRef<Lane> Result, const Instruction *Access = nullptr);
  void store(const Lane &Pointer, ArrayRef<LanePlace> Places,
             ArrayRef<Lane> Value, const Instruction *Access = nullptr);
  MemoryObject *reach(const Lane &Pointer, ArrayRef<LanePlace> Places,
                      bool Write, const Instruction *Access);
  Lane binary(const Instruction &I, const Lane &A, const Lane &B);
  Lane compare(const CmpInst &I, const Lane &A, const Lane &B);
  Lane elementAddress(const Step &S, unsigned LaneIndex);
  bool sameObject(const Lane &A, const Lane &B);

  // Calls.cpp
  void call(Activation &Frame, const Step &S);
  void callAssembly(const Step &S, MutableArrayRef<Lane> Result);
  void callExternal(const Step &S, const Function &Callee,
                    MutableArrayRef<Lane> Result);
  void callDefined(const Step &S, const Function &Callee);
  Activation *push(const Function &F);
  void startProgram(const Function &Entry);
  void leave(ArrayRef<Lane> Result);
  void checkAttributes(AttributeSet Attributes, MutableArrayRef<Lane> Value);

  // Intrinsics.cpp
  void callIntrinsic(Activation &Frame, const Step &S,
                     MutableArrayRef<Lane> Result);
  void startVariadic(const Activation &Frame, const Lane &List);
  void fold(const Step &S, MutableArrayRef<Lane> Result);

  /// The lanes of operand \p I of the innermost activation's step \p S.
  MutableArrayRef<Lane> operand(const Step &S, unsigned I) {
    return lanes(*Top, Top->Body->Operands[S.FirstOperand + I]);
  }
  static MutableArrayRef<Lane> lanes(Activation &Frame, Slot Where) {
    auto &Pool = Where.IsConstant ? Frame.Body->Constants : Frame.Registers;
    return {Pool.data() + Where.Index, Where.Count};
  }
  Lane pointer(uint64_t To) const {
    return {APInt(DL.getPointerSizeInBits(), To), uint8_t(To ? Address : 0)};
  }

  RunOptions Options;
  Listener *Observer = nullptr;
  std::deque<Activation> Stack;
  Activation *Top = nullptr;
  DenseMap<const Function *, std::unique_ptr<Code>> Decoded;
  DenseMap<const Function *, ExternalKind> Externals;
  DenseMap<const GlobalValue *, uint64_t> Addresses;
  std::map<Type *, SmallVector<LanePlace, 1>> Layouts;
  Lanes Scratch, Returned;
  uint64_t Steps = 0;
  bool Stopped = false;
};

} // namespace locfuzz::oracles

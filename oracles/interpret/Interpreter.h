// Runs LLVM IR for any target, and stops at undefined behaviour.
//
// The program never touches the host: its memory is the interpreter's, and its
// undefined functions are those of Library.h. Each value carries the reasons
// why a correct compiler might compute another, so that it is not judged.
// docs/reference.md lists what is modelled, and AllowList.h refuses the rest.
#pragma once

#include "oracles/interpret/Addresses.h"
#include "oracles/interpret/CallMonitor.h"
#include "oracles/interpret/FloatMode.h"
#include "oracles/interpret/Lane.h"
#include "oracles/interpret/Memory.h"
#include "oracles/interpret/Promises.h"
#include "oracles/library/Library.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/Allocator.h"
#include "llvm/Support/Error.h"
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace llvm {
class Operator;
} // namespace llvm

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
  /// How the instruction may depart from IEEE 754.
  FloatMode Floats;
  /// What its metadata says, which is slow to look up at each execution.
  bool MayPromiseValue = false, HasAliasScopes = false, IsInvariant = false;
  const MDNode *TypeTag = nullptr;
};

/// A function, decoded when it is first called.
struct Code {
  const Function *Source;
  std::vector<Step> Steps;
  std::vector<Slot> Operands;
  SmallVector<Lane, 0> Constants;
  DenseMap<const Value *, Slot> Slots;
  unsigned Registers = 0;
  /// How many activations of the function are on the stack.
  unsigned Activations = 0;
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

/// A call that marks the same moment in every run of the program: an opaque
/// call, a call that prints, or one that ends the program.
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
  /// The IR is what passes made of a program that has already been accepted.
  /// The run goes on when it depends on a value left to the compiler, and it
  /// skips the allow-list and the checks of promises about memory and calls.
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
    return Globals;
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
  /// The value of a lane that decides what the program does next. Fails if the
  /// lane is undefined, or if the compiler may choose its value.
  uint64_t decide(const Lane &L, StringRef Use) {
    if (L.Taints & ~Address || !L.Undef.isZero())
      reportDependence(L, Use);
    return L.word();
  }
  void reportDependence(const Lane &L, StringRef Use);
  /// Like decide, for a use of the number itself, which an address cannot give.
  uint64_t decideNumber(const Lane &L, StringRef Use);
  void unsupported(const Twine &What) {
    Mem.fail(Reason::Unsupported, "cannot run " + What);
  }
  /// Whether this is the input program, for which every check is made.
  bool isInput() const { return !Options.AllowUnspecified; }

  // Instructions.cpp
  void compute(const Step &S, MutableArrayRef<Lane> Result);
  void arrange(const Step &S, MutableArrayRef<Lane> Result);
  Lane binary(const Operator &Op, const Lane &A, const Lane &B);
  Lane compare(const CmpInst &I, const Lane &A, const Lane &B);
  void applyFloatMode(const Step &S, MutableArrayRef<Lane> Result);

  // Accesses.cpp
  MemoryObject *allocateLocal(Activation &Frame, uint64_t Size,
                              Align Alignment);
  void executeAlloca(Activation &Frame, const Step &S, Lane &Result);
  void executeLoad(const Step &S, MutableArrayRef<Lane> Result);
  void executeStore(const Step &S);
  /// Like decide, for a pointer that is about to be dereferenced.
  uint64_t decideAddress(const Lane &Pointer);
  void checkAlignment(const Lane &Pointer, Align Alignment);
  MemoryObject *load(const Lane &Pointer, ArrayRef<LanePlace> Places,
                     MutableArrayRef<Lane> Result);
  MemoryObject *store(const Lane &Pointer, ArrayRef<LanePlace> Places,
                      ArrayRef<Lane> Value, const MDNode *TypeTag = nullptr);
  void copyMemory(const Step &S);
  bool breaksStrictAliasing(const MemoryObject &Object, uint64_t Offset,
                            uint64_t Size, const MDNode *TypeTag);
  /// Lane::BasedOn of the pointer with which the current step reaches \p At.
  uint32_t accessBasedOn(const MemoryObject &Object, uint64_t At);

  // Promises.cpp
  /// Makes poison of the lanes that break a promise, or fails if the promise
  /// says that this is undefined. \p What names the value in the message.
  void enforce(const ValuePromises &Promises, Type *T,
               MutableArrayRef<Lane> Value, StringRef What);
  void enforce(AttributeSet Attributes, Type *T, MutableArrayRef<Lane> Value,
               StringRef What);
  void assume(const Step &S);

  // Calls.cpp
  void call(Activation &Frame, const Step &S);
  void callDefined(const Step &S, const Function &Callee);
  /// Applies what the call site and the callee promise about the result.
  void finishCall(const Step &S, const Function *Callee,
                  MutableArrayRef<Lane> Result);
  Activation *push(const Function &F);
  void startProgram(const Function &Entry);
  void leave(ArrayRef<Lane> Result);

  // ExternalCalls.cpp
  void callAssembly(const Step &S, MutableArrayRef<Lane> Result);
  void callExternal(const Step &S, const Function &Callee,
                    MutableArrayRef<Lane> Result);
  void callLibrary(const Step &S, const LibraryFunction &F,
                   ArrayRef<Lane> Arguments, MutableArrayRef<Lane> Result);
  void callSupportRoutine(const Step &S, const Function &Callee,
                          MutableArrayRef<Lane> Result);
  void checkStandInCall(const Step &S, const Function &Callee,
                        ExternalKind Kind);

  // Variadic.cpp
  void passVariadic(const Step &S, Activation &Callee);
  void startVariadic(const Activation &Frame, const Lane &List);
  uint64_t variadicListSize() const;

  // Intrinsics.cpp
  void callIntrinsic(Activation &Frame, const Step &S,
                     MutableArrayRef<Lane> Result);
  void executeIntrinsic(Activation &Frame, const Step &S,
                        MutableArrayRef<Lane> Result);

  // Fold.cpp
  void fold(const Step &S, MutableArrayRef<Lane> Result);

  /// The lanes of operand \p I of the innermost activation's step \p S.
  MutableArrayRef<Lane> operand(const Step &S, unsigned I) {
    return lanes(*Top, Top->Body->Operands[S.FirstOperand + I]);
  }
  static MutableArrayRef<Lane> lanes(Activation &Frame, Slot Where) {
    Lane *Pool = Where.IsConstant ? Frame.Body->Constants.data()
                                  : Frame.Registers.data();
    return {Pool + Where.Index, Where.Count};
  }
  Lane pointer(uint64_t To) const {
    return {APInt(DL.getPointerSizeInBits(), To), uint8_t(To ? Address : 0)};
  }

  RunOptions Options;
  AddressArithmetic Addresses{Mem, DL.getPointerSizeInBits()};
  /// Only the input program has a monitor.
  std::optional<CallMonitor> Monitor;
  Listener *Observer = nullptr;
  std::deque<Activation> Stack;
  /// The running frame and its depth. A callee is pushed before it runs.
  Activation *Top = nullptr;
  unsigned Depth = 0;
  DenseMap<const Function *, std::unique_ptr<Code>> Decoded;
  DenseMap<const Function *, ExternalKind> Externals;
  /// The calls of undefined functions that have been checked.
  DenseSet<std::pair<const Instruction *, const Function *>> CheckedCalls;
  DenseMap<const GlobalValue *, uint64_t> Globals;
  /// Whether the scalar variadic argument at each address is a float.
  DenseMap<uint64_t, bool> VariadicIsFloat;
  /// Whether LLVM assumes that accesses with two TBAA tags never alias.
  DenseMap<std::pair<const MDNode *, const MDNode *>, bool> DisjointTypes;
  DenseMap<Type *, ArrayRef<LanePlace>> Layouts;
  BumpPtrAllocator LayoutStorage;
  AttributeSet LastAttributes;
  ValuePromises LastPromises;
  Lanes Scratch, Returned;
  uint64_t Steps = 0;
  bool Stopped = false;
};

} // namespace locfuzz::oracles

#include "harness/compile/EntryPoint.h"
#include "oracles/interpret/Interpreter.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/IRBuilder.h"

namespace locfuzz {
namespace {

/// Each vector repeats for as many parameters as there are. They are zero,
/// small, negative, and wider than 32 bits.
constexpr StringLiteral DefaultVectors[] = {
    "0",     "1,2,3",       "5,3,1,0",           "-1,-7,2",
    "100,7", "-91,13,-300", "30064771077,-4096", "3,-1152921504606846976"};

bool isScalar(const Type *T) {
  return T->isIntegerTy() || T->isFloatingPointTy() || T->isPointerTy();
}

bool isCallable(const Function &F) {
  return !F.isDeclarationForLinker() && all_of(F.args(), [](const Argument &A) {
    return isScalar(A.getType()) && !A.hasInAllocaAttr() &&
           !A.hasSwiftErrorAttr();
  });
}

/// A pointer is null for "null", and otherwise points into zeroed memory.
Expected<Constant *> makeArgument(Module &M, Type *T, StringRef Text) {
  Text = Text.trim();
  if (T->isPointerTy()) {
    if (Text == "null")
      return Constant::getNullValue(T);
    auto *Bytes = ArrayType::get(Type::getInt8Ty(M.getContext()), 1024);
    auto *Buffer =
        new GlobalVariable(M, Bytes, false, GlobalValue::ExternalLinkage,
                           Constant::getNullValue(Bytes), "locfuzz_buffer");
    Buffer->setAlignment(Align(64));
    Buffer->setDSOLocal(true);
    return Buffer;
  }
  double Real;
  APInt Magnitude;
  StringRef Digits = Text;
  bool Negative = Digits.consume_front("-");
  if (T->isFloatingPointTy() ? Text.getAsDouble(Real)
                             : Digits.getAsInteger(0, Magnitude))
    return createStringError("--args: '" + Text + "' is not " +
                             (T->isIntegerTy() ? "an integer" : "a number"));
  if (T->isFloatingPointTy())
    return ConstantFP::get(T, Real);
  Magnitude = Magnitude.zextOrTrunc(T->getIntegerBitWidth());
  return ConstantInt::get(T, Negative ? -Magnitude : Magnitude);
}

/// Appends a call of \p F to \p Builder's block, and makes its result visible.
Error emitCall(IRBuilder<> &Builder, Function &F, StringRef Vector) {
  Module &M = *F.getParent();
  SmallVector<StringRef> Texts(split(Vector, ','));
  SmallVector<Value *> Arguments;
  for (const Argument &A : F.args()) {
    Expected<Constant *> Initial =
        makeArgument(M, A.getType(), Texts[A.getArgNo() % Texts.size()]);
    if (!Initial)
      return Initial.takeError();
    auto *Input =
        new GlobalVariable(M, A.getType(), false, GlobalValue::InternalLinkage,
                           *Initial, "locfuzz_argument");
    Arguments.push_back(Builder.CreateLoad(A.getType(), Input, true));
  }
  CallInst *Call = Builder.CreateCall(&F, Arguments);
  Call->setCallingConv(F.getCallingConv());
  Call->setAttributes(F.getAttributes().removeFnAttributes(M.getContext()));
  Call->setIsNoInline();

  Type *T = Call->getType(), *Word = Builder.getInt64Ty();
  Value *Result = T->isIntegerTy() ? Call
                  : T->isFloatTy() || T->isDoubleTy()
                      ? Builder.CreateBitCast(
                            Call, Builder.getIntNTy(T->getScalarSizeInBits()))
                      : Builder.getInt64(0);
  Builder.CreateCall(
      M.getOrInsertFunction("locfuzz_result", Builder.getVoidTy(), Word),
      Builder.CreateZExtOrTrunc(Result, Word));
  return Error::success();
}

/// Notices a call that ends the program, after which no other would run.
struct ExitWatcher : oracles::Listener {
  void calling(const oracles::ExternalCall &Call) override {
    Exits |= Call.Kind == oracles::ExternalKind::Exit;
  }
  bool Exits = false;
};

} // namespace

bool needsEntryPoint(const Module &M, const Configuration &Config) {
  const Function *Main = M.getFunction("main");
  return !Main || Main->isDeclaration() || !Config.Entries.empty() ||
         !Config.Arguments.empty();
}

Error addEntryPoint(Module &M, const Configuration &Config, StringRef File) {
  auto Refuse = [&](const Twine &Why) {
    return createStringError(File + ": " + Why);
  };
  SmallVector<Function *> Entries;
  for (const std::string &Name : Config.Entries) {
    Function *F = Entries.emplace_back(M.getFunction(Name));
    if (!F || F->isDeclarationForLinker())
      return Refuse("does not define the function " + Name);
    if (!isCallable(*F))
      return Refuse(Name + " has a parameter that is not a scalar");
  }
  if (Config.Entries.empty())
    copy_if(make_pointer_range(M), std::back_inserter(Entries),
            [](const Function *F) { return isCallable(*F); });
  if (Entries.empty())
    return Refuse("has no main, and no function with only scalar parameters");
  if (Function *Old = M.getFunction("main"))
    Old->setName("locfuzz_main");

  IRBuilder<> Builder(M.getContext());
  auto Begin = [&](StringRef Name) {
    Function *F =
        Function::Create(FunctionType::get(Builder.getInt32Ty(), false),
                         GlobalValue::ExternalLinkage, Name, M);
    F->setDoesNotThrow();
    F->setDSOLocal(true);
    Builder.SetInsertPoint(BasicBlock::Create(M.getContext(), "", F));
    return F;
  };

  SmallVector<std::pair<Function *, StringRef>> Calls;
  Error LastFailure = Error::success();
  for (Function *F : Entries) {
    for (StringRef Vector : Config.Arguments) {
      if (size_t Given = Vector.empty() ? 0 : Vector.count(',') + 1;
          Given == F->arg_size())
        Calls.emplace_back(F, Vector);
      else if (!Config.Entries.empty())
        return joinErrors(
            std::move(LastFailure),
            Refuse(F->getName() + " takes " + Twine(F->arg_size()) +
                   " arguments, and --args gives " + Twine(Given)));
    }
    if (!Config.Arguments.empty())
      continue;
    for (StringRef Vector :
         ArrayRef(DefaultVectors).take_front(F->arg_empty() ? 1 : 8)) {
      size_t Globals = M.global_size();
      Function *Trial = Begin("locfuzz_trial");
      cantFail(emitCall(Builder, *F, Vector));
      Builder.CreateRet(Builder.getInt32(0));
      ExitWatcher Watcher;
      Error Failure = oracles::Interpreter(M, {Trial->getName().str(), 100'000})
                          .run(Watcher)
                          .takeError();
      if (Failure) {
        consumeError(std::exchange(LastFailure, std::move(Failure)));
      } else if (!Watcher.Exits) {
        Calls.emplace_back(F, Vector);
      }
      Trial->eraseFromParent();
      for (size_t Extra = M.global_size() - Globals; Extra; --Extra)
        std::prev(M.global_end())->eraseFromParent();
    }
  }
  if (Calls.empty())
    return LastFailure ? std::move(LastFailure)
                       : Refuse("no function returns on these arguments");
  consumeError(std::move(LastFailure));

  Begin("main");
  for (auto [F, Vector] : Calls)
    if (Error E = emitCall(Builder, *F, Vector))
      return E;
  Builder.CreateRet(Builder.getInt32(0));
  return Error::success();
}

} // namespace locfuzz

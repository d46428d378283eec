// The state that the lowering of all routines shares: types, symbols and their
// debug info.

#ifndef LOCFUZZ_FUZZERS_LOWER_MODULELOWERING_H
#define LOCFUZZ_FUZZERS_LOWER_MODULELOWERING_H

#include "fuzzers/lower/LowerIR.h"
#include "fuzzers/lower/PrintC.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/IR/DIBuilder.h"
#include <cstdint>
#include <utility>

namespace locfuzz::fuzzers {

/// Describes the types of a listing, as Clang would.
class DebugTypes {
public:
  DebugTypes(llvm::DIBuilder &DI, llvm::DIFile *File, const Listing &Source)
      : DI(DI), File(File), Source(Source) {}

  llvm::DIType *get(const DataType &Ty);
  llvm::DISubroutineType *get(const DataType &Result,
                              llvm::ArrayRef<Variable> Parameters);

private:
  llvm::DIType *create(const DataType &Ty);
  llvm::DIType *createStruct(const DataType &Ty);

  llvm::DIBuilder &DI;
  llvm::DIFile *File;
  const Listing &Source;
  llvm::SmallVector<std::pair<DataType, llvm::DIType *>, 16> Known;
};

class ModuleLowering {
public:
  ModuleLowering(const Program &P, llvm::Module &M,
                 const LowerOptions &Options);
  void run();

  /// The type of a value: _Bool is i1, and a struct is passed by address.
  llvm::Type *valueType(const DataType &Ty) const;
  /// The type of a variable. A struct with bit-fields is an array of bytes.
  llvm::Type *storageType(const DataType &Ty) const;
  llvm::Constant *scalarConstant(llvm::Type *Ty, uint64_t Value) const;
  /// The stored form of \p Init, or null unless it is made of constants.
  llvm::Constant *storedConstant(const Expr &Init, const DataType &Ty) const;
  llvm::MDNode *aliasTag(const DataType &Ty);
  llvm::Function *opaqueFunction(unsigned Index);

  const Program &P;
  llvm::Module &M;
  llvm::LLVMContext &Context;
  const LowerOptions &Options;
  const Listing Source;
  llvm::DIBuilder DI;
  llvm::DIFile *File;
  DebugTypes Types;
  llvm::SmallVector<llvm::GlobalVariable *, 16> Globals;
  llvm::SmallVector<llvm::Function *> Functions;

private:
  llvm::Function *declare(llvm::StringRef Name, const DataType &Result,
                          llvm::ArrayRef<Variable> Parameters);
  void addAttributes(llvm::Function &F, const Routine &R) const;
  void defineGlobal(const Global &G);
  void defineRoutine(const Routine &R);

  llvm::DICompileUnit *Unit = nullptr;
  llvm::StringMap<llvm::MDNode *> AliasTags;
};

} // namespace locfuzz::fuzzers

#endif

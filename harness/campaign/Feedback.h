// What a compilation reached, in the terms that matter to variable locations.
// Packaged LLVM has no coverage hooks, and its edges would say little of these.
#pragma once

#include "harness/compile/PassWatcher.h"
#include "oracles/step/Binary.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/xxhash.h"

namespace locfuzz {

class Feedback final : public PassWatcher {
public:
  /// Features are numbers below this. They are the same in every process.
  static constexpr unsigned Limit = 1 << 16;

  explicit Feedback(const oracles::Target &Target)
      : Processor(xxh3_64bits(Target.BackEnd)) {
    BackEndDetail = EndOnly;
  }

  void addLocations(const oracles::Binary &Code);
  static uint64_t ofSignature(StringRef Signature, unsigned Variant);

  DenseSet<uint64_t> Features;

private:
  /// What a pass can change about a function's records and their surroundings.
  struct Summary {
    SmallDenseSet<uint64_t, 32> Shapes;
    unsigned Blocks = 0, Records = 0, Stores = 0;
  };

  void changedIR(const PassRun &Pass, Module &,
                 ArrayRef<Function *> Changed) override;
  void finishedMIR(MachineFunction &MF) override;
  void add(std::initializer_list<uint64_t> Words);

  uint64_t Processor;
  /// By name, as a function's address may be used again.
  StringMap<Summary> Latest;
};

} // namespace locfuzz

#include "oracles/emulate/Image.h"
#include "oracles/emulate/Layout.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace locfuzz::oracles {

ArrayRef<uint8_t> Image::codeAt(uint64_t Address) const {
  return arrayRefFromStringRef(
      toStringRef(Code).substr(Address - layout::Code.Start));
}

const Image::FunctionRange *Image::functionAt(uint64_t Address) const {
  auto It = partition_point(Functions, [&](const FunctionRange &F) {
    return F.Start + F.Size <= Address;
  });
  return It != Functions.end() && It->Start <= Address ? &*It : nullptr;
}

std::string Image::symbolise(uint64_t Address) const {
  const FunctionRange *F = functionAt(Address);
  return (F ? F->Name + "+0x" : "0x") +
         utohexstr(Address - (F ? F->Start : 0), /*LowerCase=*/true);
}

} // namespace locfuzz::oracles

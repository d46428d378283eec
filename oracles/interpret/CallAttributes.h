// The attributes of a call together with those of the function that it turns
// out to call. CallBase's own queries see the latter only for a direct call.
#pragma once

#include "support/LLVM.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/Support/ModRef.h"

namespace locfuzz::oracles {

class CallAttributes {
public:
  /// \p Call is null for the program's entry function.
  CallAttributes(const CallBase *Call, const Function &Callee)
      : Lists{Call ? Call->getAttributes() : AttributeList(),
              Callee.getAttributes()} {}

  /// The call site's attributes, then the callee's.
  ArrayRef<AttributeList> lists() const { return Lists; }

  bool hasFnAttr(Attribute::AttrKind Kind) const {
    return Lists[0].hasFnAttr(Kind) || Lists[1].hasFnAttr(Kind);
  }
  bool hasRetAttr(Attribute::AttrKind Kind) const {
    return Lists[0].hasRetAttr(Kind) || Lists[1].hasRetAttr(Kind);
  }
  bool hasParamAttr(unsigned I, Attribute::AttrKind Kind) const {
    return Lists[0].hasParamAttr(I, Kind) || Lists[1].hasParamAttr(I, Kind);
  }
  bool hasAttrSomewhere(Attribute::AttrKind Kind) const {
    return Lists[0].hasAttrSomewhere(Kind) || Lists[1].hasAttrSomewhere(Kind);
  }
  MemoryEffects memoryEffects() const {
    return Lists[0].getMemoryEffects() & Lists[1].getMemoryEffects();
  }

private:
  AttributeList Lists[2];
};

} // namespace locfuzz::oracles

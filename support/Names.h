// Gives the values of an enum the names that they have in options and files.
#pragma once

#include "support/LLVM.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"
#include <optional>

/// Follows the definition of an enum whose values count from 0, and names each.
#define LOCFUZZ_NAMES(ENUM, ...)                                               \
  inline ArrayRef<StringRef> namesOf(ENUM) {                                   \
    static constexpr StringRef Names[] = {__VA_ARGS__};                        \
    return Names;                                                              \
  }

namespace locfuzz {

template <typename E>
concept NamedEnum = std::is_enum_v<E> && requires(E Value) { namesOf(Value); };

template <NamedEnum E> StringRef nameOf(E Value) {
  return namesOf(Value)[size_t(Value)];
}

template <NamedEnum E> SmallVector<E> allValues() {
  SmallVector<E> Values;
  for (size_t I = 0; I < namesOf(E()).size(); ++I)
    Values.push_back(E(I));
  return Values;
}

template <NamedEnum E> std::optional<E> valueNamed(StringRef Name) {
  size_t Index = find(namesOf(E()), Name) - namesOf(E()).begin();
  return Index < namesOf(E()).size() ? std::optional(E(Index)) : std::nullopt;
}

template <NamedEnum E> json::Value toJSON(E Value) { return nameOf(Value); }

template <NamedEnum E>
bool fromJSON(const json::Value &Name, E &Value, json::Path Path) {
  std::optional<E> Found =
      Name.getAsString() ? valueNamed<E>(*Name.getAsString()) : std::nullopt;
  if (Found)
    Value = *Found;
  else
    Path.report("unknown name");
  return Found.has_value();
}

} // namespace locfuzz

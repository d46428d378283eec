// Lets a record list its fields once, both to write and to read them as JSON.
#pragma once

#include "harness/check/Finding.h"
#include "support/Files.h"

namespace locfuzz {

/// An empty string or a zero among the optional fields is written as null.
struct FieldWriter {
  void always(StringLiteral Name, const auto &Value) { Object[Name] = Value; }
  template <typename T>
  void always(StringLiteral Name, const std::map<std::string, T> &Value) {
    json::Object Each;
    for (const auto &[Key, Item] : Value)
      Each[Key] = Item;
    Object[Name] = std::move(Each);
  }
  template <typename T> void ifSet(StringLiteral Name, const T &Value) {
    Object[Name] = Value == T() ? json::Value(nullptr) : json::Value(Value);
  }
  json::Object Object;
};

struct FieldReader {
  FieldReader(const json::Value &Value, json::Path Path)
      : Map(Value, Path), Good(Map) {}
  void always(StringLiteral Name, auto &Value) {
    Good = Good && Map.map(Name, Value);
  }
  template <typename T> void ifSet(StringLiteral Name, T &Value) {
    std::optional<T> Given;
    always(Name, Given);
    Value = Given.value_or(T());
  }
  json::ObjectMapper Map;
  bool Good;
};

template <typename Given, typename T>
concept Is = std::same_as<std::remove_const_t<Given>, T>;

/// Defines toJSON and fromJSON from `fields(Field, Is<TYPE> auto &)`.
#define LOCFUZZ_JSON(TYPE)                                                     \
  json::Value toJSON(const TYPE &Record) {                                     \
    FieldWriter Out;                                                           \
    fields(Out, Record);                                                       \
    return std::move(Out.Object);                                              \
  }                                                                            \
  bool fromJSON(const json::Value &Value, TYPE &Record, json::Path Path) {     \
    FieldReader In(Value, Path);                                               \
    fields(In, Record);                                                        \
    return In.Good;                                                            \
  }

/// Reads a record from a file that carries the format's version.
template <typename T> Expected<T> readStored(const Twine &Path) {
  Expected<json::Value> Value = readJSON(Path);
  if (!Value)
    return Value.takeError();
  const json::Object *Object = Value->getAsObject();
  if (!Object || Object->getInteger("format") != FormatVersion)
    return createFileError(Path,
                           createStringError("is not of locfuzz's format " +
                                             Twine(FormatVersion)));
  T Record;
  json::Path::Root Root;
  if (!fromJSON(*Value, Record, Root))
    return createFileError(Path, Root.getError());
  return Record;
}

inline Error writeStored(const Twine &Path, json::Value Record) {
  (*Record.getAsObject())["format"] = FormatVersion;
  return writeJSON(Path, Record);
}

} // namespace locfuzz

// JSON files, and records that list their fields once for writing and reading.
#pragma once

#include "support/Files.h"
#include "llvm/Support/JSON.h"
#include <map>

namespace locfuzz {

/// The version of every JSON document that locfuzz prints or stores.
inline constexpr int64_t FormatVersion = 1;

Expected<json::Value> readJSON(const Twine &Path);
/// Indented, and with a final newline.
std::string printJSON(const json::Value &Value);

struct FieldWriter {
  void always(StringLiteral Name, const auto &Value) { Object[Name] = Value; }
  template <typename T>
  void always(StringLiteral Name, const std::map<std::string, T> &Value) {
    json::Object Each;
    for (const auto &[Key, Item] : Value)
      Each[Key] = Item;
    Object[Name] = std::move(Each);
  }
  /// An empty string, a zero or an enum's first value is written as null.
  template <typename T> void ifSet(StringLiteral Name, const T &Value) {
    if (Value == T())
      Object[Name] = nullptr;
    else
      always(Name, Value);
  }
  /// For a field that a stored document may lack.
  void optional(StringLiteral Name, const auto &Value) { always(Name, Value); }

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
  void optional(StringLiteral Name, auto &Value) {
    Good = Good && Map.mapOptional(Name, Value);
  }

  json::ObjectMapper Map;
  bool Good;
};

template <typename Given, typename T>
concept MaybeConst = std::same_as<std::remove_const_t<Given>, T>;

#define LOCFUZZ_DECLARE_JSON(TYPE)                                             \
  json::Value toJSON(const TYPE &);                                            \
  bool fromJSON(const json::Value &, TYPE &, json::Path);

/// Defines toJSON and fromJSON from `fields(Field, MaybeConst<TYPE> auto &)`.
#define LOCFUZZ_DEFINE_JSON(TYPE)                                              \
  json::Value toJSON(const TYPE &Record) {                                     \
    FieldWriter Out;                                                           \
    fields(Out, Record);                                                       \
    return std::move(Out.Object);                                              \
  }                                                                            \
  bool fromJSON(const json::Value &Value, TYPE &Record, json::Path Path) {     \
    FieldReader Reader(Value, Path);                                           \
    fields(Reader, Record);                                                    \
    return Reader.Good;                                                        \
  }

template <typename T> Expected<T> fromJSON(const json::Value &Value) {
  T Record;
  json::Path::Root Root;
  if (!fromJSON(Value, Record, Root))
    return Root.getError();
  return Record;
}

/// Reads a value that this process or its child wrote.
template <typename T> T fromOwnJSON(const json::Value &Value) {
  Expected<T> Record = fromJSON<T>(Value);
  if (!Record)
    reportFatalInternalError(Record.takeError());
  return std::move(*Record);
}

/// Reads a document that carries the format's version.
Expected<json::Value> readStored(const Twine &Path);
Error writeStored(const Twine &Path, json::Value Document);

template <typename T> Expected<T> readStored(const Twine &Path) {
  Expected<json::Value> Document = readStored(Path);
  if (!Document)
    return Document.takeError();
  Expected<T> Record = fromJSON<T>(*Document);
  return Record ? std::move(Record) : createFileError(Path, Record.takeError());
}

} // namespace locfuzz

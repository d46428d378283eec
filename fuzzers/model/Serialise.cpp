#include "fuzzers/model/Serialise.h"
#include "fuzzers/model/Checker.h"
#include "fuzzers/model/Legalise.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace locfuzz::fuzzers {
namespace {

constexpr int FormatVersion = 1;
constexpr size_t MaxBytes = 1 << 18;
constexpr size_t MaxParameters = 16;
constexpr StringLiteral TypeKinds[] = {"scalar", "pointer", "array", "vector",
                                       "struct"};
constexpr StringLiteral Inlinings[] = {"default", "never", "always"};

bool hasValue(Op O) { return O <= Op::Global || O == Op::Member || isCall(O); }
bool hasId(Action A) {
  return A == Action::Declare || A == Action::Case || A == Action::Label ||
         A == Action::Goto;
}

// Each node is a JSON array. One function lists its items, for a Writer and a
// Reader alike, so the two cannot disagree.

template <typename IO> void map(IO &S, Field &F) {
  S.named(F.Element, ArrayRef(Scalars));
  S.number(F.Bits, 31);
}

template <typename IO> void map(IO &S, DataType &Ty) {
  S.named(Ty.Kind, ArrayRef(TypeKinds));
  if (Ty.isStruct()) {
    std::vector<Field> Fields(Ty.Fields.begin(), Ty.Fields.begin() + Ty.Count);
    S.list(Fields);
    if (S.require(Fields.size() <= DataType::MaxFields))
      S.set(Ty, DataType::structOf(Fields));
  } else {
    S.named(Ty.Element, ArrayRef(Scalars));
  }
  if (Ty.isArray())
    S.number(Ty.Count, DataType::MaxElements);
  if (Ty.isVector())
    S.set(Ty, DataType::vectorOf(Ty.Element));
  S.require(Ty.isVoid() || Ty.isWellFormed());
}

template <typename IO> void map(IO &S, Expr &E) {
  S.named(E.Kind, operators());
  if (hasValue(E.Kind))
    S.number(E.Value, E.Kind == Op::Constant ? UINT64_MAX : MaxName - 1);
  if (E.statesType())
    map(S, E.Ty);
  int Arity = info(E.Kind).Arity;
  if (Arity)
    S.list(E.Operands);
  S.require(Arity < 0 || E.Operands.size() == size_t(Arity));
}

template <typename IO> void map(IO &S, Stmt &St) {
  S.named(St.Kind, actions());
  S.word(St.Origin);
  if (hasId(St.Kind))
    S.number(St.Id, MaxName - 1);
  if (St.Kind == Action::Declare) {
    map(S, St.Ty);
    S.require(!St.Ty.isVoid());
  }
  S.list(St.Exprs);
  int Arity = actions()[unsigned(St.Kind)].Arity;
  S.require(Arity < 0 ? St.Exprs.size() <= 1
                      : St.Exprs.size() == size_t(Arity));
  if (St.Kind == Action::For) {
    S.list(St.Init);
    S.list(St.Step);
  }
  if (isCompound(St.Kind))
    S.list(St.Body);
  if (St.Kind == Action::If)
    S.list(St.Else);
}

template <typename IO> void map(IO &S, Variable &V) {
  S.number(V.Name, MaxName - 1);
  map(S, V.Ty);
  S.require(!V.Ty.isVoid() && !V.Ty.isArray());
}

template <typename IO> void map(IO &S, Global &G) {
  S.number(G.Name, MaxName - 1);
  map(S, G.Ty);
  S.number(G.IsVolatile, 1);
  map(S, G.Init);
  S.require(G.Ty.isArithmetic() || (G.Ty.isComposite() && !G.IsVolatile));
}

template <typename T> bool hasUniqueNames(const std::vector<T> &Items) {
  SmallDenseSet<unsigned, 16> Names;
  return all_of(Items,
                [&](const T &Item) { return Names.insert(Item.Name).second; });
}

template <typename IO> void map(IO &S, Routine &R) {
  S.number(R.Name, MaxName - 1);
  S.named(R.Inline, ArrayRef(Inlinings));
  S.number(R.IsStatic, 1);
  map(S, R.Result);
  S.list(R.Parameters);
  S.list(R.Body);
  S.require(!R.Result.isArray() && !R.Result.isPointer() &&
            R.Parameters.size() <= MaxParameters &&
            hasUniqueNames(R.Parameters));
}

template <typename IO> void map(IO &S, Program &P) {
  S.number(P.ProvenFlags, 1);
  S.list(P.Globals);
  S.list(P.Routines);
  if (!S.require(!P.Routines.empty() && hasUniqueNames(P.Routines) &&
                 hasUniqueNames(P.Globals)))
    return;
  const Routine &Main = P.Routines.back();
  S.require(Main.Result == Scalar::I32 && Main.Parameters.empty() &&
            !Main.IsStatic && Main.Inline == Inlining::Default);
}

StringRef nameOf(StringLiteral Name) { return Name; }
template <typename Row> StringRef nameOf(const Row &R) { return R.Name; }

struct Writer {
  template <typename T, typename Row> void named(T Item, ArrayRef<Row> Table) {
    Out.value(nameOf(Table[unsigned(Item)]));
  }
  void number(uint64_t Item, uint64_t) { Out.value(Item); }
  void word(StringRef Item) { Out.value(Item); }
  template <typename T> void list(std::vector<T> &Items) {
    Out.array([&] {
      for (T &Item : Items)
        Out.array([&] { map(*this, Item); });
    });
  }
  void set(const DataType &, const DataType &) {}
  bool require(bool Holds) { return Holds; }

  json::OStream Out;
};

/// Reads a program from JSON. After an error it leaves items at their defaults,
/// so that its callers need not check at every step.
struct Reader {
  const json::Value &next() {
    static const json::Value Missing = nullptr;
    return Rest.empty() ? Missing : Rest.consume_front();
  }
  template <typename T, typename Row> void named(T &Item, ArrayRef<Row> Table) {
    std::optional<StringRef> Name = next().getAsString();
    auto Found =
        find_if(Table, [&](const Row &R) { return Name == nameOf(R); });
    if (require(Found != Table.end()))
      Item = T(Found - Table.begin());
  }
  template <typename T> void number(T &Item, uint64_t Max) {
    std::optional<uint64_t> Number = next().getAsUINT64();
    if (require(Number && *Number <= Max))
      Item = T(*Number);
  }
  void word(std::string &Item) {
    std::optional<StringRef> Word = next().getAsString();
    if (require(Word && Word->size() <= 32 &&
                all_of(*Word, [](char C) { return isAlnum(C) || C == '-'; })))
      Item = *Word;
  }
  template <typename T> void node(const json::Value &Value, T &Item) {
    const json::Array *Items = Value.getAsArray();
    if (!require(Items))
      return;
    Reader Inner{{Items->data(), Items->size()}};
    map(Inner, Item);
    require(Inner.Valid && Inner.Rest.empty());
  }
  template <typename T> void list(std::vector<T> &Items) {
    Items.clear();
    const json::Array *Values = next().getAsArray();
    if (require(Values))
      for (const json::Value &Value : *Values)
        node(Value, Items.emplace_back());
  }
  void set(DataType &Item, const DataType &Value) { Item = Value; }
  bool require(bool Holds) { return Valid = Valid && Holds; }

  ArrayRef<json::Value> Rest;
  bool Valid = true;
};

/// Limits the nesting of \p Text, because LLVM's JSON parser would overflow the
/// stack.
bool isShallow(StringRef Text) {
  int Depth = 0;
  bool InString = false;
  return all_of(Text, [&](char C) {
    InString ^= C == '"';
    if (!InString)
      Depth += (C == '[' || C == '{') - (C == ']' || C == '}');
    return C != '\\' && Depth <= int(4 * MaxNesting + 16);
  });
}

} // namespace

std::string serialise(const Program &P) {
  std::string Text;
  raw_string_ostream Stream(Text);
  Writer W{json::OStream(Stream)};
  W.Out.object([&] {
    W.Out.attribute("format", FormatVersion);
    // A Writer does not modify the program.
    W.Out.attributeArray("program", [&] { map(W, const_cast<Program &>(P)); });
  });
  return Text;
}

Expected<Program> deserialise(StringRef Text) {
  if (Text.size() > MaxBytes || !isShallow(Text))
    return createStringError(
        "not a stored program: too long or too deeply nested");
  Expected<json::Value> Root = json::parse(Text);
  if (!Root)
    return createStringError("not a stored program: " +
                             toString(Root.takeError()));
  const json::Object *Top = Root->getAsObject();
  if (!Top || Top->getInteger("format") != FormatVersion ||
      !Top->get("program"))
    return createStringError("not a stored program of format %d",
                             FormatVersion);

  Program P;
  Reader R;
  R.node(*Top->get("program"), P);
  if (!R.Valid)
    return createStringError("the stored program is malformed");
  if (!isLegal(P))
    return createStringError(
        "the stored program is ill-typed, too big, too slow "
        "or has undefined behaviour");
  return P;
}

} // namespace locfuzz::fuzzers

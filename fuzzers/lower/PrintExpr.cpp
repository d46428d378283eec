// Spells names, types and expressions in C.

#include "fuzzers/lower/PrintC.h"
#include "fuzzers/model/Arithmetic.h"
#include "llvm/ADT/StringExtras.h"
#include <charconv>

using namespace llvm;

namespace locfuzz::fuzzers {

std::string localName(unsigned Name) {
  // These leave out the letters that start the names of routines, globals and
  // types, and those that look like digits.
  constexpr StringLiteral Letters = "abcdehijkmnpqrtuwxyz";
  unsigned Round = Name / Letters.size();
  return Letters[Name % Letters.size()] + (Round ? utostr(Round) : "");
}

std::string fieldName(unsigned Index) { return "m" + utostr(Index); }

std::string nameOf(const Global &G) {
  return (G.IsVolatile ? "in" : "g") + utostr(G.Name);
}

std::string nameOf(const Program &P, const Routine &R) {
  return &R == &P.Routines.back() ? "main" : "f" + utostr(R.Name);
}

unsigned Listing::lineOf(const DataType &Ty) const {
  return find(Types, Ty) - Types.begin() + 1;
}

std::string Listing::nameOf(const DataType &Ty) const {
  return Ty.isStruct() ? "s" + utostr(lineOf(Ty))
                       : "v" + utostr(Ty.Count) + info(Ty.Element).Name.str();
}

static std::string floatLiteral(double Value, bool IsSingle) {
  char Buffer[32];
  char *End = IsSingle
                  ? std::to_chars(Buffer, std::end(Buffer), float(Value)).ptr
                  : std::to_chars(Buffer, std::end(Buffer), Value).ptr;
  std::string Text(Buffer, End);
  if (Text.find_first_of(".e") == Text.npos)
    Text += ".0";
  return IsSingle ? Text + "f" : Text;
}

static std::string literal(Scalar Ty, uint64_t Value) {
  if (isFloat(Ty))
    return floatLiteral(asDouble(Value), Ty == Scalar::F32);
  bool Negative = isSigned(Ty) && int64_t(Value) < 0;
  // The most negative value cannot be written as a negated literal, which would
  // have a wider or an unsigned type.
  if (Negative && int64_t(Value) == minIntN(bitsOf(Ty)))
    return "(" + literal(Ty, Value + 1) + " - 1)";
  uint64_t Magnitude = Negative ? -Value : Value;
  return (Negative ? "-" : "") +
         (Magnitude < 4096 ? utostr(Magnitude)
                           : "0x" + utohexstr(Magnitude, true)) +
         (isSigned(Ty) ? "" : "u") + (bitsOf(Ty) == 64 ? "ll" : "");
}

static bool isLiteral(const Expr &E, uint64_t Value) {
  return E.Kind == Op::Constant && E.Ty == Scalar::I32 && E.Value == Value;
}

std::string ExprPrinter::declarator(const DataType &Ty,
                                    const std::string &Name) const {
  std::string Base = Ty.isStruct()   ? "struct " + Names.nameOf(Ty)
                     : Ty.isVector() ? Names.nameOf(Ty)
                                     : info(Ty.Element).Spelling.str();
  if (Ty.isPointer())
    return Base + " *" + Name;
  if (Ty.isArray())
    return Base + " " + Name + "[" + utostr(Ty.Count) + "]";
  return Name.empty() ? Base : Base + " " + Name;
}

std::string ExprPrinter::list(ArrayRef<Expr> Items) const {
  std::string Text;
  ListSeparator Comma;
  for (const Expr &E : Items)
    Text += StringRef(Comma).str() + print(E);
  return Text;
}

std::string ExprPrinter::initialiser(const Expr &E) const {
  return E.Kind == Op::List ? "{" + list(E.Operands) + "}" : print(E);
}

std::string ExprPrinter::assignment(const Expr &Place,
                                    const Expr &Value) const {
  if (!isUpdate(Place, Value))
    return print(Place) + " = " + print(Value);
  std::string Sign = info(Value.Kind).Name.str();
  // Clang does not promote the operand of ++, so narrow types keep the long
  // form.
  if ((Value.Kind == Op::Add || Value.Kind == Op::Sub) &&
      Place.Kind == Op::Local && Place.Ty == Value.Ty &&
      isLiteral(Value.Operands[1], 1))
    return print(Place) + Sign + Sign;
  return print(Place) + " " + Sign + "= " + print(Value.Operands[1]);
}

/// Prints operand \p I, with the parentheses that precedence needs and those
/// that -Wparentheses asks for.
std::string ExprPrinter::operand(const Expr &Parent, unsigned I) const {
  Op Outer = Parent.Kind, Inner = Parent.Operands[I].Kind;
  bool Confusing = (isShift(Outer) || isBitwise(Outer) ||
                    (isLogical(Outer) && isLogical(Inner)))
                       ? Inner != Outer
                       : isComparison(Outer) && isComparison(Inner);
  return print(Parent.Operands[I], Confusing ? info(Op::Negate).Precedence
                                             : info(Outer).Precedence + I);
}

std::string ExprPrinter::print(const Expr &E, unsigned Precedence) const {
  return info(E.Kind).Precedence < Precedence ? "(" + node(E) + ")" : node(E);
}

std::string ExprPrinter::node(const Expr &E) const {
  const OpInfo &Operator = info(E.Kind);
  auto First = [&] { return print(E.Operands[0], Operator.Precedence); };
  switch (E.Kind) {
  case Op::Constant:
    return literal(E.Ty.Element, E.Value);
  case Op::Local:
    return localName(E.Value);
  case Op::Global:
    return nameOf(P.Globals[E.Slot]);
  case Op::Index:
    if (E.Operands[0].Ty.isPointer() && isLiteral(E.Operands[1], 0))
      return "*" + First();
    return First() + "[" + print(E.Operands[1]) + "]";
  case Op::Member:
    return First() + "." + fieldName(E.Value);
  case Op::AddressOf:
    return "&" + First();
  case Op::List:
    return "(" + declarator(E.Ty, "") + ")" + initialiser(E);
  case Op::Cast:
    return "(" + declarator(E.Ty, "") + ")" + First();
  case Op::Call:
    return nameOf(P, P.Routines[E.Slot]) + "(" + list(E.Operands) + ")";
  case Op::Opaque:
    return opaqueFunctions()[E.Value].Name.str() + "(" + list(E.Operands) + ")";
  case Op::PostDecrement:
    return First() + "--";
  case Op::Negate: {
    std::string Text = First();
    return Text[0] == '-' ? "-(" + Text + ")" : "-" + Text;
  }
  case Op::Complement:
  case Op::Not:
    return Operator.Name.str() + First();
  case Op::Select:
    return print(E.Operands[0], Operator.Precedence + 1) + " ? " +
           print(E.Operands[1], Operator.Precedence + 1) + " : " +
           print(E.Operands[2]);
  default:
    return operand(E, 0) + " " + Operator.Name.str() + " " + operand(E, 1);
  }
}

} // namespace locfuzz::fuzzers

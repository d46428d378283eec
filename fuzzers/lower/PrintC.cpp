#include "fuzzers/lower/PrintC.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace locfuzz::fuzzers {
namespace {

constexpr size_t MaxColumns = 80;

class Printer {
public:
  explicit Printer(const Program &P) : P(P), Exprs(P, Out) {}

  Listing run() {
    printHeader();
    printGlobals();
    for (const Routine &R : P.Routines)
      printRoutine(R);
    Out.Text += '\n';
    return std::move(Out);
  }

private:
  void add(StringRef Text) { Out.Text += Text; }
  unsigned column() const { return Out.Text.size() - LineStart + 1; }

  void newLine(unsigned Indent, StringRef Text = "") {
    if (Out.Lines++)
      Out.Text += '\n';
    LineStart = Out.Text.size();
    Out.Text.append(2 * Indent, ' ');
    add(Text);
  }

  void begin(const void *Part) {
    Out.Spans[Part] = {Out.Lines, column(), Out.Lines};
  }
  void end(const void *Part) { Out.Spans[Part].LastLine = Out.Lines; }

  void printType(const DataType &Ty) {
    if ((!Ty.isStruct() && !Ty.isVector()) || is_contained(Out.Types, Ty))
      return;
    Out.Types.push_back(Ty);
    if (Ty.isVector())
      return newLine(
          0, "typedef " + Exprs.declarator(Ty.Element, Out.nameOf(Ty)) +
                 " __attribute__((vector_size(" + utostr(Ty.size()) + ")));");
    newLine(0, Exprs.declarator(Ty, "{"));
    for (unsigned I = 0; I != Ty.Count; ++I) {
      Field F = Ty.Fields[I];
      add(" " + Exprs.declarator(F.Element, fieldName(I)) +
          (F.Bits ? " : " + utostr(F.Bits) : "") + ";");
    }
    add(" };");
  }

  void printHeader() {
    SmallVector<bool> Called(opaqueFunctions().size());
    for (const Global &G : P.Globals)
      printType(G.Ty);
    for (const Routine &R : P.Routines) {
      printType(R.Result);
      for (const Variable &V : R.Parameters)
        printType(V.Ty);
      walkExprs(R.Body, [&](const Expr &E) {
        printType(E.Ty);
        if (E.Kind == Op::Opaque)
          Called[E.Value] = true;
      });
    }
    if (!is_contained(Called, true))
      return;
    newLine(0);
    Out.PrototypeLine = Out.Lines;
    ListSeparator Space(" ");
    for (auto [F, IsCalled] : zip_equal(opaqueFunctions(), Called)) {
      if (!IsCalled)
        continue;
      add(Space);
      add(Exprs.declarator(F.Result, F.Name.str()) + "(" +
          (F.Parameter.isPointer() ? "const " : "") +
          Exprs.declarator(F.Parameter, "") + ");");
    }
  }

  /// Prints the globals. Scalars of one type share a line while there is room.
  void printGlobals() {
    for (const Global &G : P.Globals) {
      if (Out.Spans.contains(&G))
        continue;
      newLine(0, G.IsVolatile ? "volatile " : "");
      begin(&G);
      add(Exprs.declarator(G.Ty, nameOf(G)) + " = " +
          Exprs.initialiser(G.Init));
      for (const Global &Next : P.Globals) {
        if (Out.Spans.contains(&Next) || Next.Ty != G.Ty ||
            G.Ty.isComposite() || Next.IsVolatile != G.IsVolatile ||
            column() > MaxColumns - 16)
          continue;
        begin(&Next);
        add(", " + nameOf(Next) + " = " + Exprs.print(Next.Init));
      }
      add(";");
    }
  }

  void printRoutine(const Routine &R) {
    newLine(0, R.Inline == Inlining::Never ? "__attribute__((noinline)) "
               : R.Inline == Inlining::Always
                   ? "__attribute__((always_inline)) "
                   : "");
    begin(&R);
    add(R.IsStatic ? "static " : "");
    add(Exprs.declarator(R.Result, nameOf(P, R)) + "(");
    ListSeparator Comma;
    for (const Variable &V : R.Parameters) {
      add(Comma);
      add(Exprs.declarator(V.Ty, localName(V.Name)));
    }
    add(R.Parameters.empty() ? "void) " : ") ");
    if (R.Body.size() == 1 && isOneLine(R.Body[0])) {
      add("{ ");
      printStmt(R.Body[0], 0);
      add(" }");
    } else {
      printBraces(R.Body, 0);
    }
    end(&R);
  }

  static bool isOneLine(const Stmt &S) {
    return !isCompound(S.Kind) && !isLabel(S.Kind) &&
           S.Kind != Action::TailCall;
  }

  static bool needsBraces(const Block &B, bool BeforeElse = false) {
    if (B.size() != 1)
      return true;
    const Stmt &S = B[0];
    if (isOneLine(S))
      return S.Kind == Action::Declare;
    return BeforeElse || !isCompound(S.Kind) || !S.Else.empty();
  }

  void printLines(const Block &B, unsigned Indent) {
    for (const Stmt &S : B) {
      // Clang has had the attribute since version 13.
      if (S.Kind == Action::TailCall) {
        newLine(0, "#if __has_attribute(musttail)");
        newLine(Indent, "__attribute__((musttail))");
        newLine(0, "#endif");
      }
      newLine(Indent - isLabel(S.Kind));
      printStmt(S, Indent);
      // A label needs a statement, and a declaration is not one.
      if (isLabel(S.Kind) &&
          (&S == &B.back() || (&S + 1)->Kind == Action::Declare))
        add(";");
    }
  }

  void printBraces(const Block &B, unsigned Indent) {
    begin(&B);
    add("{");
    printLines(B, Indent + 1);
    if (!B.empty())
      newLine(Indent);
    add("}");
    end(&B);
  }

  void printBody(const Block &B, unsigned Indent, bool Braces) {
    if (!Braces)
      return printLines(B, Indent + 1);
    add(" ");
    printBraces(B, Indent);
  }

  void printIf(const Stmt &S, unsigned Indent) {
    add("if (" + Exprs.print(S.Exprs[0]) + ")");
    if (S.Else.empty())
      return printBody(S.Body, Indent, needsBraces(S.Body));
    bool Braces = needsBraces(S.Body, true) || needsBraces(S.Else);
    printBody(S.Body, Indent, Braces);
    if (Braces)
      add(" else");
    else
      newLine(Indent, "else");
    printBody(S.Else, Indent, Braces);
  }

  void printClause(const Block &Clause, StringRef Separator) {
    for (const Stmt &S : Clause) {
      add(std::exchange(Separator, ", "));
      begin(&S);
      add(simple(S));
    }
  }

  void printCompound(const Stmt &S, unsigned Indent) {
    switch (S.Kind) {
    case Action::Scope:
      return printBraces(S.Body, Indent);
    case Action::If:
      return printIf(S, Indent);
    case Action::Do:
      add("do");
      printBody(S.Body, Indent, true);
      return add(" while (" + Exprs.print(S.Exprs[0]) + ");");
    case Action::For:
      add("for (");
      printClause(S.Init, "");
      add("; " + Exprs.print(S.Exprs[0]) + ";");
      printClause(S.Step, " ");
      add(")");
      break;
    default:
      add(keyword(S) + " (" + Exprs.print(S.Exprs[0]) + ")");
    }
    printBody(S.Body, Indent, needsBraces(S.Body));
  }

  void printStmt(const Stmt &S, unsigned Indent) {
    begin(&S);
    if (isCompound(S.Kind))
      printCompound(S, Indent);
    else
      add(simple(S) + (isLabel(S.Kind) ? ":" : ";"));
    end(&S);
  }

  static std::string keyword(const Stmt &S) {
    return actions()[unsigned(S.Kind)].Name.str();
  }

  std::string simple(const Stmt &S) const {
    switch (S.Kind) {
    case Action::Declare:
      return Exprs.declarator(S.Ty, localName(S.Id)) + " = " +
             Exprs.initialiser(S.Exprs[0]);
    case Action::Assign:
      return Exprs.assignment(S.Exprs[0], S.Exprs[1]);
    case Action::Fill:
      return "__builtin_memset(&" + Exprs.print(S.Exprs[0]) + ", " +
             Exprs.print(S.Exprs[1]) + ", " +
             utostr(S.Exprs[2].Value * S.Exprs[0].Ty.size()) + ")";
    case Action::Evaluate:
      return Exprs.print(S.Exprs[0]);
    case Action::Case:
      return "case " + utostr(S.Id);
    case Action::Label:
      return "L" + utostr(S.Id);
    case Action::Goto:
      return "goto L" + utostr(S.Id);
    case Action::Return:
    case Action::TailCall:
      return S.Exprs.empty() ? "return" : "return " + Exprs.print(S.Exprs[0]);
    default:
      return keyword(S);
    }
  }

  const Program &P;
  Listing Out;
  ExprPrinter Exprs;
  size_t LineStart = 0;
};

} // namespace

Listing layOut(const Program &P) { return Printer(P).run(); }

} // namespace locfuzz::fuzzers

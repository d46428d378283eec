// Reductions of C, as edits of its text that clang's syntax tree suggests.
#include "harness/compile/Commands.h"
#include "harness/reduce/Reductions.h"
#include "clang/AST/Expr.h"
#include "clang/Format/Format.h"
#include "clang/Frontend/ASTUnit.h"
#include "clang/Lex/Lexer.h"
#include "clang/Tooling/Tooling.h"
#include "llvm/Support/Regex.h"

namespace locfuzz {
using namespace clang;

namespace {

struct Splice {
  size_t Begin, End;
  std::string Text;
};

/// A parsed program, and the edits found in it so far.
struct Tree {
  Tree(const std::string &Text, const Configuration &Config)
      : Text(Text), Unit(tooling::buildASTFromCodeWithArgs(
                        Text, joinCommand({clangFlags(Config), {"-w"}}),
                        "repro.c", llvmTool("clang"))) {
    if (!Unit)
      return;
    for (const Decl *D :
         Unit->getASTContext().getTranslationUnitDecl()->decls()) {
      if (!Unit->getSourceManager().isInMainFile(D->getLocation()))
        continue;
      TopLevel.push_back(D);
      if (auto *F = dyn_cast<FunctionDecl>(D);
          F && F->doesThisDeclarationHaveABody()) {
        Nodes.push_back(F->getBody());
        if (!F->isMain() && !F->getReturnType()->isVoidType())
          NeedReturn.insert(F->getBody());
      }
      if (auto *V = dyn_cast<VarDecl>(D); V && V->hasInit())
        Nodes.push_back(V->getInit());
    }
    for (size_t I = 0; I < Nodes.size(); ++I)
      copy_if(Nodes[I]->children(), std::back_inserter(Nodes),
              [](const Stmt *S) { return S; });
  }

  /// Empty within a macro.
  Splice rangeOf(SourceRange Tokens) const {
    const SourceManager &Sources = Unit->getSourceManager();
    CharSourceRange Range = Lexer::makeFileCharRange(
        CharSourceRange::getTokenRange(Tokens), Sources, Unit->getLangOpts());
    if (Range.isInvalid() || !Sources.isInMainFile(Range.getBegin()))
      return {};
    return {Sources.getFileOffset(Range.getBegin()),
            Sources.getFileOffset(Range.getEnd())};
  }
  Splice withSemicolon(Splice Range) const {
    if (StringRef Rest = StringRef(Text).substr(Range.End).ltrim();
        Range.End &&
        (Rest.starts_with(";") ||
         (Text[Range.End - 1] != '}' && Rest.starts_with("__attribute__"))))
      Range.End = Text.find(';', Range.End) + 1;
    return Range;
  }
  Splice rangeOf(const Stmt *S) const { return rangeOf(S->getSourceRange()); }
  std::string textOf(const Splice &Range) const {
    return Text.substr(Range.Begin, Range.End - Range.Begin);
  }

  void replace(Splice Range, std::string With = "") {
    Range.Text = std::move(With);
    if (Range.End - Range.Begin > Range.Text.size())
      Edits.push_back({Range});
  }

  std::string Text;
  std::unique_ptr<ASTUnit> Unit;
  std::vector<const Decl *> TopLevel;
  /// Breadth first, so that what is large comes early.
  std::vector<const Stmt *> Nodes;
  DenseSet<const Stmt *> NeedReturn;
  std::vector<SmallVector<Splice, 1>> Edits;
};

void dropUnused(Tree &T, ArrayRef<const Decl *> Siblings) {
  for (auto [I, D] : enumerate(Siblings)) {
    if (auto *F = dyn_cast<FunctionDecl>(D);
        D->isReferenced()
            ? !F || F->isThisDeclarationADefinition() || !F->isDefined()
            : F && F->isMain())
      continue;
    // Declarators may share their type.
    auto Shares = [&](size_t Other) {
      return Other < Siblings.size() && isa<DeclaratorDecl>(D) &&
             isa<DeclaratorDecl>(Siblings[Other]) &&
             Siblings[Other]->getBeginLoc() == D->getBeginLoc();
    };
    Splice Own = T.rangeOf(D->getSourceRange());
    if (Shares(I - 1))
      T.replace({T.rangeOf(Siblings[I - 1]->getSourceRange()).End, Own.End});
    else if (Shares(I + 1))
      T.replace(
          {T.rangeOf(D->getLocation()).Begin, T.Text.find(',', Own.End) + 1});
    else
      T.replace(T.withSemicolon(Own));
  }
}

void dropUnusedDeclarations(Tree &T) {
  dropUnused(T, T.TopLevel);
  for (const Stmt *S : T.Nodes)
    if (auto *Group = dyn_cast<DeclStmt>(S))
      dropUnused(T, SmallVector<const Decl *>(Group->decls()));
}

void dropUnusedFields(Tree &T) {
  for (const Decl *D : T.TopLevel)
    if (auto *Record = dyn_cast<RecordDecl>(D))
      dropUnused(T, SmallVector<const Decl *>(Record->fields()));
}

/// A function without a body is an opaque one.
void dropBodies(Tree &T) {
  for (const Decl *D : T.TopLevel)
    if (auto *F = dyn_cast<FunctionDecl>(D);
        F && F->doesThisDeclarationHaveABody() && !F->isMain())
      T.replace(T.rangeOf(F->getBody()), ";");
}

void dropStatements(Tree &T) {
  for (const Stmt *S : T.Nodes)
    if (auto *Block = dyn_cast<CompoundStmt>(S))
      for (const Stmt *Each : reverse(Block->body()))
        // A function that has a result must not run off its end.
        if (!isa<DeclStmt>(Each) &&
            !(isa<ReturnStmt>(Each) && Each == Block->body_back() &&
              T.NeedReturn.contains(Block)))
          T.replace(T.withSemicolon(T.rangeOf(Each)));
}

void hoistStatements(Tree &T) {
  for (const Stmt *S : T.Nodes) {
    auto Hoist = [&](const Stmt *Inner) {
      if (Inner)
        T.replace(T.withSemicolon(T.rangeOf(S)),
                  T.textOf(T.withSemicolon(T.rangeOf(Inner))));
    };
    if (auto *If = dyn_cast<IfStmt>(S)) {
      Hoist(If->getThen());
      Hoist(If->getElse());
      if (If->getElse())
        T.replace({T.rangeOf(If->getElseLoc()).Begin,
                   T.withSemicolon(T.rangeOf(S)).End});
    } else if (isa<ForStmt, WhileStmt, DoStmt, LabelStmt, SwitchCase>(S)) {
      for (const Stmt *Each : S->children())
        Hoist(Each);
    } else if (auto *Block = dyn_cast<CompoundStmt>(S)) {
      if (Splice Range = T.rangeOf(Block); Range.End)
        T.replace(Range, T.textOf({Range.Begin + 1, Range.End - 1}));
    }
  }
}

void dropInitialisers(Tree &T) {
  for (const Stmt *S : T.Nodes)
    if (auto *List = dyn_cast<InitListExpr>(S); List && List->isExplicit())
      T.replace(T.rangeOf(S), "{0}");
}

template <char Digit> void makeConstant(Tree &T) {
  for (const Stmt *S : T.Nodes)
    if (auto *E = dyn_cast<Expr>(S);
        E && E->isPRValue() && E->getType()->isScalarType() &&
        !E->getType()->isFunctionPointerType() &&
        (!isa<ImplicitCastExpr>(E) ||
         cast<CastExpr>(E)->getSubExpr()->isGLValue()))
      T.replace(T.rangeOf(E), {Digit});
}

void hoistOperands(Tree &T) {
  for (const Stmt *S : T.Nodes)
    if (isa<Expr>(S) &&
        !isa<ImplicitCastExpr, InitListExpr, MemberExpr, ArraySubscriptExpr>(S))
      for (const Stmt *Operand : drop_begin(S->children(), isa<CallExpr>(S)))
        if (Splice Range = Operand ? T.rangeOf(Operand) : Splice(); Range.End)
          T.replace(T.rangeOf(S), T.textOf(Range));
}

void dropParameters(Tree &T) {
  // An item goes with the comma before it, and the first with the one after it.
  auto Without = [&](const auto &List, size_t I) -> Splice {
    auto Range = [&](size_t At) {
      return T.rangeOf(List[At]->getSourceRange());
    };
    return I                 ? Splice{Range(I - 1).End, Range(I).End}
           : List.size() > 1 ? Splice{Range(0).Begin, Range(1).Begin}
                             : Range(0);
  };
  for (const Decl *D : T.TopLevel) {
    auto *F = dyn_cast<FunctionDecl>(D);
    if (!F || F != F->getMostRecentDecl())
      continue;
    for (unsigned I = F->getNumParams(); I--;) {
      if (F->getParamDecl(I)->isReferenced())
        continue;
      SmallVector<Splice, 1> &Edit = T.Edits.emplace_back();
      for (const FunctionDecl *Each : F->redecls())
        if (I < Each->getNumParams())
          Edit.emplace_back(Without(Each->parameters(), I)).Text =
              Each->getNumParams() == 1 ? "void" : "";
      for (const Stmt *S : T.Nodes)
        if (auto *Call = dyn_cast<CallExpr>(S);
            Call && Call->getDirectCallee() && I < Call->getNumArgs() &&
            Call->getDirectCallee()->getMostRecentDecl() == F)
          Edit.push_back(
              Without(ArrayRef(Call->getArgs(), Call->getNumArgs()), I));
    }
  }
}

void dropResults(Tree &T) {
  for (const Decl *D : T.TopLevel)
    if (auto *F = dyn_cast<FunctionDecl>(D);
        F && F->doesThisDeclarationHaveABody() &&
        T.NeedReturn.contains(F->getBody()))
      if (auto *Last = dyn_cast_or_null<ReturnStmt>(
              cast<CompoundStmt>(F->getBody())->body_back())) {
        SmallVector<Splice, 1> &Edit =
            T.Edits.emplace_back(1, T.withSemicolon(T.rangeOf(Last)));
        for (const FunctionDecl *Each : F->redecls())
          Edit.emplace_back(T.rangeOf(Each->getReturnTypeSourceRange())).Text =
              "void";
      }
}

void dropDecoration(Tree &T) {
  Regex Words("^[ \t]*#.*|/\\*[^*]*\\*/|//.*|(const|volatile|static|inline) ",
              Regex::Newline);
  SmallVector<StringRef> Match;
  for (StringRef Rest = T.Text; Words.match(Rest, &Match);
       Rest = Rest.substr(Match[0].end() - Rest.begin()))
    T.replace({size_t(Match[0].begin() - T.Text.data()),
               size_t(Match[0].end() - T.Text.data())});
}

Reduction reductionBy(void (*Find)(Tree &), const Configuration &Config) {
  return [Find, Config](const std::string &Text) -> Places {
    // A round that changes nothing parses once.
    static std::optional<Tree> Parsed;
    if (!Parsed || Parsed->Text != Text)
      Parsed.emplace(Text, Config);
    Find(*Parsed);
    size_t Count = Parsed->Edits.size();
    return {Count, [Text, Edits = std::exchange(Parsed->Edits, {})](
                       size_t First, size_t Size) {
              std::vector<Splice> All;
              for (const auto &Edit :
                   ArrayRef(Edits).drop_front(First).take_front(Size))
                append_range(All, Edit);
              stable_sort(All, [](const Splice &A, const Splice &B) {
                return A.Begin < B.Begin;
              });
              std::string Result;
              size_t Done = 0;
              for (const Splice &Each : All)
                if (Each.Begin >= Done && Each.End > Each.Begin) {
                  Result += Text.substr(Done, Each.Begin - Done) + Each.Text;
                  Done = Each.End;
                }
              return ifShorter(Result + Text.substr(Done), Text);
            }};
  };
}

} // namespace

std::vector<Reduction> reductionsOfC(const Configuration &Config) {
  std::vector<Reduction> All;
  for (auto Find : {dropUnusedDeclarations, dropBodies, dropUnusedDeclarations,
                    dropStatements, dropUnusedDeclarations, hoistStatements,
                    makeConstant<'0'>, dropUnusedDeclarations, dropDecoration,
                    dropInitialisers, hoistOperands, makeConstant<'1'>,
                    dropParameters, dropResults, dropUnusedFields})
    All.push_back(reductionBy(Find, Config));
  return All;
}

std::string formatC(StringRef Text) {
  format::FormatStyle Style = format::getLLVMStyle();
  Style.MaxEmptyLinesToKeep = 0;
  Style.ColumnLimit = 100;
  Text = Text.trim();
  return cantFail(tooling::applyAllReplacements(
             Text,
             format::reformat(Style, Text, tooling::Range(0, Text.size())))) +
         "\n";
}

} // namespace locfuzz

#include "programs/languages/braces/stand_ins.h"

#include <QRegularExpression>

#include <algorithm>

namespace guesswork::braces {
namespace {

bool isDeclaration(const Tokens& tokens, Span statement) {
    int at = statement.begin;
    while (tokens.is(at + 1, "::"))
        at += 2;
    return tokens.isWord(at) && !tokens.is(at, "await") &&
           (tokens.isWord(at + 1) || tokens.is(at + 1, "* & <") ||
            (tokens.is(at + 1, "[") && tokens.is(at + 2, "]")));
}

class StandInWriter {
public:
    StandInWriter(const Outline& outline, const Sighting& search, const ListType& list,
                  const StandIns& standIns, Edits& edits)
        : outline_(outline), tokens_(outline.tokens), function_(*search.function), search_(search),
          list_(list), standIns_(standIns), edits_(edits),
          takesList_(placeOf(function_, search.list) >= 0),
          takesTarget_(placeOf(function_, search.target) >= 0) {}

    bool write() {
        if (!findOuterLengths())
            return false;
        const std::optional<Span> declared =
            takesList_ ? std::nullopt : declarationOf(outline_, function_, search_.list);
        if (declared)
            readSizeOf(*declared);
        if (takesTarget_ && !(declared && function_.body.contains(declared->begin))) {
            replaceIn(function_.code());
            return true;
        }
        return writeScript(function_.statements);
    }

private:
    /// False if it needs a bound that some other function sets.
    bool findOuterLengths() {
        QStringList seen;
        for (const int at : function_.body.all()) {
            const QString& name = tokens_[at].text;
            if (!tokens_.isName(at, name) || tokens_.is(at + 1, "(") || seen.contains(name))
                continue;
            seen << name;
            const QString escaped = QRegularExpression::escape(name);
            const std::optional<Span> declared = declarationOf(outline_, function_, name);
            const bool isOuter =
                declared ? !function_.body.contains(declared->begin)
                         : tokens_.is(at - 2, "this") || tokens_.text().contains(QRegularExpression(
                                                             R"(define\s+)" + escaped + R"(\s)"));
            if (!isOuter || placeOf(function_, name) >= 0 || name == search_.target ||
                isAssigned(tokens_, at))
                continue;
            const NameHint hint = hintOf(name);
            const bool isDimension =
                name == name.toUpper() &&
                tokens_.text().contains(QRegularExpression(R"(\[\s*)" + escaped + R"(\s*\])"));
            if (hint == NameHint::Length || isDimension ||
                (hint == NameHint::Counter && !takesList_))
                lengths_ << name;
            else if (hint == NameHint::High)
                return false;
        }
        return true;
    }

    /// From "int a[n]", "new int[10]" or "{3, 8, 15}".
    void readSizeOf(Span declaration) {
        const bool isScript = tokens_.syntax() == Syntax::JavaScript;
        for (const int at : declaration.all()) {
            if (tokens_.is(at, "( [ {") && tokens_.inside(at).size() == 1 &&
                tokens_.hasName({declaration.begin, at}, search_.list) && !isScript)
                takeSize(at + 1);
            else if (tokens_.is(at, isScript ? "[" : "{") || tokens_.is(at - 1, "asList of"))
                count_ = std::ssize(tokens_.split(tokens_.inside(at), ","));
        }
    }

    void takeSize(int at) {
        if (tokens_.isWord(at))
            lengths_ << tokens_[at].text;
        else
            count_ = tokens_[at].text.toInt();
    }

    bool isSearchLoop(const Statement& statement) const {
        return !writesItems(tokens_, statement.span, search_.list) &&
               comparedWithItems(tokens_, statement.span, search_.list).contains(search_.target) &&
               statement.kind != Statement::Kind::Simple &&
               statement.kind != Statement::Kind::Definition;
    }

    bool writeScript(const std::vector<Statement>& statements) {
        const auto loop = std::ranges::find_if(statements, [&](const Statement& one) {
            return one.kind != Statement::Kind::If && isSearchLoop(one);
        });
        if (loop == statements.end())
            return false;
        if (tokens_.is(loop->span.begin, "try"))
            return loop == statements.begin() && writeScript(loop->parts.front().parts);
        if (loop->kind != Statement::Kind::Loop || readsInput(tokens_, loop->span) ||
            !std::all_of(statements.begin(), loop,
                         [&](const Statement& one) { return readFill(one); }) ||
            !std::all_of(statements.begin(), loop,
                         [&](const Statement& one) { return prepare(one); }))
            return false;
        for (const int at : loop->head.all()) {
            if (tokens_.is(at - 1, "< <="))
                replaceCount(at);
        }
        replaceIn(loop->span);
        return std::all_of(loop + 1, statements.end(), [&](const Statement& later) {
            if (readsInput(tokens_, later.span))
                edits_.remove(later.span);
            else
                replaceIn(later.span);
            return later.kind != Statement::Kind::Loop ||
                   !tokens_.hasName(later.span, search_.list);
        });
    }

    /// Takes the length from a loop that fills the list. False if that starts at index 1.
    bool readFill(const Statement& loop) {
        const std::vector<Span> parts = tokens_.split(loop.head, ";");
        if (loop.kind != Statement::Kind::Loop || parts.size() < 2 ||
            !tokens_.hasName(loop.span, search_.list) || !readsInput(tokens_, loop.span))
            return true;
        const int sign = tokens_.find(parts[1], "< <=");
        if (!tokens_.isName(sign + 1, search_.list))
            takeSize(sign + 1);
        return !tokens_.is(parts[0].end - 1, "1");
    }

    /// Keeps of a statement before the search only what sets up its variables.
    bool prepare(const Statement& statement) {
        const Span span = statement.span;
        const bool isSimple = statement.kind == Statement::Kind::Simple;
        if (isSimple && (isDeclaration(tokens_, span) || isAssigned(tokens_, span.begin))) {
            const Span variables{span.begin, span.end - (tokens_.is(span.end - 1, ";") ? 1 : 0)};
            return std::ranges::all_of(tokens_.split(variables, ","),
                                       [&](Span variable) { return prepareVariable(variable); });
        }
        if (statement.kind == Statement::Kind::If && !readsInput(tokens_, span))
            replaceIn(span);
        else if (statement.kind != Statement::Kind::Definition)
            edits_.remove(span);
        return true;
    }

    bool prepareVariable(Span variable) {
        const int equals = tokens_.find(variable, "=");
        const Span value{equals + 1, variable.end};
        QString name;
        for (int at = variable.begin; at < equals; at = tokens_.skip(at)) {
            if (tokens_.isWord(at))
                name = tokens_[at].text;
            else if (tokens_.is(at, "( [") && !tokens_.is(value.begin, "{"))
                replaceIn(tokens_.inside(at));
        }
        if (value.size() <= 0 || tokens_.is(value.begin, "{"))
            return true;
        if (const QString standIn = standInFor(name); !standIn.isEmpty()) {
            edits_.remove(value);
            edits_.replace(value.begin, standIn);
            return true;
        }
        if (hintOf(name) == NameHint::High || hintOf(name) == NameHint::Length)
            replaceCount(value.begin);
        replaceIn(value);
        return !readsInput(tokens_, value);
    }

    /// Replaces the length of the program's own list where it is written as a number.
    void replaceCount(int at) {
        const int number = tokens_[at].text.toInt();
        if (count_ > 2 && (number == count_ || number == count_ - 1))
            edits_.replace(at,
                           number == count_ ? standIns_.length : u'(' + standIns_.length + " - 1)");
    }

    QString standInFor(const QString& name) const {
        if (name == search_.list)
            return takesList_ ? QString() : standIns_.items(list_);
        if (name == search_.target)
            return takesTarget_ ? QString() : standIns_.target;
        return lengths_.contains(name) ? standIns_.length : QString();
    }

    void replaceIn(Span span) {
        for (const int at : span.all()) {
            const QString& name = tokens_[at].text;
            const QString standIn = tokens_.isName(at, name) ? standInFor(name) : QString();
            if (standIn.isEmpty())
                continue;
            const bool isMeasured = name == search_.list && list_.isArray && standIns_.wholeArray &&
                                    !tokens_.is(at + 1, "[") &&
                                    (tokens_.is(at - 1, "sizeof") ||
                                     (tokens_.is(at - 1, "(") && tokens_.is(at - 2, "sizeof")));
            edits_.replace(at, isMeasured ? standIns_.wholeArray(list_) : standIn);
            if (tokens_.is(at - 1, ". ->"))
                edits_.remove({at - 2, at});
        }
    }

    const Outline& outline_;
    const Tokens& tokens_;
    const Function& function_;
    const Sighting& search_;
    const ListType& list_;
    const StandIns& standIns_;
    Edits& edits_;
    bool takesList_;
    bool takesTarget_;
    QStringList lengths_;      ///< the names that mean the list's length
    std::ptrdiff_t count_ = 0; ///< the length of the program's own list, if it is written out
};

} // namespace

bool putInStandIns(const Outline& outline, const Sighting& search, const ListType& list,
                   const StandIns& standIns, Edits& edits) {
    return StandInWriter(outline, search, list, standIns, edits).write();
}

} // namespace guesswork::braces

#include "programs/languages/braces/line_probes.h"

#include <algorithm>

namespace guesswork::braces {
namespace {

class ProbeWriter {
public:
    ProbeWriter(const Tokens& tokens, const ProbeNames& names, Edits& edits)
        : tokens_(tokens), names_(names), edits_(edits) {}

    void probe(const Function& function) {
        if (tokens_.has(function.head, "constexpr"))
            return;
        // A function that waits leaves and enters in no order.
        const bool hasFrame = function.hasBraces && !function.name.isEmpty() &&
                              !function.isConstructor() && !tokens_.has(function.body, "await");
        if (hasFrame) {
            QString entry = names_.enter;
            for (const Parameter& parameter : function.parameters) {
                if (!parameter.name.isEmpty())
                    entry += setProbe(parameter.name) + u';';
            }
            edits_.after(function.body.begin - 1, entry);
        }
        for (const Statement& statement : function.statements)
            probe(statement);
        if (hasFrame)
            edits_.before(function.body.end, names_.leave);
    }

private:
    QString lineProbe(int at) const {
        return names_.prefix + QStringLiteral("line(%1)").arg(tokens_[at].line);
    }
    QString setProbe(const QString& name) const {
        return names_.prefix + QStringLiteral("set(\"%1\", %1)").arg(name);
    }

    QStringList setProbes(Span span) const {
        QStringList probes;
        for (int at = span.begin; at < span.end && !tokens_.is(at, "-> =>");
             at = tokens_.skip(at)) {
            if (isAssigned(tokens_, at) && !tokens_.is(at - 1, ". ::") &&
                edits_.textOf({at, at + 1}) == tokens_[at].text)
                probes << setProbe(tokens_[at].text);
        }
        probes.removeDuplicates();
        return probes;
    }

    /// Whether working it out twice changes nothing.
    bool isHarmless(Span span) const {
        return span.size() > 0 && std::ranges::all_of(span.all(), [&](int at) {
                   if (tokens_.is(at, "("))
                       return !tokens_.isWord(at - 1) || tokens_.is(at - 1, "get at size length");
                   return tokens_[at].kind == Token::Kind::Sign
                              ? tokens_.is(at, ") [ ] . + - * /")
                              : tokens_[at].kind != Token::Kind::Quoted;
               });
    }

    QStringList testProbes(Span condition) const {
        const int sign = tokens_.find(condition, "== != < <= > >= === !==");
        const Span left{condition.begin, sign};
        const Span right{sign + 1, condition.end};
        if (!isHarmless(left) || !isHarmless(right))
            return {};
        return {names_.prefix +
                QStringLiteral("test(%1, \"%2\", %3)")
                    .arg(edits_.textOf(left), tokens_[sign].text, edits_.textOf(right))};
    }

    /// False for one that must stay as it is: Java reasons about `true`, and C++ may declare there.
    bool probeCondition(Span condition, const QStringList& sets = {}) {
        if (condition.size() <= 0 || tokens_.textOf(condition) == u"true" ||
            tokens_.find(condition, "= ;") < condition.end)
            return false;
        const QStringList probes =
            QStringList(lineProbe(condition.begin)) + sets + testProbes(condition);
        edits_.before(condition.begin, probes.join(u" && ") + " && (");
        edits_.after(condition.end - 1, ")");
        return true;
    }

    bool probeLoopHead(const Statement& loop) {
        if (!tokens_.is(loop.span.begin, "for"))
            return probeCondition(loop.head);
        const std::vector<Span> parts = tokens_.split(loop.head, ";");
        return parts.size() > 1 && probeCondition(parts[1], setProbes(parts[0]));
    }

    void probe(const Statement& statement) {
        const Span span = statement.span;
        if (edits_.isRemoved(span.begin))
            return;
        switch (statement.kind) {
        case Statement::Kind::Simple:
            probeSimple(span);
            break;
        case Statement::Kind::If:
        case Statement::Kind::Loop: {
            const bool isLoop = statement.kind == Statement::Kind::Loop;
            const bool isCounted =
                isLoop ? probeLoopHead(statement) : probeCondition(statement.head);
            for (const Statement& part : statement.parts) {
                edits_.before(part.span.begin,
                              isLoop && !isCounted ? u'{' + lineProbe(span.begin) + u';' : "{");
                probe(part);
                edits_.after(part.span.end - 1, "}");
            }
            break;
        }
        default:
            for (const Statement& part : statement.parts)
                probe(part);
        }
    }

    void probeSimple(Span span) {
        const bool mustComeFirst =
            tokens_.is(span.begin, "super this") && tokens_.is(span.begin + 1, "(");
        if (mustComeFirst || tokens_.is(span.begin, ";") ||
            tokens_[span.begin].text.contains(u"use strict"))
            return;
        edits_.before(span.begin, lineProbe(span.begin) + u';');
        const QStringList sets = setProbes(span);
        if (!sets.isEmpty() && !tokens_.is(span.begin, "return throw yield"))
            edits_.after(span.end - 1, u';' + sets.join(u';') + u';');
    }

    const Tokens& tokens_;
    const ProbeNames& names_;
    Edits& edits_;
};

} // namespace

void addLineProbes(const Outline& outline, const ProbeNames& names, Edits& edits) {
    ProbeWriter writer(outline.tokens, names, edits);
    for (const Function& function : outline.functions) {
        if (function.body.size() > 0 && !(function.hasBraces && edits.isRemoved(function.body.end)))
            writer.probe(function);
    }
}

} // namespace guesswork::braces

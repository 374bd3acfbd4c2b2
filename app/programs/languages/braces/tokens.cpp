#include "programs/languages/braces/tokens.h"

#include <QRegularExpression>

#include <algorithm>
#include <numeric>

namespace guesswork::braces {
namespace {

constexpr std::size_t mostTokens = 30'000;

/// Its groups are what is left out, and then the kinds of Token in their order.
QRegularExpression tokenPattern(Syntax syntax) {
    QString unread = R"(\s+|//.*|/\*(?s:.*?)\*/)";
    QString quoted = R"re("(?:\\(?s:.)|[^"\\\n])*+"|'(?:\\(?s:.)|[^'\\\n])*+')re";
    if (syntax == Syntax::Java) {
        quoted.prepend(R"re("""(?s:.*?)"""|)re");
    } else {
        unread +=
            R"(|#(?:include|define|if|else|elif|endif|pragma|undef|error|[ \t!])(?:\\\n|.)*+)";
        quoted += R"(|`(?:\\(?s:.)|[^`\\])*+`)";
    }
    return QRegularExpression(
        u'(' + unread + R"()|([\p{L}_$#][\w$]*)|(\d(?:[\w.]|'\d)*)|()" + quoted +
            R"()|(\.\.\.|[=!]==|>>>?=?|<<=?|[-+*/%&|^<>=!]=|&&|\|\||\+\+|--|->|=>|::|(?s:.)))",
        QRegularExpression::UseUnicodePropertiesOption);
}

/// In JavaScript a / where no value has just ended starts a regular expression.
bool mayStartPattern(const std::vector<Token>& before) {
    return before.empty() || before.back().text == u"return" ||
           (before.back().kind == Token::Kind::Sign &&
            !QStringList{")", "]", "++", "--"}.contains(before.back().text));
}

} // namespace

std::vector<int> Span::all() const {
    std::vector<int> places(std::max(size(), 0));
    std::iota(places.begin(), places.end(), begin);
    return places;
}

Tokens::Tokens(QString text, Syntax syntax) : text_(std::move(text)), syntax_(syntax) {
    static const QRegularExpression literalPattern(
        R"(/(?:\\.|\[(?:\\.|[^\]\n])*+\]|[^/\n])++/\w*)");
    const QRegularExpression pattern = tokenPattern(syntax);
    constexpr auto here = QRegularExpression::AnchorAtOffsetMatchOption |
                          QRegularExpression::DontCheckSubjectStringMatchOption;
    int line = 1;
    for (qsizetype at = 0; at < text_.size() && tokens_.size() <= mostTokens;) {
        const auto match = pattern.match(text_, at, QRegularExpression::NormalMatch, here);
        Token token{
            .text = match.hasMatch() ? match.captured() : text_.mid(at), .start = at, .line = line};
        const int group = match.lastCapturedIndex();
        if (group > 1) {
            token.kind = static_cast<Token::Kind>(group - 2);
            if (syntax == Syntax::JavaScript && token.text == u'/' && mayStartPattern(tokens_)) {
                const auto literal =
                    literalPattern.match(text_, at, QRegularExpression::NormalMatch, here);
                if (literal.hasMatch())
                    token = {Token::Kind::Quoted, literal.captured(), at, line};
            }
            tokens_.push_back(token);
        }
        at += token.text.size();
        line += static_cast<int>(token.text.count(u'\n'));
    }
    if (tokens_.size() > mostTokens || !matchBrackets())
        tokens_.clear();
}

bool Tokens::matchBrackets() {
    int open = -1;
    for (const int at : whole().all()) {
        if (is(at, ") ] }")) {
            if (open < 0 || QStringView(u"([{").indexOf(tokens_[open].text) !=
                                QStringView(u")]}").indexOf(tokens_[at].text))
                return false;
            tokens_[at].partner = open;
            tokens_[open].partner = at;
            open = tokens_[open].parent;
        }
        tokens_[at].parent = open;
        if (is(at, "( [ {"))
            open = at;
    }
    return open < 0;
}

const Token& Tokens::operator[](int at) const {
    return whole().contains(at) ? tokens_[at] : none_;
}

bool Tokens::is(int at, std::string_view choices) const {
    const QString& text = (*this)[at].text;
    for (std::size_t start = 0; start < choices.size();) {
        const std::size_t end = std::min(choices.find(' ', start), choices.size());
        if (text == QLatin1String(choices.data() + start, static_cast<qsizetype>(end - start)))
            return true;
        start = end + 1;
    }
    return false;
}

bool Tokens::isName(int at, const QString& name) const {
    return isWord(at) && tokens_[at].text == name && (!is(at - 1, ". ->") || is(at - 2, "this"));
}

bool Tokens::has(Span span, std::string_view choices) const {
    return std::ranges::any_of(span.all(), [&](int at) { return is(at, choices); });
}

bool Tokens::hasName(Span span, const QString& name) const {
    return std::ranges::any_of(span.all(), [&](int at) { return isName(at, name); });
}

int Tokens::find(Span span, std::string_view choices) const {
    int at = span.begin;
    while (at < span.end && !is(at, choices))
        at = skip(at);
    return std::min(at, span.end);
}

std::vector<Span> Tokens::split(Span span, std::string_view choices) const {
    std::vector<Span> parts;
    for (int at = span.begin; at < span.end; at = parts.back().end + 1)
        parts.push_back({at, find({at, span.end}, choices)});
    return parts;
}

QString Tokens::textOf(Span span) const {
    QString text;
    for (const int at : span.all())
        text += (*this)[at].text;
    return text;
}

Edits::Edits(const Tokens& tokens) : tokens_(&tokens) {
    for (const int at : tokens.whole().all())
        edits_.push_back({.text = tokens[at].text});
}

void Edits::remove(Span span) {
    for (const int at : span.all())
        edits_[at] = {};
}

QString Edits::textOf(Span span) const {
    QStringList words;
    for (const int at : span.all())
        words << edits_[at].text;
    return words.join(u' ');
}

QString Edits::applied() const {
    const QString& original = tokens_->text();
    QString text;
    qsizetype copied = 0;
    for (const int at : tokens_->whole().all()) {
        const Token& token = (*tokens_)[at];
        const Edit& edit = edits_[at];
        const QString lostLines(token.text.count(u'\n') - edit.text.count(u'\n'), u'\n');
        text += original.mid(copied, token.start - copied) + edit.before + edit.text + lostLines +
                edit.after;
        copied = token.start + token.text.size();
    }
    return text + original.mid(copied);
}

} // namespace guesswork::braces

#include "programs/runs/comments.h"

#include <QRegularExpression>

namespace guesswork {
namespace {

/// Finds each comment, and each literal so that a `#` or `//` inside one is passed over. A comment
/// or long string that is never closed runs to the end.
QRegularExpression commentsAndLiterals(CommentStyle style) {
    const QString quoted = R"("(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+')";
    const QString tripled =
        R"re((?<three>"""|''')(?:[^"'\\]++|\\.|(?!\k<three>).)*+(?:\k<three>|\z))re";
    const QString slashes = R"((?<comment>//[^\n]*|/\*.*?(?:\*/|\z)))";
    QStringList forms;
    switch (style) {
    case CommentStyle::Python:
        forms = {R"((?<comment>#[^\n]*))", R"((?<opens>[(\[{])|(?<closes>[)\]}]))",
                 R"((?<string>(?:\b[rRuUbBfF]{1,2})?(?:)" + tripled + u'|' + quoted + "))"};
        break;
    case CommentStyle::C:
        // Raw strings, and numbers such as 1'000.
        forms = {slashes, R"re(R"(?<fence>\w*)\(.*?\)\k<fence>")re", R"(\b\d[\w']*)", quoted};
        break;
    case CommentStyle::Java:
        forms = {slashes, tripled, quoted};
        break;
    case CommentStyle::JavaScript:
        // Template strings, and regular expressions, which stand where no division can.
        forms = {slashes, R"(`(?:[^`\\]++|\\.)*+`)",
                 R"([(,=:!&|?]\s*/(?![/*])(?:\[(?:[^\]\\\n]|\\.)*+\]|[^/\\\n]|\\.)++/)", quoted};
    }
    return QRegularExpression(forms.join(u'|'), QRegularExpression::DotMatchesEverythingOption);
}

/// Whether a Python string outside all brackets is a statement of its own, or names the author.
bool isRemark(const QString& code, const QRegularExpressionMatch& string) {
    static const QRegularExpression lead(R"(^\s*(?:__\w+__\s*=\s*|(?:def|class)\b.*:\s*)?$)");
    static const QRegularExpression rest(R"(\G[ \t]*(?:[#\n]|\z))");
    const qsizetype start = string.capturedStart();
    const qsizetype line = start == 0 ? 0 : code.lastIndexOf(u'\n', start - 1) + 1;
    const bool continued = line >= 2 && code[line - 2] == u'\\';
    return !continued && rest.match(code, string.capturedEnd()).hasMatch() &&
           lead.match(code.mid(line, start - line)).hasMatch();
}

} // namespace

QString withoutComments(const QString& code, CommentStyle style) {
    QString kept;
    qsizetype done = 0;
    int brackets = 0;
    for (const QRegularExpressionMatch& match : commentsAndLiterals(style).globalMatch(code)) {
        brackets =
            std::max(0, brackets + match.hasCaptured(u"opens") - match.hasCaptured(u"closes"));
        // A notebook's cells are run one by one, so the mark between them stays.
        const bool comment = match.hasCaptured(u"comment") && match.capturedView() != u"# %%";
        const bool remark = match.hasCaptured(u"string") && brackets == 0 && isRemark(code, match);
        if (!comment && !remark)
            continue;
        kept += QStringView(code).mid(done, match.capturedStart() - done);
        // A docstring may be all that a function has, and a comment all that parts two words.
        kept += remark ? emptiedString : QStringView(u" ");
        kept += QString(match.capturedView().count(u'\n'), u'\n');
        done = match.capturedEnd();
    }
    static const QRegularExpression trailing(R"((?<![ \t])[ \t]++$)",
                                             QRegularExpression::MultilineOption);
    kept += code.mid(done);
    return kept.remove(trailing);
}

} // namespace guesswork

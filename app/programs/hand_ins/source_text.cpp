#include "programs/hand_ins/source_text.h"

#include "base/encoding.h"

#include <QLocale>
#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>

namespace guesswork {
namespace {

std::optional<QString> wholeTextIn(const QString& encoding, const QByteArray& bytes) {
    const auto decoded = decodeAs(encoding, bytes);
    return decoded && !decoded->hasUndecodedBytes ? std::optional(decoded->text) : std::nullopt;
}

template <class Replacement>
QString withEachReplaced(const QString& text, const QRegularExpression& pattern,
                         const Replacement& replacement) {
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        result += text.mid(copied, match.capturedStart() - copied) + replacement(match);
        copied = match.capturedEnd();
    }
    return result + text.mid(copied);
}

QString characterOfEntity(const QRegularExpressionMatch& entity) {
    static const QHash<QString, QString> named{{"lt", "<"},    {"gt", ">"},   {"amp", "&"},
                                               {"quot", "\""}, {"apos", "'"}, {"nbsp", " "}};
    const QString name = entity.captured(1);
    if (!name.startsWith(u'#'))
        return named.value(name, entity.captured());
    const char32_t code =
        name.startsWith(u"#x") ? name.mid(2).toUInt(nullptr, 16) : name.mid(1).toUInt();
    return QString::fromUcs4(&code, 1);
}

} // namespace

QString unlabelledText(const QByteArray& bytes) {
    if (bytes.isValidUtf8())
        return QString::fromUtf8(bytes);
    // A Western accent is one such byte among ASCII letters, and would pass for half a character.
    const auto bothHigh = [](char first, char second) { return (first & second & 0x80) != 0; };
    const bool isChinese = std::ranges::adjacent_find(bytes, bothHigh) != bytes.end();
    const bool isTraditional = QLocale().script() == QLocale::TraditionalChineseScript;
    return wholeTextIn(!isChinese      ? "windows-1252"
                       : isTraditional ? "big5"
                                       : "gb18030",
                       bytes)
        .value_or(QString::fromUtf8(bytes));
}

QString sourceText(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return QStringDecoder(*marked)(bytes);
    // As in PEP 263. Python's own names for encodings differ from the system's by _ and -.
    static const QRegularExpression declaration(
        R"(\A(?:.*\n)?[ \t\f]*#.*?coding[:=][ \t]*([-\w.]+))");
    const QString declared = declaration.match(QString::fromLatin1(bytes.left(1000))).captured(1);
    const auto text = declared.isEmpty()
                          ? std::nullopt
                          : wholeTextIn(QString(declared).replace(u'_', u'-'), bytes);
    return text ? *text : unlabelledText(bytes);
}

QString textOfOnlinePage(QString html) {
    const auto pattern = [](const char* text) {
        return QRegularExpression(text, QRegularExpression::CaseInsensitiveOption |
                                            QRegularExpression::DotMatchesEverythingOption);
    };
    html.remove(pattern(R"(<(head|h1|style|script)\b.*?</\1>\s*|\r)"));
    html.replace(pattern(R"((?:<br\b[^>]*>)?</(?:p|div|li|pre)>\n?|<br\b[^>]*>\n?)"), "\n");
    // The editor's button for indenting adds 30 or 40 pixels each time.
    html = withEachReplaced(html, pattern(R"(<(?:p|div)\b[^>]*-left: *(\d{1,3})px[^>]*>)"),
                            [](const QRegularExpressionMatch& paragraph) {
                                return QString(paragraph.captured(1).toInt() / 10, u' ');
                            });
    html.remove(pattern(R"(<[!/]?[a-z][^<>]*>)"));
    return withEachReplaced(html, pattern(R"(&(#?\w+);)"), characterOfEntity)
               .replace(QChar::Nbsp, u' ')
               .trimmed() +
           u'\n';
}

QString suffixOfCode(const QString& text) {
    static const std::pair<QRegularExpression, const char*> signs[] = {
        {QRegularExpression(R"((?m)^\s*(?:async )?def \w+ *\()"), "py"},
        {QRegularExpression(R"(\bstd::|using namespace|\bvector *<|\bpublic *:|#include *<\w+>)"),
         "cpp"},
        {QRegularExpression(R"(#include\b)"), "c"},
        {QRegularExpression(
             R"(System\.out|import java|\b(?:public|static) [^\n(){};]+[({]|int *\[\] )"),
         "java"},
        {QRegularExpression(R"(\bfunction\b *\w* *\(|console\.log|\b(?:let|const|var) \w+ *=)"),
         "js"},
        {QRegularExpression(R"(\b(?:int|bool|void) \w+ *\([^()]*\)\s*\{)"), "c"},
        {QRegularExpression(R"((?m)\b(?:print|input)\(|^\s*(?:while|for) .*:\s*\n[ \t])"), "py"}};
    for (const auto& [sign, suffix] : signs) {
        if (text.contains(sign))
            return suffix;
    }
    return {};
}

} // namespace guesswork

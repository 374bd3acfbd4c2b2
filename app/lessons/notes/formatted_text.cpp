#include "lessons/notes/formatted_text.h"

#include "base/sentence.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>

#include <algorithm>

namespace guesswork {
namespace {

constexpr QChar bullet = u'•';

/// Markdown takes a noncharacter for a letter. One of them stands in for each sign that is to keep
/// no meaning, and a further one for nothing at all.
constexpr QStringView mutedSigns = u"*_`[<>&~";
constexpr char16_t firstStandIn = 0xFDE0; // Qt has a use for the first two, from U+FDD0
constexpr QChar noSign = QChar(firstStandIn + 15);

QString muted(QString line) {
    // Two stars are bold, unless they raise to a power. Markdown would not end bold between a
    // Chinese stop and the next word, so a stand-in goes inside each end.
    static const QRegularExpression bold(
        QStringLiteral(R"((?<![A-Za-z0-9\\*])\*\*([^\s*](?:.*?[^\s\\])??)\*\*(?![0-9*]))"));
    const QString stars(2, QChar(emphasisMark));
    line.replace(bold, stars + noSign + QStringLiteral("\\1") + noSign + stars);
    static const QRegularExpression escapedStar(QStringLiteral(R"(((?:\\\\)+)|\\(?=\*))"));
    line.replace(escapedStar, QStringLiteral("\\1"));
    for (int index = 0; index < mutedSigns.size(); ++index)
        line.replace(mutedSigns[index], QChar(firstStandIn + index));
    return line.replace(QChar(emphasisMark), u'*');
}

QString unmuted(QString text) {
    for (int index = 0; index < mutedSigns.size(); ++index)
        text.replace(QChar(firstStandIn + index), mutedSigns[index]);
    return text.remove(noSign);
}

TextLine markdownLine(const QString& typed) {
    static const QRegularExpression item(QStringLiteral(R"(^( *)(?:[-*+]|(\d{1,3}[.)])) +(?=\S))"));
    static const QRegularExpression heading(QStringLiteral(R"(^#{1,6} +[^\s#])"));
    TextLine line{typed};
    // Qt would number every list from 1.
    if (const QRegularExpressionMatch start = item.match(typed); start.hasMatch()) {
        line.text = typed.sliced(start.capturedEnd());
        line.marker = start.captured(2).isEmpty() ? QString(bullet) : start.captured(2);
        line.depth = start.capturedLength(1) >= 2 ? 1 : 0;
    }
    const bool isHeading = typed.contains(heading);
    if (!isHeading && !typed.contains(u"**") && !typed.contains(u'\\'))
        return line;

    QTextDocument document;
    document.setMarkdown((isHeading ? QString() : QString(noSign)) + muted(line.text),
                         QTextDocument::MarkdownNoHTML);
    const QTextBlock block = document.firstBlock();
    line.heading = block.blockFormat().headingLevel();
    line.text.clear();
    for (auto part = block.begin(); !part.atEnd(); ++part) {
        const QString words = unmuted(part.fragment().text());
        const bool isBold = part.fragment().charFormat().fontWeight() >= QFont::Bold;
        line.text += isBold && !isHeading ? emphasised(words) : words;
    }
    return line;
}

QString inlineHtml(const QString& text) {
    QStringList parts = text.toHtmlEscaped().split(QChar(emphasisMark));
    for (qsizetype index = 1; index < parts.size(); index += 2)
        parts[index] = "<b>" + parts[index] + "</b>";
    return parts.join(QString());
}

} // namespace

FormattedText formatted(const QString& text, bool markdown) {
    FormattedText lines;
    if (text.isEmpty())
        return lines;
    for (const QString& typed : QString(text).remove(QChar(emphasisMark)).split(u'\n'))
        if (!markdown)
            lines.push_back({typed});
        else if (!typed.trimmed().isEmpty()) // there, an empty line only parts paragraphs
            lines.push_back(markdownLine(typed));
    return lines;
}

FormattedText litText(const QString& sentence) {
    return sentence.isEmpty() ? FormattedText() : FormattedText{{.text = sentence, .lit = true}};
}

QString asMarkdown(const QString& plain) {
    static const QRegularExpression sign(QStringLiteral(R"(([\\*]))"));
    static const QRegularExpression opener(QStringLiteral(R"(^( *\d*)([-+#.)]))"));
    QStringList lines = plain.split(u'\n');
    for (QString& line : lines)
        if (markdownLine(line) != TextLine{line})
            line.replace(sign, QStringLiteral(R"(\\1)"))
                .replace(opener, QStringLiteral(R"(\1\\2)"));
    return lines.join(u'\n');
}

QString wordsIn(const FormattedText& text) {
    QStringList lines;
    for (const TextLine& line : text)
        lines << (line.marker.isEmpty() ? line.text : line.marker + u' ' + line.text);
    return lines.join(u'\n').remove(QChar(emphasisMark));
}

QString htmlOf(const FormattedText& text) {
    QString html;
    QStringList lists; // those that are open, each with an open item
    const auto closeLists = [&](qsizetype kept) {
        while (lists.size() > kept)
            html += "</li></" + lists.takeLast() + u'>';
    };
    for (const TextLine& line : text) {
        if (line.marker.isEmpty()) {
            closeLists(0);
            const char* tag = line.heading == 0 ? "p" : line.heading == 1 ? "h3" : "h4";
            html += QStringLiteral("<%1>%2</%1>").arg(QLatin1String(tag), inlineHtml(line.text));
            continue;
        }
        const bool numbered = line.marker != bullet;
        const QString list = numbered ? "ol" : "ul";
        const qsizetype depth = std::min<qsizetype>(line.depth, lists.size());
        closeLists(lists.value(depth) == list ? depth + 1 : depth);
        if (lists.size() > depth) {
            html += "</li>";
        } else {
            html += u'<' + list + u'>';
            lists << list;
        }
        html += numbered ? QStringLiteral("<li value=\"%1\">").arg(line.marker.chopped(1)) : "<li>";
        html += inlineHtml(line.text);
    }
    closeLists(0);
    return html;
}

} // namespace guesswork

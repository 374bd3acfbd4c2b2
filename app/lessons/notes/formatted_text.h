#pragma once

#include <QString>

#include <vector>

// A note with its headings, bold and lists. All other signs stay as they were typed, so a note
// links to nothing, loads nothing, and holds no HTML.
namespace guesswork {

struct TextLine {
    QString text;        ///< bold words stand between emphasis marks
    int heading = 0;     ///< its level, from 1; 0 for none
    QString marker = {}; ///< of a list's item: a bullet, or its number as typed
    int depth = 0;       ///< how far in that item stands
    bool lit = false;    ///< the program's own words, whose bold ones take a colour
    bool operator==(const TextLine&) const = default;
};
using FormattedText = std::vector<TextLine>;

/// Each line that was typed is a line. Markdown needs a QGuiApplication.
FormattedText formatted(const QString& text, bool markdown);
/// A sentence of the program's, with its emphasis marks.
FormattedText litText(const QString& sentence);
/// Markdown that reads as this plain text does.
QString asMarkdown(const QString& plain);

/// As plain text.
QString wordsIn(const FormattedText& text);
/// With no other elements than h3, h4, p, ul, ol, li and b.
QString htmlOf(const FormattedText& text);

} // namespace guesswork

#pragma once

#include <QString>

namespace guesswork {

/// A file's name in an archive, or a program's text. Neither says how it is encoded, and Windows
/// in Chinese writes both in GBK or Big5.
QString unlabelledText(const QByteArray& bytes);
/// As unlabelledText(), but a byte order mark or Python's comment on the encoding comes first.
QString sourceText(const QByteArray& bytes);
/// What was typed into a web page's editor, with its lines and their indentation.
QString textOfOnlinePage(QString html);
/// The suffix of the language that the text is written in. Empty for prose.
QString suffixOfCode(const QString& text);

} // namespace guesswork

#pragma once

#include <QStringList>

#include <string>

// Words as people type and read them, and as the core compares them.
namespace guesswork {

/// In NFC and one letter case, with full-width Latin signs as plain ones and no invisible signs.
QString foldedText(const QString& text);
/// A space, a comma or the like.
bool partsWords(QChar sign);
QStringList typedWords(const QString& text);
/// The word in a text, with whatever could part it left out.
std::u32string typedWord(const QString& text);

QString lowerWord(std::u32string_view word);
/// In capitals, which set it off from the sentence around it.
QString shownWord(std::u32string_view word);

} // namespace guesswork

#include "games/word/symbols.h"

#include <algorithm>

namespace guesswork {

QString foldedText(const QString& text) {
    constexpr char16_t fullWidth = u'！' - u'!';
    QString plain;
    plain.reserve(text.size());
    for (const QChar sign : text) {
        const char16_t code = sign.unicode();
        if (code >= u'！' && code <= u'～')
            plain += QChar(code - fullWidth);
        else if (code != u'\u200B' && code != u'\uFEFF' && code != u'\uFE0E' && code != u'\uFE0F')
            plain += sign;
    }
    return plain.toCaseFolded().normalized(QString::NormalizationForm_C);
}

bool partsWords(QChar sign) {
    return sign <= u' ' || sign == u',' || sign == u';' || sign == u'、' || sign.isSpace();
}

QStringList typedWords(const QString& text) {
    QString folded = foldedText(text);
    std::ranges::replace_if(folded, partsWords, QChar(u' '));
    return folded.split(u' ', Qt::SkipEmptyParts);
}

std::u32string typedWord(const QString& text) {
    return foldedText(text).removeIf(partsWords).toStdU32String();
}

QString lowerWord(std::u32string_view word) {
    return QString::fromUcs4(word.data(), std::ssize(word));
}

QString shownWord(std::u32string_view word) {
    std::u32string capitals(word);
    // The dotless ı stays, since its capital would be read back as i.
    for (char32_t& symbol : capitals)
        if (const char32_t capital = QChar::toUpper(symbol); QChar::toCaseFolded(capital) == symbol)
            symbol = capital;
    return lowerWord(capitals);
}

} // namespace guesswork

// How students' programs write words and read colours.
#include "games/word/symbols.h"
#include "games/word/word_game.h"

#include <set>

namespace guesswork {
namespace {

/// A word may be printed as crane, C R A N E or ['c', 'r', 'a', 'n', 'e'].
QString wordPattern(const Setup& setup) {
    std::set<char32_t> symbols;
    for (Value value = 0; value < setup.words.size(); ++value)
        symbols.insert(setup.words.word(value).begin(), setup.words.word(value).end());
    // A program may guess a word with letters that no listed one has.
    std::set<QString> kinds;
    for (const char32_t symbol : symbols)
        kinds.insert(QChar::isLower(symbol) ? QStringLiteral(R"(\p{Ll}\p{Lu})")
                     : QChar::isDigit(symbol)
                         ? QStringLiteral(R"(\p{Nd})")
                         : QStringLiteral(R"(\x{%1})").arg(uint{symbol}, 0, 16));
    // Chinese has no space before a word, so there it is the end of a run of the list's symbols.
    return QStringLiteral(
               R"((?<![\p{Ll}\p{Lu}\d])(%1{%2}|%1(?:[ ,'"]+%1){%3})(?!%1|[\p{Ll}\p{Lu}\d]))")
        .arg(u'[' + QStringList(kinds.begin(), kinds.end()).join(QString()) + u']',
             QString::number(setup.words.length()), QString::number(setup.words.length() - 1));
}

QStringList colourSpellings(const Setup& setup, Answer answer) {
    QStringList spellings;
    for (const char32_t* signs :
         {U"-YG", U"byg", U"012", U"BYG", U"-yg", U"xyg", U"XYG", U"_YG", U"_yg", U".yg", U".YG",
          U"⬛🟨🟩", U"⬜🟨🟩", U"灰黄绿", U"灰黃綠"})
        spellings << spelledAnswer(setup, answer, signs);
    const QStringList digits =
        spelledAnswer(setup, answer, U"012").split(QString(), Qt::SkipEmptyParts);
    return spellings << digits.join(u' ') << digits.join(u',');
}

} // namespace

ConsolePlay wordConsole() {
    // Rating every word against every other takes Python a while.
    return {wordPattern, 20, colourSpellings};
}

} // namespace guesswork

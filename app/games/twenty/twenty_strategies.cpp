#include "games/twenty/twenty_game.h"

#include "base/format.h"
#include "base/text.h"
#include "games/twenty/codes.h"

namespace guesswork {
namespace {

QString askingOfItems(const Reasoning& why, const QString& reason) {
    constexpr qsizetype longestSaid = 36;
    const int items = std::popcount(itemsAsked(why.turn.move.guess));
    if (items == 1)
        return joined(Text::tr("Is it %1?").arg(why.guess), reason);
    return joined(
        why.guess.size() <= longestSaid
            ? Text::tr("Is it one of %1?").arg(why.guess)
            : Text::tr("Is it one of the %1 marked items?").arg(emphasised(countText(items))),
        reason);
}

/// Fills in the chances of yes and of no.
QString withChances(const Reasoning& why, const QString& reason) {
    if (!why.frame.shows(Figure::Left))
        return askingOfItems(why, {});
    const Position& position = *why.turn.before;
    const ItemSet asked = itemsAsked(why.turn.move.guess);
    const QString said =
        why.frame.isPlain() ? Text::tr("The chances are %1 for yes and %2 for no.") : reason;
    return askingOfItems(why, said.arg(percentText(chanceOfItems(position, asked)),
                                       percentText(chanceOfItems(position, ~asked))));
}

QString hammingSentence(const Reasoning& why) {
    const auto place = static_cast<int>(hammingReading(*why.turn.before).bits.size()) + 1;
    const HammingCode code(why.frame.setup().range.size());
    // Questions by hand can leave a doubt that outlasts the code's own.
    if (place > code.length() || why.frame.isPlain())
        return askingOfItems(why, {});
    return askingOfItems(why,
                         Text::tr("Their codewords have a %1 as bit %2.")
                             .arg(code.onesAt(place) == itemsAsked(why.turn.move.guess) ? 1 : 0)
                             .arg(place));
}

} // namespace

bool playsHamming(std::string_view strategy) {
    return strategy == "hamming";
}

std::vector<StrategyInfo> twentyStrategies() {
    return {
        {"huffman",
         {QT_TRANSLATE_NOOP("Phrase", "Huffman"), QT_TRANSLATE_NOOP("Phrase", "Best on average")},
         QT_TRANSLATE_NOOP("Phrase", "top split of Huffman's tree"),
         [](const Reasoning& why) {
             return withChances(why, Text::tr("Huffman's tree splits here: %1 against %2."));
         }},
        {"fano",
         {QT_TRANSLATE_NOOP("Phrase", "Fano"), QT_TRANSLATE_NOOP("Phrase", "Even split")},
         QT_TRANSLATE_NOOP("Phrase", "most even cut, likeliest first"),
         [](const Reasoning& why) {
             return withChances(
                 why, Text::tr("With the likeliest first, the most even cut is %1 against %2."));
         }},
        {"binary", QT_TRANSLATE_NOOP("Phrase", "First half"),
         QT_TRANSLATE_NOOP("Phrase", "first half of what is left"),
         [](const Reasoning& why) {
             return withChances(why,
                                Text::tr("That is the first half of what is left: %1 against %2."));
         }},
        {"one-by-one", QT_TRANSLATE_NOOP("Phrase", "One by one"),
         QT_TRANSLATE_NOOP("Phrase", "likeliest item left"),
         [](const Reasoning& why) {
             return withChances(why, Text::tr("No item left is likelier: %1 against %2."));
         }},
        {"hamming",
         {QT_TRANSLATE_NOOP("Phrase", "Hamming"), QT_TRANSLATE_NOOP("Phrase", "Catch the lie")},
         QT_TRANSLATE_NOOP("Phrase", "items alike in bit j"),
         hammingSentence}};
}

} // namespace guesswork

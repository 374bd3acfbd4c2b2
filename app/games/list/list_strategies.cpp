#include "games/list/list_game.h"

#include "base/format.h"
#include "base/text.h"
#include "games/common/numbers/numbers.h"
#include "list/facts.h"
#include "model/frame.h"

namespace guesswork {
namespace {

QString withIndex(const QString& sentence, const Reasoning& why) {
    return sentence.arg(
        why.frame.isPlain()
            ? why.guess
            : Text::tr("%1, at index %2").arg(why.guess, numberText(why.turn.move.guess)));
}

} // namespace

std::vector<StrategyInfo> listStrategyInfos() {
    return {
        {"binary",
         {QT_TRANSLATE_NOOP("Phrase", "Binary search"), QT_TRANSLATE_NOOP("Phrase", "Halving")},
         "⌊(%1 + %2) / 2⌋",
         [](const Reasoning& why) {
             return withIndex(Text::tr("Look at the middle item: %1."), why);
         }},
        {"linear",
         {QT_TRANSLATE_NOOP("Phrase", "Linear search"),
          QT_TRANSLATE_NOOP("Phrase", "From the left")},
         "low",
         [](const Reasoning& why) {
             return withIndex(Text::tr("Look at the first item left: %1."), why);
         }},
        {"random", QT_TRANSLATE_NOOP("Phrase", "Random"),
         QT_TRANSLATE_NOOP("Phrase", "any of %1 … %2"),
         [](const Reasoning& why) { return withIndex(Text::tr("Chance picks %1."), why); }},
        {"median",
         {QT_TRANSLATE_NOOP("Phrase", "Weighted median"),
          QT_TRANSLATE_NOOP("Phrase", "Halve the chances")},
         QT_TRANSLATE_NOOP("Phrase", "first x with P(≤ x) ≥ ½"),
         [](const Reasoning& why) {
             return withChances(
                 Text::tr("Look at %1, which halves the odds: %2 before it and %3 after."), why);
         }},
        mostBitsStrategy(),
        {"optimal",
         {QT_TRANSLATE_NOOP("Phrase", "Optimal"), QT_TRANSLATE_NOOP("Phrase", "Best on average")},
         QT_TRANSLATE_NOOP("Phrase", "best root of %1 … %2"),
         [](const Reasoning& why) {
             if (why.frame.isPlain())
                 return Text::tr("Look at %1, which needs the fewest looks on average.")
                     .arg(why.guess);
             return withChances(
                 Text::tr(
                     "Look at %1, the root of the tree with the lowest average: %2 before it and %3 after."),
                 why);
         },
         true},
    };
}

} // namespace guesswork

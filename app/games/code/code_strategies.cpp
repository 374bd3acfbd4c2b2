#include "games/code/code_game.h"

#include "base/format.h"
#include "base/text.h"
#include "game/scores.h"
#include "games/common/numbers/numbers.h"
#include "model/frame.h"

namespace guesswork {
namespace {

QString minimaxSentence(const Reasoning& why) {
    if (!why.frame.shows(Figure::Left))
        return {};
    const Count largest = std::ranges::max(why.turn.split.branches, {}, &Branch::count).count;
    return Text::tr("Guess %1: at worst it leaves %2 code(s), and no guess does better.", "",
                    pluralOf(largest))
        .arg(why.guess, countText(largest));
}

QString expectedSizeSentence(const Reasoning& why) {
    if (!why.frame.shows(Figure::Left))
        return {};
    double expected = 0;
    for (const Branch& branch : why.turn.split.branches)
        expected += branch.chance * static_cast<double>(branch.count);
    return Text::tr("Guess %1: it leaves the fewest codes on average, %2.")
        .arg(why.guess, decimalText(expected, 1));
}

} // namespace

std::vector<StrategyInfo> codeStrategies() {
    return {
        {"minimax",
         {QT_TRANSLATE_NOOP("Phrase", "Minimax"), QT_TRANSLATE_NOOP("Phrase", "Safest guess")},
         QT_TRANSLATE_NOOP("Phrase", "x with the smallest largest part"),
         minimaxSentence},
        mostBitsStrategy(),
        {"most-parts",
         {QT_TRANSLATE_NOOP("Phrase", "Most parts"), QT_TRANSLATE_NOOP("Phrase", "Most answers")},
         QT_TRANSLATE_NOOP("Phrase", "x with the most parts"),
         [](const Reasoning& why) {
             return Text::tr("Guess %1: it can get %2 different answers, and no guess gets more.")
                 .arg(why.guess, countText(std::ssize(why.turn.split.branches)));
         }},
        {"expected-size",
         {QT_TRANSLATE_NOOP("Phrase", "Expected size"), QT_TRANSLATE_NOOP("Phrase", "Fewest left")},
         QT_TRANSLATE_NOOP("Phrase", "x with least Σ part²"),
         expectedSizeSentence},
        {"random", QT_TRANSLATE_NOOP("Phrase", "Random"),
         QT_TRANSLATE_NOOP("Phrase", "any code that fits"),
         [](const Reasoning& why) {
             return Text::tr("Chance picks %1 from the codes that still fit.").arg(why.guess);
         }},
        {"first-consistent", QT_TRANSLATE_NOOP("Phrase", "First that fits"),
         QT_TRANSLATE_NOOP("Phrase", "lowest code that fits"),
         [](const Reasoning& why) {
             return Text::tr("Guess %1, the lowest code that fits every answer so far.")
                 .arg(why.guess);
         }},
        {"genetic",
         {QT_TRANSLATE_NOOP("Phrase", "Genetic algorithm"),
          QT_TRANSLATE_NOOP("Phrase", "Breeding codes")},
         QT_TRANSLATE_NOOP("Phrase", "breed codes until one fits"),
         [](const Reasoning& why) {
             return Text::tr("Guess %1, bred until it fits every answer so far.").arg(why.guess);
         }},
        {"optimal",
         {QT_TRANSLATE_NOOP("Phrase", "Best mean"), QT_TRANSLATE_NOOP("Phrase", "Best on average")},
         QT_TRANSLATE_NOOP("Phrase", "x with the least mean"),
         [](const Reasoning& why) {
             return Text::
                 tr("Guess %1: an exact search shows that no other guess needs fewer guesses on average.")
                     .arg(why.guess);
         }},
    };
}

} // namespace guesswork

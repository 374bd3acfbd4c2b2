#include "base/format.h"
#include "base/text.h"
#include "game/scores.h"
#include "games/common/numbers/numbers.h"
#include "games/word/word_game.h"

#include <algorithm>

namespace guesswork {
namespace {

QString tellMostBits(const Reasoning& why) {
    return mostBitsStrategy().sentence.tell(why);
}

QString tellSmallestLargestPart(const Reasoning& why) {
    if (!why.frame.shows(Figure::Left))
        return {};
    const Count largest = std::ranges::max(why.turn.split.branches, {}, &Branch::count).count;
    return Text::tr("Guess %1: at worst it leaves %2 word(s), and no guess does better.", "",
                    pluralOf(largest))
        .arg(why.guess, countText(largest));
}

QString tellMostPatterns(const Reasoning& why) {
    return Text::tr("Guess %1: it can get %2 different answers, and no guess gets more.")
        .arg(why.guess, countText(std::ssize(why.turn.split.branches)));
}

QString tellFewestLeft(const Reasoning& why) {
    if (!why.frame.shows(Figure::Left))
        return {};
    double expected = 0;
    for (const Branch& branch : why.turn.split.branches)
        expected += branch.chance * static_cast<double>(branch.count);
    return Text::tr("Guess %1: it leaves the fewest words on average, %2.")
        .arg(why.guess, decimalText(expected, 1));
}

QString tellDrawnWord(const Reasoning& why) {
    return Text::tr("Chance picks %1 from the words that still fit.").arg(why.guess);
}

QString tellFirstThatFits(const Reasoning& why) {
    return Text::tr("Guess %1, the first word on the list that fits every answer so far.")
        .arg(why.guess);
}

QString tellLeastMean(const Reasoning& why) {
    return Text::
        tr("Guess %1: an exact search shows that no other guess needs fewer guesses on average.")
            .arg(why.guess);
}

/// No strategy's reason holds for an opening that it was given.
template <QString (*tell)(const Reasoning&)>
QString unlessGiven(const Reasoning& why) {
    return isFixedOpening(why.frame, why.turn)
               ? Text::tr("Guess %1, the opening that was given.").arg(why.guess)
               : tell(why);
}

} // namespace

bool isFixedOpening(const Frame& frame, const PlayedTurn& turn) {
    return !frame.setup().first.empty() && turn.byStrategy && turn.before == frame.line().start;
}

std::vector<StrategyInfo> wordStrategies() {
    StrategyInfo mostBits = mostBitsStrategy();
    mostBits.sentence = unlessGiven<tellMostBits>;
    return {
        mostBits,
        {"minimax",
         {QT_TRANSLATE_NOOP("Phrase", "Minimax"), QT_TRANSLATE_NOOP("Phrase", "Safest guess")},
         QT_TRANSLATE_NOOP("Phrase", "x with the smallest largest part"),
         unlessGiven<tellSmallestLargestPart>},
        {"most-parts",
         {QT_TRANSLATE_NOOP("Phrase", "Most parts"), QT_TRANSLATE_NOOP("Phrase", "Most answers")},
         QT_TRANSLATE_NOOP("Phrase", "x with the most parts"),
         unlessGiven<tellMostPatterns>},
        {"expected-size",
         {QT_TRANSLATE_NOOP("Phrase", "Expected size"), QT_TRANSLATE_NOOP("Phrase", "Fewest left")},
         QT_TRANSLATE_NOOP("Phrase", "x with least Σ part²"),
         unlessGiven<tellFewestLeft>},
        {"random", QT_TRANSLATE_NOOP("Phrase", "Random"),
         QT_TRANSLATE_NOOP("Phrase", "any word that fits"), unlessGiven<tellDrawnWord>},
        {"first-consistent", QT_TRANSLATE_NOOP("Phrase", "First word that fits"),
         QT_TRANSLATE_NOOP("Phrase", "first word that fits"), unlessGiven<tellFirstThatFits>},
        {"optimal",
         {QT_TRANSLATE_NOOP("Phrase", "Best mean"), QT_TRANSLATE_NOOP("Phrase", "Best on average")},
         QT_TRANSLATE_NOOP("Phrase", "x with the least mean"),
         unlessGiven<tellLeastMean>},
    };
}

} // namespace guesswork

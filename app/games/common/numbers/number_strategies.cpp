#include "games/common/numbers/numbers.h"

#include "base/format.h"
#include "base/text.h"
#include "game/scores.h"
#include "model/frame.h"
#include "number/facts.h"

namespace guesswork {
namespace {

StrategyPtr ownTreeOf(const Scene& scene) {
    return makeOwnTree(scene.play.ownTree,
                       scene.play.ownTreeCountsUp ? Unedited::Lowest : Unedited::Middle);
}

QString above(const Reasoning& why) {
    return countText(why.turn.before->span().high - why.turn.move.guess);
}

QString withCounts(const QString& sentence, const Reasoning& why) {
    if (!why.frame.shows(Figure::Left))
        return {};
    return sentence.arg(why.guess, countText(why.turn.move.guess - why.turn.before->span().low),
                        above(why));
}

} // namespace

QString withChances(const QString& sentence, const Reasoning& why) {
    if (!why.frame.shows(Figure::Left))
        return {};
    const auto chance = [&](Answer answer) {
        const Branch* branch = why.turn.split.find(answer);
        return percentText(branch ? branch->chance : 0);
    };
    return sentence.arg(why.guess, chance(Answer::Lower), chance(Answer::Higher));
}

std::vector<StrategyInfo> numberStrategies() {
    return {
        {"binary",
         {QT_TRANSLATE_NOOP("Phrase", "Binary search"), QT_TRANSLATE_NOOP("Phrase", "Halving")},
         "⌊(%1 + %2) / 2⌋",
         [](const Reasoning& why) {
             return withCounts(Text::tr("Guess the middle: %1, with %2 below it and %3 above."),
                               why);
         }},
        mostBitsStrategy(),
        {"random", QT_TRANSLATE_NOOP("Phrase", "Random"),
         QT_TRANSLATE_NOOP("Phrase", "any of %1 … %2"),
         [](const Reasoning& why) {
             return withCounts(Text::tr("Chance picks %1, with %2 below it and %3 above."), why);
         }},
        {"linear", QT_TRANSLATE_NOOP("Phrase", "Counting up"), QT_TRANSLATE_NOOP("Phrase", "low"),
         [](const Reasoning& why) {
             if (!why.frame.shows(Figure::Left))
                 return QString();
             return Text::tr("Guess the lowest number left: %1, with %2 above it.")
                 .arg(why.guess, above(why));
         }},
        {"least-informative", QT_TRANSLATE_NOOP("Phrase", "Least information"),
         QT_TRANSLATE_NOOP("Phrase", "x with the fewest bits"),
         [](const Reasoning& why) {
             if (!why.frame.shows(Figure::Bits))
                 return Text::tr("Guess %1: its answer is the easiest to foresee.").arg(why.guess);
             return Text::
                 tr("Guess %1: its answer is the easiest to foresee, and so is worth the least, %2 bits.")
                     .arg(why.guess, bitsText(why.turn.split.bits));
         }},
        {"median",
         {QT_TRANSLATE_NOOP("Phrase", "Weighted median"),
          QT_TRANSLATE_NOOP("Phrase", "Halve the chances")},
         QT_TRANSLATE_NOOP("Phrase", "first x with P(≤ x) ≥ ½"),
         [](const Reasoning& why) {
             return withChances(
                 Text::tr("Guess %1, which halves the odds: %2 below it and %3 above."), why);
         }},
        {"optimal",
         {QT_TRANSLATE_NOOP("Phrase", "Best mean"), QT_TRANSLATE_NOOP("Phrase", "Best on average")},
         QT_TRANSLATE_NOOP("Phrase", "least-mean root of %1 … %2"),
         [](const Reasoning& why) {
             if (why.frame.isPlain())
                 return Text::tr("Guess %1, which needs the fewest guesses on average.")
                     .arg(why.guess);
             return withChances(
                 Text::tr(
                     "Guess %1, the root of the tree with the lowest average: %2 below it and %3 above."),
                 why);
         },
         true},
        {"own-tree", QT_TRANSLATE_NOOP("Phrase", "Your own tree"),
         QT_TRANSLATE_NOOP("Phrase", "the tree's node for %1 … %2"),
         [](const Reasoning& why) {
             return joined(
                 withCounts(Text::tr("The tree says %1, with %2 below it and %3 above."), why),
                 why.frame.editsTree() && !why.frame.isForHandout
                     ? Text::tr("Type, click or press ↑ ↓ to change it.")
                     : QString());
         },
         false, StrategyInfo::ByHand{ownTreeOf, mostNumbersInOwnTree}},
    };
}

StrategyInfo mostBitsStrategy() {
    return {
        "entropy", QT_TRANSLATE_NOOP("Phrase", "Most information"),
        QT_TRANSLATE_NOOP("Phrase", "x with the most bits"), [](const Reasoning& why) {
            if (!why.frame.shows(Figure::Bits))
                return Text::tr("Guess %1: its answer is the hardest to foresee.").arg(why.guess);
            return Text::
                tr("Guess %1: its answer is the hardest to foresee, and so is worth the most, %2 bits.")
                    .arg(why.guess, bitsText(why.turn.split.bits));
        }};
}

} // namespace guesswork

#include "game/complaint.h"

#include "base/format.h"
#include "base/text.h"
#include "game/game_ui.h"

namespace guesswork {
namespace {

QString unknownStrategyText(const Error& error, const Setup& setup) {
    QStringList names;
    for (const std::string_view name : strategyNames(setup.game))
        names << QString::fromUtf8(name);
    return Text::tr("This game has no strategy “%1”. Choose one of: %2.")
        .arg(excerpt(QString::fromStdString(error.name())), listText(names));
}

} // namespace

Complaint complaintOf(const Error& error, const Scene& scene) {
    if (const auto own = scene.play.game->words.complaint(error, scene))
        return *own;
    const QString value = numberText(error.value());
    const QString low = numberText(error.allowed().low);
    const QString high = numberText(error.allowed().high);
    switch (error.problem()) {
    case Problem::ReversedRange:
        return {Text::tr("The range starts at %1 but ends at %2. Put the lower number first.")
                    .arg(low, high),
                "min max"};
    case Problem::NumberOutOfBounds:
        return {Text::tr("The range cannot reach %1. In this game it must lie within %2 to %3.")
                    .arg(value, low, high),
                "min max"};
    case Problem::TooManyForOdds:
        return {
            Text::tr(
                "Uneven odds take at most %1 numbers, not %2. Choose a smaller range or even odds.")
                .arg(countText(error.allowed().high), countText(error.value())),
            "prior max"};
    case Problem::BadMean:
        return {Text::tr("The mean is too far from 0. Choose one in or near the range."), "prior"};
    case Problem::BadDeviation:
        return {Text::tr("The standard deviation must be a number above 0."), "prior"};
    case Problem::BadRatio:
        return {Text::tr("The ratio must be a number above 0."), "prior"};
    case Problem::BadExponent:
        return {Text::tr("The exponent is too far from 0. Choose one such as 1."), "prior"};
    case Problem::BadWeight:
        return {Text::tr("The weight of %1 must be a number that is 0 or more.").arg(value),
                "prior"};
    case Problem::NoWeight:
        return {Text::tr("Every weight is 0. Give at least one number a weight above 0."), "prior"};
    case Problem::TooManyWeights:
        return {
            Text::tr(
                "There are more weights (%1) than numbers from %2 to %3. Remove some or widen the range.")
                .arg(countText(error.value()), low, high),
            "prior max"};
    case Problem::BadLies:
        return {Text::tr("The number of lies must be from %1 to %2, not %3.").arg(low, high, value),
                "lies"};
    case Problem::BadLieChance:
        return {Text::tr("The chance of a lie must be from 0 to 1."), "lie-chance"};
    case Problem::TooManyLies:
        return {
            Text::tr(
                "More lies are asked for (%1) than the game allows (%2). Tell fewer or allow more.")
                .arg(value, high),
            "lie-at lies"};
    case Problem::UnknownStrategy:
        return {unknownStrategyText(error, scene.play.setup), "strategy"};
    case Problem::TooManyForStrategy:
        return {
            Text::tr(
                "The strategy “%1” takes at most %2 numbers, not %3. Choose a smaller range or another strategy.")
                .arg(scene.play.game->strategy(error.name()).title.text(),
                     countText(error.allowed().high), countText(error.value())),
            "strategy"};
    case Problem::BadSecret:
        return {Text::tr("The secret cannot be %1. Choose a number from %2 to %3.")
                    .arg(value, low, high),
                "secret"};
    case Problem::BadGuess:
        return {Text::tr("The guess cannot be %1. Choose a number from %2 to %3.")
                    .arg(value, low, high),
                "guesses"};
    case Problem::NoProgress:
        return {
            Text::tr(
                "The guess %1 rules nothing out, so the game would never end. Choose another strategy.")
                .arg(guessText(scene, error.value())),
            "strategy"};
    default: // Each of the others belongs to one game, which has words for it.
        return {QString::fromUtf8(error.what()), "game"};
    }
}

QString describe(const Fault& fault, const Scene& scene) {
    try {
        std::rethrow_exception(fault.thrown);
    } catch (const Error& error) {
        return complaintOf(error, scene).sentence;
    } catch (const std::exception&) {
        return fault.message();
    }
}

} // namespace guesswork

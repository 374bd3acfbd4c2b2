#include "panels/review_words.h"

#include "base/text.h"
#include "game/scores.h"

#include <algorithm>
#include <span>

namespace guesswork {
namespace {

// Shares of the information that the best guess would have brought.
constexpr double bestShare = 0.999;
constexpr double goodShare = 0.9;
constexpr double fairShare = 0.6;

/// In bits. Halving an odd count is off by less than this, and is no luck to speak of.
constexpr double someLuck = 0.3;

double skillShare(const PlayedTurn& turn) {
    constexpr double nothing = 1e-9;
    if (turn.best.information > nothing)
        return turn.split.information / turn.best.information;
    // Nothing is left to learn, so the one good guess is that which ends the game.
    return turn.after && turn.after->found() ? 1 : 0;
}

} // namespace

QString skillWord(const PlayedTurn& turn) {
    const double share = skillShare(turn);
    return share >= bestShare   ? Text::tr("the best")
           : share >= goodShare ? Text::tr("good")
           : share >= fairShare ? Text::tr("fair")
           : share > 1e-9       ? Text::tr("weak")
                                : Text::tr("wasted");
}

QString luckWord(double bits) {
    constexpr double muchLuck = 1.5;
    return bits >= muchLuck    ? Text::tr("very lucky")
           : bits >= someLuck  ? Text::tr("lucky")
           : bits <= -muchLuck ? Text::tr("very unlucky")
           : bits <= -someLuck ? Text::tr("unlucky")
                               : Text::tr("as expected");
}

QString reviewSummary(const Line& line) {
    double guesses = 0;
    double shares = 0;
    double least = 1;
    double luck = 0;
    for (const auto& turn : std::span(line.turns).first(line.answersShown())) {
        luck += turn->luck().value_or(0);
        if (!turn->move.byHand)
            continue;
        ++guesses;
        shares += skillShare(*turn);
        least = std::min(least, skillShare(*turn));
    }
    if (guesses == 0)
        return {};
    return joined(least >= bestShare ? Text::tr("Every guess was as good as it could be.")
                  : shares >= goodShare * guesses ? Text::tr("You chose your guesses well.")
                  : shares >= fairShare * guesses
                      ? Text::tr("Some guesses could have told you more.")
                      : Text::tr("Better guesses would have told you much more."),
                  luck >= 2 * someLuck    ? Text::tr("Luck was on your side.")
                  : luck <= -2 * someLuck ? Text::tr("Luck was against you.")
                                          : Text::tr("On the whole, luck made little difference."));
}

QString reviewBesideAi(const Frame& frame) {
    if (!frame.ratings || !frame.ratings->aiGame || !frame.shows(Figure::Best))
        return {};
    const Scene& scene = *frame.scene;
    const Record& game = *frame.ratings->aiGame;
    constexpr std::size_t mostListed = 12;
    QStringList guesses;
    for (const Step& step : std::span(game.steps).first(std::min(mostListed, game.steps.size())))
        guesses << guessLabel(scene, step.turn.guess);
    if (game.steps.size() > mostListed)
        guesses << QStringLiteral("…");
    return Text::tr("Your score: %1. With this secret, “%2” scores %3, by %4.")
        .arg(scoreText(scene, frame.line().score()), strategyTitle(scene, scene.play.strategy),
             scoreText(scene, game.score), guesses.join(QStringLiteral(" → ")));
}

} // namespace guesswork

#include "panels/review_words.h"

#include "base/text.h"
#include "game/scores.h"

#include <algorithm>
#include <span>

namespace guesswork {
namespace {

// Steps of Review::skill().
constexpr double bestShare = 0.999;
constexpr double goodShare = 0.9;
constexpr double fairShare = 0.6;

} // namespace

QString skillWord(const Frame& frame, const PlayedTurn& turn) {
    if (!turn.move.byHand)
        return turn.byStrategy ? Text::tr("the AI’s") : Text::tr("off the strategy");
    const auto share = frame.ui().review.skill(frame, turn);
    if (!share)
        return {};
    return share >= bestShare   ? Text::tr("the best")
           : share >= goodShare ? Text::tr("good")
           : share >= fairShare ? Text::tr("fair")
           : share > 1e-9       ? Text::tr("weak")
                                : Text::tr("wasted");
}

QString skillSummary(const Frame& frame, const QString& fair, const QString& weak) {
    double guesses = 0;
    double shares = 0;
    double least = 1;
    for (const auto& turn : std::span(frame.line().turns).first(frame.line().answersShown())) {
        const auto share = turn->move.byHand ? frame.ui().review.skill(frame, *turn) : std::nullopt;
        if (!share)
            continue;
        ++guesses;
        shares += *share;
        least = std::min(least, *share);
    }
    return guesses == 0                    ? QString()
           : least >= bestShare            ? Text::tr("Every guess was as good as it could be.")
           : shares >= goodShare * guesses ? Text::tr("You chose your guesses well.")
           : shares >= fairShare * guesses ? fair
                                           : weak;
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

#include "games/liar/liar_game.h"

#include "base/format.h"
#include "base/text.h"
#include "games/liar/liar_words.h"
#include "liar/facts.h"
#include "model/frame.h"
#include "model/scene_edits.h"
#include "number/facts.h"
#include "shared/limits.h"

namespace guesswork {
namespace {

class LiarMaths : public NumberMaths {
    std::vector<Bound> bounds(const Game& game) const override {
        return {{"volume_bound", volumeBound(*game.start()),
                 Text::tr("Berlekamp's volume bound on the worst case"), Text::tr("volume bound"),
                 Text::tr("volume bound")},
                {"yes_no_bound", yesNoBound(game.secretCount()),
                 Text::tr("Questions to be sure with no lies, ⌈log₂n⌉")}};
    }
};

QString volumeSentence(const Reasoning& why) {
    if (why.frame.isPlain())
        return asking(why, Text::tr("That splits what could have happened most evenly."));
    const VolumeSplit volumes = volumeSplit(*why.turn.before, why.turn.move.guess);
    const double both = volumes.no + volumes.yes;
    return asking(why, Text::tr("That splits the volume most evenly: %1 for no, %2 for yes.")
                           .arg(percentText(volumes.no / both), percentText(volumes.yes / both)));
}

QString repeatSentence(const Reasoning& why) {
    const PlayedTurn* last = why.frame.line().lastAnswered();
    return asking(why, last && last->move.guess == why.turn.move.guess
                           ? Text::tr("The last answer may have been a lie, so ask again.")
                           : Text::tr("That is the middle of what is left."));
}

const GreaterThanNotation liarNotation;
const LiarWords liarWords;
const LiarBoard liarBoard;
const LiarMaths liarMaths;

} // namespace

const GameUi& liarGame() {
    static const GameUi game{
        .name = "liar",
        .usual = {GameKind::Liar},
        .shape = {.endsOnGuess = false, .truthful = false},
        .options = {lowOption(), highOption(),
                    menuOption("lies",
                               QT_TRANSLATE_NOOP(
                                   "Phrase", "liar: the most lies in a game, 0 to 3 (default: 1)"),
                               {QT_TRANSLATE_NOOP("Phrase", "Lies"), allowedLies, &Setup::lies}),
                    lieChanceOption(), lieAtOption()},
        .strategies = {{"volume", QT_TRANSLATE_NOOP("Phrase", "Halve the volume"),
                        QT_TRANSLATE_NOOP("Phrase", "g that most nearly halves the volume"),
                        volumeSentence},
                       {"repeat", QT_TRANSLATE_NOOP("Phrase", "Ask again"), "⌊(%1 + %2) / 2⌋",
                        repeatSentence},
                       {"optimal", QT_TRANSLATE_NOOP("Phrase", "Best worst case"),
                        QT_TRANSLATE_NOOP("Phrase", "g with the best worst case"),
                        [](const Reasoning& why) {
                            return asking(why,
                                          Text::tr("No other question has a shorter worst case."));
                        }}},
        .rivals = {"volume", "repeat"},
        .notation = liarNotation,
        .words = liarWords,
        .board = liarBoard,
        .maths = liarMaths};
    return game;
}

QString asking(const Reasoning& why, const QString& reason) {
    return joined(Text::tr("Is it greater than %1?").arg(why.guess), reason);
}

Offer goOnWithALie(std::span<const Turn> turns) {
    return {Text::tr("Go on, allowing one lie"), [questions = asLiarTurns(turns)](Scene& scene) {
                Setup setup = scene.play.setup;
                setup.game = GameKind::Liar;
                setup.lies = 1;
                setup.odds = {};
                changeSetup(scene, liarGame(), setup);
                for (const Turn& turn : questions)
                    scene.play.moves.push_back({turn.guess, turn.answer});
                scene.view.beat = beatsOf(scene.play.moves) + 1;
            }};
}

} // namespace guesswork

#include "games/liar/liar_game.h"

#include "base/format.h"
#include "base/text.h"
#include "games/common/bits_review.h"
#include "games/common/charts.h"
#include "games/common/questions/lie_options.h"
#include "games/common/questions/lie_reports.h"
#include "games/common/trees.h"
#include "games/common/turn_counts.h"
#include "games/common/word_answers.h"
#include "games/liar/liar_words.h"
#include "liar/facts.h"
#include "model/frame.h"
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
        return asking(why, why.frame.line().lastAnswered()
                               ? QString()
                               : Text::tr("Yes and no would help about equally."));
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
const LineChart liarChart;
const LiarMaths liarMaths;

} // namespace

const GameUi& liarGame() {
    static const GameUi game{
        .name = "liar",
        .usual = {GameKind::Liar},

        .options = {lowOption(), highOption(),
                    menuOption("lies",
                               QT_TRANSLATE_NOOP(
                                   "Phrase", "liar: the most lies in a game, 0 to 3 (default: 1)"),
                               {QT_TRANSLATE_NOOP("Phrase", "Lies"), allowedLies, &Setup::lies}),
                    lieChanceOption(), lieAtOption()},
        .strategies = {{"volume",
                        {QT_TRANSLATE_NOOP("Phrase", "Halve the volume"),
                         QT_TRANSLATE_NOOP("Phrase", "Even split")},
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
        .answers = noOrYesAnswers(),
        .scoring = countOfQuestions,
        .words = liarWords,
        .board = liarBoard,
        .tree = treeOfQuestions,
        .chart = liarChart,
        .review = bitsReview,
        .maths = liarMaths,
        .reports = lieReports,
        .exercise = &liarExercise()};
    return game;
}

} // namespace guesswork

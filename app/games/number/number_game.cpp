#include "games/number/number_game.h"

#include "base/text.h"
#include "games/catalogue.h"
#include "games/common/bits_review.h"
#include "games/common/charts.h"
#include "games/common/numbers/number_exercise.h"
#include "games/common/numbers/numbers.h"
#include "games/common/tables/search_table.h"
#include "games/common/trees.h"
#include "games/common/turn_counts.h"
#include "games/common/word_answers.h"
#include "liar/facts.h"
#include "model/frame.h"
#include "model/scene_edits.h"
#include "number/facts.h"

namespace guesswork {
namespace {

/// Takes over turns that cannot all be true.
Offer goOnWithALie(std::span<const Turn> turns) {
    return {Text::tr("Go on, allowing one lie"), [questions = asLiarTurns(turns)](Scene& scene) {
                Setup setup = scene.play.setup;
                setup.game = GameKind::Liar;
                setup.lies = 1;
                setup.odds = {};
                changeSetup(scene, *openingScene(setup).play.game, setup);
                for (const Turn& turn : questions)
                    scene.play.moves.push_back({turn.guess, turn.answer});
                scene.view.beat = beatsOf(scene.play.moves) + 1;
            }};
}

class HigherOrLowerMaths : public GameMaths {
    std::optional<std::string> safestStrategy() const override { return "binary"; }
    std::optional<std::vector<Count>> decidingSizes(const Setup& setup,
                                                    const Split& split) const override {
        return sizesWithEvenOdds(setup, split);
    }

    std::vector<Bound> bounds(const Game& game) const override {
        return {{"guess_bound", guessBound(game.secretCount()),
                 Text::tr("Guesses to be sure of every number, ⌊log₂n⌋+1"),
                 Text::tr("guess bound ⌊log₂n⌋+1"), QStringLiteral("⌊log₂n⌋+1")},
                {"yes_no_bound", yesNoBound(game.secretCount()),
                 Text::tr("Yes/no questions to be sure, ⌈log₂n⌉"), Text::tr("yes/no bound ⌈log₂n⌉"),
                 Text::tr("yes/no ⌈log₂n⌉")}};
    }

    std::vector<Setup> growingSetups(Setup setup) const override {
        // The bounds step, and differ from each other, at the powers of two.
        constexpr Count mostInDetail = 10'000;
        return doublingSetups(setup, std::max(mostInDetail, setup.range.size()), mostInDetail);
    }

    std::optional<std::string> yardstick(const Scene& scene) const override {
        const bool byHand =
            scene.view.page == Page::Play && scene.play.game->strategy(scene.play.strategy).byHand;
        return byHand ? std::optional("optimal") : std::nullopt;
    }

    void addDetails(GuessRatings& ratings, const Frame& frame, const Task& task) const override {
        addSearchTable(ratings, frame, {frame.setup().range.size(), numberSearchTable}, task);
    }

    std::optional<Offer> wayOut(const Frame& frame) const override {
        if (frame.line().lastAnswered()->move.answer == Answer::Correct)
            return {};
        return goOnWithALie(frame.line().answeredTurns());
    }
};

const NumberWords numberWords;
const NumberBoard numberBoard;
const HigherOrLowerMaths numberMaths;
const GameReports numberReports;
const NumberExercise numberExercise;

} // namespace

const GameUi& numberGame() {
    static const GameUi game{.name = "number",
                             .usual = {GameKind::Number},
                             .options = {lowOption(), highOption()},
                             .takesOdds = true,
                             .strategies = numberStrategies(),
                             .rivals = {"binary", "random"},
                             .rareStrategies = {"least-informative", "median", "optimal"},
                             .notation = numberNotation,
                             .answers = higherOrLowerAnswers(),
                             .scoring = countOfGuesses,
                             .words = numberWords,
                             .board = numberBoard,
                             .tree = treeOfGuesses,
                             .chart = halvingChart,
                             .review = bitsReview,
                             .maths = numberMaths,
                             .reports = numberReports,
                             .exercise = &numberExercise,
                             .console = ConsolePlay{numberPattern, 2},
                             .panels = {searchTablePanel()}};
    return game;
}

} // namespace guesswork

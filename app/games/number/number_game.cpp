#include "games/number/number_game.h"

#include "base/numeral.h"
#include "base/text.h"
#include "base/typed.h"
#include "game/scores.h"
#include "games/catalogue.h"
#include "games/liar/liar_game.h"
#include "games/number/search_table.h"
#include "model/frame.h"
#include "model/scene_edits.h"
#include "number/facts.h"
#include "shared/referee.h"

#include <set>

namespace guesswork {
namespace {

std::vector<Setup> doublingSetups(Setup setup, Count most, Count mostInDetail) {
    std::set<Count> sizes{most};
    for (Count power = 2; power <= most; power *= 2) {
        sizes.insert(power);
        if (power < mostInDetail)
            sizes.insert({std::max<Count>(power - 1, 2), power + 1});
    }
    std::vector<Setup> setups;
    for (const Count size : sizes) {
        setup.range = {1, size};
        setups.push_back(setup);
    }
    return setups;
}

class HigherOrLowerMaths : public GameMaths {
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

const NumberNotation numberNotation;
const NumberWords numberWords;
const NumberBoard numberBoard;
const HigherOrLowerMaths numberMaths;

} // namespace

const GameUi& numberGame() {
    static const GameUi game{.name = "number",
                             .usual = {GameKind::Number},
                             .options = {lowOption(), highOption()},
                             .takesOdds = true,
                             .strategies = numberStrategies(),
                             .rivals = {"binary", "random"},
                             .notation = numberNotation,
                             .words = numberWords,
                             .board = numberBoard,
                             .maths = numberMaths,
                             .panels = {searchTablePanel()}};
    return game;
}

QString NumberNotation::write(const Scene&, Use, Value value, Range among) const {
    return briefNumberText(value, among);
}

Value NumberNotation::read(const Scene& scene, Use use, const QString& text) const {
    const Value value = readWholeNumber(text);
    if ((use == Use::Secret ? isSecret : isGuess)(scene.play.setup, value))
        return value;
    const Error error(use == Use::Secret ? Problem::BadSecret : Problem::BadGuess, value,
                      scene.play.setup.range);
    refuseCall(complaintOf(error, scene).sentence);
}

QStringList NumberNotation::splitGuesses(const QString& text) const {
    return listItems(text);
}

std::vector<Setup> NumberMaths::growingSetups(Setup setup) const {
    return doublingSetups(std::move(setup), 1000, 0);
}

void usePicks(Scene& scene, Range range, std::vector<double> weights, bool race) {
    const GameUi& game = scene.play.game->shape.paid && !race ? *scene.play.game : numberGame();
    changeSetup(scene, game, {game.usual.game, range});
    changeWeights(scene, std::move(weights), WeightSource::Picks);
    if (!race)
        return;
    changePage(scene, Page::Compare);
    scene.play.strategy = "optimal";
    scene.play.rivals = {"optimal", "binary"};
}

} // namespace guesswork

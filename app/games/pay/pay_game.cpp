#include "games/pay/pay_game.h"

#include "base/text.h"
#include "game/scores.h"
#include "games/number/number_game.h"
#include "games/pay/cost_measure.h"
#include "games/pay/cost_table_panel.h"

namespace guesswork {
namespace {

class PayWords : public NumberWords {
    Labels labels(const Scene& scene) const override {
        Labels labels = NumberWords::labels(scene);
        labels.title = Text::tr("Pay for wrong guesses");
        return labels;
    }
    QString opening(const Frame& frame) const override {
        return joined(NumberWords::opening(frame), Text::tr("A wrong guess costs its own value."));
    }
    QString remark(const Frame& /*frame*/, const PlayedTurn& turn) const override {
        return Text::tr("The bill is now %1.").arg(moneyText(turn.score));
    }
    QString epilogue(const Frame& frame) const override {
        return Text::tr("The bill comes to %1.").arg(moneyText(frame.line().score()));
    }
};

class PayBoard : public NumberBoard {
    QStringList figures(const Frame& frame) const override {
        const QString paid = moneyText(frame.line().score());
        if (!costsOf(frame) || !frame.shows(Figure::Exact))
            return {Text::tr("paid %1").arg(paid)};
        const bool best = &frame.engine->strategy() == frame.engine->best.get() &&
                          frame.scene->play.guesser != Guesser::Student;
        return {(best ? Text::tr("paid %1 of a sure budget of %2")
                      : Text::tr("paid %1; the cheapest worst case is %2"))
                    .arg(paid, moneyText(costsOf(frame)->cost(frame.setup().range)))};
    }
};

class PayMaths : public NumberMaths {
    std::optional<std::string> yardstick(const Scene& scene) const override {
        return scene.play.setup.range.size() <= CostTable::mostNumbers ? std::optional("min-cost")
                                                                       : std::nullopt;
    }
    void addDetails(GuessRatings& ratings, const Frame& frame, const Task& task) const override {
        if (costsOf(frame) && !ratings.options.empty())
            findCheapest(ratings, frame, task);
    }
    const Measure* measure(const Frame& frame) const override {
        return costsOf(frame) ? &cost_ : nullptr;
    }

    CostMeasure cost_;
};

std::vector<StrategyInfo> payStrategies() {
    std::vector<StrategyInfo> strategies{
        {"min-cost", QT_TRANSLATE_NOOP("Phrase", "Least cost"),
         QT_TRANSLATE_NOOP("Phrase", "x with least x + max(left, right)"),
         [](const Reasoning& why) {
             if (!why.frame.shows(Figure::Exact))
                 return QString();
             return Text::tr(
                        "Guess %1: whatever the answers, the rest of the game costs at most %2.")
                 .arg(why.guess, moneyText(costsOf(why.frame)->costOfGuess(why.turn.before->span(),
                                                                           why.turn.move.guess)));
         },
         true}};
    std::ranges::copy(numberStrategies(), std::back_inserter(strategies));
    // It knows nothing of money.
    StrategyInfo& optimal = *std::ranges::find(strategies, "optimal", &StrategyInfo::name);
    optimal.title = QT_TRANSLATE_NOOP("Phrase", "Fewest guesses on average");
    optimal.sentence = [](const Reasoning& why) {
        return Text::tr("Guess %1, which needs the fewest guesses on average, whatever they cost.")
            .arg(why.guess);
    };
    return strategies;
}

const PayWords payWords;
const PayBoard payBoard;
const PayMaths payMaths;

} // namespace

const GameUi& payGame() {
    static const Setup usual{GameKind::Pay};
    static const GameUi game{.name = "pay",
                             .usual = usual,
                             .shape = {.paid = true},
                             .options = numberGame().options,
                             .takesOdds = true,
                             .strategies = payStrategies(),
                             .rivals = {"min-cost", "binary"},
                             .notation = numberGame().notation,
                             .words = payWords,
                             .board = payBoard,
                             .maths = payMaths,
                             .panels = {costTablePanel()}};
    return game;
}

const CostTable* costsOf(const Frame& frame) {
    return frame.engine && frame.engine->best ? costTableOf(*frame.engine->best).get() : nullptr;
}

} // namespace guesswork

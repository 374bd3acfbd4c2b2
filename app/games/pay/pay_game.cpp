#include "games/pay/pay_game.h"

#include "base/text.h"
#include "game/scores.h"
#include "games/common/charts.h"
#include "games/common/numbers/number_exercise.h"
#include "games/common/numbers/numbers.h"
#include "games/common/trees.h"
#include "games/common/turn_counts.h"
#include "games/common/word_answers.h"
#include "games/pay/cost_measure.h"
#include "games/pay/cost_review.h"
#include "games/pay/cost_table_panel.h"

namespace guesswork {
namespace {

/// The score is the sum of the wrong guesses.
class Bill : public GuessCount {
    QString withUnit(const QString& amount) const override { return moneyText(amount); }
    QString tick(Score score) const override { return moneyText(score); }
    QString title() const override { return Text::tr("money paid"); }
    QString column() const override { return Text::tr("Paid"); }
    /// Neighbouring bills differ by chance, so fine bars would show only noise.
    double mostBars(double /*room*/) const override { return 30; }
    QString hintForOneTooFew() const override { return {}; }
};

class BillTree : public GuessTree {
    double rowHeight() const override { return 2.75; }
    /// The bill stands under a leaf, and beside any other node.
    void label(TreeNode& node, const Scene& scene, Range among) const override {
        GuessTree::label(node, scene, among);
        const double bill = 0.58 * static_cast<double>(moneyText(node.paid).size());
        node.leastRoom = node.isFolded() ? 0 : node.count > 1 ? node.width + 2 * bill : bill;
    }
    NodeCaptions captions(const TreeNode& node, const Scene& scene) const override {
        if (node.isFolded())
            return GuessTree::captions(node, scene);
        return {.aside = moneyText(node.paid)};
    }
    QString worstPathName() const override { return Text::tr("dearest path"); }
};

class PayExercise : public NumberExercise {
    Q_DECLARE_TR_FUNCTIONS(Exercise)

    QString scoreRule() const override {
        return tr(
            "A wrong guess costs its own value, and the right one is free. The score is the sum paid.");
    }
    std::vector<Method> methods(const Setup& setup) const override {
        std::vector<Method> methods = NumberExercise::methods(setup);
        methods.push_back(
            {"min-cost", 10,
             tr("The cost of one number, or of none, is 0. For a longer run, try each x in it: x plus the larger of the costs of the run below x and the run above x. The least such sum is the run's cost. Work from short runs to long ones. Guess the x that gives the cost of what is left; in a tie, the lowest."),
             tr("The run 201–202 costs 201. For 201–203, x = 201 gives 201 + 202, x = 202 gives 202 + 0, and x = 203 gives 203 + 201. So it costs 202, and the guess is 202.")});
        return methods;
    }
};

class PayWords : public NumberWords {
    QString ifCorrectText() const override {
        return Text::tr("if correct: stop, else pay the guess");
    }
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
    QString priceText(Score cost) const override { return u'+' + moneyText(cost); }
    QStringList figures(const Frame& frame) const override {
        const QString paid = moneyText(frame.line().score());
        if (!costsOf(frame) || !frame.shows(Figure::Exact))
            return {Text::tr("paid %1").arg(paid)};
        const bool best = &frame.engine->strategy() == frame.engine->best.get() &&
                          frame.scene->play.guesser != Guesser::Student &&
                          frame.line().followsStrategy();
        return {(frame.isPlain() ? Text::tr("paid %1; the best plan never needs more than %2")
                 : best          ? Text::tr("paid %1 of a sure budget of %2")
                                 : Text::tr("paid %1; the cheapest worst case is %2"))
                    .arg(paid, moneyText(costsOf(frame)->cost(frame.setup().range)))};
    }
};

class PayMaths : public NumberMaths {
    std::optional<std::string> safestStrategy() const override { return "min-cost"; }
    std::optional<double> meanBound(const Game& /*game*/, double /*secretBits*/) const override {
        return {};
    }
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
const Bill payScoring;
const BillTree billTree;
const CostReview costReview;
const GameReports payReports;
const PayExercise payExercise;

} // namespace

const GameUi& payGame() {
    static const Setup usual{GameKind::Pay};
    static const GameUi game{
        .name = "pay",
        .usual = usual,

        .options = {lowOption(), highOption()},
        .takesOdds = true,
        .strategies = payStrategies(),
        .rivals = {"min-cost", "binary"},
        .rareStrategies = {"entropy", "least-informative", "median", "optimal"},
        .notation = numberNotation,
        .answers = higherOrLowerAnswers(),
        .scoring = payScoring,
        .words = payWords,
        .board = payBoard,
        .tree = billTree,
        .chart = halvingChart,
        .review = costReview,
        .maths = payMaths,
        .reports = payReports,
        .exercise = &payExercise,
        // The table of least costs takes Python a while.
        .console = ConsolePlay{numberPattern, 10},
        .panels = {costTablePanel()}};
    return game;
}

const CostTable* costsOf(const Frame& frame) {
    return frame.engine && frame.engine->best ? costTableOf(*frame.engine->best).get() : nullptr;
}

} // namespace guesswork

#include "games/noisy/noisy_game.h"

#include "base/format.h"
#include "game/scores.h"
#include "games/common/bits_review.h"
#include "games/common/charts.h"
#include "games/common/questions/lie_options.h"
#include "games/common/trees.h"
#include "games/common/turn_counts.h"
#include "games/common/word_answers.h"
#include "games/noisy/noisy_reports.h"
#include "model/frame.h"
#include "noisy/facts.h"
#include "shared/referee.h"
#include "shared/split.h"

#include <algorithm>
#include <cmath>

namespace guesswork {
namespace {

/// Long games vary less for their length, so fewer of them will do.
double playedMean(const GamePtr& game, const StrategyPtr& strategy, const Task& task) {
    constexpr double enoughTurns = 4000;
    constexpr Count mostGames = 400;
    const Simulator simulator(game, {strategy});
    Batch batch{.games = 10, .threads = 1};
    double turns = 0;
    for (; batch.first < mostGames && turns < enoughTurns; batch.first += batch.games)
        turns +=
            simulator.run(batch, task).tallies.front().mean() * static_cast<double>(batch.games);
    return turns / static_cast<double>(batch.first);
}

/// No number is ever ruled out, so bits stand in for the counts, and the tree has no end.
class NoisyTree : public QuestionTree {
    Range spanOf(const Position& /*position*/) const override { return {}; }

    void describe(TreeNode& node, const Position& position, const Task& task) const override {
        QuestionTree::describe(node, position, task);
        if (node.parent >= 0)
            node.count = 0;
        node.label = decimalText(position.bitsLeft(task), 1);
    }

    void label(TreeNode& node, const Scene& scene, Range among) const override {
        QuestionTree::label(node, scene, among);
        if (!node.isFolded())
            return;
        node.caption = QCoreApplication::translate("Tree", "bits left");
        labelFolded(node);
    }

    void trim(std::vector<TreeNode>& nodes, int& /*now*/, const Scene& scene,
              const TreeWish& /*wish*/) const override {
        if (shows(scene, Figure::Left) && shows(scene, Figure::Bits))
            return;
        for (TreeNode& node : nodes)
            if (node.isFolded())
                node.label = node.caption = QString();
    }

    std::optional<Count> exportedLevels(const Game& /*game*/) const override { return 10; }

    void requireEnd() const override {
        refuseCall(NoisyWords::tr(
            "This tree has no end, since any answer may be wrong. Choose how many levels to show, as in --depth 4."));
    }
};

class NoisyChart : public LineChart {
    std::optional<Range> focus(const Position& position) const override {
        return likelyNumbers(position);
    }
    bool drawsSplit(bool /*besideChart*/) const override { return false; }
};

class NoisyMaths : public NumberMaths {
    std::optional<double> capacity(const Setup& setup) const override {
        return channelCapacity(setup.noise);
    }

    std::optional<double> meanBound(const Game& game, double secretBits) const override {
        // Fano's inequality: this much may stay unknown when the number is named.
        const double doubt = 1 - game.setup().confidence;
        if (game.secretCount() > 1)
            secretBits -= binaryEntropy(doubt) +
                          doubt * std::log2(static_cast<double>(game.secretCount() - 1));
        return NumberMaths::meanBound(game, secretBits);
    }

    /// A number that is named may be the wrong one.
    std::optional<Value> provenSecret(const Position& /*position*/) const override { return {}; }

    /// All that counts is how many more answers speak against each secret than the likeliest.
    std::vector<Value> courseKey(const Game& game, std::span<const Turn> turns) const override {
        std::vector<Value> doubts;
        for (Count index = 0; index < game.secretCount(); ++index)
            doubts.push_back(std::ssize(liesTold(game, turns, game.secretAt(index))));
        const Value least = std::ranges::min(doubts);
        for (Value& doubt : doubts)
            doubt -= least;
        return doubts;
    }

    Count mostSecretsForCourses() const override { return 128; }

    std::vector<Setup> growingSetups(Setup setup) const override {
        std::vector<Setup> setups = NumberMaths::growingSetups(std::move(setup));
        std::erase_if(setups, [](const Setup& each) {
            try {
                validate(each);
                return false;
            } catch (const Error&) {
                return true; // With this much noise it would take too many questions.
            }
        });
        return setups;
    }

    Analysis growthFigures(const GamePtr& game, const StrategyPtr& strategy,
                           const Task& task) const override {
        return {.mean = playedMean(game, strategy, task)};
    }

    QString growthSource(const Setup& /*setup*/) const override {
        return NoisyWords::tr("from games played, with even odds");
    }

    std::optional<double> growthFloor(const Game& game) const override {
        return meanBound(game, std::log2(static_cast<double>(game.secretCount())));
    }
};

template <double Setup::*Field>
GameOption chanceField(std::string_view name, Phrase caption, Phrase help) {
    GameOption option = chanceOption(name, help, Field);
    option.scope = GameOption::Scope::Heading;
    option.control = GameOption::TextField{
        caption, [](const Scene& scene) { return exactPercentText(scene.play.setup.*Field); }};
    return option;
}

QString bayesSentence(const Reasoning& why) {
    const double greater =
        posteriorChance(*why.turn.before, {why.turn.move.guess + 1, why.frame.setup().range.high});
    if (!why.frame.shows(Figure::Bits))
        return asking(why, NoisyWords::tr("That has a chance of %1, the nearest to half.")
                               .arg(percentText(greater)));
    return asking(
        why, NoisyWords::tr(
                 "That has a chance of %1, the nearest to half, so it promises the most: %2 bits.")
                 .arg(percentText(greater), bitsText(why.turn.split.information)));
}

QString leadSentence(const Reasoning& why) {
    const Count lead = leadOfYes(*why.turn.before, why.turn.move.guess);
    if (lead == 0)
        return asking(why,
                      NoisyWords::tr("That is the middle, and neither answer leads there yet."));
    return asking(why, (lead > 0 ? NoisyWords::tr("“Yes” leads by only %1 here, so ask again.")
                                 : NoisyWords::tr("“No” leads by only %1 here, so ask again."))
                           .arg(countText(std::abs(lead))));
}

const GreaterThanNotation noisyNotation;
const NoisyWords noisyWords;
const NoisyBoard noisyBoard;
const NoisyTree noisyTree;
const NoisyChart noisyChart;
const NoisyMaths noisyMaths;
const NoisyReports noisyReports;

} // namespace

const GameUi& noisyGame() {
    static const GameUi game{
        .name = "noisy",
        .usual = {GameKind::Noisy},

        .options = {lowOption(), highOption(),
                    chanceField<&Setup::noise>(
                        "noise", QT_TRANSLATE_NOOP("Phrase", "Noise"),
                        QT_TRANSLATE_NOOP(
                            "Phrase", "noisy: the chance that an answer is wrong (default: 0.1)")),
                    chanceField<&Setup::confidence>(
                        "confidence", QT_TRANSLATE_NOOP("Phrase", "Confidence"),
                        QT_TRANSLATE_NOOP(
                            "Phrase",
                            "noisy: the chance at which a number is named (default: 0.99)")),
                    lieAtOption()},
        .takesOdds = true,
        .strategies = {{"entropy",
                        {QT_TRANSLATE_NOOP("Phrase", "Bayes"),
                         QT_TRANSLATE_NOOP("Phrase", "Halve the chances")},
                        QT_TRANSLATE_NOOP("Phrase", "x with P(> x) nearest half"),
                        bayesSentence},
                       {"repeat", QT_TRANSLATE_NOOP("Phrase", "Ask again"),
                        QT_TRANSLATE_NOOP("Phrase", "the midpoint with the least lead"),
                        leadSentence}},
        .rivals = {"entropy", "repeat"},
        .notation = noisyNotation,
        .answers = noOrYesAnswers(),
        .scoring = countOfQuestions,
        .words = noisyWords,
        .board = noisyBoard,
        .tree = noisyTree,
        .chart = noisyChart,
        .review = bitsReview,
        .maths = noisyMaths,
        .reports = noisyReports,
        .responders = {Responder::Hidden, Responder::Class}};
    return game;
}

Range likelyNumbers(const Position& position) {
    constexpr Count leastMargin = 12;
    const Range all = position.span();
    if (all.size() <= mostNumbersShownWhole)
        return all;
    const Range bulk{posteriorQuantile(position, 0.2), posteriorQuantile(position, 0.8)};
    const Count margin = std::max(leastMargin, bulk.size() / 2);
    const Range around{std::max(all.low, bulk.low - margin),
                       std::min(all.high, bulk.high + margin)};
    return around.size() * 3 > all.size() ? all : around;
}

} // namespace guesswork

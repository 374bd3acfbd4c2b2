#include "games/twenty/twenty_game.h"

#include "base/text.h"
#include "game/items.h"
#include "games/common/bits_review.h"
#include "games/common/charts.h"
#include "games/common/questions/lie_options.h"
#include "games/common/questions/lie_reports.h"
#include "games/common/trees.h"
#include "games/common/turn_counts.h"
#include "games/common/word_answers.h"
#include "games/twenty/checks_panel.h"
#include "games/twenty/codes.h"
#include "games/twenty/letters.h"
#include "games/twenty/merges_panel.h"
#include "games/twenty/twenty_notation.h"
#include "number/facts.h"

#include <algorithm>

namespace guesswork {
namespace {

/// One bar for each question that some strategy would ask, under that strategy's name.
void rateStrategies(GuessRatings& ratings, const Frame& frame, const Task& task) {
    std::vector<StrategyQuestion> questions = strategyQuestions(*ratings.position);
    std::stable_partition(questions.begin(), questions.end(), [&](const StrategyQuestion& each) {
        return each.strategy == frame.scene->play.strategy;
    });
    ratings.options.clear();
    const auto add = [&](Value question, const QString& name) {
        if (ratings.find(question))
            return;
        ratings.options.push_back(rateGuess(*ratings.position, question, task));
        ratings.options.back().name = name;
    };
    for (const auto& [strategy, question] : questions)
        add(question, frame.ui().strategy(strategy).title.text());
    if (ratings.chosen)
        add(*ratings.chosen, frame.scene->play.moves.at(frame.line().guessesShown() - 1).byHand
                                 ? Text::tr("yours")
                                 : Text::tr("asked"));
    std::ranges::stable_sort(ratings.options, [](const Option& one, const Option& other) {
        return one.split.information > other.split.information + 1e-12;
    });
    ratings.best = {ratings.options.front().guess};
}

class SetTree : public QuestionTree {
    Range spanOf(const Position& /*position*/) const override { return {}; }

    void label(TreeNode& node, const Scene& scene, Range among) const override {
        QuestionTree::label(node, scene, among);
        if (node.kind != TreeNode::Kind::Guess)
            return;
        // A question about one item would look like the item itself.
        node.label += u'?';
        fitToLabel(node);
    }

    /// A question lights its set, and a leaf its item.
    Hover hoverOf(const TreeNode& node) const override { return treeOfGuesses.hoverOf(node); }
};

/// Any set may be asked about, so only the strategies' questions are rated.
class SetReview : public BitsReview {
    QString unbeatenText() const override {
        return Text::tr("%1 promised %2 bits, and no strategy’s question promised more.");
    }
    QString beatenText() const override {
        return Text::tr("%1 promised %2 bits; a strategy’s question, %3, promised %4.");
    }
};

class TwentyMaths : public GameMaths {
    std::vector<Bound> bounds(const Game& game) const override {
        return {{"yes_no_bound", yesNoBound(game.secretCount()),
                 Text::tr("Yes/no questions to be sure, with no lie, ⌈log₂n⌉"),
                 Text::tr("yes/no bound ⌈log₂n⌉"), Text::tr("yes/no ⌈log₂n⌉")}};
    }

    std::vector<Setup> growingSetups(Setup setup) const override {
        std::vector<Setup> setups;
        for (setup.range = {1, 2}; setup.range.high <= mostTwentyItems; ++setup.range.high)
            setups.push_back(setup);
        return setups;
    }

    void addDetails(GuessRatings& ratings, const Frame& frame, const Task& task) const override {
        ratings.details = workOutCodes(frame, task);
        if (!ratings.options.empty())
            rateStrategies(ratings, frame, task);
    }
};

Setup sixteenNumbers(int lies) {
    return {.game = GameKind::Twenty, .range = {1, 16}, .lies = lies};
}

std::vector<Variant> variants() {
    return {{QT_TRANSLATE_NOOP("Phrase", "Any yes/no question"), sixteenNumbers(0),
             [](const Setup& setup) { return setup.lies == 0 && !englishLetters().matches(setup); },
             [](Scene& scene) {
                 scene.play.items.clear();
                 scene.play.strategy = scene.play.game->strategies.front().name;
                 scene.play.rivals = scene.play.game->rivals;
                 scene.view.tab.reset();
             }},
            englishLetters(),
            {QT_TRANSLATE_NOOP("Phrase", "Catch the lie"), sixteenNumbers(1),
             [](const Setup& setup) { return setup.lies > 0; },
             [](Scene& scene) {
                 scene.play.items.clear();
                 scene.view.tab = checksPanel().id;
             }}};
}

const TwentyNotation twentyNotation;
const TwentyWords twentyWords;
const ItemBoard twentyBoard;
const TwentyMaths twentyMaths;
const SetTree twentyTree;
const SetReview twentyReview;

} // namespace

const GameUi& twentyGame() {
    static const GameUi game{
        .name = "twenty",
        .usual = sixteenNumbers(0),

        .options = {lowOption(), highOption(), itemsOption(),
                    menuOption("lies", QT_TRANSLATE_NOOP("Phrase", "twenty: 0 or 1 (default: 0)"),
                               {QT_TRANSLATE_NOOP("Phrase", "Lies"), {0, 1}, &Setup::lies}),
                    lieChanceOption(), lieAtOption()},
        .takesOdds = true,
        .strategies = twentyStrategies(),
        .rivals = {"huffman", "one-by-one"},
        .notation = twentyNotation,
        // A question names the side that holds the first item, so yes on the left keeps the order.
        .answers = yesOrNoAnswers(),
        .scoring = countOfQuestions,
        .words = twentyWords,
        .board = twentyBoard,
        .tree = twentyTree,
        .chart = rankChart,
        .review = twentyReview,
        .maths = twentyMaths,
        .reports = lieReports,
        .exercise = &twentyExercise(),
        .panels = {mergesPanel(), checksPanel()},
        .variants = variants(),
        .secretList = {.mostNames = mostTwentyItems}};
    return game;
}

} // namespace guesswork

#include "games/twenty/twenty_game.h"

#include "base/text.h"
#include "game/items.h"
#include "games/liar/liar_game.h"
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
        add(*ratings.chosen, Text::tr("yours"));
    std::ranges::stable_sort(ratings.options, [](const Option& one, const Option& other) {
        return one.split.information > other.split.information + 1e-12;
    });
    ratings.best = {ratings.options.front().guess};
}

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

} // namespace

const GameUi& twentyGame() {
    static const GameUi game{
        .name = "twenty",
        .usual = sixteenNumbers(0),
        .shape = {.onALine = false, .endsOnGuess = false, .truthful = false},
        .options = {lowOption(), highOption(), itemsOption(),
                    menuOption("lies", QT_TRANSLATE_NOOP("Phrase", "twenty: 0 or 1 (default: 0)"),
                               {QT_TRANSLATE_NOOP("Phrase", "Lies"), {0, 1}, &Setup::lies}),
                    lieChanceOption(), lieAtOption()},
        .takesOdds = true,
        .strategies = twentyStrategies(),
        .rivals = {"huffman", "one-by-one"},
        .notation = twentyNotation,
        .words = twentyWords,
        .board = twentyBoard,
        .maths = twentyMaths,
        .panels = {mergesPanel(), checksPanel()},
        .variants = variants(),
        .secretList = {.mostNames = mostTwentyItems}};
    return game;
}

} // namespace guesswork

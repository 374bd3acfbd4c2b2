#pragma once

#include "code/facts.h"
#include "guesswork/analysis.h"
#include "guesswork/play.h"
#include "model/engine.h"
#include "programs/runs/program_run.h"
#include "shared/referee.h"

#include <algorithm>
#include <cmath>
#include <concepts>

// What the core makes of the shipped lessons, to hold against what their texts say.

namespace guesswork::course {

/// A value from the core. A text may round it, but to a whole number only if it is one.
struct CoreFigure {
    CoreFigure(std::integral auto whole) : value(static_cast<double>(whole)) {}
    CoreFigure(double real) : value(real) {}

    bool isWrittenAs(const QString& numeral) const {
        const qsizetype point = numeral.indexOf(u'.');
        if (point < 0)
            return std::abs(numeral.toDouble() - value) < 1e-9;
        return numeral == QString::number(value, 'f', static_cast<int>(numeral.size() - point - 1));
    }

    double value;
};
using Figures = std::vector<CoreFigure>;

inline double percent(double share) {
    return std::round(100 * share);
}

/// One scene, played to its end by one strategy.
struct Facts {
    explicit Facts(Scene shown) : scene(std::move(shown)) {
        scene.view.page = Page::Play;
        const EnginePtr engine = buildEngine(scene, nullptr, {});
        game = engine->game;
        strategy = engine->contenders.front().strategy;
        exact = analyze(*game, *strategy);
        low = scene.play.setup.range.low;
        high = scene.play.setup.range.high;
        size = game->secretCount();
        games = scene.view.repeats.games;
        mean = exact.mean.value_or(NAN);
        worst = exact.worst.value_or(-1);

        std::vector<Value> opening;
        opening.reserve(scene.play.moves.size());
        for (const Move& move : scene.play.moves)
            opening.push_back(move.guess);
        record = play(*game, *strategy, *answerer(), scene.play.seed, opening);
    }

    AnswererPtr answerer() const {
        if (scene.play.responder == Responder::Adversary)
            return adversary(game, strategy);
        if (scene.play.responder == Responder::Hidden)
            return secretKeeper(game, scene.play.secret.value_or(game->drawSecret(scene.play.seed)),
                                scene.play.seed, scene.play.lieAt);
        std::vector<Answer> answers;
        for (const Move& move : scene.play.moves)
            if (move.answer)
                answers.push_back(*move.answer);
        return scriptedAnswers(answers);
    }

    Facts changed(auto change) const {
        Scene other = scene;
        change(other);
        return Facts(other);
    }
    Facts by(const std::string& name) const {
        return changed([&](Scene& other) { other.play.strategy = name; });
    }
    Facts rival(std::size_t index) const { return by(scene.play.rivals.at(index)); }
    Facts on(Range range) const {
        return changed([&](Scene& other) {
            other.play.setup.range = range;
            other.play.secret = range.high;
        });
    }
    Facts upTo(Value top) const { return on({low, top}); }
    Facts finding(Value number) const {
        return changed([&](Scene& other) { other.play.secret = number; });
    }

    // Turns count from 1.
    const Step& step(Count turn) const { return record.steps.at(turn - 1); }
    Value guess(Count turn) const { return step(turn).turn.guess; }
    Count left(Count turn) const { return step(turn).remaining.value(); }
    Count turns() const { return std::ssize(record.steps); }
    Value secret() const { return record.end->found().value(); }
    PositionPtr after(Count lastTurn) const {
        PositionPtr position = game->start();
        for (Count turn = 1; turn <= lastTurn; ++turn)
            position = position->after(step(turn).turn);
        return position;
    }

    Value item(Count turn) const { return itemAt(guess(turn)); }
    Count firstLie() const {
        std::vector<Turn> told;
        told.reserve(record.steps.size());
        for (const Step& made : record.steps)
            told.push_back(made.turn);
        return static_cast<Count>(liesTold(*game, told, secret()).at(0)) + 1;
    }

    double entropy() const { return game->start()->bitsLeft(); }
    double weight(Value number) const { return scene.play.setup.odds.weights.at(number - low); }
    Split split(Value first) const { return game->start()->split(first); }
    Branch branch(Value first, Answer answer) const { return *split(first).find(answer); }
    Count mostLeftBy(Value first) const {
        return std::ranges::max(split(first).branches, {}, &Branch::count).count;
    }
    double chanceOf(Score score) const { return exact.distribution->at(score - 1).probability; }
    /// How many secrets take this many guesses, with even odds.
    Count row(Score score) const {
        return std::llround(chanceOf(score) * static_cast<double>(size));
    }
    /// The scores of all secrets together, with even odds.
    Count total() const { return std::llround(mean * static_cast<double>(size)); }
    Value numeralOf(Value code) const { return std::stoll(codeText(scene.play.setup, code)); }

    Results repeat(const std::vector<std::string>& names) const {
        std::vector<StrategyPtr> players;
        players.reserve(names.size());
        for (const std::string& name : names)
            players.push_back(makeStrategy(game, name));
        return Simulator(game, players).run({scene.play.seed, games, scene.view.repeats.secrets});
    }

    Scene scene;
    GamePtr game;
    StrategyPtr strategy;
    Analysis exact;
    Value low = 0, high = 0;
    Count size = 0, games = 0;
    double mean = 0;
    Score worst = 0;
    Record record;
};

/// What one scene says.
struct Claims {
    /// As AnswerKey::rightAnswer() words it; empty where no question is checked.
    const char* answer = "";
    /// The numerals of the English note and reveal, in order. Then those that the choices, the hint
    /// and the teacher's notes add; in a first scene, also the lesson's title, aim and notes.
    /// A literal is an example that the text chooses, never a result.
    Figures (*figures)(const Facts&) = nullptr;
};

} // namespace guesswork::course

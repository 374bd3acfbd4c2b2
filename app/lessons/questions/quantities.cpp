#include "lessons/questions/quantities.h"

#include "base/failure.h"
#include "base/text.h"
#include "base/typed.h"
#include "guesswork/analysis.h"
#include "shared/referee.h"

#include <algorithm>

namespace guesswork {
namespace {

template <class Number>
double known(const std::optional<Number>& figure) {
    if (!figure)
        refuseData(Text::tr(
            "The question cannot be checked: its figure is not known exactly for this game. Ask for another figure, or use a smaller game."));
    return static_cast<double>(*figure);
}

Line finished(const Engine& engine, const Scene& scene, const Task& task) {
    Line line = lineAt(engine, scene, finalBeat, task);
    if (!line.isOver())
        refuseData(Text::tr(
            "The question cannot be checked: the scene's game has no end yet. Give it a secret, or all its answers."));
    return line;
}

/// As the class reads it, which need not be the value that the core knows it by.
double secretAsNumber(const Scene& scene, const Line& finished) {
    try {
        return static_cast<double>(
            readWholeNumber(secretText(scene, finished.position()->found().value_or(0))));
    } catch (const Failure&) {
        refuseData(Text::tr(
            "The question cannot be checked: this secret is not a number. Ask for it as a choice."));
    }
}

Count firstLie(const Engine& engine, const Line& line) {
    const auto lies = liesTold(*engine.game, line.answeredTurns(),
                               line.secret.value_or(line.position()->found().value_or(0)));
    return lies.empty() ? 0 : static_cast<Count>(lies.front()) + 1;
}

} // namespace

Line lineAt(const Engine& engine, Scene scene, Count beat, const Task& task) {
    scene.play.guesser = Guesser::Ai;
    scene.view.beat = beat;
    return playLines(engine, scene, {}, task).front();
}

Value nextGuess(const Engine& engine, const Line& line, const Task& task) {
    if (line.hasEnded())
        refuseData(Text::tr(
            "The question cannot be checked: the game is over as the scene opens. Open it at an earlier step."));
    if (const PlayedTurn* open = line.openGuess())
        return open->move.guess;
    return checkedGuess(*engine.game, engine.strategy(), *line.position(), line.answeredTurns(),
                        line.key.seed, task);
}

Count mostLeft(const Split& split) {
    Count most = 0;
    for (const Branch& branch : split.branches)
        if (branch.answer != Answer::Correct)
            most = std::max(most, branch.count);
    return most;
}

double workOut(Quantity quantity, const Scene& scene, const Subject& subject, const Task& task) {
    const Scene about = sceneAbout(scene, subject);
    const EnginePtr engine = buildEngine(about, nullptr, task);
    const auto splitAsked = [&] {
        const Line line = lineAt(*engine, about, about.view.beat, task);
        return line.position()->split(
            subject.guess ? *subject.guess : nextGuess(*engine, line, task), task);
    };
    switch (quantity) {
    case Quantity::Worst:
        return known(analyze(*engine->game, engine->strategy(), task).worst);
    case Quantity::Mean:
        return known(analyze(*engine->game, engine->strategy(), task).mean);
    case Quantity::FinalScore:
        return static_cast<double>(finished(*engine, about, task).score());
    case Quantity::Left:
        if (subject.guess)
            return static_cast<double>(mostLeft(splitAsked()));
        return known(
            lineAt(*engine, about, std::max(about.view.beat, about.teaching.lastBeat), task)
                .position()
                ->remaining());
    case Quantity::Bits:
        return lineAt(*engine, about, about.view.beat, task).bitsLeft;
    case Quantity::Information:
        return splitAsked().information;
    case Quantity::Secret:
        return secretAsNumber(about, finished(*engine, about, task));
    case Quantity::Lie:
        break;
    }
    return static_cast<double>(firstLie(*engine, finished(*engine, about, task)));
}

} // namespace guesswork

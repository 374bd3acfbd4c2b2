#include "command/played_game.h"

#include "base/format.h"
#include "base/text.h"
#include "model/narration.h"
#include "shared/clash.h"
#include "shared/referee.h"

namespace guesswork {
namespace {

std::vector<Value> guessesOf(const CommandInput& input) {
    const auto read = [&](const QString& text) {
        std::vector<Value> guesses;
        for (const QString& item : input.scene.play.game->notation.splitGuesses(text))
            guesses.push_back(loadGuess(input.scene, item));
        return guesses;
    };
    return input.call.read("guesses", read).value_or(std::vector<Value>());
}

std::vector<Answer> answersOf(const CommandInput& input) {
    const auto read = [&](const QString& text) {
        std::vector<Answer> answers;
        for (const QString& item : input.scene.play.game->answers.split(text))
            answers.push_back(readAnswer(input.scene, item));
        return answers;
    };
    return input.call.read("answers", read).value_or(std::vector<Answer>());
}

void checkAnswers(const CommandInput& input, const PlayedGame& played, std::size_t given) {
    if (!played.record.end->isPossible(input.task)) {
        const auto clash = findClash(*played.game, played.turns, input.task);
        QStringList numbers;
        for (const std::size_t index : clash)
            numbers << QString::number(index + 1);
        const QString sentence = clash.size() == 1 ? Text::tr("%1 Change answer %2.")
                                                   : Text::tr("%1 Change one of the answers %2.");
        Call::refuse("answers",
                     sentence.arg(clashText(input.scene, played.turns, clash), listText(numbers)),
                     Failure::Kind::BadData);
    }
    if (given > played.turns.size())
        input.console.tell(
            Text::tr("The game was over before answer %1, so the rest were not used.")
                .arg(played.turns.size() + 1));
}

} // namespace

PlayedGame playAsCalled(const CommandInput& input) {
    const Scene& scene = input.scene;
    validate(scene);
    PlayedGame played{.opening = guessesOf(input)};
    const std::vector<Answer> answers = answersOf(input);
    played.game = makeGame(scene.play.setup, input.task);
    const StrategyPtr strategy = makeStrategy(played.game, scene.play.strategy, input.task);
    played.usedSeed = !strategy->isFixed();

    AnswererPtr answerer;
    if (input.call.has("answers")) {
        answerer = scriptedAnswers(answers);
    } else if (input.call.has("adversary")) {
        answerer = adversary(played.game, strategy);
    } else {
        const Value secret =
            scene.play.secret ? *scene.play.secret : played.game->drawSecret(scene.play.seed);
        played.secret = secret;
        answerer = secretKeeper(played.game, secret, scene.play.seed, scene.play.lieAt);
        const bool liesByChance = liesAgreed(scene.play.setup) > 0 && !scene.play.lieAt;
        played.usedSeed = played.usedSeed || !scene.play.secret || liesByChance;
    }
    played.record =
        play(*played.game, *strategy, *answerer, scene.play.seed, played.opening, input.task);
    for (const Step& step : played.record.steps)
        played.turns.push_back(step.turn);
    checkAnswers(input, played, answers.size());
    if (!played.secret)
        played.secret = scene.play.game->maths.provenSecret(*played.record.end);
    return played;
}

PlayedGame reachPosition(const CommandInput& input) {
    PlayedGame played{.opening = guessesOf(input)};
    const std::vector<Answer> answers = answersOf(input);
    if (answers.size() > played.opening.size())
        return playAsCalled(input);
    if (answers.empty() && !played.opening.empty())
        Call::refuse("guesses",
                     Text::tr("Guesses alone lead to no position. Add their --answers."));
    played.game = makeGame(input.scene.play.setup, input.task);
    PositionPtr& position = played.record.end = played.game->start();
    for (const Answer answer : answers) {
        if (!position->isPossible(input.task) || position->found())
            break;
        played.turns.push_back({played.opening[played.turns.size()], answer});
        position = position->after(played.turns.back());
    }
    checkAnswers(input, played, answers.size());
    return played;
}

} // namespace guesswork

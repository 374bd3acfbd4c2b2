#include "cli/played_game.h"

#include "text/format.h"
#include "text/numeral.h"
#include "text/typed.h"

#include <QRegularExpression>

namespace guesswork {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)
};

QStringList wordsOf(const QString& text) {
    static const QRegularExpression gap(QStringLiteral(R"([,;\s]+)"));
    return plainForm(text).split(gap, Qt::SkipEmptyParts);
}

std::vector<Value> guessesOf(const Commission& commission) {
    const Setup& setup = commission.scene.setup;
    const auto read = [&](const QString& text) {
        std::vector<Value> guesses;
        for (const QString& item : setup.game == GameKind::Code ? wordsOf(text) : listItems(text))
            guesses.push_back(readGuess(setup, item));
        return guesses;
    };
    return commission.call.read("guesses", read).value_or(std::vector<Value>());
}

std::vector<Answer> answersOf(const Commission& commission) {
    const auto read = [&](const QString& text) {
        std::vector<Answer> answers;
        for (const QString& item : wordsOf(text))
            answers.push_back(readAnswer(commission.scene.setup, item));
        return answers;
    };
    return commission.call.read("answers", read).value_or(std::vector<Answer>());
}

void checkAnswers(const Commission& commission, const PlayedGame& played, std::size_t given) {
    if (!played.record.end->isPossible(commission.task)) {
        const auto clash = findClash(*played.game, played.turns, commission.task);
        QStringList numbers;
        for (const std::size_t index : clash)
            numbers << QString::number(index + 1);
        const QString sentence = clash.size() == 1 ? Text::tr("%1 Change answer %2.")
                                                   : Text::tr("%1 Change one of the answers %2.");
        Call::refuse(
            "answers",
            sentence.arg(clashText(commission.scene.setup, played.turns, clash), listText(numbers)),
            Failure::Kind::BadData);
    }
    if (given > played.turns.size())
        commission.console.tell(
            Text::tr("The game was over before answer %1, so the rest were not used.")
                .arg(played.turns.size() + 1));
}

} // namespace

PlayedGame playAsCalled(const Commission& commission) {
    const Scene& scene = commission.scene;
    validate(scene);
    PlayedGame played{.opening = guessesOf(commission)};
    const std::vector<Answer> answers = answersOf(commission);
    played.game = makeGame(scene.setup, commission.task);
    const StrategyPtr strategy = makeStrategy(played.game, scene.strategy, commission.task);
    played.usedSeed = !strategy->isFixed();

    AnswererPtr answerer;
    if (commission.call.has("answers")) {
        answerer = scriptedAnswers(answers);
    } else if (commission.call.has("adversary")) {
        answerer = adversary(played.game, strategy);
    } else {
        const Value secret = scene.secret ? *scene.secret : played.game->drawSecret(scene.seed);
        answerer = secretKeeper(played.game, secret, scene.seed, scene.lieAt);
        const bool liesByChance = scene.setup.game == GameKind::Liar && !scene.lieAt;
        played.usedSeed = played.usedSeed || !scene.secret || liesByChance;
    }
    played.record =
        play(*played.game, *strategy, *answerer, scene.seed, played.opening, commission.task);
    for (const Step& step : played.record.steps)
        played.turns.push_back(step.turn);
    checkAnswers(commission, played, answers.size());
    return played;
}

PlayedGame reachPosition(const Commission& commission) {
    PlayedGame played{.opening = guessesOf(commission)};
    const std::vector<Answer> answers = answersOf(commission);
    if (answers.size() > played.opening.size())
        return playAsCalled(commission);
    if (answers.empty() && !played.opening.empty())
        Call::refuse("guesses",
                     Text::tr("Guesses alone lead to no position. Add their --answers."));
    played.game = makeGame(commission.scene.setup, commission.task);
    PositionPtr& position = played.record.end = played.game->start();
    for (const Answer answer : answers) {
        if (!position->isPossible(commission.task) || position->found())
            break;
        played.turns.push_back({played.opening[played.turns.size()], answer});
        position = position->after(played.turns.back());
    }
    checkAnswers(commission, played, answers.size());
    return played;
}

} // namespace guesswork

#include "programs/judging/console/console_examiner.h"

#include "base/failure.h"
#include "base/format.h"
#include "base/text.h"
#include "game/game_ui.h"
#include "games/catalogue.h"
#include "guesswork/analysis.h"
#include "programs/judging/console/console_player.h"
#include "programs/judging/fault_line.h"

namespace guesswork {
namespace {

GameToPlay gameToPlay(const Setup& setup, const Task& task) {
    const GamePtr game = makeGame(setup, task);
    if (game->secretCount() > mostSecretsTried)
        return {game};
    const StrategyPtr usual = makeStrategy(game, strategyNames(setup.game).front(), task);
    return {game, analyze(*game, *usual, task).worst.value_or(0)};
}

QStringList reportedWords(const Dialect& dialect) {
    QStringList words;
    if (dialect.reader.readsCodes() || dialect.replies.empty())
        return words;
    for (const Answer answer : {Answer::Lower, Answer::Correct, Answer::Higher}) {
        const auto reply = dialect.replies.find(answer);
        words << (reply == dialect.replies.end() ? QString() : reply->second.join(" ↵ "));
    }
    return words;
}

} // namespace

ConsoleExaminer::ConsoleExaminer(const Assignment& assignment, const Task& task,
                                 std::optional<Case> alone) {
    Setup setup = assignment.game.value_or(Setup());
    setup.range = {assignment.min.value_or(setup.range.low),
                   assignment.max.value_or(setup.range.high)};
    usual_ = gameToPlay(setup, task);
    if (usual_.game->secretCount() <= mostSecretsTried)
        return;
    if (!alone)
        refuseCall(
            Text::tr(
                "A program is started once for each secret, and this game has %1. Choose a game with up to %2.")
                .arg(countText(usual_.game->secretCount()), countText(mostSecretsTried)));
    alone_ = std::move(alone);
}

Setup ConsoleExaminer::setupFor(const Assignment& assignment, const Dialect& dialect) const {
    Setup setup = usual_.game->setup();
    // Odds, and a range that the game was given, belong to the assignment.
    const bool isGiven = setup.odds != Odds() ||
                         (!assignment.min && !assignment.max && setup.range != Setup().range);
    if (!dialect.announced || isGiven || alone_)
        return setup;
    const Range own{assignment.min.value_or(dialect.announced->low),
                    assignment.max.value_or(dialect.announced->high)};
    setup.range = own;
    try {
        validate(openingScene(setup));
        return setup;
    } catch (const Error&) {
        return usual_.game->setup();
    }
}

Judgement ConsoleExaminer::judgeWithoutGuesses(const Assignment& assignment,
                                               const FoundDialect& found) const {
    const Game& game = *usual_.game;
    const Heard& start = found.start;
    Judgement judgement{
        .python2 = start.python2, .firstExchange = found.exchange, .game = game.setup()};
    CaseResult failure = start.ending;
    failure.tried.target = alone_ ? alone_->target : game.secretAt(0);
    if (start.asks) {
        failure.finding = Finding::NoGuess;
        failure.detail = start.said.trimmed().section(u'\n', -1).right(200);
    } else if (failure.finding == Finding::Right) {
        const bool printsGuesses =
            GuessReader(game.setup(), {}).mentionsIn(start.said).size() > 2 &&
            start.said.count(u'\n') > 2;
        const bool mustPlay = assignment.game || !assignment.command.isEmpty();
        failure.finding = printsGuesses                       ? Finding::PlaysAlone
                          : mustPlay && !start.said.isEmpty() ? Finding::GaveUp
                                                              : Finding::NothingToCall;
    }
    judgement.blame(failure);
    if (judgement.verdict() != Verdict::Unreadable && judgement.verdict() != Verdict::Unclear)
        judgement.cases = {failure};
    else if (!assignment.game)
        judgement.game.reset();
    return judgement;
}

Judgement ConsoleExaminer::judge(const Trial& trial, const ProgramLanguage& language) const {
    Conversation conversation(trial, language.player(trial, usual_.game->setup().range.high));
    const FoundDialect found = findDialect(trial, conversation, *usual_.game);
    if (!found.dialect)
        return judgeWithoutGuesses(trial.assignment, found);
    const Dialect& dialect = *found.dialect;
    const Setup setup = setupFor(trial.assignment, dialect);
    const bool isUsual = setup == usual_.game->setup();
    Judgement judgement;
    if (alone_) {
        Trace only = playRound(conversation, dialect, *usual_.game, alone_->target,
                               trial.assignment.seed, mostGuessesIn(*usual_.game), true)
                         .trace;
        judgement.cases = {only.result};
        if (judgement.failure())
            blameFaultLine(judgement, std::move(only.steps));
    } else if (!isUsual && setup.range.size() > mostSecretsTried) {
        return {.finding = Finding::TooManySecrets,
                .detail = rangeText(setup.range),
                .firstExchange = found.exchange,
                .game = usual_.game->setup(),
                .words = reportedWords(dialect)};
    } else {
        judgement =
            judgeEverySecret(trial, conversation, dialect,
                             isUsual ? usual_ : gameToPlay(setup, trial.sandbox.task().silent()));
    }
    if (dialect.isReversed && judgement.isRight()) {
        judgement.finding = Finding::Reversed;
        judgement.mean.reset();
        judgement.worst.reset();
    }
    judgement.game = setup;
    judgement.words = reportedWords(dialect);
    return judgement;
}

std::vector<Trace> ConsoleExaminer::trace(const Trial& trial, const ProgramLanguage& language,
                                          const Judgement& judgement,
                                          const std::vector<Case>& cases) const {
    constexpr Count mostGuessesShown = 200;
    Conversation conversation(trial, language.player(trial, usual_.game->setup().range.high));
    const FoundDialect found = findDialect(trial, conversation, *usual_.game);
    const GamePtr game = judgement.game ? makeGame(*judgement.game) : usual_.game;
    std::vector<Trace> traces;
    for (const Case& tried : cases) {
        if (!found.dialect)
            break;
        traces.push_back(playRound(conversation, *found.dialect, *game, tried.target,
                                   trial.assignment.seed, mostGuessesShown, true)
                             .trace);
        findFaultLine(traces.back());
    }
    return traces;
}

} // namespace guesswork

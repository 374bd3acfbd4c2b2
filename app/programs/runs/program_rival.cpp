#include "programs/runs/program_rival.h"

#include "game/game_ui.h"
#include "games/catalogue.h"
#include "programs/runs/program_run.h"
#include "shared/referee.h"

#include <algorithm>

namespace guesswork {
namespace {

class RecordedStrategy : public Strategy {
public:
    /// The cases are those of the game's secrets, in order.
    RecordedStrategy(GamePtr game, std::span<const CaseResult> cases) : game_(std::move(game)) {
        for (Count index = 0; const CaseResult& result : cases)
            guesses_[game_->secretAt(index++)] = result.looks;
    }

    // It leaves out the guesses that cannot rule anything out. All the candidates of a position
    // came to it by the same guesses, so any one can be followed.
    Value guess(const Position& position, Seed /*seed*/, const Task& task) const override {
        const Value secret = position.drawCandidate(0, task);
        for (const Value guess : guesses_.at(secret)) {
            if (!game_->isGuess(guess))
                continue;
            const Answer answer = game_->truthfulAnswer(secret, guess);
            if (guess == secret && position.remaining() == 1)
                return guess;
            if (position.split(guess, task).find(answer)->count < position.remaining())
                return guess;
        }
        return position.remaining() == 1 ? secret : position.guessAt(0, task);
    }

private:
    GamePtr game_;
    std::map<Value, std::vector<Value>> guesses_;
};

std::span<const CaseResult> casesFor(const Play& play) {
    const JudgedProgram& program = *runOf(play).program;
    if (!program.game)
        return play.game == &searchedGame() ? program.casesOf(static_cast<int>(play.setup.length))
                                            : std::span<const CaseResult>();
    Setup played = program.game->setup();
    played.odds = play.setup.odds;
    return played == play.setup ? program.casesOf(0) : std::span<const CaseResult>();
}

StrategyPtr makeProgramRival(const Scene& scene) {
    return std::make_shared<RecordedStrategy>(makeGame(scene.play.setup), casesFor(scene.play));
}

} // namespace

const StrategyInfo& programRivalInfo() {
    static const StrategyInfo info{attachedRival,
                                   QT_TRANSLATE_NOOP("Phrase", "The program"),
                                   QT_TRANSLATE_NOOP("Phrase", "The program"),
                                   [](const Reasoning& reasoning) { return reasoning.guess; },
                                   false,
                                   StrategyInfo::ByHand{makeProgramRival, mostSecretsTried}};
    return info;
}

bool suitsConsoles(const GameUi& game) {
    return game.console.has_value();
}

bool canRaceProgram(const Play& play) {
    const JudgedProgramPtr& program = runOf(play).program;
    if (!program || !program->judgement)
        return false;
    const Judgement& judgement = *program->judgement;
    return (judgement.finding == Finding::Right || judgement.finding == Finding::TooMany) &&
           judgement.worst && std::ssize(casesFor(play)) == secretCount(play.setup);
}

} // namespace guesswork

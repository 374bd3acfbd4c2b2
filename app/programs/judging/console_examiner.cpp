#include "programs/judging/examiner.h"

#include "base/failure.h"
#include "base/format.h"
#include "base/text.h"
#include "guesswork/analysis.h"
#include "programs/judging/console_player.h"

#include <algorithm>

namespace guesswork {
namespace {

/// Each further case would cost as much again, or show the same.
bool endsTheTrial(Finding finding) {
    return finding == Finding::Time || finding == Finding::Output || finding == Finding::Memory ||
           finding == Finding::Processes || verdictOf(finding) == Verdict::Unclear;
}

/// True if it makes one series of guesses, whatever it is told.
bool guessesAlike(const std::vector<CaseResult>& cases) {
    const auto length = [](const CaseResult& result) { return result.looks.size(); };
    const std::vector<Value>& longest = std::ranges::max_element(cases, {}, length)->looks;
    return std::ranges::all_of(cases, [&](const CaseResult& result) {
        return std::equal(result.looks.begin(), result.looks.end(), longest.begin());
    });
}

class ConsoleExaminer : public Examiner {
public:
    ConsoleExaminer(const Assignment& assignment, const Setup& setup, const Task& task,
                    std::optional<Case> alone)
        : dialect_(assignment), game_(makeGame(setup, task)) {
        if (game_->secretCount() > mostSecretsTried && alone) {
            alone_ = alone;
            return;
        }
        if (game_->secretCount() > mostSecretsTried)
            refuseCall(
                Text::tr(
                    "A program is started once for each secret, and this game has %1. Choose a game with up to %2.")
                    .arg(countText(game_->secretCount()), countText(mostSecretsTried)));
        const StrategyPtr usual = makeStrategy(game_, strategyNames(setup.game).front(), task);
        bestWorst_ = analyze(*game_, *usual, task).worst.value_or(0);
    }

    Judgement judge(const Trial& trial) const override {
        ConsolePlayer player(trial, *game_, dialect_);
        Judgement judgement{.bestWorst = bestWorst_};
        if (alone_) {
            const Trace only =
                player.play(alone_->target, trial.assignment.seed, mostGuesses()).trace;
            if (verdictOf(only.result.finding) != Verdict::Unreadable)
                judgement.cases.push_back(only.result);
            blame(judgement, only.result);
            return judgement;
        }
        std::optional<ConsolePlayer::Played> firstFailure;
        Count patience = mostGuesses();
        Count longest = 0;
        for (Count index = 0; index < game_->secretCount() && player.canPlay(); ++index) {
            trial.task.report(static_cast<double>(index) /
                              static_cast<double>(game_->secretCount()));
            const auto played =
                player.play(game_->secretAt(index), trial.assignment.seed, patience);
            const Finding finding = played.trace.result.finding;
            // The first secret may be guessed at once, with no answer to show.
            if (judgement.firstExchange.size() < 2)
                judgement.firstExchange = played.trace.exchange;
            if (verdictOf(finding) != Verdict::Unreadable)
                judgement.cases.push_back(played.trace.result);
            if (finding != Finding::Right && !firstFailure)
                firstFailure = played;
            if (endsTheTrial(finding) || verdictOf(finding) == Verdict::Unreadable)
                break;
            if (finding != Finding::Guesses)
                longest = std::max(longest, played.answers);
            // The verdict is settled, so the other secrets get less patience.
            if (finding == Finding::Guesses || patience < mostGuesses())
                patience = std::min(mostGuesses() - 1, 2 * longest + 20);
        }
        if (firstFailure)
            explain(judgement, *firstFailure);
        else
            measure(judgement, isRandom(player, judgement, trial.assignment.seed));
        return judgement;
    }

    std::vector<Trace> trace(const Trial& trial, const QString& /*call*/,
                             const std::vector<Case>& cases) const override {
        ConsolePlayer player(trial, *game_, dialect_);
        std::vector<Trace> traces;
        for (const Case& one : cases) {
            if (player.canPlay())
                traces.push_back(
                    player.play(one.target, trial.assignment.seed, mostGuesses(), true).trace);
        }
        return traces;
    }

private:
    /// Enough for one that draws from all secrets every time.
    Count mostGuesses() const { return 100 + (alone_ ? 0 : 25 * game_->secretCount()); }

    void explain(Judgement& judgement, const ConsolePlayer::Played& first) const {
        const Finding finding = first.trace.result.finding;
        blame(judgement, first.trace.result);
        judgement.python2 = first.python2;
        const auto range = dialect_.range();
        const auto isRightOrAtEnd = [&](const CaseResult& result) {
            return result.finding == Finding::Right || result.tried.target == range->low ||
                   result.tried.target == range->high;
        };
        judgement.onlyAtEnds = range && range->size() > 2 &&
                               std::ssize(judgement.cases) == range->size() &&
                               std::ranges::all_of(judgement.cases, isRightOrAtEnd);
        const bool mayNotUnderstand =
            finding == Finding::Guesses || finding == Finding::GaveUp || first.misread;
        if (mayNotUnderstand && first.answers > 0 && !judgement.onlyAtEnds &&
            guessesAlike(judgement.cases))
            blame(judgement, {.finding = Finding::IgnoresAnswers});
    }

    bool isRandom(ConsolePlayer& player, const Judgement& judgement, Seed seed) const {
        constexpr std::size_t replays = 5;
        for (std::size_t replay = 0; replay < replays && player.canPlay(); ++replay) {
            const CaseResult& before = judgement.cases[replay * judgement.cases.size() / replays];
            const auto again = player.play(before.tried.target, seed + replay + 1, mostGuesses());
            if (again.trace.result.looks != before.looks)
                return true;
        }
        return false;
    }

    double weightOf(Value secret) const {
        if (game_->setup().odds.kind == OddsKind::Even)
            return 1;
        const Split split = game_->start()->split(secret);
        const Branch* hit = split.find(game_->truthfulAnswer(secret, secret));
        return hit ? hit->chance : 0;
    }

    void measure(Judgement& judgement, bool random) const {
        double total = 0;
        double weights = 0;
        Score worst = 0;
        for (const CaseResult& result : judgement.cases) {
            const double weight = weightOf(result.tried.target);
            total += weight * static_cast<double>(result.score);
            weights += weight;
            if (weight > 0)
                worst = std::max(worst, result.score);
        }
        rate(judgement, total / weights, worst, random);
    }

    Dialect dialect_;
    GamePtr game_;
    Score bestWorst_ = 0;
    std::optional<Case> alone_;
};

} // namespace

std::unique_ptr<Examiner> makeConsoleExaminer(const Assignment& assignment, const Task& task,
                                              std::optional<Case> alone) {
    return std::make_unique<ConsoleExaminer>(assignment, assignment.game.value_or(Setup()), task,
                                             alone);
}

} // namespace guesswork

#include "programs/judging/console/console_trial.h"

#include "programs/judging/console/console_player.h"
#include "programs/judging/fault_line.h"

#include <algorithm>
#include <utility>

namespace guesswork {
namespace {

/// True if it makes one series of guesses, whatever it is told.
bool guessesAlike(const std::vector<CaseResult>& cases) {
    const auto length = [](const CaseResult& result) { return result.looks.size(); };
    const std::vector<Value>& longest = std::ranges::max_element(cases, {}, length)->looks;
    return std::ranges::all_of(cases, [&](const CaseResult& result) {
        return std::equal(result.looks.begin(), result.looks.end(), longest.begin());
    });
}

class ConsoleTrial {
public:
    ConsoleTrial(const Trial& trial, Conversation& conversation, const Dialect& dialect,
                 const GameToPlay& played)
        : trial_(trial), conversation_(conversation), dialect_(dialect),
          game_(*played.game), judgement_{.bestWorst = played.bestWorst} {}

    Judgement run() {
        playEverySecret();
        const bool random = !firstFailure_ && replaysDiffer();
        if (firstFailure_)
            explain(*firstFailure_);
        else
            measure(random);
        return judgement_;
    }

private:
    PlayedRound play(Value secret, Count mostGuesses, Seed otherSeed = 0, bool watch = false) {
        return playRound(conversation_, dialect_, game_, secret, trial_.assignment.seed + otherSeed,
                         mostGuesses, watch);
    }

    void playEverySecret() {
        const Count mostGuesses = mostGuessesIn(game_);
        Count patience = mostGuesses;
        Count longest = 0;
        for (Count index = 0; index < game_.secretCount(); ++index) {
            trial_.sandbox.task().report(static_cast<double>(index) /
                                         static_cast<double>(game_.secretCount()));
            const Value secret = game_.secretAt(index);
            if (const auto known = wonOnTheWay_.find(secret); known != wonOnTheWay_.end()) {
                judgement_.cases.push_back(known->second);
                continue;
            }
            const PlayedRound round = play(secret, patience);
            const Finding finding = round.trace.result.finding;
            judgement_.cases.push_back(round.trace.result);
            noteWinsOnTheWay(round.turns);
            // The first secret may be guessed at once, with no answer to show.
            if (judgement_.firstExchange.size() < 2)
                judgement_.firstExchange = round.trace.exchange;
            if (finding != Finding::Right && !firstFailure_)
                firstFailure_ = round;
            if (isCostly(finding) || verdictOf(finding) == Verdict::Unclear)
                break;
            if (finding != Finding::Guesses)
                longest = std::max<Count>(longest, std::ssize(round.turns));
            // The verdict is settled, so the other secrets get less patience.
            if (finding == Finding::Guesses || patience < mostGuesses)
                patience = std::min(mostGuesses - 1, 2 * longest + 20);
        }
    }

    /// A game ends at the right guess. So one game is also the whole game of each of its guesses
    /// that, as the secret, would have got the same answers until then.
    void noteWinsOnTheWay(std::span<const Turn> turns) {
        for (std::size_t count = 0; count < turns.size(); ++count) {
            const Value secret = turns[count].guess;
            const auto fits = [&](const Turn& turn) {
                return game_.truthfulAnswer(secret, turn.guess) == turn.answer;
            };
            if (count > 0 && !dialect_.reader.readsCodes()) {
                ++answered_;
                defied_ += secret != turns[count - 1].guess && !fits(turns[count - 1]);
            }
            if (!dialect_.knowsSecret() && !dialect_.onlyCompares && game_.isSecret(secret) &&
                std::ranges::all_of(turns.first(count), fits))
                wonOnTheWay_.try_emplace(secret,
                                         resultOfTurns(game_, secret, turns.first(count + 1)));
        }
    }

    /// With other seeds and in another order, so that neither luck nor counting the games passes.
    bool replaysDiffer() {
        constexpr std::size_t replays = 5;
        bool differ = false;
        for (std::size_t replay = replays; replay-- > 0 && !firstFailure_;) {
            CaseResult& before = judgement_.cases[replay * judgement_.cases.size() / replays];
            const PlayedRound again = play(before.tried.target, mostGuessesIn(game_), replay + 1);
            differ = differ || again.trace.result.looks != before.looks;
            if (again.trace.result.finding != Finding::Right) {
                before = again.trace.result;
                firstFailure_ = again;
            }
        }
        return differ;
    }

    void explain(const PlayedRound& first) {
        const CaseResult& failure = first.trace.result;
        const bool showsLines =
            failure.finding == Finding::Guesses || failure.finding == Finding::GaveUp;
        const Count shownGuesses = std::min<Count>(std::ssize(first.turns) + 1, mostRoundsWatched);
        blameFaultLine(judgement_,
                       showsLines ? play(failure.tried.target, shownGuesses, 0, true).trace.steps
                                  : std::vector<TraceStep>());
        judgement_.firstExchange = first.trace.exchange;
        judgement_.python2 = first.python2;
        const Range range = game_.setup().range;
        const auto isRightOrAtEnd = [&](const CaseResult& result) {
            return result.finding == Finding::Right || result.tried.target == range.low ||
                   result.tried.target == range.high;
        };

        judgement_.onlyAtEnds = !dialect_.reader.readsCodes() && range.size() > 2 &&
                                judgement_.tried() == range.size() &&
                                std::ranges::all_of(judgement_.cases, isRightOrAtEnd);
        const bool mayNotUnderstand =
            !dialect_.isSure || (dialect_.reader.readsCodes() && guessesAlike(judgement_.cases)) ||
            (!trial_.assignment.words.isEmpty() && guessesAlike(judgement_.cases));
        if (!mayNotUnderstand || judgement_.onlyAtEnds || isCostly(failure.finding) ||
            failure.finding == Finding::BadGuess || first.python2)
            return;
        // A bound was set, so the answer was understood. The fault is a line that is missing.
        const bool wasUnderstood = !std::exchange(judgement_.unmoved, {}).isEmpty();
        if (dialect_.isStuck && wasUnderstood)
            blameFaultLine(judgement_, {});
        else if (!dialect_.aloneContext)
            judgement_.blame({.finding = Finding::IgnoresAnswers});
        else if (failure.finding == Finding::GaveUp)
            judgement_.blame({.finding = Finding::PlaysAlone});
    }

    double weightOf(Value secret) const {
        if (game_.setup().odds.kind == OddsKind::Even)
            return 1;
        const Split split = game_.start()->split(secret);
        const Branch* hit = split.find(game_.truthfulAnswer(secret, secret));
        return hit ? hit->chance : 0;
    }

    /// One that is told the secret could simply say it.
    bool guessesFairly() const {
        std::map<std::vector<Value>, Value> nextGuess; // after guesses and their answers
        for (const CaseResult& result : judgement_.cases) {
            std::vector<Value> told;
            for (const Value guess : result.looks) {
                if (nextGuess.try_emplace(told, guess).first->second != guess)
                    return false;
                told.insert(
                    told.end(),
                    {guess, static_cast<Value>(game_.truthfulAnswer(result.tried.target, guess))});
            }
        }
        return true;
    }

    void measure(bool random) {
        if (dialect_.knowsSecret() && !random && !guessesFairly()) {
            judgement_.finding = Finding::PlaysAlone;
            return;
        }
        if (random && (guessesAlike(judgement_.cases) || 10 * defied_ > answered_)) {
            judgement_.finding = Finding::Heedless;
            return;
        }
        double total = 0;
        double weights = 0;
        Score worst = 0;
        for (const CaseResult& result : judgement_.cases) {
            const double weight = weightOf(result.tried.target);
            total += weight * static_cast<double>(result.score);
            weights += weight;
            if (weight > 0)
                worst = std::max(worst, result.score);
        }
        judgement_.rate(total / weights, worst, random);
    }

    static constexpr Count mostRoundsWatched = 100;

    const Trial& trial_;
    Conversation& conversation_;
    const Dialect& dialect_;
    const Game& game_;
    Judgement judgement_;
    std::optional<PlayedRound> firstFailure_;
    std::map<Value, CaseResult> wonOnTheWay_;
    Count answered_ = 0;
    Count defied_ = 0; ///< guesses that went against the answer just before
};

} // namespace

Judgement judgeEverySecret(const Trial& trial, Conversation& conversation, const Dialect& dialect,
                           const GameToPlay& played) {
    return ConsoleTrial(trial, conversation, dialect, played).run();
}

Count mostGuessesIn(const Game& game) {
    return 100 + (game.secretCount() > mostSecretsTried ? 0 : 25 * game.secretCount());
}

} // namespace guesswork

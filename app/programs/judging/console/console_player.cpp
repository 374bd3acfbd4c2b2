#include "programs/judging/console/console_player.h"

#include "programs/judging/console/answer_words.h"
#include "programs/judging/pattern.h"

namespace guesswork {
namespace {

constexpr std::size_t mostKeptGuesses = 128;
constexpr std::size_t mostUtterances = 60;
/// Not even a program that draws between two numbers says the same so often.
constexpr Count mostRepeats = 50;

class RoundReferee {
public:
    RoundReferee(Conversation& conversation, const Dialect& dialect, const Game& game, Value secret,
                 Count mostGuesses)
        : conversation_(conversation), dialect_(dialect), game_(game), secret_(secret),
          mostGuesses_(mostGuesses) {}

    PlayedRound play(Seed seed, bool watch) {
        hear(conversation_.begin(seed, watch));
        for (const QString& line : dialect_.opening) {
            if (heard_.asks)
                type(openingLine(line, game_.setup(), secret_));
        }
        std::optional<CaseResult> ending;
        while (!ending)
            ending = heard_.asks ? answer() : finish();
        CaseResult& result = round_.trace.result = resultOfTurns(game_, secret_, round_.turns);
        std::tie(result.finding, result.line, result.detail) =
            std::tie(ending->finding, ending->line, ending->detail);
        round_.trace.steps = conversation_.end();
        for (TraceStep& step : round_.trace.steps) {
            std::vector<Value> guesses;
            for (const Value question : step.looks) {
                if (const auto asked = guessAt_.find(question); asked != guessAt_.end())
                    guesses.push_back(asked->second);
            }
            step.looks = guesses;
        }
        return round_;
    }

private:
    void note(bool typed, const QString& text) {
        std::vector<Utterance>& exchange = round_.trace.exchange;
        if (exchange.size() < mostUtterances && (typed || !text.isEmpty()))
            exchange.push_back({typed, text.right(1000)});
    }

    void hear(Heard heard) {
        heard_ = std::move(heard);
        round_.python2 = heard_.python2;
        note(false, heard_.said);
    }

    void type(const QString& line) {
        note(true, line);
        ++question_;
        hear(conversation_.type(line));
    }

    static CaseResult endingBy(Finding finding, const QString& said = {}) {
        return {.finding = finding, .detail = said.trimmed().section(u'\n', -1).right(200)};
    }

    /// Counts a guess. Returns how the game ends with it, if it does.
    std::optional<CaseResult> take(const Mention& mention, bool isThreshold = false) {
        if (!mention.guess)
            return endingBy(Finding::BadGuess, mention.text);
        const Value guess = *mention.guess;
        std::vector<Turn>& turns = round_.turns;
        repeats_ = !turns.empty() && turns.back().guess == guess ? repeats_ + 1 : 0;
        turns.push_back({guess, game_.truthfulAnswer(secret_, guess)});
        guessAt_[question_] = guess;
        if (guess == secret_ && !isThreshold)
            return endingBy(Finding::Right);
        if (std::ssize(turns) >= mostGuesses_ || repeats_ >= mostRepeats)
            return endingBy(Finding::Guesses);
        return {};
    }

    std::optional<CaseResult> answer() {
        static const auto offersAnother =
            anyCase(R"(again\?|play again|another|\b(?:exit|quit)\b|再[来來玩]|退出)");
        const auto mention = dialect_.reader.guessIn(heard_.said);
        if (!mention) {
            const bool isOver = !round_.turns.empty() && heard_.said.contains(offersAnother);
            return endingBy(isOver ? Finding::GaveUp : Finding::NoGuess, heard_.said);
        }
        const auto assents = dialect_.onlyCompares ? answerAtThreshold(heard_.said) : std::nullopt;
        if (auto ending = take(*mention, assents.has_value()))
            return ending;
        Answer truth = round_.turns.back().answer;
        if (assents && mention->guess == secret_) {
            const bool higherIsYes = assentOfWord(dialect_.replies.at(Answer::Higher).front()) > 0;
            truth = *assents == higherIsYes ? Answer::Higher : Answer::Lower;
        }
        for (const QString& line : dialect_.replies.at(truth)) {
            type(line);
            // It leaves out its second question where it knows the answer.
            const auto next = dialect_.reader.guessIn(heard_.said);
            if (!heard_.asks || (next && next->likelihood >= 3 && next->text != mention->text))
                break;
        }
        return {};
    }

    CaseResult finish() {
        if (dialect_.aloneContext) {
            for (const Mention& mention : dialect_.reader.mentionsIn(heard_.said)) {
                if (!dialect_.aloneContext->isEmpty() && mention.context != dialect_.aloneContext)
                    continue;
                if (auto ending = take(mention))
                    return *ending;
            }
        }
        // It may name the last number left without asking.
        const QString farewell =
            dialect_.aloneContext ? heard_.said.trimmed().section(u'\n', -2) : heard_.said;
        const auto named = GuessReader(game_.setup(), {}).guessIn(farewell);
        const auto guessed = dialect_.reader.guessIn(farewell);
        for (const auto& mention : {guessed, named}) {
            if (mention && mention->guess == secret_ && !isCostly(heard_.ending.finding))
                return take(*mention).value_or(CaseResult());
        }
        return heard_.ending.finding == Finding::Right ? endingBy(Finding::GaveUp, heard_.said)
                                                       : heard_.ending;
    }

    Conversation& conversation_;
    const Dialect& dialect_;
    const Game& game_;
    Value secret_;
    Count mostGuesses_;

    PlayedRound round_;
    Heard heard_;
    Value question_ = 0; ///< the number of the one that it is asking
    std::map<Value, Value> guessAt_;
    Count repeats_ = 0;
};

} // namespace

PlayedRound playRound(Conversation& conversation, const Dialect& dialect, const Game& game,
                      Value secret, Seed seed, Count mostGuesses, bool watch) {
    return RoundReferee(conversation, dialect, game, secret, mostGuesses).play(seed, watch);
}

CaseResult resultOfTurns(const Game& game, Value secret, std::span<const Turn> turns) {
    CaseResult result{{0, secret}};
    for (const Turn& turn : turns) {
        result.score += game.cost({turn.guess, game.truthfulAnswer(secret, turn.guess)});
        if (result.looks.size() < mostKeptGuesses)
            result.looks.push_back(turn.guess);
    }
    return result;
}

} // namespace guesswork

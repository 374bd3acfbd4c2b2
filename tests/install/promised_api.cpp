// Uses every promised name as another program would, and must compile in every later release.
// Add to it; never change or remove a line.

#include <guesswork/analysis.h>
#include <guesswork/error.h>
#include <guesswork/play.h>
#include <guesswork/simulation.h>

#include <tuple>

using namespace guesswork;

namespace promised {

template <class Enum>
constexpr bool countUpFromZero(std::initializer_list<Enum> values) {
    int next = 0;
    for (const Enum value : values)
        if (static_cast<int>(value) != next++)
            return false;
    return true;
}

static_assert(countUpFromZero({GameKind::Number, GameKind::Pay, GameKind::Liar, GameKind::Code}));
static_assert(countUpFromZero({OddsKind::Even, OddsKind::Normal, OddsKind::Geometric,
                               OddsKind::Zipf, OddsKind::Weights}));
static_assert(countUpFromZero({Answer::Lower, Answer::Correct, Answer::Higher, Answer::No,
                               Answer::Yes}));
static_assert(countUpFromZero({SecretOrder::Random, SecretOrder::Each}));
static_assert(countUpFromZero(
    {Problem::ReversedRange,  Problem::NumberOutOfBounds, Problem::TooManyForOdds,
     Problem::BadMean,        Problem::BadDeviation,      Problem::BadRatio,
     Problem::BadExponent,    Problem::BadWeight,         Problem::NoWeight,
     Problem::TooManyWeights, Problem::BadLies,           Problem::BadLieChance,
     Problem::TooManyLies,    Problem::BadPegs,           Problem::BadColors,
     Problem::TooFewColors,   Problem::UnknownStrategy,   Problem::TooManyForStrategy,
     Problem::BadSecret,      Problem::BadGuess,          Problem::NoProgress}));

static_assert(std::is_same_v<std::tuple<Value, Count, Score, Seed>,
                             std::tuple<std::int64_t, std::int64_t, std::int64_t, std::uint64_t>>);
static_assert(Range{}.empty() && Range{1, 4}.size() == 4 && Range{1, 4}.contains(4) &&
              Range{.low = -4, .high = -1}.midpoint() == -3);
static_assert(isPegAnswer(pegAnswer(0, 0)) && placedPegs(pegAnswer(1, 2)) == 1 &&
              misplacedPegs(pegAnswer(1, 2)) == 2);
static_assert(Turn{.guess = 1, .answer = Answer::No} != Turn{});
static_assert(std::is_base_of_v<std::exception, Cancelled> &&
              std::is_base_of_v<std::runtime_error, Error>);

struct OwnStrategy : Strategy {
    Value guess(const Position& position, Seed seed, const Task& task) const override {
        return position.drawCandidate(seed, task);
    }
    bool isFixed() const override { return false; }
};

struct OwnAnswerer : Answerer {
    std::optional<Answer> answer(const Position& /*position*/, std::span<const Turn> /*history*/,
                                 Value /*guess*/, const Task& task) const override {
        task.check();
        task.silent().report(1);
        return {};
    }
};

auto useGame() {
    const Setup setup{.game = GameKind::Number,
                      .range = {1, 3},
                      .odds = {.kind = OddsKind::Even,
                               .mean = 2,
                               .deviation = 1,
                               .ratio = 1,
                               .exponent = 1,
                               .weights = {1}},
                      .lies = 1,
                      .lieChance = 0.5,
                      .pegs = 4,
                      .colors = 6,
                      .distinct = false};
    validate(setup);
    validate(setup, strategyNames(setup.game).front());
    const GamePtr game = makeGame(setup, Task{.stop = {}, .onProgress = [](double) {}});
    return std::tuple(game->setup() == setup, game->start(), game->secretCount(), game->secretAt(0),
                      game->drawSecret(1), game->isSecret(1), game->isGuess(1), game->answers(),
                      game->truthfulAnswer(1, 2), game->cost({}));
}

auto usePosition(const PositionPtr& position) {
    const Split split = position->split(1);
    const Branch branch = *split.find(Answer::Correct);
    const RatedGuess best = position->bestGuesses(1).front();
    return std::tuple(position->isPossible(), position->found(), position->remaining(),
                      position->bitsLeft(), position->span(), position->allows(1),
                      position->after({}), position->guessCount(), position->guessAt(0),
                      split.branches, split.bits, split.sampled, branch.answer, branch.count,
                      branch.chance, branch.bits, best.guess, best.bits);
}

auto usePlay(const GamePtr& game) {
    const StrategyPtr strategy = makeStrategy(game, "binary");
    const std::vector<AnswererPtr> answerers{
        secretKeeper(game, 1), secretKeeper(game, 1, 2, std::vector<Count>{1}),
        adversary(game, strategy), scriptedAnswers({Answer::Lower}),
        std::make_shared<OwnAnswerer>()};
    const Record record = play(*game, OwnStrategy(), *answerers.front(), 1, std::vector<Value>{2});
    const Step step = record.steps.front();
    return std::tuple(record.score, record.end, step.turn, step.remaining, step.expectedBits,
                      step.gainedBits, step.sampled);
}

auto useFigures(const GamePtr& game, const StrategyPtr& strategy) {
    const Analysis exact = analyze(*game, *strategy);
    const Outcome outcome = exact.distribution.value().front();
    const Simulator simulator(game, {strategy});
    Results results = simulator.run(
        {.seed = 1, .games = 2, .secrets = SecretOrder::Each, .first = 0, .threads = 1});
    results.add(simulator.run({}));
    const Tally tally = results.tallies.front();
    return std::tuple(exact.mean, exact.worst, outcome.score, outcome.probability, results.ties,
                      tally.histogram, tally.wins, tally.games(), tally.mean(), tally.margin());
}

auto useError() {
    const Error error(Problem::UnknownStrategy, 0, {}, "name");
    return std::tuple(error.problem(), error.value(), error.allowed(), error.name());
}

static_assert(static_cast<int>(GameKind::List) == 4);
static_assert(static_cast<int>(Problem::BadLength) == 21 &&
              static_cast<int>(Problem::BadGapCount) == 22 &&
              static_cast<int>(Problem::BadGapWeight) == 23 &&
              static_cast<int>(Problem::TooManyItems) == 24);

auto useList() {
    return makeGame({.game = GameKind::List, .length = 2, .gaps = {1, 0.5, 0}});
}

auto useInformation(const Position& position) {
    return std::tuple(position.split(1).information, position.bestGuesses(1).front().information);
}

static_assert(static_cast<int>(GameKind::Twenty) == 5);
static_assert(static_cast<int>(Problem::TooManyLiesForStrategy) == 25);

static_assert(static_cast<int>(GameKind::Noisy) == 6);
static_assert(static_cast<int>(Problem::BadNoise) == 26 &&
              static_cast<int>(Problem::BadConfidence) == 27 &&
              static_cast<int>(Problem::TooManyQuestions) == 28 &&
              static_cast<int>(Problem::NoAdversary) == 29);

auto useNoisy(const Tally& tally) {
    return std::tuple(makeGame({.game = GameKind::Noisy, .noise = 0.2, .confidence = 0.9}),
                      tally.wrong);
}

std::vector<Count> usePairs(const Tally& tally) {
    return tally.winsOver;
}

static_assert(static_cast<int>(GameKind::Word) == 7);
static_assert(static_cast<int>(Problem::NoWords) == 30 &&
              static_cast<int>(Problem::BadWordLength) == 31 &&
              static_cast<int>(Problem::UnevenWord) == 32 &&
              static_cast<int>(Problem::TooManyWords) == 33 &&
              static_cast<int>(Problem::TooManySymbols) == 34);

auto useWords() {
    const WordList words({U"cat", U"cot"}, {2, 1}, {U"act"});
    return std::tuple(makeGame({.game = GameKind::Word, .words = words, .first = U"act"}),
                      words.length(), words.size(), words.secrets(), words.isSecret(1),
                      words.hasOdds(), words.weight(1), words.word(words.valueOf(U"dog")),
                      words == WordList());
}

} // namespace promised

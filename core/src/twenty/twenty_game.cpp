#include "number/odds/weights.h"
#include "shared/range_check.h"
#include "shared/range_game.h"
#include "twenty/questions.h"

#include <array>

namespace guesswork {
namespace {

class TwentyGame final : public RangeGame {
public:
    using RangeGame::RangeGame;

    std::vector<Answer> answers() const override { return {Answer::No, Answer::Yes}; }
    Answer truthfulAnswer(Value secret, Value guess) const override {
        const auto item = static_cast<int>(secret - setup().range.low);
        return isSecret(secret) && holdsItem(itemsAsked(guess), item) ? Answer::Yes : Answer::No;
    }
};

void validateTwenty(const Setup& setup) {
    validateRange(setup.range, numberBounds);
    if (setup.range.size() > mostTwentyItems)
        throw Error(Problem::TooManyItems, setup.range.size(), {1, mostTwentyItems});
    validateOdds(setup.odds, setup.range);
    validateLies(setup, {0, 1});
}

GamePtr makeTwentyGame(const Setup& setup, const Task& task) {
    return std::make_shared<TwentyGame>(
        setup, std::make_shared<TwentyPosition>(
                   setup.range, weightsOf(setup.odds, setup.range, task), agreedDeceit(setup)));
}

bool isQuestion(const Setup& setup, Value value) {
    const auto items = static_cast<ItemSet>(value & ~hammingMark);
    return items != 0 && items <= firstItems(setup.range.size());
}

bool movesOn(const Position& position, std::span<const Turn> /*history*/, Value guess) {
    return TwentyPosition::of(position).isMovedOnBy(guess);
}

using Asker = Value (*)(const TwentyPosition&);

template <Asker ask>
class AskingStrategy final : public Strategy {
public:
    static StrategyPtr make(const GamePtr& /*game*/, const Task& /*task*/) {
        return std::make_shared<AskingStrategy>();
    }

    Value guess(const Position& position, Seed /*seed*/, const Task& /*task*/) const override {
        const TwentyPosition& twenty = TwentyPosition::of(position);
        // With one item left, only Hamming's questions keep a game going.
        return std::popcount(twenty.left()) < 2 ? hammingQuestion(twenty) : ask(twenty);
    }
};

std::optional<Error> refuseLies(const Setup& setup, std::string_view name) {
    if (setup.lies == 0)
        return {};
    return Error(Problem::TooManyLiesForStrategy, setup.lies, {0, 0}, std::string(name));
}

constexpr std::array twentyRows{
    StrategyRow{"huffman", upTo<anySize>, AskingStrategy<huffmanQuestion>::make, refuseLies},
    StrategyRow{"fano", upTo<anySize>, AskingStrategy<fanoQuestion>::make, refuseLies},
    StrategyRow{"binary", upTo<anySize>, AskingStrategy<firstHalfQuestion>::make, refuseLies},
    StrategyRow{"one-by-one", upTo<anySize>, AskingStrategy<likeliestItemQuestion>::make,
                refuseLies},
    StrategyRow{"hamming", upTo<anySize>, AskingStrategy<hammingQuestion>::make},
};

} // namespace

std::vector<StrategyQuestion> strategyQuestions(const Position& position) {
    const TwentyPosition& twenty = TwentyPosition::of(position);
    std::vector<StrategyQuestion> questions;
    if (twenty.left() == 0 || twenty.found())
        return questions;
    for (const StrategyRow& row : twentyRows) {
        const bool isHamming = &row == &twentyRows.back();
        if (isHamming ? twenty.allowsLie() || twenty.awaitsHamming()
                      : std::popcount(twenty.left()) > 1)
            questions.push_back({row.name, row.make(nullptr, {})->guess(position, 0, {})});
    }
    return questions;
}

GameModule twentyModule() {
    return {.validate = validateTwenty,
            .secretCount = rangeSize,
            .make = makeTwentyGame,
            .strategies = twentyRows,
            .isSecret = isInRange,
            .isGuess = isQuestion,
            .secrets = wholeRange,
            .hasOdds = hasUnevenOdds,
            .deceit = agreedDeceit,
            .makesProgress = movesOn};
}

} // namespace guesswork

#include "code/facts.h"
#include "code/position.h"
#include "code/strategies.h"
#include "shared/catalogue.h"
#include "shared/random.h"

namespace guesswork {
namespace {

class CodeGame final : public Game {
public:
    explicit CodeGame(const Setup& setup)
        : board_(std::make_shared<CodeBoard>(setup)), start_(startingCodePosition(board_)) {}

    const Setup& setup() const override { return board_->setup; }
    PositionPtr start() const override { return start_; }

    Count secretCount() const override { return codeCount(setup()); }
    Value secretAt(Count index) const override {
        return board_->isListed() ? board_->codes[index].code : codeAt(setup(), index);
    }
    Value drawSecret(Seed seed) const override {
        return secretAt(Random(seed, Random::secretLabel).below(secretCount()));
    }
    bool isSecret(Value value) const override { return isCode(setup(), value); }

    std::vector<Answer> answers() const override { return board_->answers; }
    Answer truthfulAnswer(Value secret, Value guess) const override {
        return plainAnswer(setup().pegs, secret, guess);
    }

private:
    CodeBoardPtr board_;
    PositionPtr start_;
};

GamePtr makeCodeGame(const Setup& setup, const Task& /*task*/) {
    return std::make_shared<CodeGame>(setup);
}

template <const SplitRating& rating>
StrategyPtr makeRated(const GamePtr& game, const Task& /*task*/) {
    return makeRatedCodeStrategy(game, rating);
}

constexpr StrategyRow codeRows[] = {
    {"minimax", upTo<mostListedCodes>, makeRated<minimaxRating>},
    {"entropy", upTo<mostListedCodes>, makeRated<entropyRating>},
    {"most-parts", upTo<mostListedCodes>, makeRated<mostPartsRating>},
    {"expected-size", upTo<mostListedCodes>, makeRated<expectedSizeRating>},
    {"random", upTo<mostListedCodes>, makeRandomCodeStrategy},
    {"first-consistent", upTo<anySize>, makeFirstConsistentStrategy},
    {"genetic", upTo<anySize>, makeGeneticStrategy},
    {"optimal", mostCodesForOptimal, makeOptimalCodeStrategy},
};

} // namespace

GameModule codeModule() {
    return {.validate = validateCodeSetup,
            .secretCount = codeCount,
            .make = makeCodeGame,
            .strategies = codeRows,
            .isSecret = isCode,
            .isGuess = isCode,
            .listsCandidates = true};
}

} // namespace guesswork

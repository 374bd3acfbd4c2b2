#include "shared/catalogue.h"
#include "shared/random.h"
#include "word/lexicon.h"
#include "word/strategies.h"

namespace guesswork {
namespace {

bool isWordSecret(const Setup& setup, Value value) {
    return setup.words.isSecret(value);
}

bool isWordGuess(const Setup& setup, Value value) {
    return !setup.words.word(value).empty();
}

class WordGame final : public Game {
public:
    explicit WordGame(const Setup& setup) : setup_(setup) {
        std::vector<WordId> all;
        double sum = 0;
        for (const Value secret : words().secrets()) {
            all.push_back(static_cast<WordId>(secret));
            sum += words().lexicon().odds(secret);
            oddsUpTo_.push_back(sum);
        }
        start_ = std::make_shared<WordPosition>(words(), std::vector<Turn>(), std::move(all));
    }

    const Setup& setup() const override { return setup_; }
    PositionPtr start() const override { return start_; }

    Count secretCount() const override { return std::ssize(words().secrets()); }
    Value secretAt(Count index) const override { return words().secrets()[index]; }
    Value drawSecret(Seed seed) const override {
        Random random(seed, Random::secretLabel);
        if (!words().hasOdds())
            return secretAt(random.below(secretCount()));
        // From above 0 up to the whole, so that it never falls on a word of weight 0.
        const double share = (1 - random.fraction()) * oddsUpTo_.back();
        return secretAt(std::ranges::lower_bound(oddsUpTo_, share) - oddsUpTo_.begin());
    }
    bool isSecret(Value value) const override { return isWordSecret(setup_, value); }
    bool isGuess(Value value) const override { return isWordGuess(setup_, value); }

    std::vector<Answer> answers() const override {
        std::vector<Answer> all(patternCount(words().length()));
        for (std::size_t pattern = 0; pattern < all.size(); ++pattern)
            all[pattern] = answerOfPattern(pattern);
        return all;
    }
    Answer truthfulAnswer(Value secret, Value guess) const override {
        const std::u32string_view hidden = words().word(secret);
        const std::u32string_view guessed = words().word(guess);
        if (hidden.empty())
            throw Error(Problem::BadSecret, secret);
        if (guessed.empty())
            throw Error(Problem::BadGuess, guess);
        return wordAnswer(hidden, guessed);
    }

private:
    const WordList& words() const { return setup_.words; }

    Setup setup_;
    std::vector<double> oddsUpTo_;
    PositionPtr start_;
};

void validateWordSetup(const Setup& setup) {
    if (setup.words.size() == 0)
        throw Error(Problem::NoWords);
    if (!setup.first.empty())
        requireWordLength(setup.first, setup.words.length());
}

GamePtr makeWordGame(const Setup& setup, const Task& /*task*/) {
    return std::make_shared<WordGame>(setup);
}

template <WordMeasure measure>
StrategyPtr makeMeasuring(const GamePtr& game, const Task& /*task*/) {
    return makeRatedWordStrategy(game, measure);
}

constexpr StrategyRow wordRows[] = {
    {"entropy", upTo<mostWords>, makeMeasuring<WordMeasure::BitsLeft>},
    {"minimax", upTo<mostWords>, makeMeasuring<WordMeasure::LargestPart>},
    {"most-parts", upTo<mostWords>, makeMeasuring<WordMeasure::SharedParts>},
    {"expected-size", upTo<mostWords>, makeMeasuring<WordMeasure::SquaredSizes>},
    {"random", upTo<mostWords>, makeRandomWordStrategy},
    {"first-consistent", upTo<mostWords>, makeFirstWordStrategy},
    {"optimal", upTo<mostWords>, makeOptimalWordStrategy},
};

} // namespace

GameModule wordModule() {
    return {.validate = validateWordSetup,
            .secretCount = [](const Setup& setup) -> Count {
                return std::ssize(setup.words.secrets());
            },
            .make = makeWordGame,
            .strategies = wordRows,
            .isSecret = isWordSecret,
            .isGuess = isWordGuess,
            .hasOdds = [](const Setup& setup) { return setup.words.hasOdds(); },
            .listsCandidates = true};
}

} // namespace guesswork

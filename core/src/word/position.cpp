#include "word/position.h"

#include "guesswork/error.h"
#include "shared/random.h"
#include "shared/split.h"
#include "word/lexicon.h"
#include "word/rating.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace guesswork {
namespace {

/// Reads the words guessed, not their values, which for unlisted words differ from run to run.
Random drawsAt(const WordPosition& position, Seed seed) {
    for (const Turn& turn : position.turns())
        for (const char32_t symbol : position.words().word(turn.guess))
            seed = Random(seed, static_cast<std::uint64_t>(turn.answer) << 32 | symbol).next64();
    return {seed, position.turns().size()};
}

} // namespace

WordPosition::WordPosition(WordList words, std::vector<Turn> turns, std::vector<WordId> candidates)
    : words_(std::move(words)), turns_(std::move(turns)), candidates_(std::move(candidates)) {
    if (const Lexicon& lexicon = words_.lexicon(); lexicon.hasOdds)
        for (const WordId candidate : candidates_)
            weight_ += lexicon.odds(candidate);
}

std::vector<WordId> WordPosition::likelyCandidates() const {
    std::vector<WordId> likely = candidates_;
    if (hasOdds())
        std::erase_if(likely, [this](WordId word) { return words_.lexicon().odds(word) == 0; });
    return likely;
}

double WordPosition::chanceOf(WordId candidate) const {
    return hasOdds() ? words_.lexicon().odds(candidate) / weight_
                     : 1 / static_cast<double>(candidates_.size());
}

std::u32string_view WordPosition::checkedWord(Value guess) const {
    const std::u32string_view word = words_.word(guess);
    if (word.empty())
        throw Error(Problem::BadGuess, guess);
    return word;
}

std::optional<Value> WordPosition::found() const {
    const bool isWon =
        candidates_.size() == 1 &&
        std::ranges::count(turns_, winningWordAnswer(words_.length()), &Turn::answer) > 0;
    return isWon ? std::optional<Value>(candidates_.front()) : std::nullopt;
}

double WordPosition::bitsLeft(const Task& /*task*/) const {
    if (!hasOdds())
        return std::log2(static_cast<double>(std::max<std::size_t>(candidates_.size(), 1)));
    double bits = 0;
    for (const WordId candidate : candidates_)
        if (const double chance = chanceOf(candidate); chance > 0)
            bits -= chance * std::log2(chance);
    return bits;
}

bool WordPosition::allows(Value secret) const {
    return std::ranges::binary_search(candidates_, secret, std::less<>());
}

Value WordPosition::drawEvenly(Seed seed) const {
    if (candidates_.empty())
        return words_.secrets().front();
    return candidates_[drawsAt(*this, seed).below(std::ssize(candidates_))];
}

Value WordPosition::drawCandidate(Seed seed, const Task& /*task*/) const {
    if (!hasOdds())
        return drawEvenly(seed);
    const std::vector<WordId> likely = likelyCandidates();
    double share = drawsAt(*this, seed).fraction();
    for (const WordId candidate : likely) {
        share -= chanceOf(candidate);
        if (share < 0)
            return candidate;
    }
    return likely.back();
}

Split WordPosition::split(Value guess, const Task& /*task*/) const {
    const std::u32string_view word = checkedWord(guess);
    const Lexicon& lexicon = words_.lexicon();
    std::vector<std::pair<Answer, WordId>> given;
    given.reserve(candidates_.size());
    for (const WordId candidate : candidates_)
        given.emplace_back(wordAnswer(lexicon.word(candidate), word), candidate);
    std::ranges::sort(given);

    std::vector<Branch> branches;
    for (const auto& [answer, candidate] : given) {
        if (branches.empty() || branches.back().answer != answer)
            branches.push_back({answer});
        ++branches.back().count;
        branches.back().chance += lexicon.odds(candidate);
    }
    if (!hasOdds())
        return evenSplit(std::move(branches));
    double bits = 0;
    for (Branch& branch : branches) {
        branch.chance /= weight_;
        branch.bits = branch.chance > 0 ? std::abs(std::log2(branch.chance))
                                        : std::numeric_limits<double>::infinity();
        bits += branch.chance > 0 ? branch.chance * branch.bits : 0;
    }
    return {std::move(branches), bits};
}

PositionPtr WordPosition::after(Turn turn) const {
    const std::u32string_view word = checkedWord(turn.guess);
    const Lexicon& lexicon = words_.lexicon();
    // Most candidates fail on a place that must or must not agree, which is quick to see.
    const std::vector<Mark> marks = marksOfAnswer(turn.answer, lexicon.length);
    const auto fits = [&](std::u32string_view secret) {
        for (std::size_t place = 0; place < word.size(); ++place)
            if ((secret[place] == word[place]) != (marks[place] == Mark::Placed))
                return false;
        return wordAnswer(secret, word) == turn.answer;
    };
    std::vector<WordId> left;
    for (const WordId candidate : candidates_)
        if (fits(lexicon.word(candidate)))
            left.push_back(candidate);
    std::vector<Turn> turns(turns_.size() + 1, turn);
    std::ranges::copy(turns_, turns.begin());
    return std::make_shared<WordPosition>(words_, std::move(turns), std::move(left));
}

std::vector<RatedGuess> WordPosition::bestGuesses(Count most, const Task& task) const {
    return wordsByBits(*this, most, task);
}

const WordPosition& asWordPosition(const Position& position) {
    return dynamic_cast<const WordPosition&>(position);
}

std::vector<Value> wordsLeft(const Position& position) {
    const WordIds candidates = asWordPosition(position).candidates();
    return {candidates.begin(), candidates.end()};
}

std::vector<double> chancesOfWordsLeft(const Position& position) {
    const WordPosition& here = asWordPosition(position);
    std::vector<double> chances;
    for (const WordId candidate : here.candidates())
        chances.push_back(here.chanceOf(candidate));
    return chances;
}

} // namespace guesswork

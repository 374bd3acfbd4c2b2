#include "guesswork/word_list.h"

#include "guesswork/error.h"
#include "word/lexicon.h"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <map>
#include <numeric>
#include <unordered_map>

namespace guesswork {
namespace {

/// Numbered in 16 bits, of which the lowest and the highest value are taken.
constexpr Count mostDifferentSymbols = 65'534;

/// Numbers the words that are guessed by hand and stand on no list. No 64 bits can hold any eight
/// code points, and equal lists must give a word the same value, so all lists share this.
class UnlistedWords {
public:
    Value valueOf(std::u32string_view word) {
        const std::scoped_lock lock(mutex_);
        const auto [entry, isNew] =
            values_.try_emplace(std::u32string(word), firstValue + std::ssize(words_));
        if (isNew)
            words_.emplace_back(entry->first);
        return entry->second;
    }

    std::u32string_view word(Value value) {
        const std::scoped_lock lock(mutex_);
        const bool isKnown = value >= firstValue && value - firstValue < std::ssize(words_);
        return isKnown ? words_[value - firstValue] : std::u32string_view();
    }

private:
    static constexpr Value firstValue = mostWords + 1;

    std::mutex mutex_;
    std::map<std::u32string, Value> values_;
    std::vector<std::u32string_view> words_;
};

UnlistedWords& unlistedWords() {
    static UnlistedWords words;
    return words;
}

std::string inUtf8(std::u32string_view word) {
    const std::u8string text = std::filesystem::path(word).u8string();
    return {text.begin(), text.end()};
}

struct GivenWord {
    std::u32string_view word;
    double weight = 0;
    bool isSecret = false;
};

/// The commonest, so that the odd word is the one that is blamed. Ties go to the earlier word.
int usualLength(const std::vector<std::u32string>& secrets) {
    std::map<std::size_t, Count> counts;
    for (const std::u32string& word : secrets)
        ++counts[word.size()];
    const std::u32string& usual = *std::ranges::max_element(
        secrets, {}, [&](const std::u32string& word) { return counts[word.size()]; });
    if (!allowedWordLengths.contains(std::ssize(usual)))
        throw Error(Problem::BadWordLength, std::ssize(usual), allowedWordLengths, inUtf8(usual));
    return static_cast<int>(usual.size());
}

void numberSymbols(Lexicon& lexicon) {
    std::unordered_map<char32_t, std::uint16_t> numbers;
    for (const Value secret : lexicon.secrets)
        for (const char32_t symbol : lexicon.word(secret))
            numbers.try_emplace(symbol, static_cast<std::uint16_t>(numbers.size() + 1));
    if (std::ssize(numbers) > mostDifferentSymbols)
        throw Error(Problem::TooManySymbols, std::ssize(numbers), {1, mostDifferentSymbols});
    for (const char32_t symbol : lexicon.text)
        lexicon.symbols.push_back(numbers[symbol]);
}

/// In order of code points, each once.
std::vector<GivenWord> checkedWords(const std::vector<std::u32string>& secrets,
                                    const std::vector<double>& weights,
                                    const std::vector<std::u32string>& allowed, int length) {
    std::vector<GivenWord> words;
    words.reserve(secrets.size() + allowed.size());
    for (std::size_t index = 0; index < secrets.size(); ++index)
        words.push_back({secrets[index], weights.empty() ? 1 : weights[index], true});
    for (const std::u32string& word : allowed)
        words.push_back({word});
    for (const GivenWord& given : words) {
        requireWordLength(given.word, length);
        if (!std::isfinite(given.weight) || given.weight < 0)
            throw Error(Problem::BadWeight, &given - words.data(), {}, inUtf8(given.word));
    }
    std::ranges::stable_sort(words, {}, &GivenWord::word);
    const auto isRepeat = [](const GivenWord& a, const GivenWord& b) { return a.word == b.word; };
    words.erase(std::unique(words.begin(), words.end(), isRepeat), words.end());
    if (std::ssize(words) > mostWords)
        throw Error(Problem::TooManyWords, std::ssize(words), {1, mostWords});
    return words;
}

} // namespace

void requireWordLength(std::u32string_view word, int length) {
    if (std::ssize(word) != length)
        throw Error(Problem::UnevenWord, std::ssize(word), {length, length}, inUtf8(word));
}

WordList::WordList(const std::vector<std::u32string>& secrets, const std::vector<double>& weights,
                   const std::vector<std::u32string>& allowed) {
    if (secrets.empty())
        throw Error(Problem::NoWords);
    if (!weights.empty() && weights.size() != secrets.size())
        throw std::invalid_argument("each secret needs one weight");
    const auto made = std::make_shared<Lexicon>();
    made->length = usualLength(secrets);
    for (const GivenWord& given : checkedWords(secrets, weights, allowed, made->length)) {
        if (given.isSecret)
            made->secrets.push_back(std::ssize(made->weights));
        made->text += given.word;
        made->weights.push_back(given.weight);
    }
    made->heaviest = std::ranges::max(made->weights);
    if (made->heaviest == 0)
        throw Error(Problem::NoWeight);
    made->hasOdds = std::ranges::any_of(
        made->secrets, [&](Value secret) { return made->weights[secret] != made->heaviest; });
    numberSymbols(*made);
    std::vector<WordId> all(made->size());
    std::iota(all.begin(), all.end(), WordId{0});
    made->allGuesses.emplace(*made, all);
    lexicon_ = made;
}

const Lexicon& WordList::lexicon() const {
    static const Lexicon none;
    return lexicon_ ? *lexicon_ : none;
}

int WordList::length() const {
    return lexicon().length;
}

Count WordList::size() const {
    return static_cast<Count>(lexicon().size());
}

const std::vector<Value>& WordList::secrets() const {
    return lexicon().secrets;
}

bool WordList::isSecret(Value value) const {
    return std::ranges::binary_search(secrets(), value);
}

bool WordList::hasOdds() const {
    return lexicon().hasOdds;
}

double WordList::weight(Value value) const {
    return value >= 0 && value < size() ? lexicon().weights[value] : 0;
}

Value WordList::valueOf(std::u32string_view wanted) const {
    requireWordLength(wanted, length());
    for (Range left{0, size() - 1}; !left.empty();) {
        const Value middle = left.midpoint();
        if (word(middle) == wanted)
            return middle;
        left = wanted < word(middle) ? Range{left.low, middle - 1} : Range{middle + 1, left.high};
    }
    return unlistedWords().valueOf(wanted);
}

std::u32string_view WordList::word(Value value) const {
    if (value >= 0 && value < size())
        return lexicon().word(value);
    const std::u32string_view unlisted = unlistedWords().word(value);
    return std::ssize(unlisted) == length() ? unlisted : std::u32string_view();
}

bool WordList::operator==(const WordList& other) const {
    const Lexicon& own = lexicon();
    const Lexicon& theirs = other.lexicon();
    return &own == &theirs || (own.text == theirs.text && own.secrets == theirs.secrets &&
                               own.weights == theirs.weights);
}

} // namespace guesswork

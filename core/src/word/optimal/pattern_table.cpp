#include "word/optimal/pattern_table.h"

#include "shared/parallel.h"
#include "word/lexicon.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace guesswork {
namespace {

/// What uneven weights add up to. The cost of the deepest tree stays below anyWordCost.
constexpr double wholeWordWeight = 0x1p46;
constexpr std::size_t rowsPerShare = 32;
constexpr std::size_t cacheLine = 64;

/// A rough measure of how well each word splits: how evenly its symbols divide the secrets.
std::vector<Count> promiseOfWords(const Lexicon& lexicon) {
    const auto forEachSymbol = [&](std::size_t word, auto visit) {
        const std::uint16_t* symbols = &lexicon.symbols[word * lexicon.length];
        for (int place = 0; place < lexicon.length; ++place)
            if (std::count(symbols, symbols + place, symbols[place]) == 0)
                visit(symbols[place]);
    };
    std::vector<Count> holders(std::ranges::max(lexicon.symbols) + 1);
    for (const Value secret : lexicon.secrets)
        forEachSymbol(secret, [&](std::uint16_t symbol) { ++holders[symbol]; });
    std::vector<Count> promise(lexicon.size());
    for (std::size_t word = 0; word < promise.size(); ++word)
        forEachSymbol(word, [&](std::uint16_t symbol) {
            promise[word] += holders[symbol] * (std::ssize(lexicon.secrets) - holders[symbol]);
        });
    return promise;
}

} // namespace

PatternTable::PatternTable(const Lexicon& lexicon, ScoringPath path, const Task& task)
    : isEven_(!lexicon.hasOdds), patterns_(patternCount(lexicon.length)), words_(lexicon.size()),
      slots_(lexicon.size()) {
    orderWords(lexicon);
    double total = 0;
    for (const WordId word : words_)
        total += lexicon.odds(word);
    const double scale = isEven_ ? 1 : wholeWordWeight / total;
    for (const WordId word : words_)
        if (const double odds = lexicon.odds(word); odds > 0)
            weights_.push_back(std::max<WordCost>(1, std::llround(odds * scale)));
    fillRows(lexicon, path, task);
}

/// Like secrets stay side by side, and so do poor guesses. Both let a block be given up early.
void PatternTable::orderWords(const Lexicon& lexicon) {
    const std::vector<Count> promise = promiseOfWords(lexicon);
    std::iota(words_.begin(), words_.end(), WordId{0});
    std::ranges::stable_sort(words_, std::ranges::greater(), [&](WordId word) {
        const double odds = lexicon.odds(word);
        return std::pair(odds, odds > 0 ? 0 : promise[word]);
    });
    for (std::size_t slot = 0; slot < words_.size(); ++slot)
        slots_[words_[slot]] = static_cast<Slot>(slot);
}

void PatternTable::fillRows(const Lexicon& lexicon, ScoringPath path, const Task& task) {
    constexpr std::size_t atOnce = GuessBlocks::lanes;
    const std::size_t padded = (guesses() + blockSize - 1) / blockSize * blockSize;
    highBytes_ = patterns_ > 256 ? padded : 0;
    rowSize_ = padded + highBytes_;
    // Left as it comes, so that all threads share the work of first touching it.
    // The last row's next block is asked for too, though never read.
    storage_ = std::make_unique_for_overwrite<std::uint8_t[]>(secrets() * rowSize_ + cacheLine +
                                                              blockSize);
    bytes_ = &storage_[cacheLine - reinterpret_cast<std::uintptr_t>(storage_.get()) % cacheLine];

    const GuessBlocks blocks(lexicon, words_, path);
    const auto fillShare = [&](std::size_t share) {
        const std::size_t first = share * rowsPerShare;
        const WordIds rows(&words_[first], std::min(rowsPerShare, secrets() - first));
        std::uint8_t* const start = &bytes_[first * rowSize_];
        std::fill_n(start, rows.size() * rowSize_, std::uint8_t{0});
        std::array<GuessBlocks::Row, rowsPerShare> given{};
        for (std::size_t block = 0; block < blocks.blocks(); ++block) {
            blocks.mark(block, rows, given.data());
            for (std::size_t index = 0; index < rows.size(); ++index) {
                std::uint8_t* const low = start + index * rowSize_ + block * atOnce;
                std::uint8_t* const high = low + highBytes_;
                const GuessBlocks::Row marks = given[index];
                if (high != low)
                    for (std::size_t lane = 0; lane < atOnce; ++lane)
                        high[lane] = static_cast<std::uint8_t>(marks[lane] >> 8);
                for (std::size_t lane = 0; lane < atOnce; ++lane)
                    low[lane] = static_cast<std::uint8_t>(marks[lane]);
            }
        }
    };
    forEachInParallel((secrets() + rowsPerShare - 1) / rowsPerShare, 0, task, fillShare);
}

WordCost PatternTable::weight(SlotSet secrets) const {
    if (isEven_)
        return std::ssize(secrets);
    WordCost sum = 0;
    for (const Slot secret : secrets)
        sum += weights_[secret];
    return sum;
}

} // namespace guesswork

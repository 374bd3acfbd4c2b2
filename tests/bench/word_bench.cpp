#include "guesswork/analysis.h"
#include "shared/random.h"
#include "word/lexicon.h"
#include "word/optimal/search.h"

#include <benchmark/benchmark.h>

#include <cmath>

namespace guesswork {
namespace {

/// Made-up words with roughly the letters of English. A new list has worked nothing out yet.
WordList madeUpWords(std::size_t secrets, std::size_t allowed) {
    constexpr std::u32string_view letters =
        U"aaaaabccddeeeeeefghhiiiklllmmnnnooooprrrrsssstttuuvwy";
    Random random(1, 0);
    const auto draw = [&](std::size_t count) {
        std::vector<std::u32string> words(count, U"-----");
        for (std::u32string& word : words)
            for (char32_t& letter : word)
                letter = letters[random.below(std::ssize(letters))];
        return words;
    };
    const std::vector<std::u32string> hidden = draw(secrets);
    return WordList(hidden, {}, draw(allowed));
}

/// Marks one pair of words at a time, on one thread.
void plainOpenings(benchmark::State& state) {
    for ([[maybe_unused]] const auto iteration : state) {
        const WordList words = madeUpWords(2300, 10'700);
        const Lexicon& lexicon = words.lexicon();
        double most = 0;
        for (Value guess = 0; guess < words.size(); ++guess) {
            std::array<double, patternCount(5)> sizes{};
            for (const Value secret : words.secrets())
                ++sizes[patternOf(lexicon.word(secret), lexicon.word(guess))];
            double bits = 0;
            for (const double size : sizes)
                if (const double chance = size / static_cast<double>(words.secrets().size());
                    chance > 0)
                    bits -= chance * std::log2(chance);
            most = std::max(most, bits);
        }
        state.counters["bits"] = most;
    }
}

void fastOpenings(benchmark::State& state) {
    for ([[maybe_unused]] const auto iteration : state) {
        const GamePtr game = makeGame({.game = GameKind::Word, .words = madeUpWords(2300, 10'700)});
        state.counters["bits"] = game->start()->bestGuesses(1).front().bits;
    }
}

void bestOpening(benchmark::State& state, unsigned threads, ScoringPath path) {
    for ([[maybe_unused]] const auto iteration : state) {
        const WordList words = madeUpWords(800, 1200);
        const std::vector<WordId> all(words.secrets().begin(), words.secrets().end());
        WordSearch(words.lexicon(), {}, threads, path).bestGuess(all, {});
        state.counters["mean"] = openingProof(words).mean;
    }
}

#define WORD_BENCHMARK(name, benchmarked)                                                          \
    benchmarked->Name(name)->Unit(benchmark::kMillisecond)->UseRealTime()

WORD_BENCHMARK("word-openings/plain", BENCHMARK(plainOpenings));
WORD_BENCHMARK("word-openings/fast", BENCHMARK(fastOpenings));
WORD_BENCHMARK("word-proof/plain", BENCHMARK_CAPTURE(bestOpening, , 1, ScoringPath::Portable));
WORD_BENCHMARK("word-proof/fast", BENCHMARK_CAPTURE(bestOpening, , 0, ScoringPath::Fastest));

} // namespace
} // namespace guesswork

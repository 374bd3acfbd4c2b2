#pragma once

#include "shared/random.h"
#include "shared_support.h"
#include "word/facts.h"

#include <map>

namespace guesswork::testing {

/// The rule as it is written, with no care for speed.
inline std::string plainMarks(std::u32string_view secret, std::u32string_view guess) {
    std::string marks(guess.size(), '-');
    std::map<char32_t, int> spare;
    for (std::size_t place = 0; place < guess.size(); ++place) {
        if (secret[place] == guess[place])
            marks[place] = 'G';
        else
            ++spare[secret[place]];
    }
    for (std::size_t place = 0; place < guess.size(); ++place)
        if (marks[place] != 'G' && spare[guess[place]]-- > 0)
            marks[place] = 'Y';
    return marks;
}

inline Answer answerWritten(std::string_view text) {
    std::vector<Mark> marks;
    for (const char mark : text)
        marks.push_back(static_cast<Mark>(std::string_view("-YG").find(mark)));
    return answerOfMarks(marks);
}

enum class Weighing { Even, Tenths, Steep };

struct ListShape {
    std::size_t secrets = 0; ///< drawn, so that repeats make them fewer
    std::size_t allowed = 0;
    std::size_t length = 5;
    Count symbols = 6;
    Weighing weighing = Weighing::Even;
};

/// Tenths are full of ties that rounding would tip, and some of them are 0.
inline WordList randomWords(Seed seed, const ListShape& shape) {
    Random random(seed, 0);
    const auto draw = [&](std::size_t count) {
        std::vector<std::u32string> words(count, std::u32string(shape.length, 0));
        for (std::u32string& word : words)
            for (char32_t& symbol : word)
                symbol = U'一' + static_cast<char32_t>(random.below(shape.symbols));
        return words;
    };
    const std::vector<std::u32string> secrets = draw(shape.secrets);
    std::vector<double> weights;
    while (shape.weighing != Weighing::Even && weights.size() < secrets.size()) {
        const Count tenths = weights.empty() ? 1 : random.below(5);
        weights.push_back(shape.weighing == Weighing::Tenths
                              ? 0.1 * static_cast<double>(tenths)
                              : 1 / static_cast<double>(1 + random.below(300)));
    }
    return WordList(secrets, weights, draw(shape.allowed));
}

inline GamePtr wordGame(const WordList& words, const std::u32string& first = {}) {
    return makeGame({.game = GameKind::Word, .words = words, .first = first});
}

/// Visits each position of a strategy's tree, with its guess there.
inline void forEachDecision(const Strategy& strategy, const Position& position,
                            const std::function<void(const Position&, Value)>& visit) {
    if (position.found())
        return;
    const Value guess = strategy.guess(position, 0, {});
    visit(position, guess);
    for (const Branch& branch : position.split(guess).branches)
        forEachDecision(strategy, *position.after({guess, branch.answer}), visit);
}

/// The words left that have weight, or all if none has any.
inline std::vector<Value> likelyWords(const WordList& words, const Position& position) {
    std::vector<Value> likely = wordsLeft(position);
    std::erase_if(likely, [&](Value word) { return words.weight(word) == 0; });
    return likely.empty() ? wordsLeft(position) : likely;
}

/// The tie rule, given the cost of each word.
inline Value firstOfLeast(const std::vector<double>& costs, const std::vector<Value>& winners) {
    const double most = std::ranges::min(costs) + 1e-11;
    for (const Value winner : winners)
        if (costs[winner] <= most)
            return winner;
    return std::ranges::find_if(costs, [&](double cost) { return cost <= most; }) - costs.begin();
}

} // namespace guesswork::testing

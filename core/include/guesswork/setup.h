#pragma once

#include "guesswork/word_list.h"

#include <vector>

namespace guesswork {

enum class GameKind { Number, Pay, Liar, Code, List, Twenty, Noisy, Word };

enum class OddsKind { Even, Normal, Geometric, Zipf, Weights };

/// How likely each secret is. Only the fields of the chosen kind are read.
struct Odds {
    OddsKind kind = OddsKind::Even;
    double mean = 30;            ///< Normal
    double deviation = 8;        ///< Normal
    double ratio = 0.9;          ///< Geometric
    double exponent = 1;         ///< Zipf
    std::vector<double> weights; ///< Weights: from the lowest number on; the rest weigh 0
    bool operator==(const Odds&) const = default;
};

/// The rules of one game. Only the fields of the chosen game are read.
/// In Twenty the items are the numbers of the range, and a guess is a set of them: bit i stands for
/// range.low + i. Bit 60 marks a question of Hamming's code, all of which are then asked.
struct Setup {
    GameKind game = GameKind::Number;
    Range range{1, 100};     ///< Number, Pay, Liar, Twenty, Noisy
    Odds odds;               ///< Number, Pay, Twenty, Noisy; List, by index
    int lies = 1;            ///< Liar; Twenty, which usually has 0
    double lieChance = 0.25; ///< Liar, Twenty: how often the opponent lies while it may
    int pegs = 4;            ///< Code
    int colors = 6;          ///< Code
    bool distinct = false;   ///< Code: no symbol twice
    /// List: how many items. A guess is an index from 0. The secret 2i + 1 is item i, and the
    /// secret 2i is a target that is absent, in the gap before item i.
    Count length = 15;
    /// List: the weights of all length + 1 gaps. Without them each weighs 1, or 0 with uneven odds.
    std::vector<double> gaps{};
    double noise = 0.1;       ///< Noisy: the chance that an answer is wrong
    double confidence = 0.99; ///< Noisy: the chance at which a number is named
    WordList words{};         ///< Word: a guess or a secret is one of its values
    std::u32string first{};   ///< Word: the opening of every strategy, unless empty
    bool operator==(const Setup&) const = default;
};

} // namespace guesswork

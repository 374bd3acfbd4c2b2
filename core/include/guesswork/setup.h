#pragma once

#include "guesswork/types.h"

#include <vector>

namespace guesswork {

enum class GameKind { Number, Pay, Liar, Code };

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
struct Setup {
    GameKind game = GameKind::Number;
    Range range{1, 100};     ///< Number, Pay, Liar
    Odds odds;               ///< Number, Pay
    int lies = 1;            ///< Liar
    double lieChance = 0.25; ///< Liar: how often the opponent lies while it may
    int pegs = 4;            ///< Code
    int colors = 6;          ///< Code
    bool distinct = false;   ///< Code: no symbol twice
    bool operator==(const Setup&) const = default;
};

} // namespace guesswork

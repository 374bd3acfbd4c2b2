#pragma once

#include "guesswork/strategy.h"
#include "twenty/hamming.h"

// What the program shows of the game of any yes/no question, beyond the shared idea.
namespace guesswork {

ItemSet itemsLeft(const Position& position);
/// The items left that could be the secret only if a lie was told.
ItemSet itemsNeedingLie(const Position& position);
/// The chance that the secret is one of these.
double chanceOfItems(const Position& position, ItemSet items);

struct StrategyQuestion {
    std::string_view strategy;
    Value question = 0;
};
/// What each strategy would ask. Hamming's is there with a lie, or once its questions have begun.
std::vector<StrategyQuestion> strategyQuestions(const Position& position);

/// Two nodes, each named by the items under it, become one.
struct HuffmanMerge {
    ItemSet first = 0; ///< the lighter, or the older of equals
    ItemSet second = 0;
    double chance = 0; ///< of both together
};
/// The merges of the items left, in order; the last makes the root.
std::vector<HuffmanMerge> huffmanMerges(const Position& position);

/// The answers to Hamming's questions so far, as bits, with the checks on them.
HammingReading hammingReading(const Position& position);

} // namespace guesswork

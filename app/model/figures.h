#pragma once

#include "model/engine.h"
#include "shared/tree_walk.h"

#include <set>

namespace guesswork {

struct Frame;

/// The exact figures of an engine's strategies.
struct Figures {
    std::vector<Analysis> analyses;    ///< one per contender; a long distribution is in buckets
    std::optional<Analysis> best;      ///< beside a tree built by hand
    std::optional<Analysis> yardstick; ///< of Engine::best, if there is one
    Score bucket = 1;
    double oddsBits = 0;
};
Figures buildFigures(const Engine& engine, const Task& task);

/// The figures of the one tree on show, where they are not those of its strategy.
struct TreeFigures {
    std::optional<TreeSummary> summary;
    std::set<std::uint64_t> worstPath; ///< node keys, if the game has a name for that path
};
bool needsTreeFigures(const Engine& engine);
TreeFigures buildTreeFigures(const Engine& engine, Seed seed, const Task& task);

/// Those of the game's bounds that the window shows.
std::vector<Bound> shownBounds(const GameUi& ui, const Game& game);

/// Whether this mean needs explaining, since it seems to beat the entropy.
bool isUnderEntropy(const GameUi& ui, const Game& game, double mean, double secretBits);
/// "3 answers, so average ≥ 3.00 / log₂3 = 1.89" where an exact mean is under the entropy, else
/// empty.
QString meanBoundText(const Frame& frame);
/// "the odds hold 3.00 bits", with meanBoundText(). Needs the frame's figures.
QString oddsBitsText(const Frame& frame);

/// The least power of ten that puts the scores up to `worst` in few enough buckets to draw live.
Score bucketFor(Score worst);

} // namespace guesswork

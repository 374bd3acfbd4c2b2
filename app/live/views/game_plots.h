#pragma once

#include "live/views/piles.h"

// The charts of a class's own games.
namespace guesswork::live {

class OwnGames;

/// The class's scores, over those that each yardstick would get in a class of this size.
Plot scoresPlot(const OwnGames& games, Count classSize, const Colors& colors, QSizeF sizeInEm);
/// The class's average, and each yardstick's.
QString scoresSummary(const OwnGames& games);

// These need yardsticks whose ratings have options.

/// What each first guess teaches, with room above it.
Plot openingsPlot(const OwnGames& games, const Colors& colors, QSizeF sizeInEm);
/// A guess that the chart lacks stands on the one that teaches most nearly as much.
std::vector<Pile> firstGuesses(const OwnGames& games, const Colors& colors);

} // namespace guesswork::live

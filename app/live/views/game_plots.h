#pragma once

#include "live/views/piles.h"

// The charts of a class's own games.
namespace guesswork::live {

class OwnGames;

/// The class's scores, over those that each yardstick would get in a class of this size.
Plot scoresPlot(const OwnGames& games, Count classSize, const Colors& colors, QSizeF sizeInEm);
/// The class's average.
QString scoresSummary(const OwnGames& games);

/// The class's first guesses, on what each teaches. Needs yardsticks whose ratings have options.
PiledPlot openingsPlot(const OwnGames& games, const Colors& colors, QSizeF sizeInEm);

} // namespace guesswork::live

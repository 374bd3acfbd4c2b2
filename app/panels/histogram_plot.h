#pragma once

#include "model/repeat_runner.h"
#include "widgets/charts/plot.h"
#include "widgets/look.h"

namespace guesswork {

/// False where the exact figures describe other games than those being played.
bool exactApplies(const Scene& scene);

/// Null while they are being worked out or withheld, and where they do not apply.
const Figures* exactFigures(const Frame& frame);
/// The game's bounds, unless they are withheld or the class has not met logarithms.
std::vector<Bound> boundsOnShow(const Frame& frame);

bool isExactRun(const Frame& frame, const Played& played, std::size_t contender);
/// As Played::margin(), but an exact run has none, and beginners are shown none.
std::optional<double> shownMargin(const Frame& frame, const Played& played, std::size_t contender);

/// The share of games at each score, with the exact chances over it.
Plot histogramPlot(const Frame& frame, const Played& played, const Colors& colors, QSizeF sizeInEm);

} // namespace guesswork

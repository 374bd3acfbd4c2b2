#pragma once

#include "model/frame.h"
#include "widgets/charts/plot.h"
#include "widgets/look.h"

// The charts of what each next guess is worth. All need the frame's ratings, with options.
namespace guesswork {

/// Where the game's chart puts a guess.
double placeOf(const Frame& frame, Value guess);

const Option& nearestOption(const Frame& frame, Value guess);

Plot::Bar barAt(double place, double top);
/// The factor that leaves room above the highest bar for its tag.
double headroom(QSizeF sizeInEm);

/// The information of each guess under its noise, or the bits that it is expected to leave.
Plot bitsPlot(const Frame& frame, const Colors& colors, QSizeF sizeInEm);
/// How one guess splits the candidates by answer.
Plot splitPlot(const Scene& scene, const Option& option, const Colors& colors, QSizeF sizeInEm);

/// Every guess as a bar of one height, for a student to choose from.
Plot choicesPlot(const Frame& frame, const Colors& colors, QSizeF sizeInEm);

} // namespace guesswork

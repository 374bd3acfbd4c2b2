#pragma once

#include "model/frame.h"
#include "widgets/charts/plot.h"
#include "widgets/theme.h"

namespace guesswork {

/// The frame's growth on plain axes up to the size on show, or with all sizes on a log scale. It
/// has only as many curves as there is room to name.
Plot growthPlot(const Frame& frame, const Colors& colors, QSizeF sizeInEm);

/// What the chart cannot say itself: how a log scale misleads, and who is missing. Often empty.
QString growthCaption(const Frame& frame);

} // namespace guesswork

#pragma once

#include "games/code/code_game.h"
#include "widgets/canvas.h"

// The search for the lowest code that fits. Its first step is what the answers alone rule out.
namespace guesswork {

Working workingOf(const Scene& scene, const Propagation& propagation);

/// What each peg can hold, beside the trail of the search. Needs the frame's ratings.
void paintPropagation(const Canvas& canvas, const QRectF& body, const Frame& frame,
                      const Propagation& propagation);

} // namespace guesswork

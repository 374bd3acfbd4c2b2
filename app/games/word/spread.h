#pragma once

#include "model/frame.h"
#include "widgets/canvas.h"

namespace guesswork {

/// How one word splits the words that are left.
struct Spread {
    Value word;
    Split split;
    std::optional<Answer> answer = {}; ///< the one that it got
    std::optional<Option> best = {};   ///< drawn as an outline, on the same scale
};

/// A bar for each pattern, tallest first.
void paintSpread(const Canvas& canvas, QRectF room, const Frame& frame, const Spread& spread);

} // namespace guesswork

#pragma once

#include "panels/board.h"

namespace guesswork {

/// The odds over the number line, and Bayes' update by the last answer: what it ruled out fades
/// to grey, and the rest grows from its old height, which stays marked.
void paintOdds(const Canvas& canvas, const QRectF& strip, const NumberScale& scale,
               const BoardInput& input);

} // namespace guesswork

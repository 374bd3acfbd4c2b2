#pragma once

#include "panels/board.h"

namespace guesswork {

/// For a picture too narrow for a row of all the items: shows them in a few lines at the top of the
/// room, each above its index. Returns the height taken, which is 0 if they need too many lines.
double paintItemShelf(const Canvas& canvas, const QRectF& room, const BoardInput& input,
                      double itemWidth);

} // namespace guesswork

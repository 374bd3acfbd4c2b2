#pragma once

#include "base/language.h"
#include "widgets/canvas.h"

namespace guesswork {
struct Frame;
}

// How the class has answered a poll. The right answer shows only once it is revealed.
namespace guesswork::live {

class Poll;

/// How many were right; empty before the reveal.
QString spreadSummary(const Poll& poll);
/// The picture in words: "A: 12, B: 7".
QString spreadText(const Poll& poll);
/// Given a frame, a poll on a line stands under that frame's board.
void paintSpread(const Canvas& canvas, QRectF body, const Poll& poll, const Frame* frame,
                 const Language& language);

} // namespace guesswork::live

#pragma once

#include "widgets/canvas.h"
#include "word/facts.h"

// Shape repeats colour: green is a square, yellow a disc and grey a dash.
namespace guesswork {

/// About how many em a word of the list takes.
double wordWidth(const WordList& words);

/// With no mark it is an empty frame in the colour of `edge`. A symbol of 0 is left out.
void paintTile(const Canvas& canvas, const QRectF& place, char32_t symbol, std::optional<Mark> mark,
               const QColor& edge);
/// An answer in small, with no symbols: in a row, or downward in a place that is taller than wide.
void paintPattern(const Canvas& canvas, const QRectF& place, Answer answer, int length);

} // namespace guesswork

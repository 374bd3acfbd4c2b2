#pragma once

#include "panels/board.h"

namespace guesswork {

/// The latest questions that fit along the top of a board. Once the secret is known, `falseOne`
/// words those whose answers were false. Returns how many more there are.
int paintQuestions(const Canvas& canvas, const QRectF& body, const BoardInput& input,
                   const QString& falseOne);

} // namespace guesswork

#pragma once

#include "widgets/canvas.h"

namespace guesswork::live {

class OwnGames;

/// The top of the yardstick's decision tree, with a branch for every other way that a student has
/// gone. An edge is as thick as the share of the class that has gone along it.
void paintClassTree(const Canvas& canvas, const QRectF& body, const OwnGames& games);

} // namespace guesswork::live

#pragma once

#include "model/frame.h"

namespace guesswork {

/// The line of figures over the tree. Needs the frame's lines.
QString treeHeading(const Frame& frame);

} // namespace guesswork

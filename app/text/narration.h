#pragma once

#include "state/frame.h"
#include "text/sentence.h"

namespace guesswork {

/// What has just happened and why, with the real numbers.
QString narrate(const Frame& frame);

} // namespace guesswork

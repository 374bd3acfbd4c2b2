#pragma once

#include "state/frame.h"

namespace guesswork {

/// Stands on both sides of the words that are drawn in the colour of "now".
constexpr char16_t emphasisMark = u'\x1';

/// What has just happened and why, with the real numbers.
QString narrate(const Frame& frame);

} // namespace guesswork

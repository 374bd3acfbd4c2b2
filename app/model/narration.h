#pragma once

#include "base/sentence.h"
#include "model/frame.h"

namespace guesswork {

/// What has just happened in the game or its working, and why, with the real numbers.
QString narrate(const Frame& frame);

/// Why those of the turns that findClash() names cannot all be true.
QString clashText(const Scene& scene, std::span<const Turn> turns,
                  std::span<const std::size_t> clash);

} // namespace guesswork

#pragma once

namespace guesswork {

/// Whether to use what this processor has beyond the baseline. The results are the same.
enum class ScoringPath { Fastest, Portable };

} // namespace guesswork

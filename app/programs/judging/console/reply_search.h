#pragma once

#include "programs/judging/console/prober.h"

namespace guesswork {

/// How well a program was seen to follow answers, the worst first.
enum class Heeding { NoGuess, NotAtAll, OneWay, BothWays };

/// Tries answers to the guess that follows the dialect's opening. Sets the dialect's replies, and
/// teaches its reader.
Heeding findReplies(Prober& prober, Dialect& dialect);

} // namespace guesswork

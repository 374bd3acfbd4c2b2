#pragma once

#include "programs/judging/console/reply_search.h"

namespace guesswork {

/// For a game with ConsolePlay::spellings: takes the one with which the program wins most often.
Heeding findSpelling(Prober& prober, Dialect& dialect);

} // namespace guesswork

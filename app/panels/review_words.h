#pragma once

#include "model/frame.h"

namespace guesswork {

/// "the best", "good", "fair", "weak" or "wasted", for a guess by hand.
QString skillWord(const PlayedTurn& turn);
/// From "very lucky" to "very unlucky", for an answer that brought so many bits more than expected.
QString luckWord(double bits);

/// How skill and luck went over the answers on show, with no figures.
QString reviewSummary(const Line& line);
/// The AI's game with the same secret, beside the student's; empty if there is none to show.
QString reviewBesideAi(const Frame& frame);

} // namespace guesswork

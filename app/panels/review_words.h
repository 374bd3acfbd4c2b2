#pragma once

#include "model/frame.h"

namespace guesswork {

/// From "the best" to "wasted" for a guess by hand, else whose it was. Empty if it cannot be
/// judged.
QString skillWord(const Frame& frame, const PlayedTurn& turn);
/// How the guesses by hand that have their answers went, with the game's own words for fair and for
/// weak play. Empty if there are none to judge.
QString skillSummary(const Frame& frame, const QString& fair, const QString& weak);

/// The AI's game with the same secret, beside the student's; empty if there is none to show.
QString reviewBesideAi(const Frame& frame);

} // namespace guesswork

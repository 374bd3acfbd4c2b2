#pragma once

#include "handouts/homework/guess_list.h"

namespace guesswork {

constexpr Count mostTabledSecrets = 128;
/// Positions times guesses.
constexpr Count mostTabledMoves = 1'500'000;

/// Plays every guess at every position that a student can reach, so that the page needs no rules.
/// A larger game with a hidden secret gets each guess's answer alone, if it ends on the right
/// guess. Throws Failure for any other. `GameTable` in resources/homework/tables.d.ts describes it.
QJsonObject gameTable(const AnswerKey& key, const GuessList& guesses, const Task& task);

/// Where a game starts on the page: `Opening` in resources/homework/tables.d.ts.
QJsonObject openingJson(const Scene& scene, const Line& line);

} // namespace guesswork

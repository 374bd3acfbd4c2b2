#pragma once

#include "game/scene.h"
#include "guesswork/task.h"

#include <QJsonObject>

namespace guesswork {

/// All that the page needs to ask a scene's question and to answer any reply: a `Question` of
/// resources/homework/tables.d.ts. The quiz's own texts must be in one language. Throws Failure.
QJsonObject questionTable(const Scene& scene, const Task& task);

/// For a scene in which the class guesses or answers with no question asked: the game, with no goal
/// and for no mark. Empty for any other scene, and for a game that is too large.
QJsonObject practiceTable(Scene scene, const Task& task);

/// A `Vote` of resources/homework/tables.d.ts. Its texts must be in one language.
QJsonObject voteTable(const Quiz& vote);

} // namespace guesswork

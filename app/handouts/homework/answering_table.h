#pragma once

#include "game/scene.h"
#include "guesswork/task.h"

#include <QJsonObject>

namespace guesswork {

constexpr Count mostAnsweredPositions = 15'000;

/// For a scene in which the class answers the computer: what it asks next after any answers, as an
/// `Answering` of resources/homework/tables.d.ts. The likeliest games come first. It is empty if
/// the scene's answers are scripted, or if under 95% of all games would end within the limits.
QJsonObject answeringTable(const Scene& scene, const Task& task);

} // namespace guesswork

#pragma once

#include "game/scene.h"

#include <QByteArray>
#include <QStringList>

namespace guesswork {

/// Quoted where needed, and never read as a formula.
QByteArray csvCell(QString text);

/// A row per score, and a column of counts per name.
QByteArray histogramCsv(const Results& results, const QStringList& names);

/// The decision tree for Graphviz, whole or down to `depth`. Throws Failure if it is too big to
/// use.
QByteArray treeDot(const Scene& scene, const Game& game, const Strategy& strategy,
                   std::optional<Count> depth, const Task& task = {});

} // namespace guesswork

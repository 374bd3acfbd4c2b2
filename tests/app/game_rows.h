#pragma once

#include <QTest>

#include "games/catalogue.h"

namespace guesswork {

/// A row of test data for each game, with its name in the column "game".
inline void addGameRows() {
    QTest::addColumn<QString>("game");
    for (const GameUi* game : allGames())
        QTest::newRow(game->name) << QString(game->name);
}

} // namespace guesswork

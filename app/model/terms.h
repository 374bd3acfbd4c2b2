#pragma once

#include "game/game_ui.h"

namespace guesswork {

/// A sentence for each term in the text that a class may not know, the game's own first.
QStringList meaningsIn(const QString& text, const GameUi& game);

} // namespace guesswork

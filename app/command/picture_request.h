#pragma once

#include "command/call.h"
#include "command/console.h"
#include "game/game_ui.h"
#include "stage/render.h"

// The picture that a call to `render` asks for. Each function throws Failure or Error.
namespace guesswork {

/// All that --view takes.
QStringList viewNames(const Catalogue& catalogue);
Theme themeOf(const Call& call);
Framing framingOf(const Call& call, const GameUi& game);
PictureRequest pictureRequestOf(const CommandInput& input);

} // namespace guesswork

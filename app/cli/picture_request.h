#pragma once

#include "cli/reports.h"
#include "window/render.h"

// The picture that a call to `render` asks for. Each function throws Failure or Error.
namespace guesswork {

/// All that --view takes.
QStringList viewNames();
Theme themeOf(const Call& call);
Framing framingOf(const Call& call, const GameUi& game);
PictureRequest pictureRequestOf(const CommandInput& input);

} // namespace guesswork

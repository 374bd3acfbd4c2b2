#pragma once

#include "command/call.h"
#include "command/console.h"
#include "game/scene.h"

namespace guesswork {

/// Reads the file of --prior into a scene that has its range; false if it names no file.
/// Throws Failure or Error.
bool takeOddsOfFile(const Call& call, const Console& console, Scene& scene);
/// For Catalogue::readList.
QString readListOfFile(const Call& call, const QString& path);
/// The options of a game that name a list's file.
QStringList listOptionsOf(const GameUi& game);

} // namespace guesswork

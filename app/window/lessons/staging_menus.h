#pragma once

#include "model/lesson_player.h"

class QMenu;

namespace guesswork {

/// The panels that every game has, each with its name in a menu.
std::vector<std::pair<PanelId, QString>> commonPanels();

// Each edits the current scene, and needs an open lesson.
void fillShownMenu(QMenu& menu, LessonPlayer& lessons);
void fillWaitingMenu(QMenu& menu, LessonPlayer& lessons);

} // namespace guesswork

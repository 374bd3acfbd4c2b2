#pragma once

#include "lessons/lesson_player.h"

class QMenu;

namespace guesswork {

// Each edits the current scene, and needs an open lesson.
void fillShownMenu(QMenu& menu, LessonPlayer& lessons);
void fillWaitingMenu(QMenu& menu, LessonPlayer& lessons);

} // namespace guesswork

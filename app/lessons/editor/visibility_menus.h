#pragma once

#include "lessons/editor/lesson_edits.h"

class QMenu;

namespace guesswork {

// Each edits the current scene, and needs an open lesson.
void fillShownMenu(QMenu& menu, LessonEdits& edits);
void fillWaitingMenu(QMenu& menu, LessonEdits& edits);

} // namespace guesswork

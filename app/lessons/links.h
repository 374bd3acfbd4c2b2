#pragma once

#include "lessons/lesson_files.h"

namespace guesswork {

// Only in a browser has the program a web address. Elsewhere these do nothing.

void addLinkCommands(QMenu& menu, const Host& host, const LessonPlayer& lessons);
/// Opens what the page's address asks for, now and whenever that changes.
void followLinks(const Host& host, LessonPlayer& lessons, LessonFiles& files);

} // namespace guesswork

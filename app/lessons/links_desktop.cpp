#include "lessons/links.h"

namespace guesswork {

void addLinkCommands(QMenu& /*menu*/, const Host& /*host*/, const LessonPlayer& /*lessons*/) {}

void followLinks(const Host& /*host*/, LessonPlayer& /*lessons*/, LessonFiles& /*files*/) {}

} // namespace guesswork

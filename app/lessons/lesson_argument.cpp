#include "lessons/lesson_argument.h"

#include "lessons/file/lesson_file.h"

namespace guesswork {

Lesson lessonOf(const Call& call, const Console& console) {
    OpenedLesson opened =
        unpackLesson({call.file(), readFile(call.file())}, call.catalogue().readAttachment);
    if (!opened.warning.isEmpty())
        console.tell(opened.warning);
    return std::move(opened.lesson);
}

} // namespace guesswork

#include "cli/window_requests.h"

#include "io/files.h"

#include <QFileInfo>

namespace guesswork {

WindowRequest windowRequestOf(const CommandInput& input) {
    validate(input.scene);
    const QString lesson = input.call.file();
    // A file that cannot be read is refused here. What is wrong inside one, the window says: it
    // may have been started by a double click, with no terminal.
    if (!lesson.isEmpty() && !QFileInfo(lesson).isFile())
        readFile(lesson);
    return {input.scene, lesson, input.call.has("present"), input.call.has("lang")};
}

} // namespace guesswork

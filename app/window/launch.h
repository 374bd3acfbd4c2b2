#pragma once

#include "base/language.h"
#include "game/scene.h"

namespace guesswork {

struct WindowRequest {
    Scene scene;
    QString lessonPath; ///< opened in place of the scene, unless empty
    bool present = false;
    bool languageGiven = false; ///< it then wins over the stored setting
};

/// Shows the window and runs it until it closes; returns the exit code. Needs a QApplication.
int runWindow(const WindowRequest& request, Language& language);

} // namespace guesswork

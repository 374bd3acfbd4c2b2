#pragma once

#include "state/lesson_player.h"

namespace guesswork {

/// All the state behind one window. The widgets hold none, so they can be rebuilt at any time.
struct Classroom {
    explicit Classroom(Scene scene) : store(std::move(scene)) {}

    Store store;
    TreeEditor treeEditor{store};
    Conductor conductor{store, treeEditor};
    RepeatRunner repeats{store};
    LessonPlayer lessons{store, conductor, repeats};
};

} // namespace guesswork

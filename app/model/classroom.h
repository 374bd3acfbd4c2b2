#pragma once

#include "model/conductor.h"
#include "model/repeat_runner.h"

#include <QUndoStack>

namespace guesswork {

/// All the state behind one window. The widgets hold none, so they can be rebuilt at any time.
struct Classroom {
    explicit Classroom(Scene scene) : store(std::move(scene)) {}
    /// For stills, as in Store.
    explicit Classroom(Frame frame) : store(std::move(frame)) {}

    Store store;
    QUndoStack history; ///< all that Undo takes back, in the order in which it was done
    TreeEditor treeEditor{store, history};
    Conductor conductor{store, treeEditor, history};
    RepeatRunner repeats{store};
};

} // namespace guesswork

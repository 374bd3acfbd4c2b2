#pragma once

#include "widgets/controls.h"

class QMenu;

namespace guesswork {

/// A button whose menu is filled afresh each time it opens, so that it is never out of date.
Button* menuButton(const char* name, const QString& text, std::function<void(QMenu&)> fill,
                   Scale scale = Scale::Normal);

/// An item with a tick if `on`. A Failure of its action is shown in the window.
void addChoice(QMenu& menu, const QString& text, bool on, std::function<void()> action);
QAction* addCommand(QMenu& menu, const QString& text, std::function<void()> action);
/// A command with keys, which goes with `owner`. The sheet of keys lists it.
QAction* addKeys(QWidget& owner, const QList<QKeySequence>& keys, const QString& text,
                 std::function<void()> action);

} // namespace guesswork

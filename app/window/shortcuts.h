#pragma once

#include <QKeySequence>
#include <QList>

#include <functional>
#include <vector>

namespace guesswork {

class MainWindow;

struct Shortcut {
    QList<QKeySequence> keys;
    QString meaning;
    std::function<void()> action;
};

/// Every key of the window. The sheet of shortcuts is written from the same list.
std::vector<Shortcut> shortcutsOf(MainWindow& window);
/// Markdown.
QString shortcutSheet(const std::vector<Shortcut>& shortcuts);

} // namespace guesswork

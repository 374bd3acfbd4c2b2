#pragma once

#include <QMessageBox>

#include <functional>
#include <vector>

namespace guesswork {

struct Reply {
    QMessageBox::StandardButton button;
    std::function<void()> action = {};
    QString text = {}; ///< the button's own if empty
};

/// Asks in plain text and returns at once. Enter gives the first reply, and Esc the last.
void ask(QWidget& window, const QString& title, const QString& text, std::vector<Reply> replies);

} // namespace guesswork

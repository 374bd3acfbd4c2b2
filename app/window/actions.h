#pragma once

#include <QCoreApplication>
#include <QKeySequence>

#include <functional>

class QAction;

namespace guesswork {

class MainWindow;

/// Every command of the window that has a key. Its menus and its sheet of keys show these same
/// actions, which belong to the window's content and go with it.
class Actions {
    Q_DECLARE_TR_FUNCTIONS(Keys)

public:
    explicit Actions(MainWindow& window);

    /// Markdown.
    QString sheet() const;

    QAction* blank = nullptr;
    QAction* largerText = nullptr;
    QAction* smallerText = nullptr;
    QAction* manual = nullptr;
    QAction* keys = nullptr;

private:
    QAction* add(const QList<QKeySequence>& shortcuts, const QString& text,
                 std::function<void()> command);
    void addStepping();
    void addAnswering();
    void addPanels();
    void addWindow();

    MainWindow& window_;
};

} // namespace guesswork

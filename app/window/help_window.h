#pragma once

#include <QDialog>

namespace guesswork {

/// The manual's pages, and the sheet of shortcuts as one more.
class HelpWindow : public QDialog {
    Q_OBJECT

public:
    /// `shortcuts` is Markdown.
    HelpWindow(const QString& language, const QString& shortcuts, bool atShortcuts,
               QWidget* window);
};

} // namespace guesswork

#pragma once

#include "widgets/look.h"

#include <QLabel>
#include <QTimer>

#include <optional>

namespace guesswork {

/// Plain text in large type, as large as its room allows. Words between emphasis marks are lit.
class SentenceView : public QLabel {
    Q_OBJECT

public:
    SentenceView(const char* name, const Look& look, double size,
                 QColor Colors::*ink = &Colors::ink);

    /// Screen readers read it out once it has stood for a moment.
    void present(const QString& text);
    void setLit(QColor Colors::*lit);
    /// The height that a text needs at a width, in type of this size in em, or of the view's own.
    int heightNeeded(const QString& text, int width, std::optional<double> size = {}) const;

signals:
    void announced(const QString& text);

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    const Look& look_;
    double size_;
    QColor Colors::*ink_;
    QColor Colors::*lit_ = &Colors::orange;
    QString text_;
    QTimer pause_;
};

} // namespace guesswork

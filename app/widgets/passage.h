#pragma once

#include "widgets/look.h"

#include <QScrollArea>

namespace guesswork {

class SentenceView;

/// Plain text of any length. It shrinks to fit its room while it stays readable, and then scrolls.
class Passage : public QScrollArea {
    Q_OBJECT

public:
    Passage(const char* name, const Look& look, double size, QColor Colors::*ink = &Colors::ink);

    void present(const QString& text, QColor Colors::*lit = &Colors::orange);
    /// At its full size; 0 for no text.
    int heightNeeded(const QString& text, int width) const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fit();

    SentenceView* view_;
    QString text_;
};

} // namespace guesswork

#pragma once

#include "lessons/notes/formatted_text.h"
#include "widgets/look.h"

#include <QScrollArea>

namespace guesswork {

/// Text of any length. It shrinks to fit its room while it stays readable, and then scrolls.
class Passage : public QScrollArea {
    Q_OBJECT

public:
    Passage(const char* name, const Look& look, QColor Colors::*ink = &Colors::ink);

    void present(const FormattedText& text, QColor Colors::*lit = &Colors::orange);
    /// The size of its type in em, where there is room.
    void setTypeSize(double size);
    /// At that size; 0 for no text.
    int heightNeeded(const FormattedText& text, int width) const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Sheet;

    void fit();

    const Look& look_;
    Sheet* sheet_;
    double size_ = 1;
};

} // namespace guesswork

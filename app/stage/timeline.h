#pragma once

#include "model/classroom.h"
#include "widgets/controls.h"

namespace guesswork {

/// The beats played so far, or the steps of a working, to drag through. It never shows how long the
/// game will be.
class Timeline : public Slider {
    Q_OBJECT

public:
    Timeline(Classroom& room, const Look& look);

    double xOf(int beat) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    const Look& look_;
    bool inWorking_ = false;
};

} // namespace guesswork

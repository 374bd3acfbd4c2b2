#include "stage/timeline.h"

#include "panels/panel.h"
#include "widgets/canvas.h"

#include <QMouseEvent>

#include <algorithm>
#include <bit>

namespace guesswork {

Timeline::Timeline(Classroom& room, const Look& look) : Slider(tr("Timeline")), look_(look) {
    setObjectName("timeline");
    setRange(0, 0);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    connect(this, &QSlider::valueChanged, &room.conductor, &Conductor::goToBeat);
    const auto follow = [this, &store = room.store] {
        const QSignalBlocker quiet(this);
        inWorking_ = store.frame().stepsWorking();
        setMaximum(static_cast<int>(store.frame().lastPlace()));
        setValue(static_cast<int>(store.frame().place()));
        update();
    };
    connect(&room.store, &Store::changed, this, follow);
    follow();
}

double Timeline::xOf(int beat) const {
    // A game's scale grows in leaps, since one that fitted it would tell its length.
    constexpr unsigned leastBeats = 16;
    const auto last = static_cast<unsigned>(maximum());
    const unsigned places =
        inWorking_ ? std::max(last, 1U) : std::bit_ceil(std::max(last, leastBeats));
    return look_.em() + (width() - 2 * look_.em()) * beat / places;
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() & Qt::LeftButton)
        setValue(qRound((event->position().x() - xOf(0)) / std::max(1e-9, xOf(1) - xOf(0))));
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Canvas canvas(painter, look_, look_.em());
    const Colors& colors = canvas.colors;
    const double y = height() / 2.0;
    const auto dot = [&](int beat, double radius, const QColor& fill, const QColor& edge = {}) {
        canvas.box({xOf(beat) - radius, y - radius, 2 * radius, 2 * radius}, fill, radius, edge,
                   canvas.em / 8);
    };
    const QColor done = inWorking_ ? workingColor(colors) : colors.blue;
    const QColor ahead = blend(colors.card, done, 0.4);
    const int drawn = inWorking_ ? maximum() : value();
    canvas.line({xOf(0), y}, {width() - canvas.em, y}, colors.paleGrey, canvas.em / 4);
    canvas.line({xOf(0), y}, {xOf(drawn), y}, ahead, canvas.em / 4);
    canvas.line({xOf(0), y}, {xOf(value()), y}, done, canvas.em / 4);
    // A guess is a ring and its answer a full dot; a working has ticks.
    for (int beat = 0; beat <= drawn && xOf(1) - xOf(0) > 0.8 * canvas.em; ++beat) {
        const QColor color = beat <= value() ? done : ahead;
        if (inWorking_)
            canvas.line({xOf(beat), y - 0.3 * canvas.em}, {xOf(beat), y + 0.3 * canvas.em}, color,
                        canvas.em / 6);
        else
            dot(beat, 0.27 * canvas.em, beat % 2 == 1 ? colors.card : color, color);
    }
    dot(value(), 0.55 * canvas.em, colors.orange, hasFocus() ? colors.ink : QColor());
}

} // namespace guesswork

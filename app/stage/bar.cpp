#include "stage/bar.h"

#include <QPainter>

namespace guesswork {

Bar::Bar(Classroom& room, const Look& look) : room_(room), look_(look) {
    connect(&room.store, &Store::changed, this, &Bar::refresh);
    connect(&look, &Look::changed, this, &Bar::refresh);
}

void Bar::space(QLayout* layout, double spacing, QSizeF margins) {
    const auto apply = [this, layout, spacing, margins] {
        layout->setSpacing(look_.px(spacing));
        const int side = look_.px(margins.width());
        layout->setContentsMargins(side, look_.px(margins.height()), side,
                                   look_.px(margins.height()));
    };
    apply();
    connect(&look_, &Look::changed, layout, apply);
}

QHBoxLayout* Bar::row(QWidget* owner, double spacing) {
    auto* layout = new QHBoxLayout(owner);
    space(layout, spacing);
    return layout;
}

void Bar::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void Bar::paintEvent(QPaintEvent* /*event*/) {
    if (qobject_cast<Bar*>(parentWidget()))
        return;
    QPainter painter(this);
    painter.fillRect(rect(), look_.colors().card);
    painter.fillRect(0, y() > window()->height() / 2 ? 0 : height() - 1, width(), 1,
                     look_.colors().border);
}

} // namespace guesswork

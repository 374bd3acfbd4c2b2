#include "games/common/tables/table_panel.h"

#include "base/format.h"
#include "widgets/controls.h"

#include <QMouseEvent>

#include <algorithm>
#include <cmath>

namespace guesswork {
namespace {

constexpr double zoomStep = 1.5;
constexpr double largestCell = 8; ///< its width in em

/// From the table's top left corner, in cells.
QPointF offsetOf(const TableOrder& order, Range cell) {
    return {static_cast<double>(cell.high - order.columns().low),
            static_cast<double>(cell.low - order.rows().low)};
}

QPointF inCells(QPointF pixels, const TableView& view) {
    return {pixels.x() / view.cell.width(), pixels.y() / view.cell.height()};
}

/// Whether a cell's working may be seen. That of the whole gives the best score, and that of what
/// is left the next guess.
bool opensCell(const Frame& frame, const IntervalTable& table, Range cell) {
    if (cell == table.order().items() && !frame.shows(Figure::Exact))
        return false;
    const Line& line = frame.line();
    return !frame.hidesNextGuess() || line.openGuess() ||
           cell != table.cellOf(line.position()->span());
}

} // namespace

Working workingOf(const Frame& frame, const TablePtr& table) {
    if (!table)
        return {};
    const TableOrder order = table->order();
    return {order.cells(),
            [=, &frame](Count shown) {
                if (shown > 0 && !opensCell(frame, *table, order.cellAt(shown - 1)))
                    return TablePanel::tr("This cell is for you to work out.");
                return shown > 0
                           ? table->sentence(order.cellAt(shown - 1))
                           : TablePanel::tr(
                                 "The table fills from the shortest intervals to the longest.");
            },
            [order](Count shown) { return order.endOfDiagonal(shown); }};
}

TablePanel::TablePanel(const Kind& kind, Classroom& room, const Look& look)
    : Panel(kind.id, room, look), kind_(kind) {
    const QByteArray name(kind.id.name.data(), std::ssize(kind.id.name));
    setObjectName(QString::fromUtf8(name));
    setFocusPolicy(Qt::TabFocus);
    const auto addZoom = [&](const char* way, QChar sign, double factor, const QString& meaning) {
        auto* button = new Button(
            QByteArray(name + way), sign, [this, factor] { zoomBy(factor, selected()); },
            Scale::Small);
        addTool(button->explained(meaning));
    };
    addZoom("ZoomOut", u'−', 1 / zoomStep, tr("Zoom out"));
    addZoom("ZoomIn", u'+', zoomStep, tr("Zoom in"));
}

void TablePanel::refresh() {
    const TablePtr shown = table();
    const bool reshaped = shown && std::exchange(order_, shown->order()) != shown->order();
    if (reshaped) {
        zoom_ = 1;
        scrolled_ = {};
    }
    const std::pair place(frame().beat(), frame().scene->view.workingShown);
    if (std::exchange(place_, place) != place || reshaped) {
        opened_.reset();
        rowsScrolled_ = 0;
        if (const auto cell = selected(); cell && frame().stepsWorking())
            reveal(*cell);
    }
    const auto cell = selected();
    setHeading(kind_.title.text(), {}, cell ? shown->recurrence(*cell) : QString());
}

bool TablePanel::isStacked() const {
    return body().height() > 1.2 * body().width();
}

QRectF TablePanel::rowsRoom() const {
    const QRectF all = body().adjusted(0, 1.6 * em(), 0, 0);
    if (isStacked())
        return all.adjusted(0, 0.58 * all.height(), 0, 0);
    return all.adjusted(all.width() - std::min(0.42 * all.width(), 19 * em()), 0, 0, 0);
}

TableView TablePanel::view() const {
    const TableOrder order = table()->order();
    const auto digits = static_cast<double>(
        std::max(numberText(order.rows().low).size(), numberText(order.rows().high).size()));
    QRectF grid =
        body().adjusted((0.5 * digits + 0.5) * em(), (isStacked() ? 3.8 : 2.7) * em(), 0, 0);
    if (isStacked())
        grid.setBottom(rowsRoom().top() - Spacing::gap * em());
    else
        grid.setRight(rowsRoom().left() - Spacing::gap * em());
    const auto size = static_cast<double>(order.rows().size());
    const QSizeF whole =
        (grid.size().expandedTo({1, 1}) / size).boundedTo({largestCell * em(), 5.5 * em()});
    const QSizeF cell = whole * zoom_;
    const auto first = [&](double scrolled, double inView) {
        return std::llround(
            std::clamp(scrolled, 0.0, std::max(0.0, size - std::floor(inView + 1e-6))));
    };
    return {order,
            grid,
            {order.rows().low + first(scrolled_.y(), grid.height() / cell.height()),
             order.columns().low + first(scrolled_.x(), grid.width() / cell.width())},
            cell};
}

std::optional<Range> TablePanel::selected() const {
    const TablePtr shown = table();
    if (!shown)
        return {};
    const TableOrder order = shown->order();
    const Count filled = frame().stepsWorking() ? frame().workingShown() : order.cells();
    const auto isFilled = [&](Range cell) {
        return order.has(cell) && order.indexOf(cell) < filled && opensCell(frame(), *shown, cell);
    };
    // A pointer that rests on the table must not hide the cell that each step fills.
    if (const auto span = room_.store.hover().span;
        span && !frame().stepsWorking() && isFilled(shown->cellOf(*span)))
        return shown->cellOf(*span);
    if (opened_ && isFilled(*opened_))
        return opened_;
    if (frame().stepsWorking())
        return filled > 0 && isFilled(order.cellAt(filled - 1))
                   ? std::optional(order.cellAt(filled - 1))
                   : std::nullopt;
    const Range inPlay = shown->cellOf(frame().line().position()->span());
    return isFilled(inPlay) ? std::optional(inPlay) : std::nullopt;
}

std::optional<CellRows> TablePanel::rows() const {
    const auto cell = selected();
    if (!cell || table()->isGiven(*cell))
        return {};
    return CellRows(table(), *cell, rowsRoom(), em(), rowsScrolled_);
}

void TablePanel::paintBody(const Canvas& canvas, const QRectF& body) {
    const TablePtr shown = table();
    if (!shown) {
        canvas.paragraph(body, kind_.whyNone(), {TextSize::body, canvas.colors.muted});
        return;
    }
    std::optional<OpenCell> open;
    if (const auto cell = selected())
        open = {*cell, {}};
    if (const auto list = rows(); list && open) {
        open->x = pointedRow_ && open->cell.contains(*pointedRow_) ? *pointedRow_
                                                                   : shown->bestOf(open->cell);
        list->paint(canvas, *open->x);
    } else {
        canvas.paragraph(rowsRoom(), shown->formula(), {TextSize::label, canvas.colors.muted});
    }
    paintTable(canvas, view(), frame(), *shown, open);
    const Type type{TextSize::body, canvas.colors.ink, QFont::Medium};
    if (open && isStacked())
        canvas.paragraph({body.topLeft(), QSizeF(body.width(), 2.5 * canvas.em)},
                         shown->recurrence(open->cell), type, Qt::AlignLeft | Qt::AlignVCenter);
    else if (open)
        canvas.text({body.topLeft(), QSizeF(body.width(), 1.4 * canvas.em)},
                    shown->recurrence(open->cell), type);
    paintKey(canvas);
}

// The empty half of the table holds it.
void TablePanel::paintKey(const Canvas& canvas) const {
    const TableView shown = view();
    const auto size = static_cast<double>(shown.order.rows().size());
    const QSizeF whole = shown.cell * size;
    QString key = tr("Row: the low end.\nColumn: the high end.");
    if (!frame().isForHandout)
        key += u'\n' + tr("Click a cell to open it.");
    if (zoom_ == 1 && size >= 6)
        canvas.paragraph({shown.grid.topLeft() + QPointF(0.5 * canvas.em, 0.68 * whole.height()),
                          QSizeF(0.58 * whole.width(), 0.32 * whole.height())},
                         key, {TextSize::note, canvas.colors.muted},
                         Qt::AlignLeft | Qt::AlignBottom);
}

void TablePanel::open(Range cell) {
    opened_ = cell;
    rowsScrolled_ = 0;
    follow();
}

void TablePanel::zoomBy(double factor, std::optional<Range> about) {
    if (!table())
        return;
    const TableView before = view();
    zoom_ = std::clamp(zoom_ * factor, 1.0,
                       std::max(1.0, zoom_ * largestCell * em() / before.cell.width()));
    if (about) {
        const QPointF fixed = before.rectOf(*about).topLeft() - before.grid.topLeft();
        scrolled_ = offsetOf(before.order, *about) - inCells(fixed, view());
        reveal(*about);
    }
    update();
}

void TablePanel::reveal(Range cell) {
    const TableView shown = view();
    if (!shown.grid.adjusted(-1, -1, 1, 1).contains(shown.rectOf(cell)))
        scrolled_ = offsetOf(shown.order, cell) -
                    inCells(shown.grid.center() - shown.grid.topLeft(), shown);
}

void TablePanel::mousePressEvent(QMouseEvent* event) {
    if (!table())
        return;
    pressed_ = event->position();
    scrolled_ = offsetOf(view().order, view().first);
    if (const auto cell = view().cellAt(pressed_))
        open(*cell);
}

void TablePanel::mouseMoveEvent(QMouseEvent* event) {
    if (!table())
        return;
    if (event->buttons() & Qt::LeftButton)
        scrolled_ -=
            inCells(event->position() - std::exchange(pressed_, event->position()), view());
    const auto cell = view().cellAt(event->position());
    room_.store.setHover(cell ? Hover{std::nullopt, table()->spanOf(*cell)} : Hover{});
    const auto list = rows();
    const auto row = list ? list->rowAt(event->position()) : std::nullopt;
    if (std::exchange(pointedRow_, row) != row || event->buttons() & Qt::LeftButton)
        update();
}

void TablePanel::wheelEvent(QWheelEvent* event) {
    const double notches = event->angleDelta().y() / 120.0;
    if (rows() && rowsRoom().contains(event->position())) {
        rowsScrolled_ -= std::llround(3 * notches);
        if (const auto list = rows())
            rowsScrolled_ = list->scrolled();
        update();
    } else if (table()) {
        zoomBy(std::pow(zoomStep, notches), view().cellAt(event->position()));
    }
}

bool TablePanel::event(QEvent* event) {
    claimArrows(*event);
    if (event->type() == QEvent::Leave && std::exchange(pointedRow_, std::nullopt))
        update();
    return Panel::event(event);
}

void TablePanel::keyPressEvent(QKeyEvent* event) {
    const int key = table() ? event->key() : 0;
    if (const auto cell = selected(); cell && key >= Qt::Key_Left && key <= Qt::Key_Down) {
        const Range next{cell->low + (key == Qt::Key_Down) - (key == Qt::Key_Up),
                         cell->high + (key == Qt::Key_Right) - (key == Qt::Key_Left)};
        if (!table()->order().has(next))
            return;
        reveal(next);
        room_.store.setHover({std::nullopt, table()->spanOf(next)});
        open(next);
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoomBy(key == Qt::Key_Minus ? 1 / zoomStep : zoomStep, selected());
    } else {
        Panel::keyPressEvent(event);
    }
}

} // namespace guesswork

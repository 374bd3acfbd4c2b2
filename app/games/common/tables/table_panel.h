#pragma once

#include "games/common/tables/cell_rows.h"
#include "panels/panel.h"

namespace guesswork {

/// A cell to a step, and a diagonal to a click in a lesson. The table may be null.
Working workingOf(const Frame& frame, const TablePtr& table);

/// A table of intervals with zoom, beside the working of one of its cells.
class TablePanel : public Panel {
    Q_OBJECT

public:
    struct Kind {
        PanelId id;
        Phrase title;
        TablePtr (*tableOf)(const Frame&); ///< null where there is none
        QString (*whyNone)();
    };
    TablePanel(const Kind& kind, Classroom& room, const Look& look);

    /// Needs a table.
    TableView view() const;
    /// The cell whose working is on show: the one pointed at, clicked, last filled or in play.
    std::optional<Range> selected() const;
    /// Those of the selected cell, unless it is given.
    std::optional<CellRows> rows() const;

protected:
    void refresh() override;
    bool isReady() const override { return frame().ratings || table(); }
    void paintBody(const Canvas& canvas, const QRectF& body) override;
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    TablePtr table() const { return frame().lines ? kind_.tableOf(frame()) : nullptr; }
    bool isStacked() const;
    QRectF rowsRoom() const;
    void paintKey(const Canvas& canvas) const;
    void open(Range cell);
    void zoomBy(double factor, std::optional<Range> about);
    void reveal(Range cell);

    Kind kind_;
    std::optional<TableOrder> order_;
    std::pair<Count, std::optional<Count>> place_; ///< the beat and the working, as last seen
    std::optional<Range> opened_;
    std::optional<Value> pointedRow_;
    Count rowsScrolled_ = 0;
    double zoom_ = 1;
    QPointF scrolled_; ///< in cells
    QPointF pressed_;
};

} // namespace guesswork
